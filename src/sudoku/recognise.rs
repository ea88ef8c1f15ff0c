//! Tells a log from other files, and a position's lines from actions, by their look alone.

use super::action::read_action;
use super::grid::{GridLine, split_one_line_grid, spreadsheet_row};
use crate::source::lines;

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

/// Each line that is not blank, trimmed.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
    // In a spreadsheet's row, the tabs at either end stand for blank cells.
    let trim = move |line| {
        if spreadsheet_row(line).is_some() { line } else { str::trim_matches(line, is_padding) }
    };
    lines(text).map(move |line| trim(line.text)).filter(|line| !line.is_empty())
}

/// Whether some `=` has a digit beside it, as in `A1=5`.
pub fn holds_givens(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.match_indices('=').any(|(at, _)| {
        line[..at].trim_end().ends_with(is_digit)
            || line[at + 1..].trim_start().starts_with(is_digit)
    })
}

pub fn starts_position(line: &str) -> bool {
    match GridLine::of(line) {
        GridLine::Cells(cells) => cells.len() >= 8,
        GridLine::Candidates => true,
        _ => split_one_line_grid(line).is_some() || holds_givens(line),
    }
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
