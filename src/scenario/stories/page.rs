//! Reads the page that Twine 2 publishes, and its archive of stories.

use html5gum::{DefaultEmitter, SpanBound, StartTag, Token, Tokenizer};

use super::twine::{Passage, Story};
use crate::limits::MOST_PASSAGES;
use crate::source::{Code, Report, Span, is_a_twine_page, with_line_feeds};

pub fn is_a_page(text: &str) -> bool {
    is_a_twine_page(text.as_bytes())
}

pub fn attribute<S: SpanBound>(tag: &StartTag<S>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value.map_or(String::new(), |value| String::from_utf8_lossy(value).into_owned())
}

/// Of an archive's stories, only the first is read.
pub fn read(text: &str, report: &mut Report) -> Story {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // What a script holds is not markup, even where it quotes some.
    emitter.naively_switch_states(true);
    let (mut story, mut start_id) = (Story::default(), None);
    let (mut is_in_story, mut is_in_passage) = (false, false);
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) if *tag.name == b"tw-storydata" => {
                if start_id.is_some() {
                    report.add(Code::OtherStories.with("name", &story.title));
                    break;
                }
                (story.title, story.format) = (attribute(&tag, "name"), attribute(&tag, "format"));
                (start_id, is_in_story) = (Some(attribute(&tag, "startnode")), true);
            }
            Token::StartTag(tag) if is_in_story && story.passages.len() <= MOST_PASSAGES => {
                let (name, tags) = match &tag.name[..] {
                    b"tw-passagedata" => (attribute(&tag, "name"), attribute(&tag, "tags")),
                    b"script" => ("JavaScript".to_owned(), "script".to_owned()),
                    _ => continue,
                };
                if start_id == Some(attribute(&tag, "pid")) && !tags.contains("script") {
                    story.start = Some(name.clone());
                }
                let span = Span::empty_at(text.floor_char_boundary(tag.span.start));
                story.passages.push(Passage { name, tags, text: String::new(), span });
                is_in_passage = true;
            }
            Token::String(words) if is_in_passage => {
                if let Some(passage) = story.passages.last_mut() {
                    passage.text += &with_line_feeds(&String::from_utf8_lossy(&words));
                }
            }
            Token::EndTag(tag) => {
                is_in_passage = false;
                is_in_story &= *tag.name != b"tw-storydata";
            }
            _ => {}
        }
    }
    story
}
