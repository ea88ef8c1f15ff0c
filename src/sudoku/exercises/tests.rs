use std::collections::HashSet;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::{Exercise, Marking, Task};
use crate::source::Language;
use crate::sudoku::explain::{Purpose, Technique, exercises_of_puzzle};
use crate::sudoku::{Digit, Zone, generate};

const RELEASED: usize = 30;

#[test]
fn in_every_exercise_its_technique_is_the_easiest_move() {
    for technique in Technique::all() {
        let exercises: Vec<Exercise> = Exercise::all_of(technique).collect();
        let positions: HashSet<&str> = exercises.iter().map(|one| one.position).collect();
        assert!(positions.len() >= RELEASED && positions.len() == exercises.len(), "{technique}");
        for exercise in exercises {
            let worked = exercise.worked_out(Language::Fr).unwrap();
            assert_eq!(worked.answer.purpose, Purpose::Deduction(technique), "{exercise:?}");
            assert_eq!(worked.log_of(&worked.answer).steps().len(), 1, "{exercise:?}");
            assert_eq!(worked.start.last_board().is_pencilled(), !technique.is_single());
        }
    }
}

#[test]
fn a_released_exercise_keeps_its_position() {
    let mut digest = Sha256::new();
    for exercise in Technique::all().flat_map(|one| Exercise::all_of(one).take(RELEASED)) {
        digest.update(exercise.position);
    }
    assert_eq!(HEXLOWER.encode(&digest.finalize()[..8]), "0a0f79b3803d6f5c");
}

#[test]
fn the_bank_comes_from_the_generator() {
    let found = (0..20).flat_map(|seed| exercises_of_puzzle(generate::puzzle(seed)));
    let in_the_bank = found.filter(|found| {
        Exercise::all_of(found.technique).any(|exercise| exercise.position == found.position)
    });
    assert!(in_the_bank.count() >= 20);
}

#[test]
fn only_what_the_technique_shows_is_right_and_only_what_is_false_is_wrong() {
    for technique in Technique::all() {
        let worked = Exercise::numbered(technique, 1).unwrap().worked_out(Language::En).unwrap();
        let (mut right, mut wrong) = (0, 0);
        for cell in Zone::cells() {
            for digit in Digit::all() {
                match worked.mark(cell, digit) {
                    Marking::Right(step) => {
                        assert_eq!(step.purpose, Purpose::Deduction(technique));
                        right += 1;
                    }
                    Marking::Wrong => wrong += 1,
                    _ => {}
                }
            }
        }
        let open = 81 - worked.start.last_board().large_digits().filled_cells().len();
        assert!(right > 0, "{technique}");
        assert_eq!(wrong, if worked.task() == Task::Place { 8 * open } else { open });
    }
}

#[test]
fn a_step_is_known_by_its_name_in_either_language() {
    for technique in Technique::all() {
        for language in [Language::Fr, Language::En] {
            let worked = Exercise::numbered(technique, 1).unwrap().worked_out(language).unwrap();
            assert_eq!(Technique::named(&worked.answer.name), Some(technique));
        }
    }
    for (name, technique) in [
        ("Locked Candidates Type 1 (Pointing)", Some(Technique::LockedCandidates)),
        ("paire cachee", Some(Technique::HiddenSubset)),
        ("XY Wing", Some(Technique::XyWing)),
        ("Finned X-Wing", Some(Technique::FinnedFish)),
        ("Aicha", None),
        ("Clean-up", None),
        ("", None),
    ] {
        assert_eq!(Technique::named(name), technique, "{name}");
    }
}
