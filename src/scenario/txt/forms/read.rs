//! From the parts of a [`Scenario`] to those of a form. A reader gives `None` for whatever a form could
//! not write back, and that part then stays as text.

use super::fields::{ALIAS_COLON, NO_WORDS, without_code_hint};
use super::model::{
    ArrivalForm, ConditionForm, Destination, EffectForm, ExitForm, ItemForm, RuleForm, TextTest,
};
use super::parts::Part;
use crate::scenario::game::NO_TARGET;
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{
    Action, Condition, Conditions, Effect, EffectKind, Exit, ExitTarget, ItemId, Label, List,
    Object, ObjectKind, Operand, Operation, Operator, Rule, Scenario, Text, TextComparison,
    VariableId,
};
use crate::scenario::txt::safe::{as_typed, is_usable_name};

/// Whether a hidden state is one that forms make, to remember that a rule has run.
pub fn is_a_mark(state: &str) -> bool {
    let number = state.strip_prefix("fait_").or(state.strip_prefix("done_"));
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}

pub fn label(label: Option<&Label>) -> String {
    let content = label.map_or("", |label| &label.content);
    if content == "null" { content.to_owned() } else { as_typed(content).replace(ALIAS_COLON, ":") }
}

/// An action's verb and target, as a player types them.
pub fn command(action: &Action) -> String {
    match action.target.as_written() {
        NO_TARGET => action.verb.clone(),
        target => format!("{} {target}", action.verb),
    }
}

/// A text for which the bot would print `null` is written as an ellipsis when it is empty.
fn printed(text: &Text) -> String {
    if text.content == NO_WORDS { String::new() } else { as_typed(&text.content) }
}

pub struct Reader<'s>(pub &'s Scenario);

impl Reader<'_> {
    fn item(&self, item: ItemId) -> Option<String> {
        Some(self.0.items[item].clone()).filter(|name| is_usable_name(name))
    }

    fn variable(&self, variable: VariableId) -> Option<String> {
        Some(self.0.variables[variable].clone()).filter(|name| is_usable_name(name))
    }

    /// A name that itself holds `v_`, such as `pv_max`, is read as a text that spells a number.
    fn operand(&self, operand: &Operand) -> Option<String> {
        match operand {
            Operand::Number(_) => None,
            Operand::Variable(variable) => self.variable(*variable),
            Operand::Spelled(text) => {
                self.variable(self.0.variables.find(marked_name(text, 'v')?)?)
            }
        }
    }

    pub fn object(&self, object: &Object, written: &str) -> Option<Part> {
        let (text, description) = (as_typed(&object.shown.content), printed(&object.description));
        let effect = match &object.kind {
            ObjectKind::Item(placed) => {
                return Some(Part::Item(ItemForm {
                    name: self.0.items[placed.item].clone(),
                    place: placed.location.clone(),
                    seen: printed(&placed.location_text),
                    taken: text,
                    description,
                    look_label: label(placed.location_label.as_ref()),
                    take_label: label(placed.take_label.as_ref()),
                    description_label: label(placed.description_label.as_ref()),
                }));
            }
            _ if written.contains('§') => return None,
            ObjectKind::Number(variable, _) if written.ends_with("|variable|0|null|null") => {
                return Some(Part::Declaration(self.variable(*variable)?));
            }
            ObjectKind::Number(variable, operation) => self.operation(*variable, operation)?,
            ObjectKind::State(item) => {
                EffectForm::Remember { item: self.item(*item)?, description: String::new() }
            }
            ObjectKind::Removal(item) => EffectForm::Forget { item: self.item(*item)? },
            ObjectKind::Text(variable, value) => EffectForm::Text {
                variable: self.variable(*variable)?,
                value: as_typed(value),
                description: String::new(),
            },
        };
        Some(Part::Arrival(ArrivalForm { effect, text, description }))
    }

    pub fn exit(&self, exit: &Exit, line: &str) -> Option<Part> {
        let mut form = ExitForm::open(match exit.to {
            ExitTarget::Room(room) => Destination::Room(room.number()),
            ExitTarget::Previous => Destination::Previous,
            ExitTarget::Variable(_) => return None,
        });
        if let Some(alias) = &exit.alias {
            form.word.clone_from(alias);
            form.label = label(self.0.alias_labels.get(alias));
        }
        if let Some(gate) = &exit.gate {
            if line.split('|').count() != 4 || line.split('|').nth(1)?.contains('§') {
                return None;
            }
            form.conditions = self.conditions(&gate.conditions)?;
            form.stays_open = gate.latch.is_some();
            form.refused = without_code_hint(&as_typed(&gate.refused.content)).to_owned();
            form.allowed = as_typed(&gate.allowed.content);
        }
        Some(Part::Exit(form))
    }

    pub fn action(&self, action: &Action, line: &str) -> Option<Part> {
        let is_whole = line.split('|').count() == 5 && is_usable_name(&action.verb);
        let rule = self.rule(&action.rule, line).filter(|_| is_whole)?;
        Some(Part::Action(RuleForm { command: command(action), ..rule }))
    }

    pub fn event(&self, rule: &Rule, line: &str) -> Option<Part> {
        let wanted = if rule.label.is_some() { 5 } else { 4 };
        self.rule(rule, line).filter(|_| line.split('|').count() == wanted).map(Part::Event)
    }

    fn rule(&self, rule: &Rule, line: &str) -> Option<RuleForm> {
        if line.split('|').nth(2)?.split("@@").count() != rule.effects.len() {
            return None;
        }
        let mut form = RuleForm {
            label: label(rule.label.as_ref()),
            conditions: self.conditions(&rule.conditions)?,
            text: as_typed(&rule.text.content),
            refused: rule.refused.as_ref().map_or(String::new(), |text| as_typed(&text.content)),
            ..RuleForm::default()
        };
        for effect in &rule.effects {
            match effect.kind {
                // A jump to a missing room does nothing either, but must not pass for `null`.
                EffectKind::Nothing if effect.span.range().len() == "null".len() => {}
                EffectKind::Jump(room) => form.to = Some(Destination::Room(room.number())),
                _ => form.effects.push(self.effect(effect)?),
            }
        }
        if let Some(ConditionForm::Lacks { item: mark }) = form.conditions.first()
            && let Some(EffectForm::Remember { item, .. }) = form.effects.last()
            && item == mark
            && is_a_mark(mark)
        {
            (form.once, form.mark) = (true, mark.clone());
            form.conditions.remove(0);
            form.effects.pop();
        }
        Some(form)
    }

    fn conditions(&self, conditions: &Conditions) -> Option<Vec<ConditionForm>> {
        let words = conditions.written.content.split_whitespace();
        if words.filter(|word| !matches!(*word, "null" | "$")).count() != conditions.all.len() {
            return None;
        }
        conditions.iter().map(|condition| self.condition(condition)).collect()
    }

    fn condition(&self, condition: &Condition) -> Option<ConditionForm> {
        use Operand::Number;
        Some(match condition {
            Condition::Has(item) => ConditionForm::Has { item: self.item(*item)? },
            Condition::Lacks(item) => ConditionForm::Lacks { item: self.item(*item)? },
            Condition::Code(code) => ConditionForm::Code { code: *code },
            Condition::Compare(left, sign, Number(number)) => ConditionForm::Compare {
                variable: self.operand(left)?,
                sign: *sign,
                number: *number,
            },
            Condition::Compare(left, sign, right) => {
                let (variable, other) = (self.operand(left)?, self.operand(right)?);
                ConditionForm::CompareVariables { variable, sign: *sign, other }
            }
            Condition::Within { value, low: Number(low), high: Number(high), inside: true } => {
                ConditionForm::Between { variable: self.operand(value)?, low: *low, high: *high }
            }
            Condition::Texts { left, right, comparison } => {
                let (marker, test, word) = match comparison {
                    TextComparison::Equal => (left, TextTest::Is, right),
                    TextComparison::NotEqual => (left, TextTest::IsNot, right),
                    TextComparison::In => (right, TextTest::Contains, left),
                    TextComparison::NotIn => return None,
                };
                let variable = marked_name(marker, 't').filter(|name| is_usable_name(name))?;
                ConditionForm::Text { variable: variable.to_owned(), test, word: as_typed(word) }
            }
            _ => return None,
        })
    }

    fn effect(&self, effect: &Effect) -> Option<EffectForm> {
        let description = effect.description.as_ref().map(printed).unwrap_or_default();
        Some(match &effect.kind {
            EffectKind::Give(item, List::Inventory) => {
                EffectForm::Give { item: self.item(*item)?, description }
            }
            EffectKind::Give(item, List::Hidden) => {
                EffectForm::Remember { item: self.item(*item)?, description }
            }
            EffectKind::Remove(item, List::Inventory) => {
                EffectForm::Take { item: self.item(*item)? }
            }
            EffectKind::Remove(item, List::Hidden) => {
                EffectForm::Forget { item: self.item(*item)? }
            }
            EffectKind::Number(variable, operation) if effect.description.is_none() => {
                self.operation(*variable, operation)?
            }
            EffectKind::Text(variable, value) => EffectForm::Text {
                variable: self.variable(*variable)?,
                value: as_typed(value),
                description,
            },
            _ => return None,
        })
    }

    fn operation(&self, variable: VariableId, operation: &Operation) -> Option<EffectForm> {
        let variable = self.variable(variable)?;
        Some(match *operation {
            Operation::Apply(Operator::Power | Operator::DivideTruncating, _) => return None,
            Operation::Apply(operator, Operand::Number(number)) => {
                EffectForm::Number { variable, operator, number }
            }
            Operation::Apply(operator, ref other) => {
                EffectForm::Copy { variable, operator, other: self.operand(other)? }
            }
            Operation::Roll(
                operator @ (Operator::Set | Operator::Add | Operator::Subtract),
                Operand::Number(low),
                Operand::Number(high),
            ) => EffectForm::Roll { variable, operator, low, high },
            _ => return None,
        })
    }
}
