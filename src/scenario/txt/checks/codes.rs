//! Codes that lock nothing, and codes that no player can type.

use crate::scenario::model::{Condition, Conditions, Room, Scenario};
use crate::source::{Code, Report, Span};

pub fn check(scenario: &Scenario, report: &mut Report) {
    for room in &scenario.rooms {
        zeros(room, report);
    }
    // The bot tries a menu event and an action as if no code had been typed.
    let events = scenario.rooms.iter().flat_map(Room::events);
    let menu_events = events.filter(|rule| rule.label.is_some());
    for rule in menu_events.chain(scenario.all_actions().map(|action| &action.rule)) {
        if let Some((code, span)) = codes(&rule.conditions).find(|(code, _)| *code != 0) {
            report.add(Code::PadlockInRule.at(span).with("text", code));
        }
    }
}

/// Beside an exit with a real code, a lone `0` is a sound way to answer those who type none.
fn zeros(room: &Room, report: &mut Report) {
    let all_codes = || room.gates().flat_map(|gate| codes(&gate.conditions));
    let has_real_code = all_codes().any(|(code, _)| code != 0);
    for (code, span) in all_codes() {
        if code == 0 && !(has_real_code && span.range().len() == 1) {
            report.add(Code::PadlockAtZero.at(span));
        }
    }
}

fn codes(conditions: &Conditions) -> impl Iterator<Item = (i64, Span)> {
    conditions.all.iter().filter_map(|(condition, span)| match condition {
        Condition::Code(code) => Some((*code, *span)),
        _ => None,
    })
}
