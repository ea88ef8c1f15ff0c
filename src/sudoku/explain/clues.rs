//! What a board shows that rules candidates out: its large digits, its choice marks and its lists.

use super::marks::Marks;
use crate::sudoku::unions::{Options, cells_numbered};
use crate::sudoku::{Board, CandidateSet, CellSet, Digit, DigitSet, House, Node, Zone};

/// In cells. Nobody lists a quad by hand.
pub const LARGEST_LISTED_SET: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// A large digit.
    Digit(Zone, Digit),
    /// The marks of one digit in one box, as the open cells that they touch.
    Mark(Node),
    /// A pair or a triple that is listed in its cells.
    Set(CellSet, DigitSet),
    /// A cell whose candidates lack a digit, for some earlier reason.
    List(Zone),
}

#[derive(Clone)]
pub struct Clues {
    pub filled: CandidateSet,
    /// The small digits of the cells that can hold no other.
    lists: CandidateSet,
    marks: Vec<Node>,
    sets: Vec<(CellSet, DigitSet)>,
}

impl Clues {
    /// As a reader takes the board. Notes count only where they list a set, and a board that is pencilled
    /// all over is read by its candidates.
    pub fn of(board: &Board) -> Self {
        if board.is_pencilled() {
            return Self::of_candidates(&Marks::new(board.large_digits(), board.pencil_marks()));
        }
        let mut clues = Self::with_lists_in(board, CellSet::ALL);
        if board.has_notes() {
            let in_sets = clues.sets.iter().fold(CellSet::EMPTY, |all, &(cells, _)| all | cells);
            clues.lists = clues.lists & CandidateSet::of(in_sets, DigitSet::ALL);
        }
        clues
    }

    pub(super) fn of_candidates(marks: &Marks) -> Self {
        Self { filled: marks.filled, lists: marks.candidates, marks: Vec::new(), sets: Vec::new() }
    }

    /// The small digits of any other cell are taken for notes.
    pub(super) fn with_lists_in(board: &Board, cells: CellSet) -> Self {
        let lists = board.pencil_marks() & CandidateSet::of(cells, DigitSet::ALL);
        let Marks { filled, candidates: lists } = Marks::new(board.large_digits(), lists);
        let mut sets = Vec::new();
        for house in House::all().filter(|house| (house.cells() & lists.cells()).len() >= 2) {
            for union in Options::of_cells(&lists, house).unions(LARGEST_LISTED_SET, 0) {
                sets.push((cells_numbered(house, union.things), union.options));
            }
        }
        Self { filled, lists, marks: board.choice_marks(), sets }
    }

    /// Without the marks that miss their true cell, as those do that are still being written.
    pub(super) fn true_to(mut self, truth: &CandidateSet) -> Self {
        self.marks.retain(|mark| mark.cells.meets(truth[mark.digit]));
        self
    }

    /// Without the lists of these cells, which are what is to be proved.
    pub(super) fn without_lists(mut self, cells: CellSet) -> Self {
        self.lists = self.lists - CandidateSet::of(cells, DigitSet::ALL);
        self.sets.retain(|&(listed, _)| !listed.meets(cells));
        self
    }

    pub(super) fn without_mark(mut self, mark: Node) -> Self {
        self.marks.retain(|&other| other != mark);
        self
    }

    pub(super) fn set_around(&self, cell: Zone) -> Option<(CellSet, DigitSet)> {
        let around = self.sets.iter().filter(|(cells, _)| cells.contains(cell));
        around.min_by_key(|(cells, _)| cells.len()).copied()
    }

    /// The candidates that no clue rules out.
    pub(super) fn left(&self) -> Marks {
        let open = CellSet::ALL - self.filled.cells();
        let mut candidates = CandidateSet::EMPTY;
        for digit in Digit::all() {
            candidates[digit] =
                self.against(digit, open).fold(open, |left, (_, cells)| left - cells);
        }
        Marks { candidates, filled: self.filled }
    }

    /// The clues that rule the digit out of some of these cells, each with those that it rules out.
    pub(super) fn against(
        &self,
        digit: Digit,
        cells: CellSet,
    ) -> impl Iterator<Item = (Clue, CellSet)> {
        let large =
            self.filled[digit].iter().map(move |cell| (Clue::Digit(cell, digit), cell.peers()));
        let marks = self.marks.iter().filter(move |mark| mark.digit == digit);
        let marks = marks.map(|&mark| (Clue::Mark(mark), mark.cells.common_peers()));
        let sets = self.sets.iter().map(move |&(listed, digits)| {
            let ruled_out = if digits.contains(digit) { listed.common_peers() } else { listed };
            (Clue::Set(listed, digits), ruled_out)
        });
        let lacking = (self.lists.cells() & cells) - self.lists[digit];
        let lists = lacking.iter().map(|cell| (Clue::List(cell), CellSet::of(cell)));
        let all = large.chain(marks).chain(sets).chain(lists);
        all.map(move |(clue, ruled_out)| (clue, ruled_out & cells))
            .filter(|(_, cells)| !cells.is_empty())
    }
}
