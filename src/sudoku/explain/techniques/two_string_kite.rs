//! A row and a column in which a digit has two places, with one place of each in the same box.

use super::Technique;
use super::chain;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CellSet, Digit, HouseKind, Zone};

const KIND: (Technique, &str) = (Technique::TwoStringKite, "two-string-kite");

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let pairs = marks.conjugate_pairs(digit);
        let of_kind = |kind: HouseKind| pairs.iter().filter(move |pair| pair.0.kind == kind);
        for &(row, row_tip, row_knot) in of_kind(HouseKind::Row) {
            let is_in_box = |cell: Zone| cell.box_index() == row_knot.box_index();
            for &(column, column_tip, column_knot) in of_kind(HouseKind::Column) {
                let is_tied = is_in_box(column_knot) && column_knot != row_knot;
                if is_tied && !is_in_box(row_tip) && !is_in_box(column_tip) {
                    let cells = [row_tip, row_knot, column_knot, column_tip].map(CellSet::of);
                    found.extend(chain::of_two_houses(marks, KIND, digit, [row, column], cells));
                }
            }
        }
    }
    found
}
