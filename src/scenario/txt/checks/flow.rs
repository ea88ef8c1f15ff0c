//! Where the player can go: unreachable rooms, dead ends, endings and endless jumps.

use crate::scenario::Chart;
use crate::scenario::model::{EffectKind, Room, Rule, Scenario, Trigger};
use crate::source::{Code, Report};

pub fn check(scenario: &Scenario, chart: &Chart, report: &mut Report) {
    let quoted = scenario.quoted_rooms();
    chart.check(|room| quoted.contains(&room), report);
    endless_jumps(scenario, report);
    for room in &scenario.rooms {
        lines_that_never_run(room, report);
    }
}

fn may_jump(rule: &Rule) -> bool {
    rule.effects
        .iter()
        .any(|effect| matches!(effect.kind, EffectKind::Jump(_) | EffectKind::JumpTo(_)))
}

/// The jump that this room makes whatever the state of the game.
fn forced_jump(room: &Room) -> Option<(usize, &Rule)> {
    let mut before_ending = room.triggers.iter().map_while(|trigger| match trigger {
        Trigger::Event(rule) => Some(rule),
        Trigger::Ending(..) => None,
    });
    let rule = before_ending.find(|rule| rule.label.is_none() && may_jump(rule))?;
    let target = rule.effects.iter().find_map(|effect| match effect.kind {
        EffectKind::Jump(target) => Some(Some(target)),
        EffectKind::JumpTo(_) => Some(None),
        _ => None,
    })??;
    rule.conditions.all.is_empty().then_some((target, rule))
}

fn endless_jumps(scenario: &Scenario, report: &mut Report) {
    let mut first_seen_from: Vec<Option<usize>> = vec![None; scenario.rooms.len()];
    for start in 0..scenario.rooms.len() {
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
    let mut after_ending =
        room.triggers.iter().skip_while(|trigger| matches!(trigger, Trigger::Event(_))).skip(1);
    if let Some(trigger) = after_ending.next() {
        report.add(Code::LineAfterEnding.at(match trigger {
            Trigger::Event(rule) => rule.span,
            Trigger::Ending(_, text) => text.span,
        }));
    }
}
