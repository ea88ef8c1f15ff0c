//! One step as text to paste into a forum. What its author wrote stays text in every syntax.

use std::ops::RangeInclusive;

use super::escaping::{escape, escape_words};
use crate::address::StepFile;
use crate::limits::{LONGEST_COMMENT_IN_ALT_TEXT, LONGEST_POSTED_COMMENT};
use crate::render::{HEIGHT, Picture, WIDTH};
use crate::source::clip;
use crate::store::DocumentRevision;
use crate::sudoku::{Coordinates, Log, Step};
use crate::web::plumbing::Visitor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Syntax {
    Bbcode,
    /// BBCode, in a forum that also reads some Markdown.
    Xenforo,
    Markdown,
    Html,
    /// Discord shows a bare address as a picture, and has a Markdown of its own for the words.
    Url,
}

/// One step of a post.
#[derive(Clone)]
pub struct PostPicture {
    pub url: String,
    pub width: i32,
    /// The address of the step's page.
    page: String,
    pub alt: String,
    /// As in "Step 12".
    pub heading: String,
    /// The action or the deduction.
    pub line: String,
    pub comment: String,
    /// Those of a chain's links, to be listed under the picture.
    pub reasons: Vec<String>,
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
            reasons: Vec::new(),
        };
        if let Some(step) = log.step(number) {
            post.heading = visitor.say_of("step-number", number);
            post.line = posted_line(step);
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

    /// The picture of a step, as that of one link of its chain.
    pub fn of_link(&self, url: String, heading: String, link: usize, reason: String) -> Self {
        Self {
            url,
            width: self.width,
            page: format!("{}#link-{link}", self.page),
            alt: heading.clone(),
            heading,
            line: String::new(),
            comment: reason,
            reasons: Vec::new(),
        }
    }

    /// The starting position, which links to where it is tried. Nothing in it tells of the solve.
    pub fn of_puzzle(visitor: &Visitor, stored: &DocumentRevision) -> Self {
        Self {
            url: visitor.url(stored.step_file_path(StepFile::Picture(0, Picture::BARE))),
            width: HEIGHT,
            page: visitor.url(stored.puzzle_path()),
            alt: visitor.say("puzzle"),
            heading: visitor.say("puzzle"),
            line: String::new(),
            comment: visitor.say("puzzle.in-a-post"),
            reasons: Vec::new(),
        }
    }

    /// With `{step}` for the number, which the viewer's script fills in without asking the server.
    pub fn of_any_step(visitor: &Visitor, stored: &DocumentRevision) -> Self {
        let page = format!("{}/{{step}}", visitor.url(stored.folder_path()));
        let heading = visitor.say_of("step-number", "{step}");
        let (line, comment) = (String::new(), String::new());
        let url = format!("{page}.png");
        Self {
            url,
            width: WIDTH,
            page,
            alt: heading.clone(),
            heading,
            line,
            comment,
            reasons: Vec::new(),
        }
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
        let alt = escape_words(alt, self);
        match self {
            // phpBB knows no alt text, and would show the whole tag as it is typed.
            Self::Bbcode | Self::Xenforo => format!("[url={page}][img]{url}[/img][/url]"),
            Self::Markdown => format!("[![{alt}]({url})]({page})"),
            Self::Html => format!(
                r#"<a href="{page}"><img src="{url}" alt="{alt}" width="{width}" height="{HEIGHT}"></a>"#
            ),
            Self::Url => url.clone(),
        }
    }

    /// An animation, which links to nothing.
    pub fn animation(self, url: &str) -> String {
        match self {
            Self::Bbcode | Self::Xenforo => format!("[img]{url}[/img]"),
            Self::Markdown => format!("![GIF]({url})"),
            Self::Html => {
                format!(r#"<img src="{url}" alt="GIF" width="{WIDTH}" height="{HEIGHT}">"#)
            }
            Self::Url => url.to_owned(),
        }
    }

    /// The picture under its heading, its line and its comment.
    pub fn paragraph(self, picture: &PostPicture) -> String {
        let PostPicture { heading, page, line, comment, .. } = picture;
        let heading = match self {
            // The angle brackets keep this link from taking one of the message's previews.
            Self::Url => format!("[{}](<{page}>)", self.bold(heading)),
            _ => self.bold(heading),
        };
        let words = heading + &self.after_heading([line, comment]);
        self.as_paragraph(words + self.line_break() + &self.image(picture))
    }

    /// A step with no picture, as a poster would write it, so that Pasapas can read it back. `line` has
    /// the colon that follows the name.
    pub fn words(self, name: &str, line: &str, sentence: &str) -> String {
        self.as_paragraph(
            self.bold(name) + &escape(line, self) + self.line_break() + &escape(sentence, self),
        )
    }

    /// Each line has its number.
    pub fn list(self, lines: &[(usize, &str)]) -> String {
        let lines: Vec<String> = lines
            .iter()
            .map(|(number, line)| format!("{number}. {}", escape(line, self)))
            .collect();
        self.as_paragraph(lines.join(self.line_break()))
    }

    fn line_break(self) -> &'static str {
        match self {
            Self::Bbcode | Self::Xenforo | Self::Url => "\n",
            Self::Markdown => "  \n",
            Self::Html => "<br>",
        }
    }

    /// A grid that we have drawn with characters, and so holds no markup.
    pub fn grid(self, grid: &str) -> String {
        let grid = grid.trim_end();
        match self {
            Self::Bbcode | Self::Xenforo => format!("[code]\n{grid}\n[/code]"),
            Self::Markdown | Self::Url => format!("```\n{grid}\n```"),
            Self::Html => format!("<pre>\n{grid}\n</pre>"),
        }
    }

    fn bold(self, text: &str) -> String {
        let text = escape(text, self);
        match self {
            Self::Bbcode | Self::Xenforo => format!("[b]{text}[/b]"),
            Self::Markdown | Self::Url => format!("**{text}**"),
            Self::Html => format!("<strong>{text}</strong>"),
        }
    }

    /// The words never begin a line, where Markdown would see a list or a quotation.
    fn after_heading(self, parts: [&str; 2]) -> String {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.map(|part| format!(" — {}", escape(part, self))).collect()
    }

    fn as_paragraph(self, text: String) -> String {
        if self == Self::Html { format!("<p>{text}</p>") } else { text }
    }
}

/// A pattern is never in letters, and would puzzle those who read them on the axes. That of a single or a
/// remark only says what its picture shades, so it is left out too once a sentence tells the step.
pub fn posted_line(step: &Step) -> String {
    let is_in_letters = step.played.coordinates() == Some(Coordinates::Letters);
    let only_shades = step.played.deduction().is_some_and(|deduction| {
        deduction.conclusions.removed.is_empty() && deduction.pattern().links.is_empty()
    });
    let is_brief = is_in_letters || (only_shades && !step.comment.is_empty());
    let line = if is_brief { step.played.summary() } else { step.played.to_string() };
    clip(&line, LONGEST_POSTED_COMMENT)
}
