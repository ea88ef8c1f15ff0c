//! Menus that Discord would drop, and entries that would do another's job.

use std::collections::{HashMap, HashSet};

use crate::limits::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES};
use crate::scenario::game::fixed_menu;
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{Label, Room, Scenario};
use crate::source::{Code, Report};

pub fn check(scenario: &Scenario, report: &mut Report) {
    options(scenario, report);
    labels(scenario, report);
    // Each room's menu repeats these lines. Past a few hundred, one room says it all.
    let shared = scenario.options.len() + scenario.global_actions.len();
    let rooms = if shared > 500 { 1 } else { scenario.rooms.len() };
    for (index, room) in scenario.rooms.iter().enumerate().take(rooms) {
        let count = fixed_menu(scenario, index).len();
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
        let is_variable = marked_name(word, 'v').or(marked_name(word, 't')).is_some();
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
    Room(usize),
    Alias(&'a str),
    Action(&'a str, &'a str),
    Item,
    /// An event, by its conditions and its text.
    Event(&'a str, &'a str),
}

fn labels(scenario: &Scenario, report: &mut Report) {
    let rooms = &scenario.rooms;
    let actions = rooms.iter().flat_map(|room| &room.actions).chain(&scenario.global_actions);
    let entries = (scenario.options.iter().map(|option| (&option.label, Meaning::Option)))
        .chain(
            rooms
                .iter()
                .enumerate()
                .filter_map(|(index, room)| Some((room.label.as_ref()?, Meaning::Room(index)))),
        )
        .chain(scenario.alias_labels.iter().map(|(alias, label)| (label, Meaning::Alias(alias))))
        .chain(actions.filter_map(|action| {
            Some((action.rule.label.as_ref()?, Meaning::Action(&action.verb, &action.target)))
        }))
        .chain(
            rooms
                .iter()
                .flat_map(Room::placed_items)
                .flat_map(|placed| placed.labels())
                .map(|label| (label, Meaning::Item)),
        )
        .chain(rooms.iter().flat_map(Room::events).filter_map(|rule| {
            Some((
                rule.label.as_ref()?,
                Meaning::Event(&rule.conditions.written.content, &rule.text.content),
            ))
        }));

    let mut first: HashMap<&str, Meaning> = HashMap::new();
    let mut too_long: HashSet<&str> = HashSet::new();
    for (Label { content, span }, meaning) in entries {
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
