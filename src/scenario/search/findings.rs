//! Words what the search has not reached.

use indexmap::IndexSet;
use typed_index_collections::ti_vec;

use super::reach::{Reach, is_victory, jump_of, ways_out};
use crate::limits::{MOST_BLOCKERS, MOST_WAYS_WEIGHED};
use crate::scenario::chart::Chart;
use crate::scenario::game::Command;
use crate::scenario::graph::mark_reachable;
use crate::scenario::model::{
    ByRoom, Condition, Conditions, EffectKind, ItemId, ObjectKind, RoomId, Rule, Scenario, Trigger,
};
use crate::source::{Code, Finding, Language, Report, Span};

/// A way from a room that games reach into one that none does.
struct ClosedWay<'s> {
    /// `None` for a global action.
    from: Option<RoomId>,
    to: RoomId,
    conditions: Option<&'s Conditions>,
}

impl Reach {
    fn closed_ways<'s>(&self, scenario: &'s Scenario) -> Vec<ClosedWay<'s>> {
        let mut ways = Vec::new();
        for (id, room) in scenario.rooms.iter_enumerated().filter(|(id, _)| self.rooms[*id]) {
            ways.extend(ways_out(room).map(|(to, conditions)| ClosedWay {
                from: Some(id),
                to,
                conditions,
            }));
        }
        let global = scenario.global_actions.iter().filter_map(|action| jump_of(&action.rule));
        ways.extend(global.map(|(to, conditions)| ClosedWay { from: None, to, conditions }));
        ways.retain(|way| !self.rooms[way.to]);
        ways
    }

    /// The event or the ending that keeps the player from taking a way, which is then innocent.
    fn interrupter<'s>(&self, way: &ClosedWay, scenario: &'s Scenario) -> Option<&'s Trigger> {
        let from = way.from?;
        let triggers = &scenario.rooms[from].triggers;
        if let Some(&position) = self.interruptions.get(&(from, way.to)) {
            return triggers.get(position);
        }
        if self.stays[from] {
            return None;
        }
        // An event above the one that takes the player away had its chance, and is itself at fault.
        let is_the_way = |conditions: &Conditions| {
            way.conditions.is_some_and(|own| own.written.span == conditions.written.span)
        };
        for trigger in triggers {
            let Trigger::Event(rule) = trigger else { return Some(trigger) };
            if rule.label.is_some() || !rule.may_jump() {
                continue;
            }
            if is_the_way(&rule.conditions) {
                return None;
            }
            if jump_of(rule).is_none_or(|(to, _)| self.rooms[to]) {
                return Some(trigger);
            }
        }
        None
    }

    /// The line that closes a way, and what to say of it.
    fn blocker(
        &self,
        way: &ClosedWay,
        scenario: &Scenario,
        chart: &Chart,
    ) -> Option<(Span, Finding)> {
        let destination = &chart.rooms[way.to].name;
        match self.interrupter(way, scenario) {
            Some(Trigger::Event(rule)) => {
                Some((rule.span, Code::VictoryBlockedByEvent.with("name", destination)))
            }
            Some(Trigger::Ending(_, text)) => {
                Some((text.span, Code::VictoryBlockedByDefeat.with("name", destination)))
            }
            None => {
                let Conditions { written, .. } =
                    way.conditions.filter(|own| !own.all.is_empty())?;
                let mut conditions = way.conditions?.iter();
                let of_an_item = conditions.find_map(|condition| match *condition {
                    Condition::Has(item) => Some((self.keeper_of(item, scenario)?, item)),
                    _ => None,
                });
                Some(match of_an_item {
                    Some((keeper, item)) => {
                        (keeper.span(), Code::ItemOutOfReach.with("name", &scenario.items[item]))
                    }
                    None => (written.span, Code::VictoryBlocked.with("text", &written.content)),
                })
            }
        }
    }

    /// The event or the ending that takes the player out of every room in which they could get an item.
    /// A door that wants this item is then innocent.
    fn keeper_of<'s>(&self, item: ItemId, scenario: &'s Scenario) -> Option<&'s Trigger> {
        let gives = |rule: &Rule| {
            rule.effects
                .iter()
                .any(|effect| matches!(effect.kind, EffectKind::Give(given, _) if given == item))
        };
        let mut keeper = None;
        for (id, room) in scenario.rooms.iter_enumerated().filter(|(id, _)| self.rooms[*id]) {
            let is_given_on_entry = room.automatic_events().any(gives)
                || room
                    .objects
                    .iter()
                    .any(|object| matches!(object.kind, ObjectKind::State(given) if given == item));
            let is_here =
                room.placed_items().any(|placed| placed.item == item) || room.rules().any(gives);
            if is_given_on_entry || (is_here && self.stays[id]) {
                return None;
            } else if is_here {
                keeper = room.triggers.iter().find(|trigger| match trigger {
                    Trigger::Event(rule) => rule.label.is_none() && rule.may_jump(),
                    Trigger::Ending(..) => true,
                });
            }
        }
        keeper.filter(|_| !scenario.global_actions.iter().any(|action| gives(&action.rule)))
    }

    /// Names what stands between the player and a victory.
    pub fn report_blockers(&self, scenario: &Scenario, chart: &Chart, report: &mut Report) {
        let victories: Vec<RoomId> =
            scenario.rooms.keys().filter(|&room| is_victory(&scenario.rooms[room])).collect();
        let Some(&first_victory) = victories.first() else {
            if !report.has(Code::NoEnding) && !report.has(Code::VictoryAfterDefeat) {
                report.add_once(Code::NoVictory.into());
            }
            return;
        };
        let mut predecessors: ByRoom<Vec<RoomId>> = ti_vec![Vec::new(); scenario.rooms.len()];
        for link in chart.links.iter().filter(|link| !self.rooms[link.from]) {
            predecessors[link.to].push(link.from);
        }
        let mut leads_to_victory = ti_vec![false; scenario.rooms.len()];
        mark_reachable(&predecessors, victories, &mut leads_to_victory);

        let mut blamed: Vec<Span> = Vec::new();
        let ways = self.closed_ways(scenario).into_iter().filter(|way| leads_to_victory[way.to]);
        for way in ways.take(MOST_WAYS_WEIGHED) {
            if let Some((span, finding)) = self.blocker(&way, scenario, chart)
                && blamed.len() < MOST_BLOCKERS
                && !blamed.contains(&span)
            {
                blamed.push(span);
                report.add(finding.at(span));
            }
        }
        if blamed.is_empty() {
            let room = &scenario.rooms[first_victory];
            let code = if self.rooms[first_victory] {
                Code::VictorySkipped
            } else {
                Code::VictoryOutOfReach
            };
            report.add(code.at(room.span).with("name", &room.name));
        }
    }

    /// For the rooms that games went through, says which way out of them leads nearest to a victory.
    pub fn report_farthest(&self, scenario: &Scenario, chart: &Chart, report: &mut Report) {
        let mut predecessors: ByRoom<Vec<RoomId>> = ti_vec![Vec::new(); scenario.rooms.len()];
        for link in &chart.links {
            predecessors[link.to].push(link.from);
        }
        let mut nearest_first: IndexSet<RoomId> =
            scenario.rooms.keys().filter(|&room| is_victory(&scenario.rooms[room])).collect();
        let mut next = 0;
        while let Some(&room) = nearest_first.get_index(next) {
            nearest_first.extend(&predecessors[room]);
            next += 1;
        }
        let ways = self.closed_ways(scenario).into_iter();
        let ranked = ways.filter_map(|way| Some((nearest_first.get_index_of(&way.to)?, way)));
        let Some((_, way)) = ranked.min_by_key(|&(rank, _)| rank) else { return };
        let of_room = scenario.rooms[way.from.unwrap_or(way.to)].span;
        let span = self.blocker(&way, scenario, chart).map_or(of_room, |(span, _)| span);
        let total = scenario.rooms.iter().filter(|room| room.host.is_none()).count();
        let entered = self.rooms.iter().take(total).filter(|&&is_entered| is_entered).count();
        let finding = Code::FarthestGame.at(span).with("name", &chart.rooms[way.to].name);
        report.add(finding.with("count", entered).with("total", total));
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
        for (id, room) in scenario.rooms.iter_enumerated().filter(|(_, room)| room.host.is_none()) {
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

/// Says that these commands leave the player stuck.
pub fn trap(path: &[String]) -> Finding {
    if path.is_empty() {
        return Code::TrapAtStart.into();
    }
    let finding = Code::Trap.with("path", last_commands(path, Language::Fr));
    finding.with("path.en", last_commands(path, Language::En))
}

/// As much of the end of a path as fits in a sentence.
fn last_commands(path: &[String], language: Language) -> String {
    const SHOWN: usize = 3;
    let last = &path[path.len().saturating_sub(SHOWN)..];
    let shown: Vec<String> = last.iter().map(|line| Command::translate(line, language)).collect();
    format!("{}{}", if path.len() > SHOWN { "… → " } else { "" }, shown.join(" → "))
}
