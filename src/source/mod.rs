//! Bytes to text, places in that text, and what is said about them.

mod code;
mod decode;
mod diagnostic;
mod language;
mod line_ends;
mod report;
#[cfg(test)]
mod tests;
mod text;

pub use code::{Code, Severity};
pub use decode::{Decoded, decode, is_a_twine_page, text_or_empty};
pub use diagnostic::Diagnostic;
pub use language::Language;
pub use line_ends::LineEnds;
pub use report::{Finding, Report};
pub use text::{
    Line, Span, capitalised, clip, folded, lines, nearest, on_one_line, plain_words, readable,
    with_line_feeds,
};
