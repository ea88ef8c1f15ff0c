use proptest::prelude::*;

use super::{Explained, Explainer, Technique};
use crate::source::{Language, Report};
use crate::sudoku::generate::puzzle;
use crate::sudoku::solver::{Solutions, solve};
use crate::sudoku::{CandidateSet, Coordinates, check, load};
use crate::testing::seeded;

fn explainer(text: &str, language: Language) -> Explainer {
    let log = load(text);
    Explainer::new(&log, log.steps().len(), language, &mut Report::default()).unwrap()
}

fn truth(seed: u64) -> CandidateSet {
    let Some(Solutions::One(solution)) = solve(puzzle(seed)) else { panic!("one solution") };
    solution.filled().collect()
}

/// The steps are true to the solution, and their lines read back as they were meant, with no warning.
#[track_caller]
fn assert_sound(text: &str, steps: &[Explained], truth: CandidateSet) -> String {
    let mut text = text.to_owned();
    for step in steps {
        let (placed, removed) = (step.conclusions.placed, step.conclusions.removed);
        assert!((placed - truth).is_empty() && (removed & truth).is_empty(), "{}", step.line());
        text += &format!("{}\n", step.line());
    }
    let mut report = Report::default();
    let log = check(&text, &mut report).log;
    assert_eq!(report.into_diagnostics(&text), [], "{text}");
    for (read, step) in log.steps().iter().rev().zip(steps.iter().rev()) {
        let deduction = read.played.deduction().unwrap();
        assert_eq!((deduction.name(), &deduction.conclusions), (&*step.name, &step.conclusions));
        assert_eq!(read.comment, step.sentence);
    }
    text
}

fn voices() -> impl Strategy<Value = (Language, Coordinates)> {
    let coordinates = [Coordinates::Letters, Coordinates::RowColumn, Coordinates::LigneColonne];
    (
        prop::sample::select(vec![Language::Fr, Language::En]),
        prop::sample::select(coordinates.to_vec()),
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_solve_is_sound_and_finishes(seed in 0..10_000u64, (language, coordinates) in voices()) {
        let text = puzzle(seed).to_characters() + "\n";
        let solve = explainer(&text, language).with_coordinates(Some(coordinates)).solve();
        let solved = load(&assert_sound(&text, &solve.steps, truth(seed)));
        prop_assert!(solve.is_solved);
        prop_assert_eq!(solved.last_board().large_digits().filled().count(), 81);
    }

    #[test]
    fn every_instance_of_every_technique_is_sound(
        seed in 0..10_000u64,
        (language, coordinates) in voices(),
        kept in prop::collection::vec(prop::bool::weighted(0.7), 729),
    ) {
        // Some wrong candidates are gone, at random, as if by earlier deductions.
        let wrong = (puzzle(seed).allowed() - truth(seed)).iter().zip(kept);
        let gone = wrong.filter(|(_, is_kept)| !is_kept).map(|((cell, digit), _)| format!("{cell}<>{digit}"));
        let text = format!("{}\n=> {}\n", puzzle(seed).to_characters(), gone.collect::<Vec<_>>().join(", "));
        let explainer = explainer(&text, language).with_coordinates(Some(coordinates));
        let truth = truth(seed);
        for technique in Technique::all() {
            for (index, instance) in technique.find(&explainer.marks).iter().enumerate() {
                let step = explainer.on_this_board(instance);
                prop_assert!((step.conclusions.placed - truth).is_empty(), "{}", step.line());
                prop_assert!((step.conclusions.removed & truth).is_empty(), "{}", step.line());
                if index % 10 == 0 {
                    assert_sound(&text, &[step], truth);
                }
            }
        }
    }
}

/// Random positions seldom hold the rarer techniques, so each is also tried where it is known to apply.
#[test]
fn every_technique_is_sound_on_the_positions_of_the_help() {
    let examples = include_str!("../../../static/examples/techniques.txt").lines();
    for (name, position) in examples.map(|line| line.split_once(' ').unwrap()) {
        let text = format!("{position}\n");
        let Some(Solutions::One(solution)) = solve(load(&text).position().givens()) else {
            panic!()
        };
        for technique in Technique::all() {
            let steps = explainer(&text, Language::Fr).instances(technique).steps;
            assert!(technique.to_string() != name || !steps.is_empty(), "{name}");
            for step in steps.into_iter().take(5) {
                assert_sound(&text, &[step], solution.filled().collect());
            }
        }
    }
}

#[test]
fn a_solve_takes_no_hard_step_once_singles_would_finish() {
    let mut tried = 0;
    for seed in 0..30 {
        let explainer = explainer(&puzzle(seed).to_characters(), Language::En);
        let mut hard_steps = explainer.solve().steps;
        hard_steps.retain(|step| !step.technique.unwrap().is_single());
        let Some(last) = hard_steps.pop() else { continue };
        let mut marks = explainer.marks;
        hard_steps.iter().for_each(|step| marks.apply(&step.conclusions));
        marks.fill_singles();
        assert!(!marks.is_solved(), "{}", last.line());
        tried += 1;
    }
    assert!(tried > 10);
}
