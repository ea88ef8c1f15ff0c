//! The strong and weak links that one kind of chain may use on a board.

use super::Technique;
use super::almost_locked::{self, AlmostLocked};
use crate::limits::LARGEST_SET_IN_A_CHAIN;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, House, HouseKind, Node};

/// The nodes that have a strong link, and their links, by index.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub strong: Vec<Vec<usize>>,
    pub weak: Vec<Vec<usize>>,
    /// The candidates of the board that each node rules out.
    pub victims: Vec<CandidateSet>,
    /// The nodes of each digit.
    by_digit: [Vec<usize>; 9],
}

impl Graph {
    pub fn new(marks: &Marks, technique: Technique) -> Self {
        let mut graph = Self::default();
        let is_general = technique >= Technique::Aic;
        if technique != Technique::XChain {
            for cell in marks.cells_with(2).iter() {
                graph.link_digits(
                    marks,
                    AlmostLocked { cells: CellSet::of(cell), digits: marks.digits(cell) },
                );
            }
        }
        if technique != Technique::XyChain {
            for digit in Digit::all() {
                for house in House::all() {
                    graph.link_halves(marks, house, digit, is_general);
                }
            }
        }
        if technique == Technique::AlsChain {
            let sets = almost_locked::sets(marks, LARGEST_SET_IN_A_CHAIN).into_iter();
            sets.filter(|set| !set.cells.is_one_cell())
                .for_each(|set| graph.link_digits(marks, set));
        }
        graph.link_weakly(marks, is_general);
        graph
    }

    /// Links each two digits of a set or of a cell, leaving out those that lead nowhere.
    fn link_digits(&mut self, marks: &Marks, AlmostLocked { cells, digits }: AlmostLocked) {
        let leads_on = |node: &Node| {
            let peers = node.among(&marks.candidates).cells.common_peers();
            peers.meets(marks.candidates[node.digit])
        };
        let mut nodes = digits.iter().map(|digit| Node { cells, digit }).filter(leads_on);
        while let Some(one) = nodes.next() {
            nodes.clone().for_each(|other| self.link_strongly(marks, one, other));
        }
    }

    /// Links each way of cutting a digit's places in a house into two nodes. A group is what a box and
    /// a line have in common.
    fn link_halves(&mut self, marks: &Marks, house: House, digit: Digit, has_groups: bool) {
        let places = marks.places(digit, house);
        let Some(first) = places.first().map(CellSet::of) else { return };
        let node = |cells: CellSet| Node { cells, digit };
        if (places - first).is_one_cell() {
            return self.link_strongly(marks, node(first), node(places - first));
        }
        if !has_groups || places == first {
            return;
        }
        let kinds: &[HouseKind] = if house.kind == HouseKind::Box {
            &[HouseKind::Row, HouseKind::Column]
        } else {
            &[HouseKind::Box]
        };
        let is_node = |cells: CellSet| {
            cells.first().is_some_and(|cell| {
                kinds.iter().any(|kind| cells.is_within(kind.house_of(cell).cells()))
            })
        };
        for crossing in kinds.iter().flat_map(|kind| kind.houses()) {
            let (half, rest) = (places & crossing.cells(), places - crossing.cells());
            if !half.is_empty() && is_node(rest) {
                self.link_strongly(marks, node(half), node(rest));
            }
        }
    }

    fn link_strongly(&mut self, marks: &Marks, one: Node, other: Node) {
        let [one, other] = [one, other].map(|node| self.index_of(marks, node));
        if !self.strong[one].contains(&other) {
            self.strong[one].push(other);
            self.strong[other].push(one);
        }
    }

    fn index_of(&mut self, marks: &Marks, node: Node) -> usize {
        let known = &mut self.by_digit[node.digit.index()];
        if let Some(&index) = known.iter().find(|&&index| self.nodes[index].cells == node.cells) {
            return index;
        }
        known.push(self.nodes.len());
        self.nodes.push(node);
        self.strong.push(Vec::new());
        self.victims.push(node.victims(&marks.candidates) & marks.candidates);
        self.nodes.len() - 1
    }

    fn link_weakly(&mut self, marks: &Marks, within_cells: bool) {
        for (node, victims) in self.nodes.iter().zip(&self.victims) {
            let mut weak = Vec::new();
            let (places, ruled_out) = (marks.candidates[node.digit], victims[node.digit]);
            for &other in &self.by_digit[node.digit.index()] {
                if (self.nodes[other].cells & places).is_within(ruled_out) {
                    weak.push(other);
                }
            }
            if let Some(cell) = node.cells.only().filter(|_| within_cells) {
                for digit in victims.digits_in(cell).iter() {
                    let of_digit = self.by_digit[digit.index()].iter();
                    weak.extend(
                        of_digit.copied().find(|&other| self.nodes[other].cells == node.cells),
                    );
                }
            }
            self.weak.push(weak);
        }
    }
}
