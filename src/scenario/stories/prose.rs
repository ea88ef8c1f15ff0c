//! From a passage's prose to the Markdown that Discord shows.

use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};
use regex::{Captures, Regex};

use super::expression::VARIABLE;
use super::variables::{Kind, Variables};
use crate::scenario::txt::safe;

/// They stand around a link's words until the lines are whole.
pub const LINK_START: char = '\u{E000}';
pub const LINK_END: char = '\u{E001}';

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"https?://\S+|''|//|\\\n|{VARIABLE}"))
        .expect("a pattern that the tests have tried")
});

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!("{LINK_START}[^{LINK_END}]*{LINK_END}"))
        .expect("a pattern that the tests have tried")
});

/// The variables that the scenario cannot show stay as they are written, and are added to `unknown`.
pub fn markdown(prose: &str, variables: &Variables, unknown: &mut Vec<String>) -> String {
    let convert = |found: &Captures| match &found[0] {
        "''" => "**".to_owned(),
        "//" => "*".to_owned(),
        "\\\n" => String::new(),
        address if !address.starts_with('$') => address.to_owned(),
        written => {
            let name = safe::name(written).unwrap_or_default();
            match variables.kind(&name) {
                Some(Kind::Number) => format!("v_{name}_v"),
                Some(Kind::Text) => format!("t_{name}_t"),
                Some(Kind::Flag) | None => {
                    unknown.push(written.to_owned());
                    written.to_owned()
                }
            }
        }
    };
    MARKUP.replace_all(&without_html(prose), convert).into_owned()
}

fn without_html(prose: &str) -> String {
    let mut text = String::new();
    for Ok(token) in Tokenizer::new(prose) {
        match token {
            Token::String(words) => text += &String::from_utf8_lossy(&words),
            Token::StartTag(tag) => text += sign_of_tag(&tag.name),
            Token::EndTag(tag) => text += sign_of_tag(&tag.name),
            _ => {}
        }
    }
    text
}

fn sign_of_tag(name: &[u8]) -> &'static str {
    match name {
        b"b" | b"strong" => "**",
        b"i" | b"em" => "*",
        b"u" => "__",
        b"s" | b"del" => "~~",
        b"br" | b"p" | b"div" | b"li" | b"hr" | b"h1" | b"h2" | b"h3" => "\n",
        _ => "",
    }
}

/// A link's words stay in their sentence. A line that is only links goes, since the menu offers them.
pub fn finished(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines().map(str::trim) {
        let is_only_links = line.contains(LINK_START)
            && !LINK.replace_all(line, "").contains(char::is_alphanumeric);
        let is_one_gap_too_many = line.is_empty() && lines.last().is_none_or(String::is_empty);
        if !is_only_links && !is_one_gap_too_many {
            lines.push(line.replace([LINK_START, LINK_END], ""));
        }
    }
    lines.join("\n").trim_end().to_owned()
}
