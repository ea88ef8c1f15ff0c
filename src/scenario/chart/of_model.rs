//! Charts a scenario as the game plays it. The map of a YAML one is made from its text, with its models folded.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::{Chart, ChartRoom, Link, LinkKind};
use crate::limits::{LONGEST_LINK_LABEL, MOST_TXT_LINKS, MOST_VARIABLE_TARGETS};
use crate::scenario::model::{
    Conditions, EffectKind, ExitTarget, Operand, Operation, Operator, RoomId, Rule, Scenario,
    VariableId,
};
use crate::source::clip;

impl Scenario {
    pub fn chart(&self) -> Chart {
        let rooms = self.rooms.iter_enumerated().map(|(id, room)| ChartRoom {
            name: if self.is_yaml {
                room.name.clone()
            } else {
                format!("{} {}", id.number(), room.name)
            },
            span: room.span,
            ending: room.ending().map(|(ending, _)| ending),
            leads_back: room.leads_back(),
            ..ChartRoom::default()
        });
        let chart = Chart {
            rooms: rooms.collect(),
            // The parts that were dropped may lead anywhere.
            has_global_computed_exit: self.is_partial(),
            ..Chart::default()
        };
        let mut builder = Builder { chart, rooms_held: self.rooms_held_by_variables() };

        for (id, room) in self.rooms.iter_enumerated() {
            for exit in &room.exits {
                let label = exit.gate.as_ref().map_or("", |gate| written(&gate.conditions));
                let kind = if label.is_empty() { LinkKind::Open } else { LinkKind::Conditional };
                let alias = exit.alias.as_deref().unwrap_or_default();
                builder.link(WayStart::Room(id), exit.to, kind, label, alias);
            }
            for rule in room.events().chain(room.other_rules()) {
                builder.jumps(WayStart::Room(id), rule, written(&rule.conditions));
            }
            for action in &room.actions {
                let label = format!(
                    "{}:{} {}",
                    action.verb,
                    action.target.as_written(),
                    written(&action.rule.conditions)
                );
                builder.jumps(WayStart::Room(id), &action.rule, label.trim_end());
            }
        }
        for action in &self.global_actions {
            builder.jumps(WayStart::Anywhere, &action.rule, "");
        }
        for (room, _) in self.rooms_open_from_anywhere() {
            builder.link(WayStart::Anywhere, ExitTarget::Room(room), LinkKind::Open, "", "");
        }
        builder.chart
    }

    /// The rooms that each variable may name, for those that only ever hold a few plain numbers.
    fn rooms_held_by_variables(&self) -> HashMap<VariableId, IndexSet<RoomId>> {
        let mut held: HashMap<VariableId, IndexSet<RoomId>> = HashMap::new();
        let mut unpredictable: HashSet<VariableId> =
            self.constants.iter().map(|constant| constant.variable).collect();
        for (variable, operation, _) in self.operations() {
            let rooms = held.entry(variable).or_default();
            let (low, high) = match *operation {
                Operation::Apply(Operator::Set, Operand::Number(number)) => (number, number),
                Operation::Roll(Operator::Set, Operand::Number(low), Operand::Number(high)) => {
                    (low, high)
                }
                Operation::Nothing | Operation::Fails => continue,
                _ => {
                    unpredictable.insert(variable);
                    continue;
                }
            };
            if rooms.len() <= MOST_VARIABLE_TARGETS {
                let numbers = (low.max(1)..=high).take(MOST_VARIABLE_TARGETS + 1);
                rooms.extend(numbers.filter_map(|number| self.room_numbered(number)));
            }
        }
        held.retain(|&variable, rooms| {
            let is_set_by_others = variable.is_built_in() || self.is_editable(variable);
            !is_set_by_others
                && !unpredictable.contains(&variable)
                && rooms.len() <= MOST_VARIABLE_TARGETS
        });
        held
    }
}

fn written(conditions: &Conditions) -> &str {
    if conditions.all.is_empty() { "" } else { &conditions.written.content }
}

struct Builder {
    chart: Chart,
    rooms_held: HashMap<VariableId, IndexSet<RoomId>>,
}

/// Where a way out starts.
#[derive(Clone, Copy)]
enum WayStart {
    Room(RoomId),
    Anywhere,
}

impl Builder {
    fn jumps(&mut self, from: WayStart, rule: &Rule, label: &str) {
        for effect in &rule.effects {
            match effect.kind {
                EffectKind::Jump(room) => {
                    self.link(from, ExitTarget::Room(room), LinkKind::Jump, label, "")
                }
                EffectKind::JumpTo(variable) => {
                    self.link(from, ExitTarget::Variable(variable), LinkKind::Jump, label, "")
                }
                _ => {}
            }
        }
    }

    fn link(&mut self, from: WayStart, to: ExitTarget, kind: LinkKind, label: &str, alias: &str) {
        let targets: Vec<RoomId> = match to {
            ExitTarget::Previous => return,
            ExitTarget::Room(room) => vec![room],
            ExitTarget::Variable(variable) => match self.rooms_held.get(&variable) {
                Some(rooms) if self.chart.links.len() <= MOST_TXT_LINKS => {
                    rooms.iter().copied().collect()
                }
                _ => return self.computed_exit(from),
            },
        };
        for to in targets {
            match from {
                WayStart::Room(from) => {
                    let label = clip(label, LONGEST_LINK_LABEL);
                    let alias = clip(alias, LONGEST_LINK_LABEL);
                    self.chart.links.push(Link { from, to, kind, label, alias });
                }
                WayStart::Anywhere => self.chart.rooms[to].entered_from_anywhere = true,
            }
        }
    }

    fn computed_exit(&mut self, from: WayStart) {
        match from {
            WayStart::Room(room) => self.chart.rooms[room].has_computed_exit = true,
            WayStart::Anywhere => self.chart.has_global_computed_exit = true,
        }
    }
}
