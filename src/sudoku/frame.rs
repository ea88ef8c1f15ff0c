//! Everything that the picture of one step shows.

use super::action::Action;
use super::deduction::Deduction;
use super::step::Move;
use super::{Board, Coordinates, Verb, Zone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub number: usize,
    /// Before `number` if the picture gathers a run of steps.
    pub first_number: usize,
    pub last_number: usize,
    /// The board that the step works on, pencilled if the step needs that.
    pub before: Board,
    /// The board after the step.
    pub board: Board,
    /// `None` at step 0.
    pub played: Option<&'a Move>,
    pub comment: &'a str,
    pub coordinates: Coordinates,
    /// Whether borders and corners need room: the log writes on them, and has not yet left them for good.
    pub has_marks: bool,
    /// Whether this step and the next both add a digit to one cell, so that the first is not placed.
    pub begins_a_list: bool,
    /// The link, from 1, up to which the step's chain is shown. With `None`, it is shown whole.
    pub link: Option<usize>,
}

impl<'a> Frame<'a> {
    pub fn action(&self) -> Option<Action> {
        self.played?.action()
    }

    pub fn deduction(&self) -> Option<&'a Deduction> {
        self.played?.deduction()
    }

    pub fn link_count(&self) -> usize {
        self.deduction().map_or(0, |deduction| deduction.pattern().links.len())
    }

    /// `None` if the step has no such link.
    pub fn up_to_link(self, link: usize) -> Option<Self> {
        (1..=self.link_count()).contains(&link).then_some(Self { link: Some(link), ..self })
    }

    /// The board that the step leaves, with nothing pointed out.
    pub fn settled(self) -> Self {
        Self { before: self.board.clone(), played: None, begins_a_list: false, ..self }
    }

    /// The zones of the line that this step selects, if it selects one.
    pub fn selected(&self) -> Vec<Zone> {
        match self.action() {
            Some(Action { zone, verb: Verb::SelectLine }) => zone.line().collect(),
            _ => Vec::new(),
        }
    }
}
