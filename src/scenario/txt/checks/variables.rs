//! Variables that nothing sets, and those that the player is wrongly thought to be able to set.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::Subject;
use crate::scenario::model::markup::{marker_length, markers, possible_markers};
use crate::scenario::model::{
    Condition, EffectKind, ExitTarget, Operand, Scenario, Value, VariableId, built_in,
};
use crate::source::{Code, Report, Span};

pub fn check(subject: &Subject, report: &mut Report) {
    Variables::of(subject, report).check();
    old_editable_names(subject.scenario, report);
}

/// Older versions of the bot let players set a variable whose name ends in `_m`. One that the
/// scenario itself keeps changing, and never invites them to set, is more likely a length in metres.
fn old_editable_names(scenario: &Scenario, report: &mut Report) {
    let mut changes: IndexMap<&str, Vec<Span>> = IndexMap::new();
    for (variable, _, span) in scenario.operations() {
        let name = scenario.variables[variable].as_str();
        if name.ends_with("_m") && !scenario.is_editable(variable) {
            changes.entry(name).or_default().push(span);
        }
    }
    let invites = |text: &str| text.contains("modifier ") || text.contains("edit ");
    let is_invited = !changes.is_empty() && scenario.texts().any(|text| invites(&text.content));
    for (name, spans) in changes.into_iter().filter(|(_, spans)| is_invited || spans.len() == 1) {
        let renamed = format!("{}(M)", &name[..name.len() - "_m".len()]);
        report.add(Code::OldEditableName.at(spans[0]).with("name", name).with("other", renamed));
    }
}

struct Variables<'a> {
    subject: &'a Subject<'a>,
    scenario: &'a Scenario,
    report: &'a mut Report,
    /// Each variable that something sets, and as what.
    set: IndexSet<(VariableId, VariableKind)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum VariableKind {
    Number,
    Text,
}

impl VariableKind {
    fn marker(self, name: &str) -> String {
        match self {
            Self::Number => format!("v_{name}_v"),
            Self::Text => format!("t_{name}_t"),
        }
    }
}

impl<'a> Variables<'a> {
    fn of(subject: &'a Subject, report: &'a mut Report) -> Self {
        let scenario = subject.scenario;
        let mut set = IndexSet::new();
        for (variable, ..) in scenario.operations() {
            set.insert((variable, VariableKind::Number));
        }
        for (variable, ..) in scenario.text_assignments() {
            set.insert((variable, VariableKind::Text));
        }
        for constant in &scenario.constants {
            let kind = match constant.value {
                Value::Number(_) => VariableKind::Number,
                Value::Text(_) => VariableKind::Text,
            };
            set.insert((constant.variable, kind));
        }
        for variable in scenario.variables.ids().take_while(|variable| variable.is_built_in()) {
            let is_text = built_in::TARGET.contains(&variable)
                || built_in::MATCHED_TARGET.contains(&variable);
            set.insert((variable, if is_text { VariableKind::Text } else { VariableKind::Number }));
        }
        Self { subject, scenario, report, set }
    }

    fn check(&mut self) {
        let scenario = self.scenario;
        for text in scenario.texts() {
            self.in_text(&text.content, text.span);
        }
        for (_, value, span) in scenario.text_assignments() {
            self.in_text(value, span);
        }
        for (condition, span) in scenario.conditions() {
            self.in_operands(condition.operands(), *span);
            if let Condition::Texts { left, right, .. } = condition {
                self.in_text(left, *span);
                self.in_text(right, *span);
            }
        }
        let constants: HashSet<VariableId> =
            scenario.constants.iter().map(|constant| constant.variable).collect();
        for (variable, operation, span) in scenario.operations() {
            self.in_operands(operation.operands(), span);
            if constants.contains(&variable) {
                self.report.add_once(
                    Code::OnlineVariable.at(span).with("name", &scenario.variables[variable]),
                );
            }
        }
        for effect in scenario.effects() {
            if let EffectKind::JumpTo(variable) = effect.kind {
                self.read(&scenario.variables[variable], VariableKind::Number, effect.span);
            }
        }
        for exit in scenario.rooms.iter().flat_map(|room| &room.exits) {
            if let ExitTarget::Variable(variable) = exit.to {
                self.read(&scenario.variables[variable], VariableKind::Number, exit.span);
            }
        }
    }

    fn in_operands(&mut self, operands: Vec<&Operand>, span: Span) {
        for operand in operands {
            match operand {
                Operand::Number(_) => {}
                Operand::Variable(variable) => {
                    self.read(&self.scenario.variables[*variable], VariableKind::Number, span)
                }
                Operand::Spelled(text) => self.in_text(text, span),
            }
        }
    }

    /// Only a marker that stands as a word counts: `est_un_t` is not the variable `un`.
    fn in_text(&mut self, text: &str, span: Span) {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut known = markers(text, &self.scenario.variables).peekable();
        for (start, mut names) in possible_markers(text) {
            while known.next_if(|marker| marker.span.end <= start).is_some() {}
            let name = match known.peek().filter(|marker| marker.span.start <= start) {
                Some(marker) if marker.span.start == start => {
                    Some(self.scenario.variables[marker.variable].as_str())
                }
                Some(_) => None,
                None if text[..start].ends_with(|c| in_word(c) || c == '/') => None,
                None => names.find(|name| {
                    !name.contains(char::is_whitespace)
                        && !text[start + marker_length(name)..].starts_with(in_word)
                }),
            };
            if let Some(name) = name {
                let is_text = text[start..].starts_with('t');
                self.read(
                    name,
                    if is_text { VariableKind::Text } else { VariableKind::Number },
                    span,
                );
            }
        }
    }

    fn read(&mut self, name: &str, kind: VariableKind, span: Span) {
        let variables = &self.scenario.variables;
        let is_set_as = |kind: VariableKind| {
            variables.find(name).is_some_and(|variable| self.set.contains(&(variable, kind)))
        };
        if is_set_as(kind) || self.subject.damage.mentions(name) {
            return;
        }
        let (other_kind, code) = match kind {
            VariableKind::Number => (VariableKind::Text, Code::UnknownVariable),
            VariableKind::Text => (VariableKind::Number, Code::UnknownTextVariable),
        };
        // Looking through a long text for each of its markers would take too long.
        let written = kind.marker(name);
        let span = if self.report.is_full(code) {
            span
        } else {
            span.narrowed_to(&written, self.subject.source)
        };
        if is_set_as(other_kind) {
            let right = other_kind.marker(name);
            let finding = Code::VariableKind.at(span).with("name", name).with("marker", &right);
            self.report.add(finding.replacing(&written, right));
        } else {
            let known = self.set.iter().map(|&(variable, _)| variables[variable].as_str());
            self.report.add_unknown(code.at(span), name, known);
        }
    }
}
