//! The commands that only look, `examiner` and `inventaire`, and how a typed name finds its thing.

use std::sync::Arc;

use super::Engine;
use super::narrator::{Message, Notice, Subject};
use crate::scenario::model::{ItemId, Object, ObjectKind, PlacedItem, VariableId};

/// What a word stands for on the room's object line.
enum Found<'s> {
    Object,
    /// The location of this item.
    Location(&'s PlacedItem),
}

impl<'s> Engine<'_, 's> {
    pub(super) fn inspect(&mut self, target: &str) {
        // Only a number variable can be examined under a name with capitals.
        let is_number = self.number_called(target).is_some();
        let name = if is_number { target.to_owned() } else { target.to_lowercase() };
        let is_reserved =
            matches!(name.as_str(), "invisible" | "variable" | "null") || name.starts_with('-');

        if matches!(name.as_str(), "" | "ici") {
            let words = self.choose_words(&self.room().text);
            self.show_markup_and_menu(words);
        } else if is_reserved {
            self.notice(Notice::LookImpossible, &name);
        } else if let Some((variable, value)) = self.number_called(&name) {
            let is_secret = name.contains("(S)");
            if !is_secret {
                self.post(Message::Prose(format!("{name} : {value}")));
            }
            self.show_description(Subject::Variable(variable));
        } else if let Some((variable, value)) = self.text_called(&name) {
            self.show_markup(&value);
            self.show_description(Subject::Variable(variable));
        } else {
            self.inspect_item_or_location(&name);
        }
    }

    fn inspect_item_or_location(&mut self, name: &str) {
        let found = self.find_in_room(name);
        if let Some(item) = self.scenario.items.find(name)
            && (self.state.holds(item) || matches!(found, Some(Found::Object)))
        {
            return self.show_description(Subject::Item(item));
        }
        match found {
            Some(Found::Location(placed)) if self.state.inventory.contains(&placed.item) => {
                self.notice(Notice::LookNothing, name);
            }
            Some(Found::Location(placed)) => {
                let words = self.choose_words(&placed.location_text);
                self.show_markup(words);
            }
            Some(Found::Object) | None => self.notice(Notice::LookWhat, name),
        }
    }

    fn find_in_room(&self, name: &str) -> Option<Found<'s>> {
        for object in self.objects() {
            if self.is_called(object, name) {
                return Some(Found::Object);
            }
            if let ObjectKind::Item(placed) = &object.kind
                && placed.location == name
            {
                return Some(Found::Location(placed));
            }
        }
        None
    }

    fn show_description(&mut self, subject: Subject) {
        let description = match &self.narrator {
            Some(narrator) => narrator.description(subject).to_owned(),
            None => String::new(),
        };
        self.show_markup(&description);
    }

    pub(super) fn list_inventory(&mut self) {
        let Some(narrator) = &self.narrator else { return };
        let described =
            |&item: &ItemId| (item, narrator.description(Subject::Item(item)).to_owned());
        let mut list = String::new();
        for (item, description) in
            self.state.inventory.iter().map(described).collect::<Vec<(ItemId, String)>>()
        {
            let (name, words) = (&self.scenario.items[item], self.words_of(&description));
            list += &if matches!(words.as_str(), "" | "null") {
                format!("\n{name}")
            } else {
                format!("\n{name} : {words}")
            };
        }
        self.notice(Notice::Inventory, &list);
        self.show_menu();
    }

    /// The objects of this room, less the items that have been taken.
    pub(super) fn objects(&self) -> impl Iterator<Item = &'s Object> {
        self.room().objects.iter().filter(|object| match &object.kind {
            ObjectKind::Item(placed) => !self.state.is_used(placed.spot),
            _ => true,
        })
    }

    pub(super) fn is_called(&self, object: &Object, name: &str) -> bool {
        let items = &self.scenario.items;
        match object.kind {
            ObjectKind::Item(ref placed) => items[placed.item] == name,
            ObjectKind::State(item) => items[item] == name,
            ObjectKind::Removal(item) => name.strip_prefix('-') == Some(&items[item]),
            ObjectKind::Number(variable, _) | ObjectKind::Text(variable, _) => {
                self.scenario.variables[variable] == name
            }
        }
    }

    /// The number variable of this name and its value, if it has one by now.
    pub(super) fn number_called(&self, name: &str) -> Option<(VariableId, i64)> {
        let variable = self.scenario.variables.find(name)?;
        Some((variable, self.state.numbers[variable]?))
    }

    fn text_called(&self, name: &str) -> Option<(VariableId, Arc<str>)> {
        let variable = self.scenario.variables.find(name)?;
        Some((variable, self.state.texts[variable].clone()?))
    }
}
