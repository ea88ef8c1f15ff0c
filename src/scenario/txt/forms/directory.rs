//! The names and the labels that a scenario has taken. The bot looks a label up in the whole file, so a
//! new one must not be one that does something else.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::read::{command, label};
use crate::scenario::model::{Label, Room, Scenario, built_in};
use crate::scenario::txt::safe;
use crate::source::Language;

/// What picking a label does. Two entries may share a label if they have the same owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Room(usize),
    /// The exits that answer to this word, in whatever room.
    Word(String),
    /// The actions that have this verb and this target.
    Command(String),
    /// One of the three entries of an item, wherever it lies.
    Item(String, usize),
    /// An event or an option of the title, which shares with nothing.
    Other,
}

#[derive(Clone, Default)]
pub struct Heading {
    pub name: String,
    pub label: String,
}

#[derive(Clone, Default)]
pub struct Directory {
    pub language: Language,
    pub rooms: Vec<Heading>,
    /// The label of each word that names an exit.
    pub word_labels: IndexMap<String, String>,
    /// How many exits answer to each word.
    pub word_uses: HashMap<String, usize>,
    pub items: HashSet<String>,
    pub variables: HashSet<String>,
    /// The number variables that exist from the start.
    pub declared: HashSet<String>,
    owners: HashMap<String, Owner>,
}

impl Directory {
    pub fn new(language: Language) -> Self {
        let variables: HashSet<String> = built_in::NAMES.map(String::from).into();
        // The bot sets the last roll and the code itself, but `reponse` has to be declared.
        let mut declared = variables.clone();
        declared.retain(|name| !matches!(name.as_str(), "reponse" | "answer"));
        Self { language, variables, declared, ..Self::default() }
    }

    pub fn of(scenario: &Scenario, language: Language) -> Self {
        let mut directory = Self::new(language);
        directory.items.extend(scenario.items.ids().map(|item| scenario.items[item].clone()));
        let variable_name = |variable| scenario.variables[variable].clone();
        directory.variables.extend(scenario.variables.ids().map(variable_name));
        directory.declared.extend(scenario.declared_numbers().map(variable_name));
        directory.note_owners(scenario);
        for room in &scenario.rooms {
            let heading = Heading { name: room.name.clone(), label: label(room.label.as_ref()) };
            directory.rooms.push(heading);
            for word in room.exits.iter().filter_map(|exit| exit.alias.clone()) {
                *directory.word_uses.entry(word).or_default() += 1;
            }
        }
        for (word, text) in &scenario.alias_labels {
            directory.word_labels.insert(word.clone(), label(Some(text)));
        }
        directory
    }

    /// The first owner of a label is the one that the bot finds.
    fn note_owners(&mut self, scenario: &Scenario) {
        let mut note = |text: Option<&Label>, owner: Owner| {
            if text.is_some() {
                self.owners.entry(label(text)).or_insert(owner);
            }
        };
        for option in &scenario.options {
            note(Some(&option.label), Owner::Other);
        }
        for (id, room) in scenario.rooms.iter_enumerated() {
            note(room.label.as_ref(), Owner::Room(id.number()));
        }
        for (word, text) in &scenario.alias_labels {
            note(Some(text), Owner::Word(word.clone()));
        }
        for action in scenario.all_actions() {
            note(action.rule.label.as_ref(), Owner::Command(command(action)));
        }
        for placed in scenario.rooms.iter().flat_map(Room::placed_items) {
            let labels = [&placed.location_label, &placed.take_label, &placed.description_label];
            for (entry, text) in labels.into_iter().enumerate() {
                note(text.as_ref(), Owner::Item(scenario.items[placed.item].clone(), entry));
            }
        }
        for rule in scenario.rooms.iter().flat_map(Room::events) {
            note(rule.label.as_ref(), Owner::Other);
        }
    }

    pub fn name_of_room(&self, number: usize) -> &str {
        self.rooms.get(number.wrapping_sub(1)).map_or("", |room| &room.name)
    }

    pub fn is_a_room(&self, name: &str) -> bool {
        self.rooms.iter().any(|room| room.name == name)
    }

    /// A name that is neither another room's nor an exit's word, which that room would hide.
    pub fn free_room_name(&self, typed: &str) -> String {
        let name = safe::name(typed).unwrap_or_else(|| self.language.say("blank-room"));
        safe::distinct_name(&name, |name| self.is_a_room(name) || self.word_uses.contains_key(name))
    }

    pub fn owner_of(&self, label: &str) -> Option<&Owner> {
        self.owners.get(label)
    }

    /// The typed label, with a number after it if something else has it. An empty one stays empty.
    pub fn claim(&mut self, typed: &str, owner: Owner) -> String {
        let wanted = safe::label(typed);
        if wanted.is_empty() {
            return wanted;
        }
        let is_taken = |label: &str| {
            self.owner_of(label).is_some_and(|other| *other != owner || owner == Owner::Other)
        };
        let label = safe::distinct_label(&wanted, is_taken);
        self.owners.insert(label.clone(), owner);
        label
    }

    /// Gives a room another label.
    pub fn relabel_room(&mut self, number: usize, typed: &str) {
        let former = std::mem::take(&mut self.rooms[number - 1].label);
        self.release(&former);
        self.rooms[number - 1].label = self.claim(typed, Owner::Room(number));
    }

    pub fn release(&mut self, label: &str) {
        self.owners.remove(label);
    }
}

/// A label without the number that [`Directory::claim`] may have put after it.
pub fn without_number(label: &str) -> &str {
    let numbered = label.strip_suffix(')').and_then(|start| start.rsplit_once(" ("));
    match numbered {
        Some((words, number)) if number.parse::<usize>().is_ok() => words,
        _ => label,
    }
}
