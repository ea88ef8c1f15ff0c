//! A scenario cut into its rooms, which can then be written again under other numbers.

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::changes::splice;
use super::numbering::{Numbering, Reference, ReferenceKind, whole_lines};
use super::{cut_way_in, settle, with_last_room_closed};
use crate::scenario::txt::reading::Reading;
use crate::source::{Report, Span};

pub struct Parts {
    /// The title and the count.
    pub head: Part,
    pub rooms: Vec<Room>,
    /// The lines after the last room.
    pub tail: Part,
    /// Whether an exit or an effect reads its destination from a variable.
    pub reads_a_destination: bool,
    /// No room and no reference has a higher number.
    pub highest_number: usize,
}

pub struct Room {
    /// The number in its header, which may not be its position.
    pub number: usize,
    pub name: String,
    /// Its description, with no room's number in it.
    pub text: String,
    pub part: Part,
}

/// Whole lines of the author's text. Its spans count from its own start.
pub struct Part {
    text: String,
    /// How many lines come before it.
    pub lines_above: usize,
    /// A room's own number, or in the head the count.
    own_digits: Option<Span>,
    references: Vec<Reference>,
}

impl Parts {
    /// The text has LF line ends. `None` unless each room has a number of its own.
    pub fn of(text: &str) -> Option<Self> {
        let (text, mut numbering) = with_last_room_closed(text, &mut Report::default())?;
        numbering.references.sort_by_key(|reference| reference.digits.start);
        let mut lines_above = 0;
        let mut cut = |span: Span, own_digits: Option<Span>| {
            let part = Part::of(&text, span, own_digits, &numbering.references, lines_above);
            lines_above += part.text.matches('\n').count();
            part
        };
        let head =
            cut(Span { start: 0, end: numbering.rooms.first()?.block.start }, numbering.count);
        let mut rooms = Vec::new();
        for room in &numbering.rooms {
            rooms.push(Room::of(room.number, cut(room.block, Some(room.digits))));
        }
        let tail = cut(Span { start: numbering.rooms.last()?.block.end, end: text.len() }, None);
        let reads_a_destination = !numbering.computed.is_empty();
        Some(Self {
            head,
            rooms,
            tail,
            reads_a_destination,
            highest_number: numbering.highest_number(),
        })
    }
}

impl Room {
    fn of(number: usize, part: Part) -> Self {
        let reading = Reading::of(&part.without_numbers());
        let mut lines = reading.text().lines().map(str::trim).filter(|line| !line.is_empty());
        let header = lines.next().unwrap_or_default();
        let (_, name) = header.split_once(char::is_whitespace).unwrap_or_default();
        let name = name.split('§').next().unwrap_or(name).trim().to_owned();
        Self { number, name, text: lines.next().unwrap_or_default().to_owned(), part }
    }
}

impl Part {
    /// `references` are those of the whole text, in order.
    fn of(
        whole: &str,
        span: Span,
        own_digits: Option<Span>,
        references: &[Reference],
        lines_above: usize,
    ) -> Self {
        let within =
            |inner: Span| Span { start: inner.start - span.start, end: inner.end - span.start };
        let first = references.partition_point(|reference| reference.digits.start < span.start);
        let inside = references[first..].iter().take_while(|found| found.digits.end <= span.end);
        Self {
            text: whole[span.range()].to_owned(),
            lines_above,
            own_digits: own_digits.map(within),
            references: inside
                .map(|found| Reference { digits: within(found.digits), ..*found })
                .collect(),
        }
    }

    /// Writes it with other numbers. Where `new_number` gives none, the way into that room is cut, as
    /// deleting the room would cut it.
    pub fn write(&self, own_number: usize, new_number: impl Fn(usize) -> Option<usize>) -> String {
        let mut changes =
            Vec::from_iter(self.own_digits.map(|digits| (digits, own_number.to_string())));
        for reference in &self.references {
            changes.push(match new_number(reference.number) {
                Some(number) => (reference.digits, number.to_string()),
                None => cut_way_in(&self.text, reference),
            });
        }
        splice(&self.text, changes)
    }

    /// What stays the same when rooms are renumbered.
    pub fn without_numbers(&self) -> String {
        self.write(0, |_| Some(0))
    }

    /// Each room that it leads to, by number, with a digest of the words of the line that leads there.
    pub fn ways_out(&self) -> Vec<(usize, u64)> {
        let mut ways = Vec::new();
        let (mut line, mut digest) = (Span::empty_at(0), 0);
        for reference in self.references.iter().filter(|found| found.kind != ReferenceKind::Mention)
        {
            if reference.digits.start >= line.end {
                line = whole_lines(&self.text, reference.digits);
                let words = self.text[line.range()].replace(|c: char| c.is_ascii_digit(), "");
                digest = FixedState::default().hash_one(words);
            }
            ways.push((reference.number, digest));
        }
        ways
    }
}

/// Numbers the rooms of parts that were put together again, and cuts the ways into those that were
/// left out. `None` unless each room has a number of its own.
pub fn close_ranks(text: &str, left_out: &HashSet<usize>) -> Option<String> {
    let numbering = Numbering::of(text, &mut Report::default())?;
    let ways_in = numbering.references.iter().filter(|found| left_out.contains(&found.number));
    let text = splice(text, ways_in.map(|reference| cut_way_in(text, reference)).collect());
    Some(settle(&text, &Numbering::of(&text, &mut Report::default())?))
}
