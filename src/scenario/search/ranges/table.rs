//! The situations that have been met. Those that differ only in their counters are merged, so that
//! a counter with no bound does not make endlessly many.

use std::collections::{BTreeSet, VecDeque};

use foldhash::HashMap;

use super::range::Range;
use super::situation::Situation;
use crate::limits::MERGES_BEFORE_WIDENING;
use crate::scenario::model::{Operand, Operation, Operator, Scenario, VariableId, built_in};

/// Where the bot is in a turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Moment {
    /// It is about to try this event or ending of the room.
    Trigger { position: usize, jumps: usize, may_have_code: bool },
    /// It waits for the player.
    Waiting,
}

struct Entry {
    moment: Moment,
    situation: Situation,
    merges: usize,
    is_pending: bool,
}

pub struct Table {
    /// The variables that can take endlessly many values. The others keep situations apart.
    counters: BTreeSet<VariableId>,
    /// The numbers that conditions name, and their neighbours, sorted.
    landmarks: Vec<i64>,
    entries: Vec<Entry>,
    /// The position of each entry, by all that it holds but its counters.
    positions: HashMap<(Moment, Situation), usize>,
    pending: VecDeque<usize>,
}

impl Table {
    pub fn new(scenario: &Scenario) -> Self {
        let mut counters = BTreeSet::new();
        for (variable, operation, _) in scenario.operations() {
            match operation {
                Operation::Apply(Operator::Set, Operand::Number(_))
                | Operation::Roll(Operator::Set, Operand::Number(_), Operand::Number(_))
                | Operation::Nothing
                | Operation::Fails => {}
                Operation::Apply(..) => counters.extend([variable]),
                Operation::Roll(..) => {
                    counters.extend(built_in::ROLL.into_iter().chain([variable]))
                }
            }
        }
        let mut landmarks = BTreeSet::from([0]);
        for operand in scenario.conditions().flat_map(|(condition, _)| condition.operands()) {
            if let Operand::Number(number) = *operand {
                landmarks.extend([number.saturating_sub(1), number, number.saturating_add(1)]);
            }
        }
        Self {
            counters,
            landmarks: landmarks.into_iter().collect(),
            entries: Vec::new(),
            positions: HashMap::default(),
            pending: VecDeque::new(),
        }
    }

    /// Whether it took a new entry.
    pub fn add(&mut self, moment: Moment, situation: Situation) -> bool {
        let mut outline = situation.clone();
        for &counter in &self.counters {
            outline.numbers[counter] = outline.numbers[counter].and(Some(Range::ALL));
        }
        let position = *self.positions.entry((moment, outline)).or_insert(self.entries.len());
        let Some(entry) = self.entries.get_mut(position) else {
            self.entries.push(Entry { moment, situation, merges: 0, is_pending: true });
            self.pending.push_back(position);
            return true;
        };

        let mut has_grown = false;
        for (known, new) in entry.situation.numbers.iter_mut().zip(situation.numbers) {
            let (Some(known), Some(new)) = (known, new) else { continue };
            let mut merged = known.union(new);
            if entry.merges >= MERGES_BEFORE_WIDENING {
                merged = merged.widened(*known, &self.landmarks);
            }
            has_grown |= merged != *known;
            *known = merged;
        }
        if has_grown && !entry.is_pending {
            entry.merges += 1;
            entry.is_pending = true;
            self.pending.push_back(position);
        }
        false
    }

    /// A situation that is new, or has grown since it was last taken.
    pub fn take_pending(&mut self) -> Option<(Moment, Situation)> {
        let entry = &mut self.entries[self.pending.pop_front()?];
        entry.is_pending = false;
        Some((entry.moment, entry.situation.clone()))
    }
}
