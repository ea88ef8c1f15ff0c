//! Words what the search has proven out of reach.

use typed_index_collections::ti_vec;

use crate::limits::MOST_BLOCKERS;
use crate::scenario::chart::Chart;
use crate::scenario::graph::mark_reachable;
use crate::scenario::model::{
    ByRoom, Conditions, EffectKind, Ending, ExitTarget, Room, RoomId, Scenario,
};
use crate::source::{Code, Report};

/// What is false here is proven impossible; what is true may only be possible.
pub struct Reach {
    pub rooms: ByRoom<bool>,
    pub endings: ByRoom<bool>,
}

fn is_victory(room: &Room) -> bool {
    matches!(room.ending(), Some((Ending::Victory, _)))
}

impl Reach {
    pub fn may_win(&self, scenario: &Scenario) -> bool {
        scenario.rooms.iter_enumerated().any(|(id, room)| self.endings[id] && is_victory(room))
    }

    pub fn unreached_numbers(&self) -> Vec<usize> {
        self.rooms.keys().filter(|&room| !self.rooms[room]).map(RoomId::number).collect()
    }

    /// Each condition that never lets a player from a reached room into an unreached one.
    fn closed_ways<'s>(&self, scenario: &'s Scenario) -> Vec<(RoomId, &'s Conditions)> {
        let reached =
            || scenario.rooms.keys().filter(|&id| self.rooms[id]).map(|id| &scenario.rooms[id]);
        let mut ways = Vec::new();
        for exit in reached().flat_map(|room| &room.exits) {
            if let (ExitTarget::Room(to), Some(gate)) = (exit.to, &exit.gate) {
                ways.push((to, &gate.conditions));
            }
        }
        let global_rules = scenario.global_actions.iter().map(|action| &action.rule);
        for rule in reached().flat_map(Room::rules).chain(global_rules) {
            if let Some(effect) = rule.effects.last()
                && let EffectKind::Jump(to) = effect.kind
            {
                ways.push((to, &rule.conditions));
            }
        }
        ways.retain(|(to, conditions)| !self.rooms[*to] && !conditions.all.is_empty());
        ways
    }

    /// Names what stands between the player and a victory.
    pub fn report_blockers(&self, scenario: &Scenario, chart: &Chart, report: &mut Report) {
        let victories: Vec<RoomId> =
            scenario.rooms.keys().filter(|&room| is_victory(&scenario.rooms[room])).collect();
        let Some(&first_victory) = victories.first() else {
            if !report.has(Code::NoEnding) {
                report.add(Code::NoVictory);
            }
            return;
        };
        let mut predecessors: ByRoom<Vec<RoomId>> = ti_vec![Vec::new(); scenario.rooms.len()];
        for link in chart.links.iter().filter(|link| !self.rooms[link.from]) {
            predecessors[link.to].push(link.from);
        }
        let mut leads_to_victory = ti_vec![false; scenario.rooms.len()];
        mark_reachable(&predecessors, victories, &mut leads_to_victory);

        let blockers =
            self.closed_ways(scenario).into_iter().filter(|(to, _)| leads_to_victory[*to]);
        for (_, Conditions { written, .. }) in blockers.take(MOST_BLOCKERS) {
            report.add(Code::VictoryBlocked.at(written.span).with("text", &written.content));
        }
        if !report.has(Code::VictoryBlocked) {
            let room = &scenario.rooms[first_victory];
            let code = if self.rooms[first_victory] {
                Code::VictorySkipped
            } else {
                Code::VictoryOutOfReach
            };
            report.add(code.at(room.span).with("name", &room.name));
        }
    }

    /// The rooms and endings that have a way in, which no game can take.
    pub fn report_unreached(&self, scenario: &Scenario, chart: &Chart, report: &mut Report) {
        let mut is_next_door: ByRoom<bool> = ti_vec![false; scenario.rooms.len()];
        for link in chart.links.iter().filter(|link| self.rooms[link.from]) {
            is_next_door[link.to] = true;
        }
        // A variable may lead anywhere, so the chart cannot tell which rooms lack a way in.
        let has_computed_exit =
            chart.has_global_computed_exit || chart.rooms.iter().any(|room| room.has_computed_exit);
        let quoted = scenario.quoted_rooms();
        for (id, room) in scenario.rooms.iter_enumerated() {
            let is_expected = is_next_door[id]
                || chart.rooms[id].entered_from_anywhere
                || (has_computed_exit && !quoted.contains(&id));
            if !self.rooms[id] {
                if is_expected {
                    report.add(Code::RoomNeverEntered.at(room.span).with("name", &room.name));
                }
            } else if let Some((_, text)) = room.ending()
                && !self.endings[id]
            {
                report.add(Code::EndingNeverReached.at(text.span));
            }
        }
    }
}

/// As much of the end of a path as fits in a sentence.
pub fn last_commands(path: &[String]) -> String {
    const SHOWN: usize = 3;
    let shown = path[path.len().saturating_sub(SHOWN)..].join(" → ");
    if path.len() > SHOWN { format!("… → {shown}") } else { shown }
}
