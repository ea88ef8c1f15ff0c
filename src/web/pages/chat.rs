//! The Markdown that Discord shows in a message: emphasis, spoilers and links. It yields text, never HTML.

use crate::limits::LONGEST_STYLED_MESSAGE;

/// A run of text in one style.
#[derive(Debug, PartialEq, Eq)]
pub struct Stretch<'a> {
    pub text: &'a str,
    /// The names of its CSS classes.
    pub styles: String,
    pub is_link: bool,
}

/// Longer markers first, so that `**` is not read as two `*`.
const MARKERS: [(&str, &str); 7] = [
    ("```", "code"),
    ("**", "bold"),
    ("__", "underlined"),
    ("~~", "struck"),
    ("||", "spoiler"),
    ("*", "italic"),
    ("`", "code"),
];

pub fn stretches(message: &str) -> Vec<Stretch<'_>> {
    let mut stretches = Vec::new();
    let mut open: Vec<(&str, &str)> = Vec::new();
    let (mut start, mut at) = (0, 0);
    let mut push = |text, open: &[(&str, &str)], is_link| {
        let styles: Vec<&str> = open.iter().map(|(_, style)| *style).collect();
        stretches.extend(
            Some(Stretch { text, styles: styles.join(" "), is_link })
                .filter(|stretch| !stretch.text.is_empty()),
        );
    };
    while let Some(character) =
        message[at..].chars().next().filter(|_| message.len() <= LONGEST_STYLED_MESSAGE)
    {
        let rest = &message[at..];
        let in_code = open.last().is_some_and(|(_, style)| *style == "code");
        let closes = open.last().filter(|(marker, _)| rest.starts_with(marker)).copied();
        let opens = || {
            MARKERS.into_iter().find(|(marker, _)| rest.starts_with(marker)).filter(
                |(marker, _)| {
                    let inside = &rest[marker.len()..];
                    !in_code
                        && !inside.starts_with(' ')
                        && inside.find(marker).is_some_and(|end| end > 0)
                },
            )
        };
        if let Some((marker, style)) = closes.or_else(opens) {
            push(&message[start..at], &open, false);
            match closes {
                Some(_) => drop(open.pop()),
                None => open.push((marker, style)),
            }
            at += marker.len();
            start = at;
        } else if rest.starts_with("http://") || rest.starts_with("https://") {
            let length = rest
                .find(|c: char| c.is_whitespace() || "<>|*`)".contains(c))
                .unwrap_or(rest.len());
            push(&message[start..at], &open, false);
            push(&rest[..length], &open, true);
            at += length;
            start = at;
        } else {
            at += character.len_utf8();
        }
    }
    push(&message[start..], &open, false);
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(message: &str) -> Vec<(&str, String, bool)> {
        stretches(message)
            .into_iter()
            .map(|stretch| (stretch.text, stretch.styles, stretch.is_link))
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
            .filter(|stretch| stretch.2)
            .collect();
        assert_eq!(links, [("https://example.org/a__b__.png", String::new(), true)]);
    }
}
