//! Walks the graph of a game's states.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::key::{Assets, Key, Keys};
use super::moves::Moves;
use super::outcomes::Outcomes;
use super::relevance::Relevance;
use super::route::{Route, RouteStep};
use crate::limits::SEARCH_EFFORT;
use crate::scenario::chart::flood;
use crate::scenario::game::{Command, Dice, Effort, Engine, Luck, State};
use crate::scenario::model::{Ending, Scenario};

const MOVE_EFFORT: usize = 60;
const NODE_EFFORT: usize = 300;
/// Each node keeps a copy of its command, and a path is stored. So every byte past this length
/// costs [`LONG_COMMAND_EFFORT`], which keeps a path to about a megabyte.
const LONG_COMMAND: usize = 64;
const LONG_COMMAND_EFFORT: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Nearest states first, with every outcome of the dice.
    Broad,
    /// States with something new and much gathered first, with every outcome of the dice.
    Greedy,
    /// As `Greedy`, with the dice of seed 0.
    Seeded,
}

pub struct Exploration {
    pub victory: Option<Route>,
    /// A room where the player can be stuck for good without having dropped anything, and the way there.
    pub trap: Option<(usize, Route)>,
    /// By room.
    pub entered: Vec<bool>,
    pub ended: Vec<bool>,
    pub gave_up_jumping: Option<usize>,
    /// Whether it ran out of states before it ran out of budget.
    pub finished: bool,
    /// False if some answer or roll had too many values to try.
    pub tried_every_move: bool,
}

pub fn explore(
    scenario: &Scenario,
    relevance: &Relevance,
    moves: &Moves,
    strategy: Strategy,
) -> Exploration {
    let by_room = vec![false; scenario.rooms.len()];
    let mut explorer = Explorer {
        scenario,
        relevance,
        moves,
        strategy,
        keys: Keys::new(scenario, relevance, moves),
        effort: Effort::new(if strategy == Strategy::Seeded {
            SEARCH_EFFORT / 2
        } else {
            SEARCH_EFFORT
        }),
        nodes: Vec::new(),
        families: Vec::new(),
        family_of: HashMap::default(),
        exact: HashMap::default(),
        seen: HashSet::default(),
        frontier: BTreeMap::new(),
        predecessors: Vec::new(),
        found: Exploration {
            victory: None,
            trap: None,
            entered: by_room.clone(),
            ended: by_room,
            gave_up_jumping: None,
            finished: false,
            tried_every_move: true,
        },
    };
    explorer.run();
    explorer.found
}

struct Node {
    parent: Option<usize>,
    step: RouteStep,
    depth: usize,
    room: usize,
    family: usize,
    assets: Assets,
    has_dropped: bool,
    /// A move from here ends the game, or not all its moves are known.
    may_end: bool,
}

/// The nodes that differ only in their assets.
struct Family {
    members: Vec<usize>,
    richest: usize,
}

/// Smallest first: staleness, then progress, depth and age.
type Priority = (bool, Reverse<usize>, usize, usize);

struct Explorer<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    moves: &'a Moves<'a>,
    strategy: Strategy,
    keys: Keys,
    effort: Effort,
    nodes: Vec<Node>,
    families: Vec<Family>,
    family_of: HashMap<Box<[i64]>, usize>,
    exact: HashMap<(usize, Assets), usize>,
    /// Each room, progress, variable and value that have been seen together.
    seen: HashSet<(usize, usize, usize, Option<i64>)>,
    frontier: BTreeMap<Priority, (State, Dice)>,
    predecessors: Vec<Vec<usize>>,
    found: Exploration,
}

impl Explorer<'_> {
    fn run(&mut self) {
        self.try_move(None, &State::new(self.scenario), Dice::new(0), None);
        while !self.effort.is_spent() {
            let Some(((.., node), (state, dice))) = self.frontier.pop_first() else { break };
            if self.strategy == Strategy::Seeded && self.found.victory.is_some() {
                return;
            }
            let richest = self.families[self.nodes[node].family].richest;
            // A richer state found later is farther from the start, which only a greedy search may ignore.
            if self.strategy != Strategy::Broad
                && richest != node
                && self.nodes[richest].assets.includes(&self.nodes[node].assets)
            {
                self.nodes[node].may_end = false;
                self.predecessors[richest].push(node);
                continue;
            }
            let choices = self.moves.choices(&state, &mut self.effort);
            self.found.tried_every_move &= choices.are_complete;
            self.nodes[node].may_end = !choices.are_complete;
            for command in &choices.commands {
                self.try_move(Some(node), &state, dice, Some(command));
            }
            self.nodes[node].may_end |= self.effort.is_spent();
        }
        self.found.finished = !self.effort.is_spent();
        self.found.trap = self.trap();
    }

    fn try_move(
        &mut self,
        from: Option<usize>,
        state: &State,
        mut dice: Dice,
        command: Option<&Command>,
    ) {
        let mut outcomes = Outcomes::new(self.relevance, self.moves);
        while !self.effort.is_spent() {
            let mut next = state.clone();
            let luck: &mut dyn Luck =
                if self.strategy == Strategy::Seeded { &mut dice } else { &mut outcomes };
            let mut engine = Engine::new(self.scenario, &mut next, luck, &mut self.effort);
            RouteStep::run(command, &mut engine);
            let Engine { entered, gave_up_jumping, .. } = engine;
            self.effort
                .spend(MOVE_EFFORT + next.size() + outcomes.effort() + self.keys.text_bytes(&next));
            if self.effort.is_spent() {
                break;
            }
            entered.into_iter().for_each(|room| self.found.entered[room] = true);
            self.found.gave_up_jumping =
                self.found.gave_up_jumping.or(gave_up_jumping.then_some(next.room));
            self.arrive(
                from,
                || RouteStep { command: command.cloned(), faces: outcomes.faces() },
                next,
                dice,
            );
            if !outcomes.advance() {
                break;
            }
        }
        self.found.tried_every_move &= outcomes.are_complete;
        from.into_iter().for_each(|from| self.nodes[from].may_end |= !outcomes.are_complete);
    }

    fn arrive(
        &mut self,
        from: Option<usize>,
        step: impl Fn() -> RouteStep,
        state: State,
        dice: Dice,
    ) {
        if let Some(ending) = state.ending {
            self.found.ended[state.room] = true;
            from.into_iter().for_each(|from| self.nodes[from].may_end = true);
            if ending == Ending::Victory && self.found.victory.is_none() {
                let mut route = self.route_to(from);
                route.0.push(step());
                self.found.victory = Some(route);
            }
            return;
        }
        let mut key = self.keys.key(&state);
        if self.strategy == Strategy::Seeded {
            // Lets a failed roll be tried again, a bounded number of times.
            key.core.push((dice.history() % 16) as i64);
        }
        self.effort.spend(2 * key.core.len() + 4 * key.assets.size());
        let node =
            self.as_good(&key).unwrap_or_else(|| self.add_node(from, step(), key, state, dice));
        self.predecessors[node].extend(from);
    }

    /// A known state that has all that this one has.
    fn as_good(&mut self, key: &Key) -> Option<usize> {
        const RECENT: usize = 8;
        let index = *self.family_of.get(key.core.as_slice())?;
        let family = &self.families[index];
        let mut likely =
            [&family.richest].into_iter().chain(family.members.iter().rev().take(RECENT));
        let same = self.exact.get(&(index, key.assets.clone()));
        same.or_else(|| likely.find(|&&node| self.nodes[node].assets.includes(&key.assets)))
            .copied()
    }

    fn add_node(
        &mut self,
        parent: Option<usize>,
        step: RouteStep,
        key: Key,
        state: State,
        dice: Dice,
    ) -> usize {
        let node = self.nodes.len();
        self.effort.spend(
            NODE_EFFORT
                + 6 * (state.size() + key.core.len() + 2 * key.assets.size() + step.faces.len()),
        );
        let command_length = step.command.as_ref().map_or(0, Command::text_length);
        self.effort.spend(LONG_COMMAND_EFFORT * command_length.saturating_sub(LONG_COMMAND));
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        let priority = match self.strategy {
            Strategy::Broad => (false, Reverse(0), depth, node),
            _ => (!self.is_novel(&state, key.progress), Reverse(key.progress), depth, node),
        };
        let family = *self.family_of.entry(key.core.into()).or_insert(self.families.len());
        match self.families.get_mut(family) {
            None => self.families.push(Family { members: vec![node], richest: node }),
            Some(Family { members, richest }) => {
                members.push(node);
                if key.assets.count() > self.nodes[*richest].assets.count() {
                    *richest = node;
                }
            }
        }
        self.exact.insert((family, key.assets.clone()), node);
        let has_dropped = matches!(step.command, Some(Command::Drop(_)))
            || parent.is_some_and(|parent| self.nodes[parent].has_dropped);
        self.nodes.push(Node {
            parent,
            step,
            depth,
            room: state.room,
            family,
            assets: key.assets,
            has_dropped,
            may_end: true,
        });
        self.predecessors.push(Vec::new());
        self.frontier.insert(priority, (state, dice));
        node
    }

    /// Whether this room, or a counter's value in it, is new at this stage of the game.
    fn is_novel(&mut self, state: &State, progress: usize) -> bool {
        let before = self.seen.len();
        let counters =
            self.keys.variables.iter().filter(|(variable, _)| !self.moves.is_input(*variable));
        let values = counters.map(|&(variable, (low, high))| {
            (variable, state.numbers[variable].map(|n| n.clamp(low, high)))
        });
        self.seen.extend(
            values
                .chain([(usize::MAX, None)])
                .map(|(variable, value)| (state.room, progress, variable, value)),
        );
        self.effort.spend(40 * (self.seen.len() - before) + 10 * self.keys.variables.len());
        self.seen.len() > before
    }

    fn route_to(&self, node: Option<usize>) -> Route {
        let nodes = std::iter::successors(node, |&node| self.nodes[node].parent);
        let mut steps: Vec<RouteStep> = nodes.map(|node| self.nodes[node].step.clone()).collect();
        steps.reverse();
        Route(steps)
    }

    fn trap(&self) -> Option<(usize, Route)> {
        let mut may_end = vec![false; self.nodes.len()];
        flood(
            &self.predecessors,
            (0..self.nodes.len()).filter(|&node| self.nodes[node].may_end),
            &mut may_end,
        );
        let stuck =
            (0..self.nodes.len()).filter(|&node| !may_end[node] && !self.nodes[node].has_dropped);
        let nearest = stuck.min_by_key(|&node| self.nodes[node].depth)?;
        Some((self.nodes[nearest].room, self.route_to(Some(nearest))))
    }
}
