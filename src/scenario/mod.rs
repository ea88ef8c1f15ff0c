//! JDR-Bot scenarios: the two readers, the checks, the game and the victory search.

mod chart;
pub mod game;
mod search;
#[cfg(test)]
mod tests;
pub mod txt;
pub mod yaml;

pub use chart::{Chart, Link, LinkKind, Place};
pub use search::Analysis;
pub use txt::model::Ending;

const MOST_ROOMS: usize = 5_000;
