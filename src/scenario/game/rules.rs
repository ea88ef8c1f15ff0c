//! How the engine tests conditions and applies effects.

use super::Engine;
use super::narrator::{Notice, Subject};
use crate::limits::MOST_JUMPS;
use crate::scenario::model::{
    Condition, Conditions, Effect, EffectKind, Operand, Operation, RoomId, Rule, VariableId,
    built_in,
};

impl<'s> Engine<'_, 's> {
    /// `code` is what was typed after `avancer ROOM`, if that is a number.
    pub(super) fn holds(&mut self, conditions: &Conditions, code: Option<i64>) -> bool {
        for condition in conditions.iter() {
            if !self.spend_effort() {
                return false;
            }
            match self.test(condition, code) {
                Ok(true) => {}
                Ok(false) => return false,
                Err(notice) => {
                    self.notice(notice, &conditions.written.content);
                    return false;
                }
            }
        }
        true
    }

    /// The error is what the bot says when it cannot test the condition.
    fn test(&mut self, condition: &Condition, code: Option<i64>) -> Result<bool, Notice> {
        let mut number = |operand| self.number(operand).ok_or(Notice::ErrorVariable);
        Ok(match condition {
            Condition::Compare(left, comparison, right) => {
                comparison.holds(number(left)?, number(right)?)
            }
            Condition::Within { value, low, high, inside } => {
                (number(low)?..=number(high)?).contains(&number(value)?) == *inside
            }
            Condition::Has(item) => self.state.holds(*item),
            Condition::Lacks(item) => !self.state.holds(*item),
            Condition::Code(wanted) => code == Some(*wanted),
            Condition::Texts { left, right, comparison } => {
                comparison.holds(&self.substitute(left), &self.substitute(right))
            }
            Condition::Never => false,
            Condition::UnknownOperator => return Err(Notice::UnknownOperator),
            Condition::Malformed => return Err(Notice::ErrorVariable),
        })
    }

    fn number(&mut self, operand: &Operand) -> Option<i64> {
        self.restore_constants();
        match operand {
            Operand::Number(number) => Some(*number),
            Operand::Variable(variable) => self.state.numbers[*variable],
            Operand::Spelled(text) => self.substitute(text).trim().parse().ok(),
        }
    }

    /// Applies the effects up to the first jump, and shows the text if any of them worked.
    /// Returns the room to jump to.
    pub(super) fn apply_rule(&mut self, rule: &'s Rule) -> Option<RoomId> {
        let mut any_worked = false;
        let mut jump = None;
        for effect in &rule.effects {
            if !self.spend_effort() || jump.is_some() {
                break;
            }
            any_worked |= self.apply_effect(effect);
            jump = self.jump_of(effect);
        }
        if any_worked {
            self.show(&rule.text);
        }
        jump
    }

    /// Whether it worked. Giving what is held already does not, for example.
    fn apply_effect(&mut self, effect: &'s Effect) -> bool {
        let (worked, subject) = match effect.kind {
            EffectKind::Nothing
            | EffectKind::Jump(_)
            | EffectKind::JumpTo(_)
            | EffectKind::JumpBack
            | EffectKind::Run(_) => return true,
            EffectKind::Hud(ref change) => {
                self.change_hud(change);
                return true;
            }
            EffectKind::Remove(item, list) => return self.state.remove(item, list),
            EffectKind::Give(item, list) => (self.state.give(item, list), Subject::Item(item)),
            EffectKind::Number(variable, ref operation) => {
                // An effect creates the variable if need be.
                self.state.numbers[variable].get_or_insert(0);
                let worked = self.operate(variable, operation, Notice::EffectOperationFailed);
                (worked, Subject::Variable(variable))
            }
            EffectKind::Text(variable, ref value) => {
                self.set_text(variable, value);
                (true, Subject::Variable(variable))
            }
        };
        if let Some(description) = &effect.description {
            self.set_description(subject, description);
        }
        worked
    }

    /// Where an effect takes the player. One that sets off another rule runs it here, since that may jump.
    fn jump_of(&mut self, effect: &Effect) -> Option<RoomId> {
        match effect.kind {
            EffectKind::JumpBack => Some(self.state.previous),
            EffectKind::Run(position) => self.run_triggered(&self.room().triggered[position]),
            EffectKind::Jump(room) => Some(room),
            EffectKind::JumpTo(variable) => {
                let room = self.scenario.room_numbered(self.state.numbers[variable]?)?;
                (room != self.state.room).then_some(room)
            }
            _ => None,
        }
    }

    /// Events that set one another off are stopped as endless jumps are.
    fn run_triggered(&mut self, rule: &'s Rule) -> Option<RoomId> {
        if self.depth_of_rules > MOST_JUMPS {
            self.gave_up_jumping = true;
            return None;
        }
        self.depth_of_rules += 1;
        let jump = if self.holds(&rule.conditions, Some(0)) { self.apply_rule(rule) } else { None };
        self.depth_of_rules -= 1;
        jump
    }

    /// Whether it worked. If not, the bot says `failure` and play goes on.
    pub(super) fn operate(
        &mut self,
        variable: VariableId,
        operation: &Operation,
        failure: Notice,
    ) -> bool {
        if matches!(operation, Operation::Nothing) {
            return true;
        }
        let Some(result) = self.result_of(variable, operation) else {
            self.notice(failure, &self.scenario.variables[variable]);
            return false;
        };
        self.state.numbers[variable] = Some(result);
        true
    }

    fn result_of(&mut self, variable: VariableId, operation: &Operation) -> Option<i64> {
        let (operator, operand) = match operation {
            Operation::Apply(operator, operand) => (operator, self.number(operand)?),
            Operation::Roll(operator, low, high) => (operator, self.roll(variable, low, high)?),
            Operation::Nothing | Operation::Fails => return None,
        };
        operator.apply(self.state.numbers[variable]?, operand)
    }

    fn roll(&mut self, variable: VariableId, low: &Operand, high: &Operand) -> Option<i64> {
        let (low, high) = (self.number(low)?, self.number(high)?);
        if low > high {
            return None;
        }
        let faces = high.abs_diff(low).checked_add(1)?;
        let rolled = low.checked_add_unsigned(self.luck.roll(variable, low, faces))?;
        self.set_built_in(built_in::ROLL, rolled);
        Some(rolled)
    }

    /// Sets a variable under both its names.
    pub(super) fn set_built_in(&mut self, names: [VariableId; 2], value: i64) {
        for variable in names {
            self.state.numbers[variable] = Some(value);
        }
    }
}
