//! The sudoku log: its zones, its readers, its replay and its logic check.

mod action;
pub mod answer;
mod board;
mod check;
mod coordinates;
mod deduction;
pub mod editing;
mod exchange;
pub mod exercises;
pub mod explain;
mod frame;
#[cfg(any(test, feature = "internals"))]
pub mod generate;
mod grid;
mod house;
mod log;
mod logic;
mod mistakes;
mod notation;
mod notes;
mod opening;
mod parse;
mod position;
mod post;
mod recognise;
mod sets;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod unions;
mod walkthrough;
mod zone;

pub use action::{Color, Sign, Verb};
pub use board::{Board, Candidate};
pub use check::{Checked, check, load};
pub use coordinates::Coordinates;
pub use deduction::{Conclusions, Deduction, Link, Node};
pub use exchange::{to_forum_grid, to_hodoku, to_sudokuwiki, to_sudokuwiki_link};
pub use frame::Frame;
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use log::Log;
pub use logic::Analysis;
pub use notes::Reading;
pub use opening::Opening;
pub use parse::parse;
pub use position::{CellContent, Position};
pub use post::{is_title, may_be_a_comment, with_unread_lines_as_comments};
pub use recognise::{holds_whole_position, looks_like_log, opens_with_position};
pub use sets::{CandidateSet, CellSet, DigitSet};
pub use solver::{Solutions, solve};
pub use step::{Move, Step};
pub use zone::{Digit, Zone, ZoneKind};
