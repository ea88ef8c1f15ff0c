//! A series of commands and rolls, and how it becomes a game that anyone can replay.

use super::relevance::Relevance;
use crate::limits::MOST_COMMANDS;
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
#[derive(Clone, Debug, PartialEq)]
pub struct Replayable {
    pub path: Vec<String>,
    pub seed: u64,
}

impl Replayable {
    /// A path is kept in French, and shown in the reader's language.
    pub fn commands_in(&self, language: Language) -> Vec<String> {
        self.path.iter().map(|line| Command::translate(line, language)).collect()
    }
}

/// A game that has been played again as a visitor would, from the text of its commands.
pub struct Replayed {
    pub game: Replayable,
    /// Its own number, even if it is a part of another room.
    pub last_room: usize,
    pub ending: Option<Ending>,
    /// Whether a command was added to make a menu show.
    pub was_lengthened: bool,
}

impl Route {
    pub fn with_seed(&self, seed: u64) -> Replayable {
        let commands = self.0.iter().filter_map(|step| step.command.as_ref());
        Replayable { path: commands.map(|command| command.typed(Language::Fr)).collect(), seed }
    }
}

/// Plays routes with the dice that they name, within one budget for all of them.
pub struct Player<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    /// That of the dice which were rolled since the last new game.
    seed: SeedBuilder,
    effort: Effort,
}

impl<'a> Player<'a> {
    pub fn new(scenario: &'a Scenario, relevance: &'a Relevance, effort: usize) -> Self {
        Self { scenario, relevance, seed: SeedBuilder::new(), effort: Effort::new(effort) }
    }

    /// `None` if no seed rolls the route's dice.
    pub fn game_of(&mut self, route: &Route) -> Option<Replayable> {
        self.play_through(route)?;
        Some(route.with_seed(self.seed.seed()?))
    }

    /// Plays a game with all that the bot says. Where it picks from a menu that the bot has not
    /// shown, as in a room whose text is `null`, it first looks around, which shows it.
    pub fn replay(&mut self, Replayable { path, seed }: Replayable) -> Option<Replayed> {
        if path.len() > MOST_COMMANDS || self.effort.is_spent() {
            return None;
        }
        let Ok(game) = Game::play(self.scenario, seed, &path) else {
            self.effort.spend_all();
            return None;
        };
        self.effort.spend(game.effort_spent() + self.scenario.weight / 8);
        let mut whole_path = Vec::new();
        let (mut room, mut shown): (usize, &[String]) = (0, &[]);
        let mut has_looked = false;
        for (before, command) in game.turns.iter().zip(&path) {
            if before.room != room || !before.menu.is_empty() {
                (room, shown, has_looked) = (before.room, &before.menu, false);
            }
            if let Some(label) = command.strip_prefix("menu ")
                && !has_looked
                && !shown.iter().any(|entry| entry.trim() == label.trim())
            {
                has_looked = true;
                whole_path.push(Command::Inspect(String::new()).typed(Language::Fr));
            }
            whole_path.push(command.clone());
        }
        let last = game.turns.last().filter(|_| whole_path.len() <= MOST_COMMANDS)?;
        Some(Replayed {
            was_lengthened: whole_path.len() > path.len(),
            game: Replayable { path: whole_path, seed },
            last_room: game.state().room.number(),
            ending: last.ending,
        })
    }

    /// Cuts the round trips that its end does not need, for as long as half the budget lasts.
    pub fn trim(&mut self, route: &Route) -> Route {
        let kept_for_later = self.effort.left() / 2;
        self.effort.spend(kept_for_later);
        let trimmed = self.without_round_trips(route);
        self.effort = Effort::new(self.effort.left() + kept_for_later);
        trimmed
    }

    fn without_round_trips(&mut self, route: &Route) -> Route {
        let (rooms, ending) = match self.play_through(route) {
            Some((rooms, ending)) if rooms.len() <= 2 * MOST_COMMANDS => (rooms, ending),
            _ => return route.clone(),
        };
        let steps: Vec<(&RouteStep, RoomId)> = route.0.iter().zip(rooms).collect();
        let mut rest = &steps[..];
        let (mut state, mut kept) = (State::new(self.scenario), Vec::new());
        while let Some(((step, _), later)) = rest.split_first() {
            self.play(step, &mut state);
            kept.push((*step).clone());
            self.effort.spend(later.len());
            rest = self.shortest_tail(&state, later, ending);
        }
        Route(kept)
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

    /// The room after each step of a new game, and how that game ends.
    fn play_through(&mut self, route: &Route) -> Option<(Vec<RoomId>, Option<Ending>)> {
        if self.effort.is_spent() {
            return None;
        }
        self.seed = SeedBuilder::new();
        let mut state = State::new(self.scenario);
        let mut rooms = Vec::new();
        for step in &route.0 {
            if !self.play(step, &mut state) {
                return None;
            }
            rooms.push(state.room);
        }
        Some((rooms, state.ending))
    }

    /// Skips to the last return to this room after which the remaining steps still end the same way.
    fn shortest_tail<'r>(
        &mut self,
        state: &State,
        steps: &'r [(&'r RouteStep, RoomId)],
        ending: Option<Ending>,
    ) -> &'r [(&'r RouteStep, RoomId)] {
        for (position, (_, room)) in steps.iter().enumerate().rev() {
            let tail = &steps[position + 1..];
            if *room == state.room && self.ends_alike(state, tail, ending) {
                return tail;
            }
        }
        steps
    }

    /// Whether these steps go through the rooms that they went through before, and end so.
    fn ends_alike(
        &mut self,
        state: &State,
        steps: &[(&RouteStep, RoomId)],
        ending: Option<Ending>,
    ) -> bool {
        self.effort.spend(state.size());
        if self.effort.is_spent() {
            return false;
        }
        let mut state = state.clone();
        steps.iter().all(|(step, room)| self.play(step, &mut state) && state.room == *room)
            && state.ending == ending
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
