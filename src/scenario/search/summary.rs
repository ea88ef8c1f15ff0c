//! Reduces a state to what matters, so that states which play alike are searched once.

use std::ops::RangeInclusive;
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::moves::Moves;
use super::relevance::{Relevance, Role, has_rival_exits};
use crate::scenario::game::State;
use crate::scenario::model::{ByItem, ByRoom, OneShotId, Room, RoomId, Scenario, VariableId};

pub struct StateSummary {
    /// What two states must share to be compared: the room, the previous room, the variables, and
    /// the things that may harm. It is only hashed and compared, so a flat list is enough, and is
    /// the smallest form for a search that keeps a great many.
    pub core: Vec<i64>,
    pub assets: Assets,
    /// How much has been gathered and opened.
    pub progress: usize,
}

/// The things that can only help, one bit each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Assets(Box<[u64]>);

impl Assets {
    const BITS_PER_WORD: usize = u64::BITS as usize;

    fn none_of(count: usize) -> Self {
        Self(vec![0; count.div_ceil(Self::BITS_PER_WORD)].into())
    }

    fn add(&mut self, bit: usize) {
        self.0[bit / Self::BITS_PER_WORD] |= 1 << (bit % Self::BITS_PER_WORD);
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| theirs & !mine == 0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// How many machine words this takes.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// How a summary records that an item is held, or that a one-shot is used.
#[derive(Clone, Copy)]
enum Slot {
    Ignored,
    Asset { bit: usize },
    Core { label: i64 },
}

#[derive(Clone, Copy)]
struct ItemSlots {
    in_inventory: Slot,
    hidden: Slot,
}

/// Hands out slots that are all different.
#[derive(Default)]
struct SlotCounter {
    assets: usize,
    labels: i64,
}

impl SlotCounter {
    fn asset(&mut self) -> Slot {
        self.assets += 1;
        Slot::Asset { bit: self.assets - 1 }
    }

    fn core(&mut self) -> Slot {
        self.labels += 1;
        Slot::Core { label: self.labels }
    }

    fn item(&mut self, role: Role) -> ItemSlots {
        let same_in_both_lists = |slot: Slot| ItemSlots { in_inventory: slot, hidden: slot };
        match role {
            Role::Ignored => same_in_both_lists(Slot::Ignored),
            Role::Asset => same_in_both_lists(self.asset()),
            // Its list decides what can take it away.
            Role::Perishable | Role::Mixed => {
                ItemSlots { in_inventory: self.core(), hidden: self.core() }
            }
        }
    }
}

/// A variable that matters.
pub struct TrackedVariable {
    pub id: VariableId,
    /// Past either end, the game plays as it does at that end.
    range: RangeInclusive<i64>,
}

impl TrackedVariable {
    pub fn number_in(&self, state: &State) -> Option<i64> {
        Some(state.numbers[self.id]?.clamp(*self.range.start(), *self.range.end()))
    }
}

pub struct Summariser {
    pub variables: Vec<TrackedVariable>,
    items: ByItem<ItemSlots>,
    one_shots: HashMap<OneShotId, Slot>,
    asset_count: usize,
    leads_back: ByRoom<bool>,
    /// Each text that a variable has held. A summary has its position here.
    texts: IndexSet<Arc<str>>,
}

impl Summariser {
    pub fn new(scenario: &Scenario, relevance: &Relevance, moves: &Moves) -> Self {
        let mut slots = SlotCounter::default();
        let items = relevance.items.iter().map(|&role| slots.item(role)).collect();
        let mut one_shots = HashMap::default();
        for room in &scenario.rooms {
            let opening_may_harm = has_rival_exits(room);
            for latch in room.gates().filter_map(|gate| gate.latch) {
                one_shots
                    .insert(latch, if opening_may_harm { slots.core() } else { slots.asset() });
            }
            // Whether an item is still there matters only if it can be lost and wanted again.
            for placed in room.placed_items() {
                if matches!(relevance.items[placed.item], Role::Perishable | Role::Mixed) {
                    one_shots.insert(placed.spot, slots.core());
                }
            }
        }
        let variables = relevance
            .variables_that_matter()
            .map(|id| TrackedVariable { id, range: moves.uses[id].telling_range() });
        Self {
            variables: variables.collect(),
            items,
            one_shots,
            asset_count: slots.assets,
            leads_back: scenario.rooms.iter().map(Room::may_go_back).collect(),
            texts: IndexSet::new(),
        }
    }

    pub fn summarise(&mut self, state: &State) -> StateSummary {
        const UNSET: i64 = i64::MIN;
        let previous = if self.leads_back[state.room] { state.previous } else { RoomId::FIRST };
        let mut core = Vec::with_capacity(8 + 2 * self.variables.len());
        core.extend([state.room.number() as i64, previous.number() as i64]);
        for variable in &self.variables {
            core.push(variable.number_in(state).unwrap_or(UNSET));
            core.push(match &state.texts[variable.id] {
                Some(text) => self.texts.insert_full(Arc::clone(text)).0 as i64,
                None => UNSET,
            });
        }

        let first_label = core.len();
        let mut assets = Assets::none_of(self.asset_count);
        for slot in self.slots_of(state) {
            match slot {
                Slot::Asset { bit } => assets.add(bit),
                Slot::Core { label } => core.push(label),
                Slot::Ignored => {}
            }
        }
        // The order in which things were gathered does not matter.
        let labels = &mut core[first_label..];
        labels.sort_unstable();
        let progress = assets.count() as usize + labels.len();
        StateSummary { core, assets, progress }
    }

    fn slots_of(&self, state: &State) -> impl Iterator<Item = Slot> {
        let in_inventory = state.inventory.iter().map(|&item| self.items[item].in_inventory);
        let hidden = state.hidden.iter().map(|&item| self.items[item].hidden);
        let used = state.used.iter().filter_map(|one_shot| self.one_shots.get(one_shot).copied());
        in_inventory.chain(hidden).chain(used)
    }

    /// The bytes of text that summarising this state reads.
    pub fn text_bytes(&self, state: &State) -> usize {
        let texts =
            self.variables.iter().filter_map(|variable| state.texts[variable.id].as_deref());
        texts.map(str::len).sum()
    }
}
