//! A whole game, turn by turn, with all that the bot says.

use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

use super::buttons::{Look, Pick, buttons};
use super::command::NO_TARGET;
use super::menu::{menu, pick};
use super::narrator::{Message, Narrator};
use super::visit::Visit;
use super::{Command, Dice, Effort, Engine, State};
use crate::limits::{GAME_EFFORT, MOST_GAME_BYTES, MOST_SUGGESTIONS};
use crate::scenario::model::{
    ActionTarget, Ending, Exit, HudPosition, ItemId, Room, RoomId, Scenario, Value,
};
use crate::source::Language;

/// The game says or stores more than 4 MiB, or takes too much work.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

/// A command, what the bot answered, and the state in which it left the game.
#[derive(Debug)]
pub struct Turn<'s> {
    pub command: String,
    pub said: Vec<Message>,
    pub over: bool,
    pub ending: Option<Ending>,
    /// The room's number, from 1. In a model's room, it is that of the room which has called the model.
    pub room: usize,
    pub inventory: Vec<&'s str>,
    pub hidden: Vec<&'s str>,
    pub variables: IndexMap<&'s str, Value>,
    pub menu: Vec<String>,
    /// The entries of a YAML menu that are shown and cannot be picked.
    pub greyed: Vec<&'s str>,
    pub hud: Vec<(HudPosition, Vec<String>)>,
}

/// Something that the player could do now.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Suggestion {
    Menu(String),
    Command(String),
}

pub struct Game<'s> {
    pub(super) scenario: &'s Scenario,
    pub(super) state: State,
    pub(super) visits: HashMap<RoomId, Visit>,
    /// The rooms that the last turn entered, in order.
    pub entered: Vec<RoomId>,
    dice: Dice,
    effort: Effort,
    pub(super) narrator: Narrator<'s>,
    /// A playtest plays a thousand games, and reads none of their turns.
    keeps_turns: bool,
    pub turns: Vec<Turn<'s>>,
}

impl<'s> Game<'s> {
    /// The start, then a turn for each command.
    pub fn play(scenario: &'s Scenario, seed: u64, commands: &[String]) -> Result<Self, TooLarge> {
        let mut game = Self::start(scenario, seed, true)?;
        for line in commands {
            game.run(line)?;
        }
        Ok(game)
    }

    pub fn without_turns(scenario: &'s Scenario, seed: u64) -> Result<Self, TooLarge> {
        Self::start(scenario, seed, false)
    }

    fn start(scenario: &'s Scenario, seed: u64, keeps_turns: bool) -> Result<Self, TooLarge> {
        if scenario.is_partial() {
            return Err(TooLarge);
        }
        let mut game = Self {
            scenario,
            state: State::new(scenario),
            visits: HashMap::default(),
            entered: Vec::new(),
            dice: Dice::new(seed),
            effort: Effort::new(GAME_EFFORT),
            narrator: Narrator::new(scenario, MOST_GAME_BYTES),
            keeps_turns,
            turns: Vec::new(),
        };
        game.turn("jouer", |engine| engine.start())?;
        Ok(game)
    }

    pub fn run(&mut self, line: &str) -> Result<(), TooLarge> {
        self.run_as(line, &Command::parse(line, self.scenario, self.state.room))
    }

    /// `line` is how the turn is shown.
    pub fn run_as(&mut self, line: &str, command: &Command) -> Result<(), TooLarge> {
        if matches!(command, Command::Inspect(_) | Command::Menu(_))
            && let Command::Inspect(target) = self.behind_menu(command)
        {
            self.visits.entry(self.state.room).or_default().examine(target.to_lowercase());
        }
        self.turn(line, |engine| engine.run(command))
    }

    pub fn scenario(&self) -> &'s Scenario {
        self.scenario
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// It changes at every roll.
    pub fn rolls_so_far(&self) -> u64 {
        self.dice.history()
    }

    /// The command that a menu entry stands for, or else the command itself.
    pub(super) fn behind_menu(&self, command: &Command) -> Command {
        if let Command::Menu(label) = command
            && !self.state.over
            && let Some(Pick::Command(picked)) = pick(self.scenario, &self.state, label)
        {
            return picked;
        }
        command.clone()
    }

    pub(super) fn turn(
        &mut self,
        command: &str,
        act: impl FnOnce(&mut Engine),
    ) -> Result<(), TooLarge> {
        let mut engine =
            Engine::new(self.scenario, &mut self.state, &mut self.dice, &mut self.effort);
        engine.narrator = Some(&mut self.narrator);
        act(&mut engine);
        let (mut hud, mut greyed) = (Vec::new(), Vec::new());
        // Any turn may show or hide a button, and change a number on the HUD.
        if self.scenario.is_yaml && self.keeps_turns {
            hud = engine.hud();
            engine.show_menu();
            greyed
                .extend(buttons(self.scenario, engine.state, Look::Greyed).map(|(label, _)| label));
        }
        self.entered = engine.entered;
        let visit = self.visits.entry(self.state.room).or_default();
        // The bot's own messages repeat what the player typed, which tells them nothing.
        for message in &self.narrator.said {
            if let Message::Prose(text) | Message::Bare(text) = message
                && !text.starts_with("http")
            {
                visit.read(text);
            }
        }
        if !self.keeps_turns {
            self.narrator.said.clear();
            return if self.effort.is_spent() { Err(TooLarge) } else { Ok(()) };
        }

        let (scenario, state) = (self.scenario, &self.state);
        self.effort.spend(state.size());
        let names =
            |items: &[ItemId]| items.iter().map(|&item| scenario.items[item].as_str()).collect();
        let turn = Turn {
            command: command.to_owned(),
            said: std::mem::take(&mut self.narrator.said),
            over: state.over,
            ending: state.ending,
            room: scenario.whole_of(state.room).number(),
            inventory: names(&state.inventory),
            hidden: names(&state.hidden),
            variables: own_variables(scenario, state),
            menu: std::mem::take(&mut self.narrator.menu),
            greyed,
            hud,
        };
        if self.effort.is_spent() || !self.narrator.spend_bytes(turn.state_bytes()) {
            return Err(TooLarge);
        }
        self.turns.push(turn);
        Ok(())
    }

    pub fn effort_spent(&self) -> usize {
        GAME_EFFORT - self.effort.left()
    }

    /// The menu, then the commands that this room answers to. Answers to riddles are left out.
    pub fn suggestions(&self, language: Language) -> Vec<Suggestion> {
        let (scenario, state) = (self.scenario, &self.state);
        if state.over {
            return Vec::new();
        }
        let room = &scenario.rooms[state.room];
        let mut suggestions = IndexSet::new();
        for label in menu(scenario, state) {
            suggestions.insert(Suggestion::Menu(label.to_owned()));
        }
        let everywhere = [Command::Inspect(String::new()), Command::Inventory];
        for command in self.commands_of(room).take(MOST_SUGGESTIONS).chain(everywhere) {
            suggestions.insert(Suggestion::Command(command.typed(language)));
        }
        suggestions.into_iter().collect()
    }

    fn commands_of(&self, room: &Room) -> impl Iterator<Item = Command> {
        let exits = room.usable_exits().filter_map(|exit| self.command_to_take(exit));
        let items = self.state.items_left_in(room).flat_map(|placed| {
            let name = self.scenario.items[placed.item].clone();
            [Command::Inspect(placed.location.clone()), Command::Take(name)]
        });
        let actions =
            self.scenario.actions_in(self.state.room).map(|action| match &action.target {
                ActionTarget::Any => Command::act(&action.verb, NO_TARGET),
                ActionTarget::Named(target) => Command::act(&action.verb, target),
            });
        exits.chain(items).chain(actions)
    }

    pub(super) fn command_to_take(&self, exit: &Exit) -> Option<Command> {
        if let Some(alias) = &exit.alias {
            return Some(Command::go(alias, 0));
        }
        let target = self.scenario.room_numbered(self.state.target_number(exit)?)?;
        let name = &self.scenario.rooms[target].name;
        // A name leads to the first room that has it, and `0` leads back.
        let name_works = self.scenario.room_names.get(name) == Some(&target) && name != "0";
        Some(if name_works { Command::go(name, 0) } else { Command::go(target.number(), 0) })
    }
}

/// The variables that the scenario has set so far, without the bot's own.
fn own_variables<'s>(scenario: &'s Scenario, state: &State) -> IndexMap<&'s str, Value> {
    let mut values = IndexMap::new();
    for variable in scenario.own_variables() {
        let name = scenario.variables[variable].as_str();
        if let Some(number) = state.numbers[variable] {
            values.insert(name, Value::Number(number));
        } else if let Some(text) = &state.texts[variable] {
            values.insert(name, Value::Text(text.to_string()));
        }
    }
    values
}

impl Turn<'_> {
    /// Roughly what its lists and variables take in JSON.
    fn state_bytes(&self) -> usize {
        let values = self.variables.values().map(|value| match value {
            Value::Number(_) => 4,
            Value::Text(text) => text.len(),
        });
        let hud = self.hud.iter().flat_map(|(_, parts)| parts);
        let menu =
            self.menu.iter().chain(hud).map(String::as_str).chain(self.greyed.iter().copied());
        let names = self.inventory.iter().chain(&self.hidden).chain(self.variables.keys());
        let names = names.copied().chain(menu);
        names.map(|name| name.len() + 3).chain(values).sum()
    }
}
