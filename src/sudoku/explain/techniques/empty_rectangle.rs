//! A box whose places for a digit lie on one row and one column, and a line outside it in which the
//! digit has two places, one of them facing the box.

use super::Technique;
use super::chain;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CellSet, Digit, House, HouseKind};

const KIND: (Technique, &str) = (Technique::EmptyRectangle, "empty-rectangle");

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let pairs = marks.conjugate_pairs(digit);
        for &(line, far, near) in pairs.iter().filter(|pair| pair.0.kind != HouseKind::Box) {
            let facing = line.kind.across().house_of(near).cells();
            for house in HouseKind::Box.houses().filter(|h| !h.cells().meets(line.cells())) {
                let places = marks.places(digit, house);
                let (seen, rest) = (places & facing, places - facing);
                let is_on_one_line = House::around(rest).any(|other| other.kind == line.kind);
                if !seen.is_empty() && is_on_one_line && places.len() > 2 {
                    let cells = [CellSet::of(far), CellSet::of(near), seen, rest];
                    let instance = chain::of_two_houses(marks, KIND, digit, [line, house], cells);
                    found.extend(instance.map(|instance| instance.with("near", near)));
                }
            }
        }
    }
    found
}
