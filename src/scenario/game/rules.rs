//! Conditions, effects and arithmetic.

use super::Engine;
use super::narrator::{Notice, Subject};
use crate::scenario::model::{
    Comparison, Condition, Conditions, EffectKind, Operand, Operation, Operator, Rule, Variable,
    built_in,
};

impl<'s> Engine<'_, 's> {
    /// `code` is what was typed after `avancer ROOM`, if that is a number.
    pub(super) fn holds(&mut self, conditions: &Conditions, code: Option<i64>) -> bool {
        conditions.iter().all(|condition| {
            !self.spend_effort(1)
                && self.test(condition, code).unwrap_or_else(|notice| {
                    self.notice(notice, &conditions.written.content);
                    false
                })
        })
    }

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
            Condition::Texts { left, right, substring, wanted } => {
                let (left, right) = (self.substitute(left), self.substitute(right));
                *wanted == if *substring { right.contains(&left) } else { left == right }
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

    /// Applies the effects and shows the text. Returns the room to jump to, if any.
    pub(super) fn apply_rule(&mut self, rule: &'s Rule) -> Option<usize> {
        let mut shows_text = false;
        let mut jump = None;
        for effect in &rule.effects {
            if self.spend_effort(1) || jump.is_some() {
                break;
            }
            let (done, subject) = match effect.kind {
                EffectKind::Nothing => (true, None),
                EffectKind::Jump(room) => {
                    jump = Some(room);
                    (true, None)
                }
                EffectKind::JumpTo(variable) => {
                    let room = self.state.numbers[variable]
                        .and_then(|number| self.scenario.room_numbered(number));
                    jump = room.filter(|&room| room != self.state.room);
                    (true, None)
                }
                EffectKind::Number(variable, ref operation) => {
                    self.state.numbers[variable].get_or_insert(0);
                    (
                        self.operate(variable, operation, Notice::EffectOperationFailed),
                        Some(Subject::Variable(variable)),
                    )
                }
                EffectKind::Text(variable, ref value) => {
                    self.set_text(variable, value);
                    (true, Some(Subject::Variable(variable)))
                }
                EffectKind::Give(item, list) => {
                    (self.state.give(item, list), Some(Subject::Item(item)))
                }
                EffectKind::Remove(item, list) => (self.state.remove(item, list), None),
            };
            if let (Some(subject), Some(description)) = (subject, &effect.description) {
                self.describe(subject, description);
            }
            shows_text |= done;
        }
        if shows_text {
            self.tell(&rule.text);
        }
        jump
    }

    /// Whether it worked. If not, the bot says `failure` and play goes on.
    pub(super) fn operate(
        &mut self,
        variable: Variable,
        operation: &Operation,
        failure: Notice,
    ) -> bool {
        let result = match operation {
            Operation::Nothing => return true,
            Operation::Fails => None,
            Operation::Apply(operator, operand) => {
                self.number(operand).map(|operand| (operator, operand))
            }
            Operation::Roll(operator, low, high) => {
                self.roll(variable, low, high).map(|rolled| (operator, rolled))
            }
        };
        let result = result
            .and_then(|(operator, operand)| operator.apply(self.state.numbers[variable]?, operand));
        match result {
            Some(_) => self.state.numbers[variable] = result,
            None => self.notice(failure, &self.scenario.variables[variable]),
        }
        result.is_some()
    }

    fn roll(&mut self, variable: Variable, low: &Operand, high: &Operand) -> Option<i64> {
        let (low, high) = (self.number(low)?, self.number(high)?);
        let faces = high.abs_diff(low).checked_add(1).filter(|_| low <= high)?;
        let rolled = low.checked_add_unsigned(self.luck.roll(variable, low, faces))?;
        self.set_both(built_in::ROLL, rolled);
        Some(rolled)
    }

    pub(super) fn set_both(&mut self, names: [Variable; 2], value: i64) {
        for variable in names {
            self.state.numbers[variable] = Some(value);
        }
    }
}

impl Comparison {
    fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Operator {
    /// `None` on a division by zero, or past 64 bits.
    fn apply(self, value: i64, operand: i64) -> Option<i64> {
        match self {
            Self::Set => Some(operand),
            Self::Add => value.checked_add(operand),
            Self::Subtract => value.checked_sub(operand),
            Self::Multiply => value.checked_mul(operand),
            Self::Power => value.checked_pow(u32::try_from(operand).ok()?),
            Self::DivideTruncating => value.checked_div(operand),
            Self::Divide => {
                let quotient = value.checked_div(operand)?;
                let twice_the_rest = (value % operand).unsigned_abs() * 2;
                let rounds_away =
                    (twice_the_rest, quotient % 2 != 0) > (operand.unsigned_abs(), false);
                Some(quotient + i64::from(rounds_away) * value.signum() * operand.signum())
            }
        }
    }
}
