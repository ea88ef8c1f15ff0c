//! A cell with three candidates that sees two cells with two of them each. One of the three cells
//! holds the digit that they all share.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, DigitSet, Zone};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let wings = marks.pivots_with_two_wings(3).into_iter();
    wings.filter_map(|[pivot, one, other]| instance(marks, pivot, one, other)).collect()
}

fn instance(marks: &Marks, pivot: Zone, one: Zone, other: Zone) -> Option<Instance> {
    let [in_pivot, in_one, in_other] = [pivot, one, other].map(|cell| marks.digits(cell));
    let z = (in_one & in_other).only().filter(|_| in_one | in_other == in_pivot)?;
    let cells: CellSet = [pivot, one, other].into_iter().collect();
    let removed = CandidateSet::of_digit(cells.common_peers(), z);
    if !marks.has_any(removed) {
        return None;
    }
    Some(
        Instance::removing(Technique::XyzWing, "xyz-wing", removed)
            .counting(cells, DigitSet::ALL)
            .sized(5)
            .showing(Part::Candidates(CellSet::of(pivot), in_pivot))
            .showing(Part::Candidates(CellSet::of(one), in_one))
            .showing(Part::Candidates(CellSet::of(other), in_other))
            .with("pivot", pivot)
            .with("start", one)
            .with("end", other)
            .with("x", in_one - in_other)
            .with("y", in_other - in_one)
            .with("digit", z),
    )
}
