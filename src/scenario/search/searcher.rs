//! Runs the explorations that a question needs, and turns their routes into games.

use std::collections::BTreeMap;

use super::analysis::ReachedEnding;
use super::explore::{Exploration, Goal, Strategy, explore};
use super::fortunes::Fortunes;
use super::moves::Moves;
use super::reach::{Reach, is_victory};
use super::relevance::Relevance;
use super::route::{Player, Replayable, Replayed, Route};
use super::{bound, ranges};
use crate::limits::{ENDINGS_EFFORT, MOST_ENDING_BYTES, REPLAY_EFFORT, SEEDS_TRIED};
use crate::scenario::model::{Ending, Operation, RoomId, Scenario};

pub struct Searcher<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    moves: &'a Moves<'a>,
    /// In the order in which they were run, which is also that of their paths' lengths.
    explorations: Vec<(Strategy, Exploration)>,
    /// What the walk on ranges found, if it was needed and came to an end.
    on_ranges: Option<Reach>,
}

impl<'a> Searcher<'a> {
    pub fn new(scenario: &'a Scenario, relevance: &'a Relevance, moves: &'a Moves) -> Self {
        Self { scenario, relevance, moves, explorations: Vec::new(), on_ranges: None }
    }

    fn explore(&self, strategy: Strategy, goal: Goal) -> Exploration {
        explore(self.scenario, self.relevance, self.moves, strategy, goal)
    }

    fn player(&self, effort: usize) -> Player<'a> {
        Player::new(self.scenario, self.relevance, effort)
    }

    pub fn explore_everything(&mut self) {
        let broad = self.explore(Strategy::Broad, Goal::Everything);
        let (is_finished, has_won) = (broad.finished, broad.victory.is_some());
        self.explorations.push((Strategy::Broad, broad));
        if !has_won {
            // Besides a proof, this gives the line to blame.
            self.on_ranges = ranges::reach(self.scenario, self.relevance);
        }
        let may_win = self.on_ranges.as_ref().is_none_or(|reach| reach.may_win(self.scenario));
        if !is_finished && may_win {
            self.explorations
                .push((Strategy::Greedy, self.explore(Strategy::Greedy, Goal::Everything)));
        }
        if has_won
            && self.complete_exploration().is_none()
            && !self.seen().is_everything(self.scenario)
        {
            self.on_ranges = ranges::reach(self.scenario, self.relevance);
        }

        if may_win && self.complete_exploration().is_none_or(|found| found.victory.is_some()) {
            self.seek_a_victory();
        }
        let wanted = self.endings_for_real_dice();
        if !wanted.is_empty() {
            let seeded = self.explore(Strategy::Seeded, Goal::Endings(&wanted));
            self.explorations.push((Strategy::Seeded, seeded));
        }
    }

    /// Where there are too many states, or the only wins take more luck than a seed can hold.
    fn seek_a_victory(&mut self) {
        if Fortunes::new(self.scenario, self.relevance, self.moves).is_empty() {
            return;
        }
        let mut player = self.player(ENDINGS_EFFORT);
        let mut victories =
            self.explorations.iter().filter_map(|(_, found)| found.victory.as_ref());
        let mut has_won = victories.any(|route| player.game_of(route).is_some());
        let seeds = if self.rolls_dice() { SEEDS_TRIED } else { 1 };
        for seed in 0..seeds {
            if has_won {
                return;
            }
            let found = self.explore(Strategy::Seeking(seed), Goal::Victory);
            has_won = found.victory.is_some();
            self.explorations.push((Strategy::Seeking(seed), found));
        }
    }

    fn rolls_dice(&self) -> bool {
        self.scenario.operations().any(|(_, operation, _)| matches!(operation, Operation::Roll(..)))
    }

    /// Those whose every path takes more luck than a seed can hold, and a victory that trying every
    /// outcome of the dice may have left no effort for.
    fn endings_for_real_dice(&self) -> Vec<RoomId> {
        let mut player = self.player(ENDINGS_EFFORT);
        let mut lacks_a_seed: BTreeMap<RoomId, bool> = BTreeMap::new();
        for (room, route) in self.explorations.iter().flat_map(|(_, found)| &found.endings) {
            *lacks_a_seed.entry(*room).or_insert(true) &= player.game_of(route).is_none();
        }
        if !self.seen().may_win(self.scenario) && self.rolls_dice() {
            let reach = self.reach();
            for (id, room) in self.scenario.rooms.iter_enumerated() {
                if reach.endings[id] && is_victory(room) {
                    lacks_a_seed.insert(id, true);
                }
            }
        }
        lacks_a_seed.into_iter().filter(|(_, lacks)| *lacks).map(|(room, _)| room).collect()
    }

    /// A game that wins, and whether it is proven that none is shorter.
    pub fn find_win(&self) -> (Option<Replayed>, bool) {
        for (strategy, found) in &self.explorations {
            let Some(route) = &found.victory else { continue };
            let game = replay(&mut self.player(2 * REPLAY_EFFORT), *strategy, route);
            // A path is only ever reported once it has been played again, and has won.
            if let Some(win) = game.filter(|game| game.ending == Some(Ending::Victory)) {
                let is_shortest =
                    *strategy == Strategy::Broad && found.tried_every_move && !win.was_lengthened;
                return (Some(win), is_shortest);
            }
        }
        (None, false)
    }

    pub fn find_endings(&self, win: Option<&Replayed>) -> Vec<ReachedEnding> {
        let mut games: BTreeMap<usize, (Ending, Replayable)> = BTreeMap::new();
        if let Some(win) = win {
            games.insert(win.last_room, (Ending::Victory, win.game.clone()));
        }
        let (mut player, mut bytes) = (self.player(ENDINGS_EFFORT), 0);
        for (strategy, found) in &self.explorations {
            for (room, route) in &found.endings {
                // A victory that is listed must not be one that the verdict doubts.
                let is_doubted = win.is_none() && is_victory(&self.scenario.rooms[*room]);
                if games.contains_key(&room.number()) || is_doubted {
                    continue;
                }
                if let Some(Replayed { game, last_room, ending: Some(ending), .. }) =
                    replay(&mut player, *strategy, route)
                {
                    bytes += game.path.iter().map(String::len).sum::<usize>();
                    if bytes <= MOST_ENDING_BYTES {
                        games.entry(last_room).or_insert((ending, game));
                    }
                }
            }
        }
        // Several parts of one room may end the game in the same way.
        let mut endings: BTreeMap<(usize, bool), ReachedEnding> = BTreeMap::new();
        for (number, (ending, game)) in games {
            let room = self.scenario.whole_of(RoomId::from(number - 1)).number();
            endings.entry((room, ending == Ending::Defeat)).or_insert(ReachedEnding {
                room,
                ending,
                game,
            });
        }
        endings.into_values().collect()
    }

    /// The first trap whose path a visitor can replay.
    pub fn find_trap(&self) -> Option<(RoomId, Replayable)> {
        let with_every_roll = self.explorations.iter().filter(|(how, _)| how.seed().is_none());
        with_every_roll.filter_map(|(_, found)| found.trap.as_ref()).find_map(|(room, route)| {
            let mut player = self.player(REPLAY_EFFORT);
            let game = player.game_of(route)?;
            Some((*room, player.replay(game)?.game))
        })
    }

    pub fn find_way_into(&self, room: RoomId, preferred_seed: u64) -> Option<Replayable> {
        for strategy in [Strategy::Broad, Strategy::Greedy, Strategy::Seeking(0), Strategy::Seeded]
        {
            let found = self.explore(strategy, Goal::Room(room));
            let Some(route) = &found.arrival else {
                if found.finished && strategy.seed().is_none() {
                    return None;
                }
                continue;
            };
            let mut player = self.player(2 * REPLAY_EFFORT);
            let Some(Replayed { game, .. }) = replay(&mut player, strategy, route) else {
                continue;
            };
            let with_own_dice = player.replay(Replayable { seed: preferred_seed, ..game.clone() });
            return Some(match with_own_dice {
                Some(other) if other.last_room == room.number() => other.game,
                _ => game,
            });
        }
        None
    }

    pub fn room_with_endless_jumps(&self) -> Option<RoomId> {
        self.explorations.iter().find_map(|(_, found)| found.gave_up_jumping)
    }

    /// One that has seen every state.
    fn complete_exploration(&self) -> Option<&Exploration> {
        let is_complete = |(strategy, found): &&(Strategy, Exploration)| {
            strategy.seed().is_none() && found.finished && found.tried_every_move
        };
        self.explorations.iter().find(is_complete).map(|(_, found)| found)
    }

    /// Where games went. If some won, with more luck than any seed has, it is where those with real dice went.
    pub fn farthest(&self) -> Reach {
        let mut farthest = self.seen();
        if farthest.may_win(self.scenario) {
            farthest = Reach::nowhere(self.scenario);
            for (_, found) in
                self.explorations.iter().filter(|(strategy, _)| strategy.seed().is_some())
            {
                farthest.combine(&found.seen, |one, other| one || other);
            }
        }
        farthest
    }

    fn seen(&self) -> Reach {
        let mut seen = Reach::nowhere(self.scenario);
        for (_, found) in &self.explorations {
            seen.combine(&found.seen, |one, other| one || other);
        }
        seen
    }

    /// Without a walk that has seen every state, a room is out of reach if either bound says so.
    pub fn reach(&self) -> Reach {
        let mut reach = match self.complete_exploration() {
            Some(found) => found.seen.clone(),
            None => Reach::of_rooms(bound::possible_rooms(self.scenario)),
        };
        if let Some(on_ranges) = &self.on_ranges {
            reach.combine(on_ranges, |one, other| one && other);
            // Where the ranges let the player through after all, they cannot tell who is to blame.
            let trusted =
                on_ranges.interruptions.iter().filter(|((_, to), _)| !on_ranges.rooms[*to]);
            reach.interruptions.extend(trusted);
            // Past 64 bits, our games and the ranges, which follow the bot, can differ.
            reach.combine(&self.seen(), |one, other| one || other);
        }
        reach
    }
}

/// Makes a route into a game, in the way that suits how it was found, and plays that game.
fn replay(player: &mut Player, strategy: Strategy, route: &Route) -> Option<Replayed> {
    let game = match strategy {
        Strategy::Broad => player.game_of(route)?,
        Strategy::Greedy => {
            let trimmed = player.trim(route);
            player.game_of(&trimmed)?
        }
        Strategy::Seeded | Strategy::Seeking(_) => route.with_seed(strategy.seed()?),
    };
    player.replay(game)
}
