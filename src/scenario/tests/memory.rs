//! Small files that stand for far more memory than they take.

use crate::scenario::game::{Game, TooLarge};
use crate::scenario::model::RoomId;
use crate::scenario::txt;
use crate::store::Analysis;
use crate::testing::{accepted, found};

const LAST_ROOM: &str = "*****\n2 b\nx\n|\n999|Fin.\n*****\n";

fn with_exit_lines(lines: &str) -> String {
    format!("T\n2\n1 a\nx\n|\n2\n{lines}{LAST_ROOM}")
}

#[test]
fn a_scenario_with_too_many_parts_is_accepted_and_not_kept_whole() {
    let text = with_exit_lines(&":||1||\n".repeat(100_000));
    assert_eq!(found(&text), "too-many-parts");
    assert_eq!(accepted(&text).served, text);
    let scenario = txt::load(&text);
    assert!(scenario.rooms[RoomId::FIRST].actions.len() < 100_000 && scenario.rooms.len() == 2);
    assert_eq!(Game::play(&scenario, 0, &[]).err(), Some(TooLarge));
}

#[test]
fn an_error_is_found_among_the_parts_that_are_dropped() {
    let text = with_exit_lines(&format!("{}7\n", ":||1||\n".repeat(100_000)));
    assert_eq!(found(text), "too-many-parts no-such-room@100007");
}

#[test]
fn variables_and_descriptions_cannot_multiply_a_long_text() {
    let long_text = format!("t|variable_t|{}|null|null", "a".repeat(100_000));
    let as_values: fn(usize) -> String = |n| format!("|c{n}|variable_t|t_t_t|null|null");
    let as_descriptions: fn(usize) -> String = |n| format!("|c{n}|variable|=1|null|t_t_t");
    for copy in [as_values, as_descriptions] {
        let copies: String = (0..60).map(copy).collect();
        let scenario = txt::load(&format!("T\n2\n1 a\nx\n{long_text}{copies}\n2\n{LAST_ROOM}"));
        assert_eq!(Game::play(&scenario, 0, &[]).err(), Some(TooLarge));
    }
}

#[test]
fn a_path_of_very_long_commands_is_not_stored() {
    let verb = "a".repeat(100_000);
    let text = format!(
        "T\n2\n1 a\nx\nn|variable|null|null|x\n2|v_n_v.=.100|Non.|Oui.\n{verb}:b|null|n.+.1|a|b\n{LAST_ROOM}"
    );
    let Some(Analysis::Scenario(analysis)) = accepted(text).analysis else { panic!() };
    assert_eq!(analysis, crate::scenario::Analysis::UNKNOWN);
}

#[test]
fn aliased_yaml_effects_do_not_make_a_link_each() {
    let effects = "a@@".repeat(10_000);
    let aliases = "  - do: *jumps\n".repeat(100);
    let text =
        format!("title: T\nrooms:\n- id: a\n  events:\n  - do: &jumps {effects}a\n{aliases}");
    let chart = crate::scenario::yaml::chart(&text);
    assert!(chart.links.len() <= 100_000 && chart.rooms[RoomId::FIRST].has_computed_exit);
}

#[test]
fn a_yaml_text_is_read_once_however_many_aliases_repeat_it() {
    let scenario = |key: &str, text: &str| {
        let aliases = format!("  - {key}: *j\n").repeat(1_050);
        format!(
            "title: T\nrooms:\n- id: a\n  events:\n  - {key}: &j \"{text}\"\n{aliases}  - end: victory\n"
        )
    };
    let effects = format!("{}a b", "@".repeat(30_000));
    assert_eq!(found(scenario("do", &effects)), "too-many-parts effect-unreadable@5");
    assert_eq!(found(scenario("if", "cle")), "item-never-given@5");
    assert_eq!(found(scenario("text", "v_or_v")), "unknown-variable@5");
}

#[test]
fn the_ways_of_a_yaml_tag_or_model_are_copied_a_bounded_number_of_times() {
    let choices = format!("[&c {{to: out}}{}]", ", *c".repeat(2_000));
    let model = format!(
        "models: [{{name: m, exits: {{out: null}}, rooms: [{{id: x, choices: {choices}}}]}}]"
    );
    let calls = format!("models: [&m {{name: m}}{}]", ", *m".repeat(100));
    let endings = format!("[&e {{if: a, end: defeat}}{}]", ", *e".repeat(2_000));
    let tag = format!("tags: [{{name: t, events: {endings}}}]");
    for (shared, used) in [(model, calls), (tag, "tag_after: t".to_owned())] {
        let rooms: String = (0..60).map(|id| format!("- id: r{id}\n  {used}\n")).collect();
        let chart = crate::scenario::yaml::chart(&format!("title: T\n{shared}\nrooms:\n{rooms}"));
        assert!(chart.rooms[RoomId::from(59)].has_computed_exit, "{used}");
    }
}
