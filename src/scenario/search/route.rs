//! A series of commands and rolls, and how it becomes a game that anyone can replay.

use super::relevance::Relevance;
use crate::scenario::game::{
    Command, Effort, Engine, Game, Luck, MOST_COMMANDS, SeedBuilder, State,
};
use crate::scenario::model::{Ending, Scenario, Variable};
use crate::source::Language;

const REPLAY_EFFORT: usize = 15_000_000;

#[derive(Clone, Debug)]
pub struct Step {
    /// `None` for the start of the game.
    pub command: Option<Command>,
    /// The faces of the dice that matter.
    pub faces: Vec<u64>,
}

impl Step {
    pub fn run(command: Option<&Command>, engine: &mut Engine) {
        match command {
            Some(command) => engine.run(command),
            None => engine.start(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Route(pub Vec<Step>);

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

struct Replay {
    /// The room after each step.
    rooms: Vec<usize>,
    wins: bool,
    seed: Option<u64>,
}

impl Route {
    pub fn with_seed(&self, seed: u64) -> Replayable {
        Replayable {
            path: self
                .0
                .iter()
                .filter_map(|step| Some(step.command.as_ref()?.typed(Language::Fr)))
                .collect(),
            seed,
        }
    }

    /// `None` if no seed rolls these dice.
    pub fn to_game(&self, scenario: &Scenario, relevance: &Relevance) -> Option<Replayable> {
        let replay = replay(self.0.iter(), scenario, relevance, &mut Effort::new(REPLAY_EFFORT));
        Some(self.with_seed(replay.seed?))
    }

    /// Cuts the round trips that the victory does not need, for as long as the budget lasts.
    pub fn trimmed(&self, scenario: &Scenario, relevance: &Relevance) -> Self {
        let mut effort = Effort::new(REPLAY_EFFORT);
        let mut steps = self.0.clone();
        let mut rooms = replay(steps.iter(), scenario, relevance, &mut effort).rooms;
        let mut start = 1;
        while start < rooms.len() && !effort.is_spent() {
            let mut returns =
                (start..rooms.len()).rev().filter(|&end| rooms[end] == rooms[start - 1]);
            let cut = returns.find_map(|end| {
                let replay = replay(
                    steps[..start].iter().chain(&steps[end + 1..]),
                    scenario,
                    relevance,
                    &mut effort,
                );
                replay.wins.then_some((end, replay.rooms))
            });
            match cut {
                Some((end, new_rooms)) => {
                    steps.drain(start..=end);
                    rooms = new_rooms;
                    steps.truncate(rooms.len());
                }
                None => start += 1,
            }
        }
        Self(steps)
    }
}

fn replay<'a>(
    steps: impl Iterator<Item = &'a Step>,
    scenario: &Scenario,
    relevance: &Relevance,
    effort: &mut Effort,
) -> Replay {
    const STEP_EFFORT: usize = 20;
    if effort.is_spent() {
        return Replay { rooms: Vec::new(), wins: false, seed: None };
    }
    let mut state = State::new(scenario);
    effort.spend(state.size() + scenario.items.len() + scenario.rooms.len());
    let mut luck = Scripted { relevance, faces: [].iter(), seed: SeedBuilder::new() };
    let mut rooms = Vec::new();
    for step in steps {
        if state.over || effort.is_spent() {
            break;
        }
        luck.faces = step.faces.iter();
        effort.spend(STEP_EFFORT);
        Step::run(step.command.as_ref(), &mut Engine::new(scenario, &mut state, &mut luck, effort));
        rooms.push(state.room);
    }
    let finished = !effort.is_spent();
    Replay {
        rooms,
        wins: finished && state.ending == Some(Ending::Victory),
        seed: luck.seed.seed().filter(|_| finished),
    }
}

struct Scripted<'a> {
    relevance: &'a Relevance,
    faces: std::slice::Iter<'a, u64>,
    seed: SeedBuilder,
}

impl Luck for Scripted<'_> {
    fn roll(&mut self, variable: Variable, _: i64, faces: u64) -> u64 {
        let wanted = self.relevance.roll_matters(variable).then(|| self.faces.next()).flatten();
        self.seed.roll(wanted.copied().filter(|&face| face < faces), faces)
    }
}
