//! What all chains have in common. Their links are strong and weak in turn, with a strong one at each
//! end, so one end or the other is true.

use super::Technique;
use crate::sudoku::explain::instance::{Fact, Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House, Link, Node};

/// What is false if the node is true.
pub fn ruled_out_by(node: Node) -> CandidateSet {
    let own_cell = if node.cells.is_one_cell() { node.cells } else { CellSet::EMPTY };
    let mut ruled_out = CandidateSet::of(own_cell, DigitSet::ALL);
    ruled_out[node.digit] = node.cells.common_peers();
    ruled_out
}

/// `None` if the chain removes nothing from this board.
pub fn instance(
    marks: &Marks,
    technique: Technique,
    name: &'static str,
    nodes: &[Node],
) -> Option<Instance> {
    let (&first, &last) = (nodes.first()?, nodes.last()?);
    let mut chain = match first.cells.only() {
        Some(cell) if first == last => Instance::placing(technique, "aic-loop", cell, first.digit),
        _ => {
            let removed = ruled_out_by(first) & ruled_out_by(last);
            if !marks.has_any(removed) {
                return None;
            }
            Instance::removing(technique, name, removed).with("digit", first.digit)
        }
    };
    let mut links = Vec::new();
    for (index, &[from, to]) in nodes.array_windows().enumerate() {
        let is_strong = index % 2 == 0;
        if is_strong && from.digit != to.digit {
            chain = chain.counting(from.cells, DigitSet::ALL);
        } else if is_strong {
            let cells = from.cells | to.cells;
            let house = House::around(cells).find(|&h| marks.places(to.digit, h) == cells)?;
            chain = chain.counting(house.cells(), DigitSet::of(to.digit));
        }
        links.push(Link { from, to, is_strong, is_plain: true });
    }
    let made_true: Vec<Node> = nodes.iter().copied().skip(1).step_by(2).collect();
    Some(
        chain
            .sized(links.len())
            .showing(Part::Chain(links))
            .with("start", Fact::OneOfCells(first.cells))
            .with("end", Fact::OneOfCells(last.cells))
            .with("path", made_true),
    )
}

/// Two strong links on one digit, whose houses are shaded.
pub fn of_two_houses(
    marks: &Marks,
    (technique, name): (Technique, &'static str),
    digit: Digit,
    houses: [House; 2],
    cells: [CellSet; 4],
) -> Option<Instance> {
    let chain = instance(marks, technique, name, &cells.map(|cells| Node { cells, digit }))?;
    Some(
        chain
            .showing(Part::Houses(houses.to_vec()))
            .with("house", houses[0])
            .with("other", houses[1])
            .with("middle", cells[1] | cells[2]),
    )
}
