//! Tells a `.txt` scenario from the other kinds of file.

use super::line_shapes::{self, is_stars};
use crate::source::lines;

/// Whether a room's header is followed by its text and its object line, all against the margin.
/// YAML indents whatever text it quotes, and a log has no such lines.
pub fn has_room_structure(text: &str) -> bool {
    let is_header = |line: &str| {
        let is_named = |(_, name): (usize, &str)| name.starts_with(char::is_alphabetic);
        !line.starts_with(' ')
            && !line.contains('|')
            && line_shapes::header(line).is_some_and(is_named)
    };
    // A grid's rows can hold bars too, but no word.
    let is_object_line = |line: &str| {
        let has_word = line.contains(|c: char| c.is_alphabetic() && !"xX".contains(c));
        line == "|" || (has_word && !line.starts_with(' ') && line_shapes::is_object_line(line))
    };
    let filled = lines(text).map(|line| line.text.trim_end()).filter(|line| !line.is_empty());
    // The first line is the title, whatever it looks like.
    let mut pairs = filled.clone().skip(1).zip(filled.skip(3));
    pairs.any(|(first, third)| is_header(first) && is_object_line(third))
}

/// Whether there is a line of stars and a room header, or the top of a scenario that lacks stars.
pub fn looks_like_scenario(text: &str) -> bool {
    let trimmed = || lines(text).map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let is_named_header = |line: &str| {
        line_shapes::header(line).is_some_and(|(_, name)| {
            name.contains(|c: char| c.is_alphabetic() && !"xX".contains(c))
        })
    };

    let has_objects = || {
        trimmed().any(|line| line == "|" || line.starts_with("999|") || line.starts_with("998|"))
    };
    (trimmed().any(is_named_header) && (trimmed().any(is_stars) || has_objects()))
        || (trimmed().any(is_stars) && has_objects())
}
