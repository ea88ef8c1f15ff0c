//! A series of commands and rolls, and how it becomes a game that anyone can replay.

use super::relevance::Relevance;
use crate::limits::{MOST_COMMANDS, REPLAY_EFFORT};
use crate::scenario::game::{Command, Effort, Engine, Game, Luck, SeedBuilder, State};
use crate::scenario::model::{Ending, RoomId, Scenario, VariableId};
use crate::source::Language;

#[derive(Clone, Debug)]
pub struct RouteStep {
    /// `None` for the start of the game.
    pub command: Option<Command>,
    /// The faces of the dice that matter.
    pub faces: Vec<u64>,
}

impl RouteStep {
    pub fn run(command: Option<&Command>, engine: &mut Engine) {
        match command {
            Some(command) => engine.run(command),
            None => engine.start(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Route(pub Vec<RouteStep>);

/// A game as a link to the player holds it.
pub struct Replayable {
    pub path: Vec<String>,
    pub seed: u64,
}

impl Replayable {
    /// Plays it as a visitor would, from the text of its commands.
    pub fn wins(&self, scenario: &Scenario) -> bool {
        if self.path.len() > MOST_COMMANDS {
            return false;
        }
        let Ok(game) = Game::play(scenario, self.seed, &self.path) else { return false };
        game.turns.last().is_some_and(|turn| turn.ending == Some(Ending::Victory))
    }
}

impl Route {
    pub fn with_seed(&self, seed: u64) -> Replayable {
        let commands = self.0.iter().filter_map(|step| step.command.as_ref());
        Replayable { path: commands.map(|command| command.typed(Language::Fr)).collect(), seed }
    }

    /// `None` if no seed rolls these dice.
    pub fn to_game(&self, scenario: &Scenario, relevance: &Relevance) -> Option<Replayable> {
        let mut player = Player::new(scenario, relevance);
        player.rooms_of(&self.0)?;
        Some(self.with_seed(player.seed.seed()?))
    }

    /// Cuts the round trips that the victory does not need, for as long as the budget lasts.
    pub fn trimmed(&self, scenario: &Scenario, relevance: &Relevance) -> Self {
        let mut player = Player::new(scenario, relevance);
        let rooms = match player.rooms_of(&self.0) {
            Some(rooms) if rooms.len() <= 2 * MOST_COMMANDS => rooms,
            _ => return self.clone(),
        };
        let steps: Vec<(&RouteStep, RoomId)> = self.0.iter().zip(rooms).collect();
        let mut rest = &steps[..];
        let (mut state, mut kept) = (State::new(scenario), Vec::new());
        while let Some(((step, _), later)) = rest.split_first() {
            player.play(step, &mut state);
            kept.push((*step).clone());
            player.effort.spend(later.len());
            rest = player.shortest_winning_tail(&state, later);
        }
        Self(kept)
    }
}

/// Plays steps with the dice that they name, and works out the seed of those dice.
struct Player<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    seed: SeedBuilder,
    effort: Effort,
}

impl<'a> Player<'a> {
    fn new(scenario: &'a Scenario, relevance: &'a Relevance) -> Self {
        Self { scenario, relevance, seed: SeedBuilder::new(), effort: Effort::new(REPLAY_EFFORT) }
    }

    /// False once the budget is spent.
    fn play(&mut self, step: &RouteStep, state: &mut State) -> bool {
        const STEP_EFFORT: usize = 20;
        self.effort.spend(STEP_EFFORT);
        if !self.effort.is_spent() {
            let mut luck = Scripted {
                relevance: self.relevance,
                faces: step.faces.iter(),
                seed: &mut self.seed,
            };
            RouteStep::run(
                step.command.as_ref(),
                &mut Engine::new(self.scenario, state, &mut luck, &mut self.effort),
            );
        }
        !self.effort.is_spent()
    }

    /// The room after each step of a new game.
    fn rooms_of(&mut self, steps: &[RouteStep]) -> Option<Vec<RoomId>> {
        let mut state = State::new(self.scenario);
        steps.iter().map(|step| self.play(step, &mut state).then_some(state.room)).collect()
    }

    /// Skips to the last return to this room after which the remaining steps still win.
    fn shortest_winning_tail<'r>(
        &mut self,
        state: &State,
        steps: &'r [(&'r RouteStep, RoomId)],
    ) -> &'r [(&'r RouteStep, RoomId)] {
        for (position, (_, room)) in steps.iter().enumerate().rev() {
            let tail = &steps[position + 1..];
            if *room == state.room && self.wins_from(state, tail) {
                return tail;
            }
        }
        steps
    }

    /// Whether these steps go through the rooms that they went through before, and win.
    fn wins_from(&mut self, state: &State, steps: &[(&RouteStep, RoomId)]) -> bool {
        self.effort.spend(state.size());
        if self.effort.is_spent() {
            return false;
        }
        let mut state = state.clone();
        steps.iter().all(|(step, room)| self.play(step, &mut state) && state.room == *room)
            && state.ending == Some(Ending::Victory)
    }
}

/// Dice that show the faces of a step.
struct Scripted<'a> {
    relevance: &'a Relevance,
    faces: std::slice::Iter<'a, u64>,
    seed: &'a mut SeedBuilder,
}

impl Luck for Scripted<'_> {
    fn roll(&mut self, variable: VariableId, _: i64, faces: u64) -> u64 {
        let wanted = if self.relevance.roll_matters(variable) { self.faces.next() } else { None };
        self.seed.roll(wanted.copied().filter(|&face| face < faces), faces)
    }
}
