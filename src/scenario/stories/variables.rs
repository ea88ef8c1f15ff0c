//! What each of a story's variables becomes, and so how its tests and its assignments are written.

use indexmap::IndexMap;

use super::expression::{Assignment, Test, Value};
use super::node::{Node, each_node};
use crate::limits::MOST_ALTERNATIVES;
use crate::scenario::model::{Comparison, Operator};
use crate::scenario::txt::forms::{ConditionForm, EffectForm, TextTest};
use crate::scenario::txt::safe;

/// If a variable is given values of several kinds, the last kind here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It is only ever true or false, so it becomes a hidden state.
    Flag,
    Number,
    Text,
}

/// Lists of conditions, of which one must hold whole.
pub type Alternatives = Vec<Vec<ConditionForm>>;

#[derive(Default)]
pub struct Variables(IndexMap<String, Kind>);

impl Variables {
    /// Takes note of what these nodes set.
    pub fn learn(&mut self, nodes: &[Node]) {
        each_node(nodes, &mut |node| {
            let assignments = match node {
                Node::Set(assignments, _) => &assignments[..],
                Node::Link(link) => &link.assignments,
                _ => &[],
            };
            for Assignment { variable, value, .. } in assignments {
                let kind = match value {
                    Value::Truth(_) => Kind::Flag,
                    Value::Text(_) => Kind::Text,
                    _ => Kind::Number,
                };
                let known = self.0.entry(variable.clone()).or_insert(kind);
                *known = kind.max(*known);
            }
        });
    }

    pub fn kind(&self, variable: &str) -> Option<Kind> {
        self.0.get(variable).copied()
    }

    pub fn numbers(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|(_, kind)| **kind == Kind::Number).map(|(name, _)| name)
    }

    pub fn effect(&self, assignment: &Assignment) -> Option<EffectForm> {
        let (variable, operator) = (assignment.variable.clone(), assignment.operator);
        let (description, sets) = (String::new(), operator == Operator::Set);
        Some(match (self.kind(&variable)?, &assignment.value) {
            (Kind::Flag, Value::Truth(true)) => {
                EffectForm::Remember { item: variable, description }
            }
            (Kind::Flag, Value::Truth(false)) => EffectForm::Forget { item: variable },
            (Kind::Number, &Value::Truth(truth)) => {
                EffectForm::Number { variable, operator, number: truth.into() }
            }
            (Kind::Number, &Value::Number(number)) => {
                EffectForm::Number { variable, operator, number }
            }
            (Kind::Number, &Value::Random(low, high)) => {
                EffectForm::Roll { variable, operator, low, high }
            }
            (Kind::Number, Value::Variable(other)) if self.kind(other)? == Kind::Number => {
                EffectForm::Copy { variable, operator, other: other.clone() }
            }
            (Kind::Text, Value::Text(value)) if sets => {
                EffectForm::Text { variable, value: value.clone(), description }
            }
            _ => return None,
        })
    }

    /// The ways in which a test can come out as `wanted`. `None` if the notation cannot say them.
    pub fn alternatives(&self, test: &Test, wanted: bool) -> Option<Alternatives> {
        let (tests, needs_all) = match test {
            Test::Not(test) => return self.alternatives(test, !wanted),
            Test::Compare(variable, sign, value) => {
                let sign = if wanted { *sign } else { sign.negated() };
                return Some(vec![vec![self.condition(variable, sign, value)?]]);
            }
            Test::All(tests) => (tests, wanted),
            Test::Any(tests) => (tests, !wanted),
        };
        let mut all: Alternatives = if needs_all { vec![Vec::new()] } else { Vec::new() };
        for test in tests {
            let own = self.alternatives(test, wanted)?;
            if needs_all {
                let with_each = |one: &Vec<ConditionForm>| -> Alternatives {
                    own.iter().map(|other| [&one[..], other].concat()).collect()
                };
                all = all.iter().flat_map(with_each).collect();
            } else {
                all.extend(own);
            }
            if all.len() > MOST_ALTERNATIVES {
                return None;
            }
        }
        Some(all)
    }

    fn condition(&self, name: &str, sign: Comparison, value: &Value) -> Option<ConditionForm> {
        let variable = name.to_owned();
        let is_equal = match sign {
            Comparison::Equal => Some(true),
            Comparison::NotEqual => Some(false),
            _ => None,
        };
        Some(match (self.kind(name)?, value) {
            (Kind::Flag, &Value::Truth(truth)) if is_equal? == truth => {
                ConditionForm::Has { item: variable }
            }
            (Kind::Flag, Value::Truth(_)) => ConditionForm::Lacks { item: variable },
            (Kind::Number, &Value::Truth(truth)) => {
                ConditionForm::Compare { variable, sign, number: truth.into() }
            }
            (Kind::Number, &Value::Number(number)) => {
                ConditionForm::Compare { variable, sign, number }
            }
            (Kind::Number, Value::Variable(other)) if self.kind(other)? == Kind::Number => {
                ConditionForm::CompareVariables { variable, sign, other: other.clone() }
            }
            // A condition cannot hold a space or a full stop.
            (Kind::Text, Value::Text(word)) if safe::compared_word(word) == *word => {
                let test = if is_equal? { TextTest::Is } else { TextTest::IsNot };
                ConditionForm::Text { variable, test, word: word.clone() }
            }
            _ => return None,
        })
    }
}
