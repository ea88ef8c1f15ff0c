//! What stops a YAML parser, told on the line that its author must mend.

use super::events::SyntaxError;
use crate::source::{Code, Finding, Report, Span};

/// A parser often gives up a line or more after the mistake, and in words of its own.
pub fn error(text: &str, SyntaxError { problem, offset, began_at }: &SyntaxError) -> Finding {
    let at = |start: usize| Span { start, end: text.ceil_char_boundary(start + 1) };
    let began_at = began_at.unwrap_or(*offset);
    let line = line_around(text, *offset);
    let line_above = line_around(text, text[..Span::of(line, text).start].trim_end().len());

    if problem.contains("control characters")
        && let Some(character) = text.matches(is_refused_character).next()
    {
        return Code::YamlSyntax.with("detail", problem).at(Span::of(character, text));
    }
    for suspect in [line_above, line, line_around(text, began_at)] {
        if let Some(colon) = suspect.find(':').and_then(|at| suspect[at..].get(..3))
            && colon == ":\u{A0}"
        {
            return Code::YamlNoBreakSpace.at(Span::of(colon, text));
        }
    }
    let indent = &line[..line.len() - line.trim_start().len()];
    if indent.contains(|c| c != ' ') {
        return Code::YamlIndent.at(Span::of(indent, text));
    }
    let unclosed = |span: Span| Code::YamlUnclosed.at(span).with("text", &text[span.range()]);
    // A quote that is left open runs on to the next one, and the parser stumbles just after that.
    let (above, _) = text.split_at(Span::of(line, text).start);
    if text[above.len()..*offset].contains('"')
        && let Some(quote) = above.lines().rfind(|line| line.contains('"')).and_then(open_quote)
    {
        return unclosed(Span::of(quote, text));
    }
    match problem.as_str() {
        "found unexpected end of stream"
        | "did not find expected ',' or ']'"
        | "did not find expected ',' or '}'" => unclosed(at(began_at)),
        "could not find expected ':'" => Code::YamlColonMissing.at(at(began_at)),
        "mapping values are not allowed in this context" => {
            misplaced_colon(text, line, line_above, at(*offset))
        }
        "did not find expected key" | "did not find expected '-' indicator"
            if *offset == Span::of(indent, text).end =>
        {
            Code::YamlAlignment.at(at(*offset))
        }
        _ => Code::YamlSyntax.with("detail", problem).at(at(*offset)),
    }
}

/// The parser took what comes before this colon for a text, and not for a key.
fn misplaced_colon(text: &str, line: &str, line_above: &str, colon: Span) -> Finding {
    let before = &text[Span::of(line, text).start..colon.start];
    if before.contains(": ") {
        Code::YamlColonInText.at(colon)
    } else if line_above.contains(": ") || line_above.trim_end().ends_with(':') {
        Code::YamlAlignment.at(Span::of(before.trim_start(), text))
    } else {
        Code::YamlColonMissing.at(Span::of(line_above.trim(), text))
    }
}

fn line_around(text: &str, offset: usize) -> &str {
    let start = text[..offset].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    text[start..].split(['\n', '\r']).next().unwrap_or_default()
}

/// The quote that opens the value of this line, if the line does not close it.
fn open_quote(line: &str) -> Option<&str> {
    let (_, value) = line.split_once(": ")?;
    let value = value.trim_start();
    (value.starts_with('"') && !value[1..].contains('"')).then(|| &value[..1])
}

/// Most come from a file that was saved in one encoding and opened in another.
fn is_refused_character(character: char) -> bool {
    let is_allowed_control = matches!(character, '\t' | '\n' | '\r' | '\u{85}');
    (character.is_control() && !is_allowed_control) || matches!(character, '\u{FFFE}' | '\u{FFFF}')
}

/// Warns of what PyYAML refuses in a text that could be read. `quoted` holds the places where a tab
/// is part of a text, and `refusal` what libyaml said if it was saphyr that read it.
pub fn warn_of_refusals(
    text: &str,
    quoted: &[Span],
    refusal: Option<SyntaxError>,
    report: &mut Report,
) {
    if let Some(character) = text.matches(is_refused_character).next() {
        return report.add(Code::YamlControlCharacter.at(Span::of(character, text)));
    }
    let mut start = 0;
    for span in quoted.iter().chain([&Span { start: text.len(), end: text.len() }]) {
        for line in text[start..span.start.max(start)].split(['\n', '\r']) {
            let before_comment = line.split('#').next().unwrap_or(line);
            if let Some(tab) = before_comment.matches('\t').next() {
                report.add(Code::YamlTab.at(Span::of(tab, text)));
            }
        }
        start = start.max(span.end);
    }
    if let Some(SyntaxError { problem, offset, .. }) =
        refusal.filter(|_| !report.has(Code::YamlTab))
    {
        report
            .add(Code::YamlRefused.at(Span { start: offset, end: offset }).with("detail", problem));
    }
}
