//! Items that nothing gives, and variables that nothing sets.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::scenario::model::markup::{markers, possible_markers};
use crate::scenario::model::{
    Condition, EffectKind, ExitTarget, Item, List, ObjectKind, Operand, Scenario, Variable,
    built_in,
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
    let given: IndexSet<(Item, List)> = on_entry.chain(by_effect).collect();
    let is_given = |item: Item| {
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
        } else if scenario.items.get_index_of(&lower).is_some_and(is_given) {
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
    /// Each variable that something sets, and whether it is set as a text.
    set: IndexSet<(Variable, bool)>,
}

impl<'a> Variables<'a> {
    fn of(scenario: &'a Scenario, report: &'a mut Report) -> Self {
        let is_text = |variable| {
            built_in::TARGET.contains(&variable) || built_in::MATCHED_TARGET.contains(&variable)
        };
        let set = (scenario.operations().map(|(variable, ..)| (variable, false)))
            .chain(scenario.text_assignments().map(|(variable, ..)| (variable, true)))
            .chain(
                scenario
                    .constants
                    .iter()
                    .map(|constant| (constant.variable, constant.value.is_err())),
            )
            .chain((0..built_in::NAMES.len()).map(|variable| (variable, is_text(variable))));
        Self { scenario, report, set: set.collect() }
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
        let constants: HashSet<Variable> =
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
                self.read(&scenario.variables[variable], false, effect.span);
            }
        }
        for exit in scenario.rooms.iter().flat_map(|room| &room.exits) {
            if let ExitTarget::Variable(variable) = exit.to {
                self.read(&scenario.variables[variable], false, exit.span);
            }
        }
    }

    fn in_operands(&mut self, operands: Vec<&Operand>, span: Span) {
        for operand in operands {
            match operand {
                Operand::Number(_) => {}
                Operand::Variable(variable) => {
                    self.read(&self.scenario.variables[*variable], false, span)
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
                        && !text[start + name.len() + "v__v".len()..].starts_with(in_word)
                }),
            };
            if let Some(name) = name {
                self.read(name, text[start..].starts_with('t'), span);
            }
        }
    }

    fn read(&mut self, name: &str, as_text: bool, span: Span) {
        let variables = &self.scenario.variables;
        let is_set = |as_text: bool| {
            variables
                .get_index_of(name)
                .is_some_and(|variable| self.set.contains(&(variable, as_text)))
        };
        if is_set(as_text) {
            return;
        }
        if is_set(!as_text) {
            let letter = if as_text { 'v' } else { 't' };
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
