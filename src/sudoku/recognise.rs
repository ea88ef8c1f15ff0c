//! Tells a log from other files, and a position's lines from actions, by their look alone.

use super::action::read_action;
use super::deduction::resembles_deduction;
use super::opening::{
    GridLine, dashed_row, is_one_line_position, split_one_line_grid, spreadsheet_row,
};
use crate::source::lines;

/// Whether one of the first lines is a position, a row of a grid or an action.
pub fn looks_like_log(text: &str) -> bool {
    has_dashes_for_blanks(filled_lines(text))
        || filled_lines(text).take(30).any(|line| {
            starts_position(line) || is_one_line_position(line) || read_action(line).is_ok()
        })
}

/// Whether the text begins as only a log does: with givens or a grid, under at most a title.
pub fn opens_with_position(text: &str) -> bool {
    /// Fewer rows than this could be a scenario's lines of stars.
    const FEWEST_ROWS: usize = 6;
    let lines = filled_lines(text).filter(|line| {
        let is_decoration = matches!(
            GridLine::of(line),
            GridLine::Border | GridLine::ColumnLabels | GridLine::Section(_)
        );
        !is_decoration && !line.starts_with('#')
    });
    let top: Vec<&str> = lines.take(10).collect();
    let is_row = |line: &str| match GridLine::of(line) {
        GridLine::Cells(row) | GridLine::Candidates(row) => row.len() >= 9,
        _ => dashed_row(line).is_some(),
    };
    // A scenario's title can be anything, but its second line is a count.
    let Some(&second) = top.get(1) else { return false };
    let is_grid = (is_row(second) || matches!(GridLine::of(second), GridLine::Cells(_)))
        && top.iter().filter(|line| is_row(line)).count() >= FEWEST_ROWS;
    let is_deduction_under_position = is_one_line_position(top[0]) && resembles_deduction(second);
    is_grid
        || is_deduction_under_position
        || is_one_line_position(second)
        || read_action(second).is_ok()
}

/// Whether a grid near the top writes its blanks as dashes, so that a row of them is no border.
pub fn has_dashes_for_blanks<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let has_a_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    lines.take(15).filter(has_a_digit).filter_map(dashed_row).count() >= 2
}

/// Each line that is not blank, trimmed.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
    // In a spreadsheet's row, the tabs at either end stand for blank cells.
    let trim = move |line| {
        if spreadsheet_row(line).is_some() { line } else { str::trim_matches(line, is_padding) }
    };
    lines(text).map(move |line| trim(line.text)).filter(|line| !line.is_empty())
}

/// Whether some `=` has a digit beside it, as in `A1=5`. A rating, as in `SE=7.2`, does not count.
pub fn holds_givens(line: &str) -> bool {
    line.match_indices('=').any(|(at, _)| {
        let value = line[at + 1..].trim_start().as_bytes();
        let is_rating = matches!(
            value,
            [b'0'..=b'9', b'.' | b',', b'0'..=b'9', ..]
                | [b'1', b'0'..=b'9', b'.', b'0'..=b'9', ..]
        );
        line[..at].trim_end().ends_with(|c: char| c.is_ascii_digit())
            || (value.first().is_some_and(u8::is_ascii_digit) && !is_rating)
    })
}

/// Whether a line is a row of a grid, a whole grid, or a line of givens.
pub fn starts_position(line: &str) -> bool {
    match GridLine::of(line) {
        GridLine::Cells(cells) => cells.len() >= 8,
        GridLine::Candidates(_) => true,
        _ => split_one_line_grid(line).is_some() || holds_givens(line),
    }
}

pub fn resembles_step(line: &str) -> bool {
    resembles_action(line) || resembles_deduction(line)
}

/// Whether a line is an action or a mistyped one, which a header or a footer must not hide.
pub fn resembles_action(line: &str) -> bool {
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
