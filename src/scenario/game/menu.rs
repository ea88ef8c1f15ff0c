//! The menu under a room's text, and what its entries do.

use indexmap::IndexSet;

use super::{Command, State};
use crate::limits::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES};
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{ExitTarget, Label, PlacedItem, Rule, Scenario};

/// The menu as Discord shows it now.
pub fn menu<'s>(scenario: &'s Scenario, state: &State) -> Vec<&'s str> {
    let entries = entries(scenario, state.room, Some(state));
    let fits = entries.len() <= MOST_MENU_ENTRIES
        && entries.iter().all(|label| label.chars().nth(LONGEST_MENU_LABEL).is_none());
    entries.into_iter().filter(|_| fits).collect()
}

/// The entries that a room has at the first visit, whatever the state of the game.
pub fn fixed_menu(scenario: &Scenario, room: usize) -> IndexSet<&str> {
    entries(scenario, room, None)
}

fn is_previous(word: &str) -> bool {
    matches!(word, "precedent" | "previous")
}

fn entries<'s>(scenario: &'s Scenario, index: usize, state: Option<&State>) -> IndexSet<&'s str> {
    let Some(room) = scenario.rooms.get(index) else { return IndexSet::new() };
    let leads_back = room.leads_back();
    let options = scenario.options.iter().filter(|option| match is_previous(&option.value) {
        true => leads_back,
        false => scenario.room_called(&option.value) != Some(index),
    });
    // The title's "previous" entry stands for the exits to the previous room.
    let has_previous_entry =
        leads_back && scenario.options.iter().any(|option| is_previous(&option.value));
    let exits = room.exits.iter().filter_map(|exit| {
        exit.alias.as_ref().and_then(|alias| scenario.alias_labels.get(alias)).or_else(|| {
            let target = match exit.to {
                ExitTarget::Room(room) => room,
                _ => scenario.room_numbered(exit.number(state?)?)?,
            };
            let is_covered =
                has_previous_entry && state.is_some_and(|state| state.previous == target);
            scenario.rooms[target].label.as_ref().filter(|_| !is_covered)
        })
    });
    let items = room
        .placed_items()
        .filter(|placed| !state.is_some_and(|state| state.is_spent(placed.spot)));
    let rules = room.rules().chain(scenario.global_actions.iter().map(|action| &action.rule));
    (options.map(|option| &option.label))
        .chain(exits)
        .chain(items.flat_map(|placed| placed.labels()))
        .chain(rules.filter_map(|rule| rule.label.as_ref()))
        .map(|label| label.content.as_str())
        .collect()
}

pub enum Pick<'s> {
    Command(Command),
    Event(&'s Rule),
}

/// What picking `label` does, tried in the bot's order.
pub fn pick<'s>(scenario: &'s Scenario, state: &State, label: &str) -> Option<Pick<'s>> {
    let room = &scenario.rooms[state.room];
    let is = |candidate: &Label| candidate.content.trim() == label.trim();
    let has = |candidate: &Option<Label>| candidate.as_ref().is_some_and(is);
    let item = |has_label: &dyn Fn(&PlacedItem) -> bool| {
        room.placed_items()
            .filter(|placed| has_label(placed))
            .min_by_key(|placed| state.is_spent(placed.spot))
    };
    let command = (scenario
        .options
        .iter()
        .rfind(|option| is(&option.label))
        .map(|option| option_command(&option.value)))
    .or_else(|| Some(Command::go(scenario.rooms.iter().position(|room| has(&room.label))? + 1, 0)))
    .or_else(|| {
        Some(Command::go(
            scenario.alias_labels.iter().rfind(|(_, label)| is(label))?.0.to_lowercase(),
            0,
        ))
    })
    .or_else(|| {
        let action = room
            .actions
            .iter()
            .chain(&scenario.global_actions)
            .find(|action| has(&action.rule.label))?;
        Some(Command::Act { verb: action.verb.clone(), target: action.target.clone() })
    })
    .or_else(|| {
        Some(Command::Inspect(item(&|placed| has(&placed.location_label))?.location.clone()))
    })
    .or_else(|| {
        Some(Command::Inspect(
            scenario.items[item(&|placed| has(&placed.description_label))?.item].clone(),
        ))
    })
    .or_else(|| {
        Some(Command::Take(scenario.items[item(&|placed| has(&placed.take_label))?.item].clone()))
    });
    command
        .map(Pick::Command)
        .or_else(|| room.events().find(|rule| has(&rule.label)).map(Pick::Event))
}

fn option_command(word: &str) -> Command {
    match (word, marked_name(word, 'v').or(marked_name(word, 't'))) {
        ("rafraichir" | "refresh", _) => Command::Inspect(String::new()),
        ("inventaire" | "inventory", _) => Command::Inventory,
        _ if is_previous(word) => Command::go(0, 0),
        (_, Some(variable)) => Command::Inspect(variable.to_owned()),
        (room, None) => Command::go(room.to_lowercase(), 0),
    }
}
