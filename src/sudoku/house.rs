//! Rows, columns and boxes: the groups of nine cells that hold each digit once.

use super::{CellSet, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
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

    /// The houses that hold every one of these cells.
    pub fn around(cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        let of_first = cells.first().map(|cell| Self::KINDS.map(|kind| kind.house_of(cell)));
        of_first.into_iter().flatten().filter(move |house| cells.is_within(house.cells()))
    }

    pub fn cells(self) -> CellSet {
        const FIRST_ROW: u128 = 0b111_111_111;
        const FIRST_COLUMN: u128 = ((1 << 81) - 1) / FIRST_ROW;
        const FIRST_BOX: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;
        let index = u32::from(self.index);
        CellSet::from_bits(match self.kind {
            HouseKind::Row => FIRST_ROW << (9 * index),
            HouseKind::Column => FIRST_COLUMN << index,
            HouseKind::Box => FIRST_BOX << (index / 3 * 27 + index % 3 * 3),
        })
    }
}

impl Zone {
    /// The twenty other cells of this cell's row, column and box.
    pub fn peers(self) -> CellSet {
        let [of_box, of_row, of_column] = House::KINDS.map(|kind| kind.house_of(self).cells());
        (of_box | of_row | of_column) - CellSet::of(self)
    }
}
