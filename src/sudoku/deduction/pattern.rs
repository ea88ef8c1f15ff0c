//! What a deduction points at: houses, cells, candidates and the links between them.

use crate::limits::MOST_LINKS;
use crate::sudoku::{CandidateSet, CellSet, Coordinates, Digit, DigitSet, House, Zone};

/// One end of a link: a digit in one cell, or in a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    pub fn at((cell, digit): (Zone, Digit)) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::of(self.digit))
    }

    /// Without the cells that lack the digit. A set is written whole, and so is often a group.
    pub fn among(self, candidates: &CandidateSet) -> Self {
        Self { cells: self.cells & candidates[self.digit], ..self }
    }

    /// What is false, on the board or already gone, if the node is true.
    pub fn victims(self, candidates: &CandidateSet) -> CandidateSet {
        let own_cell = if self.cells.is_one_cell() { self.cells } else { CellSet::EMPTY };
        let mut victims = CandidateSet::of(own_cell, DigitSet::ALL);
        victims[self.digit] = self.among(candidates).cells.common_peers();
        victims
    }

    /// Whether a weak link joins the two.
    pub fn rules_out(self, other: Self, candidates: &CandidateSet) -> bool {
        if self.digit == other.digit {
            other.among(candidates).cells.is_within(self.among(candidates).cells.common_peers())
        } else {
            self.cells == other.cells && self.cells.is_one_cell()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub is_strong: bool,
    /// False if it rests on more than its two ends, such as an almost locked set.
    pub is_plain: bool,
}

impl Link {
    /// Whether it is that of an almost locked set, which holds one of its two digits if not the other.
    pub fn is_within_a_set(self) -> bool {
        self.is_strong && self.from.cells == self.to.cells && !self.to.cells.is_one_cell()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub houses: Vec<House>,
    pub cells: CellSet,
    /// Named here, but not necessarily on the board.
    pub ringed: CandidateSet,
    /// The ringed candidates that take the second tone: what a chain makes true, a fin, a second set.
    pub contrasted: CandidateSet,
    pub links: Vec<Link>,
    /// The first node of a chain that has no link yet, as in `(5)r1c1 =`.
    pub chain_start: Option<Node>,
    pub coordinates: Option<Coordinates>,
}

impl Pattern {
    pub fn is_empty(&self) -> bool {
        self.shaded().is_empty() && self.ringed.is_empty()
    }

    pub fn shaded(&self) -> CellSet {
        self.houses.iter().fold(self.cells, |all, house| all | house.cells())
    }

    pub(super) fn shade(&mut self, house: House) {
        if !self.houses.contains(&house) {
            self.houses.push(house);
        }
    }

    pub(super) fn ring(&mut self, candidates: CandidateSet, is_contrasted: bool) {
        if is_contrasted {
            self.contrasted |= candidates - self.ringed;
        }
        self.ringed |= candidates;
    }

    /// A candidate keeps the tone of the first link that it is on.
    pub(super) fn link(&mut self, link: Link) {
        let is_known = |known: &Link| (known.from, known.to) == (link.from, link.to);
        if link.from != link.to && self.links.len() < MOST_LINKS && !self.links.iter().any(is_known)
        {
            self.ring(link.from.candidates(), !link.is_strong);
            self.ring(link.to.candidates(), link.is_strong);
            self.links.push(link);
        }
    }
}
