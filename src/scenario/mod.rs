//! JDR-Bot scenarios: the two readers, the checks, the game, the victory search and the playtest.

mod chart;
mod depth;
mod fixes;
pub mod game;
mod graph;
pub mod model;
pub mod playtest;
pub mod prose;
mod search;
pub mod secrets;
pub mod stories;
#[cfg(test)]
mod tests;
pub mod txt;
pub mod yaml;

pub use chart::{Chart, Link, LinkKind, Size};
pub use depth::Search;
pub use fixes::fixes;
pub use model::Ending;
pub use search::{Analysis, ReachedEnding, Replayable, Victory, game_to};
