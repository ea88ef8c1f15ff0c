//! What a player is offered: the scenario's own menu, and nothing that the story has not given away.

use std::collections::HashSet;

use super::command::NO_TARGET;
use super::menu::menu;
use super::{Command, Game, Message};
use crate::limits::MOST_SUGGESTIONS;
use crate::scenario::model::{
    ActionTarget, Condition, Conditions, Exit, PlacedItem, Room, VariableId, built_in,
};
use crate::source::{Language, plain_words};

/// An exit's word may be a password, but not one of these.
const DIRECTIONS: [&str; 24] = [
    "nord",
    "sud",
    "est",
    "ouest",
    "north",
    "south",
    "east",
    "west",
    "n",
    "s",
    "e",
    "o",
    "w",
    "haut",
    "bas",
    "gauche",
    "droite",
    "monter",
    "descendre",
    "up",
    "down",
    "left",
    "right",
    "retour",
];

#[derive(Debug, Default)]
pub struct Choices {
    /// The menu's entries come first. No two do the same thing.
    pub commands: Vec<Command>,
    pub padlocks: Vec<Padlock>,
    /// Whether the room waits for a `repondre`.
    pub asks_a_question: bool,
}

/// An exit that wants a number.
#[derive(Debug, PartialEq, Eq)]
pub struct Padlock {
    /// What follows `avancer`.
    pub exit: String,
}

impl Padlock {
    /// What is typed before the number.
    pub fn typed(&self, language: Language) -> String {
        Command::go(&self.exit, 0).typed(language)
    }
}

impl Game<'_> {
    pub fn choices(&self) -> Choices {
        if self.state.over { Choices::default() } else { Scene::of(self).choices() }
    }

    /// The bot's command for what a player means by a line, such as a bare `1847` at a padlock.
    /// A line that the bot would act on stays as it is.
    pub fn interpret(&self, line: &str, language: Language) -> String {
        let (line, choices) = (line.trim(), self.choices());
        let command = Command::parse(line, self.scenario, self.state.room);
        let answer = match &command {
            Command::Unknown => line,
            Command::Reply(answer) if !choices.asks_a_question => answer,
            _ => return line.to_owned(),
        };
        if let Some(padlock) = choices.padlocks.first()
            && answer.bytes().all(|byte| byte.is_ascii_digit())
        {
            return format!("{} {answer}", padlock.typed(language));
        }
        if command != Command::Unknown || self.state.over {
            return line.to_owned();
        }
        let word = line.to_lowercase();
        let mut exits = self.scenario.rooms[self.state.room].usable_exits();
        if exits.any(|exit| self.word_for(exit).as_ref() == Some(&word)) {
            Command::go(word, 0).typed(language)
        } else if choices.asks_a_question {
            Command::Reply(line.to_owned()).typed(language)
        } else {
            line.to_owned()
        }
    }

    fn word_for(&self, exit: &Exit) -> Option<String> {
        match self.command_to_take(exit)? {
            Command::Go { choice, .. } => Some(choice),
            _ => None,
        }
    }

    /// One spelling for the commands that do the same thing.
    fn effect_of(&self, command: &Command) -> Command {
        match self.behind_menu(command) {
            Command::Go { choice, .. } if choice == "0" => {
                Command::go(self.state.previous.number(), 0)
            }
            Command::Go { choice, .. } => match self.scenario.room_called(&choice) {
                Some(room) => Command::go(room.number(), 0),
                None => Command::go(choice, 0),
            },
            other => other,
        }
    }
}

/// The room that the player is in, and what they know of it.
struct Scene<'a, 's> {
    game: &'a Game<'s>,
    room: &'s Room,
    /// Every word that the story has said here.
    heard: HashSet<String>,
    asks_a_question: bool,
}

impl<'a, 's> Scene<'a, 's> {
    fn of(game: &'a Game<'s>) -> Self {
        let here = game.turns.iter().filter(|turn| turn.room == game.state.room.number());
        // The bot's own messages repeat what the player typed, which proves nothing.
        let texts = here.flat_map(|turn| &turn.said).filter_map(|message| match message {
            Message::Prose(text) | Message::Bare(text) if !text.starts_with("http") => Some(text),
            _ => None,
        });
        let texts: HashSet<&String> = texts.collect();
        let heard = texts.into_iter().flat_map(|text| plain_words(text)).collect();
        let room = &game.scenario.rooms[game.state.room];
        let mut scene = Self { game, room, heard, asks_a_question: false };
        scene.asks_a_question = room.question().is_some()
            || room.rules().any(|rule| scene.reads(&rule.conditions, built_in::ANSWER))
            || scene.heard.contains("repondre")
            || scene.heard.contains("reply");
        scene
    }

    fn choices(&self) -> Choices {
        let game = self.game;
        let entries = menu(game.scenario, &game.state).into_iter();
        let mut commands: Vec<Command> =
            entries.map(|label| Command::Menu(label.to_owned())).collect();
        let options = &game.scenario.options;
        let is_option = |entry: &Command| {
            options.iter().any(|option| *entry == Command::Menu(option.label.content.clone()))
        };
        let has_own_menu = !commands.iter().all(is_option);
        commands.retain(|entry| !self.gives_an_item_away(entry));

        let mut padlocks = Vec::new();
        for exit in self.room.usable_exits().take(MOST_SUGGESTIONS) {
            let Some(word) = game.word_for(exit) else { continue };
            let is_plain = exit.alias.is_none() || DIRECTIONS.contains(&word.as_str());
            let is_known = self.mentions(&word);
            if self.is_locked(exit) {
                let padlock = Padlock { exit: word };
                if (is_plain || is_known) && !padlocks.contains(&padlock) {
                    padlocks.push(padlock);
                }
            } else if is_known || (is_plain && !has_own_menu) {
                commands.push(Command::go(word, 0));
            }
        }
        commands.extend(self.discoveries().take(MOST_SUGGESTIONS));
        commands.push(Command::Inspect(String::new()));

        let mut effects = HashSet::new();
        commands.retain(|command| effects.insert(game.effect_of(command)));
        Choices { commands, padlocks, asks_a_question: self.asks_a_question }
    }

    /// The places and the actions that the story has named, and the items that were found.
    fn discoveries(&self) -> impl Iterator<Item = Command> {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        let items = state.items_left_in(self.room).filter_map(|placed| {
            if self.is_found(placed) {
                Some(Command::Take(scenario.items[placed.item].clone()))
            } else {
                self.mentions(&placed.location).then(|| Command::Inspect(placed.location.clone()))
            }
        });
        let actions = scenario.actions_in(state.room).filter_map(|action| match &action.target {
            ActionTarget::Named(target) if target == NO_TARGET || self.mentions(target) => {
                self.mentions(&action.verb).then(|| Command::act(&action.verb, target))
            }
            _ => None,
        });
        items.chain(actions)
    }

    /// An author can hide the answer to a riddle as an item, so beside a question it takes more proof.
    fn is_found(&self, placed: &PlacedItem) -> bool {
        let is_named = self.mentions(&self.game.scenario.items[placed.item]);
        if self.game.examined.contains(&(self.game.state.room, placed.location.clone())) {
            is_named || !self.asks_a_question
        } else {
            let has_hiding_place =
                placed.location_label.is_some() || self.mentions(&placed.location);
            is_named && !has_hiding_place && !self.asks_a_question
        }
    }

    /// The bot offers to take an item beside the entry that finds it. Here it waits until it is found.
    fn gives_an_item_away(&self, entry: &Command) -> bool {
        let (Command::Take(name) | Command::Inspect(name)) = self.game.behind_menu(entry) else {
            return false;
        };
        self.game.state.items_left_in(self.room).any(|placed| {
            self.game.scenario.items[placed.item] == name
                && placed.location != name
                && placed.location_label.is_some()
                && !self.game.examined.contains(&(self.game.state.room, placed.location.clone()))
        })
    }

    /// The number is tested by the exit itself, or by an event of the room behind it.
    fn is_locked(&self, exit: &Exit) -> bool {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        let wants_code = |conditions: &Conditions| {
            conditions
                .iter()
                .any(|condition| matches!(condition, Condition::Code(code) if *code != 0))
                || self.reads(conditions, built_in::CODE)
        };
        if let Some(gate) = &exit.gate
            && wants_code(&gate.conditions)
        {
            return !gate.latch.is_some_and(|latch| state.is_used(latch));
        }
        let behind = state.target_number(exit).and_then(|number| scenario.room_numbered(number));
        let mut events =
            behind.into_iter().flat_map(|room| scenario.rooms[room].automatic_events());
        events.any(|event| wants_code(&event.conditions))
    }

    fn reads(&self, conditions: &Conditions, wanted: [VariableId; 2]) -> bool {
        let names = &self.game.scenario.variables;
        let mut variables = conditions.iter().flat_map(|condition| condition.variables(names));
        variables.any(|variable| wanted.contains(&variable))
    }

    fn mentions(&self, name: &str) -> bool {
        let words = plain_words(name);
        let was_heard =
            |word: &String| self.heard.contains(word) || self.heard.contains(&format!("{word}s"));
        !words.is_empty() && words.iter().all(was_heard)
    }
}
