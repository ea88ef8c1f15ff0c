//! The two YAML parsers, behind one kind of event.
//!
//! The bot is written in Python, so a file is first read by libyaml, which PyYAML follows. YAML 1.2
//! allows a few things that libyaml refuses. Files that have them are accepted, with a warning, and
//! saphyr reads those.

use libyaml_safer::EventData;

use crate::source::Span;

pub enum Event {
    Scalar {
        text: String,
        is_quoted: bool,
        properties: Properties,
    },
    Alias(String),
    ListStart(Properties),
    MapStart(Properties),
    /// That of the list or the mapping that was started last.
    End,
}

/// What may stand before a value: `&anchor` and `!tag`.
#[derive(Default)]
pub struct Properties {
    pub anchor: Option<String>,
    pub tag: Option<String>,
}

/// A parser's own words, which are in English.
pub struct SyntaxError {
    pub problem: String,
    /// Where it gave up, in bytes.
    pub offset: usize,
    /// Where the thing that it was reading began.
    pub began_at: Option<usize>,
}

pub type Parsed = Result<(Event, Span), SyntaxError>;

pub fn by_libyaml(text: &str) -> impl Iterator<Item = Parsed> {
    let mut parser = libyaml_safer::Parser::new();
    parser.set_input(std::io::Cursor::new(safe_for_libyaml(text)));
    let offset = move |mark: libyaml_safer::Mark| text.floor_char_boundary(mark.index as usize);
    parser.filter_map(move |parsed| match parsed {
        Ok(event) => {
            let span = Span { start: offset(event.start_mark), end: offset(event.end_mark) };
            Some(Ok((libyaml_event(event.data)?, span)))
        }
        Err(error) => Some(Err(SyntaxError {
            problem: error.problem().to_owned(),
            offset: error.problem_mark().map_or(0, offset),
            began_at: error.context_mark().map(offset),
        })),
    })
}

/// This port of libyaml panics on a tag that touches a comma, as in `[!a, b]`, and on a text block
/// that the end of the file cuts short. So that comma becomes a space, and the file gets a last line
/// end. No other byte moves.
fn safe_for_libyaml(text: &str) -> Vec<u8> {
    let mut bytes = [text.as_bytes(), b"\n"].concat();
    let (mut may_be_in_tag, mut previous) = (false, b' ');
    for byte in &mut bytes {
        if *byte == b',' && may_be_in_tag {
            *byte = b' ';
        }
        let starts_a_tag = *byte == b'!' && !previous.is_ascii_alphanumeric();
        may_be_in_tag = (may_be_in_tag || starts_a_tag) && byte.is_ascii_graphic();
        previous = *byte;
    }
    bytes
}

fn libyaml_event(data: EventData) -> Option<Event> {
    Some(match data {
        EventData::Scalar { anchor, tag, value, style, .. } => Event::Scalar {
            text: value,
            is_quoted: style != libyaml_safer::ScalarStyle::Plain,
            properties: Properties { anchor, tag },
        },
        EventData::Alias { anchor } => Event::Alias(anchor),
        EventData::SequenceStart { anchor, tag, .. } => {
            Event::ListStart(Properties { anchor, tag })
        }
        EventData::MappingStart { anchor, tag, .. } => Event::MapStart(Properties { anchor, tag }),
        EventData::SequenceEnd | EventData::MappingEnd => Event::End,
        _ => return None,
    })
}

pub fn by_saphyr(text: &str) -> impl Iterator<Item = Parsed> {
    let mut cursor = Cursor { text, characters: 0, bytes: 0 };
    saphyr_parser::Parser::new_from_str(text).filter_map(move |parsed| match parsed {
        Ok((event, place)) => {
            let span = Span { start: cursor.go_to(&place.start), end: cursor.go_to(&place.end) };
            Some(Ok((saphyr_event(event)?, span)))
        }
        Err(error) => {
            let (problem, offset) = (error.info().to_owned(), cursor.go_to(error.marker()));
            Some(Err(SyntaxError { problem, offset, began_at: None }))
        }
    })
}

fn saphyr_event(event: saphyr_parser::Event) -> Option<Event> {
    use saphyr_parser::Event as Theirs;

    // It numbers its anchors from 1. Tags are left out, since the file has its warning already.
    let anchored =
        |number: usize| Properties { anchor: (number > 0).then(|| number.to_string()), tag: None };
    Some(match event {
        Theirs::Scalar(text, style, anchor, _) => Event::Scalar {
            text: text.into_owned(),
            is_quoted: style != saphyr_parser::ScalarStyle::Plain,
            properties: anchored(anchor),
        },
        Theirs::Alias(anchor) => Event::Alias(anchor.to_string()),
        Theirs::SequenceStart(anchor, _) => Event::ListStart(anchored(anchor)),
        Theirs::MappingStart(anchor, _) => Event::MapStart(anchored(anchor)),
        Theirs::SequenceEnd | Theirs::MappingEnd => Event::End,
        _ => return None,
    })
}

/// saphyr counts characters. Its markers come nearly in order, so this moves little to find their bytes.
struct Cursor<'a> {
    text: &'a str,
    characters: usize,
    bytes: usize,
}

impl Cursor<'_> {
    fn go_to(&mut self, marker: &saphyr_parser::Marker) -> usize {
        let (before, after) = self.text.split_at(self.bytes);
        match marker.index().checked_sub(self.characters) {
            Some(ahead) => {
                self.bytes += after.chars().take(ahead).map(char::len_utf8).sum::<usize>()
            }
            None => {
                let behind = before.chars().rev().take(self.characters - marker.index());
                self.bytes -= behind.map(char::len_utf8).sum::<usize>();
            }
        }
        self.characters = marker.index();
        self.bytes
    }
}
