use proptest::prelude::*;

use crate::internals::invariants;
use crate::scenario::model::RoomId;
use crate::scenario::yaml;
use crate::testing::{accepted, assert_found, diagnostics, mutated, seeded};

const ALL_KEYS: &str = include_str!("../../../tests/cases/yaml/all-keys.yaml");

/// `keys` belong to the first room and start at line 4. `root` comes after the rooms, from line 8.
fn with(keys: &str, root: &str) -> String {
    format!(
        "title: T\nrooms:\n  - id: a\n    {keys}\n    choices: [{{to: b}}]\n  - id: b\n    events: [{{end: victory}}]\n{root}"
    )
}

#[test]
fn documented_facts_give_errors() {
    assert_found([
        (with("text: a: b", ""), "yaml-colon-in-text@4"),
        (with("text: a", "").replace("title: ", "title:\u{A0}"), "yaml-no-break-space@1"),
        (with("text:\u{A0}a", ""), "yaml-no-break-space@4"),
        (format!("```yaml\n{}```\n", with("text: a", "")), "markdown-fence@1"),
        (with("text: a", "vars:\n\ta: 1"), "yaml-indent@9"),
        (with("text: a", "---\ntitle: U"), "yaml-several-documents@9"),
        (with("text: a", "").replace("title: T", "title:"), "key-missing@1"),
        ("title: T\nrooms: []".to_owned(), "key-missing@2"),
        (with("text: a", "  - text: c"), "key-missing@8"),
        (with("text: a", "  - id: a"), "duplicate-id@8"),
        (with("num: 2", "    num: 2"), "number-order@8"),
        (with("events: [{if: ~, button: x, to: c}]", ""), "unknown-room@4"),
        (with("tag_before: x", ""), "unknown-tag@4"),
        (with("models: [{name: x}]", ""), "unknown-model@4"),
        (
            with("events: [{do: ['trigger_event:x', 'timer_global:x:ON']}]", ""),
            "unknown-event@4 unknown-timer@4",
        ),
        (with("hud: {position: middle}", "global_events_order: first"), "bad-value@4 bad-value@8"),
        (with("objects: [{location: x}]", "online_vars: {best: 1}"), "key-missing@4 online-name@8"),
        (format!("title: T\nrooms: {}{}", "[".repeat(64), "]".repeat(64)), "yaml-too-deep@2"),
        ("title: T\nrooms: &a [*a]".to_owned(), "yaml-too-large@2"),
    ]);
}

#[test]
fn the_rest_gives_warnings() {
    assert_found([
        (
            ALL_KEYS.to_owned(),
            "guessed-order@21 guessed-repeat@21 guessed-order@70 guessed-timer@97 guessed-typing@102 guessed-model@106",
        ),
        (with("<<: {text: a}", "options: [x]\n"), "not-played@8"),
        (with("texte: a", "title: U"), "unknown-key@4 duplicate-key@8"),
        (with("background: #123456", ""), "needs-quotes@4"),
        (with("init: [{var: x, value: +1}]", ""), "needs-quotes@4"),
        (with("text: [[split]]", ""), "needs-quotes@4"),
        (with("objects: [{name: no, if: ~}]", ""), "bare-boolean@4 condition-on-object@4"),
        (
            with("text: [{text: a}, {if: ~, text: v_x_v}]", ""),
            "block-after-fallback@4 unknown-variable@4",
        ),
        (
            with("events: [{if: 'key o_x_o'}, {if: 'v_valeur_v>1'}]", ""),
            "item-never-given@4 marked-item@4 condition-unreadable@4",
        ),
        (with("events: [{to: b}, {do: 'x += 1'}]", ""), "event-after-jump@4 effect-unreadable@4"),
        (
            with("text: a", "    choices: [{to: a, do: ~, text_ko: x}, {button: x}]"),
            "do-on-choice@8 text-without-condition@8 key-expected@8",
        ),
        (
            with("text: a", "global_events: [{id: x}]\nglobal_timers: [{id: y}]"),
            "event-never-enabled@8 timer-never-started@9",
        ),
        (with("text: a", "  - id: c"), "unreachable-room@8"),
        (
            with("text: a", "").replace("events: [{end: victory}]", "text: b"),
            "no-ending dead-end@6",
        ),
    ]);
}

#[test]
fn a_syntax_error_is_placed_on_the_line_to_mend() {
    assert_found([
        (with("text: \"Une cour.", ""), "yaml-unclosed@4"),
        (with("text: \"Une cour.\n    button: \"Entrer\"", ""), "yaml-unclosed@4"),
        (with("tag_before: [x, y", ""), "yaml-unclosed@4"),
        (with("text a", ""), "yaml-colon-missing@4"),
        (with("text:a", ""), "yaml-colon-missing@4"),
        (with("text: a", "").replace("title: T", "title:T"), "yaml-colon-missing@1"),
        (with("text: a\n      button: b", ""), "yaml-alignment@5"),
        (with("text: \"a\"\n   button: b", ""), "yaml-alignment@5"),
        (with("text: *gras*", ""), "yaml-syntax@4"),
    ]);
}

#[test]
fn what_pyyaml_refuses_or_misreads_is_a_warning() {
    assert_found([
        (with("text:\ta", ""), "yaml-tab@4"),
        (with("text: un\tdeux", ""), "yaml-tab@4"),
        (with("text: \"un\tdeux\" #\tnote", ""), ""),
        (with("text: a", "description: |\n  un\tdeux"), ""),
        (with("text: a # une note", "vars: {a: 0, b: 10, c: -3, d: 089, e: '007'}"), ""),
        (
            with("text: yes", "vars: {a: 007, b: 1_000}"),
            "bare-boolean@4 yaml-number@8 yaml-number@8",
        ),
        (with("text: &a x\n    button: &a y", ""), "yaml-refused@5"),
        (with("text: a", "options: [!a, b]"), "not-played@8 yaml-tag@8"),
        (with("text: a", "options: {a:}"), "not-played@8 yaml-refused@8"),
    ]);
}

#[test]
fn the_course_of_a_game_is_checked_whatever_its_spelling() {
    let gift = "events: [{do: {object: cle, to: inventory, remove: False}}, {if: cle}]";
    assert_found([
        (with(gift, ""), ""),
        (with("text: a", "  - id: c\noptions: [inventory]"), "unreachable-room@8 not-played@9"),
        (with("text: a", "  - id: c\noptions: [{to: c}]"), "not-played@9"),
        (with("text: a", "").replace("victory", "defeat"), "no-victory"),
    ]);
}

#[test]
fn a_conditional_defeat_does_not_make_its_room_an_ending() {
    let chart = yaml::chart(&with("events: [{if: cle, end: defeat}]", ""));
    let room = &chart.rooms[RoomId::FIRST];
    assert_eq!((room.ending, room.possible_endings.defeat), (None, true));
}

#[test]
fn a_column_counts_characters() {
    let found =
        diagnostics(with("events: [{text: été, button: x, to: c}]", "").replace('\n', "\r\n"));
    assert_eq!((found[0].line, found[0].column), (Some(4), Some(41)));
}

#[test]
fn only_the_encoding_and_the_line_ends_are_repaired() {
    assert_eq!(accepted(ALL_KEYS.replace('\n', "\r\n")).served, ALL_KEYS.replace('\n', "\r\n"));
    assert_eq!(accepted(format!("\u{FEFF}{}", ALL_KEYS.replace('\n', "\r\n"))).served, ALL_KEYS);
    assert_eq!(accepted(ALL_KEYS.replace('\n', "\r")).served, ALL_KEYS);
}

#[test]
fn the_chart_follows_timers_and_model_exits() {
    let chart = yaml::chart(ALL_KEYS);
    let links: Vec<_> = chart
        .links
        .iter()
        .map(|link| format!("{}>{}", chart.rooms[link.from].name, chart.rooms[link.to].name))
        .collect();
    assert_eq!(links, ["shore>stairs", "stairs>gull", "stairs>shore", "gull>lamp"]);
    assert!(chart.rooms[RoomId::from(4)].entered_from_anywhere);
}

const PIECES: &[&str] = &[
    "\n", "\r", " ", "\t", ":", "- ", "[", "{", "}", "&a ", "*a", "<<: ", "é", "#", "\"", "|",
    "---\n", "? ", "!a,", "[!", "\u{85}", "\u{9D}",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop_oneof![prop::collection::vec(any::<u8>(), 0..200), mutated("yaml", PIECES)]) {
        invariants::yaml_scenario(&bytes);
    }
}
