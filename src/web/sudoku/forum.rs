//! What each kind of forum takes in one post, and how a walkthrough is split to fit.

use serde::Deserialize;

use super::snippets::{PostPicture, Syntax};
use crate::source::clip;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Forum {
    #[default]
    Phpbb,
    Xenforo,
    Discourse,
    Discord,
    Website,
}

pub struct Post {
    pub text: String,
    pub pictures: usize,
    characters: usize,
}

/// What one post may hold, as the forum is set up by default.
struct Room {
    characters: usize,
    pictures: usize,
}

impl Forum {
    pub const ALL: [Self; 5] =
        [Self::Phpbb, Self::Xenforo, Self::Discourse, Self::Discord, Self::Website];

    pub fn syntax(self) -> Syntax {
        match self {
            Self::Phpbb => Syntax::Bbcode,
            Self::Xenforo => Syntax::Xenforo,
            Self::Discourse => Syntax::Markdown,
            Self::Discord => Syntax::Url,
            Self::Website => Syntax::Html,
        }
    }

    fn room(self) -> Room {
        let (characters, pictures) = match self {
            Self::Phpbb => (60_000, usize::MAX),
            Self::Xenforo => (10_000, 20),
            Self::Discourse => (32_000, usize::MAX),
            Self::Discord => (2_000, 5),
            Self::Website => (usize::MAX, usize::MAX),
        };
        Room { characters, pictures }
    }

    /// As few posts as will hold these pictures in order.
    pub fn posts(self, pictures: Vec<PostPicture>) -> Vec<Post> {
        let mut paragraphs = Vec::new();
        for picture in pictures {
            let reasons = self.numbered(&picture.reasons);
            paragraphs.push((self.paragraph_that_fits(picture), 1));
            paragraphs.extend(reasons.into_iter().map(|list| (list, 0)));
        }
        self.packed(paragraphs)
    }

    /// The same for paragraphs that have no picture.
    pub fn text_posts(self, paragraphs: Vec<String>) -> Vec<Post> {
        self.packed(paragraphs.into_iter().map(|paragraph| (paragraph, 0)).collect())
    }

    /// A numbered list, in as many paragraphs as it takes for each to fit in a post.
    pub fn numbered(self, lines: &[String]) -> Vec<String> {
        let lines: Vec<String> =
            lines.iter().map(|line| clip(line, self.longest_words() / 2)).collect();
        let lines: Vec<(usize, &str)> = (1..).zip(lines.iter().map(String::as_str)).collect();
        let (mut paragraphs, mut start, mut length) = (Vec::new(), 0, 0);
        for end in 0..lines.len() {
            let added = self.length(&self.syntax().list(&lines[end..=end]));
            if length + added > self.longest_words() && start < end {
                paragraphs.push(self.syntax().list(&lines[start..end]));
                (start, length) = (end, 0);
            }
            length += added;
        }
        paragraphs.extend((start < lines.len()).then(|| self.syntax().list(&lines[start..])));
        paragraphs
    }

    /// How long a paragraph's words may be, with room left for its markup.
    pub fn longest_words(self) -> usize {
        self.room().characters / 4 * 3
    }

    /// Each paragraph comes with the number of its pictures.
    fn packed(self, paragraphs: Vec<(String, usize)>) -> Vec<Post> {
        const BLANK_LINE: &str = "\n\n";
        let room = self.room();
        let mut posts: Vec<Post> = Vec::new();
        for (paragraph, pictures) in paragraphs {
            let characters = self.length(&paragraph);
            let added = self.length(BLANK_LINE) + characters;
            match posts.last_mut() {
                Some(post)
                    if post.pictures + pictures <= room.pictures
                        && post.characters + added <= room.characters =>
                {
                    post.text.extend([BLANK_LINE, &paragraph]);
                    post.pictures += pictures;
                    post.characters += added;
                }
                _ => posts.push(Post { text: paragraph, pictures, characters }),
            }
        }
        posts
    }

    /// Words that are too long for a post of their own are cut: the step's page has them whole.
    fn paragraph_that_fits(self, mut picture: PostPicture) -> String {
        loop {
            let paragraph = self.syntax().paragraph(&picture);
            let is_bare = picture.line.len() + picture.comment.len() < 20;
            if is_bare || self.length(&paragraph) <= self.room().characters {
                return paragraph;
            }
            picture.shorten();
        }
    }

    /// The most that the forum may count: a browser sends a line break as two characters, an emoji is
    /// two for JavaScript, and phpBB counts a post once it has escaped it as HTML.
    fn length(self, text: &str) -> usize {
        let length_of = |character: char| match (character, self) {
            ('\n', _) => 2,
            ('<' | '>', Self::Phpbb) => "&lt;".len(),
            ('&', Self::Phpbb) => "&amp;".len(),
            ('"', Self::Phpbb) => "&quot;".len(),
            _ => character.len_utf16(),
        };
        text.chars().map(length_of).sum()
    }
}
