//! A cell with two candidates, the pivot. Either one leaves the same third digit in one of two other cells.

use super::Technique;
use super::chain;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{Node, Zone};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let wings = marks.pivots_with_two_wings(2).into_iter();
    wings.filter_map(|[pivot, one, other]| instance(marks, pivot, one, other)).collect()
}

fn instance(marks: &Marks, pivot: Zone, one: Zone, other: Zone) -> Option<Instance> {
    let [in_pivot, in_one, in_other] = [pivot, one, other].map(|cell| marks.digits(cell));
    let (x, y) = ((in_pivot & in_one).only()?, (in_pivot & in_other).only()?);
    let z = ((in_one & in_other) - in_pivot).only().filter(|_| x != y)?;
    let nodes = [(one, z), (one, x), (pivot, x), (pivot, y), (other, y), (other, z)].map(Node::at);
    let wing = chain::instance(marks, Technique::XyWing, "xy-wing", &nodes)?;
    Some(wing.with("pivot", pivot).with("x", x).with("y", y))
}
