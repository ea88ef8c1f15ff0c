use proptest::prelude::*;

use super::{Clue, Explainer, Hatching, is_our_sentence};
use crate::source::{Language, Report};
use crate::sudoku::generate::puzzle;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, Frame, Log, load};
use crate::testing::seeded;

const GRID: &str =
    "004500700020800060060071400000000006006417200300000000007130090080006050003004100";

fn clues_of_last_step(steps: &str) -> Option<String> {
    let log = load(&format!("{GRID}\n{steps}"));
    let hatching = Hatching::of(&log.frame(log.steps().len()).unwrap())?;
    let name = |clue: Clue| match clue {
        Clue::Digit(cell, _) | Clue::List(cell) => cell.to_string(),
        Clue::Mark(mark) => format!("mark of {}", mark.digit),
        Clue::Set(_, digits) => format!("set of {digits}"),
    };
    let mut names: Vec<String> = hatching.strokes.iter().map(|stroke| name(stroke.clue)).collect();
    names.sort();
    Some(names.join(" "))
}

#[test]
fn a_single_is_hatched_however_it_is_written() {
    for step in ["B1=3", "r1c2=3", "Hidden Single: r1c2=3", "Singleton caché: b1 => B1=3"] {
        assert_eq!(clues_of_last_step(step).unwrap(), "A6 C9", "{step}");
    }
}

#[test]
fn what_the_board_does_not_prove_is_not_hatched() {
    for step in ["A1=1", "B1=4", "Naked Single: r1c2=3", "BUG+1: r1c2=3", "r1c2=3, r2c5=4", "hB1=1"]
    {
        assert_eq!(clues_of_last_step(step), None, "{step}");
    }
    let list = load(&format!("{GRID}\nB1=3\nB1=9"));
    assert!(Hatching::of(&list.frame(1).unwrap()).is_none());
}

/// Each clue is on the board and rules out what it is said to, and together they leave nothing else.
#[track_caller]
pub(super) fn assert_proves(frame: &Frame, hatching: &Hatching) {
    let board = if frame.deduction().is_some() { &frame.before } else { &frame.board };
    let open = (CellSet::ALL - board.large_digits().filled_cells()) | hatching.cells;
    let mut left = match hatching.house {
        Some(house) => CandidateSet::of((house.cells() & open) - hatching.cells, hatching.digits),
        None => CandidateSet::of(hatching.cells, DigitSet::ALL - hatching.digits),
    };
    for stroke in &hatching.strokes {
        for cell in stroke.cells.iter() {
            let sees = |cells: CellSet| cells.iter().all(|other| other.sees(cell));
            let lacks = |digit: Digit| {
                !board.digits(cell).is_empty() && !board.digits(cell).contains(digit)
            };
            let holds = match stroke.clue {
                Clue::Digit(other, _) => {
                    board.large_digit(other) == Some(stroke.digit) && other.sees(cell)
                }
                Clue::Mark(mark) => {
                    board.choice_marks().contains(&mark)
                        && mark.digit == stroke.digit
                        && sees(mark.cells)
                }
                Clue::Set(cells, digits) => {
                    let listed: DigitSet =
                        cells.iter().flat_map(|cell| board.digits(cell).iter()).collect();
                    let rules_out = if digits.contains(stroke.digit) {
                        sees(cells)
                    } else {
                        cells.contains(cell)
                    };
                    listed == digits && digits.len() == cells.len() && rules_out
                }
                Clue::List(listed) => listed == cell && lacks(stroke.digit),
            };
            assert!(
                holds && left.contains(cell, stroke.digit),
                "step {}: {stroke:?}",
                frame.number
            );
        }
        left = left - CandidateSet::of_digit(stroke.cells, stroke.digit);
    }
    assert!(left.is_empty(), "step {}", frame.number);
}

/// Every single has a proof, whose clues are those that its sentence names.
#[track_caller]
pub(super) fn assert_singles_show_why(log: &Log) {
    for frame in (1..=log.steps().len()).filter_map(|number| log.frame(number)) {
        let Some(single) = frame.deduction().filter(|step| !step.shows_candidates) else {
            continue;
        };
        assert_proves(&frame, &Hatching::of(&frame).expect(frame.comment));
        assert!(is_our_sentence(single, frame.comment, &frame.before), "{}", frame.comment);
        assert!(!is_our_sentence(single, &format!("{} Nice!", frame.comment), &frame.before));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_single_of_a_solve_shows_why(seed in 0..10_000u64) {
        let text = puzzle(seed).to_characters() + "\n";
        let explainer = Explainer::new(&load(&text), 0, Language::Fr, &mut Report::default()).unwrap();
        let lines: String = explainer.solve().steps.iter().map(|step| step.line() + "\n").collect();
        assert_singles_show_why(&load(&(text + &lines)));
    }

    #[test]
    fn no_fewer_digits_would_prove_a_hidden_single(seed in 0..10_000u64) {
        let grid = puzzle(seed);
        let text = grid.to_characters() + "\n";
        let explainer = Explainer::new(&load(&text), 0, Language::En, &mut Report::default()).unwrap();
        for step in explainer.instances(super::Technique::HiddenSingle).steps {
            let hatching = Hatching::of(&load(&(text.clone() + &step.line())).frame(1).unwrap()).unwrap();
            let others = hatching.house.unwrap().cells() - grid.filled_cells() - hatching.cells;
            let same: Vec<_> = grid.filled().filter(|&(_, digit)| hatching.digits.contains(digit)).collect();
            for chosen in (0..1u32 << same.len()).filter(|bits| (bits.count_ones() as usize) < hatching.strokes.len()) {
                let cells: CellSet = (0..same.len()).filter(|i| chosen >> i & 1 == 1).map(|i| same[i].0).collect();
                prop_assert!(!others.is_within(cells.all_peers()), "{}", step.line());
            }
        }
    }
}
