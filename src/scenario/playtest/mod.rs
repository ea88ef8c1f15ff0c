//! Would a friend win? A thousand seeded players use only what the player's view offers.

mod catalogue;
mod player;
mod unhinted;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use typed_index_collections::ti_vec;

use super::game::Effort;
use super::model::{ByRoom, Ending, RoomId, Scenario, VariableId};
use super::{Analysis, Replayable};
use crate::limits::{MOST_GAMES_SHOWN, PLAYTEST_EFFORT, PLAYTEST_GAMES};
use crate::source::Language;
use catalogue::Catalogue;
use player::{Outcome, Player};
pub use unhinted::Unhinted;
use unhinted::add_unhinted;

/// Each list has its most frequent first.
pub struct Playtest {
    /// Fewer than a thousand if the budget ran out.
    pub games: usize,
    pub victories: Vec<Tally>,
    pub defeats: Vec<Tally>,
    /// By the farthest room that the players came to.
    pub gave_up: Vec<Tally>,
    /// The defeats again, by the room that they came from.
    pub dangers: Vec<Tally>,
    /// How many games entered each room.
    pub entered: ByRoom<usize>,
    /// In the order of the text.
    pub unhinted: Vec<Unhinted>,
}

/// The games that had one thing happen in one room.
pub struct Tally {
    pub room: RoomId,
    pub games: usize,
    /// The shortest of them. Only the first tallies of a list have one.
    pub example: Option<Replayable>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    Victories,
    Defeats,
    GaveUp,
    Dangers,
}

/// A tally while the games are played. A game is known by its number, from which it can be played again.
struct Count {
    games: usize,
    /// The length of the shortest, and its number.
    shortest: (usize, usize),
}

struct Table<'s> {
    scenario: &'s Scenario,
    catalogue: Catalogue<'s>,
    tested: Vec<VariableId>,
    counts: BTreeMap<(List, RoomId), Count>,
}

/// `analysis` is that of the scenario, whose winning games show what the players missed.
pub fn playtest(scenario: &Scenario, analysis: &Analysis) -> Playtest {
    let read =
        scenario.conditions().flat_map(|(condition, _)| condition.variables(&scenario.variables));
    let tested: BTreeSet<VariableId> = read.filter(|variable| !variable.is_built_in()).collect();
    let mut table = Table {
        scenario,
        catalogue: Catalogue::new(scenario),
        tested: Vec::from_iter(tested),
        counts: BTreeMap::new(),
    };
    let (mut games, mut entered): (usize, ByRoom<usize>) = (0, ti_vec![0; scenario.rooms.len()]);
    let mut effort = Effort::new(PLAYTEST_EFFORT);
    while games < PLAYTEST_GAMES
        && !effort.is_spent()
        && let Some(outcome) = table.play(games, &mut effort)
    {
        table.count(games, &outcome);
        for (count, was_entered) in entered.iter_mut().zip(outcome.entered) {
            *count += usize::from(was_entered);
        }
        games += 1;
    }

    let (mut unhinted, mut effort) = (Vec::new(), Effort::new(PLAYTEST_EFFORT / 8));
    for reached in
        analysis.endings.iter().flatten().filter(|reached| reached.ending == Ending::Victory)
    {
        let room = RoomId::from(reached.room - 1);
        if !table.counts.contains_key(&(List::Victories, room)) {
            add_unhinted(
                scenario,
                (room, &reached.game),
                &table.catalogue,
                &mut effort,
                &mut unhinted,
            );
        }
    }
    unhinted.sort_by_key(|found| found.span.start);
    entered.truncate(scenario.rooms.iter().filter(|room| room.host.is_none()).count());
    let [victories, defeats, gave_up, dangers] =
        [List::Victories, List::Defeats, List::GaveUp, List::Dangers]
            .map(|list| table.tallies(list));
    Playtest { games, victories, defeats, gave_up, dangers, entered, unhinted }
}

impl Table<'_> {
    fn play(&mut self, number: usize, effort: &mut Effort) -> Option<Outcome> {
        Player::new(self.scenario, number, &mut self.catalogue, &self.tested, effort).ok()?.play()
    }

    fn count(&mut self, number: usize, outcome: &Outcome) {
        let places = match outcome.ending {
            Some(Ending::Victory) => vec![(List::Victories, outcome.last_room)],
            Some(Ending::Defeat) => {
                vec![(List::Defeats, outcome.last_room), (List::Dangers, outcome.room_before)]
            }
            None => vec![(List::GaveUp, outcome.farthest_room)],
        };
        let game = (outcome.commands.len(), number);
        for (list, room) in places {
            let place = (list, self.scenario.whole_of(room));
            let count = self.counts.entry(place).or_insert(Count { games: 0, shortest: game });
            count.games += 1;
            count.shortest = count.shortest.min(game);
        }
    }

    fn tallies(&mut self, list: List) -> Vec<Tally> {
        let of_list = self.counts.iter().filter(|((own, _), _)| *own == list);
        let mut counted: Vec<(RoomId, usize, usize)> =
            of_list.map(|(&(_, room), count)| (room, count.games, count.shortest.1)).collect();
        counted.sort_by_key(|&(_, games, _)| Reverse(games));
        let (mut tallies, mut effort) = (Vec::new(), Effort::new(PLAYTEST_EFFORT / 16));
        for (room, games, number) in counted {
            let is_shown = tallies.len() < MOST_GAMES_SHOWN && !effort.is_spent();
            let outcome = if is_shown { self.play(number, &mut effort) } else { None };
            tallies.push(Tally { room, games, example: outcome.map(example) });
        }
        tallies
    }
}

/// A game that was given up is shown up to its farthest room.
fn example(mut outcome: Outcome) -> Replayable {
    if outcome.ending.is_none() {
        outcome.commands.truncate(outcome.commands_to_farthest);
    }
    Replayable {
        path: outcome.commands.iter().map(|command| command.typed(Language::Fr)).collect(),
        seed: outcome.seed,
    }
}
