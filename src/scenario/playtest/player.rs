//! One player of a playtest. They make a move that they have not tried, in this room or the nearest that
//! has one. Failing that, they try again one that may go otherwise. Failing that, they give up.

use std::collections::VecDeque;
use std::rc::Rc;

use foldhash::HashSet;
use typed_index_collections::{TiVec, ti_vec};

use super::catalogue::{Catalogue, MoveId, Offer};
use crate::limits::{MOST_COMMANDS, MOST_TRIES_OF_A_MOVE};
use crate::scenario::game::{Command, Dice, Effort, Game, LARGEST_SEED, TooLarge, mix};
use crate::scenario::model::{ByRoom, Ending, RoomId, Scenario, VariableId};

/// What a turn costs beside the engine's own work.
const TURN_EFFORT: usize = 150;

/// How long a player takes to read and to choose, while a timer runs.
const SECONDS_FOR_A_MOVE: u32 = 3;

/// How a game went.
pub struct Outcome {
    pub seed: u64,
    pub commands: Vec<Command>,
    /// `None` if the player gave up.
    pub ending: Option<Ending>,
    pub last_room: RoomId,
    /// The room that the player was in just before that one, or that one if they did not move at their last turn.
    pub room_before: RoomId,
    pub entered: ByRoom<bool>,
    /// For a player who gave up, the room that they came to last of all. They then wandered in search of
    /// something new, so where they stopped means nothing.
    pub farthest_room: RoomId,
    /// How many of the commands led there.
    pub commands_to_farthest: usize,
}

/// What a player remembers of a move.
#[derive(Clone, Copy, Default)]
struct Memory {
    tries: usize,
    /// A box is new until each of its answers was tried.
    answers: usize,
    led_to: Option<RoomId>,
    circumstances: u64,
    /// Whether it rolled dice, or gave a variable a value that it never had.
    may_do_more: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Appeal {
    New,
    WorthAnotherTry,
}

pub struct Player<'a, 's> {
    game: Game<'s>,
    catalogue: &'a mut Catalogue<'s>,
    effort: &'a mut Effort,
    /// The variables that some condition reads.
    tested: &'a [VariableId],
    whims: Dice,
    /// What each room offered when the player was last there.
    offered: ByRoom<Option<Rc<[MoveId]>>>,
    memories: TiVec<MoveId, Memory>,
    values_seen: HashSet<(VariableId, Option<i64>)>,
    /// How often the player has waited for a timer, having nothing else to do.
    idle_waits: usize,
    outcome: Outcome,
}

impl<'a, 's> Player<'a, 's> {
    /// The same `number` always plays the same game.
    pub fn new(
        scenario: &'s Scenario,
        number: usize,
        catalogue: &'a mut Catalogue<'s>,
        tested: &'a [VariableId],
        effort: &'a mut Effort,
    ) -> Result<Self, TooLarge> {
        let (seed, rooms) = (mix(number as u64) & LARGEST_SEED, scenario.rooms.len());
        effort.spend(scenario.weight / 8 + 4 * rooms);
        let mut player = Self {
            game: Game::without_turns(scenario, seed)?,
            catalogue,
            effort,
            tested,
            whims: Dice::new(mix(seed)),
            offered: ti_vec![None; rooms],
            memories: TiVec::new(),
            values_seen: HashSet::default(),
            idle_waits: 0,
            outcome: Outcome {
                seed,
                commands: Vec::new(),
                ending: None,
                last_room: RoomId::FIRST,
                room_before: RoomId::FIRST,
                entered: ti_vec![false; rooms],
                farthest_room: RoomId::FIRST,
                commands_to_farthest: 0,
            },
        };
        player.take_note(RoomId::FIRST);
        Ok(player)
    }

    /// `None` if the effort runs out first.
    pub fn play(mut self) -> Option<Outcome> {
        let mut effort_paid = 0;
        while !self.game.state().over && self.outcome.commands.len() < MOST_COMMANDS {
            let clock =
                self.game.state().seconds_left(&self.game.scenario().rooms[self.game.state().room]);
            let has_just_waited = matches!(self.outcome.commands.last(), Some(Command::Wait(_)));
            let turn = if clock.is_some() && !has_just_waited {
                self.wait(SECONDS_FOR_A_MOVE)
            } else if let Some(chosen) = self.choose() {
                self.make(chosen)
            } else if let Some(seconds) = clock.filter(|_| self.idle_waits < MOST_TRIES_OF_A_MOVE) {
                self.idle_waits += 1;
                self.wait(seconds)
            } else {
                break;
            };
            // A game that outgrows what a page would play ends there for a friend too.
            let has_gone_on = turn.is_ok();
            self.effort.spend(
                TURN_EFFORT + self.tested.len() * 4 + self.game.effort_spent() - effort_paid,
            );
            effort_paid = self.game.effort_spent();
            if self.effort.is_spent() {
                return None;
            } else if !has_gone_on {
                self.outcome.commands.pop();
                return Some(self.outcome);
            }
        }
        self.effort.spend(self.game.effort_spent() - effort_paid);
        self.outcome.ending = self.game.state().ending;
        Some(self.outcome)
    }

    fn choose(&mut self) -> Option<MoveId> {
        let (room, here) =
            (self.game.state().room, self.catalogue.offered(&self.game, self.effort));
        self.memories.resize(self.catalogue.moves.len(), Memory::default());
        self.offered[room] = Some(Rc::clone(&here));
        // A blow that has done something is struck again, as readily as anything new is tried.
        let goes_on = |memory: Memory| {
            memory.may_do_more && memory.led_to == Some(room) && memory.tries < MOST_TRIES_OF_A_MOVE
        };
        let tempting: Vec<MoveId> = here
            .iter()
            .copied()
            .filter(|&id| self.is_new(id) || goes_on(self.memories[id]))
            .collect();
        if !tempting.is_empty() {
            return Some(tempting[self.whims.below(tempting.len())]);
        }
        self.first_step_to(Appeal::New).or_else(|| self.first_step_to(Appeal::WorthAnotherTry))
    }

    fn is_new(&self, id: MoveId) -> bool {
        let memory = self.memories[id];
        memory.tries < memory.answers.max(1)
    }

    fn has(&mut self, id: MoveId, appeal: Appeal) -> bool {
        let (memory, known) = (self.memories[id], &self.catalogue.moves[id]);
        match appeal {
            Appeal::New => self.is_new(id),
            Appeal::WorthAnotherTry => {
                self.effort.spend(known.effort());
                memory.tries < MOST_TRIES_OF_A_MOVE
                    && (memory.may_do_more
                        || memory.circumstances != known.circumstances(self.game.state()))
            }
        }
    }

    /// The nearest move that has this appeal, or the first of the known moves that lead to it.
    fn first_step_to(&mut self, appeal: Appeal) -> Option<MoveId> {
        let start = self.game.state().room;
        let mut is_reached: ByRoom<bool> = ti_vec![false; self.offered.len()];
        is_reached[start] = true;
        self.effort.spend(is_reached.len() / 8);
        let mut waiting: VecDeque<(RoomId, Option<MoveId>)> = VecDeque::from([(start, None)]);
        while let Some((room, first_step)) = waiting.pop_front() {
            let Some(moves) = self.offered[room].clone() else { continue };
            self.effort.spend(4 + 2 * moves.len());
            // Here, any move with that appeal is as likely as another.
            let offset = if room == start { self.whims.below(moves.len().max(1)) } else { 0 };
            for &id in moves[offset..].iter().chain(&moves[..offset]) {
                if self.has(id, appeal) {
                    return first_step.or(Some(id));
                }
                if let Some(to) = self.memories[id].led_to
                    && !std::mem::replace(&mut is_reached[to], true)
                {
                    waiting.push_back((to, first_step.or(Some(id))));
                }
            }
        }
        None
    }

    fn make(&mut self, id: MoveId) -> Result<(), TooLarge> {
        let (room, rolls, mut memory) =
            (self.game.state().room, self.game.rolls_so_far(), self.memories[id]);
        let command = match &self.catalogue.moves[id].offer {
            Offer::Button(command) => Some(command.clone()),
            Offer::Box(prompt) => {
                self.effort.spend(self.game.effort_of_choices() / 4);
                let mut answers = self.game.right_answers(prompt);
                memory.answers = answers.len();
                (!answers.is_empty()).then(|| {
                    answers
                        .swap_remove((self.outcome.seed as usize + memory.tries) % memory.answers)
                })
            }
        };
        // With no answer to give, the player looks around.
        let command = command.unwrap_or(Command::Inspect(String::new()));
        let outcome = self.game.run_as("", &command);
        self.outcome.commands.push(command);
        outcome?;
        let has_a_new_value = self.take_note(room);
        self.memories[id] = Memory {
            tries: memory.tries + 1,
            led_to: Some(self.game.state().room),
            circumstances: self.catalogue.moves[id].circumstances(self.game.state()),
            may_do_more: has_a_new_value || rolls != self.game.rolls_so_far(),
            ..memory
        };
        Ok(())
    }

    fn wait(&mut self, seconds: u32) -> Result<(), TooLarge> {
        let room = self.game.state().room;
        self.outcome.commands.push(Command::Wait(seconds));
        self.game.run_as("", &Command::Wait(seconds))?;
        self.take_note(room);
        Ok(())
    }

    /// After a turn that began in `room`. Returns whether a variable has a value that it never had.
    fn take_note(&mut self, room: RoomId) -> bool {
        let (state, entered) = (self.game.state(), &self.game.entered);
        if !self.outcome.entered[state.room] {
            self.outcome.farthest_room = state.room;
            self.outcome.commands_to_farthest = self.outcome.commands.len();
        }
        entered.iter().for_each(|&room| self.outcome.entered[room] = true);
        self.outcome.room_before = entered.iter().rev().nth(1).copied().unwrap_or(room);
        self.outcome.last_room = state.room;
        let known = self.values_seen.len();
        self.values_seen
            .extend(self.tested.iter().map(|&variable| (variable, state.numbers[variable])));
        self.values_seen.len() > known
    }
}
