//! Two, three or four cells of a house that hold only as many digits between them.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::unions::{Options, Union, cells_numbered};
use crate::sudoku::{CandidateSet, DigitSet, House};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for house in House::all() {
        for Union { things, options: digits } in
            Options::of_cells(&marks.candidates, house).unions(4, 0)
        {
            let cells = cells_numbered(house, things);
            // Cells that share a box and a line clear both.
            let removed = CandidateSet::of(cells.common_peers(), digits);
            if !marks.has_any(removed) {
                continue;
            }
            let name = match cells.len() {
                2 => "naked-pair",
                3 => "naked-triple",
                _ => "naked-quad",
            };
            found.push(
                Instance::removing(Technique::NakedSubset, name, removed)
                    .counting(cells, DigitSet::ALL - digits)
                    .sized(cells.len())
                    .showing(Part::Candidates(cells, digits))
                    .showing(Part::Houses(House::around(cells).collect()))
                    .with("cells", cells)
                    .with("digits", digits),
            );
        }
    }
    found
}
