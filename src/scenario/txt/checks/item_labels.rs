//! Items' menu entries that the bot shows, and then cannot act on.
//!
//! The bot keeps one set of labels for each name: those of the last group that has the name,
//! whatever its kind. A pick then acts on the first name, in the file's order, that has the label.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::scenario::model::{ItemId, Label, Object, ObjectKind, PlacedItem, Room, Scenario};
use crate::source::{Code, Report};

pub fn check(scenario: &Scenario, report: &mut Report) {
    let mut kept: IndexMap<&str, Vec<&Label>> = IndexMap::new();
    for (name, labels) in scenario.objects().filter_map(|object| named_labels(object, scenario)) {
        kept.insert(name, labels);
    }
    let mut acts_on: HashMap<&str, &str> = HashMap::new();
    for (name, labels) in &kept {
        for label in labels {
            acts_on.entry(&label.content).or_insert(name);
        }
    }

    for room in &scenario.rooms {
        second_places(room, scenario, report);
    }
    for placed in scenario.rooms.iter().flat_map(Room::placed_items) {
        let name = scenario.items[placed.item].as_str();
        for (position, Label { content, span, .. }) in placed.labels().enumerate() {
            let is_same = |other: &Label| other.content == *content;
            let finding = if placed.labels().take(position).any(is_same) {
                Code::LabelReused.into()
            } else if !kept[name].iter().any(|label| is_same(label)) {
                Code::ItemLabelLost.with("name", name)
            } else if acts_on[content.as_str()] != name {
                Code::ItemLabelShared.with("other", acts_on[content.as_str()])
            } else {
                continue;
            };
            report.add(finding.at(*span).with("text", content));
        }
    }
}

/// An entry that finds an item looks at the first place of the room in which that item lies.
fn second_places(room: &Room, scenario: &Scenario, report: &mut Report) {
    let mut first_places: HashMap<ItemId, &PlacedItem> = HashMap::new();
    for placed in room.placed_items() {
        let first = *first_places.entry(placed.item).or_insert(placed);
        if let Some(label) = &placed.location_label
            && first.location != placed.location
            && first.location_label.is_none()
        {
            let finding = Code::ItemTwiceInRoom.at(label.span).with("text", &label.content);
            report.add(
                finding.with("name", &scenario.items[placed.item]).with("other", &first.location),
            );
        }
    }
}

/// `None` for a removal, whose name starts with a dash and so is no item's.
fn named_labels<'s>(
    object: &'s Object,
    scenario: &'s Scenario,
) -> Option<(&'s str, Vec<&'s Label>)> {
    match &object.kind {
        ObjectKind::Item(placed) => Some((&scenario.items[placed.item], placed.labels().collect())),
        ObjectKind::State(item) => Some((&scenario.items[*item], Vec::new())),
        ObjectKind::Number(variable, _) | ObjectKind::Text(variable, _) => {
            Some((&scenario.variables[*variable], Vec::new()))
        }
        ObjectKind::Removal(_) => None,
    }
}
