//! The changes to a text that certainly mend a diagnostic.

use super::txt::is_object_line;
use crate::source::{Code, Diagnostic, Line, Span, lines};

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
        Code::AnswerSpelling => with_other_spellings(diagnostic, text),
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

/// Copies each line that accepts an answer, once for each of its other spellings, and makes each line that
/// refuses all else spare those too.
fn with_other_spellings(diagnostic: &Diagnostic, text: &str) -> Option<Fix> {
    let argument =
        |name: &str| diagnostic.arguments.get(name).filter(|value| !value.ends_with('…'));
    let (marker, word) = (format!("t_{}_t", argument("name")?), argument("text")?);
    let others: Vec<&str> = argument("other")?.split(", ").collect();
    let (mut changed, mut goes_on): (Vec<(Span, String)>, bool) = (Vec::new(), false);
    for Line { text: line, end } in lines(text) {
        let is_joined = std::mem::replace(&mut goes_on, line.trim_end().ends_with("&&")) || goes_on;
        let Some(conditions) = line.split('|').nth(1).filter(|field| field.contains(&marker))
        else {
            continue;
        };
        let compares = |condition: &&str| {
            let sides = condition.split_once('.').zip(condition.rsplit_once('.'));
            sides.is_some_and(|((left, _), (_, right))| {
                [[left, right], [right, left]].contains(&[&marker, word])
            })
        };
        let Some(condition) = conditions.split([' ', '§']).find(compares) else { continue };
        // A copy of a menu entry would be a fault of its own, and so would half of a line.
        if is_joined || conditions.contains('§') {
            return None;
        }
        let respelled = |other: &&str| match condition.strip_suffix(word.as_str()) {
            Some(start) if condition.starts_with(&marker) => format!("{start}{other}"),
            _ => format!("{other}{}", &condition[word.len()..]),
        };
        let Span { start, end: after } = Span::of(condition, line);
        let with = |condition: String| format!("{}{condition}{}", &line[..start], &line[after..]);
        let conditions = std::iter::once(condition.to_owned()).chain(others.iter().map(respelled));
        let new = if condition.contains(".!=.") || condition.contains(".out.") {
            with(conditions.collect::<Vec<String>>().join(" "))
        } else {
            conditions.map(with).collect::<Vec<String>>().join(if end.is_empty() {
                "\n"
            } else {
                end
            })
        };
        changed.push((Span::of(line, text), new));
    }
    let span = changed.first()?.0.through(changed.last()?.0);
    let mut replacement = text[span.range()].to_owned();
    for (line, new) in changed.iter().rev() {
        replacement.replace_range(line.start - span.start..line.end - span.start, new);
    }
    Some(Fix { span, replacement })
}
