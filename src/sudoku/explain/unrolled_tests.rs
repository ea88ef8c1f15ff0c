use proptest::prelude::*;

use super::tests::explainer;
use super::unrolled::Ground;
use super::{Claim, Ending, Technique, Unrolled, reasons};
use crate::source::{Language, Report};
use crate::sudoku::generate::puzzle;
use crate::sudoku::{CandidateSet, DigitSet, Frame, House, load, parse};
use crate::testing::seeded;

const EUREKA: &str = include_str!("../../../tests/cases/deductions/eureka.txt");

fn reasons_of(line: &str) -> Vec<String> {
    let (board, _) = EUREKA.trim_end().rsplit_once('\n').unwrap();
    let log = parse(&format!("{board}\n{line}"), &mut Report::default());
    reasons(&log.frame(1).unwrap(), Language::En)
}

/// Goes through the links with nothing but the rules, and gives the candidates that are left at the end.
#[track_caller]
fn assert_each_link_holds(frame: &Frame, unrolled: &Unrolled) -> CandidateSet {
    let mut left = frame.before.pencil_marks();
    let mut known: Vec<Claim> = vec![unrolled.inferences[0].premise];
    for (index, inference) in unrolled.inferences.iter().enumerate() {
        let context = format!("link {} of {}", index + 1, frame.played.unwrap());
        let (from, to) = (inference.premise.node, inference.consequence.node);
        assert_eq!(inference.is_supposed, index == 0, "{context}");
        assert!(known.contains(&inference.premise), "{context}");
        if !inference.premise.is_true {
            left = left - from.candidates();
        }
        let (rivals, holds_to) = match inference.ground.expect(&context) {
            Ground::Cell(_) => (CandidateSet::of(to.cells, DigitSet::ALL), to.cells.is_one_cell()),
            Ground::House(house) => (CandidateSet::of_digit(house.cells(), to.digit), true),
            Ground::Set(cells, digits) => {
                let held = (left & CandidateSet::of(cells, DigitSet::ALL)).digits();
                assert!(held == digits && digits.len() == cells.len(), "{context}");
                (
                    from.candidates() | CandidateSet::of_digit(cells, to.digit),
                    House::around(cells).count() > 0,
                )
            }
        };
        assert!(
            holds_to && ((from.candidates() | to.candidates()) - rivals).is_empty(),
            "{context}"
        );
        if !inference.consequence.is_true {
            left = left - to.candidates();
        } else if inference.waits {
            continue;
        } else {
            assert_eq!(left & rivals, to.candidates(), "{context}");
        }
        known.push(inference.consequence);
    }
    left
}

/// Returns the number of chains.
#[track_caller]
fn assert_reasons_are_true(text: &str, technique: Technique) -> usize {
    let steps = explainer(text, Language::Fr).instances(technique).steps;
    for step in steps.iter().take(6) {
        let log = load(&format!("{text}\n{}", step.line()));
        let frame = log.frame(1).unwrap();
        let unrolled = Unrolled::of(&frame).expect(&step.played);
        let left = assert_each_link_holds(&frame, &unrolled);
        let removed = step.conclusions.removed;
        match unrolled.ending.expect(&step.played) {
            Ending::DeadEnd(choice) => {
                assert!((left & choice.candidates()).is_empty());
                assert_eq!(removed, unrolled.inferences[0].premise.node.candidates());
            }
            Ending::OneEndIsTrue(first, last) => {
                let board = frame.before.pencil_marks();
                assert!((removed - (first.victims(&board) & last.victims(&board))).is_empty());
            }
            Ending::Loop => assert!(step.name.starts_with("Boucle"), "{}", step.played),
            Ending::Contradiction => {
                assert!(removed.is_empty() || technique == Technique::ForcingChain)
            }
        }
        assert_eq!(step.reasons, reasons(&frame, Language::Fr));
        assert_eq!(step.reasons.len(), unrolled.inferences.len());
    }
    steps.len()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_reason_for_each_link_is_true_on_its_board(seed in 0..10_000u64) {
        let text = puzzle(seed).to_characters();
        let chains = Technique::all().filter(|&technique| technique >= Technique::XChain && technique != Technique::AlsXz);
        let count: usize = chains.map(|technique| assert_reasons_are_true(&text, technique)).sum();
        prop_assert!(count > 0);
    }
}

#[test]
fn a_pasted_chain_has_its_reasons() {
    let reasons = reasons_of("(2=5)r2c5 - (5=3)r8c5 - (3=9)r8c9 - (9=2)r2c9 => r2c8<>2");
    assert_eq!(
        reasons[..2],
        [
            "Suppose that the 2 is not in r2c5. Without the 2, r2c5 is 5, its only candidate left.",
            "The 5 in r2c5 rules out the 5 in r8c5, in column 5.",
        ]
    );
    assert!(reasons[6].ends_with("So one of the two is true: the 2 in r2c5, or the 2 in r2c9. Either one rules out the 2 in r2c8."));
}

#[test]
fn no_ground_is_given_for_a_link_that_the_board_does_not_bear_out() {
    for line in
        ["(1=2)r1c5 => r1c6<>2", "(2)r1c2 = (2)r1c5 => r1c6<>2", "(4)r1c2 = (4)r9c9 => r1c6<>2"]
    {
        assert!(reasons_of(line)[0].contains("The board alone does not show why."), "{line}");
    }
}

#[test]
fn each_branch_has_its_own_supposition_and_forgets_the_others() {
    let reasons =
        reasons_of("Forcing Chain: | r1c7=3 r1c9<>3 | r1c7=6 r1c9<>6 | r1c9<>2 r1c9=8 => r2c8<>2");
    assert!(reasons[1].starts_with("Now suppose instead that the 6 is in r1c7."), "{reasons:?}");
    assert!(reasons[2].contains("The board alone does not show why."), "{reasons:?}");
}
