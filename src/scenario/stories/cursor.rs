//! Goes through a passage's text, and reads what every story format writes alike.

use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};
use regex::Regex;

use super::expression::assignments;
use super::node::{Link, Node};
use super::page::attribute;
use crate::limits::DEEPEST_MACRO;

/// The start of a link, a picture, a comment or a script. Each format adds its own signs to these.
pub const SHARED_SIGNS: &str = r"\[\[|\[img\[|!\[|(?i:<img\b|<script\b|<style\b)|<!--|<%";

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\[\[(?<link>[^\[\]\n]+)\](?:\[(?<setter>[^\[\]\n]*)\])?\]")
        .expect("a pattern that the tests have tried")
});

/// A picture in SugarCube's way, and in Markdown's.
static PICTURE: LazyLock<Regex> = LazyLock::new(|| {
    let sugarcube = r"\[img\[(?:[^\[\]|\n]*\|)?(?<one>[^\[\]\n]+)\]\]";
    let markdown = r"!\[[^\[\]\n]*\]\((?<other>[^\s()\[]+)\)";
    Regex::new(&format!("^(?:{sugarcube}|{markdown})"))
        .expect("a pattern that the tests have tried")
});

pub struct Cursor<'a> {
    text: &'a str,
    pub offset: usize,
    /// How many macros are open.
    pub depth: usize,
    /// How many more signs may be read, in the whole story. Once there are none, the text seems to end.
    pub budget: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, budget: usize) -> Self {
        Self { text, offset: 0, depth: 0, budget }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.offset]
    }

    pub fn take(&mut self, length: usize) -> &'a str {
        self.offset += length;
        self.since(self.offset - length)
    }

    /// Takes the text up to `end`, and skips that. Without one, it takes all the rest.
    pub fn take_until(&mut self, end: &str) -> &'a str {
        let taken = self.take(self.rest().find(end).unwrap_or(self.rest().len()));
        self.offset = (self.offset + end.len()).min(self.text.len());
        taken
    }

    /// Adds the prose up to the next sign to `nodes`, and returns that sign without taking it.
    pub fn next_sign(&mut self, signs: &Regex, nodes: &mut Vec<Node<'a>>) -> Option<&'a str> {
        if self.depth > DEEPEST_MACRO {
            nodes.push(Node::Unknown(self.take(self.rest().len()), Vec::new()));
        }
        self.budget = self.budget.checked_sub(1)?;
        let sign = signs.find(self.rest());
        let prose = self.take(sign.map_or(self.rest().len(), |sign| sign.start()));
        if !prose.is_empty() {
            nodes.push(Node::Text(prose));
        }
        sign.map(|sign| sign.as_str())
    }

    /// Reads what one of [`SHARED_SIGNS`] starts. `None`, with nothing taken, if it starts nothing.
    pub fn shared(&mut self, sign: &str) -> Option<Node<'a>> {
        let start = self.offset;
        match sign.to_lowercase().as_str() {
            "[[" => self.link(),
            "[img[" | "![" => {
                let found = PICTURE.captures(self.rest())?;
                self.take(found[0].len());
                Some(picture(
                    found.name("one").or(found.name("other"))?.as_str(),
                    self.since(start),
                ))
            }
            "<img" => {
                self.take_until(">");
                let address = match Tokenizer::new(self.since(start)).flatten().last() {
                    Some(Token::StartTag(tag)) => attribute(&tag, "src"),
                    _ => String::new(),
                };
                Some(picture(&address, self.since(start)))
            }
            "<!--" => Some(self.comment(sign, "-->")),
            "<script" => Some(self.unknown_until("</script>")),
            "<style" => Some(self.unknown_until("</style>")),
            "<%" => Some(self.unknown_until("%>")),
            _ => None,
        }
    }

    pub fn comment(&mut self, opening: &str, closing: &str) -> Node<'a> {
        self.take(opening.len());
        Node::Comment(self.take_until(closing))
    }

    fn unknown_until(&mut self, end: &str) -> Node<'a> {
        let start = self.offset;
        self.take_until(end);
        Node::Unknown(self.since(start), Vec::new())
    }

    fn link(&mut self) -> Option<Node<'a>> {
        let (node, length) = link_at(self.rest())?;
        self.take(length);
        Some(node)
    }
}

/// The link that a text starts with, and its length.
pub fn link_at(text: &str) -> Option<(Node<'_>, usize)> {
    let found = LINK.captures(text)?;
    let (source, link) = (found.get(0)?.as_str(), Link::parse(found.name("link")?.as_str()));
    let node = match found.name("setter").map(|setter| assignments(setter.as_str())) {
        None => Node::Link(link),
        Some(Some(assignments)) => Node::Link(Link { assignments, ..link }),
        Some(None) => Node::Unknown(source, vec![Node::Link(link)]),
    };
    Some((node, source.len()))
}

/// Discord cannot show a picture that is written into the story itself, and no comment should hold one.
fn picture<'a>(address: &str, source: &'a str) -> Node<'a> {
    match source.find("data:") {
        Some(start) => Node::Unknown(&source[..start + "data:".len()], Vec::new()),
        None if address.is_empty() || address.contains(['$', '[', ']']) => {
            Node::Unknown(source, Vec::new())
        }
        None if address.starts_with("http") => Node::Picture(address.replace(' ', "%20")),
        None => Node::Picture(address.to_owned()),
    }
}

/// The texts of a list such as `"Open", "Vault"`. `None` if it holds anything else.
pub fn quoted_texts(list: &str) -> Option<Vec<&str>> {
    let (mut texts, mut rest) = (Vec::new(), list.trim());
    while !rest.is_empty() {
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (text, after) = rest[1..].split_once(quote)?;
        texts.push(text);
        rest = after.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    }
    Some(texts)
}
