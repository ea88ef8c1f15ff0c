use strum::IntoEnumIterator;

use super::with_room;
use crate::scenario::game::{
    Dice, Game, Luck, Message, Notice, SeedBuilder, Suggestion, TooLarge, Turn,
};
use crate::scenario::model::{Value, VariableId};
use crate::scenario::txt::load;
use crate::source::Language;

fn play(text: &str, commands: &[&str]) -> Result<Vec<Turn<'static>>, TooLarge> {
    // The turns borrow from the scenario, so it has to outlive this function.
    let scenario = Box::leak(Box::new(load(text)));
    Game::play(scenario, 0, &commands.iter().map(ToString::to_string).collect::<Vec<_>>())
        .map(|game| game.turns)
}

/// What the last command says, with notices as their keys.
fn answer(text: &str, commands: &[&str]) -> String {
    let said =
        play(text, commands).unwrap().pop().unwrap().said.into_iter().map(|said| match said {
            Message::Prose(text) | Message::Bare(text) | Message::Sound(text) => text,
            Message::Silence => "silence".to_owned(),
            Message::Notice(notice, _) => notice.to_string(),
        });
    said.collect::<Vec<_>>().join(" / ")
}

#[test]
fn each_refusal_has_the_bots_notice() {
    let text = with_room(
        "cle|sol|Ici.|Prise.|D.|cle|mur|Là.|Prise.|D.|peur|invisible|a|null|b|pv|variable|=1|null|V.|or(M)|variable|=1|null|O.|x(S)|variable|=1|null|S.",
        "2",
    );
    for (commands, expected) in [
        (&["avancer 2 abc"][..], "move_2nd_argument"),
        (&["prendre cle", "take CLE"], "object_picked_up"),
        (&["prendre cle", "examiner mur"], "look_nothing"),
        (
            &["prendre cle", "jeter cle", "prendre cle", "jeter cle", "prendre cle"],
            "object_unknown",
        ),
        (&["prendre cle", "jeter CLE"], "throw_unknown"),
        (&["prendre peur"], "no_object"),
        (&["examiner invisible"], "look_impossible"),
        (&["examiner x(S)"], "S."),
        (&["modifier pv 3"], "edit_impossible"),
        (&["modifier rien 3"], "edit_unknown"),
        (&["edit or(M) 3", "inspect or(M)"], "or(M) : 3 / O."),
        (&["/inventory"], "inventory"),
        (&["j!abandonner", "avancer 2"], "no_game_in_progress"),
        (&["prendre"], "missing_argument"),
        (&["danser"], "unknown_command"),
    ] {
        assert_eq!(answer(&text, commands), expected, "{commands:?}");
    }
}

#[test]
fn every_notice_is_worded() {
    for notice in Notice::iter() {
        assert_ne!(notice.message("x", Language::Fr), notice.message("x", Language::En));
    }
}

#[test]
fn arithmetic_is_pythons_within_64_bits() {
    for (start, operation, expected) in [
        (5, "/2", 2),
        (7, "/2", 4),
        (-7, "/2", -4),
        (-5, "/2", -2),
        (5, "/-3", -2),
        (-7, "//2", -3),
        (2, "**10", 1024),
        (3, "=-v_n_v", -3),
        (2, "**64", 2),
    ] {
        let text =
            with_room(&format!("n|variable|={start}|null|a|n|variable|{operation}|null|a"), "2");
        assert_eq!(
            play(&text, &[]).unwrap()[0].variables["n"],
            Value::Number(expected),
            "{start} {operation}"
        );
    }
    assert_eq!(
        answer(&with_room("|", "997|null|n.=.2@@n.**.64|null"), &[]),
        "Titre / Texte. / error002-1"
    );
}

#[test]
fn names_may_hold_spaces() {
    let text = with_room("|", "2|12|Non.|null\nfaire feu:vieux bois|null|null|Chaud.|null")
        .replace("quai", "salle de bain");
    assert_eq!(answer(&text, &["avancer Salle de bain"]), "Non.");
    assert_eq!(answer(&text, &["avancer salle de bain 12"]), "Quai. / Gagné.");
    assert_eq!(answer(&text, &["action faire feu vieux bois"]), "Chaud.");
}

#[test]
fn suggestions_come_in_the_players_language() {
    let scenario = load(&with_room("cle|sol|a|b|c", "2\ncrier:all|null|null|a|b"));
    let expected = ["go quai", "inspect sol", "take cle", "action crier", "inspect", "inventory"]
        .map(|line| Suggestion::Command(line.to_owned()));
    assert_eq!(Game::play(&scenario, 0, &[]).unwrap().suggestions(Language::En), expected);
}

#[test]
fn an_online_variable_is_a_constant() {
    let text = with_room("|", "997|null|r_o.+.1|v_r_o_v") + "r_o|12|Record.";
    assert_eq!(answer(&text, &[]), "Titre / Texte. / 12");
}

#[test]
fn the_menu_lists_options_exits_items_then_events() {
    let text = include_str!("../../../tests/cases/scenario/menus.txt");
    let turns = play(text, &["menu ✋", "examiner"]).unwrap();
    assert_eq!(turns[0].menu, ["🔄", "❓", "🪜", "🏃", "🔍", "✋", "🔔"]);
    assert!(turns[1].menu.is_empty());
    assert_eq!(turns[2].menu, ["🔄", "❓", "🪜", "🏃", "🔔"]);
}

#[test]
fn a_game_that_grows_without_end_is_stopped() {
    let doubling =
        with_room("x|variable_t|ab|null|a", "go:all|null|x&&variable_t&&t_x_tt_x_t&&a|null|null");
    assert_eq!(play(&doubling, &["action go"; 40]).unwrap_err(), TooLarge);
    let rooms: String = (1..=30)
        .map(|n| format!("{n} s{n}\nx[[SALLE:{0}]][[SALLE:{0}]]\n|\n*****\n", n + 1))
        .collect();
    assert_eq!(play(&format!("T\n30\n{rooms}"), &[]).unwrap_err(), TooLarge);
}

#[test]
fn what_a_seed_rolls_never_changes() {
    let mut dice = Dice::new(2026);
    assert_eq!([(); 8].map(|()| dice.roll(VariableId::default(), 1, 6)), [5, 2, 2, 5, 5, 4, 3, 2]);
}

#[test]
fn a_seed_can_be_built_for_any_few_rolls() {
    let wanted = [(5, 6), (5, 6), (0, 2), (777_776, 1_000_000), (99, 100)];
    let mut builder = SeedBuilder::new();
    for (face, faces) in wanted {
        builder.roll(Some(face), faces);
    }
    let mut dice = Dice::new(builder.seed().unwrap());
    assert_eq!(
        wanted.map(|(_, faces)| (dice.roll(VariableId::default(), 0, faces), faces)),
        wanted
    );
}
