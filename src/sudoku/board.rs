//! The candidates of every zone, and what an action does to them.

use super::action::Action;
use super::position::Position;
use super::{Color, Digit, Sign, Verb, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub digit: Digit,
    pub color: Color,
    pub sign: Option<Sign>,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug)]
pub enum Ignored {
    Given,
    Absent(Digit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Position,
    zones: Box<[[Option<Candidate>; 9]; Zone::SLOTS]>,
}

impl Board {
    pub fn new(givens: Position) -> Self {
        let mut board = Self { givens, zones: Box::new([[None; 9]; Zone::SLOTS]) };
        for (cell, digit) in givens.filled() {
            board.add(cell, digit);
        }
        board
    }

    pub fn is_given(&self, zone: Zone) -> bool {
        self.givens.get(zone).is_some()
    }

    pub fn candidates(&self, zone: Zone) -> impl Iterator<Item = Candidate> + Clone {
        self.zones[zone.index()].iter().flatten().copied()
    }

    pub fn candidate(&self, zone: Zone, digit: Digit) -> Option<Candidate> {
        self.zones[zone.index()][digit.index()]
    }

    /// The cells that hold exactly one digit.
    pub fn position(&self) -> Position {
        let mut position = Position::EMPTY;
        for cell in Zone::cells() {
            let mut candidates = self.candidates(cell);
            if let (Some(only), None) = (candidates.next(), candidates.next()) {
                position.set(cell, only.digit);
            }
        }
        position
    }

    pub fn apply(&mut self, Action { zone, verb }: Action) -> Result<(), Ignored> {
        match verb {
            Verb::SelectLine => {}
            Verb::Paint(color, digit) => self.present(zone, digit)?.color = color,
            _ if self.is_given(zone) => return Err(Ignored::Given),
            Verb::Add(digit) => self.add(zone, digit),
            Verb::Sign(sign, digit) => self.present(zone, digit)?.sign = Some(sign),
            Verb::Remove(digit) => {
                self.zones[zone.index()][digit.index()].take().ok_or(Ignored::Absent(digit))?;
            }
            Verb::Clear => self.zones[zone.index()] = [None; 9],
        }
        Ok(())
    }

    fn add(&mut self, zone: Zone, digit: Digit) {
        self.zones[zone.index()][digit.index()] =
            Some(Candidate { digit, color: Color::Black, sign: None });
    }

    fn present(&mut self, zone: Zone, digit: Digit) -> Result<&mut Candidate, Ignored> {
        self.zones[zone.index()][digit.index()].as_mut().ok_or(Ignored::Absent(digit))
    }
}

/// Everything that the picture of one step shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub number: usize,
    pub last_number: usize,
    pub board: Board,
    /// `None` at step 0.
    pub action: Option<Action>,
    pub comment: &'a str,
    /// What the action took out of its zone.
    pub removed: Vec<Candidate>,
}

impl Frame<'_> {
    /// The zones of the line that this step selects, if it selects one.
    pub fn selected(&self) -> Vec<Zone> {
        match self.action {
            Some(Action { zone, verb: Verb::SelectLine }) => zone.line().collect(),
            _ => Vec::new(),
        }
    }
}
