//! Menus that Discord would drop, and entries that would do another's job.

use std::collections::{HashMap, HashSet};

use crate::limits::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES, MOST_SHARED_MENU_LINES};
use crate::scenario::game::fixed_menu;
use crate::scenario::model::markup::marked_variable;
use crate::scenario::model::{ActionTarget, Label, Room, RoomId, Scenario};
use crate::source::{Code, Report};

pub fn check(scenario: &Scenario, report: &mut Report) {
    options(scenario, report);
    labels(scenario, report);
    // Each room's menu repeats these lines.
    let shared = scenario.options.len() + scenario.global_actions.len();
    let rooms = if shared > MOST_SHARED_MENU_LINES { 1 } else { scenario.rooms.len() };
    for (id, room) in scenario.rooms.iter_enumerated().take(rooms) {
        let count = fixed_menu(scenario, id).len();
        if count > MOST_MENU_ENTRIES && room.ending().is_none() {
            report.add(
                Code::MenuTooLong
                    .at(room.span)
                    .with("count", count)
                    .with("limit", MOST_MENU_ENTRIES),
            );
        }
    }
}

fn options(scenario: &Scenario, report: &mut Report) {
    const KEYWORDS: [&str; 6] =
        ["rafraichir", "refresh", "inventaire", "inventory", "precedent", "previous"];
    for option in &scenario.options {
        let word = option.value.as_str();
        let is_variable = marked_variable(word).is_some();
        if !KEYWORDS.contains(&word) && !is_variable && scenario.room_called(word).is_none() {
            let known =
                KEYWORDS.into_iter().chain(scenario.rooms.iter().map(|room| room.name.as_str()));
            report.add_unknown(Code::UnknownOption.at(option.label.span), word, known);
        }
    }
}

/// What picking an entry does. The bot looks for a label in the whole file, in this order.
#[derive(PartialEq, Eq)]
enum Meaning<'a> {
    Option,
    Room(RoomId),
    Alias(&'a str),
    Action(&'a str, &'a ActionTarget),
    Item,
    /// An event, by its conditions and its text.
    Event(&'a str, &'a str),
}

/// Every label of the scenario with its meaning, in the order in which the bot looks through them.
fn entries(scenario: &Scenario) -> Vec<(&Label, Meaning<'_>)> {
    let mut entries = Vec::new();
    for option in &scenario.options {
        entries.push((&option.label, Meaning::Option));
    }
    for (id, room) in scenario.rooms.iter_enumerated() {
        if let Some(label) = &room.label {
            entries.push((label, Meaning::Room(id)));
        }
    }
    for (alias, label) in &scenario.alias_labels {
        entries.push((label, Meaning::Alias(alias)));
    }
    for action in scenario.all_actions() {
        if let Some(label) = &action.rule.label {
            entries.push((label, Meaning::Action(&action.verb, &action.target)));
        }
    }
    for placed in scenario.rooms.iter().flat_map(Room::placed_items) {
        entries.extend(placed.labels().map(|label| (label, Meaning::Item)));
    }
    for rule in scenario.rooms.iter().flat_map(Room::events) {
        if let Some(label) = &rule.label {
            let meaning = Meaning::Event(&rule.conditions.written.content, &rule.text.content);
            entries.push((label, meaning));
        }
    }
    entries
}

fn labels(scenario: &Scenario, report: &mut Report) {
    let mut first: HashMap<&str, Meaning> = HashMap::new();
    let mut too_long: HashSet<&str> = HashSet::new();
    for (Label { content, span }, meaning) in entries(scenario) {
        let count = content.chars().count();
        if !(1..=LONGEST_MENU_LABEL).contains(&count) && too_long.insert(content) {
            report.add(
                Code::LabelLength.at(*span).with("count", count).with("limit", LONGEST_MENU_LABEL),
            );
        }
        let clashes = match (first.get(content.as_str()), &meaning) {
            (None, _) => {
                first.insert(content, meaning);
                continue;
            }
            // These may well be two ways to write the same move.
            (Some(Meaning::Option), Meaning::Room(_) | Meaning::Alias(_))
            | (Some(Meaning::Room(_)), Meaning::Alias(_)) => false,
            (Some(earlier), _) => *earlier != meaning,
        };
        if clashes {
            report.add(Code::LabelReused.at(*span).with("text", content));
        }
    }
}
