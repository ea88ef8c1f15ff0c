//! The names that a form's lists offer.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;

use super::read::{is_a_mark, label};
use crate::limits::{LONGEST_LINK_LABEL, MOST_NAMES_OFFERED};
use crate::scenario::model::{Condition, ItemId, List, Scenario};
use crate::scenario::txt::safe::is_usable_name;
use crate::source::clip;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KnownNames {
    /// The name and the label of each room.
    rooms: Vec<(String, String)>,
    items: Vec<String>,
    states: Vec<String>,
    numbers: Vec<String>,
    texts: Vec<String>,
    /// Each item that conditions ask for, with the positions of the rooms that have them.
    asked_for: Vec<(String, BTreeSet<usize>)>,
}

fn offered<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let usable: BTreeSet<&String> =
        names.filter(|name| is_usable_name(name) && !is_a_mark(name)).collect();
    usable.into_iter().take(MOST_NAMES_OFFERED).cloned().collect()
}

impl KnownNames {
    pub fn of(scenario: &Scenario) -> Self {
        let hidden = scenario.given_items().filter(|(_, list)| *list == List::Hidden);
        let hidden: BTreeSet<ItemId> = hidden.map(|(item, _)| item).collect();
        let items = scenario.items.ids().filter(|item| !hidden.contains(item));
        let numbers = scenario.operations().map(|(variable, ..)| variable);
        let numbers = numbers.chain(scenario.declared_numbers());
        let texts = scenario.text_assignments().map(|(variable, ..)| variable);
        let short = |text: &str| clip(text, LONGEST_LINK_LABEL);
        let rooms = scenario.rooms.iter();
        Self {
            rooms: rooms
                .map(|room| (short(&room.name), short(&label(room.label.as_ref()))))
                .collect(),
            items: offered(items.map(|item| &scenario.items[item])),
            states: offered(hidden.iter().map(|&item| &scenario.items[item])),
            numbers: offered(numbers.map(|variable| &scenario.variables[variable])),
            texts: offered(texts.map(|variable| &scenario.variables[variable])),
            asked_for: asked_for(scenario),
        }
    }
}

fn asked_for(scenario: &Scenario) -> Vec<(String, BTreeSet<usize>)> {
    let mut rooms: IndexMap<ItemId, BTreeSet<usize>> = IndexMap::new();
    for (id, room) in scenario.rooms.iter_enumerated() {
        for condition in room.lists_of_conditions().flat_map(|conditions| conditions.iter()) {
            if let Condition::Has(item) = condition {
                rooms.entry(*item).or_default().insert(id.number());
            }
        }
    }
    let named = rooms.into_iter().map(|(item, rooms)| (scenario.items[item].clone(), rooms));
    named.take(MOST_NAMES_OFFERED).collect()
}
