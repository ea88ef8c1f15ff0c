//! A whole log, and the board at any of its steps.

use super::action::Action;
use super::board::{Board, Ignored};
use super::opening::Opening;
use super::step::Step;
use super::{Coordinates, Digit, Frame, Position, Reading, Verb, Zone};
use crate::limits::FEWEST_GIVENS;
use crate::source::Span;

/// A board is kept every so many steps, so that a late step costs no more than an early one.
const CHECKPOINT_INTERVAL: usize = 256;

#[derive(Clone, Debug)]
pub struct Log {
    pub opening: Opening,
    steps: Vec<Step>,
    checkpoints: Vec<Board>,
    last: Board,
    /// The coordinates of the first step that names a cell.
    coordinates: Option<Coordinates>,
    has_marks: bool,
    /// The step from which candidates have the board to themselves, with no mark then or later.
    marks_end: Option<usize>,
}

impl Log {
    pub(super) fn new(opening: Opening) -> Self {
        let last = Board::new(&opening);
        Self {
            opening,
            steps: Vec::new(),
            checkpoints: vec![last.clone()],
            last,
            coordinates: None,
            has_marks: false,
            marks_end: None,
        }
    }

    /// Appends a step. One that changes nothing is a step all the same.
    pub(super) fn push(&mut self, step: Step) -> Result<(), Ignored> {
        let outcome = self.last.apply(&step.played);
        self.coordinates = self.coordinates.or(step.played.coordinates());
        let is_on_a_mark = step.played.action().is_some_and(|action| !action.zone.is_cell());
        let shows_candidates = step.played.deduction().is_some_and(|step| step.shows_candidates);
        if is_on_a_mark {
            (self.has_marks, self.marks_end) = (true, None);
        } else if shows_candidates
            && self.marks_end.is_none()
            && self.last.written_marks().next().is_none()
        {
            self.marks_end = Some(self.steps.len() + 1);
        }
        self.steps.push(step);
        if self.steps.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.last.clone());
        }
        outcome
    }

    /// Takes a line of prose that stands under the last step.
    pub(super) fn add_to_last_comment(&mut self, line: &str, span: Span) {
        let Some(step) = self.steps.last_mut() else { return };
        step.comment += match step.prose {
            Some(_) => " ",
            None if step.comment.is_empty() => "",
            None => " ; ",
        };
        step.comment += line.trim();
        step.prose = Some(step.prose.unwrap_or(span).through(span));
    }

    pub fn position(&self) -> &Position {
        &self.opening.position
    }

    /// How its author names cells.
    pub fn coordinates(&self) -> Coordinates {
        self.coordinates.unwrap_or(self.opening.coordinates)
    }

    /// Whether some step writes on a border or a corner.
    pub fn has_marks(&self) -> bool {
        self.has_marks
    }

    /// Step `k` is at index `k - 1`.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The line that leads to step `number`. Step 0 has none.
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)?)
    }

    pub fn has_comment(&self, number: usize) -> bool {
        self.step(number).is_some_and(|step| !step.comment.is_empty())
    }

    pub fn last_board(&self) -> &Board {
        &self.last
    }

    /// Whether it has a puzzle's worth of digits, and ends before the grid is solved.
    pub fn is_a_question(&self) -> bool {
        let digits = self.last.large_digits();
        let has_a_clash = digits.filled().any(|(cell, digit)| digits.clash(cell, digit).is_some());
        digits.filled().count() >= FEWEST_GIVENS && (has_a_clash || !self.last.is_full())
    }

    /// The first step that needs candidates on a board that has only notes.
    pub fn first_step_on_notes(&self) -> Option<usize> {
        if !self.opening.has_notes {
            return None;
        }
        let mut deductions =
            (1..).zip(&self.steps).filter_map(|(n, step)| Some((n, step.played.deduction()?)));
        let (number, first) = deductions.find(|(_, deduction)| deduction.shows_candidates)?;
        (!first.replaces_notes).then_some(number)
    }

    /// The same steps, from a position whose small digits are taken in this way.
    pub fn read_as(self, reading: Reading) -> Self {
        let mut opening = self.opening;
        opening.read_as(reading);
        let mut log = Self::new(opening);
        for step in self.steps {
            log.push(step).ok();
        }
        log
    }

    /// The board after `number` steps.
    pub fn frame(&self, number: usize) -> Option<Frame<'_>> {
        let (step, earlier) = match self.steps.get(..number)?.split_last() {
            Some((step, earlier)) => (Some(step), earlier),
            None => (None, &[][..]),
        };
        let checkpoint = earlier.len() / CHECKPOINT_INTERVAL;
        let mut before = self.checkpoints[checkpoint].clone();
        for step in &earlier[checkpoint * CHECKPOINT_INTERVAL..] {
            before.apply(&step.played).ok();
        }
        let played = step.map(|step| &step.played);
        let mut board = before.clone();
        if let Some(played) = played {
            before.prepare_for(played);
            board.apply(played).ok();
        }
        Some(Frame {
            number,
            first_number: number,
            last_number: self.steps.len(),
            before,
            board,
            played,
            comment: step.map_or("", |step| &step.comment),
            coordinates: played.and_then(|p| p.coordinates()).unwrap_or(self.coordinates()),
            has_marks: self.has_marks && self.marks_end.is_none_or(|end| number < end),
            link: None,
            begins_a_list: self.added_by(number).zip(self.added_by(number + 1)).is_some_and(
                |((zone, digit), (next_zone, next_digit))| zone == next_zone && digit != next_digit,
            ),
        })
    }

    /// The step that ends the list or the choice mark that step `number` is in the middle of. Half of
    /// either would read as a mistake, so that is where someone else can go on from.
    pub fn end_of_jotting(&self, mut number: usize) -> usize {
        while let Some(((zone, digit), (next_zone, next_digit))) =
            self.added_by(number).zip(self.added_by(number.saturating_add(1)))
        {
            let are_marks = !zone.is_cell() && !next_zone.is_cell();
            let is_same_mark =
                are_marks && digit == next_digit && zone.box_index() == next_zone.box_index();
            if !(is_same_mark || (zone.is_cell() && zone == next_zone)) {
                break;
            }
            number += 1;
        }
        number
    }

    /// The digit that a step adds, if it is such an action, and where.
    fn added_by(&self, number: usize) -> Option<(Zone, Digit)> {
        match self.step(number)?.played.action()? {
            Action { zone, verb: Verb::Add(digit) } => Some((zone, digit)),
            _ => None,
        }
    }

    /// The strict form of the position and the first `count` steps.
    pub fn strict_form(&self, count: usize) -> String {
        let mut text = self.opening.first_line() + "\n";
        text.extend(self.steps.iter().take(count).map(|step| format!("{step}\n")));
        text
    }

    /// The same, under the title if there is one.
    pub fn titled_form(&self, count: usize) -> String {
        let title = self.opening.title.as_ref().map(|title| format!("{title}\n"));
        title.unwrap_or_default() + &self.strict_form(count)
    }

    /// Roughly how many bytes of memory this takes.
    pub fn weight(&self) -> usize {
        let held = |step: &Step| {
            step.comment.len() + step.played.deduction().map_or(0, |deduction| deduction.weight())
        };
        self.steps.iter().map(held).sum::<usize>()
            + self.steps.capacity() * size_of::<Step>()
            + (self.checkpoints.len() + 1) * Board::WEIGHT
    }
}
