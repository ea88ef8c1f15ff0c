//! Reads Twee 3, the text form of a Twine story.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::twine::{Passage, Story};
use crate::limits::MOST_PASSAGES;
use crate::source::{Span, lines};

/// `:: name [tags] {metadata}`, in which a backslash makes the next character part of the name.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^::(?<name>(?:\\.|[^\\\[{])+)(?:\[(?<tags>[^\]]*)\])?")
        .expect("a pattern that the tests have tried")
});

/// The passage `StoryData`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoryData {
    format: String,
    start: Option<String>,
}

/// A stray `::` at the start of one line, further down, does not make a story.
pub fn is_twee(text: &str) -> bool {
    let mut headers = lines(text).filter(|line| HEADER.is_match(line.text));
    let starts_with_one = text.trim_start().starts_with("::");
    headers.next().is_some()
        && (starts_with_one || (headers.next().is_some() && text.contains("[[")))
}

pub fn read(text: &str) -> Story {
    let mut passages: Vec<Passage> = Vec::new();
    for line in lines(text) {
        if let Some(header) = HEADER.captures(line.text) {
            if passages.len() > MOST_PASSAGES {
                break;
            }
            passages.push(Passage {
                name: unescaped(header["name"].trim()),
                tags: header.name("tags").map_or("", |tags| tags.as_str()).to_owned(),
                text: String::new(),
                span: Span::of(line.text, text),
            });
        } else if let Some(passage) = passages.last_mut() {
            let escapes_a_header = line.text.starts_with("\\::");
            passage.text += &line.text[usize::from(escapes_a_header)..];
            passage.text.push('\n');
        }
    }
    let mut take = |name: &str| {
        let position = passages.iter().position(|passage| passage.name == name)?;
        Some(passages.remove(position).text)
    };
    let title = take("StoryTitle").unwrap_or_default();
    let data: StoryData =
        take("StoryData").and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    Story { title, format: data.format, start: data.start, passages }
}

fn unescaped(name: &str) -> String {
    let mut characters = name.chars();
    let next = || match characters.next()? {
        '\\' => characters.next(),
        character => Some(character),
    };
    std::iter::from_fn(next).collect()
}
