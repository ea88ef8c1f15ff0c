//! Text to paste into a forum. A comment stays text in every syntax.

use askama::filters::{Html, escape};

use crate::address::{Picture, StepAddress};
use crate::limits::LONGEST_POSTED_COMMENT;
use crate::render::{HEIGHT, WIDTH};
use crate::source::clip;
use crate::sudoku::Log;
use crate::web::visitor::Visitor;

#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Syntax {
    Bbcode,
    Markdown,
    Html,
    Url,
}

/// One picture of a post.
pub struct Figure {
    pub url: String,
    pub alt: String,
    /// The step's number and action.
    pub heading: String,
    pub comment: String,
}

impl Figure {
    /// `folder` is the path of the log's revision.
    pub fn of_step(visitor: &Visitor, folder: &str, log: &Log, number: usize) -> Self {
        let step = number.checked_sub(1).and_then(|index| log.steps().get(index));
        let heading = step.map_or_else(
            || visitor.say("starting-position"),
            |step| format!("{} ({})", visitor.say_of("step-number", number), step.action),
        );
        let comment = clip(step.map_or("", |step| &step.comment), LONGEST_POSTED_COMMENT);
        let alt = if comment.is_empty() {
            heading.clone()
        } else {
            format!("{heading} — {}", clip(&comment, 120))
        };
        Self {
            url: visitor.url(format!("{folder}/{}", StepAddress::Picture(number, Picture::PLAIN))),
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

    pub fn image(self, Figure { url, alt, .. }: &Figure) -> String {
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
    pub fn post(self, figures: &[Figure]) -> String {
        let paragraph = |figure: &Figure| {
            let (heading, image) = (&figure.heading, self.image(figure));
            let comment = if figure.comment.is_empty() {
                String::new()
            } else {
                format!(" — {}", self.escape(&figure.comment))
            };
            match self {
                Self::Bbcode => format!("[b]{heading}[/b]{comment}\n{image}\n"),
                Self::Markdown => format!("**{heading}**{comment}\n\n{image}\n"),
                Self::Html => format!("<p><strong>{heading}</strong>{comment}<br>{image}</p>"),
                Self::Url => image,
            }
        };
        figures.iter().map(paragraph).collect::<Vec<String>>().join("\n")
    }

    fn escape(self, text: &str) -> String {
        match self {
            // BBCode has no escape that all forums know, so look-alikes stand in.
            Self::Bbcode => {
                text.replace('[', "［").replace(']', "］").replace('<', "＜").replace('>', "＞")
            }
            Self::Markdown => text.chars().fold(String::new(), |mut escaped, character| {
                match character {
                    '<' => escaped.push_str("&lt;"),
                    '>' => escaped.push_str("&gt;"),
                    '&' => escaped.push_str("&amp;"),
                    '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '|' | '#' | '@' | '$' => {
                        escaped.extend(['\\', character])
                    }
                    _ => escaped.push(character),
                }
                escaped
            }),
            Self::Html => escape(text, Html).map(|escaped| escaped.to_string()).unwrap_or_default(),
            Self::Url => String::new(),
        }
    }
}
