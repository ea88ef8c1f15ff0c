//! The sudoku log: its zones, its reader, its replay and its logic check.

mod action;
mod board;
mod check;
mod grid;
mod log;
mod logic;
mod mistakes;
mod opening;
mod parse;
mod position;
mod recognise;
mod solver;
#[cfg(test)]
mod tests;
mod zone;

pub use action::{Color, Sign, Verb};
pub use board::{Board, Candidate, Frame};
pub use check::{Checked, check, load};
pub use log::Log;
pub use logic::Analysis;
pub use recognise::{looks_like_log, opens_with_position};
pub use zone::{Digit, Zone, ZoneKind};
