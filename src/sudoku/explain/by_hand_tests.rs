use proptest::prelude::*;

use super::hatching_tests::{assert_proves, assert_singles_show_why};
use super::tests::{explainer, truth};
use super::{Explained, Hatching, Purpose, Style, Technique, hardest_technique};
use crate::source::{Language, Report, Severity};
use crate::sudoku::generate::puzzle;
use crate::sudoku::{CandidateSet, Digit, HouseKind, Log, Opening, Reading, check, load};
use crate::testing::seeded;

fn by_hand(text: &str) -> Vec<Explained> {
    explainer(text, Language::En).with_style(Some(Style::Hand)).solve().steps
}

fn with_steps(text: &str, steps: &[Explained]) -> String {
    steps.iter().fold(text.to_owned(), |text, step| text + &step.line() + "\n")
}

#[track_caller]
fn assert_solves(text: &str) -> Log {
    let mut report = Report::default();
    let checked = check(text, &mut report);
    let mut faults = report.into_diagnostics(text);
    faults.retain(|found| found.severity() != Severity::Note);
    assert_eq!(faults, [], "{text}");
    assert!(checked.analysis.unwrap().solved, "{text}");
    checked.log
}

/// The seeds of puzzles that need locked candidates or subsets, and nothing harder.
fn medium_seeds() -> impl Iterator<Item = u64> {
    (0..).filter(|&seed| {
        let hardest = hardest_technique(&load(&puzzle(seed).to_characters())).unwrap();
        !hardest.is_single() && hardest <= Technique::HiddenSubset
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn each_mark_and_each_list_is_true_and_shows_why(seed in 0..10_000u64) {
        let text = puzzle(seed).to_characters() + "\n";
        let steps = by_hand(&text);
        let log = assert_solves(&with_steps(&text, &steps));
        assert_singles_show_why(&log);
        for (number, step) in (1..).zip(&steps) {
            if step.purpose != Purpose::Mark || step.sentence.is_empty() || step.played.ends_with('d') {
                continue;
            }
            let frame = log.frame(number).unwrap();
            let listed = frame.board.pencil_marks();
            prop_assert_eq!((listed & truth(seed)).cells(), listed.cells());
            for mark in frame.board.choice_marks() {
                prop_assert!(mark.cells.meets(truth(seed)[mark.digit]), "{}", step.line());
            }
            assert_proves(&frame, &Hatching::of(&frame).expect(&step.sentence));
        }
    }
}

#[test]
fn locked_candidates_and_small_subsets_need_no_grid_of_candidates() {
    for seed in medium_seeds().take(12) {
        let steps = by_hand(&puzzle(seed).to_characters());
        assert!(steps.iter().any(|step| step.purpose == Purpose::Mark), "{seed}");
        assert!(steps.iter().all(|step| step.conclusions.removed.is_empty()), "{seed}");
    }
}

#[test]
fn a_grid_is_pencilled_by_a_step_that_says_so() {
    let mut pencilled = 0;
    for seed in 0..30 {
        let steps = by_hand(&puzzle(seed).to_characters());
        let Some(first) = steps.iter().position(|step| !step.conclusions.removed.is_empty()) else {
            continue;
        };
        let pencilling = steps[..first]
            .iter()
            .filter(|step| step.played == "Pencilling the grid: => candidates");
        assert_eq!(pencilling.count(), 1);
        // From the first pattern on, the candidates have all the room.
        let is_a_pattern =
            |step: &Explained| matches!(step.purpose, Purpose::Deduction(t) if !t.is_single());
        let log = load(&with_steps(&(puzzle(seed).to_characters() + "\n"), &steps));
        assert!(!log.frame(steps.iter().position(is_a_pattern).unwrap() + 1).unwrap().has_marks);
        pencilled += 1;
    }
    assert!(pencilled > 3);
}

#[test]
fn a_log_with_marks_goes_on_by_hand_and_uses_them() {
    let mut tried = 0;
    for seed in medium_seeds().take(12) {
        let text = puzzle(seed).to_characters() + "\n";
        let steps = by_hand(&text);
        let ends_a_mark =
            |step: &Explained| step.name == "Choice mark" && !step.sentence.is_empty();
        let Some(last) = steps.iter().position(ends_a_mark) else { continue };
        let begun = with_steps(&text, &steps[..=last]);
        let rest = explainer(&begun, Language::En).solve().steps;
        assert_eq!(with_steps(&begun, &rest), with_steps(&text, &steps));
        tried += 1;
    }
    assert!(tried > 3);
}

#[test]
fn a_looser_mark_of_the_author_is_replaced() {
    let mut tried = 0;
    for seed in medium_seeds().take(12) {
        // The corners of a box say that a digit is somewhere in it, which hides any other mark there.
        let mut text = puzzle(seed).to_characters() + "\n";
        for digit in Digit::all() {
            for row in [2, 3, 5, 6, 8, 9] {
                text.extend("BCEFHI".chars().map(|column| format!("c{column}{row}={digit}\n")));
            }
        }
        let steps = by_hand(&text);
        assert_solves(&with_steps(&text, &steps));
        assert!(steps.iter().all(|step| step.conclusions.removed.is_empty()), "{seed}");
        tried += usize::from(steps.iter().any(|step| step.played.starts_with('c')));
    }
    assert!(tried > 3);
}

#[test]
fn hints_by_hand_finish_a_grid_that_has_notes() {
    for seed in medium_seeds().take(6) {
        let allowed = puzzle(seed).allowed();
        let mut notes = CandidateSet::EMPTY;
        for (house, digit) in
            HouseKind::Box.houses().flat_map(|house| Digit::all().map(move |digit| (house, digit)))
        {
            let places = allowed[digit] & house.cells();
            if places.len() == 2 {
                notes[digit] |= places;
            }
        }
        let mut opening: Opening = load(&puzzle(seed).to_characters()).opening;
        opening.position.set_small_digits(notes);
        opening.read_as(Reading::Notes);
        let mut text = opening.first_line() + "\n";
        while let Some(hint) = explainer(&text, Language::Fr).with_style(Some(Style::Hand)).hint() {
            text = with_steps(&text, &hint.into_steps());
            assert!(text.lines().count() < 200, "{text}");
        }
        assert_solves(&text);
    }
}

#[test]
fn the_way_to_a_digit_by_hand_is_the_start_of_the_solve() {
    for seed in medium_seeds().take(6) {
        let text = puzzle(seed).to_characters() + "\n";
        let steps = by_hand(&text);
        let stuck = steps.iter().position(|step| step.purpose == Purpose::Mark).unwrap();
        let begun = with_steps(&text, &steps[..stuck]);
        let way =
            explainer(&begun, Language::En).with_style(Some(Style::Hand)).until_a_digit().steps;
        let (last, marks) = way.split_last().unwrap();
        assert!(
            !last.conclusions.placed.is_empty()
                && marks.iter().all(|step| step.purpose == Purpose::Mark)
        );
        assert!(with_steps(&text, &steps).starts_with(&with_steps(&begun, &way)));
    }
}
