//! The Markdown that Discord shows in a message: emphasis, spoilers and links. It yields text, never HTML.

use crate::limits::LONGEST_STYLED_MESSAGE;

/// A run of text in one style.
#[derive(Debug, PartialEq, Eq)]
pub struct StyledText<'a> {
    pub text: &'a str,
    /// The names of its CSS classes.
    pub styles: String,
    pub is_link: bool,
}

#[derive(Clone, Copy)]
struct Style {
    marker: &'static str,
    class: &'static str,
}

/// Longer markers first, so that `**` is not read as two `*`.
const STYLES: [Style; 7] = [
    Style { marker: "```", class: "code" },
    Style { marker: "**", class: "bold" },
    Style { marker: "__", class: "underlined" },
    Style { marker: "~~", class: "struck" },
    Style { marker: "||", class: "spoiler" },
    Style { marker: "*", class: "italic" },
    Style { marker: "`", class: "code" },
];

pub fn styled_parts(message: &str) -> Vec<StyledText<'_>> {
    let mut styler = Styler { parts: Vec::new(), open: Vec::new() };
    if message.len() > LONGEST_STYLED_MESSAGE {
        styler.add(message, false);
        return styler.parts;
    }
    // The text from `start` to `at` is in the current style, and has not been added yet.
    let (mut start, mut at) = (0, 0);
    while let Some(character) = message[at..].chars().next() {
        let (pending, rest) = (&message[start..at], &message[at..]);
        if let Some(style) = styler.style_closed_by(rest) {
            styler.add(pending, false);
            styler.open.pop();
            at += style.marker.len();
        } else if let Some(style) = styler.style_opened_by(rest) {
            styler.add(pending, false);
            styler.open.push(style);
            at += style.marker.len();
        } else if let Some(link) = leading_link(rest) {
            styler.add(pending, false);
            styler.add(link, true);
            at += link.len();
        } else {
            at += character.len_utf8();
            continue;
        }
        start = at;
    }
    styler.add(&message[start..], false);
    styler.parts
}

struct Styler<'a> {
    parts: Vec<StyledText<'a>>,
    /// The innermost last.
    open: Vec<Style>,
}

impl<'a> Styler<'a> {
    fn add(&mut self, text: &'a str, is_link: bool) {
        if !text.is_empty() {
            let classes: Vec<&str> = self.open.iter().map(|style| style.class).collect();
            self.parts.push(StyledText { text, styles: classes.join(" "), is_link });
        }
    }

    fn style_closed_by(&self, text: &str) -> Option<Style> {
        self.open.last().copied().filter(|style| text.starts_with(style.marker))
    }

    /// A marker opens a style only if it touches a word, and is closed further on.
    fn style_opened_by(&self, text: &str) -> Option<Style> {
        if self.open.last().is_some_and(|style| style.class == "code") {
            return None;
        }
        let style = STYLES.into_iter().find(|style| text.starts_with(style.marker))?;
        let inside = &text[style.marker.len()..];
        let is_closed = inside.find(style.marker).is_some_and(|end| end > 0);
        (is_closed && !inside.starts_with(' ')).then_some(style)
    }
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
            .map(|part| (part.text, part.styles, part.is_link))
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
    fn only_web_addresses_become_links() {
        let links: Vec<_> = read("javascript:x() https://example.org/a__b__.png")
            .into_iter()
            .filter(|part| part.2)
            .collect();
        assert_eq!(links, [("https://example.org/a__b__.png", String::new(), true)]);
    }
}
