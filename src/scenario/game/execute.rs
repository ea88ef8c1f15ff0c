//! What each command does.

use std::sync::Arc;

use super::buttons::Pick;
use super::menu::pick;
use super::narrator::Notice;
use super::{Command, Engine};
use crate::scenario::model::{Exit, Gate, List, ObjectKind, Rule, VariableId, built_in};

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
            Command::Drop(name) => self.drop_item(name),
            Command::Inspect(target) => self.inspect(target),
            Command::Reply(answer) => self.reply(answer),
            Command::Edit(name, value) => self.edit(name, *value),
            Command::Act { verb, target } => self.act(verb, target),
            Command::Menu(label) => self.choose(label),
            Command::Wait(seconds) => self.wait(*seconds),
            Command::Inventory => self.list_inventory(),
            Command::GiveUp => {
                self.state.over = true;
                self.notice(Notice::Giveup, "");
            }
            Command::Incomplete => self.notice(Notice::MissingArgument, ""),
            Command::Unknown => self.notice(Notice::UnknownCommand, ""),
        }
    }

    fn go(&mut self, choice: &str, code: Option<i64>) {
        let scenario = self.scenario;
        // The bot first replaces a room's name, or the 0 that means "back", by that room's number.
        let goes_back = choice == "0";
        let named_room = if goes_back {
            Some(self.state.previous)
        } else {
            scenario.room_names.get(choice).copied()
        };
        let replacement = named_room.map(|room| room.number().to_string());
        let word = replacement.as_deref().unwrap_or(choice);
        // It then compares texts, so `03` and `+3` do not name room 3.
        let number = if word.starts_with(['0', '+']) { None } else { word.parse().ok() };

        let option_word = if goes_back { word } else { choice };
        let is_option = scenario.options.iter().any(|option| option.value == option_word);
        if is_option && scenario.room_called(word).is_some_and(|room| room != self.state.room) {
            self.move_to(number, code);
        } else {
            self.take_exit(word, number, code);
        }
    }

    /// Leaves by the first exit that answers to `word` and lets the player through.
    fn take_exit(&mut self, word: &str, number: Option<i64>, code: Option<i64>) {
        self.restore_constants();
        let mut last_refusal = None;
        for exit in self.room().usable_exits() {
            let target = self.state.target_number(exit);
            let is_chosen = exit.alias.as_deref() == Some(word)
                || (exit.answers_to_its_room() && number.is_some() && number == target);
            if !is_chosen {
                continue;
            }
            if let Some(gate) = &exit.gate
                && !self.pass_gate(gate, code)
            {
                last_refusal = Some(&gate.refused);
                continue;
            }
            return self.go_through(exit, code);
        }
        match last_refusal {
            Some(text) => self.show(text),
            None => self.notice(Notice::ImpossibleChoice, ""),
        }
    }

    fn go_through(&mut self, exit: &'s Exit, code: Option<i64>) {
        if let Some(choice) = exit.choice.as_ref().filter(|_| code.is_some()) {
            self.apply_rule(&choice.passage);
        }
        self.move_to(self.state.target_number(exit), code);
    }

    /// Whether the player gets through.
    fn pass_gate(&mut self, gate: &Gate, code: Option<i64>) -> bool {
        if gate.latch.is_some_and(|latch| self.state.is_used(latch)) {
            return true;
        }
        if !self.holds(&gate.conditions, code) {
            return false;
        }
        self.show(&gate.allowed);
        if let Some(latch) = gate.latch {
            self.state.mark_used(latch);
        }
        true
    }

    fn move_to(&mut self, number: Option<i64>, code: Option<i64>) {
        let Some(code) = code else { return self.notice(Notice::CodeNotANumber, "") };
        let Some(room) = number.and_then(|number| self.scenario.room_numbered(number)) else {
            return self.notice(Notice::WrongNbRooms, "");
        };
        self.set_built_in(built_in::CODE, code);
        self.enter(room);
        self.follow_jumps(code, 0);
    }

    fn take(&mut self, name: &str, if_unknown: Notice) {
        let found = self.objects().find(|object| name != "null" && self.is_called(object, name));
        let Some(object) = found else { return self.notice(if_unknown, name) };
        let ObjectKind::Item(placed) = &object.kind else {
            return self.notice(Notice::NoObject, name);
        };
        if !self.state.give(placed.item, List::Inventory) {
            return self.notice(Notice::ObjectPickedUp, name);
        }
        self.state.mark_used(placed.spot);
        self.show(&object.shown);
        self.run_events();
    }

    fn drop_item(&mut self, name: &str) {
        if let Some(item) = self.scenario.items.find(name)
            && self.state.remove(item, List::Inventory)
        {
            self.notice(Notice::ThrowSuccess, name);
        } else {
            self.notice(Notice::ThrowUnknown, name);
        }
    }

    fn reply(&mut self, answer: &str) {
        if let Some((variable, object)) = self.room().question() {
            self.state.texts[variable] = Some(answer.into());
            self.show(&object.shown);
        } else if let Ok(number) = answer.parse() {
            self.set_built_in(built_in::ANSWER, number);
        } else {
            // Scenarios hide the answer to a riddle as an item of that name.
            return self.take(&answer.to_lowercase(), Notice::WrongAnswer);
        }
        self.run_events();
    }

    fn edit(&mut self, name: &str, value: i64) {
        let Some((variable, _)) = self.number_called(name) else {
            return self.notice(Notice::EditUnknown, name);
        };
        if !self.scenario.is_editable(variable) {
            return self.notice(Notice::EditImpossible, name);
        }
        self.state.numbers[variable] = Some(value);
        self.notice(Notice::EditDone, &format!("{name} = {value}"));
        self.run_events();
    }

    /// Applies the first action that matches and whose conditions hold.
    fn act(&mut self, verb: &str, target: &str) {
        let typed: Arc<str> = target.into();
        self.set_built_in_text(built_in::TARGET, &typed);
        self.effort.spend(self.scenario.global_actions.len());
        let mut last_match = None;
        for action in self.scenario.actions_in(self.state.room) {
            if action.verb == verb && action.target.matches(target) {
                self.set_built_in_text(built_in::MATCHED_TARGET, &typed);
                if self.holds(&action.rule.conditions, Some(0)) {
                    return self.apply_chosen_rule(&action.rule);
                }
                last_match = Some(&action.rule);
            }
        }
        let Some(rule) = last_match else { return self.notice(Notice::ActionImpossible, "") };
        if let Some(refusal) = &rule.refused {
            self.show(refusal);
        }
    }

    fn set_built_in_text(&mut self, names: [VariableId; 2], value: &Arc<str>) {
        for variable in names {
            self.state.texts[variable] = Some(Arc::clone(value));
        }
    }

    /// After a rule that the player chose, events run only if it jumps.
    pub(super) fn apply_chosen_rule(&mut self, rule: &'s Rule) {
        if let Some(room) = self.apply_rule(rule) {
            self.enter(room);
            self.follow_jumps(0, 1);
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
        self.pay_for_availability();
        match pick(scenario, self.state, label) {
            Some(Pick::Exit(exit)) => match &exit.gate {
                Some(gate) if !self.pass_gate(gate, Some(0)) => self.show(&gate.refused),
                _ => self.go_through(exit, Some(0)),
            },
            Some(Pick::Command(command)) => self.run(&command),
            Some(Pick::Event(rule)) => self.run_menu_event(rule),
            None => self.notice(Notice::ImpossibleChoice, ""),
        }
    }

    fn run_menu_event(&mut self, rule: &'s Rule) {
        if self.holds(&rule.conditions, Some(0)) {
            self.apply_chosen_rule(rule);
        } else if let Some(refusal) = &rule.refused
            && !refusal.is_null()
        {
            let words = self.choose_words(refusal);
            self.show_markup_and_menu(words);
        }
    }
}
