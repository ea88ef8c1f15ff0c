//! Rows, columns and boxes: the groups of nine cells that hold each digit once.

use super::{CellSet, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub kind: HouseKind,
    /// From 0 to 8. Boxes are in reading order.
    pub index: u8,
}

impl HouseKind {
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |index| House { kind: self, index })
    }

    /// Rows for columns, and columns for rows.
    pub fn across(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    pub fn house_of(self, cell: Zone) -> House {
        let index = match self {
            Self::Row => cell.row(),
            Self::Column => cell.column(),
            Self::Box => cell.box_index() as u8,
        };
        House { kind: self, index }
    }
}

impl House {
    /// Boxes come first, since that is where people look first.
    const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(|number: u8| Self {
            kind: Self::KINDS[usize::from(number / 9)],
            index: number % 9,
        })
    }

    /// The houses that hold every one of these cells.
    pub fn around(cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        let of_first = cells.first().map(Zone::houses);
        of_first.into_iter().flatten().filter(move |house| cells.is_within(house.cells()))
    }

    pub fn cells(self) -> CellSet {
        CellSet::from_bits(CELLS[self.kind as usize][usize::from(self.index)])
    }
}

/// The bits of each row, column and box. Every technique asks for them in its innermost loop.
static CELLS: [[u128; 9]; 3] = {
    let mut cells = [[0; 9]; 3];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        cells[HouseKind::Row as usize][row] |= 1 << cell;
        cells[HouseKind::Column as usize][column] |= 1 << cell;
        cells[HouseKind::Box as usize][row / 3 * 3 + column / 3] |= 1 << cell;
        cell += 1;
    }
    cells
};

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let [rows, columns, boxes] = &CELLS;
        peers[cell] =
            (rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3]) & !(1 << cell);
        cell += 1;
    }
    peers
};

impl Zone {
    pub fn houses(self) -> [House; 3] {
        let [first, second, third] = House::KINDS;
        [first.house_of(self), second.house_of(self), third.house_of(self)]
    }

    /// The twenty other cells of this cell's row, column and box.
    pub fn peers(self) -> CellSet {
        CellSet::from_bits(PEERS[usize::from(self.row() * 9 + self.column())])
    }
}
