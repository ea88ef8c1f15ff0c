//! Comparing two texts. They have LF line ends.

mod lines;
#[cfg(test)]
mod tests;
mod words;

pub use lines::{Diff, compare};
pub use words::Change;
