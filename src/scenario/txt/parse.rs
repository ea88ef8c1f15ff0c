//! Reads a whole file into a [`Scenario`]. Any text gives one; faults go to the report.

use super::checks::check_messages;
use super::line_shapes::{STARS, header, natural};
use super::outline::outline;
use super::reading::{Reading, trailing_line_stops_loading};
use crate::scenario::model::{
    Constant, ItemId, Label, Labelled, OneShotId, Room, RoomId, Scenario, Text, Value, VariableId,
    built_in,
};
use crate::source::{Code, Finding, Report, Span};

pub fn parse(reading: &Reading, report: &mut Report) -> Scenario {
    let source = reading.text();
    let outline = outline(source, &reading.lines(), report);
    let mut scenario = Scenario::default();
    for name in built_in::NAMES {
        scenario.variables.add(name.to_owned());
    }
    let mut parser = Parser { source, report, scenario, one_shots: 0, after_last_room: false };

    parser.headers(outline.rooms.iter().map(|room| room.header));
    parser.title(outline.title);
    let style = outline.count.and_then(|line| line.split(' ').nth(1)).unwrap_or("fix");
    parser.scenario.fence = (!matches!(style, "none" | "null")).then(|| style.to_owned());
    if parser.report.has(Code::TooManyRooms) {
        return parser.scenario;
    }
    for (index, lines) in outline.rooms.iter().enumerate() {
        parser.room(RoomId::from(index), lines);
    }
    parser.after_last_room = true;
    for line in outline.trailing {
        parser.trailing(line);
    }
    if parser.scenario.is_partial() {
        parser.report.add(Code::TooManyParts);
    } else {
        check_messages(&parser.scenario, parser.report);
    }
    parser.scenario
}

pub(super) struct Parser<'a> {
    source: &'a str,
    pub report: &'a mut Report,
    pub scenario: Scenario,
    /// How many ids of this kind have been given out.
    one_shots: usize,
    /// After the last room, the bot leaves `+n+` as it is.
    after_last_room: bool,
}

impl<'a> Parser<'a> {
    pub fn span(&self, part: &str) -> Span {
        Span::of(part, self.source)
    }

    pub fn fault(&mut self, finding: impl Into<Finding>, part: &str) {
        self.report.add(finding.into().at(self.span(part)));
    }

    /// A fault, and what to write in place of `part` if that is certain.
    pub fn fixable_fault(&mut self, finding: Finding, part: &str, correction: Option<String>) {
        match correction {
            Some(correction) if correction != part => {
                self.fault(finding.replacing(part, correction), part)
            }
            _ => self.fault(finding, part),
        }
    }

    /// The text from the start of one part to the end of a later one.
    pub fn stretch(&self, first: &str, last: &str) -> &'a str {
        &self.source[self.span(first).through(self.span(last)).range()]
    }

    pub fn new_one_shot(&mut self) -> OneShotId {
        self.one_shots += 1;
        OneShotId::from(self.one_shots)
    }

    /// Adds a part's size to the scenario's weight. Once that is too much, every part is dropped:
    /// the rest of the file is read for its errors alone.
    pub fn keep<T>(&mut self, part: T) -> Option<T> {
        self.scenario.weight += size_of::<T>();
        if self.scenario.is_partial() { None } else { Some(part) }
    }

    pub fn item(&mut self, name: &str) -> ItemId {
        if let Some(item) = self.scenario.items.find(name) {
            return item;
        }
        match self.keep(name.to_owned()) {
            Some(name) => self.scenario.items.add(name),
            // The part that names it is dropped too, so any id will do.
            None => ItemId::default(),
        }
    }

    pub fn variable(&mut self, name: &str) -> VariableId {
        if let Some(variable) = self.scenario.variables.find(name) {
            return variable;
        }
        match self.keep(name.to_owned()) {
            Some(name) => self.scenario.variables.add(name),
            None => VariableId::default(),
        }
    }

    /// A text as it is written.
    pub fn plain(&self, field: &str) -> Text {
        Text::new(field.to_owned(), self.span(field))
    }

    /// A text in which `+n+` is a line break.
    pub fn text(&mut self, field: &str) -> Text {
        if self.after_last_room {
            return self.text_without_breaks(field);
        }
        Text::new(field.replace("+n+", "\n"), self.span(field))
    }

    pub fn text_without_breaks(&mut self, field: &str) -> Text {
        if let Some(marker) = field.matches("+n+").next() {
            self.fault(Code::LineBreakIgnored, marker);
        }
        self.plain(field)
    }

    /// Splits `words§label`.
    pub fn label<'f>(&self, field: &'f str) -> (&'f str, Option<Label>) {
        let mut parts = field.split('§');
        (parts.next().unwrap_or(field), parts.next().map(|label| self.plain(label)))
    }

    /// The room that `digits` names, with an error if there is none.
    pub fn room_number(&mut self, digits: &str) -> Option<RoomId> {
        let room = digits.parse().ok().and_then(|number| self.scenario.room_numbered(number));
        if room.is_none() {
            let code =
                if matches!(digits, "998" | "999") { Code::EndingAsRoom } else { Code::NoSuchRoom };
            self.fault(code.with("text", digits).with("count", self.scenario.rooms.len()), digits);
        }
        room
    }

    fn headers<'l>(&mut self, lines: impl Iterator<Item = &'l str>) {
        // After a skipped or repeated number all the later ones are off: that is one fault.
        let mut misnumbered = false;
        for line in lines {
            let id = self.scenario.rooms.next_key();
            let (name, label) = match header(line) {
                Some((number, rest)) => {
                    if number != id.number() && !misnumbered {
                        self.fault(
                            Code::RoomNumber.with("text", number).with("position", id.number()),
                            line,
                        );
                    }
                    misnumbered = number != id.number();
                    self.label(rest)
                }
                None => {
                    self.fault(Code::RoomHeader.with("position", id.number()), line);
                    ("", None)
                }
            };
            if id.number() == 997 {
                self.fault(Code::ReservedRoomNumber, line);
            }
            let name = name.to_lowercase();
            if !name.is_empty() {
                self.scenario.room_names.entry(name.clone()).or_insert(id);
            }
            self.scenario.weight += size_of::<Room>();
            self.scenario.rooms.push(Room {
                name,
                label,
                span: self.span(line),
                ..Room::default()
            });
        }
    }

    fn title(&mut self, line: &str) {
        let mut fields = line.split('|');
        self.scenario.title = self.text(fields.next().unwrap_or(line));
        for field in fields {
            match self.label(field) {
                (value, Some(label)) => {
                    let option = self.keep(Labelled { value: value.to_owned(), label });
                    self.scenario.options.extend(option);
                }
                _ if field.trim().is_empty() => {}
                _ => self.fault(Code::BarInTitle.with("text", field.trim()), field),
            }
        }
    }

    fn trailing(&mut self, line: &str) {
        let fields: Vec<&str> = line.split('|').collect();
        if trailing_line_stops_loading(line) {
            self.fault(Code::TrailingLineBreaks, line);
        } else if fields[0].contains(':') {
            let action = self.action(line, &fields);
            self.scenario.global_actions.extend(action);
        } else if fields[0].contains('§') {
            for field in fields {
                if let (alias, Some(label)) = self.label(field) {
                    let entry = self.keep((alias.to_owned(), label));
                    self.scenario.alias_labels.extend(entry);
                }
            }
        } else if let [name, value, description, ..] = fields[..]
            && name.contains("_o")
        {
            let value = match value.parse() {
                Ok(number) if natural(value).is_some() => Value::Number(number),
                _ => Value::Text(value.to_owned()),
            };
            let constant = Constant {
                variable: self.variable(name),
                value,
                description: self.text(description),
            };
            let constant = self.keep(constant);
            self.scenario.constants.extend(constant);
        } else if !line.contains(STARS) {
            self.report.add_once(Code::TrailingLineIgnored.at(self.span(line)));
        }
    }
}
