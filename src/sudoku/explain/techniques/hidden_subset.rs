//! Two, three or four digits that have only as many places between them in a house.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::unions::{Options, Union, cells_numbered};
use crate::sudoku::{CandidateSet, DigitSet, House};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for house in House::all() {
        let places = Options::of_cells(&marks.candidates, house).inverted();
        for Union { things: digits, options } in places.unions(4, 0) {
            let cells = cells_numbered(house, options);
            let removed = CandidateSet::of(cells, DigitSet::ALL - digits);
            if !marks.has_any(removed) {
                continue;
            }
            let name = match digits.len() {
                2 => "hidden-pair",
                3 => "hidden-triple",
                _ => "hidden-quad",
            };
            found.push(
                Instance::removing(Technique::HiddenSubset, name, removed)
                    .counting(house.cells() - cells, digits)
                    .sized(digits.len())
                    .showing(Part::Candidates(cells, digits))
                    .showing(Part::Houses(vec![house]))
                    .with("house", house)
                    .with("cells", cells)
                    .with("digits", digits),
            );
        }
    }
    found
}
