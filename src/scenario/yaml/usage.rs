//! What a YAML scenario uses and never provides, or provides and never uses.

use indexmap::{IndexMap, IndexSet};

use super::bare::boolean;
use super::expression::{Effect, Switch, Term, effect_nodes, effects, terms};
use super::tree::{Node, TextsRead, Value};
use crate::scenario::model::built_in;
use crate::scenario::model::markup::{marked_name, marker_length, possible_markers};
use crate::source::{Code, Report};

pub fn check(root: &Node, report: &mut Report) {
    let mut nodes = Vec::new();
    collect("", root, &mut nodes);
    let mut effects_read = TextsRead::default();
    let all_effects = nodes.iter().flat_map(|(_, node)| effect_nodes(node));
    let effect_nodes: Vec<&Node> = all_effects.filter(|node| effects_read.is_new(node)).collect();
    let provided = Provided::of(&nodes, &effect_nodes);
    check_effects(root, &effect_nodes, &provided, report);

    let (mut texts_read, mut conditions_read) = (TextsRead::default(), TextsRead::default());
    for &(key, node) in &nodes {
        if let Some(text) = node.text() {
            if texts_read.is_new(node) {
                provided.check_variables(text, node, report);
            }
            if matches!(key, "if" | "visible-if" | "disabled-if") && conditions_read.is_new(node) {
                provided.check_condition(text, node, report);
            }
        }
        check_rule(key, node, report);
    }
}

fn check_effects(root: &Node, effect_nodes: &[&Node], provided: &Provided, report: &mut Report) {
    let mut events = Globals::of(root, "global_events", Code::UnknownEvent);
    let mut timers = Globals::of(root, "global_timers", Code::UnknownTimer);
    for node in effect_nodes {
        for effect in effects(node) {
            match effect {
                Effect::Event(id, switch) => {
                    events.mention(id, switch != Switch::Off, node, report)
                }
                Effect::Triggers(id) => events.mention(id, true, node, report),
                Effect::Timer(id, starts) => timers.mention(id, starts, node, report),
                Effect::OldTimer(id, starts) => {
                    report.add(Code::OldTimerSpelling.at(node.span));
                    timers.mention(id, starts, node, report);
                }
                Effect::Word(word)
                    if word.is_empty()
                        || word == "null"
                        || provided.rooms.contains(word)
                        || word.parse::<u64>().is_ok() => {}
                Effect::Word(text) | Effect::Malformed(text) => {
                    report.add(Code::EffectUnreadable.at(node.span).with("text", text))
                }
                Effect::Number { .. }
                | Effect::Text { .. }
                | Effect::Gives { .. }
                | Effect::Removes(..)
                | Effect::JumpByVariable(_) => {}
            }
        }
    }
    events.report_idle(Code::EventNeverEnabled, report);
    timers.report_idle(Code::TimerNeverStarted, report);
}

/// Every scalar and mapping, with the key that it stands under. A list's items share its key.
fn collect<'a>(key: &'a str, node: &'a Node, nodes: &mut Vec<(&'a str, &'a Node)>) {
    match &node.value {
        Value::List(items) => {
            for item in items.iter() {
                collect(key, item, nodes);
            }
        }
        _ => {
            nodes.push((key, node));
            for (key, value) in node.entries() {
                collect(key.text().unwrap_or_default(), value, nodes);
            }
        }
    }
}

fn check_rule(key: &str, node: &Node, report: &mut Report) {
    let is_map = matches!(node.value, Value::Map(_));
    let expected: &[&str] = match key {
        "choices" => &["to"],
        "actions" | "global_actions" => &["verb", "target"],
        _ => &[],
    };
    for name in expected.iter().filter(|name| is_map && node.get(name).is_none()) {
        report.add(Code::KeyExpected.at(node.span).with("name", name));
    }
    if key == "choices"
        && node.get("if").is_none()
        && let Some(text) = node.get("text_ok").or(node.get("text_ko"))
    {
        report.add(Code::TextWithoutCondition.at(text.span));
    }
    let always_leaves = |event: &&Node| {
        event.get("to").is_some()
            && ["if", "button", "timer", "max"].iter().all(|key| event.get(key).is_none())
    };
    if let Some(unused) =
        node.list("events").iter().skip_while(|event| !always_leaves(event)).nth(1)
    {
        report.add(Code::EventAfterJump.at(unused.span));
    }
}

#[derive(Default)]
struct Provided<'a> {
    variables: IndexSet<&'a str>,
    items: IndexSet<String>,
    rooms: IndexSet<&'a str>,
}

impl<'a> Provided<'a> {
    fn of(nodes: &[(&'a str, &'a Node)], effect_nodes: &[&'a Node]) -> Self {
        let mut provided = Self::default();
        provided.variables.extend(built_in::NAMES);
        for &(key, node) in nodes {
            match key {
                "vars" | "text_vars" | "online_vars" | "variables" => {
                    for (name, value) in node.entries() {
                        provided.variables.extend(name.text());
                        // A model's call maps each of the model's names to a real variable.
                        if key == "variables" {
                            provided.variables.extend(value.text());
                        }
                    }
                }
                "var" | "text_var" | "timer" => provided.variables.extend(node.text()),
                "global_timers" => provided.variables.extend(node.text_of("id")),
                "rooms" => provided.rooms.extend(node.text_of("id")),
                "objects" if node.text_of("remove").and_then(boolean) != Some(true) => {
                    provided.items.extend(node.text_of("name").map(str::to_lowercase));
                }
                _ => {}
            }
        }
        for node in effect_nodes {
            for effect in effects(node) {
                match effect {
                    Effect::Number { name, .. } | Effect::Text { name, .. } => {
                        provided.variables.extend([name])
                    }
                    Effect::Gives { name, .. } => provided.items.extend([name.to_lowercase()]),
                    _ => {}
                }
            }
        }
        provided
    }

    fn check_condition(&self, condition: &str, node: &Node, report: &mut Report) {
        let terms = terms(condition).unwrap_or_else(|word| {
            report.add(Code::ConditionUnreadable.at(node.span).with("text", word));
            Vec::new()
        });
        let items = terms.into_iter().filter_map(|term| match term {
            Term::Has(item) | Term::Lacks(item) if item != "_max_atteint_" => Some(item),
            _ => None,
        });
        for item in items.filter(|item| !self.items.contains(&item.to_lowercase())) {
            match marked_name(item, 'o') {
                Some(bare) => {
                    report.add(Code::MarkedItem.at(node.span).with("text", item).with("name", bare))
                }
                None => report.add_unknown(
                    Code::ItemNeverGiven.at(node.span),
                    item,
                    self.items.iter().map(String::as_str),
                ),
            }
        }
    }

    fn check_variables(&self, text: &str, node: &Node, report: &mut Report) {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        for (start, names) in possible_markers(text) {
            let names: Vec<&str> = names.collect();
            let is_inside_a_word = text[..start].ends_with(|c| in_word(c) || c == '/');
            if is_inside_a_word || names.iter().any(|name| self.variables.contains(name)) {
                continue;
            }
            let stands_alone = |name: &&str| {
                name.chars().all(in_word)
                    && !text[start + marker_length(name)..].starts_with(in_word)
            };
            if let Some(name) = names.into_iter().find(stands_alone) {
                report.add_unknown(
                    Code::UnknownVariable.at(node.span),
                    name,
                    self.variables.iter().copied(),
                );
            }
        }
    }
}

/// The global events or the global timers, each with whether anything makes it run.
struct Globals<'a> {
    by_id: IndexMap<&'a str, (&'a Node, bool)>,
    if_unknown: Code,
}

impl<'a> Globals<'a> {
    fn of(root: &'a Node, key: &str, if_unknown: Code) -> Self {
        let by_id = root.list(key).iter().filter_map(|global| {
            let is_on = global.text_of("state").and_then(boolean) == Some(true);
            Some((global.text_of("id")?, (global.get("id")?, is_on)))
        });
        Self { by_id: by_id.collect(), if_unknown }
    }

    fn mention(&mut self, id: &str, runs: bool, node: &Node, report: &mut Report) {
        match self.by_id.get_mut(id) {
            Some((_, is_used)) => *is_used |= runs,
            None => {
                report.add_unknown(self.if_unknown.at(node.span), id, self.by_id.keys().copied())
            }
        }
    }

    fn report_idle(&self, code: Code, report: &mut Report) {
        for (id, (node, _)) in self.by_id.iter().filter(|(_, (_, is_used))| !is_used) {
            report.add(code.at(node.span).with("name", id));
        }
    }
}
