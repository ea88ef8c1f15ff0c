//! The markers inside a text: variables, `[[...]]`, `<<...>>` and `{{...}}`.

use std::collections::HashSet;

use super::{Names, Operand, Scenario, Variable};
use crate::limits::{DEEPEST_INCLUSION, LONGEST_VARIABLE_NAME, MOST_MARKER_ENDS};
use crate::source::Span;

/// A `v_name_v` or `t_name_t` whose name the scenario knows.
pub struct Marker {
    pub variable: Variable,
    pub is_text: bool,
    pub span: Span,
}

/// The name in `v_name_v`, with `letter` as `v`.
pub fn marked_name(word: &str, letter: char) -> Option<&str> {
    let name =
        word.strip_prefix(letter)?.strip_prefix('_')?.strip_suffix(letter)?.strip_suffix('_')?;
    (!name.is_empty()).then_some(name)
}

/// The offset of each `v_` and `t_`, with the names that could follow it, shortest first.
pub fn possible_markers(text: &str) -> impl Iterator<Item = (usize, impl Iterator<Item = &str>)> {
    let bytes = text.as_bytes();
    text.match_indices('_').filter(|&(at, _)| at > 0 && matches!(bytes[at - 1], b'v' | b't')).map(
        move |(at, _)| {
            let ends = (at + 2..bytes.len().min(at + LONGEST_VARIABLE_NAME)).filter(move |&end| {
                bytes[end] == b'_' && bytes.get(end + 1) == Some(&bytes[at - 1])
            });
            (at - 1, ends.take(MOST_MARKER_ENDS).map(move |end| &text[at + 1..end]))
        },
    )
}

pub fn markers(text: &str, variables: &Names) -> impl Iterator<Item = Marker> {
    let mut taken = 0;
    possible_markers(text).filter_map(move |(start, names)| {
        if start < taken {
            return None;
        }
        let (variable, name) = names.filter_map(|name| variables.get_full(name)).last()?;
        taken = start + name.len() + "v__v".len();
        Some(Marker {
            variable,
            is_text: text[start..].starts_with('t'),
            span: Span { start, end: taken },
        })
    })
}

impl Operand {
    pub fn variables(&self, names: &Names) -> Vec<Variable> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Variable(variable) => vec![*variable],
            Self::Spelled(text) => markers(text, names).map(|marker| marker.variable).collect(),
        }
    }
}

/// Replaces each marker that `value` knows. `None` if the result would pass `limit` bytes.
pub fn substitute(
    text: &str,
    variables: &Names,
    limit: usize,
    value: impl Fn(&Marker) -> Option<String>,
) -> Option<String> {
    let mut result = String::new();
    let mut copied = 0;
    for marker in markers(text, variables) {
        if let Some(value) = value(&marker) {
            result.push_str(&text[copied..marker.span.start]);
            result.push_str(&value);
            copied = marker.span.end;
        }
        if result.len() > limit {
            return None;
        }
    }
    result.push_str(&text[copied..]);
    Some(result)
}

/// Each `[[SALLE:3]]` or `[[ROOM:3]]`, with the number in it.
pub fn inclusions(text: &str) -> impl Iterator<Item = (Span, i64)> {
    text.match_indices("[[").filter_map(|(start, _)| {
        let inside = &text[start + 2..];
        let rest = inside.strip_prefix("SALLE:").or_else(|| inside.strip_prefix("ROOM:"))?;
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let after = after.strip_prefix("]]")?;
        Some((Span { start, end: text.len() - after.len() }, digits.parse().ok()?))
    })
}

/// Replaces each inclusion by that room's text, taking the bytes out of `budget`.
/// `None` once the budget is spent.
pub fn include_rooms(text: &str, scenario: &Scenario, budget: &mut usize) -> Option<String> {
    // The bot goes through the rooms once, in order, so an included room includes only later ones.
    fn append(
        text: &str,
        first: usize,
        depth: usize,
        scenario: &Scenario,
        budget: &mut usize,
        out: &mut String,
    ) -> Option<()> {
        *budget = budget.checked_sub(text.len())?;
        let mut copied = 0;
        for (span, number) in inclusions(text) {
            if let Some(room) = scenario
                .room_numbered(number)
                .filter(|&room| room >= first && depth < DEEPEST_INCLUSION)
            {
                out.push_str(&text[copied..span.start]);
                append(
                    &scenario.rooms[room].text.content,
                    room + 1,
                    depth + 1,
                    scenario,
                    budget,
                    out,
                )?;
                copied = span.end;
            }
        }
        out.push_str(&text[copied..]);
        Some(())
    }
    let mut result = String::new();
    append(text, 0, 0, scenario, budget, &mut result).map(|()| result)
}

/// Replaces the markers that stand for a word.
pub fn replace_keywords(text: &str, inventory: &str) -> String {
    text.replace("[[PREFIX]]", "/")
        .replace("[[INVENTAIRE]]", inventory)
        .replace("[[INVENTORY]]", inventory)
        .replace("[[REACTION]]", "")
}

/// What the bot makes of a stretch of text between markers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// A message, in the scenario's code fence if it has one.
    Prose(&'a str),
    /// A message without a fence: Markdown, or the address of an image.
    Bare(&'a str),
    Sound(&'a str),
    StopSound,
    Pause,
}

pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut opener = b' ';
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let marker = rest
                .as_bytes()
                .windows(2)
                .position(|pair| pair[0] == pair[1] && b"[]<>{}".contains(&pair[0]));
            let (content, after) = rest.split_at(marker.unwrap_or(rest.len()));
            let opened_by = std::mem::replace(&mut opener, after.bytes().next().unwrap_or(b' '));
            rest = after.get(2..).unwrap_or_default();
            return Some(match opened_by {
                _ if content.is_empty() => continue,
                b'{' => Piece::Pause,
                b'<' if content
                    .get(..4)
                    .is_some_and(|start| start.eq_ignore_ascii_case("http")) =>
                {
                    Piece::Sound(content)
                }
                b'<' if content.eq_ignore_ascii_case("stop") => Piece::StopSound,
                b'[' | b'<' => Piece::Bare(content),
                _ => Piece::Prose(content),
            });
        }
        None
    })
}

impl Scenario {
    /// The rooms whose text another includes. They need not be meant to be entered.
    pub fn quoted_rooms(&self) -> HashSet<usize> {
        let numbers = self.texts().flat_map(|text| inclusions(&text.content));
        numbers.filter_map(|(_, number)| self.room_numbered(number)).collect()
    }

    /// The first line of the title, without markers, images or Markdown emphasis.
    pub fn plain_title(&self) -> String {
        let title = replace_keywords(&self.title.content, "");
        let words = pieces(&title).filter_map(|piece| match piece {
            Piece::Prose(text) | Piece::Bare(text) => {
                Some(text).filter(|text| !text.starts_with("http"))
            }
            _ => None,
        });
        let words: String = words.collect();
        let mut lines = words
            .lines()
            .map(|line| line.trim_matches(|c: char| c.is_whitespace() || "*_`#".contains(c)));
        lines.find(|line| !line.is_empty()).unwrap_or_default().to_owned()
    }
}
