//! Can a scenario be won? A search of its states, within a budget of work.
//!
//! A breadth-first search gives a shortest path, or proves that there is none. If it runs out of
//! budget, a greedy one follows, whose paths are then trimmed, and then a player who seeks a victory with
//! real dice. What none finds may still be proven out of reach by a walk on ranges of numbers, or by a
//! quick bound.

mod analysis;
mod bound;
mod explore;
mod findings;
mod fortunes;
mod inputs;
mod moves;
mod needs;
mod outcomes;
mod ranges;
mod reach;
mod relevance;
mod route;
mod searcher;
mod state_graph;
mod summary;
#[cfg(test)]
mod tests;

use typed_index_collections::ti_vec;

use super::Chart;
use super::model::{Certainty, RoomId, Scenario};
use crate::source::{Code, Report};
pub use analysis::{Analysis, ReachedEnding, Victory};
use moves::Moves;
use reach::Reach;
use relevance::Relevance;
pub use route::Replayable;
use searcher::Searcher;

pub fn analyse(scenario: &Scenario, chart: &Chart, report: &mut Report) -> Analysis {
    let relevance = Relevance::of(scenario);
    let moves = Moves::new(scenario, &relevance);
    let mut searcher = Searcher::new(scenario, &relevance, &moves);
    searcher.explore_everything();
    let (win, shortest) = searcher.find_win();
    let endings = searcher.find_endings(win.as_ref());

    let in_our_games = searcher.reach();
    // What is said to be out of reach must not rest on a guess of ours. The bound holds in any order.
    let reach = match scenario.certainty {
        Certainty::Exact => in_our_games.clone(),
        Certainty::Guessed => Reach::of_rooms(bound::possible_rooms(scenario)),
        Certainty::Incomplete => Reach::of_rooms(ti_vec![true; scenario.rooms.len()]),
    };
    let victory = match win {
        Some(_) => Victory::Yes,
        None if reach.may_win(scenario) || scenario.certainty == Certainty::Incomplete => {
            Victory::Unknown
        }
        None => Victory::No,
    };
    match victory {
        Victory::No => reach.report_blockers(scenario, chart, report),
        Victory::Unknown => {
            let is_lost_here = !in_our_games.may_win(scenario);
            report.add(if is_lost_here { Code::LostInOurReading } else { Code::VictoryUnknown });
            searcher.farthest().report_farthest(scenario, chart, report);
        }
        Victory::Yes => reach.report_unreached(scenario, chart, report),
    }
    if let Some(room) = searcher.room_with_endless_jumps() {
        report.add_once(Code::EventLoop.at(scenario.rooms[room].span));
    }
    // Where there is no victory, every state is a trap, and saying so would be noise.
    let trap = if victory == Victory::Yes { searcher.find_trap() } else { None };
    if let Some((room, game)) = &trap {
        report.add(findings::trap(&game.path).at(scenario.rooms[*room].span));
    }

    let (path, seed) = win.map(|win| (win.game.path, win.game.seed)).unzip();
    Analysis {
        victory,
        path,
        seed,
        shortest,
        unreached_rooms: reach.unreached_numbers(scenario),
        trap: trap.map(|(_, game)| game),
        endings: Some(endings),
    }
}

/// A game that leads into a room, if the search finds one. It has the seed `preferred`, unless the
/// way there needs other dice.
pub fn game_to(scenario: &Scenario, room: RoomId, preferred: u64) -> Option<Replayable> {
    if scenario.is_partial() || scenario.rooms.get(room).is_none() {
        return None;
    }
    let relevance = Relevance::of(scenario);
    let moves = Moves::new(scenario, &relevance);
    Searcher::new(scenario, &relevance, &moves).find_way_into(room, preferred)
}
