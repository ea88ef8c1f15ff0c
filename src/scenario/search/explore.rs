//! Walks the graph of a game's states.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;

use super::fortunes::Fortunes;
use super::moves::Moves;
use super::outcomes::Outcomes;
use super::reach::Reach;
use super::relevance::Relevance;
use super::route::{Route, RouteStep};
use super::state_graph::{NodeId, StateGraph};
use super::summary::{StateSummary, Summariser};
use crate::limits::{MOST_STEPS_TO_ENDINGS, MOVE_OUTCOMES_EFFORT, SEARCH_EFFORT};
use crate::scenario::game::{Command, Dice, Effort, Engine, Luck, State};
use crate::scenario::model::{Ending, RoomId, Scenario, VariableId};

// The costs in this file follow the time and the memory that each piece of work takes.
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
    /// Much gathered first, then the best [`Fortunes`], with the dice of this seed. A poorer state is dropped,
    /// so a fight that is lost is tried again after a rest, and with other rolls.
    Seeking(u64),
}

impl Strategy {
    /// The seed whose dice it rolls. `None` if it tries every outcome.
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Broad | Self::Greedy => None,
            Self::Seeded => Some(0),
            Self::Seeking(seed) => Some(seed),
        }
    }

    fn budget(self) -> usize {
        match self {
            Self::Broad | Self::Greedy => SEARCH_EFFORT,
            Self::Seeded | Self::Seeking(_) => SEARCH_EFFORT / 2,
        }
    }
}

/// When a search may stop.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// Only once it has seen every state.
    Everything,
    /// Once games have ended in all these rooms.
    Endings(&'a [RoomId]),
    /// Once a game is won.
    Victory,
    /// Once the player is in this room.
    Room(RoomId),
}

pub struct Exploration {
    pub victory: Option<Route>,
    /// The first way found to each ending, as many as can be kept.
    pub endings: Vec<(RoomId, Route)>,
    /// A way into the room that is the goal. The player is only taken on from there if they always are.
    pub arrival: Option<Route>,
    /// A room where the player can be stuck for good without having dropped anything, and the way there.
    pub trap: Option<(RoomId, Route)>,
    /// Where its games went.
    pub seen: Reach,
    /// A room in which the bot stopped following an endless chain of jumps.
    pub gave_up_jumping: Option<RoomId>,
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
    goal: Goal,
) -> Exploration {
    let mut explorer = Explorer {
        scenario,
        relevance,
        moves,
        strategy,
        goal,
        is_done: false,
        steps_to_endings: 0,
        summariser: Summariser::new(scenario, relevance, moves),
        effort: Effort::new(strategy.budget()),
        fortunes: Fortunes::new(scenario, relevance, moves),
        graph: StateGraph::default(),
        sightings: HashSet::default(),
        frontier: BTreeMap::new(),
        found: Exploration {
            victory: None,
            trap: None,
            endings: Vec::new(),
            arrival: None,
            seen: Reach::nowhere(scenario),
            gave_up_jumping: None,
            finished: false,
            tried_every_move: true,
        },
    };
    explorer.run();
    explorer.found
}

/// The smallest comes first, and the fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    has_nothing_new: bool,
    progress: Reverse<usize>,
    worth: Reverse<i64>,
    depth: usize,
    node: NodeId,
}

/// A room at some stage of the game, alone or with the value of one counter.
#[derive(PartialEq, Eq, Hash)]
struct Sighting {
    room: RoomId,
    progress: usize,
    counter: Option<VariableId>,
    value: Option<i64>,
}

struct Explorer<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    moves: &'a Moves<'a>,
    strategy: Strategy,
    goal: Goal<'a>,
    /// Whether the goal is met.
    is_done: bool,
    /// In all the routes to endings that are kept.
    steps_to_endings: usize,
    summariser: Summariser,
    effort: Effort,
    graph: StateGraph,
    fortunes: Fortunes,
    sightings: HashSet<Sighting>,
    /// The states whose moves have yet to be tried.
    frontier: BTreeMap<Priority, (State, Dice)>,
    found: Exploration,
}

impl Explorer<'_> {
    fn run(&mut self) {
        let dice = Dice::new(self.strategy.seed().unwrap_or(0));
        self.try_move(None, &State::new(self.scenario), dice, None);
        while !self.effort.is_spent() {
            let Some((priority, (state, dice))) = self.frontier.pop_first() else { break };
            if self.is_done {
                return;
            }
            self.expand(priority.node, &state, dice);
        }
        self.found.finished = !self.effort.is_spent();
        self.found.trap = self.graph.nearest_trap();
    }

    /// Tries every move that is worth trying from this state.
    fn expand(&mut self, node: NodeId, state: &State, dice: Dice) {
        // A richer state found later is farther from the start, which only a greedy search may ignore.
        if self.strategy != Strategy::Broad
            && let Some(better) = self.graph.find_better(node)
        {
            self.graph.set_may_end(node, false);
            self.graph.add_move(node, better);
            return;
        }
        let choices = self.moves.choices(state, &mut self.effort);
        self.found.tried_every_move &= choices.are_complete;
        self.graph.set_may_end(node, !choices.are_complete);
        for command in &choices.commands {
            self.try_move(Some(node), state, dice, Some(command));
        }
        if self.effort.is_spent() {
            self.graph.set_may_end(node, true);
        }
    }

    /// Plays a command once for each outcome of its dice. With no node and no command, it starts the game.
    fn try_move(
        &mut self,
        from: Option<NodeId>,
        state: &State,
        mut dice: Dice,
        command: Option<&Command>,
    ) {
        let mut outcomes = Outcomes::new(self.relevance, self.moves);
        let effort_before = self.effort.left();
        while !self.effort.is_spent() {
            let mut next = state.clone();
            let luck: &mut dyn Luck =
                if self.strategy.seed().is_some() { &mut dice } else { &mut outcomes };
            let mut engine = Engine::new(self.scenario, &mut next, luck, &mut self.effort);
            RouteStep::run(command, &mut engine);
            let Engine { entered, gave_up_jumping, .. } = engine;
            let text_bytes = self.summariser.text_bytes(&next);
            self.effort.spend(MOVE_EFFORT + next.size() + outcomes.effort() + text_bytes);
            if self.effort.is_spent() {
                break;
            }

            for &room in &entered {
                self.found.seen.rooms[room] = true;
            }
            if gave_up_jumping {
                self.found.gave_up_jumping.get_or_insert(next.room);
            }
            // Most moves lead to a known state, so the step is only made when it is kept.
            let step = || RouteStep { command: command.cloned(), faces: outcomes.faces() };
            if let Goal::Room(goal) = self.goal
                && entered.contains(&goal)
                && !self.is_done
            {
                self.is_done = next.room == goal;
                if self.is_done || self.found.arrival.is_none() {
                    self.found.arrival = Some(self.route(from, step()));
                }
            }
            match next.ending {
                Some(ending) => self.reach_ending(from, step, next.room, ending),
                None => self.reach_state(from, step, next, dice),
            }
            if !outcomes.advance() {
                break;
            }
            // Events that roll dice in a loop must leave some effort for the other moves.
            if effort_before - self.effort.left() > MOVE_OUTCOMES_EFFORT {
                outcomes.are_complete = false;
                break;
            }
        }
        if !outcomes.are_complete {
            self.found.tried_every_move = false;
            if let Some(from) = from {
                self.graph.set_may_end(from, true);
            }
        }
    }

    fn reach_ending(
        &mut self,
        from: Option<NodeId>,
        step: impl Fn() -> RouteStep,
        room: RoomId,
        ending: Ending,
    ) {
        if let Some(from) = from {
            self.graph.set_may_end(from, true);
        }
        if self.found.seen.endings[room] {
            return;
        }
        self.found.seen.endings[room] = true;
        if ending == Ending::Victory && self.found.victory.is_none() {
            self.found.victory = Some(self.route(from, step()));
        }
        self.steps_to_endings += from.map_or(0, |from| self.graph.depth(from));
        if self.steps_to_endings <= MOST_STEPS_TO_ENDINGS {
            self.found.endings.push((room, self.route(from, step())));
        }
        match self.goal {
            Goal::Endings(wanted) => {
                self.is_done = wanted.iter().all(|&room| self.found.seen.endings[room])
            }
            Goal::Victory => self.is_done = self.found.victory.is_some(),
            Goal::Everything | Goal::Room(_) => {}
        }
    }

    fn route(&self, from: Option<NodeId>, last: RouteStep) -> Route {
        let mut route = self.graph.route_to(from);
        route.0.push(last);
        route
    }

    fn reach_state(
        &mut self,
        from: Option<NodeId>,
        step: impl Fn() -> RouteStep,
        state: State,
        dice: Dice,
    ) {
        self.found.seen.stays[state.room] = true;
        let mut worth = 0;
        if matches!(self.strategy, Strategy::Seeking(_)) {
            self.effort.spend(state.size() + self.fortunes.effort());
            let Some(new) = self.fortunes.record(&state, &mut self.summariser) else { return };
            worth = new;
        }
        let mut summary = self.summariser.summarise(&state);
        if self.strategy == Strategy::Seeded {
            // This lets a failed roll be tried again, a bounded number of times.
            summary.core.push((dice.history() % 16) as i64);
        }
        self.effort.spend(2 * summary.core.len() + 4 * summary.assets.size());
        let node = match self.graph.find_as_good(&summary) {
            Some(known) => known,
            None => self.add_node(from, step(), summary, (state, dice), worth),
        };
        if let Some(from) = from {
            self.graph.add_move(from, node);
        }
    }

    fn add_node(
        &mut self,
        parent: Option<NodeId>,
        step: RouteStep,
        summary: StateSummary,
        (state, dice): (State, Dice),
        worth: i64,
    ) -> NodeId {
        let words =
            state.size() + summary.core.len() + 2 * summary.assets.size() + step.faces.len();
        self.effort.spend(NODE_EFFORT + 6 * words);
        let command_length = step.command.as_ref().map_or(0, Command::text_length);
        self.effort.spend(LONG_COMMAND_EFFORT * command_length.saturating_sub(LONG_COMMAND));

        let progress = summary.progress;
        let node = self.graph.add(parent, step, state.room, summary);
        let depth = self.graph.depth(node);
        let (has_nothing_new, progress) = match self.strategy {
            Strategy::Broad => (false, 0),
            Strategy::Greedy | Strategy::Seeded => {
                (!self.record_sightings(&state, progress), progress)
            }
            Strategy::Seeking(_) => (false, progress),
        };
        let priority = Priority {
            has_nothing_new,
            progress: Reverse(progress),
            worth: Reverse(worth),
            depth,
            node,
        };
        self.frontier.insert(priority, (state, dice));
        node
    }

    /// Whether this room, or a counter's value in it, is new at this stage of the game.
    fn record_sightings(&mut self, state: &State, progress: usize) -> bool {
        let known_before = self.sightings.len();
        let room = state.room;
        self.sightings.insert(Sighting { room, progress, counter: None, value: None });
        for variable in &self.summariser.variables {
            if !self.moves.is_input(variable.id) {
                let (counter, value) = (Some(variable.id), variable.number_in(state));
                self.sightings.insert(Sighting { room, progress, counter, value });
            }
        }
        let new = self.sightings.len() - known_before;
        self.effort.spend(40 * new + 10 * self.summariser.variables.len());
        new > 0
    }
}
