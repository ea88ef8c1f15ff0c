//! The Markdown that Discord shows in a message: emphasis, spoilers, headings, quotes and links.
//! It yields text, never HTML.

use crate::limits::LONGEST_STYLED_MESSAGE;

/// A run of text in one style.
#[derive(Debug, PartialEq, Eq)]
pub struct StyledText<'a> {
    pub text: &'a str,
    /// The names of its CSS classes.
    pub styles: String,
    /// A web address.
    pub link: Option<&'a str>,
}

#[derive(Clone, Copy)]
struct Style {
    marker: &'static str,
    class: &'static str,
}

/// Longer markers first, so that `**` is not read as two `*`.
const STYLES: [Style; 8] = [
    Style { marker: "```", class: "code" },
    Style { marker: "**", class: "bold" },
    Style { marker: "__", class: "underlined" },
    Style { marker: "~~", class: "struck" },
    Style { marker: "||", class: "spoiler" },
    Style { marker: "*", class: "italic" },
    Style { marker: "_", class: "italic" },
    Style { marker: "`", class: "code" },
];

/// Each begins a line, and lasts to its end.
const LINE_STYLES: [Style; 5] = [
    Style { marker: "# ", class: "heading-1" },
    Style { marker: "## ", class: "heading-2" },
    Style { marker: "### ", class: "bold" },
    Style { marker: "-# ", class: "small" },
    Style { marker: "> ", class: "quote" },
];

pub fn styled_parts(message: &str) -> Vec<StyledText<'_>> {
    let mut styler = Styler { parts: Vec::new(), open: Vec::new(), line: None };
    if message.len() > LONGEST_STYLED_MESSAGE {
        styler.add(message, None);
        return styler.parts;
    }
    // The text from `start` to `at` is in the current style, and has not been added yet.
    let (mut start, mut at) = (0, 0);
    while let Some(character) = message[at..].chars().next() {
        let (before, rest) = message.split_at(at);
        let Some((mark, length)) = styler.mark_between(before, rest) else {
            at += character.len_utf8();
            continue;
        };
        styler.add(&message[start..at], None);
        match mark {
            Mark::Open(style) => styler.open.push(style),
            Mark::Close => _ = styler.open.pop(),
            Mark::Line(style) => styler.line = Some(style),
            Mark::EndOfLine => {
                styler.line = None;
                styler.add("\n", None);
            }
            Mark::Text(text, link) => styler.add(text, link),
        }
        at += length;
        start = at;
    }
    styler.add(&message[start..], None);
    styler.parts
}

/// Something in a message that is not shown as it is written.
enum Mark<'a> {
    Open(Style),
    Close,
    Line(Style),
    EndOfLine,
    /// What is shown in its place, and where that leads.
    Text(&'a str, Option<&'a str>),
}

struct Styler<'a> {
    parts: Vec<StyledText<'a>>,
    /// The innermost last.
    open: Vec<Style>,
    line: Option<Style>,
}

impl<'a> Styler<'a> {
    fn add(&mut self, text: &'a str, link: Option<&'a str>) {
        if !text.is_empty() {
            let classes: Vec<&str> =
                self.line.iter().chain(&self.open).map(|style| style.class).collect();
            self.parts.push(StyledText { text, styles: classes.join(" "), link });
        }
    }

    /// The mark that `rest` begins with, and its length.
    fn mark_between(&self, before: &str, rest: &'a str) -> Option<(Mark<'a>, usize)> {
        if let Some(style) = self.open.last().filter(|style| rest.starts_with(style.marker)) {
            return Some((Mark::Close, style.marker.len()));
        }
        if let Some(link) = leading_link(rest) {
            return Some((Mark::Text(link, Some(link)), link.len()));
        }
        if self.open.last().is_some_and(|style| style.class == "code") {
            return None;
        }
        if before.is_empty() || before.ends_with('\n') {
            if let Some(style) =
                LINE_STYLES.into_iter().find(|style| rest.starts_with(style.marker))
            {
                return Some((Mark::Line(style), style.marker.len()));
            }
            if rest.starts_with("- ") || rest.starts_with("* ") {
                return Some((Mark::Text("• ", None), 2));
            }
        }
        match rest.as_bytes() {
            [b'\n', ..] if self.line.is_some() => Some((Mark::EndOfLine, 1)),
            [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => {
                Some((Mark::Text(&rest[1..2], None), 2))
            }
            [b'[', ..] => worded_link(rest),
            _ => opened_style(before, rest).map(|style| (Mark::Open(style), style.marker.len())),
        }
    }
}

/// A marker opens a style only if it touches a word, and is closed further on.
fn opened_style(before: &str, rest: &str) -> Option<Style> {
    let style = STYLES.into_iter().find(|style| rest.starts_with(style.marker))?;
    let inside = &rest[style.marker.len()..];
    let end = inside.find(style.marker).filter(|&end| end > 0)?;
    // A name such as `cle_en_or` is not emphasis.
    let is_in_a_word = before.ends_with(char::is_alphanumeric)
        || inside[end + style.marker.len()..].starts_with(char::is_alphanumeric);
    let opens = !(inside.starts_with(' ') || style.marker == "_" && is_in_a_word);
    opens.then_some(style)
}

/// `[words](https://…)`.
fn worded_link(text: &str) -> Option<(Mark<'_>, usize)> {
    let (words, rest) = text.strip_prefix('[')?.split_once(']')?;
    let link = leading_link(rest.strip_prefix('(')?)?;
    let length = words.len() + link.len() + "[]()".len();
    let is_closed = rest[1 + link.len()..].starts_with(')');
    is_closed.then_some((Mark::Text(words, Some(link)), length))
}

fn leading_link(text: &str) -> Option<&str> {
    if !text.starts_with("http://") && !text.starts_with("https://") {
        return None;
    }
    text.split(|c: char| c.is_whitespace() || "<>|*`)".contains(c)).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(message: &str) -> Vec<(&str, String, bool)> {
        styled_parts(message)
            .into_iter()
            .map(|part| (part.text, part.styles, part.link.is_some()))
            .collect()
    }

    #[test]
    fn styles_nest_and_lone_markers_stay_as_typed() {
        let expected = [("a ", ""), ("b ", "bold"), ("c", "bold spoiler"), (" 2 * 3", "")];
        assert_eq!(
            read("a **b ||c||** 2 * 3"),
            expected.map(|(text, styles)| (text, styles.to_owned(), false))
        );
    }

    #[test]
    fn headings_quotes_lists_and_escapes_are_read_as_discord_reads_them() {
        let shown =
            |message: &str| -> String {
                let parts = read(message).into_iter();
                parts
                    .map(|(text, styles, _)| {
                        if styles.is_empty() {
                            text.to_owned()
                        } else {
                            format!("<{styles}:{text}>")
                        }
                    })
                    .collect()
            };
        assert_eq!(
            shown("# Un\n> _deux_\n- trois # 4"),
            "<heading-1:Un>\n<quote italic:deux>\n• trois # 4"
        );
        assert_eq!(shown("cle_en_or \\*a\\* `_b_`"), "cle_en_or *a* <code:_b_>");
        assert_eq!(
            shown("[ici](https://example.org) [là](javascript:x())"),
            "ici [là](javascript:x())"
        );
    }

    #[test]
    fn only_web_addresses_become_links() {
        let links: Vec<_> = read("javascript:x() https://example.org/a__b__.png")
            .into_iter()
            .filter(|part| part.2)
            .collect();
        assert_eq!(links, [("https://example.org/a__b__.png", String::new(), true)]);
    }
}
