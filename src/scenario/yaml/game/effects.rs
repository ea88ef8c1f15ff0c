//! What an event, an action or a choice does.

use super::super::expression::{self, Switch, effect_nodes, effects};
use super::super::tree::Node;
use super::builder::{Builder, Scope};
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{
    Effect, EffectKind, Ending, HudChange, Operand, Operation, Operator, RoomId, Text, VariableId,
};
use crate::source::{Code, Span};

pub fn effect(kind: EffectKind, span: Span) -> Effect {
    Effect { kind, description: None, span }
}

pub fn change(variable: VariableId, operator: Operator, number: i64) -> EffectKind {
    EffectKind::Number(variable, Operation::Apply(operator, Operand::Number(number)))
}

pub fn ending_of(rule: &Node) -> Option<Ending> {
    rule.text_of("end").map(|end| if end == "victory" { Ending::Victory } else { Ending::Defeat })
}

impl<'a> Builder<'a> {
    /// Those of `hud`, `clear-hud`, and `do` or `effect`, for a rule of this room.
    pub fn effects(&mut self, rule: &'a Node, room: RoomId, scope: &Scope<'a>) -> Vec<Effect> {
        let mut all = self.hud_effects(rule, scope);
        for node in effect_nodes(rule) {
            self.scenario.weight += 1 + node.entries().len() + node.text().map_or(0, str::len);
            for written in effects(node) {
                self.scenario.weight += size_of::<Effect>();
                if self.scenario.is_partial() {
                    return all;
                }
                let description = match written {
                    expression::Effect::Gives { description, .. } => {
                        Some(Text::new(self.expanded(description, scope), node.span))
                    }
                    _ => None,
                };
                match self.effect(&written, rule, room, scope) {
                    Some(kinds) => all.extend(kinds.into_iter().map(|kind| Effect {
                        kind,
                        description: description.clone(),
                        span: node.span,
                    })),
                    None => self.leave_out(node, node.text().unwrap_or_default()),
                }
                if let expression::Effect::Number {
                    operator: sign @ ("*" | "/" | "//" | "**"),
                    ..
                } = written
                {
                    self.guess(Code::GuessedSpelling.with("text", sign), node.span);
                }
            }
        }
        all
    }

    /// The jump that `to` or `end` makes, if there is one.
    pub fn departure(&mut self, rule: &'a Node, room: RoomId, scope: &Scope) -> Option<Effect> {
        if let Some(ending) = ending_of(rule) {
            let span = rule.get("end")?.span;
            return Some(effect(EffectKind::Jump(self.ending_room(room, ending, span)), span));
        }
        let to = rule.get("to")?;
        let kind = self.jump(to.text()?, scope);
        if kind.is_none() {
            self.leave_out(to, to.text()?);
        }
        Some(effect(kind?, to.span))
    }

    fn jump(&mut self, name: &str, scope: &Scope) -> Option<EffectKind> {
        match (self.room(name, scope), name) {
            (Some(room), _) => Some(EffectKind::Jump(room)),
            (None, "previous" | "precedent") => Some(EffectKind::JumpBack),
            (None, _) => None,
        }
    }

    pub fn hud_effects(&mut self, node: &'a Node, scope: &Scope) -> Vec<Effect> {
        let mut changes = Vec::new();
        for cleared in self.parts::<Effect>(node, "clear-hud") {
            let position = cleared.text().and_then(|position| position.parse().ok());
            changes.push(position.map_or(HudChange::ClearAll, HudChange::Clear));
        }
        for hud in self.parts::<(Effect, HudChange)>(node, "hud") {
            if let Ok(position) = hud.text_of("position").unwrap_or("top").parse() {
                changes.push(HudChange::Show(position, self.text(hud.get("text"), scope)));
            }
        }
        changes
            .into_iter()
            .map(|change| effect(EffectKind::Hud(Box::new(change)), node.span))
            .collect()
    }

    /// `None` if it cannot be played.
    fn effect(
        &mut self,
        written: &expression::Effect<'a>,
        rule: &Node,
        room: RoomId,
        scope: &Scope<'a>,
    ) -> Option<Vec<EffectKind>> {
        use expression::Effect as Written;
        let kind = match *written {
            Written::Number { name, operator, value } => {
                let (operator, _) = Operator::split(operator)?;
                let operation = match value.strip_prefix('%') {
                    Some(bounds) => self.roll(operator, bounds, scope)?,
                    None => Operation::Apply(operator, self.operand(value, scope)?),
                };
                EffectKind::Number(self.number(name, scope), operation)
            }
            Written::Text { name, value } => {
                EffectKind::Text(self.variable(name, scope), self.expanded(value, scope))
            }
            Written::Gives { name, list, .. } => EffectKind::Give(self.item(name), list),
            Written::Removes(name, list) => EffectKind::Remove(self.item(name), list),
            Written::Event(id, switch) => {
                let variable = self.switch_of(self.definition("global_events", id)?);
                match switch {
                    Switch::On => change(variable, Operator::Set, 1),
                    Switch::Off => change(variable, Operator::Set, 0),
                    // One less the switch is its opposite.
                    Switch::Toggle => {
                        let negated = change(variable, Operator::Multiply, -1);
                        return Some(vec![negated, change(variable, Operator::Add, 1)]);
                    }
                }
            }
            Written::Triggers(id) => EffectKind::Run(self.copy_to_trigger(id, room)?),
            Written::Timer(id, starts) | Written::OldTimer(id, starts) => {
                let timer = self.definition("global_timers", id)?;
                let seconds = if starts { self.duration(timer) } else { 0 };
                change(self.seconds_of(timer, &Scope::default()), Operator::Set, seconds)
            }
            // Where an action has one target, that is what the player has typed.
            Written::JumpByVariable(marker) if marked_name(marker, 't')?.starts_with("action_") => {
                EffectKind::Jump(self.room(rule.text_of("target")?, scope)?)
            }
            Written::Word("" | "null") => EffectKind::Nothing,
            Written::Word(name) => self.jump(name, scope)?,
            Written::JumpByVariable(_) | Written::Malformed(_) => return None,
        };
        Some(vec![kind])
    }

    fn roll(&mut self, operator: Operator, bounds: &str, scope: &Scope) -> Option<Operation> {
        let (low, high) = bounds.split_once(':')?;
        Some(Operation::Roll(operator, self.operand(low, scope)?, self.operand(high, scope)?))
    }

    /// The `value` of an `init` entry. Without quotes, YAML has made a number of `+1` or `-3`, which then sets.
    pub fn operation(&mut self, value: &Node, scope: &Scope) -> Option<Operation> {
        let text = value.text()?.trim();
        if let Some(roll) = text.strip_prefix('%') {
            let (operator, bounds) = Operator::split(roll)?;
            return self.roll(operator, bounds, scope);
        }
        let is_a_number = value.bare_text().is_some() && text.parse::<i64>().is_ok();
        let (operator, operand) =
            Operator::split(text).filter(|_| !is_a_number).unwrap_or((Operator::Set, text));
        Some(Operation::Apply(operator, self.operand(operand, scope)?))
    }
}
