//! Writes a form back into its text.

use json_patch::{Patch, PatchOperation};
use strum::IntoEnumIterator;

use super::directory::{Directory, Owner, without_number};
use super::fields::{ALIAS_COLON, NO_WORDS, labelled};
use super::lines::LineChanges;
use super::model::{Destination, RoomForm};
use super::parts::Section;
use super::plan::Plan;
use super::settle::{Settler, label_of_name};
use super::sheet::Sheet;
use crate::limits::MOST_ROOMS_BEFORE_THE_ENDINGS;
use crate::scenario::model::RoomId;
use crate::scenario::txt::editing::{Named, rename, with_last_room_closed};
use crate::scenario::txt::line_shapes::STARS;
use crate::scenario::txt::{RoomEdit, edit_rooms, safe};
use crate::source::{Language, Report, folded};

/// A text after an edit of one of its forms.
pub struct Saved {
    pub text: String,
    /// A name that has changed everywhere, and what it has become.
    pub renamed: Option<(String, String)>,
}

/// Makes one change to a room's form. Only that field travels, so it cannot undo an earlier change that its
/// sender had not yet seen. `None` if the form has no such field, or if there is no form.
pub fn edit(
    text: &str,
    room: RoomId,
    change: &PatchOperation,
    language: Language,
) -> Option<Saved> {
    let old = Sheet::of(text, room)?.form;
    let mut document = serde_json::to_value(&old).ok()?;
    let pointer = change.path().as_str();
    if let PatchOperation::Replace(replacement) = change
        && pointer.ends_with("/name")
    {
        let (from, typed) = (document.pointer(pointer)?.as_str()?, replacement.value.as_str()?);
        if pointer == "/name" {
            return rename_room(text, room, old, typed, language);
        }
        let (text, name) = rename(text, Named::Item, from, typed)?;
        return Some(Saved { text, renamed: Some((from.to_owned(), name)) });
    }
    json_patch::patch(&mut document, &Patch(vec![change.clone()])).ok()?;
    let text = save(text, room, serde_json::from_value(document).ok()?, language)?;
    Some(Saved { text, renamed: None })
}

/// A label that only repeated the room's name follows it.
fn rename_room(
    text: &str,
    room: RoomId,
    old: RoomForm,
    typed: &str,
    language: Language,
) -> Option<Saved> {
    let sheet = Sheet::of(text, room)?;
    let is_a_namesake = sheet.located.scenario.room_names.get(&old.name) != Some(&room);
    let (text, name) = if is_a_namesake {
        // The uses of that name are those of an earlier room.
        let name = Directory::of(&sheet.located.scenario, language).free_room_name(typed);
        let mut changes = LineChanges::new(&sheet.located);
        changes.replace(sheet.located.name_in_header(sheet.header()), &name);
        (changes.apply(sheet.object_line), name)
    } else {
        rename(text, Named::Room, &old.name, typed)?
    };
    let mut form = Sheet::of(&text, room)?.form;
    let label_as_a_name = safe::name(without_number(&old.label)).unwrap_or_default();
    if !old.label.is_empty() && folded(&old.name).starts_with(&folded(&label_as_a_name)) {
        form.label = label_of_name(typed.trim());
    }
    Some(Saved { text: save(&text, room, form, language)?, renamed: Some((old.name, name)) })
}

/// The text in which the room has this form. The names of the room and of its items change through [`edit`].
/// `None` if there is no form, or if the new one leads to a missing room or has too many parts.
pub fn save(text: &str, room: RoomId, mut form: RoomForm, language: Language) -> Option<String> {
    let mut text = text.to_owned();
    let exits = form.exits.len();
    for (position, destination) in form.destinations_mut().enumerate() {
        if let Destination::New(typed) = destination {
            // A player can walk back through an exit, but not undo a fight or an event.
            let leads_back = position < exits;
            let number = find_or_add_room(&mut text, room, typed, leads_back, language)?;
            *destination = Destination::Room(number);
        }
    }
    let sheet = Sheet::of(&text, room)?;
    let before = Directory::of(&sheet.located.scenario, language);
    let exists = |destination: &mut Destination| match *destination {
        Destination::Room(number) => (1..=before.rooms.len()).contains(&number),
        _ => true,
    };
    if !form.destinations_mut().all(exists) {
        return None;
    }
    let mut after = before.clone();
    if form.label != sheet.form.label {
        after.relabel_room(room.number(), &form.label);
    }
    name_new_parts(&mut form, &sheet.form, &after);
    let mut plan = Plan::new(&sheet, &before);
    let mut settler = Settler::new(&mut after);
    for section in Section::iter() {
        let parts = form.parts(section, room.number(), language);
        if parts != sheet.form.parts(section, room.number(), language) {
            plan.rewrite(section, parts, &mut settler);
        }
    }
    plan.declare_variables(&mut after);

    let mut changes = LineChanges::new(&sheet.located);
    if form.title != sheet.form.title {
        let title = if form.title.trim().is_empty() { NO_WORDS } else { &form.title };
        changes.replace(sheet.located.scenario.title.span, &safe::prose(title));
    }
    if form.story != sheet.form.story {
        changes.replace(sheet.story, &safe::story(&form.story));
    }
    plan.write(&mut changes)?;
    relabel_rooms(&sheet, &before, &after, &mut changes);
    let new_labels = relabel_words(&sheet, &before, &after, &mut changes);
    let text = changes.apply(sheet.object_line);
    if new_labels.is_empty() {
        return Some(text);
    }
    Some(with_last_room_closed(&text, &mut Report::default())?.0 + &new_labels)
}

/// A new room goes last, so that no other changes its number.
fn find_or_add_room(
    text: &mut String,
    from: RoomId,
    typed: &str,
    leads_back: bool,
    language: Language,
) -> Option<usize> {
    let scenario = Sheet::of(text, from)?.located.scenario;
    if let Some(known) = safe::name(typed).and_then(|name| scenario.room_names.get(&name)) {
        return Some(known.number());
    }
    let count = scenario.rooms.len();
    if count >= MOST_ROOMS_BEFORE_THE_ENDINGS {
        return None;
    }
    let mut directory = Directory::of(&scenario, language);
    let name = directory.free_room_name(typed);
    let label = label_of_name(if safe::name(typed).is_some() { typed.trim() } else { &name });
    let header = labelled(name, &directory.claim(&label, Owner::Other));
    let way_back = if leads_back { format!("{}\n", from.number()) } else { String::new() };
    let lines = &format!("{header}\n{}\n|\n{way_back}{STARS}\n", language.say("blank-story"));
    *text = edit_rooms(text, RoomEdit::Add { after: count, lines }, &mut Report::default())?.text;
    Some(count + 1)
}

/// Two fights must not count their wounds together, nor two wares have one name.
fn name_new_parts(form: &mut RoomForm, old: &RoomForm, directory: &Directory) {
    if let Some(fight) = form.fight.as_mut().filter(|_| old.fight.is_none()) {
        fight.wounds =
            safe::distinct_name(&fight.wounds, |name| directory.variables.contains(name));
    }
    let count = old.shop.as_ref().map_or(0, |shop| shop.wares.len());
    for ware in form.shop.iter_mut().flat_map(|shop| &mut shop.wares).skip(count) {
        ware.name = safe::distinct_name(&ware.name, |name| directory.items.contains(name));
    }
}

fn relabel_rooms(sheet: &Sheet, before: &Directory, after: &Directory, changes: &mut LineChanges) {
    let headings = before.rooms.iter().zip(&after.rooms);
    for (room, (old, new)) in sheet.located.scenario.rooms.iter().zip(headings) {
        if old.label != new.label {
            let header = sheet.located.written(room.span);
            let number_and_name = header.split('§').next().unwrap_or(header).to_owned();
            changes.replace(room.span, &labelled(number_and_name, &new.label));
        }
    }
}

pub fn word_label(word: &str, label: &str) -> String {
    labelled(word.to_owned(), &label.replace(':', ALIAS_COLON))
}

/// Changes the labels after the last room. Returns the lines to add there.
fn relabel_words(
    sheet: &Sheet,
    before: &Directory,
    after: &Directory,
    changes: &mut LineChanges,
) -> String {
    for &span in &sheet.trailing {
        let line = sheet.located.written(span);
        let field_now = |field: &str| {
            let word = field.split('§').next().unwrap_or(field);
            match (before.word_labels.get(word), after.word_labels.get(word)) {
                (Some(_), None) if field.contains('§') => None,
                (Some(old), Some(new)) if old != new => Some(word_label(word, new)),
                _ => Some(field.to_owned()),
            }
        };
        if line.split('|').next().is_some_and(|first| first.contains('§')) {
            match line.split('|').filter_map(field_now).collect::<Vec<String>>().join("|") {
                left if left.is_empty() => changes.remove(span),
                left => changes.replace(span, &left),
            }
        }
    }
    let added =
        after.word_labels.iter().filter(|(word, _)| !before.word_labels.contains_key(*word));
    added.map(|(word, label)| word_label(word, label) + "\n").collect()
}
