//! Reads a log, as people save and type it. Any text gives a log; faults go to the report.

use std::iter::Peekable;

use super::Verb;
use super::action::{Action, Misread, is_separator, read_action};
use super::board::Ignored;
use super::deduction::{Deduction, is_branch, read_deduction, resembles_deduction, takes_branches};
use super::log::Log;
use super::opening::{is_one_line_position, read_opening};
use super::recognise::{filled_lines, resembles_step};
use super::step::{Move, Step};
use crate::limits::MOST_ACTIONS;
use crate::source::{Code, Finding, Report, Span};

pub fn parse(text: &str, report: &mut Report) -> Log {
    let mut lines = filled_lines(text).peekable();
    let opening = read_opening(text, &mut lines, report);
    let skips_prose = opening.may_have_prose_below;
    let mut reader = StepReader { text, report, log: Log::new(opening) };
    if skips_prose {
        reader.note_prose(lines.clone());
    }
    let mut lines = lines.filter(|line| !skips_prose || resembles_step(line)).peekable();
    while let Some(line) = lines.next() {
        if reader.log.steps().len() == MOST_ACTIONS {
            reader.fault(Code::TooManyActions.with("limit", MOST_ACTIONS), line);
            break;
        }
        reader.step(line, &mut lines);
    }
    reader.log
}

struct StepReader<'a> {
    text: &'a str,
    report: &'a mut Report,
    log: Log,
}

impl<'a> StepReader<'a> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

    /// Says where each passage that is skipped begins.
    fn note_prose(&mut self, lines: impl Iterator<Item = &'a str>) {
        let mut in_prose = false;
        for line in lines {
            let is_prose = !resembles_step(line);
            if is_prose && !in_prose {
                self.fault(Code::FooterIgnored, line);
            }
            in_prose = is_prose;
        }
    }

    /// A line that reads as an original action is one. `later` are the lines after it.
    fn step(&mut self, line: &'a str, later: &mut Peekable<impl Iterator<Item = &'a str>>) {
        let misread = match read_action(line) {
            Ok((action, rest)) => return self.action(action, line, rest),
            Err(_) if line.trim().is_empty() => return,
            Err(misread) if misread.is_slip_in_action() || !resembles_deduction(line) => misread,
            Err(_) => match read_deduction(line) {
                Ok((deduction, comment)) => return self.deduction(deduction, comment, line, later),
                Err(misread) => misread,
            },
        };
        if is_one_line_position(line) {
            self.fault(Code::SeveralPuzzles, line);
        } else {
            let Misread { finding, part } = misread;
            self.fault(finding, part);
        }
    }

    fn action(&mut self, action: Action, line: &str, rest: &str) {
        let written = &line[..line.len() - rest.len()];
        if !rest.is_empty() && !rest.starts_with(char::is_whitespace) {
            return self.fault(Code::TextAfterAction.with("action", action), rest);
        }
        let comment = rest.trim_start();
        let span = Span::of(written, self.text);
        if let Some(second) = action_in_place_of(comment) {
            self.warn(Code::ActionAsComment.with("text", second), Span::of(comment, self.text));
        }
        if matches!(action.verb, Verb::Sign(..)) {
            self.report.add_once(self.about_next_step(Code::SignReading.into(), span));
        }
        self.push(Step { played: Move::Action(action), comment: comment.to_owned(), span });
    }

    fn deduction(
        &mut self,
        mut deduction: Deduction,
        comment: String,
        line: &str,
        later: &mut Peekable<impl Iterator<Item = &'a str>>,
    ) {
        let mut span = Span::of(line, self.text);
        if takes_branches(&deduction) {
            let mut branches = Vec::new();
            while let Some(branch) = later.next_if(|line| is_branch(line, self.is_indented(line))) {
                span.end = Span::of(branch, self.text).end;
                branches.push(branch);
            }
            deduction = deduction.with_branches(&branches);
        }
        if is_only_conclusions(&comment) {
            self.warn(Code::ActionAsComment.with("text", &comment), span);
        }
        if deduction.shows_candidates {
            let mut board = self.log.last_board().clone();
            board.pencil();
            for finding in deduction.broken_links(&board.pencil_marks()) {
                self.warn(finding, span);
            }
        }
        self.push(Step { played: Move::Deduction(Box::new(deduction)), comment, span });
    }

    fn is_indented(&self, line: &str) -> bool {
        self.text[..Span::of(line, self.text).start].ends_with([' ', '\t', '\u{A0}'])
    }

    fn push(&mut self, step: Step) {
        let (span, number) = (step.span, self.log.steps().len() + 1);
        let coordinates = step.played.coordinates().unwrap_or_default();
        let absent = match step.played {
            Move::Action(_) => Code::AbsentCandidate,
            Move::Deduction(_) => Code::NothingToRemove,
        };
        let finding = match self.log.push(step) {
            Ok(()) => return,
            Err(Ignored::Given(cell)) => Code::GivenUnchanged.with("zone", coordinates.name(cell)),
            Err(Ignored::Absent(zone, digit)) => {
                absent.with("zone", coordinates.name(zone)).with("digit", digit)
            }
        };
        self.report.add(finding.at(span).in_step(number));
    }

    fn warn(&mut self, finding: Finding, span: Span) {
        self.report.add(self.about_next_step(finding, span));
    }

    fn about_next_step(&self, finding: Finding, span: Span) -> Finding {
        finding.at(span).in_step(self.log.steps().len() + 1)
    }
}

/// The action that a comment begins with, if it is more of the log rather than a sentence.
fn action_in_place_of(comment: &str) -> Option<Action> {
    let (action, after) = read_action(comment).ok()?;
    let is_followed_by_another = after.starts_with(is_separator)
        && read_action(after.trim_start_matches(is_separator)).is_ok();
    (after.is_empty() || is_followed_by_another).then_some(action)
}

/// Whether a comment is more conclusions, which their author joined with `;` rather than `,`.
fn is_only_conclusions(comment: &str) -> bool {
    read_deduction(comment)
        .is_ok_and(|(deduction, words)| words.is_empty() && deduction.conclusions_text() == comment)
}
