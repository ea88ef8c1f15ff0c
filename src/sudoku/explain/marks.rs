//! The board of candidates that every technique reads.

use crate::sudoku::grid::Grid;
use crate::sudoku::{CandidateSet, CellSet, Conclusions, Digit, DigitSet, House, Zone};

/// Candidates of which one must be true.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Cell(Zone),
    Place(House, Digit),
}

impl Choice {
    pub fn cells(self) -> CellSet {
        self.candidates().cells()
    }

    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of(CellSet::of(cell), DigitSet::ALL),
            Self::Place(house, digit) => CandidateSet::of_digit(house.cells(), digit),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Marks {
    /// A filled cell has none, and none sees a filled cell with its digit.
    pub candidates: CandidateSet,
    pub filled: CandidateSet,
}

impl Marks {
    /// Those of `pencil_marks` that the large digits allow.
    pub fn new(large_digits: Grid, pencil_marks: CandidateSet) -> Self {
        let candidates = pencil_marks & large_digits.allowed();
        Self { candidates, filled: large_digits.filled().collect() }
    }

    pub fn is_solved(&self) -> bool {
        self.filled.cells() == CellSet::ALL
    }

    pub fn digits(&self, cell: Zone) -> DigitSet {
        self.candidates.digits_in(cell)
    }

    /// The digits that are a candidate in at least one of these cells.
    pub fn digits_among(&self, cells: CellSet) -> DigitSet {
        Digit::all().filter(|&digit| self.candidates[digit].meets(cells)).collect()
    }

    /// Those of these cells that have no candidate outside `digits`.
    pub fn holding_only(&self, digits: DigitSet, cells: CellSet) -> CellSet {
        (DigitSet::ALL - digits).iter().fold(cells, |left, other| left - self.candidates[other])
    }

    pub fn places(&self, digit: Digit, house: House) -> CellSet {
        self.candidates[digit] & house.cells()
    }

    pub fn open_cells(&self, house: House) -> CellSet {
        house.cells() - self.filled.cells()
    }

    /// The cells that have exactly `count` candidates, for a count of 1, 2 or 3.
    pub fn cells_with(&self, count: usize) -> CellSet {
        // The cells in which more than so many candidates have been met.
        let mut more_than = [CellSet::EMPTY; 4];
        for digit in Digit::all() {
            for met in (1..=count).rev() {
                more_than[met] |= more_than[met - 1] & self.candidates[digit];
            }
            more_than[0] |= self.candidates[digit];
        }
        more_than[count - 1] - more_than[count]
    }

    /// Each house in which the digit has two places, with those two cells either way round.
    pub fn conjugate_pairs(&self, digit: Digit) -> Vec<(House, Zone, Zone)> {
        let mut pairs = Vec::with_capacity(32);
        for house in House::all() {
            let places = self.places(digit, house);
            if let Some(one) = places.first()
                && let Some(other) = (places - CellSet::of(one)).only()
            {
                pairs.extend([(house, one, other), (house, other, one)]);
            }
        }
        pairs
    }

    /// Each cell with `count` candidates, and each two cells with two candidates that it sees.
    pub fn pivots_with_two_wings(&self, count: usize) -> Vec<[Zone; 3]> {
        let bivalue = self.cells_with(2);
        let mut found = Vec::new();
        for pivot in self.cells_with(count).iter() {
            let mut wings = (bivalue & pivot.peers()).iter();
            while let Some(one) = wings.next() {
                found.extend(wings.clone().map(|other| [pivot, one, other]));
            }
        }
        found
    }

    /// Whether some of these are still on the board.
    pub fn has_any(&self, candidates: CandidateSet) -> bool {
        !(self.candidates & candidates).is_empty()
    }

    /// The conclusions that would change something here.
    pub fn effect_of(&self, conclusions: &Conclusions) -> Conclusions {
        Conclusions {
            placed: conclusions.placed & self.candidates,
            removed: conclusions.removed & self.candidates,
        }
    }

    pub fn apply(&mut self, conclusions: &Conclusions) {
        self.candidates = self.candidates - conclusions.removed;
        self.place(conclusions.placed);
    }

    fn place(&mut self, placed: CandidateSet) {
        self.filled |= placed;
        let cells = placed.cells();
        for digit in Digit::all() {
            self.candidates[digit] = self.candidates[digit] - cells - placed[digit].all_peers();
        }
    }

    /// Places every single, and those that follow, without saying why: this is for looking ahead.
    pub fn fill_singles(&mut self) {
        loop {
            let mut singles = self.candidates & CandidateSet::of(self.cells_with(1), DigitSet::ALL);
            if singles.is_empty() {
                singles = self.hidden_singles();
            }
            if singles.is_empty() {
                return;
            }
            self.place(singles);
        }
    }

    fn hidden_singles(&self) -> CandidateSet {
        let mut singles = CandidateSet::EMPTY;
        for digit in Digit::all().filter(|&digit| !self.candidates[digit].is_empty()) {
            for house in House::all() {
                let places = self.places(digit, house);
                if places.is_one_cell() {
                    singles[digit] |= places;
                }
            }
        }
        singles
    }
}
