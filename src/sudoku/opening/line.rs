//! The lines of a grid as people paste it: 81 characters, forum grids, `.sdk`, `.sdx` and `.ss` files.

use super::rows::{Row, candidate_row, is_filler, listed_cells, single_cell};
use crate::limits::LONGEST_GRID_LINE;

/// What one line of a pasted grid is.
#[derive(Debug, PartialEq, Eq)]
pub enum GridLine<'a> {
    /// A character for each cell.
    Cells(Row<'a>),
    /// A row that lists the candidates of each cell.
    Candidates(Row<'a>),
    /// `+---+---+`, `*---*` or `.---.`: its dots and stars are not cells.
    Border,
    /// `A B C D E F G H I` or `c1 c2 c3 ...`, above or below the grid.
    ColumnLabels,
    /// `[Puzzle]`, `[State]`, or a forum's `[code]`.
    Section(&'a str),
    Other,
}

impl<'a> GridLine<'a> {
    /// Classifies a trimmed line.
    pub fn of(line: &'a str) -> Self {
        let marks = || line.chars().filter(|c| !is_filler(*c));
        let labels = || marks().map(|c| c.to_ascii_uppercase());
        if line.len() > LONGEST_GRID_LINE {
            Self::Other
        } else if let Some(cells) = spreadsheet_row(line) {
            Self::Cells(cells)
        } else if let Some(cells) = listed_cells(line) {
            if cells.is_empty() { Self::Border } else { Self::Cells(cells) }
        } else if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && candidate_row(line).is_none()
        {
            Self::Section(name)
        } else if is_border(line) {
            Self::Border
        } else if labels().eq('A'..='I') || labels().eq(('1'..='9').flat_map(|n| ['C', n])) {
            Self::ColumnLabels
        } else if let Some(row) = candidate_row(line) {
            Self::Candidates(row)
        } else if marks().next().is_some()
            && marks().all(|c| c.is_ascii_digit() || is_blank(c) || c == '…')
        {
            Self::Cells(cells(line))
        } else {
            Self::Other
        }
    }
}

/// Nine cells as a spreadsheet writes them, with nothing for a blank.
pub fn spreadsheet_row(line: &str) -> Option<Row<'_>> {
    let separator = line.chars().take(3).find(|c| matches!(c, '\t' | ';' | ','))?;
    let cells = line.splitn(10, separator).map(|field| match field.as_bytes() {
        [] | [b'0'..=b'9'] => Some(single_cell(field)),
        _ => None,
    });
    cells.collect::<Option<Vec<_>>>().filter(|cells| cells.len() == 9)
}

fn cells(line: &str) -> Row<'_> {
    line.matches(|c| !is_filler(c))
        .flat_map(|text| {
            // Word processors turn three dots into an ellipsis.
            let count = if text == "…" { 3 } else { 1 };
            std::iter::repeat_n(single_cell(text), count)
        })
        .collect()
}

fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '_' | 'x' | 'X')
}

fn is_border(line: &str) -> bool {
    let is_rule = |c: char| matches!(c, '-' | '=' | '–' | '—' | '─' | '━' | '═');
    let is_joint = |c: char| "+*.:'’`".contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
    line.chars().filter(|c| is_rule(*c)).count() >= 3
        && line.chars().all(|c| is_rule(c) || is_joint(c) || is_filler(c))
}

/// The 81 characters at the start of `line`, and what follows them, such as a name or a rating.
pub fn split_one_line_grid(line: &str) -> Option<(&str, &str)> {
    let (grid, rest) = line.split_at_checked(81)?;
    let is_grid = grid.chars().all(|c| c.is_ascii_digit() || is_blank(c));
    let rest_is_apart =
        rest.is_empty() || rest.starts_with(|c: char| c.is_whitespace() || c == '#');
    (is_grid && rest_is_apart).then(|| (grid, rest.trim_start()))
}
