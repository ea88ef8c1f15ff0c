//! What the unit tests, the fuzzers and the benchmark share. None of it is a stable interface.

mod adventure;
pub mod invariants;

pub use adventure::{Adventure, Flaw};

use crate::publish::{self, Checks};
use crate::render::{self, Picture, Speed};
use crate::scenario::txt;
use crate::source::{Decoded, Report};
use crate::sudoku::{self, Log};

pub struct Solve(Log);

impl Solve {
    pub fn new(text: &str) -> Self {
        Self(sudoku::load(text))
    }

    pub fn last_step(&self) -> usize {
        self.0.steps().len()
    }

    pub fn png(&self, step: usize) -> Vec<u8> {
        self.draw(step, Picture::PLAIN)
    }

    pub fn svg(&self, step: usize) -> Vec<u8> {
        self.draw(step, Picture::SVG)
    }

    pub fn gif(&self) -> Vec<u8> {
        render::gif(&self.0, 0..=self.last_step(), Speed::Normal).expect("a GIF")
    }

    fn draw(&self, step: usize, picture: Picture) -> Vec<u8> {
        picture.draw(&self.0.frame(step).expect("a step")).expect("a picture")
    }
}

/// Whether an upload of `text` would be accepted.
pub fn check(text: &str) -> bool {
    publish::check(text.into(), Checks::default()).is_ok()
}

/// Every check of a `.txt` scenario but the victory search. Whether it has no error.
pub fn check_without_search(text: &str) -> bool {
    let mut report = Report::default();
    txt::check(&Decoded::plain(text), txt::Search::Skip, &mut report);
    !report.has_errors()
}
