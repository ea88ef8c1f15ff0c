//! Finds where an author's text holds a room's number, and where each room begins and ends.

use std::collections::{HashMap, HashSet};

use super::mentions::{ambiguous_words, mentions};
use crate::limits::MOST_ROOM_REFERENCES;
use crate::scenario::model::markup::{inclusions, marked_name};
use crate::scenario::txt::line_shapes::{STARS, header_number, natural};
use crate::scenario::txt::outline::{Outline, RoomLines, outline};
use crate::scenario::txt::reading::Reading;
use crate::scenario::txt::repair::repair;
use crate::source::{Code, Report, Span, lines};

/// Every span is in the author's own text, with its comments and its `&&`.
pub struct Numbering {
    pub title: Span,
    pub count: Option<Span>,
    pub rooms: Vec<NumberedRoom>,
    pub references: Vec<Reference>,
    /// The destinations that are read from a variable.
    pub computed: Vec<Span>,
    /// The exits' words that are numbers, and that a plain exit of their room answers to as well.
    pub ambiguous_words: Vec<Span>,
}

pub struct NumberedRoom {
    /// The number in its header, which may not be its position.
    pub number: usize,
    pub digits: Span,
    /// Its whole lines, with the comments just above its header.
    pub block: Span,
    /// Its first `998` or `999` line, and whether that is a victory.
    pub ending: Option<(Span, bool)>,
}

pub struct Reference {
    pub number: usize,
    pub digits: Span,
    pub kind: ReferenceKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReferenceKind {
    /// Its line is an exit with no condition and no text.
    OpenExit,
    /// The story tells the player to type this number.
    Mention,
    Other,
}

impl Numbering {
    /// `None`, with an error, unless each room has a number of its own, or if the text is too large.
    pub fn of(text: &str, report: &mut Report) -> Option<Self> {
        let repaired = repair(text, false);
        let reading = Reading::of(repaired.text());
        let mut structure = Report::default();
        let outline = outline(reading.text(), &reading.lines(), &mut structure);
        let locate = |part: &str| repaired.origin(reading.origin(Span::of(part, reading.text())));
        if structure.has(Code::TooManyRooms) {
            report.add(Code::TooManyRooms.with("limit", outline.rooms.len()));
            return None;
        }
        let rooms = numbered_rooms(text, &outline, &locate, report)?;
        let numbers = rooms.iter().map(|room| room.number).collect();
        let mut finder =
            Finder { locate: &locate, numbers, references: Vec::new(), computed: Vec::new() };
        finder.read(&outline, reading.text());
        if finder.is_full() {
            report.add(Code::TooManyReferences.with("limit", MOST_ROOM_REFERENCES));
            return None;
        }
        let count = outline.count.and_then(|line| line.split_whitespace().next());
        Some(Self {
            title: locate(outline.title),
            count: count.filter(|digits| natural(digits).is_some()).map(locate),
            rooms,
            references: finder.references,
            computed: finder.computed,
            ambiguous_words: outline.rooms.iter().flat_map(ambiguous_words).map(locate).collect(),
        })
    }

    pub fn mentions(&self) -> impl Iterator<Item = &Reference> {
        self.references.iter().filter(|reference| reference.kind == ReferenceKind::Mention)
    }

    /// Each header's number, with the position of its room, from 1.
    pub fn positions(&self) -> HashMap<usize, usize> {
        self.rooms.iter().map(|room| room.number).zip(1..).collect()
    }

    /// A number from which on none is in use, whether by a room, a reference or an ending.
    pub fn first_free_number(&self) -> usize {
        const AFTER_THE_ENDINGS: usize = 1_000;
        self.highest_number().max(AFTER_THE_ENDINGS) + 1
    }

    /// The highest number that a room or a reference has, short of those too large to count on from.
    pub fn highest_number(&self) -> usize {
        let references = self.references.iter().map(|reference| reference.number);
        let used = self.rooms.iter().map(|room| room.number).chain(references);
        used.filter(|&number| number < usize::MAX / 2).max().unwrap_or(0)
    }
}

/// Where a part of the text, as the bot reads it, lies in the author's text.
type Locate<'a> = &'a dyn Fn(&str) -> Span;

fn numbered_rooms(
    text: &str,
    outline: &Outline,
    locate: Locate,
    report: &mut Report,
) -> Option<Vec<NumberedRoom>> {
    let mut rooms: Vec<NumberedRoom> = Vec::new();
    let mut seen = HashSet::new();
    for (position, lines) in (1..).zip(&outline.rooms) {
        let Some(number) = header_number(lines.header) else {
            report.add(Code::RoomHeader.at(locate(lines.header)).with("position", position));
            continue;
        };
        let digits = locate(lines.header.split_whitespace().next().unwrap_or(lines.header));
        if !seen.insert(number) {
            report.add(Code::RoomNumberTwice.at(digits).with("text", number));
        }
        if let Some(header) = header_among_exits(lines) {
            report.add(Code::StarsMissing.at(locate(header)));
        }
        let start = start_with_comments(text, digits.start);
        if let Some(before) = rooms.last_mut() {
            before.block.end = start;
        }
        let ending =
            lines.exits.iter().find(|line| line.starts_with("998|") || line.starts_with("999|"));
        let ending = ending.map(|line| (locate(line), line.starts_with("999")));
        rooms.push(NumberedRoom { number, digits, block: Span { start, end: text.len() }, ending });
    }
    match (rooms.last_mut(), outline.trailing.first()) {
        (Some(last), Some(line)) => last.block.end = start_with_comments(text, locate(line).start),
        (None, _) if !report.has_errors() => report.add(Code::NoRooms),
        _ => {}
    }
    (!report.has_errors()).then_some(rooms)
}

/// When the numbers are out of order, the outline cannot tell that a line of stars is missing.
fn header_among_exits<'a>(room: &RoomLines<'a>) -> Option<&'a str> {
    let is_header = |line: &&str| !line.contains('|') && header_number(line).is_some();
    room.exits.iter().copied().find(is_header)
}

/// The start of the line that holds `offset`, or of the lines of comment just above it.
fn start_with_comments(text: &str, offset: usize) -> usize {
    let mut start = line_start(text, offset);
    while start > 0 {
        let above = line_start(text, text[..start].trim_end_matches(['\r', '\n']).len());
        if !text[above..].starts_with("##") || above == start {
            break;
        }
        start = above;
    }
    start
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |at| at + 1)
}

/// The whole lines that a span touches, with the end of the last.
pub fn whole_lines(text: &str, span: Span) -> Span {
    let rest = lines(&text[span.end..]).next().map_or(0, |line| line.text.len() + line.end.len());
    Span { start: line_start(text, span.start), end: span.end + rest }
}

struct Finder<'a> {
    locate: Locate<'a>,
    /// The numbers that the headers have.
    numbers: HashSet<usize>,
    references: Vec<Reference>,
    computed: Vec<Span>,
}

impl Finder<'_> {
    fn is_full(&self) -> bool {
        self.references.len() + self.computed.len() > MOST_ROOM_REFERENCES
    }

    fn read(&mut self, outline: &Outline, whole: &str) {
        for (word, _) in
            outline.title.split('|').skip(1).filter_map(|option| option.split_once('§'))
        {
            if natural(word).is_some() {
                self.destination(word, ReferenceKind::Other);
            }
        }
        for line in outline.rooms.iter().flat_map(|room| &room.exits) {
            self.exit_line(line);
        }
        for digits in outline.rooms.iter().flat_map(mentions) {
            self.destination(digits, ReferenceKind::Mention);
        }
        for line in outline.trailing.iter().filter(|line| is_action(line)) {
            self.effects(line);
        }
        for (span, _) in inclusions(whole) {
            self.destination(
                whole[span.range()].trim_matches(|c: char| !c.is_ascii_digit()),
                ReferenceKind::Other,
            );
        }
    }

    fn exit_line(&mut self, line: &str) {
        let first = line.split('|').next().unwrap_or(line);
        let is_open = first == line;
        let kind = if is_open { ReferenceKind::OpenExit } else { ReferenceKind::Other };
        let names_a_room =
            is_open && natural(first).is_some_and(|number| self.numbers.contains(&number));
        match first {
            "997" | "998" | "999" if names_a_room => {
                self.destination(first, ReferenceKind::OpenExit)
            }
            "998" | "999" => {}
            "997" => self.effects(line),
            _ if is_action(line) => self.effects(line),
            _ => self.destination(first.split_once("->").map_or(first, |(_, target)| target), kind),
        }
    }

    fn effects(&mut self, line: &str) {
        for effect in line.split('|').nth(2).into_iter().flat_map(|field| field.split("@@")) {
            self.destination(effect, ReferenceKind::Other);
        }
    }

    /// Notes a word if it is a room's number, or a variable that holds one.
    fn destination(&mut self, word: &str, kind: ReferenceKind) {
        if self.is_full() {
            return;
        }
        if let Some(number) = natural(word) {
            self.references.push(Reference { number, digits: (self.locate)(word), kind });
        } else if marked_name(word, 'v').is_some_and(|name| !name.contains(['.', '&'])) {
            self.computed.push((self.locate)(word));
        }
    }
}

fn is_action(line: &str) -> bool {
    line.split_once('|').is_some_and(|(first, _)| first.contains(':'))
}

/// The offset of the line of stars that ends a room, if it has one.
pub fn stars_of(text: &str, room: &NumberedRoom) -> Option<usize> {
    let block = &text[room.block.range()];
    Some(line_start(text, room.block.start + block.rfind(STARS)?))
}
