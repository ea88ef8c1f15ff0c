//! The engine, and what happens when the player enters a room.

use super::narrator::{Narrator, Notice, Subject};
use super::{Effort, Luck, State};
use crate::limits::{MOST_GAME_BYTES, MOST_JUMPS};
use crate::scenario::model::markup::{Marker, substitute};
use crate::scenario::model::{
    List, Object, ObjectKind, Room, RoomId, Scenario, Trigger, VariableId,
};

/// Applies one command to a state. Once `effort` is spent, the state means nothing.
pub struct Engine<'a, 's> {
    pub(super) scenario: &'s Scenario,
    pub(super) state: &'a mut State,
    pub(super) luck: &'a mut dyn Luck,
    pub(super) effort: &'a mut Effort,
    /// `None` while the victory search plays, since it reads no message.
    pub(super) narrator: Option<&'a mut Narrator<'s>>,
    /// How many more bytes of text the variables hold than before this command.
    text_growth: usize,
    /// How many rules are running, each set off by the one before.
    pub(super) depth_of_rules: usize,
    /// Whether the bot gave up on a chain of jumps.
    pub gave_up_jumping: bool,
    /// Every room entered, in order.
    pub entered: Vec<RoomId>,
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
            depth_of_rules: 0,
            gave_up_jumping: false,
            entered: Vec::new(),
        }
    }

    /// Starts the game, as `jouer` does.
    pub fn start(&mut self) {
        self.show_markup(&self.scenario.title.content);
        if !self.state.over {
            self.enter(RoomId::FIRST);
            self.run_events();
        }
    }

    pub(super) fn room(&self) -> &'s Room {
        &self.scenario.rooms[self.state.room]
    }

    /// Shows a room and applies its object line. Its events and endings come next.
    pub(super) fn enter(&mut self, id: RoomId) {
        self.cancel_local_timers();
        self.state.previous = self.state.room;
        self.state.room = id;
        self.entered.push(id);
        let room = self.room();
        let (first_objects, other_objects) = room.objects.split_at(room.objects_before_text);
        self.apply_objects(first_objects);
        if !room.text.is_null() {
            let words = self.choose_words(&room.text);
            self.show_markup_and_menu(words);
        }
        self.apply_objects(other_objects);
    }

    fn apply_objects(&mut self, objects: &'s [Object]) {
        // Once one object has changed something, the bot shows the text of every later one too.
        let mut has_changed = false;
        for object in objects {
            if !self.spend_effort() {
                return;
            }
            has_changed |= self.apply_object(object);
            // The text of an item waits until it is taken, and that of a question for its answer.
            let shows_on_entry = !matches!(object.kind, ObjectKind::Item(_) | ObjectKind::Text(..));
            if has_changed && shows_on_entry {
                self.show(&object.shown);
            }
        }
    }

    /// Whether the bot counts it as a change.
    fn apply_object(&mut self, object: &'s Object) -> bool {
        match &object.kind {
            ObjectKind::Item(_) => false,
            ObjectKind::State(item) => {
                self.set_description(Subject::Item(*item), &object.description);
                self.state.give(*item, List::Hidden)
            }
            ObjectKind::Removal(item) => {
                self.state.remove(*item, List::Hidden) || self.state.remove(*item, List::Inventory)
            }
            ObjectKind::Number(variable, operation) => {
                self.set_description(Subject::Variable(*variable), &object.description);
                self.operate(*variable, operation, Notice::EntryOperationFailed)
            }
            ObjectKind::Text(variable, value) => {
                self.set_text(*variable, value);
                self.set_description(Subject::Variable(*variable), &object.description);
                false
            }
        }
    }

    /// Runs the events and endings of this room, then of each room that they jump to.
    pub(super) fn run_events(&mut self) {
        self.follow_jumps(0, 0);
    }

    /// As [`Self::run_events`], after a move that had this code and has made some jumps already.
    pub(super) fn follow_jumps(&mut self, code: i64, mut jumps: usize) {
        while let Some(target) = self.run_triggers_until_jump(code) {
            self.enter(target);
            jumps += 1;
            if jumps > MOST_JUMPS {
                self.gave_up_jumping = true;
                return;
            }
        }
    }

    fn run_triggers_until_jump(&mut self, code: i64) -> Option<RoomId> {
        for trigger in &self.room().triggers {
            if !self.spend_effort() {
                break;
            }
            match trigger {
                Trigger::Event(rule) => {
                    if rule.label.is_none()
                        && self.holds(&rule.conditions, Some(code))
                        && let Some(target) = self.apply_rule(rule)
                    {
                        return Some(target);
                    }
                }
                Trigger::Ending(ending, text) => {
                    self.show(text);
                    self.state.over = true;
                    self.state.ending = Some(*ending);
                    break;
                }
            }
        }
        None
    }

    /// Pays for one step, which may look through all that is carried. Whether any effort is left.
    pub(super) fn spend_effort(&mut self) -> bool {
        self.effort.spend(2 + self.state.carried() / 8);
        !self.effort.is_spent()
    }

    /// The bot loads its online variables again whenever it reads any variable.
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
        let value_of = |marker: &Marker| state.text_of(marker);
        let limit = if self.effort.is_spent() { 0 } else { MOST_GAME_BYTES };
        let Some(result) = substitute(text, &self.scenario.variables, limit, value_of) else {
            self.effort.spend_all();
            return String::new();
        };
        self.effort.spend(24 + 2 * text.len() + result.len());
        result
    }

    /// One command can set thousands of variables, so their total is bounded as they grow.
    pub(super) fn set_text(&mut self, variable: VariableId, value: &str) {
        let text = self.substitute(value);
        let replaced = self.state.texts[variable].as_deref().map_or(0, str::len);
        self.text_growth = (self.text_growth + text.len()).saturating_sub(replaced);
        self.state.texts[variable] = Some(text.into());
        if self.text_growth > MOST_GAME_BYTES {
            self.effort.spend_all();
        }
    }
}
