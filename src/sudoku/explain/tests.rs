use proptest::prelude::*;

use super::{Explained, Explainer, Marks, Purpose, Refutation, Technique};
use crate::source::{Code, Language, Report};
use crate::sudoku::generate::puzzle;
use crate::sudoku::solver::{Solutions, solve, suspects};
use crate::sudoku::{
    CandidateSet, Coordinates, Digit, House, HouseKind, check, load, to_sudokuwiki,
};
use crate::testing::seeded;

pub(super) fn explainer(text: &str, language: Language) -> Explainer {
    let log = load(text);
    Explainer::new(&log, log.steps().len(), language, &mut Report::default()).unwrap()
}

pub(super) fn truth(seed: u64) -> CandidateSet {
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
        let explainer = explainer(&text, language).with_coordinates(Some(coordinates)).by_candidates();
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
        let explainer = explainer(&puzzle(seed).to_characters(), Language::En).by_candidates();
        let mut hard_steps = explainer.solve().steps;
        hard_steps.retain(
            |step| matches!(step.purpose, Purpose::Deduction(technique) if !technique.is_single()),
        );
        let Some(last) = hard_steps.pop() else { continue };
        let mut marks = explainer.marks;
        hard_steps.iter().for_each(|step| marks.apply(&step.conclusions));
        marks.fill_singles();
        assert!(!marks.is_solved(), "{}", last.line());
        tried += 1;
    }
    assert!(tried > 10);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_way_to_a_digit_is_sound_and_stops_at_the_first(seed in 0..10_000u64) {
        let mut marks = Marks::new(puzzle(seed), puzzle(seed).allowed());
        marks.fill_singles();
        let mut grid = puzzle(seed);
        marks.filled.iter().for_each(|(cell, digit)| grid.set(cell, digit));
        prop_assume!(!marks.is_solved());
        let text = grid.to_characters() + "\n";
        let steps = explainer(&text, Language::En).until_a_digit().steps;
        let (last, earlier) = steps.split_last().unwrap();
        prop_assert!(!last.conclusions.placed.is_empty());
        prop_assert!(earlier.iter().all(|step| step.conclusions.placed.is_empty()));
        assert_sound(&text, &steps, truth(seed));
    }

    #[test]
    fn correct_notes_are_no_mistake_and_a_solve_goes_on_from_them(
        seed in 0..10_000u64,
        kept in prop::collection::vec(prop::bool::weighted(0.6), 81),
    ) {
        // Some digits are noted in each box where they have two places.
        let allowed = puzzle(seed).allowed();
        let places = HouseKind::Box.houses().flat_map(|house| {
            Digit::all().map(move |digit| CandidateSet::of_digit(allowed[digit] & house.cells(), digit))
        });
        let pairs = places.zip(kept).filter(|(places, is_kept)| places.len() == 2 && *is_kept);
        let mut position = load(&puzzle(seed).to_characters()).position().clone();
        position.set_small_digits(pairs.fold(CandidateSet::EMPTY, |all, (pair, _)| all | pair));
        let text = to_sudokuwiki(&position) + "\n";
        let solve = explainer(&text, Language::En).solve();
        let whole = text + &solve.steps.iter().map(|step| step.line() + "\n").collect::<String>();
        let mut report = Report::default();
        let analysis = check(&whole, &mut report).analysis.unwrap();
        prop_assert!(analysis.solved && analysis.first_mistake.is_none());
        prop_assert!(report.into_diagnostics(&whole).iter().all(|found| found.code == Code::ReadAsNotes));
    }

    #[test]
    fn a_wrong_digit_is_a_suspect_and_its_refutation_follows_from_the_grid(seed in 0..10_000u64, index in 0..1000usize) {
        let wrong: Vec<_> = (puzzle(seed).allowed() - truth(seed)).iter().collect();
        let (cell, digit) = wrong[index % wrong.len()];
        let mut grid = puzzle(seed);
        grid.set(cell, digit);
        prop_assert!(suspects(grid).unwrap().contains(cell));
        let Some(refutation) = Refutation::of(grid, Language::En, Coordinates::Letters) else { return Ok(()) };
        for (cell, digit) in refutation.forced {
            let allowed = grid.allowed();
            let is_its_only_place = |house: House| house.cells().contains(cell) && (allowed[digit] & house.cells()).len() == 1;
            prop_assert!(allowed.digits_in(cell).len() == 1 || House::all().any(is_its_only_place));
            grid.set(cell, digit);
        }
        let open = grid.allowed() | grid.filled().collect();
        let broken = refutation.cells;
        prop_assert!(!open.cells().meets(broken) || Digit::all().any(|digit| !open[digit].meets(broken)));
    }
}

#[test]
fn a_loop_removes_at_once_what_each_of_its_weak_links_rules_out() {
    let mut loops = 0;
    for seed in 0..40 {
        let text = puzzle(seed).to_characters() + "\n";
        let explainer = explainer(&text, Language::En).by_candidates();
        for technique in
            [Technique::XChain, Technique::XyChain, Technique::Aic, Technique::AlsChain]
        {
            let instances = technique.find(&explainer.marks).into_iter();
            for instance in instances.filter(|instance| instance.name.starts_with("loop")).take(2) {
                let (links, board) = (instance.links(), &explainer.marks.candidates);
                assert_eq!(links[0].from, links[links.len() - 1].to);
                for link in links.iter().filter(|link| !link.is_strong) {
                    let victims = link.from.victims(board) & link.to.victims(board);
                    assert!((victims - instance.conclusions.removed).is_empty());
                }
                assert_sound(&text, &[explainer.on_this_board(&instance)], truth(seed));
                loops += usize::from(instance.name == "loop-with-sets");
            }
        }
    }
    assert!(loops > 5, "{loops}");
}

#[test]
fn a_solve_never_takes_a_naked_subset_for_a_smaller_hidden_one() {
    let mut hidden = 0;
    for seed in 0..150 {
        let mut marks = Marks::new(puzzle(seed), puzzle(seed).allowed());
        marks.fill_singles();
        for instance in Technique::NakedSubset.moves(&marks) {
            hidden += usize::from(instance.technique == Technique::HiddenSubset);
            let effect = marks.effect_of(&instance.conclusions).removed;
            let mut smaller = Technique::HiddenSubset.find(&marks);
            smaller.retain(|other| {
                other.size < instance.size && instance.technique == Technique::NakedSubset
            });
            assert!(
                smaller.iter().all(|other| !(effect - other.conclusions.removed).is_empty()),
                "{seed}"
            );
        }
    }
    assert!(hidden > 10, "{hidden}");
}
