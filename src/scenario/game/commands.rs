//! What each command does.

use std::sync::Arc;

use super::menu::{Pick, pick};
use super::narrator::{Message, Notice, Subject};
use super::{Command, Engine, State};
use crate::scenario::model::{
    Exit, ExitTarget, List, Object, ObjectKind, Room, Rule, Scenario, built_in,
};

impl Exit {
    /// The number of the room that this leads to now. There may be no such room.
    pub fn number(&self, state: &State) -> Option<i64> {
        match self.to {
            ExitTarget::Room(room) => i64::try_from(room + 1).ok(),
            ExitTarget::Previous => i64::try_from(state.previous + 1).ok(),
            ExitTarget::Variable(variable) => state.numbers[variable],
        }
    }
}

impl<'s> Engine<'_, 's> {
    pub fn run(&mut self, command: &Command) {
        if self.state.over {
            return self.notice(Notice::NoGameInProgress, "");
        }
        let room = self.room();
        self.effort.spend(
            room.exits.len()
                + room.objects.len()
                + room.actions.len()
                + self.scenario.options.len(),
        );
        match command {
            Command::Go { choice, code } => self.go(choice, *code),
            Command::Take(name) => self.take(name, Notice::ObjectUnknown),
            Command::Drop(name) => self.throw(name),
            Command::Inspect(target) => self.inspect(target),
            Command::Reply(answer) => self.reply(answer),
            Command::Edit(name, value) => self.edit(name, *value),
            Command::Act { verb, target } => self.act(verb, target),
            Command::Menu(label) => self.choose(label),
            Command::Inventory => self.list_inventory(),
            Command::GiveUp => {
                self.state.over = true;
                self.notice(Notice::Giveup, "");
            }
            Command::Incomplete => self.notice(Notice::MissingArgument, ""),
            Command::Unknown => self.notice(Notice::UnknownCommand, ""),
        }
    }

    fn room(&self) -> &'s Room {
        &self.scenario.rooms[self.state.room]
    }

    fn go(&mut self, choice: &str, code: Option<i64>) {
        let scenario: &Scenario = self.scenario;
        let named = if choice == "0" {
            Some(self.state.previous)
        } else {
            scenario.room_names.get(choice).copied()
        };
        let renamed = named.map(|room| (room + 1).to_string());
        let word = renamed.as_deref().unwrap_or(choice);
        let number: Option<i64> = word.parse().ok().filter(|_| !word.starts_with(['0', '+']));

        let typed = if choice == "0" { word } else { choice };
        let is_option = scenario.options.iter().any(|option| option.value == typed);
        if is_option && scenario.room_called(word).is_some_and(|room| room != self.state.room) {
            return self.walk(number, code);
        }
        self.restore_constants();
        let mut refusal = None;
        for exit in self.room().exits.iter().filter(|exit| exit.usable) {
            let target = exit.number(self.state);
            if !exit
                .alias
                .as_ref()
                .map_or(number.is_some() && number == target, |alias| alias == word)
            {
                continue;
            }
            if let Some(gate) = exit
                .gate
                .as_ref()
                .filter(|gate| !gate.latch.is_some_and(|latch| self.state.is_spent(latch)))
            {
                if !self.holds(&gate.conditions, code) {
                    refusal = Some(&gate.refused);
                    continue;
                }
                self.tell(&gate.allowed);
                gate.latch.into_iter().for_each(|latch| self.state.spend(latch));
            }
            return self.walk(target, code);
        }
        match refusal {
            Some(text) => self.tell(text),
            None => self.notice(Notice::ImpossibleChoice, ""),
        }
    }

    fn walk(&mut self, number: Option<i64>, code: Option<i64>) {
        match (number.and_then(|number| self.scenario.room_numbered(number)), code) {
            (_, None) => self.notice(Notice::CodeNotANumber, ""),
            (None, _) => self.notice(Notice::WrongNbRooms, ""),
            (Some(room), Some(code)) => {
                self.set_both(built_in::CODE, code);
                self.enter(room);
                self.run_triggers(code, 0);
            }
        }
    }

    /// The objects of this room, less the items that are taken.
    fn objects(&self) -> impl Iterator<Item = &'s Object> {
        self.room().objects.iter().filter(|object| !matches!(&object.kind, ObjectKind::Item(placed) if self.state.is_spent(placed.spot)))
    }

    fn is_called(&self, object: &Object, name: &str) -> bool {
        match object.kind {
            ObjectKind::Item(ref placed) => self.scenario.items[placed.item] == name,
            ObjectKind::State(item) => self.scenario.items[item] == name,
            ObjectKind::Removal(item) => name.strip_prefix('-') == Some(&self.scenario.items[item]),
            ObjectKind::Number(variable, _) | ObjectKind::Text(variable, _) => {
                self.scenario.variables[variable] == name
            }
        }
    }

    fn take(&mut self, name: &str, if_unknown: Notice) {
        let Some(object) =
            self.objects().find(|object| name != "null" && self.is_called(object, name))
        else {
            return self.notice(if_unknown, name);
        };
        let ObjectKind::Item(placed) = &object.kind else {
            return self.notice(Notice::NoObject, name);
        };
        if !self.state.give(placed.item, List::Inventory) {
            return self.notice(Notice::ObjectPickedUp, name);
        }
        self.state.spend(placed.spot);
        self.tell(&object.shown);
        self.run_triggers(0, 0);
    }

    fn throw(&mut self, name: &str) {
        let dropped = self
            .scenario
            .items
            .get_index_of(name)
            .is_some_and(|item| self.state.remove(item, List::Inventory));
        self.notice(if dropped { Notice::ThrowSuccess } else { Notice::ThrowUnknown }, name);
    }

    fn inspect(&mut self, target: &str) {
        let scenario = self.scenario;
        let number = |name: &str| {
            scenario.variables.get_index_of(name).and_then(|v| Some((v, self.state.numbers[v]?)))
        };
        let name = if number(target).is_some() { target.to_owned() } else { target.to_lowercase() };
        let text = scenario
            .variables
            .get_index_of(&name)
            .and_then(|v| Some((v, self.state.texts[v].clone()?)));
        let here = self.objects().find_map(|object| match &object.kind {
            ObjectKind::Item(placed)
                if placed.location == name && !self.is_called(object, &name) =>
            {
                Some(Some(placed))
            }
            _ => self.is_called(object, &name).then_some(None),
        });
        let item = scenario
            .items
            .get_index_of(&name)
            .filter(|&item| self.state.holds(item) || matches!(here, Some(None)));

        if matches!(name.as_str(), "" | "ici") {
            self.say(&self.room().text.content, true);
        } else if matches!(name.as_str(), "invisible" | "variable" | "null")
            || name.starts_with('-')
        {
            self.notice(Notice::LookImpossible, &name);
        } else if let Some((variable, value)) = number(&name) {
            if !name.contains("(S)") {
                self.utter(Message::Prose(format!("{name} : {value}")));
            }
            self.say_description(Subject::Variable(variable));
        } else if let Some((variable, value)) = text {
            self.say(&value, false);
            self.say_description(Subject::Variable(variable));
        } else if let Some(item) = item {
            self.say_description(Subject::Item(item));
        } else {
            match here.flatten() {
                Some(placed) if self.state.inventory.contains(&placed.item) => {
                    self.notice(Notice::LookNothing, &name)
                }
                Some(placed) => self.say(&placed.location_text.content, false),
                None => self.notice(Notice::LookWhat, &name),
            }
        }
    }

    fn say_description(&mut self, subject: Subject) {
        let description =
            self.narrator.as_ref().map(|narrator| narrator.description(subject).to_owned());
        self.say(&description.unwrap_or_default(), false);
    }

    fn reply(&mut self, answer: &str) {
        if let Some((variable, object)) = self.room().question() {
            self.state.texts[variable] = Some(answer.into());
            self.tell(&object.shown);
        } else if let Ok(number) = answer.parse() {
            self.set_both(built_in::ANSWER, number);
        } else {
            return self.take(&answer.to_lowercase(), Notice::WrongAnswer);
        }
        self.run_triggers(0, 0);
    }

    fn edit(&mut self, name: &str, value: i64) {
        match self
            .scenario
            .variables
            .get_index_of(name)
            .filter(|&variable| self.state.numbers[variable].is_some())
        {
            None => self.notice(Notice::EditUnknown, name),
            Some(variable) if !self.scenario.is_editable(variable) => {
                self.notice(Notice::EditImpossible, name)
            }
            Some(variable) => {
                self.state.numbers[variable] = Some(value);
                self.notice(Notice::EditDone, &format!("{name} = {value}"));
                self.run_triggers(0, 0);
            }
        }
    }

    fn act(&mut self, verb: &str, target: &str) {
        let typed: Arc<str> = target.into();
        let remember = |state: &mut State, names: [usize; 2]| {
            names.map(|name| state.texts[name] = Some(typed.clone()))
        };
        remember(self.state, built_in::TARGET);
        self.effort.spend(self.scenario.global_actions.len());
        let mut last_match = None;
        for action in self.room().actions.iter().chain(&self.scenario.global_actions) {
            if action.verb == verb && (action.target == target || action.target == "all") {
                remember(self.state, built_in::MATCHED_TARGET);
                if self.holds(&action.rule.conditions, Some(0)) {
                    return self.fire(&action.rule);
                }
                last_match = Some(&action.rule);
            }
        }
        match last_match {
            Some(rule) => rule.refused.iter().for_each(|text| self.tell(text)),
            None => self.notice(Notice::ActionImpossible, ""),
        }
    }

    /// Applies a rule that the player chose. The room's events run only if it jumps.
    fn fire(&mut self, rule: &'s Rule) {
        if let Some(room) = self.apply_rule(rule) {
            self.enter(room);
            self.run_triggers(0, 1);
        }
    }

    fn choose(&mut self, label: &str) {
        let scenario = self.scenario;
        self.effort.spend(
            scenario.rooms.len()
                + scenario.alias_labels.len()
                + scenario.global_actions.len()
                + self.room().triggers.len(),
        );
        match pick(scenario, self.state, label) {
            Some(Pick::Command(command)) => self.run(&command),
            Some(Pick::Event(rule)) if self.holds(&rule.conditions, Some(0)) => self.fire(rule),
            Some(Pick::Event(rule)) => {
                if let Some(text) = rule.refused.as_ref().filter(|text| !text.is_null()) {
                    self.say(&text.content, true);
                }
            }
            None => self.notice(Notice::ImpossibleChoice, ""),
        }
    }

    fn list_inventory(&mut self) {
        let Some(narrator) = &self.narrator else { return };
        let line = |&item: &usize| {
            format!(
                "\n{} : {}",
                self.scenario.items[item],
                narrator.description(Subject::Item(item))
            )
        };
        let list: String = self.state.inventory.iter().map(line).collect();
        self.notice(Notice::Inventory, &list);
        self.show_menu();
    }
}
