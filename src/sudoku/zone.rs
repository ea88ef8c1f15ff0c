//! Digits, and the places of a board that can hold them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    pub fn from_char(character: char) -> Option<Self> {
        matches!(character, '1'..='9').then(|| Self(character as u8 - b'0'))
    }

    /// The digit whose [`Digit::index`] this is.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < 9).then(|| Self(index as u8 + 1))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// From 0 to 8.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn as_char(self) -> char {
        char::from(b'0' + self.0)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which part of a cell a zone is. A cell lends its name to its left and top edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ZoneKind {
    Cell,
    /// `h`: between two cells of a row.
    LeftBorder,
    /// `v`: between two cells of a column.
    TopBorder,
    /// `c`: between four cells.
    Corner,
}

impl ZoneKind {
    const ALL: [Self; 4] = [Self::Cell, Self::LeftBorder, Self::TopBorder, Self::Corner];

    pub fn from_prefix(prefix: char) -> Option<Self> {
        match prefix.to_ascii_lowercase() {
            'h' => Some(Self::LeftBorder),
            'v' => Some(Self::TopBorder),
            'c' => Some(Self::Corner),
            _ => None,
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Cell => "",
            Self::LeftBorder => "h",
            Self::TopBorder => "v",
            Self::Corner => "c",
        }
    }

    pub fn touches_left(self) -> bool {
        matches!(self, Self::LeftBorder | Self::Corner)
    }

    pub fn touches_above(self) -> bool {
        matches!(self, Self::TopBorder | Self::Corner)
    }
}

/// A cell, or a border or corner inside the grid. Columns and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zone {
    kind: ZoneKind,
    column: u8,
    row: u8,
}

impl Zone {
    /// One more than the largest [`Zone::index`].
    pub const SLOTS: usize = 4 * 81;

    pub fn new(kind: ZoneKind, column: u8, row: u8) -> Option<Self> {
        let on_the_edge =
            (kind.touches_left() && column == 0) || (kind.touches_above() && row == 0);
        (column < 9 && row < 9 && !on_the_edge).then_some(Self { kind, column, row })
    }

    /// The 81 cells in reading order, then the borders and corners.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ZoneKind::ALL
            .into_iter()
            .flat_map(|kind| (0..81).filter_map(move |i| Self::new(kind, i % 9, i / 9)))
    }

    pub fn cells() -> impl Iterator<Item = Self> + Clone {
        (0..81).filter_map(Self::cell_at)
    }

    /// The borders and the corners.
    pub fn marks() -> impl Iterator<Item = Self> + Clone {
        Self::all().skip(81)
    }

    /// The cell whose [`Zone::index`] this is.
    pub fn cell_at(index: usize) -> Option<Self> {
        let (column, row) = ((index % 9) as u8, (index / 9) as u8);
        (index < 81).then_some(Self { kind: ZoneKind::Cell, column, row })
    }

    pub fn kind(self) -> ZoneKind {
        self.kind
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub fn is_cell(self) -> bool {
        self.kind == ZoneKind::Cell
    }

    /// For a cell, its place in reading order.
    pub fn index(self) -> usize {
        self.kind as usize * 81 + usize::from(self.row * 9 + self.column)
    }

    /// The box of the cell that names this zone, from 0 to 8.
    pub fn box_index(self) -> usize {
        usize::from(self.row / 3 * 3 + self.column / 3)
    }

    /// The one, two or four cells that this zone touches.
    pub fn touched_cells(self) -> impl Iterator<Item = Self> {
        let columns = self.column - u8::from(self.kind.touches_left())..=self.column;
        let rows = self.row - u8::from(self.kind.touches_above())..=self.row;
        rows.flat_map(move |row| {
            columns.clone().map(move |column| Self { kind: ZoneKind::Cell, column, row })
        })
    }

    /// Whether all the cells that it touches are in one box.
    pub fn is_within_a_box(self) -> bool {
        self.touched_cells().all(|cell| cell.box_index() == self.box_index())
    }

    /// The zones of this kind on this row.
    pub fn line(self) -> impl Iterator<Item = Self> {
        (0..9).filter_map(move |column| Self::new(self.kind, column, self.row))
    }

    /// Whether two different cells share a row, a column or a box.
    pub fn sees(self, other: Self) -> bool {
        self != other
            && (self.row == other.row
                || self.column == other.column
                || self.box_index() == other.box_index())
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.kind.prefix(), char::from(b'A' + self.column), self.row + 1)
    }
}
