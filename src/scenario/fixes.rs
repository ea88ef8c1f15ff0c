//! The changes to a text that certainly mend a diagnostic.

use super::txt::is_object_line;
use crate::source::{Code, Diagnostic, Span, lines};

/// Replaces a span of the text.
pub struct Fix {
    span: Span,
    replacement: String,
}

impl Fix {
    /// The mended text, and the offset in it at which the change ends.
    pub fn apply(&self, text: &str) -> (String, usize) {
        let mut mended = text.to_owned();
        mended.replace_range(self.span.range(), &self.replacement);
        (mended, self.span.start + self.replacement.len())
    }
}

/// The fix of each diagnostic that has one. They are in the order of `text`.
pub fn fixes(diagnostics: &[Diagnostic], text: &str) -> Vec<Option<Fix>> {
    let mut remaining = lines(text).map(|line| line.text);
    let (mut number, mut line, mut above) = (0, &text[..0], &text[..0]);
    let fix_of = |diagnostic: &Diagnostic| {
        while number < diagnostic.line? {
            if !line.is_empty() {
                above = line;
            }
            (number, line) = (number + 1, remaining.next()?);
        }
        fix(diagnostic, text, line, above)
    };
    diagnostics.iter().map(fix_of).collect()
}

/// `above` is the nearest line above that is not empty.
fn fix(diagnostic: &Diagnostic, text: &str, line: &str, above: &str) -> Option<Fix> {
    let replace = |part: &str, replacement: &str| {
        Some(Fix { span: Span::of(part, text), replacement: replacement.to_owned() })
    };
    if let Some((wrong, right)) = diagnostic.correction() {
        // What the bot reads may be spread over several lines of the text.
        let (start, _) = line.char_indices().nth(diagnostic.column? - 1)?;
        let marked = line[start..].get(..wrong.len()).filter(|marked| *marked == wrong)?;
        return replace(marked, right);
    }
    // Anything added after a comment would be part of it.
    let can_go_on = !above.contains("##");
    let end_of_above = &above[above.trim_end().len()..];
    match diagnostic.code {
        Code::StarsMissing => replace(&line[..0], "*****\n"),
        // At the end of the file, it is the room's header that is marked.
        Code::ObjectLineMissing if !is_last_room_cut_short(line) => replace(&line[..0], "|\n"),
        Code::TextRunsOn if can_go_on => replace(end_of_above, "+n+&&"),
        Code::ObjectOnOwnLine if above.trim() == "|" => Some(Fix {
            span: Span::of(above, text).through(Span::of(&line[..0], text)),
            replacement: String::new(),
        }),
        Code::ObjectOnOwnLine if can_go_on && is_object_line(above) => {
            replace(end_of_above, if above.trim_end().ends_with('|') { "&&" } else { "|&&" })
        }
        _ => None,
    }
}

fn is_last_room_cut_short(line: &str) -> bool {
    !line.contains('|')
        && line.starts_with(|c: char| c.is_ascii_digit())
        && line.trim().contains(' ')
}
