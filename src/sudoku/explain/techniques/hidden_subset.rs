//! Two, three or four digits that have only as many places between them in a house.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, DigitSet, House};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for house in House::all() {
        for digits in marks.digits_among(house.cells()).subsets() {
            let name = match digits.len() {
                2 => "hidden-pair",
                3 => "hidden-triple",
                4 => "hidden-quad",
                _ => continue,
            };
            let places = digits.iter().map(|digit| marks.places(digit, house));
            let cells = places.fold(CellSet::EMPTY, |all, places| all | places);
            if cells.len() != digits.len() {
                continue;
            }
            let removed = CandidateSet::of(cells, DigitSet::ALL - digits);
            if marks.has_any(removed) {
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
    }
    found
}
