//! A whole game, turn by turn, with all that the bot says.

use indexmap::{IndexMap, IndexSet};

use super::command::NO_TARGET;
use super::menu::menu;
use super::narrator::{Message, Narrator};
use super::{Command, Dice, Effort, Engine, State};
use crate::limits::{GAME_EFFORT, MOST_GAME_BYTES, MOST_SUGGESTIONS};
use crate::scenario::model::{Ending, Item, Scenario, built_in};
use crate::source::Language;

/// The game says or stores more than 4 MiB, or takes too much work.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Text(String),
}

#[derive(Debug)]
pub struct Turn<'s> {
    pub command: String,
    pub said: Vec<Message>,
    pub over: bool,
    pub ending: Option<Ending>,
    /// From 1.
    pub room: usize,
    pub inventory: Vec<&'s str>,
    pub hidden: Vec<&'s str>,
    pub variables: IndexMap<&'s str, Value>,
    pub menu: Vec<String>,
}

/// Something that the player could do now.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Suggestion {
    Menu(String),
    Command(String),
}

pub struct Game<'s> {
    scenario: &'s Scenario,
    state: State,
    dice: Dice,
    effort: Effort,
    narrator: Narrator<'s>,
    pub turns: Vec<Turn<'s>>,
}

impl<'s> Game<'s> {
    /// The start, then a turn for each command.
    pub fn play(scenario: &'s Scenario, seed: u64, commands: &[String]) -> Result<Self, TooLarge> {
        if scenario.is_partial() {
            return Err(TooLarge);
        }
        let mut game = Self {
            scenario,
            state: State::new(scenario),
            dice: Dice::new(seed),
            effort: Effort::new(GAME_EFFORT),
            narrator: Narrator::new(scenario, MOST_GAME_BYTES),
            turns: Vec::new(),
        };
        game.turn("jouer", |engine| engine.start())?;
        for line in commands {
            let command = Command::parse(line, scenario, game.state.room);
            game.turn(line, |engine| engine.run(&command))?;
        }
        Ok(game)
    }

    fn turn(&mut self, command: &str, act: impl FnOnce(&mut Engine)) -> Result<(), TooLarge> {
        let mut engine =
            Engine::new(self.scenario, &mut self.state, &mut self.dice, &mut self.effort);
        engine.narrator = Some(&mut self.narrator);
        act(&mut engine);

        let (scenario, state) = (self.scenario, &self.state);
        self.effort.spend(state.size());
        let names =
            |items: &[Item]| items.iter().map(|&item| scenario.items[item].as_str()).collect();
        let variables = (built_in::NAMES.len()..scenario.variables.len()).filter_map(|variable| {
            let text = || state.texts[variable].as_deref().map(|text| Value::Text(text.to_owned()));
            Some((
                scenario.variables[variable].as_str(),
                state.numbers[variable].map(Value::Number).or_else(text)?,
            ))
        });
        let turn = Turn {
            command: command.to_owned(),
            said: std::mem::take(&mut self.narrator.said),
            over: state.over,
            ending: state.ending,
            room: state.room + 1,
            inventory: names(&state.inventory),
            hidden: names(&state.hidden),
            variables: variables.collect(),
            menu: std::mem::take(&mut self.narrator.menu),
        };
        if self.effort.is_spent() || !self.narrator.afford(turn.state_bytes()) {
            return Err(TooLarge);
        }
        self.turns.push(turn);
        Ok(())
    }

    /// The menu, then the commands that this room answers to. Answers to riddles are left out.
    pub fn suggestions(&self, language: Language) -> Vec<Suggestion> {
        let (scenario, state) = (self.scenario, &self.state);
        let Some(room) = scenario.rooms.get(state.room).filter(|_| !state.over) else {
            return Vec::new();
        };
        let exits =
            room.exits.iter().filter(|exit| exit.usable).filter_map(|exit| match &exit.alias {
                Some(alias) => Some(Command::go(alias, 0)),
                None => {
                    let target = scenario.room_numbered(exit.number(state)?)?;
                    let name = &scenario.rooms[target].name;
                    let name_works = scenario.room_names.get(name) == Some(&target) && name != "0";
                    Some(if name_works { Command::go(name, 0) } else { Command::go(target + 1, 0) })
                }
            });
        let items = room.placed_items().filter(|placed| !state.is_spent(placed.spot));
        let items = items.flat_map(|placed| {
            [
                Command::Inspect(placed.location.clone()),
                Command::Take(scenario.items[placed.item].clone()),
            ]
        });
        let actions =
            room.actions.iter().chain(&scenario.global_actions).map(|action| Command::Act {
                verb: action.verb.clone(),
                target: if action.target == "all" { NO_TARGET } else { &action.target }.to_owned(),
            });
        let commands = exits
            .chain(items)
            .chain(actions)
            .take(MOST_SUGGESTIONS)
            .chain([Command::Inspect(String::new()), Command::Inventory]);
        let suggestions: IndexSet<Suggestion> =
            (menu(scenario, state).into_iter().map(|label| Suggestion::Menu(label.to_owned())))
                .chain(commands.map(|command| Suggestion::Command(command.typed(language))))
                .collect();
        suggestions.into_iter().collect()
    }
}

impl Turn<'_> {
    /// Roughly what its lists and variables take in JSON.
    fn state_bytes(&self) -> usize {
        let values = self.variables.values().map(|value| match value {
            Value::Number(_) => 4,
            Value::Text(text) => text.len(),
        });
        let menu = self.menu.iter().map(String::as_str);
        let names = self.inventory.iter().chain(&self.hidden).chain(self.variables.keys());
        let names = names.copied().chain(menu);
        names.map(|name| name.len() + 3).chain(values).sum()
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
