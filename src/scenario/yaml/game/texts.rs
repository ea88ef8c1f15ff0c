//! Texts, and the conditions that choose among them.

use super::super::expression::{Term, is_operator, range, terms};
use super::super::tree::{Node, Value};
use super::builder::{Builder, Scope};
use crate::scenario::model::markup::{marked_name, marker_length, possible_markers};
use crate::scenario::model::{
    Availability, Block, Certainty, Comparison, Condition, Conditions, Label, Operand, Text,
    VariableId,
};
use crate::scenario::txt::Rewrite;
use crate::source::{Code, Span};

/// `variable` compared with a number.
pub fn compared(variable: VariableId, comparison: Comparison, number: i64) -> Condition {
    Condition::Compare(Operand::Variable(variable), comparison, Operand::Number(number))
}

impl Conditions {
    pub(super) fn and(self, more: impl IntoIterator<Item = Condition>) -> Self {
        let more = more.into_iter().map(|condition| (condition, self.written.span));
        Self { all: self.all.iter().cloned().chain(more).collect(), written: self.written }
    }
}

fn is_for_when_spent(block: &Node) -> bool {
    block
        .text_of("if")
        .is_some_and(|condition| condition.split(' ').any(|word| word == "_max_atteint_"))
}

impl<'a> Builder<'a> {
    /// A text or a list of blocks. Without either, it shows nothing.
    pub fn text(&mut self, node: Option<&'a Node>, scope: &Scope) -> Text {
        self.text_of_blocks(node, scope, |block| !is_for_when_spent(block))
    }

    /// What an event with `max` says once it is used up.
    pub fn text_when_spent(&mut self, node: Option<&'a Node>, scope: &Scope) -> Text {
        let list = node.filter(|node| matches!(node.value, Value::List(_)));
        self.text_of_blocks(list, scope, is_for_when_spent)
    }

    /// A description is kept as it is given, so it has no blocks to choose from.
    pub fn description(&mut self, node: Option<&'a Node>, scope: &Scope) -> Text {
        let text = self.text(node, scope);
        if let Some(node) = node.filter(|_| text.blocks.is_some()) {
            self.note(Code::NotPlayed.with("text", "if"), node.span);
        }
        Text::new(text.content, text.span)
    }

    pub fn label(&mut self, node: Option<&'a Node>) -> Option<Label> {
        Some(Label::new(self.scalar(node)?.to_owned(), node?.span))
    }

    fn text_of_blocks(
        &mut self,
        node: Option<&'a Node>,
        scope: &Scope,
        is_wanted: fn(&Node) -> bool,
    ) -> Text {
        let Some(node) = node else { return Text::default() };
        let mut text = Text::new(self.words(Some(node), scope), node.span);
        let Value::List(items) = &node.value else { return text };
        let mut blocks = Vec::new();
        for block in items.iter().filter(|block| is_wanted(block)) {
            self.scenario.weight += size_of::<Block>() + block.entries().len();
            let content = self.words(block.get("text"), scope);
            if block.get("if").is_none() || self.scenario.is_partial() {
                text.content = content;
                break;
            }
            blocks.push(Block { conditions: self.conditions(block.get("if"), scope), content });
        }
        text.blocks = (!blocks.is_empty()).then(|| blocks.into());
        text
    }

    /// A scalar as the bot would show it: with its line breaks, its media, and the real names of a model's variables.
    fn words(&mut self, node: Option<&'a Node>, scope: &Scope) -> String {
        self.scalar(node).map_or(String::new(), |written| self.expanded(written, scope))
    }

    pub fn expanded(&self, written: &str, scope: &Scope) -> String {
        let mut edits = self.hosted.stand_ins(written);
        for (start, mut names) in possible_markers(written).filter(|_| !scope.variables.is_empty())
        {
            if let Some((name, real)) = names.find_map(|name| scope.variables.get_key_value(name)) {
                let span = Span {
                    start: start + "v_".len(),
                    end: start + marker_length(name) - "_v".len(),
                };
                edits.push((span, (*real).to_owned()));
            }
        }
        Rewrite::new(written, edits).text.trim_end().replace("+n+", "\n")
    }

    /// A term that cannot be read is left out, so it holds.
    pub fn conditions(&mut self, node: Option<&'a Node>, scope: &Scope) -> Conditions {
        let Some(node) = node else { return Conditions::default() };
        let Some(Ok(terms)) = self.scalar(Some(node)).map(terms) else {
            self.leave_out(node, node.text().unwrap_or("if"));
            return Conditions::default();
        };
        self.scenario.weight += terms.len() * size_of::<(Condition, Span)>();
        let all = terms
            .into_iter()
            .filter_map(|term| Some((self.condition(term, node, scope)?, node.span)));
        let all = all.collect();
        Conditions { all, written: Text::new(self.words(Some(node), scope), node.span) }
    }

    fn condition(&mut self, term: Term, node: &Node, scope: &Scope) -> Option<Condition> {
        let words = match term {
            Term::Has(item) => return Some(Condition::Has(self.item(item))),
            Term::Lacks("_max_atteint_") | Term::Spent => return None,
            Term::Lacks(item) => return Some(Condition::Lacks(self.item(item))),
            Term::Comparison(words) => words,
            Term::Undocumented(word) => match word.split('.').collect::<Vec<&str>>()[..] {
                [left, operator, right] if is_operator(operator) && left.starts_with("v_") => {
                    self.guess(Code::GuessedSpelling.with("text", word), node.span);
                    [left, operator, right]
                }
                _ => {
                    self.leave_out(node, word);
                    return None;
                }
            },
        };
        let comparison = self.comparison(words, scope);
        match &comparison {
            None => self.leave_out(node, &words.join(" ")),
            Some(condition) => {
                let read = condition.variables(&self.scenario.variables);
                // What earlier games have left in such a variable is not ours to know.
                if read
                    .iter()
                    .any(|variable| self.online.contains(variable) || variable.is_built_in())
                {
                    self.guess(Code::GuessedValue.with("text", words[0]), node.span);
                    self.scenario.certainty = Certainty::Incomplete;
                }
            }
        }
        comparison
    }

    fn comparison(
        &mut self,
        [left, operator, right]: [&str; 3],
        scope: &Scope,
    ) -> Option<Condition> {
        let value = self.operand(left, scope)?;
        if let Some(comparison) = Comparison::of_sign(operator) {
            return Some(Condition::Compare(value, comparison, self.operand(right, scope)?));
        }
        let (low, high) = range(right)?;
        let (low, high) = (self.operand(low, scope)?, self.operand(high, scope)?);
        Some(Condition::Within { value, low, high, inside: operator == "in" })
    }

    /// `None` for a number with decimals, which the model does not have.
    pub fn operand(&mut self, text: &str, scope: &Scope) -> Option<Operand> {
        match marked_name(text.trim(), 'v') {
            Some(name) => Some(Operand::Variable(self.number(name, scope))),
            None => text.trim().parse().ok().map(Operand::Number),
        }
    }

    pub fn availability(&mut self, node: &'a Node, scope: &Scope) -> Option<Box<Availability>> {
        let (visible_if, greyed_if) = (node.get("visible-if"), node.get("disabled-if"));
        visible_if.or(greyed_if)?;
        self.scenario.weight += size_of::<Availability>();
        let greyed_if = greyed_if.map(|condition| self.conditions(Some(condition), scope));
        Some(Box::new(Availability {
            visible_if: self.conditions(visible_if, scope),
            // A condition that was left out whole must not grey its button for ever.
            greyed_if: greyed_if.filter(|conditions| !conditions.all.is_empty()),
        }))
    }
}
