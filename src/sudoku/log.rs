//! A whole log, and the board at any of its steps.

use std::fmt;

use super::action::Action;
use super::board::{Board, Frame, Ignored};
use super::position::Position;
use super::{Candidate, Zone};
use crate::source::Span;

/// A board is kept every so many steps, so that a late step costs no more than an early one.
const CHECKPOINT_INTERVAL: usize = 256;

#[derive(Clone, Debug)]
pub struct Step {
    pub action: Action,
    pub comment: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Log {
    pub title: Option<String>,
    pub(super) position_span: Span,
    givens: Position,
    steps: Vec<Step>,
    checkpoints: Vec<Board>,
    last: Board,
}

impl Log {
    pub(super) fn new(title: Option<String>, givens: Position, position_span: Span) -> Self {
        let last = Board::new(givens);
        Self {
            title,
            position_span,
            givens,
            steps: Vec::new(),
            checkpoints: vec![last.clone()],
            last,
        }
    }

    /// Appends a step. One that changes nothing is a step all the same.
    pub(super) fn push(&mut self, step: Step) -> Result<(), Ignored> {
        let outcome = self.last.apply(step.action);
        self.steps.push(step);
        if self.steps.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.last.clone());
        }
        outcome
    }

    pub fn givens(&self) -> Position {
        self.givens
    }

    /// Step `k` is at index `k - 1`.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The action that leads to step `number`. Step 0 has none.
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)?)
    }

    pub fn has_comment(&self, number: usize) -> bool {
        self.step(number).is_some_and(|step| !step.comment.is_empty())
    }

    pub(super) fn last_board(&self) -> &Board {
        &self.last
    }

    /// The board after `number` actions.
    pub fn frame(&self, number: usize) -> Option<Frame<'_>> {
        let (step, earlier) = match self.steps.get(..number)?.split_last() {
            Some((step, earlier)) => (Some(step), earlier),
            None => (None, &[][..]),
        };
        let checkpoint = earlier.len() / CHECKPOINT_INTERVAL;
        let mut board = self.checkpoints[checkpoint].clone();
        for step in &earlier[checkpoint * CHECKPOINT_INTERVAL..] {
            board.apply(step.action).ok();
        }
        let mut removed: Vec<Candidate> = Vec::new();
        if let Some(&Step { action, .. }) = step {
            removed.extend(board.candidates(action.zone));
            board.apply(action).ok();
            removed.retain(|candidate| board.candidate(action.zone, candidate.digit).is_none());
        }
        Some(Frame {
            number,
            last_number: self.steps.len(),
            board,
            action: step.map(|step| step.action),
            comment: step.map_or("", |step| &step.comment),
            removed,
        })
    }

    /// The strict form of the position and the first `count` actions.
    pub fn strict_form(&self, count: usize) -> String {
        let mut text = self.givens.to_first_line() + "\n";
        text.extend(self.steps.iter().take(count).map(|step| format!("{step}\n")));
        text
    }

    /// Roughly how many bytes of memory this takes.
    pub fn weight(&self) -> usize {
        let comments: usize = self.steps.iter().map(|step| step.comment.len()).sum();
        let board = Zone::SLOTS * size_of::<[Option<Candidate>; 9]>();
        comments + self.steps.capacity() * size_of::<Step>() + (self.checkpoints.len() + 1) * board
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.comment.as_str() {
            "" => write!(f, "{}", self.action),
            comment => write!(f, "{} {comment}", self.action),
        }
    }
}
