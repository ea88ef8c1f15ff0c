//! The markers inside a text: variables, `[[...]]`, `<<...>>` and `{{...}}`.

use std::collections::HashSet;

use super::{Condition, Names, Operand, RoomId, Scenario, TextComparison, VariableId};
use crate::limits::{DEEPEST_INCLUSION, LONGEST_VARIABLE_NAME, MOST_MARKER_ENDS};
use crate::source::Span;

/// A `v_name_v` or `t_name_t` whose name the scenario knows.
pub struct Marker {
    pub variable: VariableId,
    pub is_text: bool,
    pub span: Span,
}

/// The name in `v_name_v`, with `letter` as `v`.
pub fn marked_name(word: &str, letter: char) -> Option<&str> {
    let name =
        word.strip_prefix(letter)?.strip_prefix('_')?.strip_suffix(letter)?.strip_suffix('_')?;
    (!name.is_empty()).then_some(name)
}

/// The name in `v_name_v` or in `t_name_t`.
pub fn marked_variable(word: &str) -> Option<&str> {
    marked_name(word, 'v').or(marked_name(word, 't'))
}

/// How many bytes the marker of this name takes.
pub fn marker_length(name: &str) -> usize {
    "v_".len() + name.len() + "_v".len()
}

/// The offset of each `v_` and `t_`, with the names that could follow it, shortest first.
pub fn possible_markers(text: &str) -> impl Iterator<Item = (usize, impl Iterator<Item = &str>)> {
    let bytes = text.as_bytes();
    let starts = text.match_indices('_').filter_map(|(underscore, _)| underscore.checked_sub(1));
    starts
        .filter(|&start| matches!(bytes[start], b'v' | b't'))
        .map(|start| (start, possible_names(text, start)))
}

/// A name may itself hold `_v`, so a marker that starts at `start` can have several ends.
fn possible_names(text: &str, start: usize) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let closing = [b'_', bytes[start]];
    let name_start = start + "v_".len();
    let farthest_end = bytes.len().min(start + 1 + LONGEST_VARIABLE_NAME);
    (name_start + 1..farthest_end)
        .filter(move |&end| bytes[end..].starts_with(&closing))
        .take(MOST_MARKER_ENDS)
        .map(move |end| &text[name_start..end])
}

/// The markers of known variables. Where several names fit, the longest wins.
pub fn markers(text: &str, variables: &Names<VariableId>) -> impl Iterator<Item = Marker> {
    let mut last_end = 0;
    possible_markers(text).filter_map(move |(start, names)| {
        if start < last_end {
            return None;
        }
        let variable = names.filter_map(|name| variables.find(name)).last()?;
        last_end = start + marker_length(&variables[variable]);
        Some(Marker {
            variable,
            is_text: text[start..].starts_with('t'),
            span: Span { start, end: last_end },
        })
    })
}

impl Operand {
    pub fn variables(&self, names: &Names<VariableId>) -> Vec<VariableId> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Variable(variable) => vec![*variable],
            Self::Spelled(text) => markers(text, names).map(|marker| marker.variable).collect(),
        }
    }
}

impl Condition {
    /// For a text variable that is compared with something, that variable and the other side.
    pub fn compared_word(&self, names: &Names<VariableId>) -> Option<(VariableId, &str)> {
        let Self::Texts { left, right, comparison } = self else { return None };
        let variable = |side: &str| names.find(marked_name(side, 't')?);
        if let Some(variable) = variable(right) {
            return Some((variable, left));
        }
        // An answer that is looked for inside a quoted text needs no quotes.
        let is_inside = matches!(comparison, TextComparison::In | TextComparison::NotIn);
        Some((variable(left)?, if is_inside { right.trim_matches('"') } else { right }))
    }

    /// The variables that testing it reads.
    pub fn variables(&self, names: &Names<VariableId>) -> Vec<VariableId> {
        if let Self::Texts { left, right, .. } = self {
            let markers = markers(left, names).chain(markers(right, names));
            return markers.map(|marker| marker.variable).collect();
        }
        self.operands().iter().flat_map(|operand| operand.variables(names)).collect()
    }
}

/// Replaces each marker that `value` knows. `None` if the result would pass `limit` bytes.
pub fn substitute(
    text: &str,
    variables: &Names<VariableId>,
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
    let mut includer = Includer { scenario, budget, result: String::new() };
    includer.append(text, None, 0)?;
    Some(includer.result)
}

struct Includer<'a> {
    scenario: &'a Scenario,
    budget: &'a mut usize,
    result: String,
}

impl Includer<'_> {
    /// `source` is the room that `text` was included from, if any.
    fn append(&mut self, text: &str, source: Option<RoomId>, depth: usize) -> Option<()> {
        *self.budget = self.budget.checked_sub(text.len())?;
        let scenario = self.scenario;
        let mut copied = 0;
        for (span, number) in inclusions(text) {
            let Some(room) = scenario.room_numbered(number) else { continue };
            // The bot goes through the rooms once, in order, so an included room includes only later ones.
            if source.is_some_and(|source| room <= source) || depth >= DEEPEST_INCLUSION {
                continue;
            }
            self.result.push_str(&text[copied..span.start]);
            self.append(&scenario.rooms[room].text.content, Some(room), depth + 1)?;
            copied = span.end;
        }
        self.result.push_str(&text[copied..]);
        Some(())
    }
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

/// Cuts a text at each doubled bracket. The bot does not pair brackets: only the one just before
/// a piece says what that piece is.
pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut last_bracket = None;
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let (content, after) = rest.split_at(doubled_bracket(rest).unwrap_or(rest.len()));
            let bracket_before = std::mem::replace(&mut last_bracket, after.chars().next());
            rest = after.get("[[".len()..).unwrap_or_default();
            if !content.is_empty() {
                return Some(piece(bracket_before, content));
            }
        }
        None
    })
}

fn doubled_bracket(text: &str) -> Option<usize> {
    text.as_bytes().windows(2).position(|pair| pair[0] == pair[1] && b"[]<>{}".contains(&pair[0]))
}

fn piece(bracket_before: Option<char>, content: &str) -> Piece<'_> {
    let is_address = content.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("http"));
    match bracket_before {
        Some('{') => Piece::Pause,
        Some('<') if is_address => Piece::Sound(content),
        Some('<') if content.eq_ignore_ascii_case("stop") => Piece::StopSound,
        Some('[' | '<') => Piece::Bare(content),
        _ => Piece::Prose(content),
    }
}

impl Scenario {
    /// The rooms whose text another includes. They need not be meant to be entered.
    pub fn quoted_rooms(&self) -> HashSet<RoomId> {
        let numbers = self.texts().flat_map(|text| inclusions(&text.content));
        numbers.filter_map(|(_, number)| self.room_numbered(number)).collect()
    }

    /// The first line of the title, without markers, images or Markdown emphasis.
    pub fn plain_title(&self) -> String {
        let title = replace_keywords(&self.title.content, "");
        let words = pieces(&title).filter_map(|piece| match piece {
            Piece::Prose(text) | Piece::Bare(text) if !text.starts_with("http") => Some(text),
            _ => None,
        });
        let words: String = words.collect();
        let mut lines = words
            .lines()
            .map(|line| line.trim_matches(|c: char| c.is_whitespace() || "*_`#".contains(c)));
        lines.find(|line| !line.is_empty()).unwrap_or_default().to_owned()
    }
}
