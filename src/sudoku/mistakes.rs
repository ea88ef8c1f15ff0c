//! Finds the first step of a log that contradicts its solution.
//!
//! A list of candidates is written one line at a time, so one that lacks the true digit is not yet
//! wrong. It is under suspicion until the truth is added. It is a mistake once the solver removes
//! something from it, and so shows that it was complete, or once the log ends.

use std::collections::{BTreeMap, HashSet};

use super::action::Action;
use super::board::Board;
use super::position::Position;
use super::{Digit, Log, Verb, Zone};
use crate::source::Code;

#[derive(Clone, Copy)]
pub struct Mistake {
    pub step: usize,
    pub code: Code,
    pub digit: Digit,
    /// The cell whose true digit shows the mistake.
    pub true_cell: Zone,
}

pub fn first_mistake(log: &Log, solution: Position) -> Option<Mistake> {
    let mut judge = Judge {
        solution,
        signed_steps: signed_marks(log),
        board: Board::new(log.givens()),
        judged_marks: HashSet::new(),
        suspected: BTreeMap::new(),
        confirmed: Vec::new(),
    };
    for (number, step) in (1..).zip(log.steps()) {
        judge.follow(number, step.action);
    }
    let mistakes = judge.confirmed.into_iter().chain(judge.suspected.into_values());
    mistakes.min_by_key(|mistake| mistake.step)
}

/// A cell's digits, or a digit's marks in a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    Cell { index: usize },
    Marks { box_index: usize, digit: Digit },
}

impl List {
    fn of(zone: Zone, digit: Digit) -> Self {
        if zone.is_cell() {
            Self::Cell { index: zone.index() }
        } else {
            Self::Marks { box_index: zone.box_index(), digit }
        }
    }
}

struct Judge {
    solution: Position,
    signed_steps: HashSet<usize>,
    board: Board,
    /// The marks on the board that claim "in this box, the digit is here".
    judged_marks: HashSet<(Zone, Digit)>,
    suspected: BTreeMap<List, Mistake>,
    confirmed: Vec<Mistake>,
}

impl Judge {
    fn follow(&mut self, step: usize, action: Action) {
        let zone = action.zone;
        let before: Vec<Digit> =
            self.board.candidates(zone).map(|candidate| candidate.digit).collect();
        if self.board.apply(action).is_err() {
            return;
        }
        for digit in before {
            if !self.holds(zone, digit) {
                self.judge_removal(step, zone, digit);
            }
        }
        match action.verb {
            Verb::Add(digit) if zone.is_cell() => self.judge_digit(step, zone, digit),
            Verb::Add(digit) => self.judge_mark(step, zone, digit),
            _ => {}
        }
    }

    fn holds(&self, zone: Zone, digit: Digit) -> bool {
        self.board.candidate(zone, digit).is_some()
    }

    fn judge_removal(&mut self, step: usize, zone: Zone, digit: Digit) {
        if zone.is_cell() || self.judged_marks.remove(&(zone, digit)) {
            self.confirmed.extend(self.suspected.remove(&List::of(zone, digit)));
        }
        // Emptying a cell only wipes it, and claims nothing.
        let keeps_others = self.board.candidates(zone).next().is_some();
        if self.solution.get(zone) == Some(digit) && keeps_others {
            self.confirmed.push(Mistake {
                step,
                code: Code::WrongElimination,
                digit,
                true_cell: zone,
            });
        }
    }

    fn judge_digit(&mut self, step: usize, cell: Zone, digit: Digit) {
        let has_truth = self.solution.get(cell).is_some_and(|truth| self.holds(cell, truth));
        let mistake = Mistake { step, code: Code::WrongDigit, digit, true_cell: cell };
        self.update_suspicion(List::of(cell, digit), has_truth, mistake);
    }

    fn judge_mark(&mut self, step: usize, mark: Zone, digit: Digit) {
        let is_in_box = |zone: Zone| zone.box_index() == mark.box_index();
        // What a mark claims is unknown if it gets a sign, or lies between two boxes.
        if self.signed_steps.contains(&step) || !mark.touched_cells().all(is_in_box) {
            return;
        }
        self.judged_marks.insert((mark, digit));
        let mut true_cells = Zone::cells().filter(|&cell| self.solution.get(cell) == Some(digit));
        let Some(true_cell) = true_cells.find(|&cell| is_in_box(cell)) else { return };
        let has_truth = Zone::all().any(|other| {
            is_in_box(other)
                && other.touched_cells().any(|cell| cell == true_cell)
                && self.judged_marks.contains(&(other, digit))
        });
        let mistake = Mistake { step, code: Code::WrongMark, digit, true_cell };
        self.update_suspicion(List::of(mark, digit), has_truth, mistake);
    }

    /// A list that goes on lacking the truth keeps its first wrong step.
    fn update_suspicion(&mut self, list: List, has_truth: bool, mistake: Mistake) {
        if has_truth {
            self.suspected.remove(&list);
        } else {
            self.suspected.entry(list).or_insert(mistake);
        }
    }
}

/// The steps that add a mark which is given a sign before it is removed.
fn signed_marks(log: &Log) -> HashSet<usize> {
    let mut added_at: Vec<[Option<usize>; 9]> = vec![[None; 9]; Zone::SLOTS];
    let mut signed = HashSet::new();
    for (number, step) in (1..).zip(log.steps()) {
        let zone = &mut added_at[step.action.zone.index()];
        match step.action.verb {
            Verb::Add(digit) => zone[digit.index()] = Some(number),
            Verb::Sign(_, digit) => signed.extend(zone[digit.index()]),
            Verb::Remove(digit) => zone[digit.index()] = None,
            Verb::Clear => *zone = [None; 9],
            Verb::Paint(..) | Verb::SelectLine => {}
        }
    }
    signed
}
