//! Charts a `.txt` scenario.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::{Chart, ChartRoom, Link, LinkKind};
use crate::limits::{MOST_TXT_LINKS, MOST_VARIABLE_TARGETS};
use crate::scenario::model::{
    Conditions, EffectKind, ExitTarget, Operand, Operation, Operator, Rule, Scenario, Variable,
    built_in,
};
use crate::source::clip;

impl Scenario {
    pub fn chart(&self) -> Chart {
        let places = self.rooms.iter().zip(1..).map(|(room, number)| ChartRoom {
            name: format!("{number} {}", room.name),
            span: room.span,
            ending: room.ending().map(|(ending, _)| ending),
            leads_back: room.leads_back(),
            ..ChartRoom::default()
        });
        let chart = Chart {
            rooms: places.collect(),
            // The parts that were dropped may lead anywhere.
            has_global_computed_exit: self.is_partial(),
            ..Chart::default()
        };
        let mut builder = Builder { chart, rooms_held: self.rooms_held_by_variables() };

        for (index, room) in self.rooms.iter().enumerate() {
            for exit in &room.exits {
                let label = exit.gate.as_ref().map_or("", |gate| written(&gate.conditions));
                let kind = if label.is_empty() { LinkKind::Open } else { LinkKind::Conditional };
                builder.link(Some(index), exit.to, kind, label);
            }
            for rule in room.events() {
                builder.jumps(Some(index), rule, written(&rule.conditions));
            }
            for action in &room.actions {
                let label = format!(
                    "{}:{} {}",
                    action.verb,
                    action.target,
                    written(&action.rule.conditions)
                );
                builder.jumps(Some(index), &action.rule, label.trim_end());
            }
        }
        for action in &self.global_actions {
            builder.jumps(None, &action.rule, "");
        }
        for (room, _) in self.rooms_open_from_anywhere() {
            builder.link(None, ExitTarget::Room(room), LinkKind::Open, "");
        }
        builder.chart
    }

    /// The rooms that each variable may name, for those that only ever hold a few plain numbers.
    fn rooms_held_by_variables(&self) -> HashMap<Variable, Option<IndexSet<usize>>> {
        let mut held: HashMap<Variable, Option<IndexSet<usize>>> = HashMap::new();
        for (variable, operation, _) in self.operations() {
            let set_by_others = variable < built_in::NAMES.len() || self.is_editable(variable);
            let entry =
                held.entry(variable).or_insert_with(|| (!set_by_others).then(IndexSet::new));
            let numbers = match *operation {
                Operation::Apply(Operator::Set, Operand::Number(number)) => Some(number..=number),
                Operation::Roll(Operator::Set, Operand::Number(low), Operand::Number(high)) => {
                    Some(low..=high)
                }
                Operation::Nothing | Operation::Fails => continue,
                _ => None,
            };
            *entry = entry.take().zip(numbers).and_then(|(mut rooms, numbers)| {
                let numbers = (*numbers.start()).max(1)..=*numbers.end();
                rooms.extend(
                    numbers
                        .take(MOST_VARIABLE_TARGETS + 1)
                        .filter_map(|number| self.room_numbered(number)),
                );
                (rooms.len() <= MOST_VARIABLE_TARGETS).then_some(rooms)
            });
        }
        for constant in &self.constants {
            held.remove(&constant.variable);
        }
        held
    }
}

fn written(conditions: &Conditions) -> &str {
    if conditions.all.is_empty() { "" } else { &conditions.written.content }
}

struct Builder {
    chart: Chart,
    rooms_held: HashMap<Variable, Option<IndexSet<usize>>>,
}

impl Builder {
    fn jumps(&mut self, from: Option<usize>, rule: &Rule, label: &str) {
        for effect in &rule.effects {
            match effect.kind {
                EffectKind::Jump(room) => {
                    self.link(from, ExitTarget::Room(room), LinkKind::Jump, label)
                }
                EffectKind::JumpTo(variable) => {
                    self.link(from, ExitTarget::Variable(variable), LinkKind::Jump, label)
                }
                _ => {}
            }
        }
    }

    /// `from` is `None` for a way that starts in any room.
    fn link(&mut self, from: Option<usize>, to: ExitTarget, kind: LinkKind, label: &str) {
        let targets: Option<Vec<usize>> = match to {
            ExitTarget::Previous => return,
            ExitTarget::Room(room) => Some(vec![room]),
            ExitTarget::Variable(_) if self.chart.links.len() > MOST_TXT_LINKS => None,
            ExitTarget::Variable(variable) => self
                .rooms_held
                .get(&variable)
                .and_then(Option::as_ref)
                .map(|rooms| rooms.iter().copied().collect()),
        };
        match (from, targets) {
            (Some(from), Some(targets)) => {
                let label = clip(label, 60);
                self.chart.links.extend(targets.into_iter().map(|to| Link {
                    from,
                    to,
                    kind,
                    label: label.clone(),
                }));
            }
            (Some(from), None) => self.chart.rooms[from].has_computed_exit = true,
            (None, Some(targets)) => {
                targets.into_iter().for_each(|to| self.chart.rooms[to].entered_from_anywhere = true)
            }
            (None, None) => self.chart.has_global_computed_exit = true,
        }
    }
}
