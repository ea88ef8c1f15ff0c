//! One room of an author's text: where its lines are, and which field of its form each one fills.

use std::collections::HashMap;

use super::model::{EndingForm, FightForm, RiddleForm, RoomForm, ShopForm};
use super::parts::{Part, Section};
use super::read::{Reader, label};
use crate::limits::MOST_PARTS_IN_A_FORM;
use crate::scenario::model::{Room, RoomId};
use crate::scenario::txt::editing::{Located, whole_lines};
use crate::scenario::txt::line_shapes::header_number;
use crate::scenario::txt::outline::{RoomLines, outline};
use crate::scenario::txt::safe::as_typed;
use crate::source::{Report, Span, lines};

/// Its spans are those of the scenario, which `located` maps to the author's text.
pub struct Sheet<'t> {
    pub located: Located<'t>,
    pub room: RoomId,
    pub form: RoomForm,
    pub story: Span,
    pub object_line: Span,
    /// The groups of the object line, then the other lines, in the order of the text.
    pub entries: Vec<Entry>,
    /// The lines after the last room.
    pub trailing: Vec<Span>,
}

pub struct Entry {
    pub part: Part,
    pub section: Option<Section>,
    pub span: Span,
}

impl<'t> Sheet<'t> {
    /// `None` unless every room has its lines and its number, and this one few enough parts.
    pub fn of(text: &'t str, id: RoomId) -> Option<Self> {
        let located = Located::of(text);
        let (source, scenario) = (located.reading.text(), &located.scenario);
        let mut structure = Report::default();
        let outline = outline(source, &located.reading.lines(), &mut structure);
        let is_in_its_place =
            |(position, room): (usize, &RoomLines)| header_number(room.header) == Some(position);
        let is_numbered = (1..).zip(&outline.rooms).all(is_in_its_place);
        if structure.has_errors() || !is_numbered || scenario.is_partial() {
            return None;
        }
        let (room, room_lines) = (scenario.rooms.get(id)?, outline.rooms.get(usize::from(id))?);
        if room.objects.len() + room_lines.exits.len() > MOST_PARTS_IN_A_FORM {
            return None;
        }
        let mut sheet = Self {
            room: id,
            form: RoomForm {
                title: as_typed(&scenario.title.content),
                name: room.name.clone(),
                label: label(room.label.as_ref()),
                story: as_typed(&room.text.content),
                ..RoomForm::default()
            },
            story: Span::of(room_lines.text?, source),
            object_line: Span::of(room_lines.objects?, source),
            entries: read_entries(&located, room, room_lines)?,
            trailing: outline.trailing.iter().map(|line| Span::of(line, source)).collect(),
            located,
        };
        sheet.fill_form();
        Some(sheet)
    }

    pub fn header(&self) -> Span {
        self.located.scenario.rooms[self.room].span
    }

    /// The puzzles take their parts first, and each of the others goes to its usual section.
    fn fill_form(&mut self) {
        self.form.riddle = self.claim(Section::Riddle, RiddleForm::find(&self.free_parts()));
        let fight = FightForm::find(&self.free_parts(), self.room.number());
        self.form.fight = self.claim(Section::Fight, fight);
        self.form.shop = self.claim(Section::Shop, ShopForm::find(&self.free_parts()));
        for entry in &self.entries {
            if entry.section == entry.part.usual_section() {
                self.form.push(entry.part.clone());
            }
        }
        self.form.notes = self.comments();
    }

    /// The part of each entry, or an empty line for one that a puzzle has taken.
    fn free_parts(&self) -> Vec<Part> {
        let part = |entry: &Entry| {
            let is_free = entry.section == entry.part.usual_section();
            if is_free { entry.part.clone() } else { Part::OtherLine(String::new()) }
        };
        self.entries.iter().map(part).collect()
    }

    fn claim<Form>(&mut self, section: Section, found: Option<(Form, Vec<usize>)>) -> Option<Form> {
        let (form, positions) = found?;
        for position in positions {
            self.entries[position].section = Some(section);
        }
        Some(form)
    }

    /// The comments from the room's header to its stars.
    fn comments(&self) -> Vec<String> {
        let text = self.located.original;
        let last = self.entries.last().map_or(self.object_line, |entry| entry.span);
        let own = whole_lines(text, self.located.origin(self.header().through(last)));
        let below = lines(&text[own.end..]).take_while(|line| line.text.starts_with("##"));
        let comments = lines(&text[own.range()]).chain(below);
        let comments = comments.filter_map(|line| Some(line.text.split_once("##")?.1.trim()));
        comments.take(MOST_PARTS_IN_A_FORM).map(String::from).collect()
    }

    /// Where each field is in the author's text, by its JSON pointer into the form.
    pub fn places(&self) -> Vec<(String, Span)> {
        let source = self.located.reading.text();
        let room = &self.located.scenario.rooms[self.room];
        let mut places = vec![
            ("/title".to_owned(), self.located.scenario.title.span),
            ("/name".to_owned(), self.header()),
            ("/story".to_owned(), self.story),
        ];
        places.extend(room.label.as_ref().map(|label| ("/label".to_owned(), label.span)));
        let mut counts: HashMap<Section, usize> = HashMap::new();
        for Entry { part, section, span } in &self.entries {
            let Some(section) = *section else { continue };
            if matches!(section, Section::Riddle | Section::Fight | Section::Shop | Section::Ending)
            {
                places.push((format!("/{section}"), *span));
                continue;
            }
            let count = counts.entry(section).or_default();
            let pointer = format!("/{section}/{count}");
            *count += 1;
            places.push((pointer.clone(), *span));
            for (name, field) in part.field_names().iter().zip(source[span.range()].split('|')) {
                places.push((format!("{pointer}/{name}"), Span::of(field, source)));
            }
        }
        places.into_iter().map(|(pointer, span)| (pointer, self.located.origin(span))).collect()
    }
}

fn read_entries(located: &Located, room: &Room, room_lines: &RoomLines) -> Option<Vec<Entry>> {
    let (source, reader) = (located.reading.text(), Reader(&located.scenario));
    let mut entries = Vec::new();
    let mut add = |part: Part, span: Span| {
        entries.push(Entry { section: part.usual_section(), part, span });
    };
    let fields: Vec<&str> = room_lines.objects?.trim().split('|').collect();
    let groups = fields.as_chunks::<5>().0.iter().filter(|group| !group[0].is_empty());
    for (object, [first, .., last]) in room.objects.iter().zip(groups) {
        let span = Span::of(first, source).through(Span::of(last, source));
        let written = located.written(span);
        add(reader.object(object, written).unwrap_or(Part::OtherObject(written.to_owned())), span);
    }
    for line in &room_lines.exits {
        let span = Span::of(line, source);
        add(read_line(located, room, span).unwrap_or(Part::OtherLine((*line).to_owned())), span);
    }
    Some(entries)
}

fn read_line(located: &Located, room: &Room, span: Span) -> Option<Part> {
    let (reader, line) = (Reader(&located.scenario), located.written(span));
    // The scenario keeps only the first of two open exits that are written alike.
    if let Some(exit) = room.exits.iter().find(|exit| located.written(exit.span) == line) {
        return reader.exit(exit, line);
    }
    if let Some(action) = room.actions.iter().find(|action| action.rule.span == span) {
        return reader.action(action, line);
    }
    if let Some(rule) = room.events().find(|rule| rule.span == span) {
        return reader.event(rule, line);
    }
    let (ending, text) = room.ending().filter(|(_, text)| text.span.end == span.end)?;
    Some(Part::Ending(EndingForm { ending, text: as_typed(&text.content) }))
}
