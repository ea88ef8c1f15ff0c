//! Fills the bank of exercises.

use std::collections::BTreeMap;

use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::{Technique, exercises_of_puzzle};
use crate::sudoku::generate::puzzle;

/// The lines to add to the bank, so that each technique has at least `wanted` exercises. The smallest patterns come first.
pub fn more_exercises(wanted: usize) -> String {
    let lacking = |technique| wanted.saturating_sub(Exercise::all_of(technique).count());
    let mut lacking: BTreeMap<Technique, usize> =
        Technique::all().map(|technique| (technique, lacking(technique))).collect();
    let mut chosen = Vec::new();
    let mut seed = 0;
    while lacking.values().any(|&count| count > 0) {
        for found in exercises_of_puzzle(puzzle(seed)) {
            let count = lacking.entry(found.technique).or_default();
            let is_known = |known: Exercise| known.position == found.position;
            if *count > 0 && !Exercise::all_of(found.technique).any(is_known) {
                *count -= 1;
                chosen.push(found);
            }
        }
        seed += 1;
    }
    chosen.sort_by_key(|found| (found.technique, found.size));
    chosen.iter().map(|found| format!("{} {}\n", found.technique, found.position)).collect()
}
