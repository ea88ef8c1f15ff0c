//! Two, three or four cells of a house that hold only as many digits between them.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, DigitSet, House};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for house in House::all() {
        let open = marks.open_cells(house);
        for digits in marks.digits_among(house.cells()).subsets() {
            let name = match digits.len() {
                2 => "naked-pair",
                3 => "naked-triple",
                4 => "naked-quad",
                _ => continue,
            };
            let cells = marks.holding_only(digits, open);
            if cells.len() != digits.len() {
                continue;
            }
            // Cells that share a box and a line clear both.
            let removed = CandidateSet::of(cells.common_peers(), digits);
            if marks.has_any(removed) {
                found.push(
                    Instance::removing(Technique::NakedSubset, name, removed)
                        .counting(cells, DigitSet::ALL - digits)
                        .sized(digits.len())
                        .showing(Part::Candidates(cells, digits))
                        .showing(Part::Houses(House::around(cells).collect()))
                        .with("cells", cells)
                        .with("digits", digits),
                );
            }
        }
    }
    found
}
