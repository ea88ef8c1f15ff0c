//! Puts a small scenario inside another. Its first room is the way in, and its victory the way on.

use std::collections::HashSet;

use super::changes::{Change, splice, with_numbers};
use super::located::Located;
use super::numbering::{NumberedRoom, Numbering, stars_of, whole_lines};
use super::renaming::{Named, is_defined, rename};
use crate::scenario::model::{Label, ObjectKind, Operation, PlacedItem, Room, Scenario};
use crate::scenario::txt::safe::{distinct_label, distinct_name};
use crate::source::{Report, Span};

/// The changes that add the recipe after `host`, under numbers that the text does not use.
///
/// The host gets an exit into it. If the host was a victory, that victory moves to the recipe's end,
/// so that recipes added one after the other make one story.
pub fn insert(
    text: &str,
    numbering: &Numbering,
    host: &NumberedRoom,
    recipe: &str,
) -> Option<Vec<Change>> {
    let entrance = numbering.first_free_number();
    let recipe = &with_names_of_its_own(recipe, &Located::of(text).scenario)?;
    let parts = Numbering::of(recipe, &mut Report::default())?;
    let mut in_recipe = with_numbers(&parts, |number| Some(entrance + number - 1));
    let mut changes = Vec::new();
    let exit = format!("{entrance}\n");
    match host.ending {
        None => changes.push((Span::empty_at(stars_of(text, host)?), exit)),
        Some((victory, true)) => {
            let line = whole_lines(text, victory);
            let own = parts.rooms.iter().find_map(|room| room.ending.filter(|(_, wins)| *wins))?;
            in_recipe.push((whole_lines(recipe, own.0), text[line.range()].to_owned()));
            changes.push((line, exit));
        }
        // Nothing leads on from a defeat.
        Some((_, false)) => {}
    }

    let recipe = splice(recipe, in_recipe);
    let parts = Numbering::of(&recipe, &mut Report::default())?;
    let rooms = parts.rooms.first()?.block.through(parts.rooms.last()?.block);
    changes.push((Span::empty_at(host.block.end), recipe[rooms.range()].to_owned()));

    // Its title's options and its last lines hold for the whole scenario, and are needed only once.
    let title = &text[numbering.title.range()];
    for option in recipe[parts.title.range()].split('|').skip(1) {
        let word = option.split_inclusive('§').next().unwrap_or(option);
        if !title.contains(&format!("|{word}")) {
            changes.push((Span::empty_at(numbering.title.end), format!("|{option}")));
        }
    }
    for line in
        recipe[rooms.end..].split_inclusive('\n').filter(|line| !text.contains(line.trim_end()))
    {
        changes.push((Span::empty_at(text.len()), line.to_owned()));
    }
    Some(changes)
}

/// The recipe, with other names for the rooms and the items that the scenario has already.
fn with_names_of_its_own(recipe: &str, host: &Scenario) -> Option<String> {
    let own = Located::of(recipe).scenario;
    let rooms = own.rooms.iter().map(|room| (Named::Room, &room.name));
    let items = own.items.ids().map(|item| (Named::Item, &own.items[item]));
    // A variable that the recipe only declares counts on starting at 0. The others are meant to be shared.
    let counters = own.objects().filter_map(|object| match object.kind {
        ObjectKind::Number(variable, Operation::Nothing) => {
            Some((Named::Variable, &own.variables[variable]))
        }
        _ => None,
    });
    let mut recipe = recipe.to_owned();
    for (kind, name) in rooms.chain(items).chain(counters) {
        let free = distinct_name(name, |name| is_defined(host, kind, name));
        if free != *name {
            recipe = rename(&recipe, kind, name, &free)?.0;
        }
    }
    Some(with_labels_of_its_own(&recipe, host))
}

/// The labels of rooms and of items. An action's label may serve twice, since it does the same in each room.
fn labels(scenario: &Scenario) -> impl Iterator<Item = &Label> {
    let of_items = scenario.rooms.iter().flat_map(Room::placed_items).flat_map(PlacedItem::labels);
    scenario.rooms.iter().flat_map(|room| &room.label).chain(of_items)
}

fn with_labels_of_its_own(recipe: &str, host: &Scenario) -> String {
    let taken: HashSet<&str> = labels(host).map(|label| label.content.as_str()).collect();
    let located = Located::of(recipe);
    let relabel = |label: &Label| {
        (located.origin(label.span), distinct_label(&label.content, |label| taken.contains(label)))
    };
    splice(recipe, labels(&located.scenario).map(relabel).collect())
}
