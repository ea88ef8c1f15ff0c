//! The "bivalue universal grave": a board where each open cell has two candidates, and each digit two
//! places in a house, has no single solution. The one candidate that keeps a board from it is true.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House};

pub fn find(marks: &Marks) -> Option<Instance> {
    let cell = (marks.candidates.cells() - marks.cells_with(2)).only()?;
    let digits = Some(marks.digits(cell)).filter(|digits| digits.len() == 3)?;
    let digit = digits.iter().find(|&digit| {
        is_grave(marks.candidates - CandidateSet::of_digit(CellSet::of(cell), digit))
    })?;
    Some(
        Instance::placing(Technique::Bug, "bug", cell, digit)
            .counting(CellSet::ALL, DigitSet::ALL)
            .sized(5)
            .showing(Part::Candidates(CellSet::of(cell), digits)),
    )
}

fn is_grave(candidates: CandidateSet) -> bool {
    let is_paired =
        |digit: Digit, house: House| matches!((candidates[digit] & house.cells()).len(), 0 | 2);
    Digit::all().all(|digit| House::all().all(|house| is_paired(digit, house)))
}
