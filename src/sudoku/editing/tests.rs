use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Attempt, Draft, Refusal, Voice};
use crate::source::{Diagnostic, Severity};
use crate::sudoku::{Zone, load};
use crate::testing::{diagnostics, seeded};

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

fn edit(text: &str, edits: Value) -> Result<String, Refusal> {
    let mut draft = Draft::new(text.to_owned(), None);
    for edit in edits.as_array().unwrap() {
        draft = draft.edited(&serde_json::from_value(edit.clone()).unwrap(), Voice::default())?;
    }
    Ok(draft.text)
}

/// The lines that some strokes write under the puzzle.
fn strokes(strokes: Value) -> String {
    let edits = strokes.as_array().unwrap().iter().map(|stroke| json!({ "deduce": stroke }));
    edit(PUZZLE, edits.collect()).unwrap()[PUZZLE.len()..].trim().to_owned()
}

#[test]
fn strokes_build_one_line_and_a_second_one_takes_the_first_back() {
    let cells = ["A1", "B1", "A3", "B3"];
    let line = strokes(json!([
        {"name": "X-Wing: ;"}, {"ring": [cells, "5"]}, {"shade": [cells, "row"]},
        {"shade": [cells, "column"]}, {"shade": [["A1"], "box"]}, {"shade": [["A1"], "box"]},
        {"remove": [["A4", "B4", "C4", "B5"], "5"]}, {"remove": [["B5"], "5"]},
    ]));
    assert_eq!(line, "X-Wing: (5)r13c12 r13 c12 => r4c12<>5");
    assert_eq!(strokes(json!([{"ring": [["A1"], "5"]}, {"ring": [["A1"], "5"]}])), "");
}

#[test]
fn a_chain_alternates_and_takes_groups_and_the_nearest_candidate() {
    let line = strokes(json!([
        {"link": [["A1"], "5"]}, {"link-nearest": ["A1", -1.2, 0.9]}, {"link": [["B1", "B2"], "4"]},
        {"link": [["B4"], "4"]}, {"link": [["B4"], "4"]}, {"link": [["B5"], "4"]}, "switch-link",
    ]));
    assert_eq!(line, "> (5=4)r1c1 - (4)r12c2 - (4)r5c2");
}

#[test]
fn rings_are_not_the_first_node_of_a_chain_that_is_started_after_them() {
    let line =
        strokes(json!([{"ring": [["B1"], "7"]}, {"link": [["A1"], "5"]}, {"link": [["A1"], "4"]}]));
    assert!(
        line.contains("(5=4)r1c1") && line.contains("(7)r1c2") && !line.contains("r1c2 ="),
        "{line}"
    );
}

#[test]
fn a_digit_is_corrected_or_erased_in_the_step_that_placed_it() {
    let (wrong, other) = (json!({"place": [["A1"], "5"]}), json!({"place": [["B1"], "8"]}));
    assert_eq!(strokes(json!([wrong, other, {"place": [["A1"], "4"]}])), "r1c1=4\nr1c2=8");
    assert_eq!(strokes(json!([wrong, other, {"erase": ["A1"]}])), "r1c2=8");
    assert_eq!(strokes(json!([wrong, wrong])), "");
}

#[test]
fn a_mark_that_is_repeated_adds_no_step() {
    let mark = |zone: &str| json!({"act": {"zones": [zone], "verb": "=4"}});
    assert_eq!(edit("A1=5\n", json!([mark("hE5"), mark("hE5")])).unwrap(), "A1=5\n");
    assert_eq!(
        edit("A1=5\n", json!([mark("hE5"), mark("hB5"), mark("hE5")])),
        Err(Refusal::NothingChanges)
    );
}

#[test]
fn a_remark_whose_comment_is_emptied_stays_for_the_next_letters() {
    let comment = |text: &str| json!({"comment": {"text": text, "appends": false}});
    let text = edit("A1=5\nB1=4 first\n> ; old\n", json!([comment(""), comment("new")]));
    assert_eq!(text.unwrap(), "A1=5\nB1=4 first\n> ; new\n");
}

#[test]
fn a_reader_who_corrects_a_digit_has_its_neighbours_candidates_back() {
    let board = |edits: Value| {
        let edits = edits.as_array().unwrap().iter().map(|edit| json!({ "position": edit }));
        load(&edit(PUZZLE, edits.collect()).unwrap()).last_board().position()
    };
    let right = json!({"place": [["A1"], "4"]});
    assert_eq!(
        board(json!(["pencil-all", {"place": [["A1"], "5"]}, right])),
        board(json!(["pencil-all", right]))
    );
    assert_eq!(
        board(json!(["pencil-all", right, {"erase": ["A1"]}])),
        board(json!(["pencil-all"]))
    );
}

#[test]
fn an_authors_mark_is_not_tried_once_both_its_cells_are_filled() {
    let marks = |steps: &str| {
        let attempt = Attempt::from_board(load(&format!("{PUZZLE}\nhB1=4\n{steps}")).last_board());
        attempt.to_text().lines().skip(1).collect::<String>()
    };
    assert_eq!((&*marks(""), &*marks("A1=4\nB1=8\nB2=6")), ("hB1=4", ""));
}

#[test]
fn a_reader_writes_and_rubs_out_marks_inside_a_box() {
    let marks = |edits: &[Value]| {
        let edits: Value = edits.iter().map(|edit| json!({"position": edit})).collect();
        edit(PUZZLE, edits).map(|text| text.lines().skip(1).collect::<Vec<_>>().join(" "))
    };
    let both = json!({"mark": [["hB1", "cB2"], "4"]});
    assert_eq!(marks(&[both.clone(), json!({"mark": [["hB1"], "4"]})]).unwrap(), "cB2=4");
    assert_eq!(marks(&[both.clone(), json!({"erase-marks": ["cB2"]})]).unwrap(), "hB1=4");
    assert_eq!(marks(&[json!({"mark": [["A1", "hD1"], "4"]})]), Err(Refusal::NotAMark));
    assert_eq!(marks(&[json!({"place": [["A1"], "4"]}), both]), Err(Refusal::MarkIsSettled));
    assert_eq!(marks(&[json!({"place": [["hB1"], "4"]})]), Err(Refusal::NotACell));
}

#[test]
fn singles_follow_one_another_and_a_pattern_keeps_its_conclusion() {
    let line = strokes(json!([
        {"place": [["A1"], "4"]}, {"name": "Single"}, {"place": [["B1"], "8"]},
        {"shade": [["D1"], "row"]}, {"place": [["D1"], "4"]}, {"place": [["D1"], "9"]},
    ]));
    assert_eq!(line, "Single: r1c1=4\nr1c2=8\nr1 => r1c4=9");
}

#[test]
fn an_earlier_step_is_edited_in_place_and_keeps_its_own_notation() {
    let text = format!("{PUZZLE}\nWing: 5r1c1 = 4r1c1 => -4 A4 ; so\n  A1 = 4  old\nB1=8");
    let edits = json!([
        {"go-to": 1}, {"deduce": {"remove": [["A6"], "4"]}}, "finish",
        {"deduce": {"place": [["D1"], "9"]}},
        {"go-to": 3}, {"comment": {"text": "new", "appends": true}},
        {"go-to": 4}, "delete-step",
    ]);
    let steps = "Wing: 5r1c1 = 4r1c1 => A4,A6<>4 ; so\n=> D1=9\nA1 = 4 old new\n";
    assert_eq!(edit(&text, edits).unwrap(), format!("{PUZZLE}\n{steps}"));
}

#[test]
fn a_remark_whose_words_are_emptied_stays_until_it_is_finished() {
    let comment = |text: &str| json!({"comment": {"text": text, "appends": false}});
    let name = |text: &str| json!({"deduce": {"name": text}});
    for (remark, edits, expected) in [
        ("> ; old", json!([comment(""), comment("new")]), "> ; new\n"),
        ("> Old:", json!([name(""), name("New")]), "> New:\n"),
        ("> ; old", json!([comment(""), "finish"]), ""),
    ] {
        let edited = edit(&format!("A1=5\nB2=4 so\n{remark}\n"), edits).unwrap();
        assert_eq!(edited, format!("A1=5\nB2=4 so\n{expected}"));
    }
}

#[test]
fn a_line_names_the_step_that_it_is_in_or_under() {
    let at = |line| Draft::at_line("Title\nA1=5\nB2=4\n\nC3=\nD4=1".to_owned(), line, false);
    assert_eq!([0, 2, 3, 4, 6, 9].map(|line| at(line).cursor.step), [0, 0, 1, 1, 2, 2]);
    assert_eq!(Vec::from_iter(at(0).step_lines()), [0, 3, 6]);
    assert_eq!([3, 4, 5].map(|line| at(line).has_broken_step_on(line)), [false, false, true]);
}

#[test]
fn givens_go_on_after_a_title_a_clash_or_a_step() {
    let give = json!([{"position": {"give": [["C3"], "7"]}}]);
    for (text, expected) in [
        ("Lundi", "Lundi\nC3=7\n"),
        ("Lundi\nA1=5 B1=5\n", "Lundi\nA1=5 B1=5 C3=7\n"),
        ("A1=5\nB2=4 so", "A1=5 C3=7\nB2=4 so"),
    ] {
        assert_eq!(edit(text, give.clone()).unwrap(), expected);
    }
    assert_eq!(edit("A1=5 B1=x", give), Err(Refusal::Unreadable));
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    for (stroke, refusal) in [
        (json!({"place": [["C1"], "4"]}), Refusal::Given),
        (json!({"place": [["hC2"], "4"]}), Refusal::NotACell),
        (json!({"remove": [["A1"], "3"]}), Refusal::NoSuchCandidate),
        (json!("switch-link"), Refusal::NoLink),
    ] {
        assert_eq!(edit(PUZZLE, json!([{ "deduce": stroke }])), Err(refusal));
    }
}

fn any_edit() -> impl Strategy<Value = Value> {
    let cell = (0..27usize).prop_map(|index| Zone::cell_at(index).unwrap().to_string());
    let cells = prop::collection::vec(cell, 1..4);
    (0..16usize, cells, "[1-9]", "[a-cr1-9 :;=>()|-]{0,8}").prop_map(
        |(kind, cells, digit, text)| {
            let tools = ["place", "remove", "ring", "link", "link", "link"];
            match kind {
                0..6 => json!({"deduce": {tools[kind]: [cells, digit]}}),
                6 => json!({"deduce": {"link-nearest": [cells[0], 0.3, -0.6]}}),
                7 => json!({"deduce": {"shade": [cells, "row"]}}),
                8 => json!({"deduce": {"erase": cells}}),
                9 => json!({"deduce": {"name": text}}),
                10 => json!({"comment": {"text": text, "appends": false}}),
                11 => json!({"act": {"zones": cells, "verb": format!("={digit}")}}),
                12 => json!({"go-to": cells.len()}),
                13 => json!("delete-step"),
                14 => json!("next-move"),
                _ => json!("finish"),
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_edits_write_a_line_that_is_refused(edits in prop::collection::vec(any_edit(), 1..25)) {
        let mut draft = Draft::new(PUZZLE.to_owned(), None);
        for edit in edits {
            if let Ok(edited) = draft.edited(&serde_json::from_value(edit).unwrap(), Voice::default()) {
                draft = edited;
            }
        }
        let is_error = |found: &Diagnostic| found.severity() == Severity::Error;
        prop_assert!(!diagnostics(&draft.text).iter().any(is_error), "{}", draft.text);
    }
}
