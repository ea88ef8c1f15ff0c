//! A digit whose places in one house all lie in another, which then has it nowhere else.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, Digit, DigitSet, House, HouseKind};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        for house in House::all() {
            let places = marks.places(digit, house);
            let Some(other) = House::around(places).find(|&other| other != house) else { continue };
            let removed = CandidateSet::of_digit(other.cells() - house.cells(), digit);
            if places.is_one_cell() || !marks.has_any(removed) {
                continue;
            }
            let (name, size) =
                if house.kind == HouseKind::Box { ("pointing", 1) } else { ("claiming", 2) };
            found.push(
                Instance::removing(Technique::LockedCandidates, name, removed)
                    .counting(house.cells() - other.cells(), DigitSet::of(digit))
                    .sized(size)
                    .showing(Part::Digit(digit))
                    .showing(Part::Houses(vec![house, other]))
                    .with("digit", digit)
                    .with("house", house)
                    .with("other", other),
            );
        }
    }
    found
}
