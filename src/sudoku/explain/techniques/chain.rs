//! What all chains have in common. Their links are strong and weak in turn, with a strong one at each
//! end, so one end or the other is true. A strong link between two digits of several cells is that of an
//! almost locked set.

use super::Technique;
use crate::sudoku::explain::instance::{Fact, Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House, Link, Node};

/// `None` if the chain removes nothing from this board.
pub fn instance(
    marks: &Marks,
    technique: Technique,
    name: &'static str,
    nodes: &[Node],
) -> Option<Instance> {
    let (&first, &last) = (nodes.first()?, nodes.last()?);
    let chain = match first.cells.only() {
        Some(cell) if first == last => {
            Instance::placing(technique, "aic-placing", cell, first.digit)
        }
        _ => {
            let removed = ruled_out_by_both(marks, first, last);
            if !marks.has_any(removed) {
                return None;
            }
            Instance::removing(technique, name, removed).with("digit", first.digit)
        }
    };
    let on_board = |node: &Node| node.among(&marks.candidates);
    let made_true: Vec<Node> = nodes.iter().skip(1).step_by(2).map(on_board).collect();
    let ends = chain
        .with("start", Fact::OneOfCells(on_board(&first).cells))
        .with("end", Fact::OneOfCells(on_board(&last).cells))
        .with("last", last.digit)
        .with("path", made_true);
    with_links(marks, ends, nodes)
}

/// A chain whose ends rule each other out is a loop, which holds wherever it is cut. `None` if these
/// nodes make no loop, or one that removes no more than their two ends do.
pub fn continuous_loop(marks: &Marks, technique: Technique, nodes: &[Node]) -> Option<Instance> {
    let (&first, &last) = (nodes.first()?, nodes.last()?);
    let cells = nodes.iter().fold(CellSet::EMPTY, |all, node| all | node.cells);
    // A loop within one house is a subset.
    if !last.rules_out(first, &marks.candidates) || House::around(cells).next().is_some() {
        return None;
    }
    let closed: Vec<Node> = nodes.iter().copied().chain([first]).collect();
    let (mut removed, mut name) = (CandidateSet::EMPTY, "loop");
    for &[from, to] in closed[1..].as_chunks().0 {
        removed |= ruled_out_by_both(marks, from, to);
    }
    // A set loses exactly one of the two digits that link it, and so holds each of its others.
    for &[from, to] in nodes.as_chunks().0.iter().filter(|&&[from, to]| is_a_set(from, to)) {
        let others =
            marks.digits_among(from.cells) - DigitSet::of(from.digit) - DigitSet::of(to.digit);
        for digit in others.iter() {
            removed |= Node { digit, ..from }.victims(&marks.candidates);
        }
        name = "loop-with-sets";
    }
    if !marks.has_any(removed - ruled_out_by_both(marks, first, last)) {
        return None;
    }
    with_links(marks, Instance::removing(technique, name, removed), &closed)
}

/// Whether a strong link between these nodes is that of an almost locked set.
pub fn is_a_set(from: Node, to: Node) -> bool {
    from.digit != to.digit && !from.cells.is_one_cell()
}

fn ruled_out_by_both(marks: &Marks, one: Node, other: Node) -> CandidateSet {
    one.victims(&marks.candidates) & other.victims(&marks.candidates)
}

fn with_links(marks: &Marks, mut chain: Instance, nodes: &[Node]) -> Option<Instance> {
    let (mut links, mut sets) = (Vec::with_capacity(nodes.len()), CandidateSet::EMPTY);
    for (index, &[from, to]) in nodes.array_windows().enumerate() {
        let is_strong = index % 2 == 0;
        if is_strong && from.digit != to.digit {
            chain.counted |= CandidateSet::of(from.cells, DigitSet::ALL);
        } else if is_strong {
            let cells = from.cells | to.cells;
            let house = House::around(cells).find(|&h| marks.places(to.digit, h) == cells)?;
            chain.counted[to.digit] |= house.cells();
        }
        if is_a_set(from, to) {
            sets |= CandidateSet::of(from.cells, marks.digits_among(from.cells));
        }
        links.push(Link { from, to, is_strong, is_plain: true });
    }
    let size = links.len() + sets.cells().len();
    Some(chain.sized(size).showing(Part::Chain(links, Box::new(sets))))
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
