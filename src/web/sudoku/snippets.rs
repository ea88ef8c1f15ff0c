//! Text to paste into a forum. A comment stays text in every syntax.

use askama::filters::{Html, escape};

use crate::address::StepFile;
use crate::limits::{LONGEST_COMMENT_IN_ALT_TEXT, LONGEST_POSTED_COMMENT};
use crate::render::{HEIGHT, Picture, WIDTH};
use crate::source::clip;
use crate::store::DocumentRevision;
use crate::sudoku::Log;
use crate::web::plumbing::Visitor;

#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Syntax {
    Bbcode,
    Markdown,
    Html,
    Url,
}

/// One picture of a post.
pub struct PostPicture {
    pub url: String,
    pub alt: String,
    /// The step's number and action.
    pub heading: String,
    pub comment: String,
}

impl PostPicture {
    pub fn of_step(visitor: &Visitor, stored: &DocumentRevision, log: &Log, number: usize) -> Self {
        let (heading, comment) = match log.step(number) {
            Some(step) => (
                format!("{} ({})", visitor.say_of("step-number", number), step.played),
                clip(&step.comment, LONGEST_POSTED_COMMENT),
            ),
            None => (visitor.say("starting-position"), String::new()),
        };
        let alt = if comment.is_empty() {
            heading.clone()
        } else {
            format!("{heading} — {}", clip(&comment, LONGEST_COMMENT_IN_ALT_TEXT))
        };
        Self {
            url: visitor.url(stored.step_file_path(StepFile::Picture(number, Picture::PLAIN))),
            alt,
            heading,
            comment,
        }
    }
}

impl Syntax {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }

    pub fn image(self, PostPicture { url, alt, .. }: &PostPicture) -> String {
        let alt = self.escape(alt);
        match self {
            // phpBB knows no alt text, and would show the whole tag as it is typed.
            Self::Bbcode => format!("[img]{url}[/img]"),
            Self::Markdown => format!("![{alt}]({url})"),
            Self::Html => {
                format!(r#"<img src="{url}" alt="{alt}" width="{WIDTH}" height="{HEIGHT}">"#)
            }
            Self::Url => url.clone(),
        }
    }

    /// Each picture under its heading and its comment.
    pub fn post(self, pictures: &[PostPicture]) -> String {
        let paragraph = |picture: &PostPicture| {
            let (heading, image) = (&picture.heading, self.image(picture));
            let comment = if picture.comment.is_empty() {
                String::new()
            } else {
                format!(" — {}", self.escape(&picture.comment))
            };
            match self {
                Self::Bbcode => format!("[b]{heading}[/b]{comment}\n{image}\n"),
                Self::Markdown => format!("**{heading}**{comment}\n\n{image}\n"),
                Self::Html => format!("<p><strong>{heading}</strong>{comment}<br>{image}</p>"),
                Self::Url => image,
            }
        };
        pictures.iter().map(paragraph).collect::<Vec<String>>().join("\n")
    }

    fn escape(self, text: &str) -> String {
        match self {
            // BBCode has no escape that all forums know, so look-alikes stand in.
            Self::Bbcode => {
                text.replace('[', "［").replace(']', "］").replace('<', "＜").replace('>', "＞")
            }
            Self::Markdown => escape_markdown(text),
            Self::Html => escape(text, Html).map(|escaped| escaped.to_string()).unwrap_or_default(),
            Self::Url => String::new(),
        }
    }
}

fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '|' | '#' | '@' | '$' => {
                escaped.push('\\');
                escaped.push(character);
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
