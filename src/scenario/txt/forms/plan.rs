//! Decides what becomes of each line of a room, and of each group of its object line.

use indexmap::IndexSet;

use super::directory::Directory;
use super::lines::LineChanges;
use super::parts::{Part, Section};
use super::settle::Settler;
use super::sheet::{Entry, Sheet};
use crate::limits::MOST_PARTS_IN_A_FORM;
use crate::scenario::txt::editing::Named;
use crate::source::Span;

pub struct Plan<'a> {
    sheet: &'a Sheet<'a>,
    /// The names and the labels as they were when the sheet was read.
    before: &'a Directory,
    /// One for each entry of the sheet.
    slots: Vec<Slot>,
    /// The new groups and the new lines that go above all the others.
    first_objects: Vec<String>,
    first_lines: Vec<String>,
    /// The entries that were changed or removed.
    left: Vec<&'a Entry>,
    /// The parts that were changed or added.
    written: Vec<Part>,
}

struct Slot {
    /// `None` once the entry is removed.
    text: Option<String>,
    followed_by: Vec<String>,
}

impl<'a> Plan<'a> {
    pub fn new(sheet: &'a Sheet<'a>, before: &'a Directory) -> Self {
        let slot = |entry: &Entry| Slot {
            text: Some(sheet.located.written(entry.span).to_owned()),
            followed_by: Vec::new(),
        };
        Self {
            sheet,
            before,
            slots: sheet.entries.iter().map(slot).collect(),
            first_objects: Vec::new(),
            first_lines: Vec::new(),
            left: Vec::new(),
            written: Vec::new(),
        }
    }

    /// Puts these parts in place of those that the section has.
    pub fn rewrite(&mut self, section: Section, parts: Vec<Part>, settler: &mut Settler) {
        let (objects, lines): (Vec<Part>, Vec<Part>) =
            parts.into_iter().partition(Part::is_an_object);
        for (are_objects, parts) in [(true, objects), (false, lines)] {
            let entries = &self.sheet.entries;
            let is_replaced = |&position: &usize| {
                entries[position].section == Some(section)
                    && entries[position].part.is_an_object() == are_objects
            };
            let positions: Vec<usize> = (0..entries.len()).filter(is_replaced).collect();
            let texts = self.texts(&positions, parts, settler);
            self.place(&positions, texts, are_objects);
        }
    }

    /// A part that is as it was keeps its very text. Each of the others is taken for a change to the first
    /// part of its kind that is left.
    fn texts(
        &mut self,
        positions: &[usize],
        parts: Vec<Part>,
        settler: &mut Settler,
    ) -> Vec<String> {
        let sheet = self.sheet;
        let mut unmatched: Vec<&Entry> = positions.iter().map(|&at| &sheet.entries[at]).collect();
        let mut take = |is_wanted: &dyn Fn(&Part) -> bool| {
            let position = unmatched.iter().position(|entry| is_wanted(&entry.part))?;
            Some(unmatched.remove(position))
        };
        let same: Vec<Option<&Entry>> = parts.iter().map(|part| take(&|old| old == part)).collect();
        for entry in same.iter().flatten() {
            settler.keep(&entry.part);
        }
        let mut texts = Vec::new();
        for (mut part, same) in parts.into_iter().zip(same) {
            if let Some(entry) = same {
                texts.push(sheet.located.written(entry.span).to_owned());
                continue;
            }
            let old = take(&|old| old.is_same_kind(&part));
            settler.settle(&mut part, old.map(|entry| &entry.part));
            let mut fields = part.fields(settler.directory);
            if let Some(entry) = old {
                self.keep_unchanged_fields(&mut fields, entry);
                self.left.push(entry);
            }
            texts.push(fields.join("|"));
            self.written.push(part);
        }
        for entry in unmatched {
            settler.remove(&entry.part);
            self.left.push(entry);
        }
        texts
    }

    /// The author's own spelling of a field stays, unless the form now says something else there.
    fn keep_unchanged_fields(&self, fields: &mut [String], old: &Entry) {
        let as_we_would_write = old.part.fields(self.before);
        let as_written: Vec<&str> = self.sheet.located.written(old.span).split('|').collect();
        // An exit that gains a condition can no longer be written as a room's name.
        if fields.len() != as_written.len() || fields.len() != as_we_would_write.len() {
            return;
        }
        for ((field, ours), theirs) in fields.iter_mut().zip(as_we_would_write).zip(as_written) {
            if *field == ours {
                theirs.clone_into(field);
            }
        }
    }

    /// The texts that are the same at either end stay in their slots, and the others fill those between.
    fn place(&mut self, positions: &[usize], texts: Vec<String>, are_objects: bool) {
        let is_same = |&(&at, text): &(&usize, &String)| self.slots[at].text.as_ref() == Some(text);
        let top = positions.iter().zip(&texts).take_while(is_same).count();
        let from_the_end = positions[top..].iter().rev().zip(texts[top..].iter().rev());
        let bottom = from_the_end.take_while(is_same).count();
        let mut changed = texts[top..texts.len() - bottom].iter().cloned();
        let end = positions.len() - bottom;
        for &position in &positions[top..end] {
            self.slots[position].text = changed.next();
        }
        let followed = match (end.checked_sub(1), positions.first()) {
            (Some(last), _) => Some(positions[last]),
            (None, Some(&first)) => self.last_before(first, are_objects),
            (None, None) => self.last_before(self.end_of_new_parts(are_objects), are_objects),
        };
        self.add_after(followed, are_objects).extend(changed);
    }

    /// An event after the ending would never run, and a group after a declaration would always be shown.
    fn end_of_new_parts(&self, are_objects: bool) -> usize {
        let comes_last = |entry: &Entry| match entry.part {
            Part::Declaration(_) => are_objects,
            Part::Ending(_) => !are_objects,
            _ => false,
        };
        self.sheet.entries.iter().position(comes_last).unwrap_or(self.slots.len())
    }

    fn last_before(&self, position: usize, is_an_object: bool) -> Option<usize> {
        let earlier = &self.sheet.entries[..position];
        earlier.iter().rposition(|entry| entry.part.is_an_object() == is_an_object)
    }

    fn add_after(&mut self, position: Option<usize>, are_objects: bool) -> &mut Vec<String> {
        match position {
            Some(position) => &mut self.slots[position].followed_by,
            None if are_objects => &mut self.first_objects,
            None => &mut self.first_lines,
        }
    }

    /// The bot cannot compare a number that does not exist yet. So a new variable is declared, and a
    /// declaration goes with the last part that needed it.
    pub fn declare_variables(&mut self, directory: &mut Directory) {
        let needed: IndexSet<String> =
            self.written.iter().flat_map(Part::number_variables).cloned().collect();
        for (position, entry) in self.sheet.entries.iter().enumerate() {
            if let Part::Declaration(name) = &entry.part
                && !needed.contains(name)
                && self.was_only_used_by_what_has_left(name, entry.span)
            {
                self.slots[position].text = None;
            }
        }
        let last = self.last_before(self.slots.len(), true);
        for name in needed {
            if directory.declared.insert(name.clone()) {
                self.add_after(last, true).extend(Part::Declaration(name).fields(directory));
            }
        }
    }

    fn was_only_used_by_what_has_left(&self, variable: &String, declaration: Span) -> bool {
        if !self.left.iter().any(|entry| entry.part.number_variables().contains(&variable)) {
            return false;
        }
        let gone = || self.left.iter().map(|entry| entry.span).chain([declaration]);
        let uses = self.sheet.located.uses(Named::Variable, variable);
        uses.iter().all(|found| gone().any(|span| span.range().contains(&found.start)))
    }

    /// `None` if the room would have too many parts to be opened again.
    pub fn write(self, changes: &mut LineChanges) -> Option<()> {
        let (mut objects, object_line) = (self.first_objects, self.sheet.object_line);
        let (mut count, mut are_same_objects) = (self.first_lines.len(), objects.is_empty());
        for line in &self.first_lines {
            changes.insert_after(object_line, line);
        }
        for (entry, Slot { text, followed_by }) in self.sheet.entries.iter().zip(self.slots) {
            if entry.part.is_an_object() {
                are_same_objects &= followed_by.is_empty()
                    && text.as_deref() == Some(self.sheet.located.written(entry.span));
                objects.extend(text.into_iter().chain(followed_by));
                continue;
            }
            count += followed_by.len() + usize::from(text.is_some());
            match text {
                Some(text) => changes.replace(entry.span, &text),
                None => changes.remove(entry.span),
            }
            for line in &followed_by {
                changes.insert_after(entry.span, line);
            }
        }
        if !are_same_objects {
            changes.replace(object_line, &object_line_of(&objects));
        }
        (count + objects.len() <= MOST_PARTS_IN_A_FORM).then_some(())
    }
}

pub fn object_line_of(groups: &[String]) -> String {
    if groups.is_empty() { "|".to_owned() } else { groups.join("|") }
}
