//! Fills the bank of exercises.

use std::collections::{BTreeMap, HashSet};

use crate::sudoku::exercises::{BANK, Exercise};
use crate::sudoku::explain::{Technique, exercises_of_puzzle};
use crate::sudoku::generate::puzzle;

/// The lines to add to the bank, so that each technique has at least `wanted` exercises.
pub fn more_exercises(wanted: usize) -> String {
    let known: HashSet<&str> = BANK.lines().collect();
    let lacking = |technique| wanted.saturating_sub(Exercise::all_of(technique).count());
    let mut lacking: BTreeMap<Technique, usize> =
        Technique::all().map(|technique| (technique, lacking(technique))).collect();
    let mut lines: BTreeMap<Technique, String> = BTreeMap::new();
    let mut seed = 0;
    while lacking.values().any(|&count| count > 0) {
        for (technique, position) in exercises_of_puzzle(puzzle(seed)) {
            let (line, count) =
                (format!("{technique} {position}"), lacking.entry(technique).or_default());
            if *count > 0 && !known.contains(line.as_str()) {
                *count -= 1;
                lines.entry(technique).or_default().push_str(&(line + "\n"));
            }
        }
        seed += 1;
    }
    lines.into_values().collect()
}
