//! Can a scenario be won? A search of its states, within a budget of work.
//!
//! A breadth-first search gives a shortest path, or proves that there is none. If it runs out of
//! budget, a greedy one follows, whose path is then trimmed.

mod bound;
mod explore;
mod findings;
mod inputs;
mod key;
mod moves;
mod outcomes;
mod relevance;
mod route;

use super::Chart;
use super::model::Scenario;
use crate::limits::MOST_COMMANDS;
use crate::source::{Code, Report};
use explore::{Exploration, Strategy, explore};
use moves::Moves;
use relevance::Relevance;
use route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Victory {
    Yes,
    /// Proven.
    No,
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
    let search = |strategy: Strategy| explore(scenario, &relevance, &moves, strategy);
    let winning =
        |route: &Route| route.to_game(scenario, &relevance).filter(|game| game.wins(scenario));
    let possible = bound::possible_rooms(scenario);

    let broad = search(Strategy::Broad);
    let mut win = broad.victory.as_ref().and_then(winning);
    let shortest = win.is_some() && broad.tried_every_move;
    let greedy = (!broad.finished).then(|| search(Strategy::Greedy));
    let trimmed = |exploration: &Exploration| {
        winning(&exploration.victory.as_ref()?.trimmed(scenario, &relevance))
    };
    win = win.or_else(|| trimmed(greedy.as_ref()?));
    let explorations: Vec<&Exploration> = [&broad].into_iter().chain(&greedy).collect();
    if win.is_none() && explorations.iter().any(|exploration| exploration.victory.is_some()) {
        // The path takes more luck than a seed can hold, so play with real dice.
        win = search(Strategy::Seeded)
            .victory
            .map(|route| route.with_seed(0))
            .filter(|game| game.wins(scenario));
    }

    let exhaustive = explorations
        .iter()
        .find(|exploration| exploration.finished && exploration.tried_every_move);
    let reach = findings::Reach {
        rooms: exhaustive.map_or(&possible, |exploration| &exploration.entered),
        endings: exhaustive.map_or(&possible, |exploration| &exploration.ended),
    };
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
    if let Some(room) = explorations.iter().find_map(|exploration| exploration.gave_up_jumping) {
        report.add_once(Code::EventLoop.at(scenario.rooms[room].span));
    }
    let trap = explorations.iter().filter(|_| victory == Victory::Yes).find_map(|exploration| {
        let (room, route) = exploration.trap.as_ref()?;
        let game = route.to_game(scenario, &relevance)?;
        if game.path.len() > MOST_COMMANDS {
            return None;
        }
        let finding = if game.path.is_empty() {
            Code::TrapAtStart.into()
        } else {
            Code::Trap.with("path", findings::last_commands(&game.path))
        };
        report.add(finding.at(scenario.rooms[*room].span));
        Some(Trap { path: game.path, seed: game.seed })
    });

    let (path, seed) = win.map(|game| (game.path, game.seed)).unzip();
    let unreached_rooms =
        (1..).zip(reach.rooms).filter(|(_, reached)| !**reached).map(|(number, _)| number);
    Analysis { victory, path, seed, shortest, unreached_rooms: unreached_rooms.collect(), trap }
}
