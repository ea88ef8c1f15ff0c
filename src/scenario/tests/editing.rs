//! Renumbering, the changes to the order of rooms, and the fixes of one click.

use proptest::prelude::*;
use proptest::sample::Index;

use super::with_room;
use crate::internals::random_scenario;
use crate::publish::{self, Error};
use crate::scenario::fixes;
use crate::scenario::game::{Command, Game, Message};
use crate::scenario::txt::{RoomEdit, edit_rooms, load};
use crate::source::{Diagnostic, Report, Severity};
use crate::testing::{diagnostics, found, mutated, seeded};

/// Three rooms with these numbers, and a `30` in each place that is no reference.
fn numbered([a, b, c]: [usize; 3]) -> String {
    format!(
        "Le puits|{c}§Sortir\r\n3\r\n{a} cour\r\n30 pas. &&\r\n[[SALLE:{b}]] ## [[SALLE:30]]\r\n|\r\n \
        nord -> {b}\r\n30->{c}|30|Non.|[[ROOM:{a}]]\r\n*****\r\n## La cave.\r\n{b} cave\r\n30\r\n\
        or|variable|=30|null|Or.\r\n997|v_or_v.>.30|or.+.30@@{a}|30\r\n{a}\r\n*****\r\n\
        {c} fin\r\nFin.\r\n|\r\n999|30\r\n*****\r\nsauter:30|null|{c}|Hop.|Non.\r\nbest_o|30|30"
    )
}

fn codes(diagnostics: &[Diagnostic]) -> String {
    let brief =
        diagnostics.iter().map(|found| format!("{}@{}", found.code, found.line.unwrap_or(0)));
    brief.collect::<Vec<_>>().join(" ")
}

fn renumbering(text: &str) -> String {
    match publish::renumber(text.as_bytes()) {
        Ok(renumbered) => codes(&renumbered.diagnostics),
        Err(Error::Refused(refusal)) => format!("refused {}", codes(&refusal.diagnostics)),
        Err(error) => panic!("{error}"),
    }
}

fn edited(text: &str, edit: RoomEdit) -> String {
    edit_rooms(text, edit, &mut Report::default()).unwrap().text
}

#[test]
fn renumbering_changes_every_reference_and_nothing_else() {
    for numbers in [[10, 30, 20], [3, 1, 2], [1, 2, 3], [0, 5000, 30]] {
        let renumbered = publish::renumber(numbered(numbers).as_bytes()).unwrap();
        assert_eq!((renumbered.text, renumbered.diagnostics), (numbered([1, 2, 3]), Vec::new()));
    }
}

#[test]
fn what_cannot_follow_is_told() {
    assert_eq!(renumbering(&numbered([5, 7, 5])), "refused room-number-twice@17");
    assert_eq!(
        renumbering(&numbered([5, 9, 7]).replacen("*****\r\n", "", 1)),
        "refused stars-missing@10"
    );
    assert_eq!(renumbering("title: T\nrooms: [{id: a}]"), "refused not-renumberable@0");
    assert_eq!(
        renumbering(&with_room("|", "v_but_v\n997|null|v_but_v|a")),
        "computed-destination@6 computed-destination@7"
    );
    assert_eq!(
        renumbering(&with_room("|", "2").replace("2 quai", "8 quai")),
        "reference-captured@6"
    );
}

#[test]
fn a_moved_room_takes_its_comments_along() {
    let moved = edited(&numbered([1, 2, 3]), RoomEdit::Move { room: 2, to: 3 });
    assert!(moved.contains("999|30\r\n*****\r\n## La cave.\r\n3 cave\r\n"), "{moved}");
    assert_eq!(edited(&moved, RoomEdit::Move { room: 3, to: 2 }), numbered([1, 2, 3]) + "\n");
}

#[test]
fn a_deleted_room_takes_every_way_into_it_along() {
    let text = with_room("|", "2\nsud->2\n2|null|a|b\nx:y|null|n.+.1@@2|[[SALLE:2]]|d\n1")
        .replace("Titre", "Titre|quai§Fuir|inventaire§Sac");
    let left = edited(&text, RoomEdit::Delete { room: 2 });
    assert_eq!(
        left,
        "Titre|inventaire§Sac\n1\n1 cale\nTexte.\n|\nx:y|null|n.+.1@@null|…|d\n1\n*****\n"
    );
    assert!(edit_rooms(&left, RoomEdit::Delete { room: 1 }, &mut Report::default()).is_none());
}

#[test]
fn an_exit_to_a_room_that_is_not_written_yet_never_comes_to_mean_another() {
    let text = with_room("|", "2\n3").trim_end_matches(['*', '\n']).to_owned();
    let add = |after| edited(&text, RoomEdit::Add { after, lines: "puits\nNoir.\n|\n1\n*****\n" });
    assert_eq!(found(add(2)), "");
    assert_eq!(found(add(1)), "no-such-room@7");
}

const NEW_ROOM: RoomEdit = RoomEdit::Add { after: 1, lines: "puits\nNoir.\n|\n1\n*****\n" };

fn said_of(text: &str, edit: RoomEdit) -> String {
    let mut report = Report::default();
    edit_rooms(text, edit, &mut report).unwrap();
    codes(&report.into_diagnostics(text))
}

#[test]
fn the_numbers_that_a_story_gives_follow_their_rooms() {
    let story = |n: usize| {
        format!("Le quai({n}), j!avancer {n}, [[PREFIX]]go {n}. 2 pommes, un code (1), 20 pas.")
    };
    let text = with_room("|", "2\nx:y|null§Payer (2)|null|a|b").replace("Texte.", &story(2));
    let after = edited(&text, NEW_ROOM);
    assert!(after.contains(&story(3)) && after.contains("Payer (2)"), "{after}");
    assert_eq!(said_of(&text, NEW_ROOM), "story-followed@0");
    assert_eq!(said_of(&text, RoomEdit::Delete { room: 2 }), "number-left-in-story@0");
}

#[test]
fn a_number_that_is_an_exit_s_word_stays_and_a_clash_with_it_is_told() {
    let text = with_room("|", "2->2").replace("Texte.", "[[PREFIX]]go 2");
    assert!(edited(&text, NEW_ROOM).contains("[[PREFIX]]go 2\n|\n2->3"));
    assert_eq!(said_of(&with_room("|", "2\n3->1"), NEW_ROOM), "word-is-now-a-room@0");
}

#[test]
fn a_recipe_that_is_added_twice_has_names_of_its_own() {
    for recipe in [
        include_str!("../../../static/examples/fr/door.txt"),
        include_str!("../../../static/examples/en/shop.txt"),
        include_str!("../../../static/examples/en/fight.txt"),
        include_str!("../../../static/examples/en/menus.txt"),
    ] {
        let count = load(recipe).rooms.len();
        let twice = edited(recipe, RoomEdit::AddRecipe { after: count, recipe });
        assert_eq!(load(&twice).room_names.len(), 2 * count, "{twice}");
        assert_eq!(found(&twice), "", "{twice}");
    }
}

/// What the bot says, turn by turn.
fn story(text: &str, commands: &[String]) -> Vec<Vec<Message>> {
    Game::play(&load(text), 7, commands).unwrap().turns.into_iter().map(|turn| turn.said).collect()
}

const COMMANDS: &[&str] = &[
    "avancer 1",
    "avancer 2",
    "avancer 3",
    "avancer 2 7",
    "avancer 3 7",
    "avancer 4",
    "avancer 5",
    "avancer 6",
    "avancer sud",
    "reculer",
    "prendre cle",
    "prendre sac",
    "action x y0",
    "action x y1",
    "menu M",
    "repondre 5",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_games_stay_the_same_when_rooms_are_added_moved_or_deleted(
        seed in 0..10_000u64,
        (one, other) in any::<(Index, Index)>(),
        commands in prop::collection::vec(prop::sample::select(COMMANDS), 30),
    ) {
        // An included room can include only later ones, but here no room's text includes any.
        let text = random_scenario(seed);
        let count = load(&text).rooms.len();
        let exists = |line: &&str| line.split(' ').nth(1).and_then(|word| word.parse().ok()).is_none_or(|number: usize| number <= count);
        let commands: Vec<String> = commands.into_iter().filter(exists).map(String::from).collect();
        // The first room stays where it is, since games start there.
        let (room, to) = (2 + one.index(count - 1), 2 + other.index(count - 1));
        let add = RoomEdit::Add { after: room - 1, lines: "puits\nNoir.\n|\n1\n*****\n" };
        for edit in [add, RoomEdit::Move { room, to }] {
            let after = edit_rooms(&text, edit, &mut Report::default()).unwrap();
            let moved = |number: usize| after.positions[number - 1];
            let followed: Vec<String> = commands.iter().map(|line| Command::following_rooms(line, moved)).collect();
            prop_assert_eq!(story(&after.text, &followed), story(&text, &commands), "{}", after.text);
        }
        prop_assert_eq!(edited(&edited(&text, add), RoomEdit::Delete { room }), text);
    }

    #[test]
    fn no_text_makes_a_change_of_rooms_panic(bytes in mutated("scenario", &["\n", "\r", "&&", "##", "é", "/n", "*****", "9", " "])) {
        let text = String::from_utf8_lossy(&bytes);
        let recipe = &with_room("|", "2");
        for edit in [RoomEdit::Move { room: 1, to: 2 }, RoomEdit::Delete { room: 2 }, RoomEdit::AddRecipe { after: 2, recipe }] {
            if let Some(after) = edit_rooms(&text, edit, &mut Report::default()) {
                prop_assert!(after.focus.is_some_and(|room| room <= after.positions.len() + 1));
            }
        }
    }
}

/// Applies the first fix that is offered until there is none.
fn mended(mut text: String) -> String {
    for _ in 0..5 {
        let Some(fix) = fixes(&diagnostics(&text), &text).into_iter().flatten().next() else {
            break;
        };
        text = fix.apply(&text).0;
    }
    text
}

#[test]
fn a_fix_mends_its_line() {
    const KEY: &str = "cle|sol|a|b|c";
    let sound = with_room(KEY, "2|cle|é|b");
    for broken in [
        sound.replacen("2\n", "7\n", 1),
        sound.replacen("*****\n", "", 1),
        sound.replacen("*****", "----", 1),
        sound.replacen("Quai.\n|\n", "Quai.\n", 1),
        sound.replacen(KEY, &format!("|\n{KEY}"), 1),
        sound.replacen("cle|sol", "cle | sol", 1),
        sound.replacen("2|cle", "quai|Cle", 1),
    ] {
        assert_eq!(mended(broken), sound);
    }
    for broken in [
        sound.replacen("Texte.", "Un.\nDeux. \nTrois.", 1),
        sound.replacen("999|Gagné.", "999", 1),
        with_room(
            &format!("{KEY}\nsac|sol|a|b|c|\npv|variable|1d6|t_pv_t|a"),
            "2|sac pv>0|a|<<http://a/b.mp3 >>",
        ),
        "title: T\nrooms:\n- id: a\n  button: No\n  text: 12:30\n  events: [{end: victory}]"
            .to_owned(),
    ] {
        assert!(diagnostics(&broken).iter().any(|found| found.severity() != Severity::Note));
        assert_eq!(found(mended(mended(broken))), "");
    }
}
