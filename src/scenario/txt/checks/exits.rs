//! Exits that do not answer to the word that a player would type.

use std::collections::{HashMap, HashSet};

use crate::scenario::model::{Condition, Exit, ExitTarget, Room, RoomId, Scenario};
use crate::source::{Code, Report, plain_words};

pub fn check(scenario: &Scenario, report: &mut Report) {
    let mut reported = HashSet::new();
    for (id, room) in scenario.rooms.iter_enumerated() {
        hidden_exits(room, report);
        needless_codes(scenario, room, report);
        namesakes(scenario, id, &mut reported, report);
    }
}

/// The bot takes the first exit that answers to a word and lets the player through.
fn hidden_exits(room: &Room, report: &mut Report) {
    let mut open: HashMap<String, ExitTarget> = HashMap::new();
    for exit in room.usable_exits() {
        let word = match (&exit.alias, exit.to) {
            (Some(alias), _) => alias.clone(),
            (None, ExitTarget::Room(to)) => to.number().to_string(),
            (None, _) => continue,
        };
        if open.get(&word).is_some_and(|&earlier| earlier != exit.to) {
            report.add(Code::ExitHidden.at(exit.span).with("text", &word));
        } else if exit.gate.is_none() {
            open.insert(word, exit.to);
        }
    }
}

/// An open exit that is only known by a secret word is a second answer, and no mistake.
fn needless_codes(scenario: &Scenario, room: &Room, report: &mut Report) {
    let is_in_plain_sight = |exit: &&Exit| {
        exit.gate.is_none()
            && exit.alias.as_ref().is_none_or(|alias| scenario.alias_labels.contains_key(alias))
    };
    let open: HashSet<ExitTarget> =
        room.usable_exits().filter(is_in_plain_sight).map(|exit| exit.to).collect();
    for exit in room.usable_exits().filter(|exit| open.contains(&exit.to)) {
        let mut conditions = exit.gate.iter().flat_map(|gate| gate.conditions.iter());
        if conditions.any(|condition| matches!(condition, Condition::Code(code) if *code != 0)) {
            report.add(Code::PadlockBypassed.at(exit.span));
        }
    }
}

/// A name leads to the first room that has it. That matters where the story names a later one, and no
/// menu entry leads there: a maze of rooms that are all called "corridor" is gone through by number.
fn namesakes(scenario: &Scenario, id: RoomId, reported: &mut HashSet<RoomId>, report: &mut Report) {
    let room = &scenario.rooms[id];
    let mut story: Option<HashSet<String>> = None;
    for exit in room.usable_exits().filter(|exit| exit.alias.is_none()) {
        let ExitTarget::Room(to) = exit.to else { continue };
        let Room { name, label, span, .. } = &scenario.rooms[to];
        let Some(&first) = scenario.room_names.get(name).filter(|&&first| first != to) else {
            continue;
        };
        let story =
            story.get_or_insert_with(|| plain_words(&room.text.content).into_iter().collect());
        let is_named = plain_words(name).iter().all(|word| story.contains(word));
        if is_named
            && label.is_none()
            && !story.contains(&to.number().to_string())
            && reported.insert(to)
        {
            let finding = Code::SameRoomName.at(*span).with("name", name);
            report.add(finding.with("number", first.number()).with("other", id.number()));
        }
    }
}
