//! Reads a log, as people save and type it. Any text gives a log; faults go to the report.

use std::iter::Peekable;

use super::action::{Action, Misread, first_word, is_separator, read_action};
use super::board::Ignored;
use super::grid::{GridLine, split_one_line_grid, spreadsheet_row};
use super::log::{Log, Step};
use super::position::Position;
use super::{Digit, Verb, Zone};
use crate::limits::MOST_ACTIONS;
use crate::source::{Code, Finding, Report, Span, lines};

pub fn parse(text: &str, report: &mut Report) -> Log {
    let mut reader =
        Reader { text, lines: filled_lines(text).peekable(), report, givens: Position::EMPTY };
    let mut log = reader.opening();
    while let Some(line) = reader.lines.next() {
        if log.steps().len() == MOST_ACTIONS {
            reader.fault(Code::TooManyActions.with("limit", MOST_ACTIONS), line);
            break;
        }
        reader.step(line, &mut log);
    }
    log
}

/// Whether one of the first lines is a position, a row of a grid or an action.
pub fn looks_like_log(text: &str) -> bool {
    filled_lines(text).take(30).any(|line| starts_position(line) || read_action(line).is_ok())
}

/// Whether the text begins as only a log does: with givens or a grid, under at most a title.
pub fn opens_with_position(text: &str) -> bool {
    /// Fewer rows than this could be a scenario's lines of stars.
    const FEWEST_ROWS: usize = 6;
    let lines = filled_lines(text).filter(|line| {
        let is_decoration = matches!(
            GridLine::of(line),
            GridLine::Border | GridLine::ColumnLetters | GridLine::Section(_)
        );
        !is_decoration && !line.starts_with('#')
    });
    let top: Vec<&str> = lines.take(10).collect();
    let is_row = |line: &str| matches!(GridLine::of(line), GridLine::Cells(row) if row.len() >= 9);
    let is_one_line_position =
        |line: &str| split_one_line_grid(line).is_some() || read_action(line).is_ok();
    // A scenario's title can be anything, but its second line is a count.
    let Some(second) = top.get(1) else { return false };
    let is_grid = matches!(GridLine::of(second), GridLine::Cells(_))
        && top.iter().filter(|line| is_row(line)).count() >= FEWEST_ROWS;
    is_grid || is_one_line_position(second)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
    // In a spreadsheet's row, the tabs at either end stand for blank cells.
    let trim = move |line| {
        if spreadsheet_row(line).is_some() { line } else { str::trim_matches(line, is_padding) }
    };
    lines(text).map(move |line| trim(line.text)).filter(|line| !line.is_empty())
}

fn holds_givens(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.match_indices('=').any(|(at, _)| {
        line[..at].trim_end().ends_with(is_digit)
            || line[at + 1..].trim_start().starts_with(is_digit)
    })
}

fn starts_position(line: &str) -> bool {
    match GridLine::of(line) {
        GridLine::Cells(cells) => cells.len() >= 8,
        GridLine::Candidates => true,
        _ => split_one_line_grid(line).is_some() || holds_givens(line),
    }
}

struct Reader<'a, Lines: Iterator> {
    text: &'a str,
    lines: Peekable<Lines>,
    report: &'a mut Report,
    givens: Position,
}

impl<'a, Lines: Iterator<Item = &'a str> + Clone> Reader<'a, Lines> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

    /// Reads all that comes before the first action.
    fn opening(&mut self) -> Log {
        let mut title = None;
        let (mut bordered, mut labelled) = (false, false);
        let is_action = |line: &str| read_action(line).is_ok();
        while let Some(line) = self
            .lines
            .next_if(|line| line.starts_with('#') || !(starts_position(line) || is_action(line)))
        {
            match GridLine::of(line) {
                GridLine::Border => bordered = true,
                GridLine::ColumnLetters => labelled = true,
                GridLine::Section(_) => {}
                _ if line
                    .strip_prefix('#')
                    .is_some_and(|rest| !resembles_action(rest.trim_start())) => {}
                _ if title.is_none() && !holds_givens(line) => title = Some(line.to_owned()),
                _ => self.fault(Code::TextAbovePosition, line),
            }
        }
        let Some(&first) = self.lines.peek() else {
            self.report.add(Code::PositionMissing);
            return Log::new(title, self.givens, Span::default());
        };

        if let Some((grid, rest)) = split_one_line_grid(first) {
            self.lines.next();
            if let GridLine::Cells(cells) = GridLine::of(grid) {
                self.place(cells);
            }
            if is_action(rest) {
                self.fault(Code::ActionAsComment.with("text", first_word(rest)), rest);
            } else if !rest.is_empty() {
                self.fault(Code::FooterIgnored, rest);
            }
            self.after_grid(false);
        } else if holds_givens(first) {
            self.lines.next();
            self.givens_line(first);
        } else if starts_position(first) {
            self.grid(first, bordered, labelled);
        } else {
            self.fault(Code::PositionMissing, first);
        }
        Log::new(title, self.givens, Span::of(first, self.text))
    }

    fn givens_line(&mut self, mut rest: &'a str) {
        while !rest.is_empty() {
            let next = match read_action(rest) {
                Ok((Action { zone, verb: Verb::Add(digit) }, after))
                    if zone.is_cell() && (first_word(after).is_empty() || after == ".") =>
                {
                    self.give(zone, digit, &rest[..rest.len() - after.len()]);
                    after.trim_start_matches('.')
                }
                other => {
                    let word = first_word(rest);
                    match other {
                        Err(Misread { finding, part }) if word.contains('=') => {
                            self.fault(finding, part)
                        }
                        _ => self.fault(Code::NotAGiven.with("text", word), word),
                    }
                    // A phrase is one fault, not one for each of its words.
                    let mut after = rest[word.len()..].trim_start_matches(is_separator);
                    while !after.is_empty()
                        && !first_word(after).contains('=')
                        && read_action(after).is_err()
                    {
                        after = after[first_word(after).len()..].trim_start_matches(is_separator);
                    }
                    after
                }
            };
            rest = next.trim_start_matches(is_separator);
        }
    }

    /// `labelled` says that column letters came first, so the rows may begin with their number.
    fn grid(&mut self, first: &'a str, mut bordered: bool, labelled: bool) {
        let mut cells = Vec::new();
        let mut sound = true;
        while let Some(&line) = self.lines.peek().filter(|_| cells.len() < 81) {
            match GridLine::of(line) {
                GridLine::Border => bordered = true,
                GridLine::Cells(row) if row.len() == 9 || (row.len() == 81 && cells.is_empty()) => {
                    cells.extend(row)
                }
                GridLine::Cells(row)
                    if labelled
                        && row.len() == 10
                        && row[0].1.map(Digit::index) == Some(cells.len() / 9) =>
                {
                    cells.extend(&row[1..])
                }
                GridLine::Cells(row) => {
                    let wanted = if row.len() > 40 { 81 } else { 9 };
                    self.fault(
                        Code::RowLength.with("count", row.len()).with("wanted", wanted),
                        line,
                    );
                    cells.extend(std::iter::repeat_n((line, None), wanted));
                    sound = false;
                }
                GridLine::Candidates => {
                    self.report.add_once(Code::CandidateGrid.at(Span::of(line, self.text)));
                    cells.extend([(line, None); 9]);
                    sound = false;
                }
                GridLine::Other if !starts_position(line) && read_action(line).is_err() => {
                    self.fault(Code::NotARow, line);
                    cells.extend([(line, None); 9]);
                    sound = false;
                }
                _ => break,
            }
            self.lines.next();
        }
        if sound && cells.len() < 81 {
            self.fault(Code::GridTooShort.with("count", cells.len() / 9), first);
        } else if sound {
            self.place(cells);
        }
        self.after_grid(bordered);
    }

    /// Skips the last border, the later sections of a `.sdk` file, and a footer.
    fn after_grid(&mut self, mut bordered: bool) {
        let mut in_other_section = false;
        while let Some(&line) = self.lines.peek() {
            match GridLine::of(line) {
                GridLine::Border => bordered = true,
                GridLine::ColumnLetters => {}
                GridLine::Section(name) if name.starts_with('/') => {}
                GridLine::Section(name) if !name.eq_ignore_ascii_case("puzzle") => {
                    in_other_section = true
                }
                _ if read_action(line).is_ok() => return,
                _ if in_other_section && !resembles_action(line) => {}
                kind if matches!(kind, GridLine::Section(_))
                    || (starts_position(line) && !holds_givens(line)) =>
                {
                    let code = if kind == GridLine::Candidates {
                        Code::CandidateGrid
                    } else {
                        Code::SeveralPuzzles
                    };
                    self.fault(code, line);
                    self.lines.by_ref().for_each(drop);
                }
                _ if bordered && !self.lines.clone().any(resembles_action) => {
                    self.fault(Code::FooterIgnored, line);
                    self.lines.by_ref().for_each(drop);
                }
                _ => return,
            }
            self.lines.next();
        }
    }

    fn place(&mut self, cells: Vec<(&str, Option<Digit>)>) {
        for (cell, (text, digit)) in Zone::cells().zip(cells) {
            if let Some(digit) = digit {
                self.give(cell, digit, text);
            }
        }
    }

    fn give(&mut self, cell: Zone, digit: Digit, text: &str) {
        let about = |code: Code| code.with("zone", cell).with("digit", digit);
        match self.givens.get(cell) {
            Some(held) if held == digit => {}
            Some(held) => self.fault(about(Code::CellGivenTwice).with("other", held), text),
            None => match self.givens.clash(cell, digit) {
                Some(other) => self.fault(about(Code::GivensClash).with("other", other), text),
                None => self.givens.set(cell, digit),
            },
        }
    }

    fn step(&mut self, line: &'a str, log: &mut Log) {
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
        if let Ok((second, after)) = read_action(comment)
            && (first_word(after).is_empty()
                && (after.is_empty()
                    || read_action(after.trim_start_matches(is_separator)).is_ok()))
        {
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

/// Whether a line is an action or a mistyped one, which a header or a footer must not hide.
fn resembles_action(line: &str) -> bool {
    let letters = line.bytes().take_while(u8::is_ascii_alphabetic).count();
    let zone_then_verb = match line.as_bytes()[letters..] {
        [row, verb, ..] => {
            row.is_ascii_digit() && (verb.is_ascii_alphabetic() || b"=+-".contains(&verb))
        }
        _ => false,
    };
    let is_zone_like =
        |start: &str| start.len() <= 4 && start.ends_with(|c: char| c.is_ascii_digit());
    ((1..=2).contains(&letters) && zone_then_verb)
        || line.split_once('=').is_some_and(|(start, _)| is_zone_like(start.trim_end()))
}
