//! Reads a log, as people save and type it. Any text gives a log; faults go to the report.

use super::Verb;
use super::action::{Action, Misread, is_separator, read_action};
use super::board::Ignored;
use super::grid::split_one_line_grid;
use super::log::{Log, Step};
use super::opening::read_opening;
use super::recognise::filled_lines;
use crate::limits::MOST_ACTIONS;
use crate::source::{Code, Finding, Report, Span};

pub fn parse(text: &str, report: &mut Report) -> Log {
    let mut lines = filled_lines(text).peekable();
    let mut log = read_opening(text, &mut lines, report);
    let mut reader = StepReader { text, report };
    for line in lines {
        if log.steps().len() == MOST_ACTIONS {
            reader.fault(Code::TooManyActions.with("limit", MOST_ACTIONS), line);
            break;
        }
        reader.step(line, &mut log);
    }
    log
}

struct StepReader<'a> {
    text: &'a str,
    report: &'a mut Report,
}

impl StepReader<'_> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

    fn step(&mut self, line: &str, log: &mut Log) {
        let (action, rest) = match read_action(line) {
            Ok(read) => read,
            Err(_) if line.trim().is_empty() => return,
            Err(_) if split_one_line_grid(line).is_some() => {
                return self.fault(Code::SeveralPuzzles, line);
            }
            Err(Misread { finding, part }) => return self.fault(finding, part),
        };
        let written = &line[..line.len() - rest.len()];
        if !rest.is_empty() && !rest.starts_with(char::is_whitespace) {
            return self.fault(Code::TextAfterAction.with("action", action), rest);
        }
        let comment = rest.trim_start();
        if let Some(second) = action_in_place_of(comment) {
            self.fault(Code::ActionAsComment.with("text", second), comment);
        }
        let span = Span::of(written, self.text);
        if matches!(action.verb, Verb::Sign(..)) {
            self.report.add_once(Code::SignReading.at(span));
        }
        match log.push(Step { action, comment: comment.to_owned(), span }) {
            Ok(()) => {}
            Err(Ignored::Given) => {
                self.fault(Code::GivenUnchanged.with("zone", action.zone), written)
            }
            Err(Ignored::Absent(digit)) => {
                self.fault(
                    Code::AbsentCandidate.with("zone", action.zone).with("digit", digit),
                    written,
                );
            }
        }
    }
}

/// The action that a comment begins with, if it is more of the log rather than a sentence.
fn action_in_place_of(comment: &str) -> Option<Action> {
    let (action, after) = read_action(comment).ok()?;
    let is_followed_by_another = after.starts_with(is_separator)
        && read_action(after.trim_start_matches(is_separator)).is_ok();
    (after.is_empty() || is_followed_by_another).then_some(action)
}
