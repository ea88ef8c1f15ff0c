//! Cuts a pattern into the pieces that its readers work on. Anything unknown is dropped.

use super::cells::{Cells, Letters, letter_and_number, read_cells};
use super::conclusions::read_relation;
use crate::limits::MOST_PATTERN_TOKENS;
use crate::sudoku::action::{MINUS_SIGNS, split_while};
use crate::sudoku::{CellSet, Digit, DigitSet, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Cells(Cells),
    /// HoDoKu's `fr8c4`.
    Fin(CellSet),
    /// `r26`: the kind, and the numbers.
    Houses(HouseKind, &'a str),
    Digits(DigitSet),
    /// `r4c1=8` or `r4c1<>8`, in a branch of a forcing chain.
    Claim {
        cells: Cells,
        digit: Digit,
        is_true: bool,
    },
    /// `=` or `-`.
    Link {
        is_strong: bool,
    },
    Word(&'a str),
    /// A bracket, a brace, `/` or `|`.
    Sign(char),
}

/// Each token, with the offset at which it starts.
pub fn tokens(text: &str) -> Vec<(usize, Token<'_>)> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while !rest.is_empty() && tokens.len() < MOST_PATTERN_TOKENS {
        let (token, after) = next_token(rest);
        tokens.extend(token.map(|token| (text.len() - rest.len(), token)));
        rest = after;
    }
    tokens
}

/// `text` is not empty, and what is returned of it is shorter.
fn next_token(text: &str) -> (Option<Token<'_>>, &str) {
    if let Some((token, rest)) = named_place(text).or_else(|| word(text)) {
        return (Some(token), rest);
    }
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    if !digits.is_empty() {
        return (Some(Token::Digits(DigitSet::in_text(digits))), rest);
    }
    let mut characters = text.chars();
    let token = match characters.next() {
        Some('=') => Some(Token::Link { is_strong: true }),
        Some(dash) if MINUS_SIGNS.contains(&dash) => Some(Token::Link { is_strong: false }),
        Some(sign @ ('(' | ')' | '{' | '}' | '/' | '|')) => Some(Token::Sign(sign)),
        _ => None,
    };
    (token, characters.as_str())
}

fn named_place(text: &str) -> Option<(Token<'_>, &str)> {
    if let Some((cells, rest)) = read_cells(text, Letters::Ignored) {
        return Some(claim(cells, rest).unwrap_or((Token::Cells(cells), rest)));
    }
    if let Some(fin) = text.strip_prefix('f').or_else(|| text.strip_prefix("ef"))
        && let Some((cells, rest)) = read_cells(fin, Letters::Ignored)
    {
        return Some((Token::Fin(cells.set), rest));
    }
    let (letter, numbers, rest) = letter_and_number(text)?;
    let kind = match letter {
        'r' | 'l' => HouseKind::Row,
        'c' => HouseKind::Column,
        'b' => HouseKind::Box,
        _ => return None,
    };
    Some((Token::Houses(kind, numbers), rest))
}

/// `text` follows the cells. In `r5c1=4r5c9` and `r1c4=9=r1c3` the `=` is a link, not a claim.
fn claim(cells: Cells, text: &str) -> Option<(Token<'_>, &str)> {
    let (is_true, rest) = read_relation(text)?;
    let digit = Digit::from_char(rest.chars().next()?)?;
    let rest = &rest[1..];
    let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || c == '=');
    (!goes_on).then_some((Token::Claim { cells, digit, is_true }, rest))
}

/// Letters, with the hyphens of `X-Wing` and the digit of `2-String`.
fn word(text: &str) -> Option<(Token<'_>, &str)> {
    let begins_word =
        |text: &str| text.starts_with(char::is_alphabetic) && named_place(text).is_none();
    let (first, mut rest) = split_while(text, char::is_alphabetic);
    if first.is_empty() {
        rest = text.strip_prefix(|c: char| c.is_ascii_digit())?;
    }
    let is_bare_digit = |rest: &str| first.is_empty() && rest.len() + 1 == text.len();
    while let Some(next) = rest.strip_prefix(['-', '\'', '’']).filter(|next| begins_word(next)) {
        rest = split_while(next, char::is_alphabetic).1;
    }
    (!is_bare_digit(rest)).then(|| (Token::Word(&text[..text.len() - rest.len()]), rest))
}
