//! Turns the editor's taps into lines of a log. The text stays the author's: an edit rewrites only
//! the step that it is about.

mod assistance;
mod attempt;
mod edit;
mod sketch;
mod strokes;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::parse::parse;
use super::position::CellContent;
use super::post::Post;
use super::step::Step;
use super::{CellSet, Deduction, Log, Move, Opening};
use crate::source::{Code, Diagnostic, Language, Report, Severity, Span, lines};
pub use assistance::Voice;
pub use attempt::Attempt;
pub use edit::{Edit, PositionEdit, Stroke};

/// A remark with nothing to show.
const BARE_REMARK: &str = ">";

/// Where the author is in a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub step: usize,
    /// Whether strokes add to this step, rather than begin another after it.
    pub is_open: bool,
}

/// Why an edit changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Given,
    NotACell,
    NotAMark,
    /// The box has the mark's digit, or the cells that it touches cannot take it.
    MarkIsSettled,
    NoSuchCandidate,
    NoLink,
    NoStep,
    /// The zone already has that digit, or is already empty.
    NothingChanges,
    /// The cell was filled by a step that has a pattern, which another digit would belie.
    PlacedWithAProof,
    SeesItsDigit,
    /// The text has an error, and the edit would lose a line or not be read as a step.
    Unreadable,
    /// There is nothing left to explain.
    Solved,
    /// No technique gets further.
    Stuck,
    /// The solver cannot start. The message is about a mistake, or about the number of solutions.
    Unexplainable(String),
}

impl Refusal {
    pub fn message(&self, language: Language) -> String {
        let subject = if let Self::Unexplainable(reason) = self { reason } else { "" };
        language.say_with(&format!("refusal-{self}"), [("subject", subject)])
    }
}

pub struct Draft {
    pub text: String,
    pub cursor: Cursor,
    log: Log,
    faults: Vec<Diagnostic>,
}

impl Draft {
    /// With no cursor, the author is after the last step.
    pub fn new(text: String, cursor: Option<Cursor>) -> Self {
        let mut report = Report::default();
        let log = parse(&text, &mut report);
        let end = Cursor { step: log.steps().len(), is_open: false };
        let cursor = cursor.filter(|cursor| cursor.step <= end.step).unwrap_or(end);
        Self { faults: report.into_diagnostics(&text), text, cursor, log }
    }

    /// A draft whose cursor is on the last step that begins at or above a line of the text.
    pub fn at_line(text: String, line: usize, is_open: bool) -> Self {
        let mut draft = Self::new(text, None);
        let step = draft.step_lines().skip(1).take_while(|&first| first <= line).count();
        draft.cursor = Cursor { step, is_open };
        draft
    }

    /// The line on which each step begins, from 1. The starting position comes first, as line 0.
    pub fn step_lines(&self) -> impl Iterator<Item = usize> {
        let (mut offset, mut line) = (0, 1);
        let lines = self.log.steps().iter().map(move |step| {
            line += self.text[offset..step.span.start].matches('\n').count();
            offset = step.span.start;
            line
        });
        std::iter::once(0).chain(lines)
    }

    /// Whether this line comes after the position and is no step, as a step's line is while it is retyped.
    pub fn has_broken_step_on(&self, line: usize) -> bool {
        let Some(written) = line.checked_sub(1).and_then(|index| lines(&self.text).nth(index))
        else {
            return false;
        };
        let Span { start, end } = Span::of(written.text, &self.text);
        let is_here = |step: &Step| step.span.start <= end && start < step.span.end;
        start > self.log.opening.span.end
            && !written.text.trim().is_empty()
            && !self.log.steps().iter().any(is_here)
    }

    /// The draft as it is after an edit.
    pub fn edited(&self, edit: &Edit, voice: Voice) -> Result<Self, Refusal> {
        if let Some(text) = Post::new(&self.text).out_of_its_quotation() {
            return Self::new(text, Some(self.cursor)).edited(edit, voice);
        }
        self.with_edit(edit, voice)?.with_notes_replaced(voice.language)
    }

    fn with_edit(&self, edit: &Edit, voice: Voice) -> Result<Self, Refusal> {
        let Cursor { step, .. } = self.cursor;
        match edit {
            Edit::Position(edit) => self.with_position(edit),
            Edit::Deduce(stroke) => self.with_stroke(stroke),
            Edit::Act { zones, verb } => self.with_actions(&zones.items, verb),
            Edit::Comment { text, appends } => self.with_comment(text, *appends),
            Edit::Finish if self.is_on_an_empty_remark() => self.replacing_step(&[], false),
            Edit::Finish => Ok(Self::new(self.text.clone(), Some(Cursor { step, is_open: false }))),
            &Edit::GoTo(step) => {
                let is_open = self.log.step(step).is_some_and(|s| s.played.deduction().is_some());
                Ok(Self::new(self.text.clone(), Some(Cursor { step, is_open })))
            }
            Edit::DeleteStep => self.replacing_step(&[], false),
            Edit::NextMove => self.with_next_move(voice),
            Edit::Walkthrough => self.with_walkthrough(voice),
            Edit::Insert(line) => self.inserting(std::slice::from_ref(line), false),
            Edit::Replace(line) => self.replacing_step(std::slice::from_ref(line), false),
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    fn has_errors(&self) -> bool {
        self.faults.iter().any(|fault| fault.severity() == Severity::Error)
    }

    fn step(&self) -> Option<&Step> {
        self.log.step(self.cursor.step)
    }

    /// The deduction at the cursor, and its comment.
    fn deduction(&self) -> Option<(&Deduction, &str)> {
        let step = self.step()?;
        Some((step.played.deduction()?, &step.comment))
    }

    fn open_deduction(&self) -> Option<(&Deduction, &str)> {
        self.deduction().filter(|_| self.cursor.is_open)
    }

    fn is_on_an_empty_remark(&self) -> bool {
        self.deduction().is_some_and(|(remark, comment)| {
            deduction_lines(&remark.to_string(), comment).is_empty()
        })
    }

    fn with_comment(&self, typed: &str, appends: bool) -> Result<Self, Refusal> {
        let typed = typed.replace(['\n', '\r'], " ");
        let Some(step) = self.step() else {
            return self.inserting(&deduction_lines(BARE_REMARK, typed.trim()), true);
        };
        let comment = if appends { format!("{} {}", step.comment, typed.trim()) } else { typed };
        // A remark stays while its box is empty, so that the next letters do not go to the step before.
        let line = match &step.played {
            Move::Action(_) => format!("{} {}", &self.text[step.span.range()], comment.trim()),
            Move::Deduction(deduction) => deduction_line(&deduction.to_string(), comment.trim()),
        };
        self.replacing_step(&[line], self.cursor.is_open)
    }

    fn with_position(&self, edit: &PositionEdit) -> Result<Self, Refusal> {
        let mut opening = self.log.opening.clone();
        let mut fill = |cells: CellSet, content| {
            cells.iter().for_each(|cell| opening.position.set(cell, content))
        };
        match *edit {
            PositionEdit::Give(cells, _) if cells.is_empty() => return Err(Refusal::NotACell),
            PositionEdit::Give(cells, digit) => fill(cells, CellContent::Given(digit)),
            PositionEdit::TakeAway(cells) => fill(cells, CellContent::Empty),
            PositionEdit::Read(reading) => opening.read_as(reading),
            _ => {
                let mut attempt = Attempt::from_log(&self.log);
                attempt.change(edit)?;
                return Ok(Self::new(attempt.to_text(), None));
            }
        }
        self.with_opening(&opening)
    }

    fn with_opening(&self, opening: &Opening) -> Result<Self, Refusal> {
        Ok(Self::new(self.text_with_position(&opening.first_line())?, Some(self.cursor)))
    }

    /// The text with one line in place of its position. The title and the notes above it stay.
    fn text_with_position(&self, first_line: &str) -> Result<String, Refusal> {
        let end = self.lines_of(1).map_or(self.text.len(), |lines| lines.start);
        let (opening, steps) = self.text.split_at(end);
        let would_be_lost = |fault: &Diagnostic| {
            fault.severity() == Severity::Error
                && !matches!(fault.code, Code::GivensClash | Code::PositionMissing)
                && fault.line.is_none_or(|line| line <= opening.lines().count())
        };
        if self.faults.iter().any(would_be_lost) {
            return Err(Refusal::Unreadable);
        }
        let title = self.log.opening.title.as_deref();
        let kept =
            opening.lines().map(str::trim).filter(|l| Some(*l) == title || l.starts_with('#'));
        Ok(kept.chain([first_line]).map(|line| format!("{line}\n")).collect::<String>() + steps)
    }

    /// Adds steps after the cursor, which moves to the last of them.
    pub fn inserting(&self, lines: &[String], is_open: bool) -> Result<Self, Refusal> {
        let Cursor { step, .. } = self.cursor;
        let cursor = Cursor { step: step + lines.len(), is_open: is_open && !lines.is_empty() };
        let steps = self.log.steps().len() + lines.len();
        let (before, after) = match (self.lines_of(step), self.lines_of(1)) {
            (Some(own), _) => self.text.split_at(own.end),
            (None, Some(first)) => self.text.split_at(first.start),
            (None, None) if !self.has_errors() => (self.text.as_str(), ""),
            (None, None) => {
                // A missing position would keep the new line from being a step.
                let opening = self.text_with_position(&self.log.opening.first_line())?;
                return Self::assembled(&opening, lines, "", cursor, steps);
            }
        };
        Self::assembled(before, lines, after, cursor, steps)
    }

    /// Puts any number of steps in place of the one at the cursor.
    fn replacing_step(&self, lines: &[String], is_open: bool) -> Result<Self, Refusal> {
        self.replacing_steps(1, lines, is_open)
    }

    /// The same, in place of the last `count` steps up to the cursor.
    fn replacing_steps(
        &self,
        count: usize,
        lines: &[String],
        is_open: bool,
    ) -> Result<Self, Refusal> {
        let last = self.lines_of(self.cursor.step).ok_or(Refusal::NoStep)?;
        let first = self.lines_of(self.cursor.step + 1 - count).ok_or(Refusal::NoStep)?;
        let step = self.cursor.step + lines.len() - count;
        let cursor = Cursor { step, is_open: is_open && !lines.is_empty() };
        let (before, after) = (&self.text[..first.start], &self.text[last.end..]);
        Self::assembled(before, lines, after, cursor, self.log.steps().len() + lines.len() - count)
    }

    fn assembled(
        before: &str,
        lines: &[String],
        after: &str,
        cursor: Cursor,
        expected_steps: usize,
    ) -> Result<Self, Refusal> {
        let mut text = before.to_owned();
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text.extend(lines.iter().map(|line| format!("{}\n", line.trim_end())));
        let draft = Self::new(text + after, Some(cursor));
        if draft.log.steps().len() == expected_steps { Ok(draft) } else { Err(Refusal::Unreadable) }
    }

    /// The whole lines that a step is written on, with the last one's line break.
    fn lines_of(&self, number: usize) -> Option<Range<usize>> {
        let step = self.log.step(number)?;
        let span = step.span.through(step.prose.unwrap_or(step.span));
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = self.text[span.end..].find('\n').map_or(self.text.len(), |at| span.end + at + 1);
        Some(start..end)
    }
}

/// One line, or none for a remark that neither shows nor says anything.
fn deduction_lines(deduction: &str, comment: &str) -> Vec<String> {
    if deduction == BARE_REMARK && comment.is_empty() {
        return Vec::new();
    }
    vec![deduction_line(deduction, comment)]
}

fn deduction_line(deduction: &str, comment: &str) -> String {
    if comment.is_empty() { deduction.to_owned() } else { format!("{deduction} ; {comment}") }
}
