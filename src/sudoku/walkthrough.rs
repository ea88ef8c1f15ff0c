//! Which pictures a post needs. A run of singles makes one, so a hard puzzle takes a dozen, not sixty.

use std::ops::RangeInclusive;

use super::explain::is_our_sentence;
use super::{Board, CandidateSet, Deduction, Frame, Log, Move, Zone};

/// Several steps, as one picture in which the digits that they place stand out.
pub struct Run<'a> {
    last: Frame<'a>,
    first_number: usize,
    played: Move,
    /// The digits in the order in which they are placed, as in `F2=9, A3=4`.
    pub placements: String,
}

impl Run<'_> {
    pub fn frame(&self) -> Frame<'_> {
        Frame {
            first_number: self.first_number,
            played: Some(&self.played),
            comment: &self.placements,
            begins_a_list: false,
            ..self.last.clone()
        }
    }
}

impl Log {
    /// The steps of each picture: both ends, each comment, each pattern and each run of singles.
    pub fn walkthrough(&self, steps: RangeInclusive<usize>) -> Vec<RangeInclusive<usize>> {
        let mut pictures: Vec<RangeInclusive<usize>> = Vec::new();
        let mut follows_a_single = false;
        let Some(Frame { mut before, .. }) = self.frame(*steps.start()) else { return pictures };
        for number in steps.clone() {
            let is_an_end = number == *steps.start() || number == *steps.end();
            let shows_candidates = self.deduction(number).is_some_and(|d| d.shows_candidates);
            let is_single = self.is_single(number, &before);
            if let Some(step) = self.step(number) {
                before.apply(&step.played).ok();
            }
            match pictures.last_mut() {
                Some(run) if is_single && follows_a_single => *run = *run.start()..=number,
                _ if is_an_end || shows_candidates || is_single || self.has_comment(number) => {
                    pictures.push(number..=number)
                }
                _ => {}
            }
            follows_a_single = is_single;
        }
        pictures
    }

    /// `None` unless these are two steps or more of the log.
    pub fn run(&self, first: usize, last: usize) -> Option<Run<'_>> {
        let steps = self.steps().get(first.checked_sub(1)?..last).filter(|_| first < last)?;
        let (before, last) = (self.frame(first - 1)?.board, self.frame(last)?);
        let is_new = |&(cell, digit): &(Zone, _)| before.large_digit(cell) != Some(digit);
        let mut placed: Vec<_> = last.board.large_digits().filled().filter(is_new).collect();
        placed.sort_by_cached_key(|&(cell, _)| {
            steps.iter().rposition(|step| step.played.fills(cell))
        });
        let names =
            placed.iter().map(|&(cell, digit)| format!("{}={digit}", last.coordinates.name(cell)));
        let placements = names.collect::<Vec<String>>().join(", ");
        let played = Move::Deduction(Box::new(Deduction::placing(CandidateSet::from_iter(placed))));
        Some(Run { last, first_number: first, played, placements })
    }

    fn deduction(&self, number: usize) -> Option<&Deduction> {
        self.step(number)?.played.deduction()
    }

    /// A digit placed under a technique's name, as solvers write them, with no candidate to look at. A
    /// run shows no comment, so a single on which its author has something to say is never in one.
    fn is_single(&self, number: usize, before: &Board) -> bool {
        let (Some(step), Some(deduction)) = (self.step(number), self.deduction(number)) else {
            return false;
        };
        !deduction.shows_candidates
            && !deduction.conclusions.placed.is_empty()
            && !deduction.name().is_empty()
            && (step.comment.is_empty() || is_our_sentence(deduction, &step.comment, before))
    }
}
