//! Positions on which one technique is the easiest move, and the marking of a reader's answer.

#[cfg(test)]
mod tests;

use super::explain::{Explained, Explainer, Technique};
use super::{Coordinates, Digit, Log, Solutions, Zone, load, solve};
use crate::source::{Language, Report};

/// Each line is a technique and a position. An exercise's number is its place among its technique's lines, and
/// ends up in posts and on paper. So lines are only ever added, by `examples/exercises.rs`.
const BANK: &str = include_str!("bank.txt");

#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    pub technique: Technique,
    /// From 1.
    pub number: usize,
    /// In SudokuWiki's code. Beyond singles, it has all its candidates.
    pub position: &'static str,
}

impl Exercise {
    pub fn all_of(technique: Technique) -> impl Iterator<Item = Self> {
        let prefix = format!("{technique} ");
        let positions = BANK.lines().filter_map(move |line| line.strip_prefix(&prefix));
        (1..).zip(positions).map(move |(number, position)| Self { technique, number, position })
    }

    pub fn numbered(technique: Technique, number: usize) -> Option<Self> {
        Self::all_of(technique).nth(number.checked_sub(1)?)
    }

    /// `None` if the solver finds no such move, which a test rules out for the whole bank.
    pub fn worked_out(self, language: Language) -> Option<WorkedExercise> {
        let start = load(self.position);
        let coordinates = Coordinates::usual_in(language);
        let explainer = Explainer::new(&start, 0, language, &mut Report::default())?
            .with_coordinates(Some(coordinates));
        Some(WorkedExercise {
            exercise: self,
            coordinates,
            answer: explainer.hint()?.step,
            moves: explainer.instances(self.technique).steps,
            start,
        })
    }
}

pub struct WorkedExercise {
    pub exercise: Exercise,
    /// The position, as a log with no step.
    pub start: Log,
    pub coordinates: Coordinates,
    /// The move that hints lead to.
    pub answer: Explained,
    /// Every move that the technique can make here. Any of them is a right answer.
    moves: Vec<Explained>,
}

/// What a reader is asked to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Place,
    Remove,
}

#[derive(Debug)]
pub enum Marking<'a> {
    Right(&'a Explained),
    /// It is true of the solution, but this technique does not show it.
    TrueOtherwise,
    Wrong,
    CellIsFilled,
    /// The reader would remove a candidate that the cell does not have.
    NoSuchCandidate,
}

impl WorkedExercise {
    pub fn task(&self) -> Task {
        if self.answer.conclusions.placed.is_empty() { Task::Remove } else { Task::Place }
    }

    /// A digit that the answer places or removes, for a first hint.
    pub fn digit(&self) -> Option<Digit> {
        let conclusions = &self.answer.conclusions;
        (conclusions.placed | conclusions.removed).digits().first()
    }

    /// Marks the answer "place this digit here", or "remove it from here", as the task has it.
    pub fn mark(&self, cell: Zone, digit: Digit) -> Marking<'_> {
        let (board, task) = (self.start.last_board(), self.task());
        if board.large_digit(cell).is_some() {
            return Marking::CellIsFilled;
        }
        if task == Task::Remove && !board.digits(cell).contains(digit) {
            return Marking::NoSuchCandidate;
        }
        let concludes_it = |step: &&Explained| match task {
            Task::Place => step.conclusions.placed.contains(cell, digit),
            Task::Remove => step.conclusions.removed.contains(cell, digit),
        };
        if let Some(step) = [&self.answer].into_iter().chain(&self.moves).find(concludes_it) {
            return Marking::Right(step);
        }
        let is_its_digit = matches!(
            solve(board.large_digits()),
            Some(Solutions::One(solution)) if solution.get(cell) == Some(digit)
        );
        match (task, is_its_digit) {
            (Task::Place, true) | (Task::Remove, false) => Marking::TrueOtherwise,
            (Task::Place, false) | (Task::Remove, true) => Marking::Wrong,
        }
    }

    /// The position, with this move as its only step.
    pub fn log_of(&self, step: &Explained) -> Log {
        load(&format!("{}\n{}\n", self.exercise.position, step.line()))
    }
}
