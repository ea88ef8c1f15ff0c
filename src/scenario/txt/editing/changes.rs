//! Replacing parts of a text.

use super::numbering::Numbering;
use crate::source::Span;

/// Replaces a span of a text.
pub type Change = (Span, String);

/// The changes that give headers and references the numbers that `new_number` says.
pub fn with_numbers(
    numbering: &Numbering,
    new_number: impl Fn(usize) -> Option<usize>,
) -> Vec<Change> {
    let headers = numbering.rooms.iter().map(|room| (room.number, room.digits));
    let references = numbering.references.iter().map(|found| (found.number, found.digits));
    let change = |(old, digits): (usize, Span)| {
        Some((digits, new_number(old).filter(|new| *new != old)?.to_string()))
    };
    headers.chain(references).filter_map(change).collect()
}

/// A change that starts inside what another has removed is dropped with it.
pub fn splice(text: &str, mut changes: Vec<Change>) -> String {
    changes
        .sort_by_key(|(span, _)| (span.start, span.end > span.start, std::cmp::Reverse(span.end)));
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in changes {
        if span.start >= copied {
            result += &text[copied..span.start];
            result += &replacement;
            copied = span.end;
        }
    }
    result + &text[copied..]
}
