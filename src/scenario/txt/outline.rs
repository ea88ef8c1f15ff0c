//! Finds which line is what, as the author meant it, and says where the bot would disagree.

use super::line_shapes::{
    STARS, announced_count, header_number, is_blank, is_exit_line, is_false_stars, is_object_line,
    is_stars, natural,
};
use crate::limits::{MOST_ROOMS, MOST_TEXT_LINES, MOST_TITLE_LINES};
use crate::source::{Code, Finding, Report, Span};

/// Every line is a slice of the text that was outlined.
#[derive(Default)]
pub struct Outline<'a> {
    pub title: &'a str,
    pub count: Option<&'a str>,
    pub rooms: Vec<RoomLines<'a>>,
    /// The lines after the last room.
    pub trailing: Vec<&'a str>,
    /// Blank lines and extra lines of stars that make the bot lose its place.
    pub strays: Vec<&'a str>,
    /// Blank lines that stand for a title, a text or an object line.
    pub placeholders: Vec<&'a str>,
    pub lacks_last_stars: bool,
}

pub struct RoomLines<'a> {
    pub header: &'a str,
    pub text: Option<&'a str>,
    pub objects: Option<&'a str>,
    pub exits: Vec<&'a str>,
}

pub fn outline<'a>(text: &'a str, lines: &[&'a str], report: &mut Report) -> Outline<'a> {
    let after_last_stars = lines.iter().rev().take_while(|line| !line.contains(STARS)).count();
    let outline = Outline { title: &text[..0], ..Outline::default() };
    let mut reader = Reader { text, rest: lines, after_last_stars, outline, report };
    let announced = reader.top();
    while reader.room_follows(announced) {
        if reader.outline.rooms.len() == MOST_ROOMS {
            let header = reader.next_filled().unwrap_or(&text[..0]);
            reader.fault(Code::TooManyRooms.with("limit", MOST_ROOMS), header);
            return reader.outline;
        }
        reader.room();
    }
    reader.outline.trailing = reader.filled().collect();
    let found = reader.outline.rooms.len();
    match (announced, reader.outline.count) {
        (Some(announced), Some(line)) if announced != found => {
            let digits = line.split_whitespace().next().unwrap_or(line);
            let finding = Code::RoomCount.with("announced", announced).with("count", found);
            reader.fault(finding.replacing(digits, found), digits);
        }
        _ if found == 0 => reader.report.add(Code::NoRooms),
        _ => {}
    }
    reader.outline
}

struct Reader<'a, 'l> {
    text: &'a str,
    /// The lines that have yet to be read.
    rest: &'l [&'a str],
    /// How many lines follow the last line of stars.
    after_last_stars: usize,
    outline: Outline<'a>,
    report: &'l mut Report,
}

impl<'a, 'l> Reader<'a, 'l> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

    /// The lines ahead that are not blank.
    fn filled(&self) -> impl Iterator<Item = &'a str> + use<'a, 'l> {
        self.rest.iter().copied().filter(|line| !is_blank(line))
    }

    fn peek(&self, ahead: usize) -> Option<&'a str> {
        self.filled().nth(ahead)
    }

    fn blanks_ahead(&self) -> usize {
        self.rest.iter().take_while(|line| is_blank(line)).count()
    }

    /// The next line that is not blank. The blank ones before it are strays.
    fn next_filled(&mut self) -> Option<&'a str> {
        let (blanks, rest) = self.rest.split_at(self.blanks_ahead());
        let (line, rest) = rest.split_first()?;
        self.outline.strays.extend(blanks);
        self.rest = rest;
        Some(line)
    }

    /// Takes a blank line as the line that is due.
    fn placeholder(&mut self) -> Option<&'a str> {
        let line = self.rest.split_off_first()?;
        self.outline.placeholders.push(line);
        Some(line)
    }

    /// How many lines come before the count: one, unless the title is missing or runs on.
    fn count_position(&self) -> Option<usize> {
        let top: Vec<&str> = self.filled().take(MOST_TITLE_LINES + 2).collect();
        // The number of the room that follows the line at `position`, if that line could be a count.
        let room_after_count = |position: usize| {
            let (line, next) = (top.get(position)?, top.get(position + 1)?);
            if announced_count(line).is_none() || line.split_whitespace().count() > 2 {
                return None;
            }
            if is_stars(next) { Some(1) } else { header_number(next) }
        };
        let is_count = |position: usize| room_after_count(position) == Some(1);

        // Only in its proper place is a count believed above a misnumbered room.
        if room_after_count(1).is_some() {
            // In `2`, `1 cave`, `2 doors`, the title is missing and the second line is a header.
            let is_first_header = is_count(0) && natural(top[1].trim()).is_none();
            if !is_first_header {
                return Some(1);
            }
        }
        let could_be_title = |line: &&&str| !line.contains('|') && !is_stars(line);
        let last_possible = top.iter().skip(1).take_while(could_be_title).count();
        (0..=last_possible).find(|&position| is_count(position))
    }

    /// Reads the title and the count, and returns the count.
    fn top(&mut self) -> Option<usize> {
        let count_at = self.count_position();
        let lacks_count = count_at.is_none()
            && self.peek(1).is_some_and(|line| is_stars(line) || header_number(line) == Some(1));

        if count_at != Some(0) {
            self.outline.title = self.next_filled()?;
        } else if self.blanks_ahead() > 0 {
            self.outline.title = self.placeholder()?;
        } else {
            self.fault(Code::TitleMissing, self.peek(0)?);
        }
        if lacks_count {
            self.fault(Code::CountNotANumber, self.peek(0)?);
            return None;
        }
        for extra in 1..count_at.unwrap_or(0) {
            let line = self.next_filled()?;
            if extra == 1 {
                self.fault(Code::TitleRunsOn, line);
            }
        }
        let line = self.next_filled()?;
        self.outline.count = Some(line);
        let announced = announced_count(line);
        if announced.is_none() {
            self.fault(Code::CountNotANumber, line);
        }
        announced
    }

    /// Whether what comes next is a room. If so, it skips the extra lines of stars before it.
    fn room_follows(&mut self, announced: Option<usize>) -> bool {
        let mut ahead = self.filled().filter(|line| !is_stars(line)).peekable();
        let Some(&line) = ahead.peek() else { return false };
        let has_header = header_number(line).is_some();
        let has_objects = ahead.take(4).any(is_object_line);
        let is_due = announced.is_some_and(|count| self.outline.rooms.len() < count);
        let follows = if is_due {
            // A room that the count promises may have a broken header, as long as stars close it.
            let has_stars = self.rest.len() > self.after_last_stars;
            let could_be_trailing_line = line.contains(['|', '§']) && !has_objects;
            has_header || (has_stars && !could_be_trailing_line)
        } else {
            has_header && has_objects
        };
        while follows && self.peek(0).is_some_and(is_stars) {
            let stars = self.next_filled();
            self.outline.strays.extend(stars);
        }
        follows
    }

    fn room(&mut self) {
        let Some(header) = self.next_filled() else { return };
        let text = self.text_line();
        let objects = if self.rest.is_empty() {
            self.fault(Code::ObjectLineMissing, header);
            None
        } else {
            self.object_line()
        };
        let exits = self.exit_lines();
        self.outline.rooms.push(RoomLines { header, text, objects, exits });
    }

    fn text_line(&mut self) -> Option<&'a str> {
        let line = self.peek(0)?;
        let objects_follow = self.peek(1).is_some_and(is_object_line);
        let is_objects = is_object_line(line) && !objects_follow;
        let is_later_line = !objects_follow && (is_exit_line(line) || is_stars(line));
        // Blank lines stand for the text, and for the object line too if that is also skipped.
        let blanks = self.blanks_ahead();
        if (is_objects && blanks >= 1) || (is_later_line && blanks >= 2) {
            return self.placeholder();
        }
        if is_objects && (line.trim() == "|" || self.peek(1).is_some_and(is_exit_line)) {
            self.fault(Code::TextMissing, line);
            return None;
        }
        if is_stars(line) && !objects_follow {
            return None;
        }
        self.next_filled()
    }

    fn object_line(&mut self) -> Option<&'a str> {
        let Some(line) = self.peek(0) else { return self.placeholder() };
        if is_object_line(line) || line.trim() == "null" {
            return self.next_filled();
        }
        let before_exits =
            self.filled().take_while(|line| !is_exit_line(line) && !line.contains(STARS));
        if let Some(extra_lines) = before_exits.take(MOST_TEXT_LINES).position(is_object_line) {
            self.fault(Code::TextRunsOn, line);
            for _ in 0..extra_lines {
                self.next_filled();
            }
            return self.next_filled();
        }
        if line.contains('|') && !is_exit_line(line) {
            self.fault(Code::ObjectFields.with("count", line.split('|').count()), line);
            return self.next_filled();
        }
        if self.blanks_ahead() > 0 {
            return self.placeholder();
        }
        self.fault(Code::ObjectLineMissing, line);
        None
    }

    /// Reads up to the end of the room: its line of stars, or what was meant as one.
    fn exit_lines(&mut self) -> Vec<&'a str> {
        let mut exits = Vec::new();
        loop {
            // Among the exits, the bot does not mind blank lines.
            self.rest = &self.rest[self.blanks_ahead()..];
            let Some(line) = self.peek(0) else {
                self.outline.lacks_last_stars = true;
                return exits;
            };
            if self.starts_next_room(line) {
                self.fault(Code::StarsMissing, line);
                return exits;
            }
            self.next_filled();
            if line.contains(STARS) {
                let is_also_an_exit =
                    line.contains('|') || is_exit_line(line.trim_end_matches('*'));
                if is_also_an_exit {
                    self.fault(Code::StarsInLine, line);
                }
                if !is_also_an_exit || self.is_between_rooms() {
                    return exits;
                }
            } else if is_false_stars(line) && self.is_between_rooms() {
                self.fault(Finding::from(Code::StarsTooFew).replacing(line, STARS), line);
                return exits;
            } else {
                exits.push(line);
            }
        }
    }

    /// Whether `line`, the next to be read, is the header of the room after the current one.
    fn starts_next_room(&self, line: &str) -> bool {
        let current_number = self.outline.rooms.len() + 1;
        !line.contains('|')
            && header_number(line) == Some(current_number + 1)
            && self.filled().skip(1).take(2).any(is_object_line)
    }

    /// Whether a header or the end of the file comes next.
    fn is_between_rooms(&self) -> bool {
        self.peek(0).is_none_or(|line| header_number(line).is_some() && !line.contains('|'))
    }
}
