//! What the unit tests, the fuzzers, the benchmark and the generator of exercises share. None of it is a stable interface.

mod adventure;
mod exercises;
pub mod invariants;
mod quest;
mod random_scenario;

pub use adventure::{Adventure, Flaw};
pub use exercises::more_exercises;
pub use quest::quest;
pub use random_scenario::random_scenario;

use crate::media::Hosted;
use crate::publish::{self, Checks};
use crate::render::{self, Picture, Speed};
use crate::scenario::Search;
use crate::scenario::{Victory, txt};
use crate::source::{Decoded, Language, Report};
use crate::sudoku::{self, Log};

pub struct Solve(Log);

impl Solve {
    pub fn new(text: &str) -> Self {
        Self(sudoku::parse(text, &mut Report::default()))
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
    txt::check(&Decoded::plain(text), &Hosted::default(), Search::Skip, &mut report);
    !report.has_errors()
}

/// Whether the search can tell if a scenario can be won.
pub fn has_verdict(text: &str) -> bool {
    let analysis = publish::check_draft(text, &Hosted::default(), Search::Run).analysis;
    analysis.is_some_and(|analysis| analysis.victory != Victory::Unknown)
}

/// Whether the search finds a game that wins.
pub fn is_won(text: &str) -> bool {
    let analysis = publish::check_draft(text, &Hosted::default(), Search::Run).analysis;
    analysis.is_some_and(|analysis| analysis.victory == Victory::Yes)
}

/// Checks, searches and playtests a scenario. How many games were played, and how many of them won.
pub fn playtest(text: &str) -> Option<(usize, usize)> {
    let playtest = publish::playtest(text.as_bytes()).ok()?.playtest;
    Some((playtest.games, playtest.victories.iter().map(|tally| tally.games).sum()))
}

/// A puzzle with one solution, as 81 characters. A seed always gives the same one.
pub fn puzzle(seed: u64) -> String {
    sudoku::generate::puzzle(seed).to_characters()
}

/// The log that solves a puzzle, or that only takes its next step.
pub fn explain(puzzle: &str, only_next: bool) -> String {
    let wanted = publish::Wanted::of(only_next, None, None);
    let voice = sudoku::editing::Voice { language: Language::En, coordinates: None, style: None };
    publish::explain(puzzle.as_bytes(), wanted, voice, None).expect("one solution").log
}

/// The place of the hardest technique that a puzzle needs, from 0 for a hidden single to 20.
pub fn difficulty(puzzle: &str) -> Option<usize> {
    sudoku::explain::hardest_technique(&sudoku::load(puzzle)).map(|technique| technique as usize)
}
