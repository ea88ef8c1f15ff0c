//! Items that nothing gives, and variables that nothing sets.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::scenario::model::markup::{marker_length, markers, possible_markers};
use crate::scenario::model::{
    Condition, EffectKind, ExitTarget, ItemId, List, ObjectKind, Operand, Scenario, Value,
    VariableId, built_in,
};
use crate::source::{Code, Report, Span};

pub fn check(scenario: &Scenario, report: &mut Report) {
    items(scenario, report);
    Variables::of(scenario, report).check();
}

fn items(scenario: &Scenario, report: &mut Report) {
    let on_entry = scenario.objects().filter_map(|object| match &object.kind {
        ObjectKind::Item(placed) => Some((placed.item, List::Inventory)),
        ObjectKind::State(item) => Some((*item, List::Hidden)),
        _ => None,
    });
    let by_effect = scenario.effects().filter_map(|effect| match effect.kind {
        EffectKind::Give(item, list) => Some((item, list)),
        _ => None,
    });
    let given: IndexSet<(ItemId, List)> = on_entry.chain(by_effect).collect();
    let is_given = |item: ItemId| {
        given.contains(&(item, List::Inventory)) || given.contains(&(item, List::Hidden))
    };

    let tested = scenario.conditions().filter_map(|(condition, span)| match condition {
        Condition::Has(item) | Condition::Lacks(item) => Some((*item, None, *span)),
        _ => None,
    });
    let removed_on_entry = scenario.objects().filter_map(|object| match object.kind {
        ObjectKind::Removal(item) => Some((item, None, object.span)),
        _ => None,
    });
    let removed_by_effect = scenario.effects().filter_map(|effect| match effect.kind {
        EffectKind::Remove(item, list) => Some((item, Some(list), effect.span)),
        _ => None,
    });
    for (item, list, span) in tested.chain(removed_on_entry).chain(removed_by_effect) {
        let name = &scenario.items[item];
        let lower = name.to_lowercase();
        if is_given(item) {
            if list.is_some_and(|list| !given.contains(&(item, list))) {
                report.add(Code::WrongList.at(span).with("name", name));
            }
        } else if scenario.items.find(&lower).is_some_and(is_given) {
            report.add(Code::ItemCase.at(span).with("name", name).with("lower", lower));
        } else {
            let known = given.iter().map(|&(item, _)| scenario.items[item].as_str());
            report.add_unknown(Code::ItemNeverGiven.at(span), name, known);
        }
    }
}

struct Variables<'a> {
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

impl<'a> Variables<'a> {
    fn of(scenario: &'a Scenario, report: &'a mut Report) -> Self {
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
        Self { scenario, report, set }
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
        if is_set_as(kind) {
            return;
        }
        let (other_kind, letter) = match kind {
            VariableKind::Number => (VariableKind::Text, 't'),
            VariableKind::Text => (VariableKind::Number, 'v'),
        };
        if is_set_as(other_kind) {
            self.report.add(
                Code::VariableKind
                    .at(span)
                    .with("name", name)
                    .with("marker", format_args!("{letter}_{name}_{letter}")),
            );
        } else {
            let known = self.set.iter().map(|&(variable, _)| variables[variable].as_str());
            self.report.add_unknown(Code::UnknownVariable.at(span), name, known);
        }
    }
}
