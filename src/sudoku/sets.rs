//! Sets of digits, of cells and of candidates, as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

use super::{Digit, Zone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitOrAssign)]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0x1FF);

    /// Bit 0 stands for the digit 1. Bits above the ninth are dropped.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits) & Self::ALL
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Every digit from 1 to 9 that the text holds.
    pub fn in_text(text: &str) -> Self {
        text.chars().filter_map(Digit::from_char).collect()
    }

    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::of(digit)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Digit> {
        Digit::from_index(self.0.trailing_zeros() as usize)
    }

    /// Its digit, if it has exactly one.
    pub fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }

    /// Every subset, from the whole set down to the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let smaller = move |subset: &Self| Some(Self(subset.0.checked_sub(1)? & self.0));
        std::iter::successors(Some(self), smaller)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

/// As in `359`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitAndAssign, BitOr, BitOrAssign,
)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    /// Bit 0 stands for the first cell in reading order.
    pub(super) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    /// Empty for a border or a corner.
    pub fn of(zone: Zone) -> Self {
        if zone.is_cell() { Self(1 << zone.index()) } else { Self::EMPTY }
    }

    pub fn contains(self, zone: Zone) -> bool {
        self.meets(Self::of(zone))
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Zone> {
        Zone::cell_at(self.0.trailing_zeros() as usize)
    }

    pub fn is_one_cell(self) -> bool {
        // This is faster than counting where the processor is not known to have an instruction for that.
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    /// Its cell, if it has exactly one.
    pub fn only(self) -> Option<Zone> {
        if self.is_one_cell() { self.first() } else { None }
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Zone> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells that see at least one of these.
    pub fn all_peers(self) -> Self {
        self.iter().fold(Self::EMPTY, |all, cell| all | cell.peers())
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Zone> for CellSet {
    fn from_iter<I: IntoIterator<Item = Zone>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

/// Pairs of a cell and a digit. Indexing it by a digit gives that digit's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of these digits in each of these cells.
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits.iter() {
            set[digit] = cells;
        }
        set
    }

    pub fn of_digit(cells: CellSet, digit: Digit) -> Self {
        Self::of(cells, DigitSet::of(digit))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, cell: Zone, digit: Digit) -> bool {
        self[digit].contains(cell)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits that it has in some cell.
    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn digits_in(&self, cell: Zone) -> DigitSet {
        Digit::all().filter(|&digit| self.contains(cell, digit)).collect()
    }

    /// Digit by digit.
    pub fn iter(self) -> impl Iterator<Item = (Zone, Digit)> + Clone {
        Digit::all().flat_map(move |digit| self[digit].iter().map(move |cell| (cell, digit)))
    }

    fn combine(mut self, other: Self, operation: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = operation(*own, other);
        }
        self
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, CellSet::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, CellSet::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, CellSet::sub)
    }
}

impl FromIterator<(Zone, Digit)> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = (Zone, Digit)>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        for (cell, digit) in candidates {
            set[digit] |= CellSet::of(cell);
        }
        set
    }
}
