//! A chain or a net, link by link: what is supposed, what follows, and on what ground. It all comes from
//! the line and the board, so a pasted chain has it too.

use super::marks::{Choice, Marks};
use crate::sudoku::{CandidateSet, CellSet, DigitSet, Frame, House, Link, Node, Zone};

pub struct Unrolled {
    /// One for each link, in the order of the line.
    pub inferences: Vec<Inference>,
    /// What the last link brings about.
    pub ending: Option<Ending>,
}

/// That a digit is in one of some cells, or in none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub node: Node,
    pub is_true: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Inference {
    pub premise: Claim,
    /// Whether no earlier link has come to the premise, which then begins a branch.
    pub is_supposed: bool,
    pub consequence: Claim,
    /// Whether the consequence also needs later links, as in a net.
    pub waits: bool,
    /// `None` if the board alone does not show why the link holds.
    pub ground: Option<Ground>,
}

/// Where a link holds: no two of the candidates there are true, and one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Cell(Zone),
    /// The places of the link's digit in it.
    House(House),
    /// Cells that are left with as many digits, and so hold them all.
    Set(CellSet, DigitSet),
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    /// The supposition leaves no candidate there.
    DeadEnd(Choice),
    /// It leads to a claim and to its opposite.
    Contradiction,
    /// It leads back to itself.
    Loop,
    /// If the first node is false, the last is true.
    OneEndIsTrue(Node, Node),
}

impl Claim {
    fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }

    /// What a true claim rules out takes links of its own.
    fn ruled_out(self) -> CandidateSet {
        if self.is_true { CandidateSet::EMPTY } else { self.node.candidates() }
    }
}

impl Ground {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::House(house) => house.cells(),
            Self::Set(cells, _) => cells,
        }
    }
}

impl Unrolled {
    /// `None` if the step has no link.
    pub fn of(frame: &Frame) -> Option<Self> {
        let links = frame.deduction()?.pattern().links;
        if links.is_empty() {
            return None;
        }
        let mut board = frame.before.clone();
        board.show_candidates();
        Some(Self::new(&links, &Marks::new(board.large_digits(), board.pencil_marks())))
    }

    pub(super) fn new(links: &[Link], marks: &Marks) -> Self {
        let mut inferences = inferences_of(links, &marks.candidates);
        let mut left = *marks;
        for (inference, &link) in inferences.iter_mut().zip(links) {
            if inference.is_supposed {
                left = *marks;
            }
            left.candidates = left.candidates - inference.premise.ruled_out();
            inference.ground = ground(inference, link, &left);
            left.candidates = left.candidates - inference.consequence.ruled_out();
        }
        Self { ending: ending(&inferences, marks, &left), inferences }
    }
}

/// With no ground yet.
fn inferences_of(links: &[Link], candidates: &CandidateSet) -> Vec<Inference> {
    // A node that the board lacks stays as it is written, so that it can still be named.
    let on_board =
        |node: Node| Some(node.among(candidates)).filter(|n| !n.cells.is_empty()).unwrap_or(node);
    let mut inferences: Vec<Inference> = Vec::with_capacity(links.len());
    let mut branch_start = 0;
    for link in links {
        let premise = Claim { node: on_board(link.from), is_true: !link.is_strong };
        let consequence = Claim { node: on_board(link.to), is_true: link.is_strong };
        let is_known =
            |earlier: &Inference| earlier.premise == premise || earlier.consequence == premise;
        let is_supposed = !inferences[branch_start..].iter().any(is_known);
        if is_supposed {
            branch_start = inferences.len();
        }
        // Several links come to one claim before it is used, if it needs them all.
        let branch = &mut inferences[branch_start..];
        if consequence.is_true && branch.iter().all(|earlier| earlier.premise != consequence) {
            let same = branch.iter_mut().filter(|earlier| earlier.consequence == consequence);
            same.for_each(|earlier| earlier.waits = true);
        }
        inferences.push(Inference {
            premise,
            is_supposed,
            consequence,
            waits: false,
            ground: None,
        });
    }
    inferences
}

/// `left` has the candidates that the branch has not made false so far.
fn ground(inference: &Inference, link: Link, left: &Marks) -> Option<Ground> {
    let (from, to) = (inference.premise.node, inference.consequence.node);
    // A weak link, or one that waits, only needs its two ends to be rivals.
    let needs_no_other = link.is_strong && !inference.waits;
    if from.digit == to.digit {
        let is_last = |house: &House| left.places(to.digit, *house) == to.cells;
        let mut houses =
            House::around(from.cells | to.cells).filter(|_| !from.cells.meets(to.cells));
        return houses.find(|house| !needs_no_other || is_last(house)).map(Ground::House);
    }
    if link.is_within_a_set() {
        let cells = link.to.cells - left.filled.cells();
        let digits = left.digits_among(cells);
        let is_locked = digits.len() == cells.len() && House::around(cells).next().is_some();
        return (is_locked && digits.contains(to.digit)).then_some(Ground::Set(cells, digits));
    }
    let cell = to.cells.only().filter(|_| from.cells == to.cells)?;
    (!needs_no_other || left.digits(cell) == DigitSet::of(to.digit)).then_some(Ground::Cell(cell))
}

/// `None` if there are several branches: what they have in common is the step's own conclusion.
fn ending(inferences: &[Inference], marks: &Marks, left: &Marks) -> Option<Ending> {
    let (first, others) = inferences.split_first()?;
    if others.iter().any(|inference| inference.is_supposed) {
        return None;
    }
    let (supposed, last) = (first.premise, inferences.last()?.consequence);
    let mut known =
        inferences.iter().filter(|earlier| !earlier.waits).map(|earlier| earlier.consequence);
    if last == supposed {
        Some(Ending::Loop)
    } else if last == supposed.opposite() || known.any(|claim| claim == last.opposite()) {
        Some(Ending::Contradiction)
    } else if last.is_true {
        (!supposed.is_true).then_some(Ending::OneEndIsTrue(supposed.node, last.node))
    } else {
        let Node { cells, digit } = last.node;
        let places = House::around(cells).map(|house| Choice::Place(house, digit));
        let mut choices = cells.only().map(Choice::Cell).into_iter().chain(places);
        let is_emptied = |choice: &Choice| {
            marks.has_any(choice.candidates()) && !left.has_any(choice.candidates())
        };
        choices.find(is_emptied).map(Ending::DeadEnd)
    }
}
