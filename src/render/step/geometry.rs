//! Where the grid and its zones lie in the picture.

use crate::render::scene::Rect;
use crate::sudoku::{Digit, Frame, Zone, ZoneKind};

/// The largest picture that Discourse shows without shrinking it.
pub const WIDTH: i32 = 690;
pub const HEIGHT: i32 = 500;

pub const CELL: i32 = 52;
pub const GRID: i32 = 9 * CELL;
/// From the top and the left of the picture to the grid.
pub const MARGIN: i32 = 23;
pub const CAPTION: Rect = Rect::new(509, MARGIN, 171, GRID);

/// The pixel at the middle of a zone.
pub fn middle(zone: Zone) -> (i32, i32) {
    let along = |index: u8, on_line: bool| {
        MARGIN + CELL * i32::from(index) + if on_line { 0 } else { CELL / 2 }
    };
    (
        along(zone.column(), zone.kind().touches_left()),
        along(zone.row(), zone.kind().touches_above()),
    )
}

/// A cell with the lines around it.
pub fn cell_box(cell: Zone) -> Rect {
    Rect::around(middle(cell), CELL + 1, CELL + 1)
}

/// The part of the picture that stands for a zone under a pointer: x, y, width and height.
pub fn hit_box(zone: Zone) -> [i32; 4] {
    let extent = |on_line: bool| if on_line { 16 } else { CELL - 16 };
    let (width, height) = match zone.kind() {
        ZoneKind::Cell => (CELL, CELL),
        kind => (extent(kind.touches_left()), extent(kind.touches_above())),
    };
    let rect = Rect::around(middle(zone), width, height);
    [rect.x, rect.y, rect.width, rect.height]
}

/// How the candidates of a cell are laid out: as on a telephone, so far apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    pub pitch: i32,
    pub font_size: u8,
}

impl Pad {
    /// It fills the cell, which lets it be read on a phone.
    const ROOMY: Self = Self { pitch: 16, font_size: 14 };
    /// It leaves room for marks on the borders.
    const TIGHT: Self = Self { pitch: 12, font_size: 12 };

    /// It changes at most once in a log, so that digits stay put.
    pub fn of(frame: &Frame) -> Self {
        if frame.has_marks { Self::TIGHT } else { Self::ROOMY }
    }

    /// The pixel at the middle of a candidate.
    pub fn place(self, cell: Zone, digit: Digit) -> (i32, i32) {
        let (x, y) = middle(cell);
        let (column, row) = ((digit.index() % 3) as i32, (digit.index() / 3) as i32);
        (x + self.pitch * (column - 1), y + self.pitch * (row - 1))
    }

    /// The square that a candidate's disc fills.
    pub fn slot(self, cell: Zone, digit: Digit) -> Rect {
        Rect::around(self.place(cell, digit), self.pitch + 1, self.pitch + 1)
    }
}
