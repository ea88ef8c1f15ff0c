//! Reads conditions, effects and operations.

use super::corrections;
use super::line_shapes::natural;
use super::parse::Parser;
use crate::scenario::model::markup::{marked_name, marked_variable};
use crate::scenario::model::{
    Comparison, Condition, Conditions, Effect, EffectKind, List, Operand, Operation, Operator,
    TextComparison, VariableId,
};
use crate::source::{Code, Span};

impl<'a> Parser<'a> {
    /// `labelled` says that a `§` followed, before which a space is harmless.
    pub(super) fn conditions(&mut self, field: &str, labelled: bool) -> Conditions {
        let mut all = Vec::new();
        // If the bot passes over every word, it never decides that the conditions hold.
        let mut only_skipped = !labelled;
        let mut words = field.split(' ');
        if let Some(spaced) = self.comparison_with_spaces(field) {
            let finding = Code::ConditionMalformed.with("text", spaced);
            self.fixable_fault(finding, spaced, corrections::comparison(spaced));
            return Conditions {
                all: [(Condition::Malformed, self.span(field))].into(),
                written: self.plain(field),
            };
        }
        for word in words.by_ref() {
            if word.is_empty() || word == "null" {
                only_skipped = false;
                break;
            }
            let condition = self.condition(word);
            only_skipped &= condition.is_none() && !word.starts_with('$');
            if let Some(condition) = condition {
                all.extend(self.keep((condition, self.span(word))));
            }
        }
        if let Some(ignored) = words.find(|word| !word.is_empty()) {
            self.fault(Code::ConditionIgnored.with("text", ignored), ignored);
        }
        if only_skipped {
            all.extend(self.keep((Condition::Never, self.span(field))));
        }
        Conditions { all: all.into(), written: self.plain(field.trim()) }
    }

    /// The first sign that stands alone, with the words on either side, as in `pv < 1`.
    fn comparison_with_spaces(&self, field: &str) -> Option<&'a str> {
        let sign =
            field.split(' ').find(|word| Comparison::of_sign(word).is_some() || *word == "==")?;
        let place = Span::of(sign, field);
        let left = field[..place.start].split_whitespace().next_back().unwrap_or(sign);
        let right = field[place.end..].split_whitespace().next().unwrap_or(sign);
        Some(self.stretch(left, right))
    }

    /// `None` for a word that the bot passes over.
    fn condition(&mut self, word: &str) -> Option<Condition> {
        if word.starts_with('$') {
            return None;
        }
        let condition = if let Ok(code) = word.parse() {
            Condition::Code(code)
        } else if let Some(item) = word.strip_prefix('-') {
            Condition::Lacks(self.item(item))
        } else if word.contains('.') {
            self.comparison(word)?
        } else if (word.starts_with("v_") || word.starts_with("t_"))
            && word.contains(['<', '>', '='])
        {
            Condition::Malformed
        } else {
            Condition::Has(self.item(word))
        };
        match condition {
            Condition::Malformed => {
                let finding = Code::ConditionMalformed.with("text", word);
                self.fixable_fault(finding, word, corrections::comparison(word));
            }
            Condition::UnknownOperator => {
                let operator = word.split('.').nth(1).unwrap_or(word);
                let sign = corrections::comparison_sign(operator).map(String::from);
                self.fixable_fault(Code::UnknownOperator.with("text", operator), operator, sign);
            }
            _ => {}
        }
        Some(condition)
    }

    fn comparison(&mut self, word: &str) -> Option<Condition> {
        let mut parts = word.split('.');
        let (Some(left), Some(operator), Some(right)) = (parts.next(), parts.next(), parts.next())
        else {
            return Some(Condition::Malformed);
        };
        if let Some(cut) = parts.next() {
            self.fault(Code::ConditionIgnored.with("text", format_args!(".{cut}")), cut);
        }
        let has_side = |prefix: &str| left.starts_with(prefix) || right.starts_with(prefix);
        if has_side("t_") {
            return Some(self.text_comparison(left, operator, right));
        }
        if !has_side("v_") {
            let finding = Code::ComparisonSkipped.with("text", word).with("name", left);
            self.fixable_fault(finding, word, corrections::comparison(word));
            return None;
        }
        Some(self.number_comparison(left, operator, right).unwrap_or(Condition::Malformed))
    }

    /// `None` if a side cannot be a number.
    fn number_comparison(&mut self, left: &str, operator: &str, right: &str) -> Option<Condition> {
        if let Some(comparison) = Comparison::of_sign(operator) {
            let (left, right) = (self.operand(left), self.operand(right));
            return Some(Condition::Compare(left?, comparison, right?));
        }
        if !matches!(operator, "in" | "out") {
            return Some(Condition::UnknownOperator);
        }
        let (low, high) = right.split_once('-')?;
        Some(Condition::Within {
            value: self.operand(left)?,
            low: self.operand(low)?,
            high: self.operand(high)?,
            inside: operator == "in",
        })
    }

    fn text_comparison(&mut self, left: &str, operator: &str, right: &str) -> Condition {
        let comparison = match operator {
            "=" => TextComparison::Equal,
            "!=" => TextComparison::NotEqual,
            "in" => TextComparison::In,
            "out" => TextComparison::NotIn,
            _ => return Condition::UnknownOperator,
        };
        // Quotes do no harm around the text in which the other side is looked for.
        let is_equality = matches!(comparison, TextComparison::Equal | TextComparison::NotEqual);
        let sides: &[&str] = if is_equality { &[left, right] } else { &[left] };
        for side in sides.iter().filter(|side| side.len() > 1) {
            if let Some(inside) = side.strip_prefix(['"', '\'', '«', '“']) {
                let unquoted = inside.strip_suffix(['"', '\'', '»', '”']).map(String::from);
                self.fixable_fault(Code::QuotedText.with("text", side), side, unquoted);
            }
        }
        Condition::Texts { left: left.to_owned(), right: right.to_owned(), comparison }
    }

    fn operand(&mut self, text: &str) -> Option<Operand> {
        let text = text.trim();
        if let Ok(number) = text.parse() {
            Some(Operand::Number(number))
        } else if let Some(name) = marked_name(text, 'v')
            && !name.contains("v_")
        {
            Some(Operand::Variable(self.variable(name)))
        } else if may_spell_a_number(text) {
            Some(Operand::Spelled(text.into()))
        } else {
            None
        }
    }

    fn roll(&mut self, operator: Operator, bounds: &str) -> Option<Operation> {
        let (low, high) = bounds.split_once(':')?;
        match (self.operand(low)?, self.operand(high)?) {
            (Operand::Number(low), Operand::Number(high)) if low > high => None,
            (low, high) => Some(Operation::Roll(operator, low, high)),
        }
    }

    fn apply(&mut self, operator: Operator, operand: &str) -> Option<Operation> {
        match (operator, self.operand(operand)?) {
            (Operator::Divide | Operator::DivideTruncating, Operand::Number(0)) => None,
            (_, operand) => Some(Operation::Apply(operator, operand)),
        }
    }

    /// The third field of a `variable` group.
    pub(super) fn operation(&mut self, field: &str) -> Operation {
        let operation = if field.starts_with("%%") {
            self.fault(Code::Modulo, field);
            return Operation::Fails;
        } else if let Some(rest) = field.strip_prefix('%') {
            Operator::split(rest).and_then(|(operator, bounds)| self.roll(operator, bounds))
        } else if let Some((operator, operand)) = Operator::split(field) {
            self.apply(operator, operand)
        } else if field.is_empty() {
            None
        } else {
            if !matches!(field, "0" | "null") {
                let finding = Code::OperationIgnored.with("text", field);
                self.fixable_fault(finding, field, corrections::operation(field));
            }
            Some(Operation::Nothing)
        };
        operation.unwrap_or_else(|| {
            let finding = Code::OperationMalformed.with("text", field);
            self.fixable_fault(finding, field, corrections::operation(field));
            Operation::Fails
        })
    }

    pub(super) fn effects(&mut self, field: &str) -> Vec<Effect> {
        let mut effects: Vec<Effect> = Vec::new();
        let mut has_jumped = false;
        for text in field.split("@@").filter(|text| !text.is_empty() || field.is_empty()) {
            if has_jumped {
                if text != "null" {
                    self.fault(Code::EffectAfterJump.with("text", text), text);
                }
                break;
            }
            let description =
                text.split("&&").skip(2).last().map(|description| self.text(description));
            match self.effect(text) {
                Some(kind) => {
                    has_jumped = matches!(kind, EffectKind::Jump(_));
                    effects.extend(self.keep(Effect { kind, description, span: self.span(text) }));
                }
                None => {
                    let finding = Code::EffectMalformed.with("text", text);
                    self.fixable_fault(finding, text, corrections::effect(text));
                }
            }
        }
        effects
    }

    fn effect(&mut self, text: &str) -> Option<EffectKind> {
        if text == "null" {
            Some(EffectKind::Nothing)
        } else if text.starts_with(char::is_whitespace) {
            None
        } else if natural(text).is_some() {
            Some(self.room_number(text).map_or(EffectKind::Nothing, EffectKind::Jump))
        } else if text.contains("&&") {
            self.declaration(text)
        } else if let Some(name) = marked_name(text, 'v').filter(|name| !name.contains('.')) {
            Some(EffectKind::JumpTo(self.variable(name)))
        } else {
            self.arithmetic(text)
        }
    }

    /// `name&&list&&description`, or `name&&variable&&value&&description`.
    fn declaration(&mut self, text: &str) -> Option<EffectKind> {
        let parts: Vec<&str> = text.splitn(5, "&&").collect();
        let (name, list) = match parts[..] {
            ["", ..] => return None,
            [name, "inventaire" | "inventory", _, ..] => (name, List::Inventory),
            [name, "invisible", _, ..] => (name, List::Hidden),
            [name, "variable", value, _, ..] => {
                return Some(EffectKind::Number(
                    self.assigned(name),
                    self.apply(Operator::Set, value)?,
                ));
            }
            [name, "variable_t", value, _, ..] => {
                return Some(EffectKind::Text(self.assigned(name), self.text(value).content));
            }
            _ => return None,
        };
        Some(match name.strip_prefix('-') {
            Some(name) => EffectKind::Remove(self.item(name), list),
            None => EffectKind::Give(self.item(name), list),
        })
    }

    /// `name.OPERATOR.VALUE`.
    fn arithmetic(&mut self, text: &str) -> Option<EffectKind> {
        let [name, operator, value] = text.splitn(4, '.').collect::<Vec<&str>>()[..] else {
            return None;
        };
        let operation = match (Operator::split(operator), value.strip_prefix('%')) {
            _ if operator == "%%" => {
                self.fault(Code::Modulo, operator);
                Operation::Fails
            }
            (Some((operator, "")), Some(bounds)) => self.roll(operator, bounds)?,
            (Some((operator, "")), None) => self.apply(operator, value)?,
            _ => return None,
        };
        Some(EffectKind::Number(self.assigned(name), operation))
    }

    /// The variable that a line sets. Its name is written bare there.
    pub(super) fn assigned(&mut self, name: &str) -> VariableId {
        if let Some(bare) = marked_variable(name) {
            let finding = Code::MarkedAssignment.with("text", name).with("name", bare);
            self.fault(finding.replacing(name, bare), name);
        }
        self.variable(name)
    }
}

/// Whether replacing its markers could leave a number, as in `-v_x_v` or `v_x_v0`.
fn may_spell_a_number(text: &str) -> bool {
    let has_marker = text.contains("v_") || text.contains("t_");
    let ends_well = text.ends_with("_v")
        || text.ends_with("_t")
        || text.ends_with(|c: char| c.is_ascii_digit());
    // The first character may be a sign.
    let after_first = text.get(1..).unwrap_or_default();
    has_marker && ends_well && !after_first.contains(['+', '*', '/', '=', '<', '>', ':'])
}
