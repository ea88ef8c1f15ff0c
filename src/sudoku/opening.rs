//! Reads all that comes before a log's first action: a title, and the position in any of its forms.

use std::iter::Peekable;

use super::action::{Action, Misread, first_word, is_separator, read_action};
use super::grid::{GridLine, split_one_line_grid};
use super::position::Position;
use super::recognise::{holds_givens, resembles_action, starts_position};
use super::{Digit, Log, Verb, Zone};
use crate::source::{Code, Finding, Report, Span};

/// A log with no step yet. `lines` are slices of `text`, and are left at the first action.
pub fn read_opening<'a>(
    text: &'a str,
    lines: &mut Peekable<impl Iterator<Item = &'a str> + Clone>,
    report: &mut Report,
) -> Log {
    let mut reader = Reader {
        text,
        lines,
        report,
        givens: Position::EMPTY,
        has_border: false,
        has_column_letters: false,
    };
    let title = reader.title();
    let span = reader.position();
    Log::new(title, reader.givens, span)
}

struct Reader<'a, 'r, Lines: Iterator> {
    text: &'a str,
    lines: &'r mut Peekable<Lines>,
    report: &'r mut Report,
    givens: Position,
    /// A grid with a border was pasted from a forum or a program, and may have a footer.
    has_border: bool,
    /// Under column letters, each row may begin with its number.
    has_column_letters: bool,
}

impl<'a, Lines: Iterator<Item = &'a str> + Clone> Reader<'a, '_, Lines> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

    /// Reads the lines above the position, of which one may be a title.
    fn title(&mut self) -> Option<String> {
        let is_above_position = |line: &&str| {
            line.starts_with('#') || !(starts_position(line) || read_action(line).is_ok())
        };
        let mut title = None;
        while let Some(line) = self.lines.next_if(is_above_position) {
            let is_comment =
                line.strip_prefix('#').is_some_and(|rest| !resembles_action(rest.trim_start()));
            match GridLine::of(line) {
                GridLine::Border => self.has_border = true,
                GridLine::ColumnLetters => self.has_column_letters = true,
                GridLine::Section(_) => {}
                _ if is_comment => {}
                _ if title.is_none() && !holds_givens(line) => title = Some(line.to_owned()),
                _ => self.fault(Code::TextAbovePosition, line),
            }
        }
        title
    }

    /// Reads the givens, and returns the span of their first line.
    fn position(&mut self) -> Span {
        let Some(&first) = self.lines.peek() else {
            self.report.add(Code::PositionMissing);
            return Span::default();
        };
        if let Some((grid, rest)) = split_one_line_grid(first) {
            self.lines.next();
            self.one_line_grid(grid, rest);
        } else if holds_givens(first) {
            self.lines.next();
            self.givens_line(first);
        } else if starts_position(first) {
            self.grid(first);
        } else {
            self.fault(Code::PositionMissing, first);
        }
        Span::of(first, self.text)
    }

    fn one_line_grid(&mut self, grid: &str, rest: &str) {
        if let GridLine::Cells(cells) = GridLine::of(grid) {
            self.place(cells);
        }
        if read_action(rest).is_ok() {
            self.fault(Code::ActionAsComment.with("text", first_word(rest)), rest);
        } else if !rest.is_empty() {
            self.fault(Code::FooterIgnored, rest);
        }
        // A rule above a single line is not a grid's border.
        self.has_border = false;
        self.after_grid();
    }

    fn givens_line(&mut self, mut rest: &'a str) {
        while !rest.is_empty() {
            rest = self.one_given(rest).trim_start_matches(is_separator);
        }
    }

    /// Reads the given that `text` begins with, or reports what stands in its place. Returns the rest.
    fn one_given(&mut self, text: &'a str) -> &'a str {
        let word = first_word(text);
        match read_action(text) {
            Ok((Action { zone, verb: Verb::Add(digit) }, after))
                if zone.is_cell() && (first_word(after).is_empty() || after == ".") =>
            {
                self.give(zone, digit, &text[..text.len() - after.len()]);
                return after.trim_start_matches('.');
            }
            Err(Misread { finding, part }) if word.contains('=') => self.fault(finding, part),
            _ => self.fault(Code::NotAGiven.with("text", word), word),
        }
        // A phrase is one fault, not one for each of its words.
        let mut rest = text[word.len()..].trim_start_matches(is_separator);
        while !rest.is_empty() && !first_word(rest).contains('=') && read_action(rest).is_err() {
            rest = rest[first_word(rest).len()..].trim_start_matches(is_separator);
        }
        rest
    }

    /// A faulty row counts as a blank one, so that the rows after it keep their place.
    fn grid(&mut self, first: &'a str) {
        let mut cells = Vec::new();
        let mut is_sound = true;
        while cells.len() < 81
            && let Some(&line) = self.lines.peek()
        {
            match GridLine::of(line) {
                GridLine::Border => self.has_border = true,
                GridLine::Cells(row) if row.len() == 9 || (row.len() == 81 && cells.is_empty()) => {
                    cells.extend(row)
                }
                GridLine::Cells(row)
                    if self.has_column_letters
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
                    is_sound = false;
                }
                GridLine::Candidates => {
                    self.report.add_once(Code::CandidateGrid.at(Span::of(line, self.text)));
                    cells.extend([(line, None); 9]);
                    is_sound = false;
                }
                GridLine::Other if !starts_position(line) && read_action(line).is_err() => {
                    self.fault(Code::NotARow, line);
                    cells.extend([(line, None); 9]);
                    is_sound = false;
                }
                _ => break,
            }
            self.lines.next();
        }
        if is_sound && cells.len() < 81 {
            self.fault(Code::GridTooShort.with("count", cells.len() / 9), first);
        } else if is_sound {
            self.place(cells);
        }
        self.after_grid();
    }

    /// Skips the last border, the later sections of a `.sdk` file, and a footer.
    fn after_grid(&mut self) {
        let mut in_other_section = false;
        while let Some(&line) = self.lines.peek() {
            match GridLine::of(line) {
                GridLine::Border => self.has_border = true,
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
                    return self.skip_the_rest();
                }
                _ if self.has_border && !self.lines.clone().any(resembles_action) => {
                    self.fault(Code::FooterIgnored, line);
                    return self.skip_the_rest();
                }
                _ => return,
            }
            self.lines.next();
        }
    }

    fn skip_the_rest(&mut self) {
        while self.lines.next().is_some() {}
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
}
