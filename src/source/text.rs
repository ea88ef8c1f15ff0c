//! Lines and spans of a text.

use std::ops::Range;

use crate::limits::{LONGEST_MISSPELT_WORD, MOST_SPELLING_CANDIDATES};

/// A range of bytes in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// Where `part`, a slice of `whole`, lies in it.
    pub fn of(part: &str, whole: &str) -> Self {
        let start = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
        debug_assert!(start <= whole.len(), "not a slice of the text");
        let start = start.min(whole.len());
        Self { start, end: (start + part.len()).min(whole.len()) }
    }

    pub fn empty_at(offset: usize) -> Self {
        Self { start: offset, end: offset }
    }

    /// The first place where `part` stands within this span of `whole`, or else this span.
    pub fn narrowed_to(self, part: &str, whole: &str) -> Self {
        match whole[self.range()].matches(part).next() {
            Some(found) => Self::of(found, whole),
            None => self,
        }
    }

    /// From the start of this span to the end of a later one.
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// One line, and the LF, CRLF or CR that ends it (empty at the end of the text).
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub end: &'a str,
}

pub fn lines(mut rest: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let length = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, after) = rest.split_at(length.unwrap_or(rest.len()));
        let end_length = if after.starts_with("\r\n") { 2 } else { after.len().min(1) };
        let (end, next) = after.split_at(end_length);
        rest = next;
        Some(Line { text, end })
    })
}

/// A text in lower case and without accents.
pub fn folded(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// A text with a capital for its first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name in a condition can have neither a space nor an apostrophe, so its words are joined with `_`.
pub fn readable(name: &str) -> String {
    let mut words = name.split('_').peekable();
    let mut text = String::new();
    while let Some(word) = words.next() {
        let starts_with_a_vowel =
            |next: &str| folded(next).starts_with(['a', 'e', 'i', 'o', 'u', 'y', 'h']);
        text += word;
        match words.peek() {
            Some(next) if matches!(word, "d" | "l") && starts_with_a_vowel(next) => text.push('’'),
            Some(_) => text.push(' '),
            None => {}
        }
    }
    text
}

/// The words of a text in lower case and without accents, as someone would type them to find it.
pub fn plain_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(folded).collect()
}

/// The text with LF in place of each CRLF or CR.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// What someone typed in a short field, with single spaces. `None` if it has more than `longest` characters.
pub fn on_one_line(text: &str, longest: usize) -> Option<String> {
    let words: Vec<&str> =
        text.split(|c: char| c == ' ' || c.is_control()).filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    (line.chars().count() <= longest).then_some(line)
}

/// At most `limit` characters of `text` on one line, ending in an ellipsis if it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut clipped: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        clipped.pop();
        clipped.push('…');
    }
    clipped
}

/// The known word that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_MISSPELT_WORD {
        return None;
    }
    let plain = folded(word);
    let tolerance = (plain.len() / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|candidate| *candidate != word && candidate.len().abs_diff(word.len()) <= 4)
        .take(MOST_SPELLING_CANDIDATES)
        .map(|candidate| (strsim::osa_distance(&plain, &folded(candidate)), candidate))
        .filter(|(distance, _)| *distance <= tolerance && *distance < plain.len())
        .min()
        .map(|(_, candidate)| candidate)
}
