//! Reads the object line and the exit lines of a room.

use std::collections::HashSet;

use super::line_shapes::{is_exit_line, is_object_line, natural};
use super::outline::RoomLines;
use super::parse::Parser;
use crate::limits::MOST_EXITS_COMPARED;
use crate::scenario::model::markup::marked_name;
use crate::scenario::model::{
    Action, ActionTarget, Ending, Exit, ExitTarget, Gate, Label, Object, ObjectKind, PlacedItem,
    RoomId, Rule, Text, Trigger,
};
use crate::source::Code;

impl Parser<'_> {
    pub(super) fn room(&mut self, id: RoomId, lines: &RoomLines) {
        if let Some(text) = lines.text {
            self.scenario.rooms[id].text = self.text(text.trim_end());
        }
        let fields: Vec<&str> = lines.objects.unwrap_or_default().trim().split('|').collect();
        for group in fields.as_chunks::<5>().0.iter().filter(|group| !group[0].is_empty()) {
            let object = self.object(*group);
            let object = self.keep(object);
            self.scenario.rooms[id].objects.extend(object);
        }
        // An open exit that is written twice adds nothing but weight.
        let mut open_exits = HashSet::new();
        for line in &lines.exits {
            let is_repeated = !line.contains('|') && !open_exits.insert(line);
            if !is_repeated {
                self.exit_line(id, line);
            }
        }
    }

    fn object(&mut self, [name, location, third, shown, description]: [&str; 5]) -> Object {
        let span = self.span(name);
        let (shown, take_label) = self.object_field(shown);
        let (description, description_label) = self.object_field(description);
        if name.trim() != name || location.trim() != location {
            let both = self.stretch(name, location);
            let trimmed = format!("{}|{}", name.trim(), location.trim());
            self.fault(Code::SpaceInName.with("text", name.trim()).replacing(both, trimmed), both);
        }
        let lower_name = name.to_lowercase();
        let kind = match location.to_lowercase().as_str() {
            "variable" => {
                let variable = if location == "variable" {
                    self.assigned(name)
                } else {
                    self.variable(&lower_name)
                };
                ObjectKind::Number(variable, self.operation(self.label(third).0))
            }
            "variable_t" => {
                ObjectKind::Text(self.variable(&lower_name), self.object_field(third).0.content)
            }
            "invisible" => match lower_name.strip_prefix('-') {
                Some(removed) => ObjectKind::Removal(self.item(removed)),
                None => ObjectKind::State(self.item(&lower_name)),
            },
            location => {
                let (location_text, location_label) = self.object_field(third);
                let (item, spot, location) =
                    (self.item(&lower_name), self.new_one_shot(), location.to_owned());
                self.scenario.weight += size_of::<PlacedItem>();
                ObjectKind::Item(Box::new(PlacedItem {
                    item,
                    spot,
                    location,
                    location_text,
                    location_label,
                    take_label,
                    description_label,
                }))
            }
        };
        Object { kind, span, shown, description }
    }

    fn object_field(&mut self, field: &str) -> (Text, Option<Label>) {
        match self.label(field) {
            (words, None) => (self.text(words), None),
            (words, label) => (self.text_without_breaks(words), label),
        }
    }

    fn exit_line(&mut self, room: RoomId, line: &str) {
        // No line has more than five fields, and a sixth is enough to say so.
        let fields: Vec<&str> = line.splitn(6, '|').collect();
        let is_also_a_room =
            natural(fields[0]).is_some_and(|number| number <= self.scenario.rooms.len());
        match fields[..] {
            ["998" | "999"] if !is_also_a_room => {
                let finding = Code::EndingWithoutText.with("text", line);
                self.fault(finding.replacing(line, format_args!("{line}|null")), line)
            }
            [number @ ("998" | "999"), text, ..] => {
                self.check_fields(&fields, 2);
                let ending = if number == "999" { Ending::Victory } else { Ending::Defeat };
                let trigger = Trigger::Ending(ending, self.text(text));
                let trigger = self.keep(trigger);
                self.scenario.rooms[room].triggers.extend(trigger);
            }
            ["997"] if is_also_a_room => {}
            ["997", ..] => {
                let event = self.event(line, &fields);
                self.scenario.rooms[room].triggers.extend(event.map(Trigger::Event));
            }
            [target, _, ..] if target.contains(':') => {
                let action = self.action(line, &fields);
                self.scenario.rooms[room].actions.extend(action);
            }
            [name, ..] if is_object_line(line) && !self.could_be_a_way_out(name) => {
                self.fault(Code::ObjectOnOwnLine.with("name", name), line)
            }
            _ => {
                let exit = self.exit(room, line, &fields);
                self.scenario.rooms[room].exits.extend(exit);
            }
        }
    }

    fn could_be_a_way_out(&self, first_field: &str) -> bool {
        let word = first_field.to_lowercase();
        word.is_empty()
            || word == "null"
            || word.contains("->")
            || is_exit_line(&word)
            || marked_name(first_field, 'v').is_some()
            || self.scenario.room_names.contains_key(&word)
    }

    fn event(&mut self, line: &str, fields: &[&str]) -> Option<Rule> {
        // An event on the menu has a fifth field, for when its conditions do not hold.
        let is_on_menu = fields.get(1).is_some_and(|conditions| conditions.contains('§'));
        let wanted = if is_on_menu { 5 } else { 4 };
        if fields.len() < wanted {
            self.fault(Code::EventFields.with("count", fields.len()).with("wanted", wanted), line);
        }
        if fields.get(4) != Some(&"null") {
            self.check_fields(fields, wanted);
        }
        let rule = self.rule(line, fields)?;
        self.keep(rule)
    }

    /// Warns if a `|` cuts the last of the `wanted` fields.
    fn check_fields(&mut self, fields: &[&str], wanted: usize) {
        if let Some(extra) = fields.iter().skip(wanted).find(|field| !field.trim().is_empty()) {
            self.fault(Code::ExtraField.with("text", extra), extra);
        }
    }

    pub(super) fn action(&mut self, line: &str, fields: &[&str]) -> Option<Action> {
        if fields.len() < 5 {
            self.fault(Code::ActionFields.with("count", fields.len()), line);
        }
        self.check_fields(fields, 5);
        let mut words = fields[0].split(':');
        let action = Action {
            verb: words.next()?.to_owned(),
            target: ActionTarget::parse(words.next()?),
            rule: self.rule(line, fields)?,
        };
        self.keep(action)
    }

    fn rule(&mut self, line: &str, fields: &[&str]) -> Option<Rule> {
        let [_, conditions, effects, text, ..] = fields[..] else { return None };
        let (conditions, label) = self.label(conditions);
        Some(Rule {
            conditions: self.conditions(conditions, label.is_some()),
            effects: self.effects(effects).into(),
            text: self.text(text),
            refused: fields.get(4).map(|refused| self.text(refused)),
            label,
            availability: None,
            span: self.span(line),
        })
    }

    fn exit(&mut self, room: RoomId, line: &str, fields: &[&str]) -> Option<Exit> {
        let (alias, target) = match fields[0].split_once("->") {
            Some((alias, target)) => (Some(alias), target),
            None => (None, fields[0]),
        };
        let gate = match fields[1..] {
            [] => None,
            [conditions, refused, allowed, ..] => {
                self.check_fields(fields, 4);
                let latch =
                    conditions.split(' ').any(|word| word == "$").then(|| self.new_one_shot());
                let (conditions, label) = self.label(conditions);
                if let Some(Label { content, span, .. }) = &label {
                    self.report.add(Code::LabelIgnored.at(*span).with("text", content));
                }
                let conditions = self.conditions(conditions, label.is_some());
                self.scenario.weight += size_of::<Gate>();
                Some(Box::new(Gate {
                    conditions,
                    latch,
                    refused: self.text(refused),
                    allowed: self.text(allowed),
                }))
            }
            _ => {
                self.fault(Code::ExitFields.with("count", fields.len()), line);
                return None;
            }
        };
        let (to, target_matches) = self.exit_target(target, alias.is_some(), gate.is_some())?;
        let alias_matches = alias.is_none_or(|alias| self.alias_matches(room, alias, to));
        let usable = target_matches && alias_matches;
        let is_named = matches!(to, ExitTarget::Room(_)) && natural(target).is_none();
        let (alias, span) = (alias.map(String::from), self.span(line));
        self.keep(Exit { alias, to, gate, choice: None, usable, is_named, span })
    }

    /// Where an exit leads, and whether a player can ever take it.
    fn exit_target(
        &mut self,
        target: &str,
        aliased: bool,
        gated: bool,
    ) -> Option<(ExitTarget, bool)> {
        let lower = target.to_lowercase();
        let named = self.scenario.room_names.get(&lower).copied();
        if natural(target).is_some() {
            return Some((ExitTarget::Room(self.room_number(target)?), true));
        }
        if let Some(name) = marked_name(target, 'v') {
            if gated {
                self.fault(Code::VariableTarget.with("text", target), target);
            }
            return Some((ExitTarget::Variable(self.variable(name)), true));
        }
        let to = match named {
            _ if aliased => {
                let number = named.map(|room| room.number().to_string());
                self.fixable_fault(Code::AliasTarget.with("text", target), target, number);
                return None;
            }
            _ if matches!(lower.as_str(), "precedent" | "previous") => ExitTarget::Previous,
            Some(room) if gated => {
                let finding = Code::NamedTarget.with("text", target).with("number", room.number());
                self.fault(finding.replacing(target, room.number()), target);
                ExitTarget::Room(room)
            }
            Some(room) => ExitTarget::Room(room),
            // Some authors write `null` where a room has no exit; the bot does not mind.
            None if target == "null" => return None,
            None => {
                let known =
                    self.scenario.rooms.iter().map(|room| room.name.as_str()).chain(["precedent"]);
                self.report.add_unknown(Code::UnknownExit.at(self.span(target)), target, known);
                return None;
            }
        };
        if lower != target {
            self.wrong_case(target, &lower);
        }
        Some((to, lower == target))
    }

    fn wrong_case(&mut self, word: &str, lower: &str) {
        let finding = Code::ExitCase.with("text", word).with("lower", lower);
        self.fault(finding.replacing(word, lower), word);
    }

    /// Whether what a player types can match `alias`. The bot puts it in lower case, and replaces
    /// a room's name by its number, before it looks at any exit.
    fn alias_matches(&mut self, from: RoomId, alias: &str, to: ExitTarget) -> bool {
        let lower = alias.to_lowercase();
        if lower != alias {
            self.wrong_case(alias, &lower);
            return false;
        }
        let namesake = match self.scenario.room_names.get(alias) {
            Some(&room) if natural(alias).is_none() => room,
            _ => return true,
        };
        // Beside a plain exit to that room, the word still takes the player where it says.
        let mut earlier_exits = self.scenario.rooms[from].exits.iter().take(MOST_EXITS_COMPARED);
        let is_harmless = to == ExitTarget::Room(namesake)
            && earlier_exits.any(|exit| exit.alias.is_none() && exit.to == to);
        if !is_harmless {
            let finding = Code::AliasIsRoomName.with("text", alias);
            self.fault(finding.with("number", namesake.number()), alias);
        }
        false
    }
}
