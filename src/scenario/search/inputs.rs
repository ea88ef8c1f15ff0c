//! What conditions ask of each variable: the numbers and words that are worth typing,
//! and the point past which a counter's value no longer matters.

use std::collections::BTreeSet;

use super::relevance::{Relevance, variables_read};
use crate::scenario::model::markup::{marked_name, markers};
use crate::scenario::model::{
    Condition, EffectKind, ExitTarget, Operand, Operation, Operator, Scenario, Variable, built_in,
};

#[derive(Clone, Default)]
pub struct Uses<'s> {
    pub numbers: BTreeSet<i64>,
    pub words: BTreeSet<&'s str>,
    /// It is read otherwise than by comparison with a constant.
    pub is_computed_on: bool,
    rises: bool,
    falls: bool,
}

impl Uses<'_> {
    /// The values outside which the variable behaves the same for the rest of the game.
    pub fn telling_range(&self) -> (i64, i64) {
        let bounds = self.numbers.first().zip(self.numbers.last()).filter(|_| !self.is_computed_on);
        bounds.map_or((i64::MIN, i64::MAX), |(low, high)| {
            (
                if self.rises { i64::MIN } else { low.saturating_sub(1) },
                if self.falls { i64::MAX } else { high.saturating_add(1) },
            )
        })
    }

    /// Whether typing each constant, and one value between each two, covers all that can happen.
    pub fn is_covered_by_constants(&self) -> bool {
        !(self.is_computed_on || self.rises || self.falls)
    }
}

/// Each number, then one from every gap around them.
pub fn representatives(numbers: &BTreeSet<i64>) -> impl Iterator<Item = i64> {
    let above = numbers
        .iter()
        .filter_map(|number| number.checked_add(1))
        .filter(|next| !numbers.contains(next));
    numbers
        .iter()
        .copied()
        .chain(above)
        .chain(numbers.first().and_then(|first| first.checked_sub(1)))
}

/// By variable.
pub fn uses<'s>(scenario: &'s Scenario, relevance: &Relevance) -> Vec<Uses<'s>> {
    let names = &scenario.variables;
    let mut uses = vec![Uses::default(); names.len()];
    let mut computed_on: Vec<Variable> = Vec::new();

    for condition in relevance.conditions(scenario) {
        let read = variables_read(condition, scenario);
        let is_plain = match condition {
            Condition::Texts { left, right, substring, .. } => {
                let words =
                    [left, right].into_iter().filter(|side| markers(side, names).next().is_none());
                let words: Vec<&str> =
                    words.map(String::as_str).filter(|word| !word.is_empty()).collect();
                for &variable in &read {
                    uses[variable].words.extend(&words);
                }
                let is_lone =
                    |side: &str| marked_name(side, 't').is_some_and(|name| names.contains(name));
                !substring && words.len() == 1 && (is_lone(left) || is_lone(right))
            }
            _ => {
                let operands = condition.operands();
                let numbers = operands.iter().filter_map(|operand| match operand {
                    Operand::Number(number) => Some(*number),
                    _ => None,
                });
                read.iter().for_each(|&variable| uses[variable].numbers.extend(numbers.clone()));
                read.len() == 1
                    && !operands.iter().any(|operand| matches!(operand, Operand::Spelled(_)))
            }
        };
        computed_on.extend(read.into_iter().filter(|_| !is_plain));
    }

    for (variable, operation, _) in scenario.operations() {
        let is_roll = matches!(operation, Operation::Roll(..));
        if relevance.variables[variable] || (is_roll && relevance.either_matters(built_in::ROLL)) {
            computed_on
                .extend(operation.operands().iter().flat_map(|operand| operand.variables(names)));
        }
        let (rises, falls) = direction(operation);
        uses[variable].rises |= rises;
        uses[variable].falls |= falls;
    }
    for (_, value, _) in
        scenario.text_assignments().filter(|(variable, ..)| relevance.variables[*variable])
    {
        computed_on.extend(markers(value, names).map(|marker| marker.variable));
    }
    computed_on.extend(room_variables(scenario));
    for variable in computed_on {
        uses[variable].is_computed_on = true;
    }
    uses
}

/// The variables that stand for a room somewhere.
pub fn room_variables(scenario: &Scenario) -> impl Iterator<Item = Variable> {
    let exits =
        scenario.rooms.iter().flat_map(|room| &room.exits).filter_map(|exit| match exit.to {
            ExitTarget::Variable(variable) => Some(variable),
            _ => None,
        });
    exits.chain(scenario.effects().filter_map(|effect| match effect.kind {
        EffectKind::JumpTo(variable) => Some(variable),
        _ => None,
    }))
}

/// Whether an operation may move a value up, and down, from where it was.
fn direction(operation: &Operation) -> (bool, bool) {
    let (Operation::Apply(operator, _) | Operation::Roll(operator, ..)) = operation else {
        return (false, false);
    };
    let is_natural =
        operation.operands().iter().all(|operand| matches!(operand, Operand::Number(0..)));
    match operator {
        Operator::Set => (false, false),
        Operator::Add if is_natural => (true, false),
        Operator::Subtract if is_natural => (false, true),
        _ => (true, true),
    }
}
