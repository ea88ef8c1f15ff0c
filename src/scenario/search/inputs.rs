//! What conditions ask of each variable: the numbers and words that are worth typing,
//! and the point past which a counter's value no longer matters.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use typed_index_collections::ti_vec;

use super::relevance::Relevance;
use crate::scenario::model::markup::{marked_name, markers};
use crate::scenario::model::{
    ByVariable, Condition, EffectKind, ExitTarget, Operand, Operation, Operator, Scenario,
    TextComparison, VariableId, built_in,
};

#[derive(Clone, Default)]
pub struct Uses<'s> {
    pub numbers: BTreeSet<i64>,
    pub words: BTreeSet<&'s str>,
    /// It is read otherwise than by comparison with a constant.
    pub is_computed_on: bool,
    /// Some operation may move it up from where it was.
    rises: bool,
    /// Some operation may move it down.
    falls: bool,
}

impl Uses<'_> {
    /// The values outside which the variable behaves the same for the rest of the game.
    pub fn telling_range(&self) -> RangeInclusive<i64> {
        match (self.numbers.first(), self.numbers.last()) {
            (Some(lowest), Some(highest)) if !self.is_computed_on => {
                // A value that can come back among the numbers must be known exactly.
                let low = if self.rises { i64::MIN } else { lowest.saturating_sub(1) };
                let high = if self.falls { i64::MAX } else { highest.saturating_add(1) };
                low..=high
            }
            _ => i64::MIN..=i64::MAX,
        }
    }

    fn add_operation(&mut self, operation: &Operation) {
        let (Operation::Apply(operator, _) | Operation::Roll(operator, ..)) = operation else {
            return;
        };
        let is_natural =
            operation.operands().iter().all(|operand| matches!(operand, Operand::Number(0..)));
        match operator {
            Operator::Set => {}
            Operator::Add if is_natural => self.rises = true,
            Operator::Subtract if is_natural => self.falls = true,
            _ => {
                self.rises = true;
                self.falls = true;
            }
        }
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

pub fn uses<'s>(scenario: &'s Scenario, relevance: &Relevance) -> ByVariable<Uses<'s>> {
    let names = &scenario.variables;
    let mut uses: ByVariable<Uses> = ti_vec![Uses::default(); names.len()];
    for condition in relevance.conditions(scenario) {
        let read = condition.variables(names);
        let words = words_of(condition, scenario);
        let is_plain = compares_one_variable_with_constants(condition, scenario);
        for variable in read {
            uses[variable].words.extend(&words);
            uses[variable].numbers.extend(numbers_of(condition));
            uses[variable].is_computed_on |= !is_plain;
        }
    }

    let mut computed_on: Vec<VariableId> = Vec::new();
    for (variable, operation, _) in scenario.operations() {
        let is_roll = matches!(operation, Operation::Roll(..));
        if relevance.variables[variable] || (is_roll && relevance.either_matters(built_in::ROLL)) {
            computed_on
                .extend(operation.operands().iter().flat_map(|operand| operand.variables(names)));
        }
        uses[variable].add_operation(operation);
    }
    for (_, value, _) in
        scenario.text_assignments().filter(|(variable, ..)| relevance.variables[*variable])
    {
        computed_on.extend(markers(value, names).map(|marker| marker.variable));
    }
    computed_on.extend(room_variables(scenario));
    computed_on
        .extend(scenario.rooms.iter().flat_map(|room| &room.timers).map(|timer| timer.seconds));
    for variable in computed_on {
        uses[variable].is_computed_on = true;
    }
    uses
}

fn numbers_of(condition: &Condition) -> impl Iterator<Item = i64> {
    condition.operands().into_iter().filter_map(|operand| match operand {
        Operand::Number(number) => Some(*number),
        _ => None,
    })
}

/// The sides of a comparison of texts that hold no variable.
fn words_of<'s>(condition: &'s Condition, scenario: &Scenario) -> Vec<&'s str> {
    let Condition::Texts { left, right, comparison } = condition else { return Vec::new() };
    // An answer that is looked for inside a quoted text needs no quotes.
    let right = if *comparison == TextComparison::In { right.trim_matches('"') } else { right };
    let is_word =
        |side: &&str| !side.is_empty() && markers(side, &scenario.variables).next().is_none();
    [left.as_str(), right].into_iter().filter(is_word).collect()
}

fn compares_one_variable_with_constants(condition: &Condition, scenario: &Scenario) -> bool {
    let names = &scenario.variables;
    if let Condition::Texts { left, right, comparison } = condition {
        let is_variable =
            |side: &str| marked_name(side, 't').is_some_and(|name| names.find(name).is_some());
        return matches!(comparison, TextComparison::Equal | TextComparison::NotEqual)
            && words_of(condition, scenario).len() == 1
            && (is_variable(left) || is_variable(right));
    }
    let is_spelled = |operand: &Operand| matches!(operand, Operand::Spelled(_));
    condition.variables(names).len() == 1 && !condition.operands().into_iter().any(is_spelled)
}

/// The variables that stand for a room somewhere.
pub fn room_variables(scenario: &Scenario) -> impl Iterator<Item = VariableId> {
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
