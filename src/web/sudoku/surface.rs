//! The board that one taps on, in the editor, when trying a step and in an exercise.

use askama::Template;

use crate::render::{HEIGHT, hit_box};
use crate::sudoku::Zone;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "sudoku/surface.html")]
pub struct Surface<'a> {
    visitor: &'a Visitor,
    is_offered: fn(Zone) -> bool,
    /// The address of what it shows until its script has asked for more.
    picture: Option<String>,
}

impl<'a> Surface<'a> {
    /// The cells, and the borders and corners on which a mark has a meaning.
    pub fn within_boxes(visitor: &'a Visitor) -> Self {
        Self { visitor, is_offered: Zone::is_within_a_box, picture: None }
    }

    pub fn of_all_zones(visitor: &'a Visitor) -> Self {
        Self { visitor, is_offered: |_| true, picture: None }
    }

    pub fn of_cells(visitor: &'a Visitor, picture: String) -> Self {
        Self { visitor, is_offered: Zone::is_cell, picture: Some(picture) }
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
