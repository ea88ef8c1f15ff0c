//! Where the player can go: unreachable rooms, dead ends, endings and endless jumps.

use typed_index_collections::ti_vec;

use crate::scenario::Chart;
use crate::scenario::model::{ByRoom, EffectKind, Ending, Room, RoomId, Rule, Scenario, Trigger};
use crate::source::{Code, Report};

pub fn check(scenario: &Scenario, chart: &Chart, report: &mut Report) {
    let quoted = scenario.quoted_rooms();
    chart.check(|room| quoted.contains(&room), report);
    endless_jumps(scenario, report);
    for room in &scenario.rooms {
        lines_that_never_run(room, report);
    }
}

/// The jump that this room makes whatever the state of the game.
fn forced_jump(room: &Room) -> Option<(RoomId, &Rule)> {
    for trigger in &room.triggers {
        let rule = match trigger {
            Trigger::Ending(..) => return None,
            Trigger::Event(rule) if rule.label.is_some() => continue,
            Trigger::Event(rule) => rule,
        };
        for effect in &rule.effects {
            match effect.kind {
                EffectKind::Jump(target) if rule.conditions.all.is_empty() => {
                    return Some((target, rule));
                }
                // This one may jump or not, so no later one is sure to run.
                EffectKind::Jump(_) | EffectKind::JumpTo(_) => return None,
                _ => {}
            }
        }
    }
    None
}

/// Follows forced jumps from each room. Meeting a room twice on one walk is a loop.
fn endless_jumps(scenario: &Scenario, report: &mut Report) {
    let mut first_seen_from: ByRoom<Option<RoomId>> = ti_vec![None; scenario.rooms.len()];
    for start in scenario.rooms.keys() {
        let mut room = start;
        while let Some((target, rule)) = forced_jump(&scenario.rooms[room]) {
            if let Some(origin) = first_seen_from[room] {
                if origin == start {
                    report.add(Code::EventLoop.at(rule.span));
                }
                break;
            }
            first_seen_from[room] = Some(start);
            room = target;
        }
    }
}

fn lines_that_never_run(room: &Room, report: &mut Report) {
    let Some((ending, _)) = room.ending() else { return };
    let from_ending =
        room.triggers.iter().skip_while(|trigger| matches!(trigger, Trigger::Event(_)));
    let unused: Vec<&Trigger> = from_ending.skip(1).collect();
    let victory = unused.iter().find(|line| matches!(line, Trigger::Ending(Ending::Victory, _)));
    match (victory, unused.first()) {
        (Some(victory), _) if ending == Ending::Defeat => {
            report.add(Code::VictoryAfterDefeat.at(victory.span()))
        }
        (_, Some(first)) => report.add(Code::LineAfterEnding.at(first.span())),
        _ => {}
    }
}
