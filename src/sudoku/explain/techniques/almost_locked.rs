//! Almost locked sets: cells of a house with one digit more than they are cells. If such a set loses one
//! digit, it holds all the others.

use crate::sudoku::explain::marks::Marks;
use crate::sudoku::unions::{Options, Union, cells_numbered};
use crate::sudoku::{CellSet, DigitSet, House};

#[derive(Clone, Copy)]
pub struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
}

pub fn sets(marks: &Marks, most_cells: usize) -> Vec<AlmostLocked> {
    let mut sets = Vec::new();
    for house in House::all() {
        for Union { things, options: digits } in
            Options::of_cells(&marks.candidates, house).unions(most_cells, 1)
        {
            let cells = cells_numbered(house, things);
            // Cells that lie in several houses are taken in the first.
            if digits.len() > things.len() && House::around(cells).next() == Some(house) {
                sets.push(AlmostLocked { cells, digits });
            }
        }
    }
    sets
}
