//! One step as text to paste into a forum. What its author wrote stays text in every syntax.

use std::ops::RangeInclusive;

use askama::filters::{Html, escape};

use crate::address::StepFile;
use crate::limits::{LONGEST_COMMENT_IN_ALT_TEXT, LONGEST_POSTED_COMMENT};
use crate::render::{HEIGHT, Picture, WIDTH};
use crate::source::clip;
use crate::store::DocumentRevision;
use crate::sudoku::{Coordinates, Log};
use crate::web::plumbing::Visitor;

/// It has no width, and keeps a forum from seeing a smiley or a mention.
const WORD_JOINER: char = '\u{2060}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Syntax {
    Bbcode,
    Markdown,
    Html,
    /// Discord shows a bare address as a picture, and has a Markdown of its own for the words.
    Url,
}

/// One step of a post.
#[derive(Clone)]
pub struct PostPicture {
    pub url: String,
    width: i32,
    /// The address of the step's page.
    page: String,
    pub alt: String,
    /// As in "Step 12".
    pub heading: String,
    /// The action or the deduction.
    pub line: String,
    pub comment: String,
}

impl PostPicture {
    pub fn of_step(
        visitor: &Visitor,
        stored: &DocumentRevision,
        log: &Log,
        number: usize,
        picture: Picture,
    ) -> Self {
        let mut post = Self {
            url: visitor.url(stored.step_file_path(StepFile::Picture(number, picture))),
            width: if picture == Picture::BARE { HEIGHT } else { WIDTH },
            page: visitor.url(stored.step_page_path(number)),
            alt: visitor.say("starting-position"),
            heading: visitor.say("starting-position"),
            line: String::new(),
            comment: String::new(),
        };
        if let Some(step) = log.step(number) {
            post.heading = visitor.say_of("step-number", number);
            // A pattern is never in letters, and would puzzle those who read them on the axes.
            let is_in_letters = step.played.coordinates() == Some(Coordinates::Letters);
            let line = if is_in_letters { step.played.summary() } else { step.played.to_string() };
            post.line = clip(&line, LONGEST_POSTED_COMMENT);
            post.comment = clip(&step.comment, LONGEST_POSTED_COMMENT);
            let parts = [&post.heading, &step.played.summary(), &step.comment];
            let parts = parts.into_iter().filter(|part| !part.is_empty());
            let parts: Vec<String> = parts.map(|p| clip(p, LONGEST_COMMENT_IN_ALT_TEXT)).collect();
            post.alt = parts.join(" — ");
        }
        post
    }

    /// One step, or a run of singles, whose picture links to the first of them.
    pub fn of_steps(
        visitor: &Visitor,
        stored: &DocumentRevision,
        log: &Log,
        steps: RangeInclusive<usize>,
        picture: Picture,
    ) -> Self {
        let (first, last) = steps.into_inner();
        let first_step = Self::of_step(visitor, stored, log, first, picture);
        let Some(run) = log.run(first, last) else { return first_step };
        let [from, to] = [first, last].map(|number| number.to_string());
        let heading = visitor.language.say_with("step-run", [("first", &*from), ("last", &*to)]);
        Self {
            url: visitor.url(stored.step_file_path(StepFile::Run { first, last, picture })),
            alt: heading.clone(),
            heading,
            line: visitor.say_of("run-of-singles", run.placements),
            comment: String::new(),
            ..first_step
        }
    }

    /// With `{step}` for the number, which the viewer's script fills in without asking the server.
    pub fn of_any_step(visitor: &Visitor, stored: &DocumentRevision) -> Self {
        let page = format!("{}/{{step}}", visitor.url(stored.folder_path()));
        let heading = visitor.say_of("step-number", "{step}");
        let (line, comment) = (String::new(), String::new());
        let url = format!("{page}.png");
        Self { url, width: WIDTH, page, alt: heading.clone(), heading, line, comment }
    }

    /// Halves the longer of its two texts.
    pub fn shorten(&mut self) {
        let longer =
            if self.line.len() > self.comment.len() { &mut self.line } else { &mut self.comment };
        *longer = longer.chars().take(longer.chars().count() / 2).chain(['…']).collect();
    }
}

impl Syntax {
    pub const ALL: [Self; 4] = [Self::Bbcode, Self::Markdown, Self::Html, Self::Url];

    /// The picture, which links to its step.
    pub fn image(self, PostPicture { url, width, page, alt, .. }: &PostPicture) -> String {
        let alt = self.escape(alt);
        match self {
            // phpBB knows no alt text, and would show the whole tag as it is typed.
            Self::Bbcode => format!("[url={page}][img]{url}[/img][/url]"),
            Self::Markdown => format!("[![{alt}]({url})]({page})"),
            Self::Html => format!(
                r#"<a href="{page}"><img src="{url}" alt="{alt}" width="{width}" height="{HEIGHT}"></a>"#
            ),
            Self::Url => url.clone(),
        }
    }

    /// The picture under its heading, its line and its comment.
    pub fn paragraph(self, picture: &PostPicture) -> String {
        let PostPicture { heading, page, line, comment, .. } = picture;
        let (mut text, line_break) = match self {
            Self::Bbcode => (format!("[b]{heading}[/b]"), "\n"),
            Self::Markdown => (format!("**{heading}**"), "  \n"),
            Self::Html => (format!("<p><strong>{heading}</strong>"), "<br>"),
            // The angle brackets keep this link from taking one of the message's previews.
            Self::Url => (format!("[**{heading}**](<{page}>)"), "\n"),
        };
        for part in [line, comment].into_iter().filter(|part| !part.is_empty()) {
            // The words never begin a line, where Markdown would see a list or a quotation.
            text += " — ";
            text += &self.escape(part);
        }
        text + line_break + &self.image(picture) + if self == Self::Html { "</p>" } else { "" }
    }

    fn escape(self, text: &str) -> String {
        match self {
            Self::Bbcode => escape_bbcode(text),
            Self::Markdown => escape_markdown(text),
            Self::Html => escape(text, Html).map(|escaped| escaped.to_string()).unwrap_or_default(),
            Self::Url => escape_for_discord(text),
        }
    }
}

/// BBCode has no escape that all forums know, so look-alikes stand in for what would be a tag.
fn escape_bbcode(text: &str) -> String {
    const SMILEYS: [&str; 12] =
        ["8)", "8-)", ":)", ":(", ":-", ";)", ":D", ":P", ":o", ":x", ":?", ":|"];
    // Some forums allow HTML in a post.
    let opens_tag =
        |after: &str| after.starts_with(|c: char| c.is_alphabetic() || "/!?".contains(c));
    let mut escaped = String::new();
    for (index, character) in text.char_indices() {
        let rest = &text[index..];
        escaped.push(match character {
            '[' => '［',
            ']' => '］',
            '<' if opens_tag(&rest[1..]) => '＜',
            _ => character,
        });
        if SMILEYS.iter().any(|smiley| rest.starts_with(smiley)) {
            escaped.push(WORD_JOINER);
        }
    }
    escaped
}

fn escape_markdown(text: &str) -> String {
    let with_entities = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    with_backslashes(&with_entities, "\\`*_[]~|#@$")
}

/// Discord reads no entity, and a backslash does not stop `@everyone` from ringing.
fn escape_for_discord(text: &str) -> String {
    with_backslashes(text, "\\`*_[]~|<").replace('@', &format!("@{WORD_JOINER}"))
}

fn with_backslashes(text: &str, special: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if special.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
