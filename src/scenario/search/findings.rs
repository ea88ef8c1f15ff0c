//! Words what the search has proven out of reach.

use crate::limits::MOST_BLOCKERS;
use crate::scenario::chart::{Chart, flood};
use crate::scenario::model::{EffectKind, Ending, ExitTarget, Room, Scenario, Text};
use crate::source::{Code, Report};

/// By room. What is false here is proven impossible; what is true may only be possible.
pub struct Reach<'a> {
    pub rooms: &'a [bool],
    pub endings: &'a [bool],
}

fn is_victory(room: &Room) -> bool {
    matches!(room.ending(), Some((Ending::Victory, _)))
}

impl Reach<'_> {
    pub fn may_win(&self, scenario: &Scenario) -> bool {
        scenario.rooms.iter().zip(self.endings).any(|(room, reached)| *reached && is_victory(room))
    }

    /// Each condition that never lets a player from a reached room into an unreached one.
    fn closed_ways<'s>(&self, scenario: &'s Scenario) -> impl Iterator<Item = (usize, &'s Text)> {
        let reached = scenario
            .rooms
            .iter()
            .zip(self.rooms)
            .filter(|(_, reached)| **reached)
            .map(|(room, _)| room);
        let gates = reached.clone().flat_map(|room| &room.exits).filter_map(|exit| match exit.to {
            ExitTarget::Room(to) => Some((to, &exit.gate.as_ref()?.conditions)),
            _ => None,
        });
        let rules = reached
            .flat_map(Room::rules)
            .chain(scenario.global_actions.iter().map(|action| &action.rule));
        let jumps = rules.filter_map(|rule| match rule.effects.last()?.kind {
            EffectKind::Jump(to) => Some((to, &rule.conditions)),
            _ => None,
        });
        let closed = gates
            .chain(jumps)
            .filter(|(to, conditions)| !self.rooms[*to] && !conditions.all.is_empty());
        closed.map(|(to, conditions)| (to, &conditions.written))
    }

    /// Names what stands between the player and a victory.
    pub fn report_blockers(&self, scenario: &Scenario, chart: &Chart, report: &mut Report) {
        let victories: Vec<usize> =
            (0..scenario.rooms.len()).filter(|&room| is_victory(&scenario.rooms[room])).collect();
        let Some(&first_victory) = victories.first() else {
            if !report.has(Code::NoEnding) {
                report.add(Code::NoVictory);
            }
            return;
        };
        let mut predecessors = vec![Vec::new(); scenario.rooms.len()];
        for link in chart.links.iter().filter(|link| !self.rooms[link.from]) {
            predecessors[link.to].push(link.from);
        }
        let mut leads_to_victory = vec![false; scenario.rooms.len()];
        flood(&predecessors, victories, &mut leads_to_victory);

        for (_, conditions) in
            self.closed_ways(scenario).filter(|(to, _)| leads_to_victory[*to]).take(MOST_BLOCKERS)
        {
            report.add(Code::VictoryBlocked.at(conditions.span).with("text", &conditions.content));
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
        let mut is_next_door = vec![false; scenario.rooms.len()];
        for link in chart.links.iter().filter(|link| self.rooms[link.from]) {
            is_next_door[link.to] = true;
        }
        // A variable may lead anywhere, so the chart cannot tell which rooms lack a way in.
        let has_computed_exit = chart.has_global_computed_exit
            || chart.rooms.iter().any(|place| place.has_computed_exit);
        let quoted = scenario.quoted_rooms();
        for (index, room) in scenario.rooms.iter().enumerate() {
            let is_expected = is_next_door[index]
                || chart.rooms[index].entered_from_anywhere
                || (has_computed_exit && !quoted.contains(&index));
            match room.ending() {
                _ if !self.rooms[index] && is_expected => {
                    report.add(Code::RoomNeverEntered.at(room.span).with("name", &room.name))
                }
                Some((_, text)) if self.rooms[index] && !self.endings[index] => {
                    report.add(Code::EndingNeverReached.at(text.span))
                }
                _ => {}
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
