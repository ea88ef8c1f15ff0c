//! What the bot loads and then gets wrong, and the hints for what people write.

use super::with_room;
use crate::scenario::fixes;
use crate::scenario::game::Game;
use crate::scenario::model::{Ending, Value};
use crate::scenario::txt::load;
use crate::source::Language;
use crate::testing::{assert_found, diagnostics};

const LIFE: &str = "pv|variable|=3|null|Vie.";
const QUESTION: &str = "mot|variable_t|rien|null|null";

/// As `with_room`, with a label on the second room and these lines after it.
fn with_labels(exits: &str, trailing: &str) -> String {
    with_room("|", exits).replacen("2 quai", "2 quai§Sortir", 1) + trailing
}

#[test]
fn a_menu_entry_that_the_bot_gets_wrong_is_a_warning_on_its_line() {
    let later_state = with_room("cle|sol|a|b§Prendre|c", "2").replacen(
        "Quai.\n|",
        "Quai.\ncle|invisible|a|b|c",
        1,
    );
    assert_found([
        (with_labels("sud->2", ""), "alias-without-label@6"),
        (with_labels("sud->2", "sud§Sortir"), "label-reused@6"),
        (with_labels("quai", ""), "named-exit-without-entry@6"),
        (with_labels("2", "").replacen("Titre", "Titre|inventaire§Sortir", 1), "label-reused@8"),
        (with_room("|", "2|null§Ouvrir|a|b"), "label-ignored@6"),
        (later_state, "item-label-lost@5"),
        (with_room("cle|sol|a|b§Prendre|c|sac|sol|a|b§Prendre|c", "2"), "item-label-shared@5"),
        (with_room("cle|sol|a§Voir|b§Voir|c", "2"), "label-reused@5"),
        (
            with_room("|", "997|null§Suite|1|null|null\n997|null§Suite|2|null|null\n2"),
            "label-reused@7",
        ),
        (with_room("|", "2\nouvrir:coffre|1234|null|a|b"), "padlock-in-rule@7"),
    ]);
}

#[test]
fn menus_and_codes_that_work_get_no_warning() {
    assert_found(
        [
            with_labels("sud->2", "sud§Au sud"),
            with_labels("2\nsud->2", ""),
            with_labels("2\nsud->2", "sud§Sortir"),
            with_labels("2\nquai", ""),
            with_labels("sud->2", "").replacen("Titre", "Titre|2§Filer", 1),
            with_room("|", "2|1234|a|b\n2|0|a|b"),
            with_room(
                "|",
                "2|null|a|[[https://example.org/cour.png]]<<https://example.org/a.mp3>>",
            ),
            with_room("long_m|variable|=0|null|a", "2\nmarcher:all|null|long_m.+.5|a|b"),
        ]
        .map(|text| (text, "")),
    );
}

#[test]
fn an_exit_written_as_a_name_has_no_menu_entry() {
    let menu =
        |exit| Game::play(&load(&with_labels(exit, "")), 0, &[]).unwrap().turns[0].menu.clone();
    assert_eq!((menu("2"), menu("quai")), (vec!["Sortir".to_owned()], Vec::new()));
}

#[test]
fn what_people_write_is_recognised() {
    assert_found([
        (with_room("cle rouillee|sol|a|b|c", "2\n2|cle rouillee|a|b"), "space-in-item-name@7"),
        (with_room(QUESTION, "2\n2|t_mot_t.=.la pleine lune|a|b"), "space-in-answer@7"),
        (with_room("cle|sol|a|b|c\nsac|sol|a|b|c", "2|sac|a|b"), "object-on-own-line@6"),
        (with_room("code_m|variable|=0|null|a", "2"), "old-editable-name@5"),
        (with_room("|", "2|null|[[cour.PNG]]|<<sons/cloche.mp3>>"), "local-file@6 local-file@6"),
        (with_room("|", "2|null|a|t_nom_t"), "unknown-text-variable@6"),
        (with_room("|", "2").replacen("999|", "998|Perdu.\n999|", 1), "victory-after-defeat@12"),
    ]);
}

#[test]
fn the_hint_for_an_answer_with_a_space_lets_that_answer_through() {
    let text = with_room(QUESTION, "2|t_mot_t.=.la lune|a|b");
    let hint = diagnostics(&text).iter().map(|found| found.hint(Language::En)).collect::<String>();
    assert!(hint.contains("“lune.in.t_mot_t”"), "{hint}");
    let scenario = load(&text.replace("t_mot_t.=.la lune", "lune.in.t_mot_t"));
    let commands = ["repondre la lune", "avancer 2"].map(String::from);
    assert!(Game::play(&scenario, 0, &commands).unwrap().turns[2].over);
}

#[test]
fn a_hint_gives_a_form_that_the_bot_reads() {
    let operation: fn(&str) -> String =
        |field: &str| with_room(&format!("de|variable|{field}|null|a"), "2");
    let condition =
        |field: &str| with_room(&format!("{LIFE}|{QUESTION}"), &format!("2\n2|{field}|a|b"));
    let effect = |field: &str| {
        with_room(&format!("{LIFE}|cle|sol|a|b|c"), &format!("2\na:b|null|{field}|a|b"))
    };
    let table = [
        (operation, "1d6", "%=1:6"),
        (operation, "=1d6", "%=1:6"),
        (operation, "-D20", "%-1:20"),
        (operation, "1d6+2", "%=3:8"),
        (operation, "%1:6", "%=1:6"),
        (operation, "10", "=10"),
        (operation, "+=1", "+1"),
        (condition, "pv<1", "v_pv_v.<.1"),
        (condition, "pv >= 2", "v_pv_v.>=.2"),
        (condition, "v_pv_v==-2", "v_pv_v.=.-2"),
        (condition, "pv.>.1", "v_pv_v.>.1"),
        (condition, "3>pv", "3.>.v_pv_v"),
        (condition, "mot=oui", "t_mot_t.=.oui"),
        (effect, "pv.-.1d6", "pv.-.%1:6"),
        (effect, "pv.=.%=1:6", "pv.=.%1:6"),
        (effect, "pv.%+.1:6", "pv.+.%1:6"),
        (effect, "pv-1", "pv.-.1"),
        (effect, "pv += 2", "pv.+.2"),
        (effect, "pv=pv-1", "pv.-.1"),
        (effect, "v_pv_v=-3", "pv.=.-3"),
        (effect, "-cle&&inventaire", "-cle&&inventaire&&null"),
        (operation, "2d6", ""),
        (operation, "dix", ""),
    ];
    for (scenario, written, meant) in table {
        let [found] = &diagnostics(scenario(written))[..] else { panic!("{written}") };
        if meant.is_empty() {
            assert_eq!(found.correction(), None, "{written}");
            continue;
        }
        assert_eq!(found.hint(Language::En), format!("Write “{meant}”."));
        assert_found([(
            scenario(meant),
            if meant.starts_with("t_") { "answer-spelling@7" } else { "" },
        )]);
    }
}

#[test]
fn warnings_come_beside_errors_unless_the_error_may_be_their_cause() {
    let third_room = "3 puits\nNoir.\n|\n1\n*****\n";
    assert_found([
        (with_room("|", "2|cle|a|b\n7"), "item-never-given@6 no-such-room@7"),
        (with_room("cle|sol|a|b", "2|cle|a|b"), "object-fields@5"),
        (with_room("|", "2\n997|null|pv+1|v_pv_v"), "effect-malformed@7"),
        (with_room("|", "2\n33").replacen("2\n", "3\n", 1) + third_room, "no-such-room@7"),
        (with_room("|", "2").replacen("999|Gagné.", "999", 1), "ending-without-text@11"),
    ]);
}

#[test]
fn what_only_looks_like_a_trap_gets_no_warning() {
    let maze = "T\n3\n1 couloir\nAllez en 2.\n|\n2\n*****\n2 couloir\nUn couloir, puis le 3.\n|\n3\n*****\n\
        3 couloir\nFin.\n|\n999|Gagné.\n*****\n";
    assert_found(
        [
            maze.to_owned(),
            with_room(LIFE, "2|null|a|Il coûte $5, ou 5 $US. [[**nord -> la mer**]]"),
            with_room("reponse|variable|=0|null|null", "997|v_reponse_v.=.42|2|a"),
            with_room("cle|sol|a|b|c", "porte->2|cle|a|b\nporte->1"),
        ]
        .map(|text| (text, "")),
    );
}

#[test]
fn twine_and_hidden_exits_are_recognised_however_they_are_written() {
    let says = |text: &str| with_room(LIFE, "2").replacen("Texte.", text, 1);
    assert_found([
        (says("[[Sortir|quai]] [[Quai<-Sortir]]"), "twine-link@4 twine-link@4"),
        (says("<<set $or to 3>> (if: $or > 2)"), "twine-variable@4 twine-variable@4"),
        (with_room("|", "porte->2\nporte->1"), "exit-hidden@7"),
        (with_room("|", "997|v_answer_v.>.1|2|a"), "answer-not-declared@6"),
    ]);
}

#[test]
fn a_suggestion_never_differs_by_a_space_alone() {
    let text = with_room("cle |sol|a|b|c", "2\n2|cle|a|b");
    let hints: Vec<String> =
        diagnostics(&text).iter().map(|found| found.hint(Language::En)).collect();
    assert!(hints.iter().any(|hint| hint.contains("a space too many")), "{hints:?}");
    assert!(!hints.iter().any(|hint| hint.contains("Did you mean")), "{hints:?}");
}

#[test]
fn the_fix_for_an_answer_makes_the_bot_take_each_spelling_and_no_other() {
    let text = with_room(
        QUESTION,
        "997|t_mot_t.!=.rien t_mot_t.!=.été|null|Non.\n997|t_mot_t.=.été|2|Oui.",
    );
    let found = diagnostics(&text);
    assert_eq!(
        found.iter().map(|found| found.code.to_string()).collect::<Vec<_>>(),
        ["answer-spelling"]
    );
    let (mended, _) = fixes(&found, &text)[0].as_ref().unwrap().apply(&text);
    assert_found([(mended.clone(), "")]);
    let scenario = load(&mended);
    for (answer, is_right) in
        [("été", true), ("Été", true), ("ete", true), ("Ete", true), ("hiver", false)]
    {
        let turn =
            Game::play(&scenario, 0, &[format!("repondre {answer}")]).unwrap().turns.pop().unwrap();
        assert_eq!(
            (turn.over, format!("{:?}", turn.said).contains("Non.")),
            (is_right, !is_right),
            "{answer}"
        );
    }
}

#[test]
fn in_the_fight_recipe_a_dead_troll_does_not_strike_back() {
    for text in [
        include_str!("../../../static/examples/fr/fight.txt"),
        include_str!("../../../static/examples/en/fight.txt"),
    ] {
        let (scenario, mut wins) = (load(text), 0);
        for seed in 0..200 {
            let blows = ["action frapper troll", "action strike troll"].repeat(12);
            let commands: Vec<String> =
                ["avancer 2"].into_iter().chain(blows).map(String::from).collect();
            let last = Game::play(&scenario, seed * 7919, &commands).unwrap().turns.pop().unwrap();
            let is_alive = matches!(last.variables[0], Value::Number(1..));
            assert_eq!(last.ending == Some(Ending::Victory), is_alive);
            wins += usize::from(is_alive);
        }
        assert!((120..200).contains(&wins), "{wins}");
    }
}

#[test]
fn a_padlock_beside_an_open_exit_to_the_same_room_is_a_warning() {
    let has_it = |exits: &str| {
        crate::testing::found(super::with_room("|", exits)).contains("padlock-bypassed")
    };
    assert!(has_it("2|1847|a|b\n2") && has_it("2\nnord->2|1847|a|b"));
    assert!(!has_it("2|1847|a|b") && !has_it("2|1847|a|b\nsesame->2"));
}
