//! The board that one taps on, in the editor and when trying a step.

use askama::Template;

use crate::render::{HEIGHT, hit_box};
use crate::sudoku::Zone;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "sudoku/surface.html")]
pub struct Surface<'a> {
    visitor: &'a Visitor,
    is_offered: fn(Zone) -> bool,
}

impl<'a> Surface<'a> {
    /// The cells, and the borders and corners on which a mark has a meaning.
    pub fn within_boxes(visitor: &'a Visitor) -> Self {
        Self { visitor, is_offered: Zone::is_within_a_box }
    }

    pub fn of_all_zones(visitor: &'a Visitor) -> Self {
        Self { visitor, is_offered: |_| true }
    }

    /// Each zone with its hit box, and its place on a lattice where the cells are at even coordinates.
    fn zones(&self) -> impl Iterator<Item = (Zone, [i32; 4], [u8; 2])> {
        Zone::all().filter(|&zone| (self.is_offered)(zone)).map(|zone| {
            let (column, row) = (
                2 * zone.column() - u8::from(zone.kind().touches_left()),
                2 * zone.row() - u8::from(zone.kind().touches_above()),
            );
            (zone, hit_box(zone), [column, row])
        })
    }
}
