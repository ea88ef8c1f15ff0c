//! The menu under a room's text, and what its entries do.

use indexmap::IndexSet;

use super::buttons::{Look, Pick, buttons};
use super::{Command, State};
use crate::limits::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES};
use crate::scenario::model::markup::marked_variable;
use crate::scenario::model::{Exit, ExitTarget, Label, PlacedItem, RoomId, Scenario};

/// The entries that can be picked now. Discord drops the whole of a `.txt` menu that breaks its limits.
pub fn menu<'s>(scenario: &'s Scenario, state: &State) -> Vec<&'s str> {
    if scenario.is_yaml {
        return buttons(scenario, state, Look::Enabled)
            .map(|(label, _)| label)
            .collect::<IndexSet<&str>>()
            .into_iter()
            .collect();
    }
    let entries = entries(scenario, state.room, Some(state));
    let is_too_long = |label: &&str| label.chars().nth(LONGEST_MENU_LABEL).is_some();
    if entries.len() > MOST_MENU_ENTRIES || entries.iter().any(is_too_long) {
        return Vec::new();
    }
    entries.into_iter().collect()
}

/// The entries that a room has at the first visit, whatever the state of the game.
pub fn fixed_menu(scenario: &Scenario, room: RoomId) -> IndexSet<&str> {
    entries(scenario, room, None)
}

pub fn is_previous(word: &str) -> bool {
    matches!(word, "precedent" | "previous")
}

fn entries<'s>(scenario: &'s Scenario, id: RoomId, state: Option<&State>) -> IndexSet<&'s str> {
    let Some(room) = scenario.rooms.get(id) else { return IndexSet::new() };
    let mut labels: Vec<&Label> = Vec::new();

    let leads_back = room.leads_back();
    // The title's "previous" entry stands for every exit to the previous room.
    let mut room_already_offered = None;
    for option in &scenario.options {
        if !is_previous(&option.value) {
            if scenario.room_called(&option.value) != Some(id) {
                labels.push(&option.label);
            }
        } else if leads_back {
            labels.push(&option.label);
            room_already_offered = state.map(|state| state.previous);
        }
    }
    for exit in room.exits.iter().filter(|exit| !exit.is_named) {
        if let Some(label) = exit.alias.as_ref().and_then(|alias| scenario.alias_labels.get(alias))
        {
            labels.push(label);
        } else if let Some(target) = target_of(exit, scenario, state)
            && Some(target) != room_already_offered
        {
            labels.extend(&scenario.rooms[target].label);
        }
    }
    for placed in room.placed_items() {
        let is_taken = state.is_some_and(|state| state.is_used(placed.spot));
        if !is_taken {
            labels.extend(placed.labels());
        }
    }
    labels.extend(room.events().filter_map(|rule| rule.label.as_ref()));
    labels.extend(scenario.actions_in(id).filter_map(|action| action.rule.label.as_ref()));
    labels.into_iter().map(|label| label.content.as_str()).collect()
}

/// Without a state, only an exit to a fixed room has a target.
fn target_of(exit: &Exit, scenario: &Scenario, state: Option<&State>) -> Option<RoomId> {
    match exit.to {
        ExitTarget::Room(room) => Some(room),
        _ => scenario.room_numbered(state?.target_number(exit)?),
    }
}

/// What picking `label` does.
pub fn pick<'s>(scenario: &'s Scenario, state: &State, label: &str) -> Option<Pick<'s>> {
    if scenario.is_yaml {
        let mut enabled = buttons(scenario, state, Look::Enabled);
        return enabled
            .find(|(own, _)| own.trim() == label.trim())
            .map(|(_, button)| button.pick(scenario, state));
    }
    if let Some(command) = command_of(scenario, state, label) {
        return Some(Pick::Command(command));
    }
    let mut events = scenario.rooms[state.room].events();
    events.find(|rule| reads(rule.label.as_ref(), label)).map(Pick::Event)
}

fn reads(label: Option<&Label>, wanted: &str) -> bool {
    label.is_some_and(|label| label.content.trim() == wanted.trim())
}

/// Looks for the label in the bot's order, which decides when two entries have the same one.
fn command_of(scenario: &Scenario, state: &State, wanted: &str) -> Option<Command> {
    let is_wanted = |label: Option<&Label>| reads(label, wanted);
    if let Some(option) = scenario.options.iter().rfind(|option| is_wanted(Some(&option.label))) {
        return Some(option_command(&option.value));
    }
    if let Some(room) = scenario.rooms.position(|room| is_wanted(room.label.as_ref())) {
        return Some(Command::go(room.number(), 0));
    }
    if let Some((alias, _)) =
        scenario.alias_labels.iter().rfind(|(_, label)| is_wanted(Some(label)))
    {
        return Some(Command::go(alias.to_lowercase(), 0));
    }
    let mut actions = scenario.actions_in(state.room);
    if let Some(action) = actions.find(|action| is_wanted(action.rule.label.as_ref())) {
        return Some(Command::act(&action.verb, action.target.as_written()));
    }

    // Of several items with the label, one that is still there comes first.
    let item_by = |label_of: fn(&PlacedItem) -> Option<&Label>| {
        let items = scenario.rooms[state.room].placed_items();
        let labelled = items.filter(|placed| is_wanted(label_of(placed)));
        labelled.min_by_key(|placed| state.is_used(placed.spot))
    };
    if let Some(placed) = item_by(|placed| placed.location_label.as_ref()) {
        return Some(Command::Inspect(placed.location.clone()));
    }
    if let Some(placed) = item_by(|placed| placed.description_label.as_ref()) {
        return Some(Command::Inspect(scenario.items[placed.item].clone()));
    }
    let placed = item_by(|placed| placed.take_label.as_ref())?;
    Some(Command::Take(scenario.items[placed.item].clone()))
}

fn option_command(word: &str) -> Command {
    if let Some(variable) = marked_variable(word) {
        return Command::Inspect(variable.to_owned());
    }
    match word {
        "rafraichir" | "refresh" => Command::Inspect(String::new()),
        "inventaire" | "inventory" => Command::Inventory,
        _ if is_previous(word) => Command::go(0, 0),
        room => Command::go(room.to_lowercase(), 0),
    }
}
