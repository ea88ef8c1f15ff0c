//! Pictures of a board that are made for one page, and have no address.

use crate::render::{Layout, step_svg};
use crate::sudoku::{Coordinates, Frame, Log};
use crate::web::plumbing::data_url;

/// The grid alone. It is empty if the log has no such step.
pub fn board_svg(log: &Log, step: usize, coordinates: Coordinates) -> String {
    let draw = |frame| step_svg(&Frame { coordinates, ..frame }, Layout::Bare, 1);
    log.frame(step).map(draw).unwrap_or_default()
}

pub fn svg_url(svg: &str) -> String {
    data_url("image/svg+xml", svg.as_bytes())
}
