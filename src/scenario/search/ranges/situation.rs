//! Many states of a game at once: the same room and items, and a range for each number.

use std::collections::BTreeSet;

use super::range::Range;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{
    ByVariable, Comparison, Condition, Conditions, ItemId, List, Names, OneShotId, Operand,
    Operation, RoomId, VariableId, built_in,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Situation {
    pub room: RoomId,
    /// Known only in a room that has a way back.
    pub previous: Option<RoomId>,
    pub held: BTreeSet<(ItemId, List)>,
    pub used: BTreeSet<OneShotId>,
    /// The text variables that exist by now. Each may hold anything.
    pub texts: BTreeSet<VariableId>,
    /// `None` until something sets the variable, and for one that does not matter.
    pub numbers: ByVariable<Option<Range>>,
}

/// What testing a condition needs to know.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub names: &'a Names<VariableId>,
    /// If not, any condition on an item may hold or fail.
    pub tracks_items: bool,
    /// If not, the code is 0.
    pub may_have_code: bool,
}

impl Situation {
    /// Roughly how many machine words this takes.
    pub fn size(&self) -> usize {
        16 + 4 * (self.held.len() + self.used.len() + self.texts.len()) + 5 * self.numbers.len()
    }

    /// The part of it in which all the conditions may hold.
    pub fn passing(mut self, conditions: &Conditions, context: Context) -> Option<Self> {
        conditions.iter().all(|condition| self.assume(condition, true, context)).then_some(self)
    }

    /// Keeps only the numbers with which the condition has this result. False if it never has.
    pub fn assume(&mut self, condition: &Condition, holds: bool, context: Context) -> bool {
        match condition {
            Condition::Has(_) | Condition::Lacks(_) if !context.tracks_items => true,
            Condition::Has(item) => self.holds(*item) == holds,
            Condition::Lacks(item) => self.holds(*item) != holds,
            Condition::Code(code) => context.may_have_code || (*code == 0) == holds,
            Condition::Compare(left, comparison, right) if holds => {
                self.compare(left, *comparison, right)
            }
            Condition::Compare(left, comparison, right) => {
                self.may_be_unreadable(condition) || self.compare(left, comparison.negated(), right)
            }
            Condition::Within { .. } if !holds && self.may_be_unreadable(condition) => true,
            Condition::Within { value, low, high, inside } if *inside == holds => {
                self.compare(value, Comparison::AtLeast, low)
                    && self.compare(value, Comparison::AtMost, high)
            }
            Condition::Within { value, low, high, .. } => self.assume_outside(value, low, high),
            Condition::Texts { left, right, comparison } => {
                let varies = |side: &str| {
                    markers(side, context.names)
                        .any(|marker| !marker.is_text || self.texts.contains(&marker.variable))
                };
                varies(left) || varies(right) || comparison.holds(left, right) == holds
            }
            Condition::Never | Condition::UnknownOperator | Condition::Malformed => !holds,
        }
    }

    fn holds(&self, item: ItemId) -> bool {
        [List::Inventory, List::Hidden].into_iter().any(|list| self.held.contains(&(item, list)))
    }

    /// A comparison that cannot be read fails, whatever its numbers are.
    fn may_be_unreadable(&self, condition: &Condition) -> bool {
        let operands = condition.operands();
        operands
            .iter()
            .any(|side| matches!(side, Operand::Spelled(_)) || self.range(side).is_none())
    }

    fn range(&self, operand: &Operand) -> Option<Range> {
        match operand {
            Operand::Number(number) => Some(Range::single(*number)),
            Operand::Variable(variable) => self.numbers[*variable],
            Operand::Spelled(_) => Some(Range::ALL),
        }
    }

    fn narrowed(&self, left: &Operand, comparison: Comparison, right: &Operand) -> Option<Range> {
        self.range(left)?.such_that(comparison, self.range(right)?)
    }

    fn set(&mut self, operand: &Operand, range: Range) {
        if let Operand::Variable(variable) = operand {
            self.numbers[*variable] = Some(range);
        }
    }

    fn compare(&mut self, left: &Operand, comparison: Comparison, right: &Operand) -> bool {
        for (one, comparison, other) in
            [(left, comparison, right), (right, comparison.mirrored(), left)]
        {
            let Some(range) = self.narrowed(one, comparison, other) else { return false };
            self.set(one, range);
        }
        true
    }

    fn assume_outside(&mut self, value: &Operand, low: &Operand, high: &Operand) -> bool {
        let below = self.narrowed(value, Comparison::Less, low);
        let above = self.narrowed(value, Comparison::Greater, high);
        let Some(outside) = below.into_iter().chain(above).reduce(Range::union) else {
            return false;
        };
        self.set(value, outside);
        true
    }

    /// `matters` says which variables are followed.
    pub fn operate(
        &mut self,
        variable: VariableId,
        operation: &Operation,
        matters: &ByVariable<bool>,
    ) {
        let (operator, operand) = match operation {
            Operation::Apply(operator, operand) => (operator, self.range(operand)),
            Operation::Roll(operator, low, high) => {
                let bounds = self.range(low).zip(self.range(high));
                (operator, bounds.and_then(|(low, high)| Range::of_roll(low, high)))
            }
            Operation::Nothing | Operation::Fails => return,
        };
        let Some(operand) = operand else { return };
        // One that fails leaves everything as it was.
        let may_fail = match operation {
            Operation::Apply(_, Operand::Spelled(_)) => true,
            Operation::Roll(_, Operand::Number(_), Operand::Number(_)) => false,
            _ => matches!(operation, Operation::Roll(..)),
        };
        let mut assign = |variable: VariableId, result: &dyn Fn(Range) -> Range| {
            if let Some(old) = self.numbers[variable].filter(|_| matters[variable]) {
                let new = result(old);
                self.numbers[variable] = Some(if may_fail { new.union(old) } else { new });
            }
        };
        if matches!(operation, Operation::Roll(..)) {
            for roll in built_in::ROLL {
                assign(roll, &|_| operand);
            }
        }
        assign(variable, &|old| old.after(*operator, operand));
    }
}
