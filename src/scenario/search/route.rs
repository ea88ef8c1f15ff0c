//! A series of commands and rolls, and how it becomes a game that anyone can replay.

use super::relevance::Relevance;
use crate::limits::{MOST_COMMANDS, REPLAY_EFFORT};
use crate::scenario::game::{Command, Effort, Engine, Game, Luck, SeedBuilder, State};
use crate::scenario::model::{Ending, Scenario, Variable};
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

pub struct Replayable {
    pub path: Vec<String>,
    pub seed: u64,
}

impl Replayable {
    /// Plays it as a visitor would, from the text of its commands.
    pub fn wins(&self, scenario: &Scenario) -> bool {
        let ending = |game: Game| game.turns.last()?.ending;
        self.path.len() <= MOST_COMMANDS
            && Game::play(scenario, self.seed, &self.path).ok().and_then(ending)
                == Some(Ending::Victory)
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
        let Some(rooms) = player.rooms_of(&self.0).filter(|rooms| rooms.len() <= 2 * MOST_COMMANDS)
        else {
            return self.clone();
        };
        let steps: Vec<(&RouteStep, usize)> = self.0.iter().zip(rooms).collect();
        let mut rest = &steps[..];
        let (mut state, mut kept) = (State::new(scenario), Vec::new());
        while let Some(((step, _), later)) = rest.split_first() {
            player.play(step, &mut state);
            kept.push((*step).clone());
            let mut returns = (0..later.len()).rev().filter(|&end| later[end].1 == state.room);
            player.effort.spend(later.len());
            rest = returns
                .find(|&end| player.wins_from(&state, &later[end + 1..]))
                .map_or(later, |end| &later[end + 1..]);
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
    fn rooms_of(&mut self, steps: &[RouteStep]) -> Option<Vec<usize>> {
        let mut state = State::new(self.scenario);
        steps.iter().map(|step| self.play(step, &mut state).then_some(state.room)).collect()
    }

    /// Whether these steps go through the rooms that they went through before, and win.
    fn wins_from(&mut self, state: &State, steps: &[(&RouteStep, usize)]) -> bool {
        self.effort.spend(state.size());
        if self.effort.is_spent() {
            return false;
        }
        let mut state = state.clone();
        steps.iter().all(|(step, room)| self.play(step, &mut state) && state.room == *room)
            && state.ending == Some(Ending::Victory)
    }
}

struct Scripted<'a> {
    relevance: &'a Relevance,
    faces: std::slice::Iter<'a, u64>,
    seed: &'a mut SeedBuilder,
}

impl Luck for Scripted<'_> {
    fn roll(&mut self, variable: Variable, _: i64, faces: u64) -> u64 {
        let wanted = self.relevance.roll_matters(variable).then(|| self.faces.next()).flatten();
        self.seed.roll(wanted.copied().filter(|&face| face < faces), faces)
    }
}
