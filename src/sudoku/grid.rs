//! Starting positions as people paste them: 81 characters, forum grids, `.sdk` and `.ss` files.

use super::Digit;
use crate::limits::LONGEST_GRID_LINE;

/// What one line of a pasted grid is.
#[derive(Debug, PartialEq, Eq)]
pub enum GridLine<'a> {
    /// Cells, each with the text that it was read from.
    Cells(Vec<(&'a str, Option<Digit>)>),
    /// A row that lists the candidates of each cell.
    Candidates,
    /// `+---+---+`, `*---*` or `.---.`: its dots and stars are not cells.
    Border,
    /// `A B C D E F G H I`, above or below the grid.
    ColumnLetters,
    /// `[Puzzle]`, `[State]`, or a forum's `[code]`.
    Section(&'a str),
    Other,
}

impl<'a> GridLine<'a> {
    /// Classifies a trimmed line.
    pub fn of(line: &'a str) -> Self {
        let marks = || line.chars().filter(|c| !is_filler(*c));
        if line.len() > LONGEST_GRID_LINE {
            Self::Other
        } else if let Some(cells) = spreadsheet_row(line) {
            Self::Cells(cells)
        } else if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Self::Section(name)
        } else if is_border(line) {
            Self::Border
        } else if marks().map(|c| c.to_ascii_uppercase()).eq('A'..='I') {
            Self::ColumnLetters
        } else if marks().next().is_none()
            || !marks().all(|c| c.is_ascii_digit() || is_blank(c) || c == '…')
        {
            Self::Other
        } else if lists_candidates(line) {
            Self::Candidates
        } else {
            Self::Cells(cells(line))
        }
    }
}

/// Nine groups of digits. Ten digits would be a slip in a row, and eighty-one a whole grid.
fn lists_candidates(line: &str) -> bool {
    let groups: Vec<&str> = line.split(is_filler).filter(|group| !group.is_empty()).collect();
    let digits = groups.concat();
    groups.len() == 9
        && (11..81).contains(&digits.len())
        && digits.chars().all(|c| matches!(c, '1'..='9'))
}

/// Nine cells as a spreadsheet writes them, with nothing for a blank.
pub fn spreadsheet_row(line: &str) -> Option<Vec<(&str, Option<Digit>)>> {
    let separator = line.chars().take(3).find(|c| matches!(c, '\t' | ';' | ','))?;
    let cells = line.splitn(10, separator).map(|field| match field.as_bytes() {
        [] => Some((field, None)),
        &[digit @ b'0'..=b'9'] => Some((field, Digit::from_char(digit.into()))),
        _ => None,
    });
    cells.collect::<Option<Vec<_>>>().filter(|cells| cells.len() == 9)
}

fn cells(line: &str) -> Vec<(&str, Option<Digit>)> {
    line.matches(|c| !is_filler(c))
        .flat_map(|text| {
            // Word processors turn three dots into an ellipsis.
            let count = if text == "…" { 3 } else { 1 };
            std::iter::repeat_n((text, text.chars().next().and_then(Digit::from_char)), count)
        })
        .collect()
}

fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '_' | 'x' | 'X')
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '!' | ',' | ';' | '│' | '║' | '┃')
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
