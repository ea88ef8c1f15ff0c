//! Goes through every outcome of the dice that one command rolls.

use super::inputs::representatives;
use super::moves::Moves;
use super::relevance::Relevance;
use crate::limits::{MOST_FACES_TRIED, MOST_ROLLS_TRIED};
use crate::scenario::game::Luck;
use crate::scenario::model::VariableId;

/// Counts through the outcomes like an odometer, with one wheel for each roll that matters.
pub struct Outcomes<'a> {
    relevance: &'a Relevance,
    moves: &'a Moves<'a>,
    /// The faces that each roll has yet to show, the current one last.
    wheels: Vec<Vec<u64>>,
    rolled: usize,
    pub are_complete: bool,
}

impl<'a> Outcomes<'a> {
    pub fn new(relevance: &'a Relevance, moves: &'a Moves) -> Self {
        Self { relevance, moves, wheels: Vec::new(), rolled: 0, are_complete: true }
    }

    pub fn faces(&self) -> Vec<u64> {
        self.wheels.iter().filter_map(|wheel| wheel.last().copied()).collect()
    }

    /// What the last run's rolls cost.
    pub fn effort(&self) -> usize {
        self.wheels.iter().map(|wheel| 1 + wheel.len() / 4).sum()
    }

    /// Moves on to the next outcome; false when there is none.
    pub fn advance(&mut self) -> bool {
        self.rolled = 0;
        while let Some(wheel) = self.wheels.last_mut() {
            wheel.pop();
            if !wheel.is_empty() {
                return true;
            }
            self.wheels.pop();
        }
        false
    }

    fn wheel(&mut self, low: i64, faces: u64) -> Vec<u64> {
        let has_wheels_left = self.wheels.len() < MOST_ROLLS_TRIED;
        if has_wheels_left && faces <= MOST_FACES_TRIED {
            return (0..faces).rev().collect();
        }
        // Of a large die, try the two ends, and the faces around the numbers that conditions name.
        self.are_complete = false;
        let wanted = if has_wheels_left { MOST_FACES_TRIED as usize } else { 0 };
        let mentioned = representatives(&self.moves.every_use.numbers).take(wanted);
        let mentioned = mentioned.filter_map(|number| u64::try_from(number.checked_sub(low)?).ok());
        mentioned.filter(|&face| face < faces).chain([faces - 1, 0]).collect()
    }
}

impl Luck for Outcomes<'_> {
    fn roll(&mut self, variable: VariableId, low: i64, faces: u64) -> u64 {
        if !self.relevance.roll_matters(variable) {
            return 0;
        }
        if self.rolled == self.wheels.len() {
            let wheel = self.wheel(low, faces);
            self.wheels.push(wheel);
        }
        self.rolled += 1;
        self.wheels[self.rolled - 1].last().copied().unwrap_or(0)
    }
}
