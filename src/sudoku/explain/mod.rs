//! Finds the deductions that a person would make from a board, and writes them as lines of a log.

mod basics;
mod by_candidates;
mod by_hand;
#[cfg(test)]
mod by_hand_tests;
mod clues;
mod hatching;
#[cfg(test)]
mod hatching_tests;
mod hatching_words;
mod instance;
mod jotting;
mod marks;
mod path;
mod reasons;
mod refutation;
#[cfg(any(test, feature = "internals"))]
mod setting;
mod techniques;
#[cfg(test)]
mod tests;
mod unrolled;
#[cfg(test)]
mod unrolled_tests;
mod wording;

use super::logic::analyse;
use super::notation::deduction_line;
use super::solver::{Solutions, solve};
use super::{Board, CandidateSet, Conclusions, Coordinates, Log};
use crate::limits::LONGEST_PLAIN_CHAIN;
use crate::source::{Code, Language, Report};
pub use basics::Basics;
use by_candidates::ByCandidates;
use by_hand::ByHand;
pub use clues::Clue;
pub use hatching::{Hatching, Stroke};
pub use hatching_words::is_our_sentence;
use instance::Instance;
use marks::Marks;
use path::Path;
pub use reasons::reasons;
pub use refutation::Refutation;
#[cfg(any(test, feature = "internals"))]
pub use setting::exercises_of_puzzle;
pub use techniques::Technique;
use techniques::next_single;
pub use unrolled::{Claim, Ending, Inference, Unrolled};
use wording::Wording;

/// How a solve keeps track of what is not yet a digit.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Deserialize,
    serde::Serialize,
    clap::ValueEnum,
    strum::Display,
    utoipa::ToSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// Choice marks, and pairs or triples in their cells, for as long as they will do
    Hand,
    /// A grid of candidates, as soon as singles run out
    Candidates,
}

impl Style {
    /// The way in which the author of a log goes about it.
    pub fn of(log: &Log) -> Self {
        if log.has_marks() { Self::Hand } else { Self::Candidates }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The step only makes the candidates ready for the next.
    Preparation,
    /// The step is one of the actions that write a choice mark, a pair or a triple.
    Mark,
    Deduction(Technique),
}

/// One step, ready to be added to the log.
#[derive(Clone, Debug)]
pub struct Explained {
    pub purpose: Purpose,
    /// In the reader's language, and more exact than the technique: "Swordfish" for a fish.
    pub name: String,
    /// Its line, without the sentence.
    pub played: String,
    /// Of the actions that write one mark, only the last has a sentence.
    pub sentence: String,
    pub conclusions: Conclusions,
    /// One for each link of a chain or a net.
    pub reasons: Vec<String>,
}

impl Explained {
    pub fn line(&self) -> String {
        match self.purpose {
            _ if self.sentence.is_empty() => self.played.clone(),
            Purpose::Mark => format!("{} {}", self.played, self.sentence),
            _ => format!("{} ; {}", self.played, self.sentence),
        }
    }

    /// There are none unless it is a chain that its one sentence cannot tell.
    pub fn long_reasons(&self) -> &[String] {
        if self.reasons.len() > LONGEST_PLAIN_CHAIN { &self.reasons } else { &[] }
    }

    /// The step that pencils every open cell anew. It is worded by `key`.
    fn pencilling(language: Language, key: &str) -> Self {
        let name = language.say(key);
        Self {
            purpose: Purpose::Preparation,
            played: deduction_line(&name, "", &language.say("word-candidates")),
            name,
            sentence: language.say(&format!("{key}.why")),
            conclusions: Conclusions::default(),
            reasons: Vec::new(),
        }
    }
}

/// The next step, with what gives less of it away.
pub struct Hint {
    /// As in "row 2".
    pub place: String,
    /// A remark that shades that place.
    pub remark: String,
    /// What the board needs before the step: its candidates, a clean-up, or the rest of a mark.
    pub preparation: Vec<Explained>,
    pub step: Explained,
}

impl Hint {
    fn new(
        wording: Wording,
        instance: &Instance,
        preparation: Vec<Explained>,
        step: Explained,
    ) -> Self {
        let (place, pattern) = wording.clue(instance);
        Self { place, remark: deduction_line("", &pattern, ""), preparation, step }
    }

    pub fn into_steps(self) -> Vec<Explained> {
        self.preparation.into_iter().chain([self.step]).collect()
    }
}

pub struct Solve {
    pub steps: Vec<Explained>,
    pub is_solved: bool,
}

/// A board that is known to have one solution and no mistake, which every technique counts on.
pub struct Explainer {
    board: Board,
    truth: CandidateSet,
    style: Style,
    wording: Wording,
}

impl Explainer {
    /// For the board after `step`. `None` if the text has an error, a mistake by then, or other than
    /// one solution: the report then says which.
    pub fn new(log: &Log, step: usize, language: Language, report: &mut Report) -> Option<Self> {
        if report.has_errors() {
            return None;
        }
        let analysis = analyse(log, report)?;
        // No deduction rests on a note, right or wrong.
        let has_mistake =
            analysis.first_mistake.is_some_and(|at| at <= step) && !report.has(Code::WrongNote);
        if analysis.solutions != 1 || has_mistake {
            return None;
        }
        let board = log.frame(step)?.board;
        let wording = Wording { language, coordinates: log.coordinates() };
        let marks = ByCandidates::new(&board, wording).marks;
        // A list that is still being written may lack its true digit without being a mistake yet.
        let Solutions::One(solution) = solve(log.position().givens())? else { return None };
        let truth: CandidateSet = solution.filled().collect();
        if let Some((cell, digit)) = (truth - marks.filled - marks.candidates).iter().next() {
            let zone = log.coordinates().name(cell);
            report.add(Code::LostCandidate.with("zone", zone).with("digit", digit).in_step(step));
            return None;
        }
        Some(Self { board, truth, style: Style::of(log), wording })
    }

    /// With `None`, cells are named as the log names them.
    pub fn with_coordinates(mut self, coordinates: Option<Coordinates>) -> Self {
        self.wording.coordinates = coordinates.unwrap_or(self.wording.coordinates);
        self
    }

    /// With `None`, the style is that of the log.
    pub fn with_style(mut self, style: Option<Style>) -> Self {
        self.style = style.unwrap_or(self.style);
        self
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_full()
    }

    /// As far as the techniques go, with no step that is not needed.
    pub fn solve(&self) -> Solve {
        match self.by_hand() {
            Some(by_hand) => by_hand.solve(),
            None => self.by_candidates().solve(),
        }
    }

    /// The fewest and easiest steps that end by placing one digit. There are none if the techniques
    /// reach no digit.
    pub fn until_a_digit(&self) -> Solve {
        match self.by_hand() {
            Some(by_hand) => by_hand.until_a_digit(),
            None => self.by_candidates().until_a_digit(),
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        match self.by_hand() {
            Some(by_hand) => by_hand.hint(),
            None => self.by_candidates().hint(),
        }
    }

    /// The easiest next step, after whatever prepares the board for it.
    pub fn next(&self) -> Solve {
        let steps = self.hint().map(Hint::into_steps).unwrap_or_default();
        let mut marks = self.by_candidates().marks;
        steps.iter().for_each(|step| marks.apply(&step.conclusions));
        Solve { steps, is_solved: marks.is_solved() }
    }

    /// The shortest instance for each thing that the technique can conclude on this board.
    pub fn instances(&self, technique: Technique) -> Solve {
        self.by_candidates().instances(technique)
    }

    /// The easiest pattern from which all of these conclusions follow.
    pub fn proof_of(&self, conclusions: &Conclusions) -> Option<Explained> {
        self.by_candidates().proof_of(conclusions)
    }

    /// Once a grid is pencilled, a mark would say nothing that its candidates cannot.
    fn by_hand(&self) -> Option<ByHand> {
        let is_wanted = self.style == Style::Hand && !self.board.is_pencilled();
        is_wanted.then(|| ByHand::new(self.board.clone(), self.truth, self.wording))
    }

    fn by_candidates(&self) -> ByCandidates {
        ByCandidates::new(&self.board, self.wording)
    }
}

/// The step that writes every candidate in place of a position's notes.
pub fn replacing_notes(language: Language) -> Explained {
    Explained::pencilling(language, "replacing-notes")
}

/// The hardest technique that a log's puzzle needs, from its givens. `None` if it does not have one
/// solution, or needs more than the techniques can do.
pub fn hardest_technique(log: &Log) -> Option<Technique> {
    let givens = log.position().givens();
    let Solutions::One(_) = solve(givens)? else { return None };
    let mut marks = Marks::new(givens, givens.allowed());
    let path = Path::easiest(marks);
    if !path.steps.is_empty() || !path.is_complete {
        return path.hardest().filter(|_| path.is_complete);
    }
    let mut hardest = None;
    while let Some(single) = next_single(&marks) {
        hardest = hardest.max(Some(single.technique));
        marks.apply(&single.conclusions);
    }
    hardest
}
