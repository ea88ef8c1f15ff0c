//! Finds the first step of a log that contradicts its solution.
//!
//! A list of candidates is written one line at a time, so one that lacks the true digit is not yet
//! wrong. It is under suspicion until the truth is added. It is a mistake once the solver removes
//! something from it, and so shows that it was complete, or once the log ends.

use std::collections::{BTreeMap, HashSet};

use super::board::Board;
use super::deduction::Conclusions;
use super::grid::Grid;
use super::position::CellContent;
use super::step::Move;
use super::{CandidateSet, Digit, Log, Verb, Zone};
use crate::source::Code;

#[derive(Clone, Copy)]
pub struct Mistake {
    pub step: usize,
    pub code: Code,
    pub zone: Zone,
    pub digit: Digit,
    /// The cell whose true digit shows the mistake.
    pub true_cell: Zone,
}

impl Mistake {
    fn in_cell(step: usize, code: Code, (cell, digit): (Zone, Digit)) -> Self {
        Self { step, code, zone: cell, digit, true_cell: cell }
    }
}

pub fn first_mistake(log: &Log, solution: Grid) -> Option<Mistake> {
    if let Some(mistake) = mistake_in_position(log, solution) {
        return Some(mistake);
    }
    let mut judge = Judge {
        solution,
        signed_steps: signed_marks(log),
        board: Board::new(&log.opening),
        judged_marks: HashSet::new(),
        suspected: BTreeMap::new(),
        confirmed: Vec::new(),
    };
    for (number, step) in (1..).zip(log.steps()) {
        judge.follow(number, &step.played);
    }
    let mistakes = judge.confirmed.into_iter().chain(judge.suspected.into_values());
    mistakes.min_by_key(|mistake| mistake.step).or_else(|| wrong_note(log, solution))
}

/// Nothing rests on a note, so any other mistake matters more.
fn wrong_note(log: &Log, solution: Grid) -> Option<Mistake> {
    let note = log.position().wrong_note(solution).filter(|_| log.opening.has_notes)?;
    Some(Mistake::in_cell(0, Code::WrongNote, note))
}

/// A wrong digit comes before lost candidates, since it is often what removed them.
fn mistake_in_position(log: &Log, solution: Grid) -> Option<Mistake> {
    let mistakes = solution.filled().filter_map(|(cell, truth)| match log.position().get(cell) {
        CellContent::Placed(digit) if digit != truth => {
            Some(Mistake::in_cell(0, Code::WrongStartingDigit, (cell, digit)))
        }
        CellContent::Pencilled(digits) if !digits.contains(truth) && !log.opening.has_notes => {
            Some(Mistake::in_cell(0, Code::LostCandidate, (cell, truth)))
        }
        _ => None,
    });
    mistakes.min_by_key(|mistake| mistake.code == Code::LostCandidate)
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
    solution: Grid,
    signed_steps: HashSet<usize>,
    board: Board,
    /// The marks on the board that claim "in this box, the digit is here".
    judged_marks: HashSet<(Zone, Digit)>,
    suspected: BTreeMap<List, Mistake>,
    confirmed: Vec<Mistake>,
}

impl Judge {
    fn follow(&mut self, step: usize, played: &Move) {
        match played {
            Move::Action(action) => self.follow_action(step, played, action.zone, action.verb),
            Move::Deduction(deduction) => {
                self.judge_conclusions(step, &deduction.conclusions);
                self.follow_deduction(played);
            }
        }
    }

    fn follow_action(&mut self, step: usize, played: &Move, zone: Zone, verb: Verb) {
        let before = self.board.digits(zone);
        if self.board.apply(played).is_err() {
            return;
        }
        for digit in (before - self.board.digits(zone)).iter() {
            self.confirm_suspicion(zone, digit);
            self.judge_removal(step, zone, digit);
        }
        match verb {
            Verb::Add(digit) if zone.is_cell() => self.judge_digit(step, zone, digit),
            Verb::Add(digit) => self.judge_mark(step, zone, digit),
            _ => {}
        }
    }

    fn follow_deduction(&mut self, played: &Move) {
        let before = self.board.clone();
        self.board.apply(played).ok();
        for zone in Zone::all() {
            for digit in (before.digits(zone) - self.board.digits(zone)).iter() {
                self.confirm_suspicion(zone, digit);
            }
        }
    }

    fn judge_conclusions(&mut self, step: usize, &Conclusions { placed, removed }: &Conclusions) {
        let truth: CandidateSet = self.solution.filled().collect();
        for (code, wrong) in
            [(Code::WrongDigit, placed - truth), (Code::WrongElimination, removed & truth)]
        {
            self.confirmed.extend(wrong.iter().next().map(|at| Mistake::in_cell(step, code, at)));
        }
    }

    /// Removing from a list shows that it was complete.
    fn confirm_suspicion(&mut self, zone: Zone, digit: Digit) {
        if zone.is_cell() || self.judged_marks.remove(&(zone, digit)) {
            self.confirmed.extend(self.suspected.remove(&List::of(zone, digit)));
        }
    }

    fn judge_removal(&mut self, step: usize, zone: Zone, digit: Digit) {
        // Emptying a cell only wipes it, and claims nothing.
        let keeps_others = !self.board.digits(zone).is_empty();
        if self.solution.get(zone) == Some(digit) && keeps_others {
            self.confirmed.push(Mistake::in_cell(step, Code::WrongElimination, (zone, digit)));
        }
    }

    fn judge_digit(&mut self, step: usize, cell: Zone, digit: Digit) {
        let held = self.board.digits(cell);
        let has_truth = self.solution.get(cell).is_some_and(|truth| held.contains(truth));
        let mistake = Mistake::in_cell(step, Code::WrongDigit, (cell, digit));
        self.update_suspicion(List::of(cell, digit), has_truth, mistake);
    }

    fn judge_mark(&mut self, step: usize, mark: Zone, digit: Digit) {
        let is_in_box = |zone: Zone| zone.box_index() == mark.box_index();
        // What a mark claims is unknown if it gets a sign, or lies between two boxes.
        if self.signed_steps.contains(&step) || !mark.is_within_a_box() {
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
        let mistake = Mistake { step, code: Code::WrongMark, zone: mark, digit, true_cell };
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
        let Some(action) = step.played.action() else { continue };
        let zone = &mut added_at[action.zone.index()];
        match action.verb {
            Verb::Add(digit) => zone[digit.index()] = Some(number),
            Verb::Sign(_, digit) => signed.extend(zone[digit.index()]),
            Verb::Remove(digit) => zone[digit.index()] = None,
            Verb::Clear => *zone = [None; 9],
            Verb::Paint(..) | Verb::SelectLine => {}
        }
    }
    signed
}
