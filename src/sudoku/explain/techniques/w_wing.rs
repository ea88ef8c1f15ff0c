//! Two cells with the same two candidates. If both took one of them, some house would have no place
//! for it, so at least one takes the other.

use super::Technique;
use super::chain;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{Digit, DigitSet, Node, Zone};

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let bivalue = marks.cells_with(2) & marks.candidates[digit];
        for (house, near_one, near_other) in marks.conjugate_pairs(digit) {
            let wings = |near: Zone| ((bivalue & near.peers()) - house.cells()).iter();
            for one in wings(near_one) {
                let Some(z) = (marks.digits(one) - DigitSet::of(digit)).only() else { continue };
                let twins = wings(near_other).filter(|&other| marks.candidates.contains(other, z));
                for other in twins.filter(|other| other.index() > one.index()) {
                    let middle = [one, near_one, near_other, other].map(|cell| (cell, digit));
                    let ends = [(one, z)].into_iter().chain(middle).chain([(other, z)]);
                    let nodes: Vec<Node> = ends.map(Node::at).collect();
                    let wing = chain::instance(marks, Technique::WWing, "w-wing", &nodes);
                    found.extend(wing.map(|wing| wing.with("x", digit).with("house", house)));
                }
            }
        }
    }
    found
}
