//! JDR-Bot scenarios: the two readers, the checks, the game and the victory search.

mod chart;
mod fixes;
pub mod game;
mod graph;
pub mod model;
mod search;
#[cfg(test)]
mod tests;
pub mod txt;
pub mod yaml;

pub use chart::{Chart, Link, LinkKind, Size};
pub use fixes::fixes;
pub use model::Ending;
pub use search::{Analysis, ReachedEnding, Replayable, Victory, game_to};
