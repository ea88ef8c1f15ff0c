//! Two authors change one scenario, and at least one of them moves rooms.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::diff::Choice;
use crate::internals::random_scenario;
use crate::publish::Merge;
use crate::scenario::txt::{RoomEdit, edit_rooms};
use crate::source::Report;
use crate::testing::seeded;

const BASE: &str = "T\n3\n1 cour\nUne cour.\n|\n2\n*****\n2 cave\nUne cave.\n|\n3\n*****\n\
    3 fin\nLa fin.\n|\n999|Gagné.\n*****\n";

fn edited(text: &str, edit: RoomEdit) -> String {
    edit_rooms(text, edit, &mut Report::default()).unwrap().text
}

fn with_room(text: &str, after: usize, name: &str) -> String {
    edited(text, RoomEdit::Add { after, lines: &format!("{name}\nVoici {name}.\n|\n1\n*****\n") })
}

/// With one more way out of the room at this position, from 1.
fn with_exit(text: &str, room: usize, exit: &str) -> String {
    let (at, _) = text.match_indices("*****").nth(room - 1).unwrap();
    format!("{}{exit}\n{}", &text[..at], &text[at..])
}

fn merged(base: &str, mine: &str, theirs: &str) -> Option<String> {
    Merge::of(base, mine, theirs).unwrap().text(|_| None)
}

#[test]
fn two_rooms_that_were_given_the_same_number_each_keep_their_own_way_in() {
    let mine = with_exit(&with_room(BASE, 3, "tour"), 1, "monter->4");
    let theirs = with_exit(&with_room(BASE, 3, "puits"), 2, "plonger->4");
    let both = with_room(&with_room(BASE, 3, "puits"), 4, "tour");
    assert_eq!(merged(BASE, &mine, &theirs), None);
    assert_eq!(
        Merge::of(BASE, &mine, &theirs).unwrap().text(|_| Some(Choice::Both)).unwrap(),
        with_exit(&with_exit(&both, 1, "monter->5"), 2, "plonger->4")
    );
}

#[test]
fn a_room_is_still_known_when_it_is_renamed_beside_a_new_one() {
    let theirs = with_room(BASE, 1, "tour").replace(" cave\n", " cellier\n");
    let mine = with_exit(BASE, 3, "retour->2");
    assert_eq!(merged(BASE, &mine, &theirs), Some(with_exit(&theirs, 4, "retour->3")));
}

#[test]
fn a_new_way_into_a_room_that_the_other_deleted_leads_to_no_other_room() {
    let (mine, theirs) =
        (with_exit(BASE, 3, "retour->2"), edited(BASE, RoomEdit::Delete { room: 2 }));
    let text = merged(BASE, &mine, &theirs).unwrap();
    assert!(crate::testing::found(&text).contains("no-such-room"), "{text}");
}

#[test]
fn a_room_that_both_have_added_is_there_once() {
    let mine = with_room(BASE, 1, "tour");
    let theirs = mine.replace("La fin.", "Tout finit.");
    assert_eq!(merged(BASE, &mine, &theirs), Some(theirs));
}

#[test]
fn texts_in_two_formats_are_not_merged() {
    let yaml = include_str!("../../../tests/cases/yaml/all-keys.yaml");
    assert!(Merge::of(BASE, BASE, yaml).is_none());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_new_room_and_a_new_exit_merge_as_if_made_in_turn(seed: u64, after: Index, from: Index, to: Index) {
        let base = random_scenario(seed);
        let rooms = base.matches("*****").count();
        let [after, from, to] = [after, from, to].map(|room| room.index(rooms) + 1);
        let (one, other) = (with_room(&base, after, "neuve"), with_exit(&base, from, &format!("passer->{to}")));
        let in_turn = Some(with_room(&other, after, "neuve"));
        prop_assert_eq!(&merged(&base, &one, &other), &in_turn);
        prop_assert_eq!(&merged(&base, &other, &one), &in_turn);
    }
}
