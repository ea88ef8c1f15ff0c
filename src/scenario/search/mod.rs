//! Can a scenario be won? A search of its states, within a budget of work.
//!
//! A breadth-first search gives a shortest path, or proves that there is none. If it runs out of
//! budget, a greedy one follows, whose path is then trimmed.

mod bound;
mod explore;
mod findings;
mod inputs;
mod moves;
mod needs;
mod outcomes;
mod relevance;
mod route;
mod state_graph;
mod summary;

use super::Chart;
use super::model::Scenario;
use crate::limits::MOST_COMMANDS;
use crate::source::{Code, Report};
use explore::{Exploration, Strategy, explore};
use findings::Reach;
use moves::Moves;
use relevance::Relevance;
use route::{Replayable, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Victory {
    Yes,
    /// It is proven that no game wins.
    No,
    /// The search ran out of budget, or could not try every answer.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub victory: Victory,
    /// With `yes`, commands that win when played with `seed`.
    pub path: Option<Vec<String>>,
    pub seed: Option<u64>,
    /// Whether it is proven that no path is shorter.
    pub shortest: bool,
    /// The numbers of the rooms that no game enters, as far as that is proven.
    pub unreached_rooms: Vec<usize>,
    /// A way into a state from which no ending can be reached.
    pub trap: Option<Trap>,
}

impl Analysis {
    /// For a scenario that cannot be searched at all.
    pub const UNKNOWN: Self = Self {
        victory: Victory::Unknown,
        path: None,
        seed: None,
        shortest: false,
        unreached_rooms: Vec::new(),
        trap: None,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    pub path: Vec<String>,
    pub seed: u64,
}

pub fn analyse(scenario: &Scenario, chart: &Chart, report: &mut Report) -> Analysis {
    let relevance = Relevance::of(scenario);
    let moves = Moves::new(scenario, &relevance);
    let mut searcher =
        Searcher { scenario, relevance: &relevance, moves: &moves, explorations: Vec::new() };
    let (win, shortest) = searcher.find_win();

    let reach = searcher.reach();
    let victory = match win {
        Some(_) => Victory::Yes,
        None if reach.may_win(scenario) => Victory::Unknown,
        None => Victory::No,
    };
    match victory {
        Victory::No => reach.report_blockers(scenario, chart, report),
        Victory::Unknown => report.add(Code::VictoryUnknown),
        Victory::Yes => reach.report_unreached(scenario, chart, report),
    }
    if let Some(room) = searcher.explorations.iter().find_map(|found| found.gave_up_jumping) {
        report.add_once(Code::EventLoop.at(scenario.rooms[room].span));
    }
    // Where there is no victory, every state is a trap, and saying so would be noise.
    let trap = if victory == Victory::Yes { searcher.report_trap(report) } else { None };

    let (path, seed) = win.map(|game| (game.path, game.seed)).unzip();
    Analysis { victory, path, seed, shortest, unreached_rooms: reach.unreached_numbers(), trap }
}

struct Searcher<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    moves: &'a Moves<'a>,
    /// What the walks with every outcome of the dice have found so far.
    explorations: Vec<Exploration>,
}

impl Searcher<'_> {
    /// A game that wins, and whether it is proven that none is shorter.
    fn find_win(&mut self) -> (Option<Replayable>, bool) {
        let broad = self.explore(Strategy::Broad);
        let mut win = broad.victory.as_ref().and_then(|route| self.winning_game(route));
        let is_shortest = win.is_some() && broad.tried_every_move;
        let is_finished = broad.finished;
        self.explorations.push(broad);

        if !is_finished {
            let greedy = self.explore(Strategy::Greedy);
            if win.is_none()
                && let Some(route) = &greedy.victory
            {
                win = self.winning_game(&route.trimmed(self.scenario, self.relevance));
            }
            self.explorations.push(greedy);
        }
        if win.is_none() && self.explorations.iter().any(|found| found.victory.is_some()) {
            // The path takes more luck than a seed can hold, so play with real dice.
            let game = self.explore(Strategy::Seeded).victory.map(|route| route.with_seed(0));
            win = game.filter(|game| game.wins(self.scenario));
        }
        (win, is_shortest)
    }

    fn explore(&self, strategy: Strategy) -> Exploration {
        explore(self.scenario, self.relevance, self.moves, strategy)
    }

    /// A path is only ever reported once it has been played again, and has won.
    fn winning_game(&self, route: &Route) -> Option<Replayable> {
        route.to_game(self.scenario, self.relevance).filter(|game| game.wins(self.scenario))
    }

    /// Only a walk that has seen every state proves a room out of reach. Without one, the bound does.
    fn reach(&self) -> Reach {
        match self.explorations.iter().find(|found| found.finished && found.tried_every_move) {
            Some(found) => Reach { rooms: found.entered.clone(), endings: found.ended.clone() },
            None => {
                let possible = bound::possible_rooms(self.scenario);
                Reach { rooms: possible.clone(), endings: possible }
            }
        }
    }

    /// Reports the first trap whose path a visitor can replay.
    fn report_trap(&self, report: &mut Report) -> Option<Trap> {
        for (room, route) in self.explorations.iter().filter_map(|found| found.trap.as_ref()) {
            let Some(game) = route.to_game(self.scenario, self.relevance) else { continue };
            if game.path.len() > MOST_COMMANDS {
                continue;
            }
            let finding = if game.path.is_empty() {
                Code::TrapAtStart.into()
            } else {
                Code::Trap.with("path", findings::last_commands(&game.path))
            };
            report.add(finding.at(self.scenario.rooms[*room].span));
            return Some(Trap { path: game.path, seed: game.seed });
        }
        None
    }
}
