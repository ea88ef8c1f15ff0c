//! One use of a technique on one board: what it concludes, what it shows, and what it rests on.

use super::Technique;
use crate::sudoku::{CandidateSet, CellSet, Conclusions, Digit, DigitSet, House, Link, Node, Zone};

#[derive(Clone, Debug)]
pub struct Instance {
    pub technique: Technique,
    /// It is worded as `deduction-{name}`, and its sentence as `deduction-{name}.why`.
    pub name: &'static str,
    /// All that follows from the pattern, be it on the board or already gone.
    pub conclusions: Conclusions,
    /// Where the argument has counted the candidates: one more there, and it would not hold.
    pub counted: CandidateSet,
    /// How much a reader has to follow, in cells, houses or links.
    pub size: usize,
    pub pattern: Vec<Part>,
    /// What its sentence speaks of.
    pub facts: Vec<(&'static str, Fact)>,
}

/// A piece of a pattern, in the order in which it is written.
#[derive(Clone, Debug)]
pub enum Part {
    /// Ringed in the houses that follow.
    Digit(Digit),
    Houses(Vec<House>),
    Cells(CellSet),
    /// Those after the first take the second tone.
    Candidates(CellSet, DigitSet),
    Fins(CellSet),
    /// With every digit of its almost locked sets, in each of their cells.
    Chain(Vec<Link>, Box<CandidateSet>),
    /// Implications, each of which rests only on earlier ones.
    Net(Vec<Link>),
}

#[derive(Clone, Debug, derive_more::From)]
pub enum Fact {
    Digit(Digit),
    /// As in "4 and 6".
    Digits(DigitSet),
    Cell(Zone),
    /// As in "A1 and B1".
    Cells(CellSet),
    House(House),
    /// Several rows, or several columns.
    Houses(Vec<House>),
    /// As in "the 4 in A1 and the 6 in B1".
    Nodes(Vec<Node>),
    /// From 2 to 4, as in "two".
    Number(usize),
    /// In figures.
    #[from(skip)]
    Count(usize),
    /// As in "the 4 in A1 and B1, and the 6 in B1".
    Candidates(Box<CandidateSet>),
    /// Already in the reader's language.
    Words(String),
    /// As in "4 or 6".
    #[from(skip)]
    OneOfDigits(DigitSet),
    /// As in "A1 or B1".
    #[from(skip)]
    OneOfCells(CellSet),
}

impl Instance {
    pub fn removing(technique: Technique, name: &'static str, removed: CandidateSet) -> Self {
        Self {
            technique,
            name,
            conclusions: Conclusions { placed: CandidateSet::EMPTY, removed },
            counted: CandidateSet::EMPTY,
            size: 0,
            pattern: Vec::new(),
            facts: Vec::new(),
        }
    }

    pub fn placing(technique: Technique, name: &'static str, cell: Zone, digit: Digit) -> Self {
        let mut instance = Self::removing(technique, name, CandidateSet::EMPTY);
        instance.conclusions.placed[digit] = CellSet::of(cell);
        instance.with("cell", cell).with("digit", digit)
    }

    /// None, unless it is a chain or a net.
    pub fn links(&self) -> &[Link] {
        for part in &self.pattern {
            if let Part::Chain(links, _) | Part::Net(links) = part {
                return links;
            }
        }
        &[]
    }

    pub fn counting(mut self, cells: CellSet, digits: DigitSet) -> Self {
        self.counted |= CandidateSet::of(cells, digits);
        self
    }

    pub fn sized(self, size: usize) -> Self {
        Self { size, ..self }
    }

    pub fn showing(mut self, part: Part) -> Self {
        self.pattern.push(part);
        self
    }

    pub fn with(mut self, name: &'static str, fact: impl Into<Fact>) -> Self {
        self.facts.push((name, fact.into()));
        self
    }
}
