//! Finds which line is what, as the author meant it, and says where the bot would disagree.

use crate::limits::{MOST_ROOMS, MOST_TITLE_LINES};
use crate::source::{Code, Finding, Report, Span};

pub const STARS: &str = "*****";

/// Every line is a slice of the text that was outlined.
#[derive(Default)]
pub struct Outline<'a> {
    pub title: &'a str,
    pub count: Option<&'a str>,
    pub rooms: Vec<RoomLines<'a>>,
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
            reader.fault(Code::RoomCount.with("announced", announced).with("count", found), line);
        }
        _ if found == 0 => reader.report.add(Code::NoRooms),
        _ => {}
    }
    reader.outline
}

/// The number and the rest of `3 cave`.
pub fn header(line: &str) -> Option<(usize, &str)> {
    let (number, name) = line.trim().split_once(char::is_whitespace)?;
    Some((natural(number)?, name.trim_start()))
}

pub fn natural(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn is_stars(line: &str) -> bool {
    line.contains(STARS) && line.trim().bytes().all(|byte| byte == b'*')
}

/// `****`, `* * * * *` or `-----`.
fn is_false_stars(line: &str) -> bool {
    !line.contains(STARS) && line.chars().all(|c| "*-=_~".contains(c) || c.is_whitespace())
}

/// Whether a line is `|`, or groups of five fields.
pub fn is_object_line(line: &str) -> bool {
    let line = line.trim();
    let bars = line.matches('|').count();
    let whole_groups =
        bars % 5 == 4 || (bars > 4 && line.rsplit('|').take((bars + 1) % 5).all(is_blank));
    let first = line.split('|').next().unwrap_or_default();
    (bars > 0 && line.bytes().all(|byte| byte == b'|'))
        || (whole_groups && !first.is_empty() && first != "997" && !first.contains(':'))
}

pub fn is_exit_line(line: &str) -> bool {
    let first = line.split('|').next().unwrap_or_default().trim();
    let is_action = line.contains('|') && first.contains(':');
    natural(first).is_some()
        || matches!(first, "precedent" | "previous")
        || (!first.contains(' ') && (first.contains("->") || is_action))
        || (first.starts_with("v_") && first.ends_with("_v") && !first.contains(' '))
}

struct Reader<'a, 'l> {
    text: &'a str,
    rest: &'l [&'a str],
    after_last_stars: usize,
    outline: Outline<'a>,
    report: &'l mut Report,
}

impl<'a, 'l> Reader<'a, 'l> {
    fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(Span::of(part, self.text)));
    }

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

    fn placeholder(&mut self) -> Option<&'a str> {
        let line = self.rest.split_off_first()?;
        self.outline.placeholders.push(line);
        Some(line)
    }

    /// How many lines come before the count: one, unless the title is missing or runs on.
    fn count_position(&self) -> Option<usize> {
        let top: Vec<&str> = self.filled().take(MOST_TITLE_LINES + 2).collect();
        let is_count = |at: usize, first_room: fn(usize) -> bool| match top.get(at..at + 2) {
            Some(&[line, next]) => {
                let mut words = line.split_whitespace();
                words.next().and_then(natural).is_some()
                    && words.count() <= 1
                    && (is_stars(next)
                        || header(next).is_some_and(|(number, _)| first_room(number)))
            }
            _ => false,
        };
        let before_rooms = 1 + top
            .iter()
            .skip(1)
            .take_while(|line| !line.contains('|') && !is_stars(line))
            .count();
        // Only in its proper place is a count believed above a misnumbered room.
        (is_count(1, |_| true)
            && (natural(top[1].trim()).is_some() || !is_count(0, |number| number == 1)))
        .then_some(1)
        .or_else(|| (0..before_rooms).find(|&at| is_count(at, |number| number == 1)))
    }

    /// Reads the title and the count, and returns the count.
    fn top(&mut self) -> Option<usize> {
        let count_at = self.count_position();
        let lacks_count = count_at.is_none()
            && self.peek(1).is_some_and(|line| {
                is_stars(line) || header(line).is_some_and(|(number, _)| number == 1)
            });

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
        let announced = line.split_whitespace().next().and_then(natural);
        if announced.is_none() {
            self.fault(Code::CountNotANumber, line);
        }
        announced
    }

    fn room_follows(&mut self, announced: Option<usize>) -> bool {
        let found = self.outline.rooms.len();
        let Some(line) = self.filled().find(|line| !is_stars(line)) else { return false };
        let number = header(line).map(|(number, _)| number);
        let stars_ahead = self.rest.len() > self.after_last_stars;
        let objects_ahead =
            self.filled().filter(|line| !is_stars(line)).take(4).any(is_object_line);
        let follows = match announced {
            Some(announced) if found < announced => {
                number.is_some() || (stars_ahead && (objects_ahead || !line.contains(['|', '§'])))
            }
            _ => number.is_some() && objects_ahead,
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
        let objects = if self.peek(0).is_none() && self.rest.is_empty() {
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
        match self.blanks_ahead() {
            1.. if is_objects => self.placeholder(),
            2.. if is_later_line => self.placeholder(),
            _ if is_objects && (line.trim() == "|" || self.peek(1).is_some_and(is_exit_line)) => {
                self.fault(Code::TextMissing, line);
                None
            }
            _ if is_stars(line) && !objects_follow => None,
            _ => self.next_filled(),
        }
    }

    fn object_line(&mut self) -> Option<&'a str> {
        let Some(line) = self.peek(0) else { return self.placeholder() };
        if is_object_line(line) || line.trim() == "null" {
            return self.next_filled();
        }
        let before_exits =
            self.filled().take_while(|line| !is_exit_line(line) && !line.contains(STARS));
        if let Some(extra_lines) = before_exits.take(200).position(is_object_line) {
            self.fault(Code::TextRunsOn, line);
            return (0..=extra_lines).filter_map(|_| self.next_filled()).last();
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

    fn exit_lines(&mut self) -> Vec<&'a str> {
        let next_number = self.outline.rooms.len() + 2;
        let is_next_header = |line: &str| {
            !line.contains('|') && header(line).is_some_and(|(number, _)| number == next_number)
        };
        let mut exits = Vec::new();
        loop {
            // Among the exits, the bot does not mind blank lines.
            self.rest = &self.rest[self.blanks_ahead()..];
            let Some(line) = self.peek(0) else {
                self.outline.lacks_last_stars = true;
                return exits;
            };
            if is_next_header(line) && self.filled().skip(1).take(2).any(is_object_line) {
                self.fault(Code::StarsMissing, line);
                return exits;
            }
            self.next_filled();
            let room_ends =
                || self.peek(0).is_none_or(|line| header(line).is_some() && !line.contains('|'));
            if line.contains(STARS)
                && (line.contains('|') || is_exit_line(line.trim_end_matches('*')))
            {
                let ends = room_ends();
                self.fault(Code::StarsInLine, line);
                if ends {
                    return exits;
                }
            } else if line.contains(STARS) {
                return exits;
            } else if is_false_stars(line) && room_ends() {
                self.fault(Code::StarsTooFew, line);
                return exits;
            } else {
                exits.push(line);
            }
        }
    }
}
