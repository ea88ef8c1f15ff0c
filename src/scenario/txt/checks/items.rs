//! Items that the player can never have, and what was more likely meant by them.

use indexmap::IndexSet;

use super::Subject;
use crate::limits::MOST_WORDS_IN_A_NAME;
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{Condition, Conditions, EffectKind, ItemId, List, ObjectKind};
use crate::scenario::txt::corrections;
use crate::source::{Code, Report, Span};

pub fn check(subject: &Subject, report: &mut Report) {
    let scenario = subject.scenario;
    let mut items = Items { subject, report, given: scenario.given_items().collect() };
    for conditions in scenario.lists_of_conditions() {
        items.check_conditions(conditions);
    }
    for object in scenario.objects() {
        if let ObjectKind::Removal(item) = object.kind {
            items.check_is_given(item, object.span);
        }
    }
    for effect in scenario.effects() {
        let EffectKind::Remove(item, list) = effect.kind else { continue };
        items.check_is_given(item, effect.span);
        if items.is_given(item) && !items.given.contains(&(item, list)) {
            items.report.add(Code::WrongList.at(effect.span).with("name", &scenario.items[item]));
        }
    }
}

struct Items<'a> {
    subject: &'a Subject<'a>,
    report: &'a mut Report,
    given: IndexSet<(ItemId, List)>,
}

impl<'a> Items<'a> {
    fn is_given(&self, item: ItemId) -> bool {
        [List::Inventory, List::Hidden].into_iter().any(|list| self.given.contains(&(item, list)))
    }

    fn is_name_given(&self, name: &str) -> bool {
        self.subject.scenario.items.find(name).is_some_and(|item| self.is_given(item))
    }

    fn written(&self, span: Span) -> &'a str {
        &self.subject.source[span.range()]
    }

    fn check_conditions(&mut self, conditions: &Conditions) {
        let mut rest = &conditions.all[..];
        while let Some((condition, span)) = rest.first() {
            let nearby = &rest[..rest.len().min(MOST_WORDS_IN_A_NAME)];
            let words = self.check_spaced_name(nearby).or_else(|| self.check_spaced_answer(nearby));
            if words.is_none()
                && let Condition::Has(item) | Condition::Lacks(item) = *condition
            {
                self.check_is_given(item, *span);
            }
            rest = &rest[words.unwrap_or(1)..];
        }
    }

    /// Reports a name such as `rusty key`, which is read as two items. Gives its number of words.
    fn check_spaced_name(&mut self, words: &[(Condition, Span)]) -> Option<usize> {
        let is_known_item = |(word, _): &(Condition, Span)| match *word {
            Condition::Has(item) | Condition::Lacks(item) => self.is_given(item),
            _ => false,
        };
        for count in (2..=words.len()).rev() {
            let span = words[0].1.through(words[count - 1].1);
            let name = self.written(span).trim_start_matches('-').to_lowercase();
            if self.is_name_given(&name) && !words[..count].iter().all(is_known_item) {
                let finding = Code::SpaceInItemName.at(span).with("other", name.replace(' ', "_"));
                self.report.add(finding.with("name", name));
                return Some(count);
            }
        }
        None
    }

    /// Reports `t_x_t.=.the moon`, in which `moon` is read as an item. Gives its number of words.
    fn check_spaced_answer(&mut self, words: &[(Condition, Span)]) -> Option<usize> {
        let ((Condition::Texts { left, right, .. }, first), after) = words.split_first()? else {
            return None;
        };
        marked_name(left, 't')?;
        let is_stray_word = |(word, span): &&(Condition, Span)| match *word {
            Condition::Has(item) => {
                let written = self.written(*span);
                !self.is_given(item)
                    && !self.is_name_given(&written.to_lowercase())
                    && !self.subject.damage.mentions(written)
                    && corrections::comparison(written).is_none()
            }
            _ => false,
        };
        let strays = after.iter().take_while(is_stray_word).count();
        let (_, last) = after[..strays].last()?;
        let last_word = self.written(*last).trim_end_matches(['"', '»', '”']);
        let answer = format!("{right}{}", self.written(Span { start: first.end, end: last.end }));
        let finding = Code::SpaceInAnswer.at(first.through(*last)).with("text", answer);
        self.report.add(finding.with("other", format_args!("{last_word}.in.{left}")));
        Some(1 + strays)
    }

    fn check_is_given(&mut self, item: ItemId, span: Span) {
        let Subject { scenario, source, damage } = self.subject;
        let name = &scenario.items[item];
        if self.is_given(item) {
            return;
        }
        let (span, lower) = (span.narrowed_to(name, source), name.to_lowercase());
        if self.is_name_given(&lower) {
            let finding = Code::ItemCase.at(span).with("name", name).with("lower", &lower);
            self.report.add(finding.replacing(name, lower));
        } else if let Some(comparison) = corrections::comparison(name) {
            let finding = Code::ComparisonAsItem.at(span).with("text", name);
            self.report.add(finding.replacing(name, comparison));
        } else if !damage.mentions(name) {
            let known = self.given.iter().map(|&(item, _)| scenario.items[item].as_str());
            self.report.add_unknown(Code::ItemNeverGiven.at(span), name, known);
        }
    }
}
