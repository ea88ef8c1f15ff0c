//! Finds every use of a room's, an item's or a variable's name, and changes them together.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::changes::{Change, splice};
use super::located::Located;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{Condition, EffectKind, ExitTarget, ObjectKind, Scenario};
use crate::scenario::txt::safe;
use crate::source::{Span, readable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Named {
    Room,
    /// An item or a hidden state.
    Item,
    Variable,
}

/// The verb of a command that a story tells the player to type. Without a prefix, a verb and a name are only
/// words of the story.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:\[\[PREFIX\]\]|j!|/)(?<verb>\w+) ")
        .expect("a pattern that the tests have tried")
});

/// A label that a form has made from an item's name, such as `Prendre : clé dorée`.
static ITEM_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?m)§(?:Prendre|Take|Acheter|Buy)\s?: (?<name>[\w ’]+?)(?: · -?\d+)?(?: \(\d+\))?(?:\||$)",
    )
    .expect("a pattern that the tests have tried")
});

/// The text with the new name, and that name as it had to be written. `None` if no name can be made of
/// `typed`.
pub fn rename(text: &str, kind: Named, from: &str, typed: &str) -> Option<(String, String)> {
    let located = Located::of(text);
    let is_taken = |name: &str| name != from && is_defined(&located.scenario, kind, name);
    let name = safe::distinct_name(&safe::name(typed)?, is_taken);
    let uses = located.uses(kind, from).into_iter().chain(located.mentions(kind, from));
    let mut changes: Vec<Change> = uses.map(|span| (located.origin(span), name.clone())).collect();
    if kind == Named::Item {
        let words = readable(from);
        let labels = located.labels_naming(&words);
        changes.extend(labels.map(|span| (located.origin(span), readable(&name))));
    }
    Some((splice(text, changes), name))
}

/// An item that conditions ask for and that nothing gives yet is not defined: its name is there to be taken.
pub fn is_defined(scenario: &Scenario, kind: Named, name: &str) -> bool {
    match kind {
        Named::Room => {
            let mut exits = scenario.rooms.iter().flat_map(|room| &room.exits);
            scenario.room_names.contains_key(name)
                || exits.any(|exit| exit.alias.as_deref() == Some(name))
        }
        Named::Item => scenario.given_items().any(|(item, _)| scenario.items[item] == name),
        Named::Variable => scenario.variables.find(name).is_some(),
    }
}

impl Located<'_> {
    /// Each place where the bot reads this name. The spans are those of the scenario.
    pub fn uses(&self, kind: Named, name: &str) -> Vec<Span> {
        match kind {
            Named::Room => self.uses_of_room(name),
            Named::Item => self.uses_of_item(name),
            Named::Variable => self.uses_of_variable(name),
        }
    }

    /// The name with which a part begins, after the dash of a removal.
    fn leading_name(&self, part: Span, ends: &[char]) -> Span {
        let written = self.written(part).trim_start_matches('-');
        Span::of(written.split(ends).next().unwrap_or(written), self.reading.text())
    }

    fn uses_of_room(&self, name: &str) -> Vec<Span> {
        let scenario = &self.scenario;
        let Some(&id) = scenario.room_names.get(name) else { return Vec::new() };
        let mut uses = vec![self.name_in_header(scenario.rooms[id].span)];
        for exit in scenario.rooms.iter().flat_map(|room| &room.exits) {
            if exit.is_named && exit.to == ExitTarget::Room(id) {
                uses.push(self.leading_name(exit.span, &['|']));
            }
        }
        for option in scenario.options.iter().filter(|option| option.value == name) {
            let end = option.label.span.start - '§'.len_utf8();
            uses.push(Span { start: end - name.len(), end });
        }
        uses
    }

    /// The `cave` of `3 cave§La cave`.
    pub fn name_in_header(&self, header: Span) -> Span {
        let line = self.written(header);
        let name = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
        Span::of(name.split('§').next().unwrap_or(name), self.reading.text())
    }

    fn uses_of_item(&self, name: &str) -> Vec<Span> {
        let scenario = &self.scenario;
        let Some(wanted) = scenario.items.find(name) else { return Vec::new() };
        let mut uses = Vec::new();
        for object in scenario.objects() {
            let item = match &object.kind {
                ObjectKind::Item(placed) => placed.item,
                ObjectKind::State(item) | ObjectKind::Removal(item) => *item,
                ObjectKind::Number(..) | ObjectKind::Text(..) => continue,
            };
            if item == wanted {
                uses.push(self.leading_name(object.span, &[]));
            }
        }
        for (condition, span) in scenario.conditions() {
            if matches!(condition, Condition::Has(item) | Condition::Lacks(item) if *item == wanted)
            {
                uses.push(self.leading_name(*span, &[]));
            }
        }
        for effect in scenario.effects() {
            if let EffectKind::Give(item, _) | EffectKind::Remove(item, _) = effect.kind
                && item == wanted
            {
                uses.push(self.leading_name(effect.span, &['&']));
            }
        }
        for action in scenario.all_actions().filter(|action| action.target.as_written() == name) {
            let start = action.rule.span.start + action.verb.len() + ":".len();
            uses.push(Span { start, end: start + name.len() });
        }
        uses
    }

    fn uses_of_variable(&self, name: &str) -> Vec<Span> {
        let scenario = &self.scenario;
        let Some(wanted) = scenario.variables.find(name) else { return Vec::new() };
        let mut uses = Vec::new();
        for marker in markers(self.reading.text(), &scenario.variables) {
            if marker.variable == wanted {
                let Span { start, end } = marker.span;
                uses.push(Span { start: start + "v_".len(), end: end - "_v".len() });
            }
        }
        let numbers = scenario.operations().map(|(variable, _, span)| (variable, span));
        let texts = scenario.text_assignments().map(|(variable, _, span)| (variable, span));
        for (_, span) in numbers.chain(texts).filter(|(variable, _)| *variable == wanted) {
            uses.push(self.leading_name(span, &['.', '&']));
        }
        for constant in scenario.constants.iter().filter(|constant| constant.variable == wanted) {
            let before = &self.reading.text()[..constant.description.span.start];
            let start = before.rfind('\n').map_or(0, |end_of_line| end_of_line + 1);
            uses.push(Span { start, end: start + name.len() });
        }
        uses
    }

    fn labels_naming(&self, words: &str) -> impl Iterator<Item = Span> {
        let names =
            ITEM_LABEL.captures_iter(self.reading.text()).filter_map(|label| label.name("name"));
        let wanted = names.filter(move |name| name.as_str() == words);
        wanted.map(|name| Span { start: name.start(), end: name.end() })
    }

    /// Each place where the story gives the name as something to type: after a command, or in brackets.
    fn mentions(&self, kind: Named, name: &str) -> Vec<Span> {
        let text = self.reading.text();
        let at = |start: usize| Span { start, end: start + name.len() };
        let mut mentions = Vec::new();
        for command in COMMAND.captures_iter(text) {
            let verb = &command["verb"];
            let mut rest = &text[command.get_match().end()..];
            if verb == "action" {
                rest = rest.split_once(' ').map_or("", |(_verb, target)| target);
            }
            let ends_there =
                |after: &str| !after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
            if takes(verb, kind) && rest.strip_prefix(name).is_some_and(ends_there) {
                mentions.push(at(Span::of(rest, text).start));
            }
        }
        if kind != Named::Variable {
            let in_brackets = format!("({name})");
            mentions.extend(text.match_indices(&in_brackets).map(|(start, _)| at(start + 1)));
        }
        mentions
    }
}

/// Whether what follows this verb can be that kind of name.
fn takes(verb: &str, kind: Named) -> bool {
    match verb {
        "avancer" | "go" => kind == Named::Room,
        "prendre" | "take" | "jeter" | "throw" | "action" => kind == Named::Item,
        "examiner" | "inspect" => kind != Named::Room,
        "modifier" | "edit" => kind == Named::Variable,
        _ => false,
    }
}
