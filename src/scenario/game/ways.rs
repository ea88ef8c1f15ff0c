//! Which exit a command takes, and what the choices of a moment depend on.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::buttons::Pick;
use super::menu::pick;
use super::visit::Visit;
use super::{Command, Game};
use crate::limits::{LONGEST_STORY_SEARCHED, MOST_SUGGESTIONS};
use crate::scenario::model::{Conditions, Exit, ObjectKind, Room};
use crate::source::Span;

impl<'s> Game<'s> {
    /// Two moments of any games that have the same key have the same choices.
    pub fn key_of_choices(&self) -> u64 {
        let (state, room) = (&self.state, &self.scenario.rooms[self.state.room]);
        let mut hasher = FixedState::default().build_hasher();
        (state.room, self.visits.get(&state.room).map(Visit::fingerprint)).hash(&mut hasher);
        for placed in room.placed_items() {
            state.is_used(placed.spot).hash(&mut hasher);
        }
        for exit in &room.exits {
            let is_latched =
                exit.gate.as_ref().and_then(|gate| gate.latch).map(|latch| state.is_used(latch));
            (state.target_number(exit), is_latched).hash(&mut hasher);
        }
        if self.scenario.is_yaml {
            for rule in room.rules().filter(|rule| rule.availability.is_some()) {
                (state.look_of(rule) as u8).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Roughly what working out the choices costs: each word of the story is compared with each of the room's.
    pub fn effort_of_choices(&self) -> usize {
        let room = &self.scenario.rooms[self.state.room];
        let story: usize = self
            .visits
            .get(&self.state.room)
            .map_or(0, |visit| visit.texts.iter().map(String::len).sum());
        let parts = 1
            + room.exits.len()
            + room.objects.len()
            + self.scenario.actions_in(self.state.room).count();
        2_000
            + self.scenario.rooms.len()
            + 20 * story.min(LONGEST_STORY_SEARCHED) * parts.min(3 * MOST_SUGGESTIONS)
    }

    pub(super) fn word_for(&self, exit: &Exit) -> Option<String> {
        match self.command_to_take(exit)? {
            Command::Go { choice, .. } => Some(choice),
            _ => None,
        }
    }

    /// The exits that `avancer` tries for this word.
    pub(super) fn exits_called(&self, word: &str) -> impl Iterator<Item = &'s Exit> {
        let named =
            if word == "0" { Some(self.state.previous) } else { self.scenario.room_called(word) };
        let number = named.and_then(|room| i64::try_from(room.number()).ok());
        self.scenario.rooms[self.state.room].usable_exits().filter(move |exit| {
            exit.alias.as_deref() == Some(word)
                || (exit.answers_to_its_room()
                    && number.is_some()
                    && self.state.target_number(exit) == number)
        })
    }

    /// What to call the exit that answers to this word. Its number stands for a room whose name leads elsewhere.
    pub fn name_of_exit<'a>(&'a self, word: &'a str) -> &'a str {
        let is_an_alias = self.exits_called(word).any(|exit| exit.alias.is_some());
        let room = self.scenario.room_called(word).filter(|_| !is_an_alias);
        room.map_or(word, |room| &self.scenario.rooms[room].name)
    }

    /// One spelling for the commands that do the same thing, whatever code they come with.
    pub fn effect_of(&self, command: &Command) -> Command {
        match self.behind_menu(command) {
            Command::Go { choice, .. } => {
                let exit = self.exits_called(&choice).next();
                let to_a_room = exit.filter(|exit| exit.alias.is_none() || exit.gate.is_none());
                let number = match exit {
                    Some(_) => to_a_room
                        .and_then(|exit| self.state.target_number(exit))
                        .map(|number| number.to_string()),
                    None => {
                        self.scenario.room_called(&choice).map(|room| room.number().to_string())
                    }
                };
                Command::go(number.unwrap_or(choice), 0)
            }
            other => other,
        }
    }

    /// The conditions that decide what a command does here, with those of the events that it sets off.
    pub fn conditions_behind(&self, command: &Command) -> Vec<&'s Conditions> {
        let (scenario, state) = (self.scenario, &self.state);
        let of_events = |room: &'s Room| room.automatic_events().map(|rule| &rule.conditions);
        match self.behind_menu(command) {
            Command::Go { choice, .. } => {
                let mut found = Vec::new();
                for exit in self.exits_called(&choice) {
                    let behind =
                        state.target_number(exit).and_then(|number| scenario.room_numbered(number));
                    found.extend(exit.gate.as_ref().map(|gate| &gate.conditions));
                    found.extend(
                        behind.into_iter().flat_map(|room| of_events(&scenario.rooms[room])),
                    );
                }
                found
            }
            Command::Act { verb, target } => {
                let actions = scenario
                    .actions_in(state.room)
                    .filter(|action| action.verb == verb && action.target.matches(&target));
                actions.map(|action| &action.rule.conditions).collect()
            }
            Command::Menu(label) => match pick(scenario, state, &label) {
                Some(Pick::Event(rule)) => vec![&rule.conditions],
                Some(Pick::Exit(exit)) => exit.gate.iter().map(|gate| &gate.conditions).collect(),
                _ => Vec::new(),
            },
            Command::Reply(_) | Command::Edit(..) => {
                of_events(&scenario.rooms[state.room]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where the scenario provides for a command, or else the header of the room.
    pub fn span_of(&self, command: &Command) -> Span {
        let (scenario, room) = (self.scenario, &self.scenario.rooms[self.state.room]);
        let span = match command {
            Command::Go { choice, .. } => self.exits_called(choice).next().map(|exit| exit.span),
            Command::Take(name) => room.objects.iter().find_map(|object| match &object.kind {
                ObjectKind::Item(placed) if scenario.items[placed.item] == *name => {
                    Some(object.span)
                }
                _ => None,
            }),
            Command::Act { verb, target } => {
                let mut actions = scenario.actions_in(self.state.room);
                actions
                    .find(|action| action.verb == *verb && action.target.matches(target))
                    .map(|action| action.rule.span)
            }
            _ => None,
        };
        span.unwrap_or(room.span)
    }
}
