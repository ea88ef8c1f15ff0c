//! The search that subsets, fish and almost locked sets share: some of nine things that have few
//! options between them. Those are cells and their digits, digits and their cells, or rows and columns.

use super::{CandidateSet, CellSet, Digit, DigitSet, House};

/// The options of nine things. Both the things and their options are numbered from 1 to 9.
#[derive(Clone, Copy, Default)]
pub struct Options(pub [DigitSet; 9]);

/// Some of the things, and all the options that they have between them.
#[derive(Clone, Copy, Default)]
pub struct Union {
    pub things: DigitSet,
    pub options: DigitSet,
}

impl Options {
    /// The digits of each cell of a house, in reading order.
    pub fn of_cells(candidates: &CandidateSet, house: House) -> Self {
        let mut options = Self::default();
        for (digits, cell) in options.0.iter_mut().zip(house.cells().iter()) {
            *digits = candidates.digits_in(cell);
        }
        options
    }

    /// For each option, the things that have it.
    pub fn inverted(self) -> Self {
        let mut inverted = Self::default();
        for (thing, options) in Digit::all().zip(self.0) {
            for option in options.iter() {
                inverted.0[option.index()] |= DigitSet::of(thing);
            }
        }
        inverted
    }

    /// Each choice of up to `most` things that has at most `spare` more options than things. A thing that
    /// has one option or none is settled, and is left out.
    pub fn unions(self, most: usize, spare: usize) -> Vec<Union> {
        let open = Digit::all().filter(|thing| self.0[thing.index()].len() >= 2).collect();
        let mut found = Vec::new();
        self.extend(Union::default(), open, (most, spare), &mut found);
        found
    }

    fn extend(
        &self,
        union: Union,
        mut left: DigitSet,
        limits: (usize, usize),
        found: &mut Vec<Union>,
    ) {
        let (most, spare) = limits;
        let size = union.things.len() + 1;
        while let Some(thing) = left.first() {
            left = left - DigitSet::of(thing);
            let larger = Union {
                things: union.things | DigitSet::of(thing),
                options: union.options | self.0[thing.index()],
            };
            let options = larger.options.len();
            if options <= size + spare {
                found.push(larger);
            }
            if size < most && options <= most + spare {
                self.extend(larger, left, limits, found);
            }
        }
    }
}

/// The cells of a house that have these numbers in reading order.
pub fn cells_numbered(house: House, numbers: DigitSet) -> CellSet {
    let numbered = Digit::all().zip(house.cells().iter());
    numbered.filter(|&(number, _)| numbers.contains(number)).map(|(_, cell)| cell).collect()
}
