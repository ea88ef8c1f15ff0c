//! Two parallel lines in which a digit has two places, with one place of each on a line across.

use super::Technique;
use super::chain;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CellSet, Digit, HouseKind, Zone};

const KIND: (Technique, &str) = (Technique::Skyscraper, "skyscraper");

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let pairs = marks.conjugate_pairs(digit);
        for &(line, roof, foot) in pairs.iter().filter(|pair| pair.0.kind != HouseKind::Box) {
            let across = |cell: Zone| line.kind.across().house_of(cell);
            for &(other, other_roof, other_foot) in &pairs {
                let is_parallel = other.kind == line.kind && other.index > line.index;
                // With level roofs it would be an X-Wing.
                if is_parallel
                    && across(foot) == across(other_foot)
                    && across(roof) != across(other_roof)
                {
                    let cells = [roof, foot, other_foot, other_roof].map(CellSet::of);
                    found.extend(chain::of_two_houses(marks, KIND, digit, [line, other], cells));
                }
            }
        }
    }
    found
}
