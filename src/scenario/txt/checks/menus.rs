//! Menus that Discord would drop, and entries that would do another's job.

use std::collections::{HashMap, HashSet};

use super::Subject;
use crate::limits::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES, MOST_SHARED_MENU_LINES};
use crate::scenario::game::{fixed_menu, is_previous};
use crate::scenario::model::markup::marked_variable;
use crate::scenario::model::{ActionTarget, Exit, ExitTarget, Label, Room, RoomId, Scenario};
use crate::source::{Code, Report};

pub fn check(subject: &Subject, report: &mut Report) {
    let scenario = subject.scenario;
    options(scenario, report);
    let meanings = labels(subject, report);
    // Each room's menu repeats these lines.
    let shared = scenario.options.len() + scenario.global_actions.len();
    let rooms = if shared > MOST_SHARED_MENU_LINES { 1 } else { scenario.rooms.len() };
    for (id, room) in scenario.rooms.iter_enumerated().take(rooms) {
        if room.ending().is_some() {
            continue;
        }
        let menu = fixed_menu(scenario, id);
        if menu.len() > MOST_MENU_ENTRIES {
            let finding = Code::MenuTooLong.at(room.span).with("count", menu.len());
            report.add(finding.with("limit", MOST_MENU_ENTRIES));
        }
        aliased_exits(scenario, room, &meanings, report);
        for exit in room.usable_exits().filter(|exit| exit.is_named && exit.gate.is_none()) {
            if let ExitTarget::Room(to) = exit.to
                && let Some(label) = &scenario.rooms[to].label
                && !menu.contains(label.content.as_str())
            {
                let finding =
                    Code::NamedExitWithoutEntry.at(exit.span).with("text", &label.content);
                report.add(finding.replacing(&scenario.rooms[to].name, to.number()));
            }
        }
    }
}

/// Picking a room's label is `avancer` with that room's number, which no aliased exit answers to.
fn aliased_exits(scenario: &Scenario, room: &Room, meanings: &Meanings, report: &mut Report) {
    let mut answering_to_number: HashSet<ExitTarget> = HashSet::new();
    for (to, word) in scenario.rooms_open_from_anywhere() {
        if word == to.number().to_string() {
            answering_to_number.insert(ExitTarget::Room(to));
        }
    }
    for exit in room.usable_exits() {
        let is_own_number =
            |alias: &String| scenario.room_called(alias).map(ExitTarget::Room) == Some(exit.to);
        if exit.alias.as_ref().is_none_or(is_own_number) {
            answering_to_number.insert(exit.to);
        }
    }
    for exit in room.usable_exits() {
        let Some(alias) = &exit.alias else { continue };
        let own_label = scenario.alias_labels.get(alias);
        let Some(label) = own_label.or_else(|| destination_label(exit, scenario)) else { continue };
        let Some(&Meaning::Room(picked)) = meanings.get(label.content.as_str()) else { continue };
        let is_destination = own_label.is_none() || exit.to == ExitTarget::Room(picked);
        if is_destination && answering_to_number.contains(&exit.to) {
            continue;
        }
        let code = if own_label.is_some() { Code::LabelReused } else { Code::AliasWithoutLabel };
        report.add(code.at(exit.span).with("name", alias).with("text", &label.content));
    }
}

/// A variable may lead to any room, so any room's label stands for its own.
fn destination_label<'s>(exit: &Exit, scenario: &'s Scenario) -> Option<&'s Label> {
    match exit.to {
        ExitTarget::Room(room) => scenario.rooms[room].label.as_ref(),
        _ => scenario.rooms.iter().take(MOST_MENU_ENTRIES).find_map(|room| room.label.as_ref()),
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
    Option(&'a str),
    Room(RoomId),
    Alias(&'a str),
    Action(&'a str, &'a ActionTarget),
    Item,
    /// An event, by its whole line.
    Event(&'a str),
}

/// What the bot does for each label.
type Meanings<'a> = HashMap<&'a str, Meaning<'a>>;

/// Every label of the scenario with its meaning, in the order in which the bot looks through them.
fn entries<'a>(Subject { scenario, source, .. }: &Subject<'a>) -> Vec<(&'a Label, Meaning<'a>)> {
    let mut entries = Vec::new();
    // Among the options, and among the aliases, it is the last with a label that counts.
    for option in scenario.options.iter().rev() {
        entries.push((&option.label, Meaning::Option(&option.value)));
    }
    for (id, room) in scenario.rooms.iter_enumerated() {
        if let Some(label) = &room.label {
            entries.push((label, Meaning::Room(id)));
        }
    }
    for (alias, label) in scenario.alias_labels.iter().rev() {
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
            entries.push((label, Meaning::Event(&source[rule.span.range()])));
        }
    }
    entries
}

fn labels<'a>(subject: &Subject<'a>, report: &mut Report) -> Meanings<'a> {
    let room_of = |word: &str| subject.scenario.room_called(word);
    let mut first = Meanings::new();
    let mut too_long: HashSet<&str> = HashSet::new();
    for (Label { content, span, .. }, meaning) in entries(subject) {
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
            (Some(Meaning::Option(word)), Meaning::Room(room)) => {
                !is_previous(word) && room_of(word) != Some(*room)
            }
            (Some(Meaning::Option(word)), Meaning::Alias(_)) => {
                !is_previous(word) && room_of(word).is_none()
            }
            // It depends on the room's other exits, and is told on the alias's own line.
            (Some(Meaning::Room(_)), Meaning::Alias(_)) => false,
            (Some(earlier), _) => *earlier != meaning,
        };
        if clashes {
            report.add(Code::LabelReused.at(*span).with("text", content));
        }
    }
    first
}
