//! A cell that has one candidate left.

use super::Technique;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CellSet, Digit, DigitSet, Zone};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let single = |cell: Zone| {
        let digit = marks.digits(cell).only()?;
        let seen = Digit::all().filter(|&other| marks.filled[other].meets(cell.peers()));
        // A reader with no pencil marks can follow the first sentence, but it is not always true.
        let name = if seen.count() == 8 { "naked-single" } else { "last-candidate" };
        let instance = Instance::placing(Technique::NakedSingle, name, cell, digit);
        Some(instance.counting(CellSet::of(cell), DigitSet::ALL))
    };
    marks.cells_with(1).iter().filter_map(single).collect()
}
