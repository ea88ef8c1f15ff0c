//! The engine, and how it shows texts and enters rooms.

use std::borrow::Cow;

use super::menu::menu;
use super::narrator::{Message, Narrator, Notice, Subject};
use super::{Luck, State};
use crate::limits::MOST_GAME_BYTES;
use crate::scenario::model::markup::{Piece, include_rooms, pieces, replace_keywords, substitute};
use crate::scenario::model::{List, Object, ObjectKind, Scenario, Text, Trigger, Variable};

const MOST_JUMPS: usize = 25;

/// A budget of work, in units of about one comparison. Time would not give the same result twice.
#[derive(Debug)]
pub struct Effort(usize);

impl Effort {
    pub fn new(units: usize) -> Self {
        Self(units)
    }

    pub fn spend(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units);
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// Applies one command to a state. Once `effort` is spent, the state means nothing.
pub struct Engine<'a, 's> {
    pub(super) scenario: &'s Scenario,
    pub(super) state: &'a mut State,
    pub(super) luck: &'a mut dyn Luck,
    pub(super) effort: &'a mut Effort,
    pub(super) narrator: Option<&'a mut Narrator<'s>>,
    /// How many more bytes of text the variables hold than before this command.
    text_growth: usize,
    /// Whether the bot gave up on a chain of jumps.
    pub gave_up_jumping: bool,
    /// Every room entered, in order.
    pub entered: Vec<usize>,
}

impl<'a, 's> Engine<'a, 's> {
    /// An engine that says nothing.
    pub fn new(
        scenario: &'s Scenario,
        state: &'a mut State,
        luck: &'a mut dyn Luck,
        effort: &'a mut Effort,
    ) -> Self {
        Self {
            scenario,
            state,
            luck,
            effort,
            narrator: None,
            text_growth: 0,
            gave_up_jumping: false,
            entered: Vec::new(),
        }
    }

    /// `jouer`.
    pub fn start(&mut self) {
        self.say(&self.scenario.title.content, false);
        if !self.state.over {
            self.enter(0);
            self.run_triggers(0, 0);
        }
    }

    /// Shows a room and applies its object line. Its events and endings come next.
    pub(super) fn enter(&mut self, index: usize) {
        let room = &self.scenario.rooms[index];
        self.state.previous = std::mem::replace(&mut self.state.room, index);
        self.entered.push(index);
        if !room.text.is_null() {
            self.say(&room.text.content, true);
        }
        let mut changed = false;
        for object in &room.objects {
            if self.spend_effort(1) {
                return;
            }
            if let Some(change) = self.apply_object(object) {
                changed |= change;
                if changed {
                    self.tell(&object.shown);
                }
            }
        }
    }

    /// Whether it changed something, for the groups whose text shows on entry.
    fn apply_object(&mut self, object: &'s Object) -> Option<bool> {
        match &object.kind {
            ObjectKind::Item(_) => None,
            ObjectKind::State(item) => {
                self.describe(Subject::Item(*item), &object.description);
                Some(self.state.give(*item, List::Hidden))
            }
            ObjectKind::Removal(item) => Some(
                self.state.remove(*item, List::Hidden) || self.state.remove(*item, List::Inventory),
            ),
            ObjectKind::Number(variable, operation) => {
                self.describe(Subject::Variable(*variable), &object.description);
                Some(self.operate(*variable, operation, Notice::EntryOperationFailed))
            }
            ObjectKind::Text(variable, value) => {
                self.set_text(*variable, value);
                self.describe(Subject::Variable(*variable), &object.description);
                None
            }
        }
    }

    /// Runs the events and endings of this room, then of each room that they jump to.
    pub(super) fn run_triggers(&mut self, code: i64, mut jumps: usize) {
        while let Some(target) = self.first_jump(code) {
            self.enter(target);
            jumps += 1;
            if jumps > MOST_JUMPS {
                self.gave_up_jumping = true;
                return;
            }
        }
    }

    fn first_jump(&mut self, code: i64) -> Option<usize> {
        for trigger in &self.scenario.rooms[self.state.room].triggers {
            match trigger {
                _ if self.spend_effort(1) => break,
                Trigger::Event(rule)
                    if rule.label.is_none() && self.holds(&rule.conditions, Some(code)) =>
                {
                    if let Some(target) = self.apply_rule(rule) {
                        return Some(target);
                    }
                }
                Trigger::Event(_) => {}
                Trigger::Ending(ending, text) => {
                    self.tell(text);
                    (self.state.over, self.state.ending) = (true, Some(*ending));
                    break;
                }
            }
        }
        None
    }

    /// Pays for `steps` that each may look through the items; true once nothing is left.
    pub(super) fn spend_effort(&mut self, steps: usize) -> bool {
        self.effort.spend(steps * (2 + self.state.carried() / 8));
        self.effort.is_spent()
    }

    pub(super) fn restore_constants(&mut self) {
        self.effort.spend(self.scenario.constants.len() * 8);
        if !self.effort.is_spent() {
            self.state.restore_constants(self.scenario);
        }
    }

    /// Replaces the markers of the variables that exist.
    pub(super) fn substitute(&mut self, text: &str) -> String {
        self.restore_constants();
        let state = &*self.state;
        let limit = if self.effort.is_spent() { 0 } else { MOST_GAME_BYTES };
        let result =
            substitute(text, &self.scenario.variables, limit, |marker| match marker.is_text {
                true => state.texts[marker.variable].as_deref().map(String::from),
                false => state.numbers[marker.variable].map(|number| number.to_string()),
            });
        self.effort
            .spend(result.as_ref().map_or(usize::MAX, |result| 24 + 2 * text.len() + result.len()));
        result.unwrap_or_default()
    }

    /// One command can set thousands of variables, so their total is bounded as they grow.
    pub(super) fn set_text(&mut self, variable: Variable, value: &str) {
        let text = self.substitute(value);
        let replaced = self.state.texts[variable].as_deref().map_or(0, str::len);
        self.text_growth = (self.text_growth + text.len()).saturating_sub(replaced);
        self.state.texts[variable] = Some(text.into());
        if self.text_growth > MOST_GAME_BYTES {
            self.effort.spend(usize::MAX);
        }
    }

    pub(super) fn describe(&mut self, subject: Subject, description: &'s Text) {
        let description = match subject {
            _ if self.narrator.is_none() => return self.restore_constants_for(subject),
            Subject::Item(_) => Cow::Borrowed(description.content.as_str()),
            Subject::Variable(_) => Cow::Owned(self.substitute(&description.content)),
        };
        if let Some(narrator) = &mut self.narrator {
            narrator.set_description(subject, description);
            if narrator.description_bytes > MOST_GAME_BYTES {
                self.effort.spend(usize::MAX);
            }
        }
    }

    /// Keeps a silent game in step with one that words the description.
    fn restore_constants_for(&mut self, subject: Subject) {
        if matches!(subject, Subject::Variable(_)) {
            self.restore_constants();
        }
    }

    /// Shows a text, unless it is `null`.
    pub(super) fn tell(&mut self, text: &Text) {
        if !text.is_null() {
            self.say(&text.content, false);
        }
    }

    pub(super) fn say(&mut self, text: &str, with_menu: bool) {
        let Some(narrator) = &self.narrator else { return self.restore_constants() };
        let mut budget = narrator.bytes_left;
        let Some(whole) = include_rooms(text, self.scenario, &mut budget) else {
            return self.effort.spend(usize::MAX);
        };
        let whole = self.substitute(&whole);
        let mut inventory = String::new();
        if whole.contains("[[INVENT") {
            let names: Vec<&str> = self
                .state
                .inventory
                .iter()
                .map(|&item| self.scenario.items[item].as_str())
                .collect();
            inventory = names.join(", ");
            if inventory.len().saturating_mul(whole.matches("[[INVENT").count()) > budget {
                return self.effort.spend(usize::MAX);
            }
        }
        for piece in pieces(&replace_keywords(&whole, &inventory)) {
            match piece {
                Piece::Prose(message) => self.utter(Message::Prose(message.to_owned())),
                Piece::Bare(message) => self.utter(Message::Bare(message.to_owned())),
                Piece::Sound(address) => self.utter(Message::Sound(address.to_owned())),
                Piece::StopSound | Piece::Pause => {}
            }
        }
        if with_menu || text.contains("[[REACTION]]") {
            self.show_menu();
        }
    }

    pub(super) fn show_menu(&mut self) {
        if let Some(narrator) = &mut self.narrator {
            let room = &self.scenario.rooms[self.state.room];
            let shared = self.scenario.options.len() + self.scenario.global_actions.len();
            self.effort.spend(
                8 * (shared
                    + room.exits.len()
                    + room.objects.len()
                    + room.triggers.len()
                    + room.actions.len()),
            );
            narrator.menu = menu(self.scenario, self.state).into_iter().map(String::from).collect();
        }
    }

    pub(super) fn notice(&mut self, notice: Notice, subject: &str) {
        if self.narrator.is_some() {
            self.utter(Message::Notice(notice, subject.to_owned()));
        }
    }

    pub(super) fn utter(&mut self, said: Message) {
        // A message takes room in the answer even when it is short.
        const OVERHEAD: usize = 32;
        let (Message::Prose(text)
        | Message::Bare(text)
        | Message::Sound(text)
        | Message::Notice(_, text)) = &said;
        if let Some(narrator) = &mut self.narrator {
            if narrator.afford(text.len() + OVERHEAD) {
                narrator.said.push(said);
            } else {
                self.effort.spend(usize::MAX);
            }
        }
    }
}
