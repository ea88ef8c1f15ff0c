//! Reduces a state to what matters, so that states which play alike are searched once.

use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::moves::Moves;
use super::relevance::{Relevance, Role, has_rival_exits};
use crate::scenario::game::State;
use crate::scenario::model::{Scenario, Variable};

pub struct Key {
    /// What two states must share to be compared.
    pub core: Vec<i64>,
    pub assets: Assets,
    /// How much has been gathered and opened.
    pub progress: usize,
}

/// The things that can only help, one bit each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Assets(Box<[u64]>);

impl Assets {
    pub fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| theirs & !mine == 0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, Copy)]
enum Slot {
    Asset(usize),
    Core,
}

pub struct Keys {
    items: Vec<Option<Slot>>,
    /// By the serial number of a spot or a latch.
    serials: HashMap<usize, Slot>,
    asset_count: usize,
    /// Each variable that matters, and the range to clamp it to.
    pub variables: Vec<(Variable, (i64, i64))>,
    leads_back: Vec<bool>,
    texts: IndexSet<Arc<str>>,
}

impl Keys {
    pub fn new(scenario: &Scenario, relevance: &Relevance, moves: &Moves) -> Self {
        let mut asset_count = 0;
        let mut slot = |is_asset: bool| {
            asset_count += usize::from(is_asset);
            if is_asset { Slot::Asset(asset_count - 1) } else { Slot::Core }
        };
        let items = relevance
            .items
            .iter()
            .map(|&role| (role != Role::Ignored).then(|| slot(role == Role::Asset)))
            .collect();
        let mut serials = HashMap::default();
        for room in &scenario.rooms {
            let is_asset = !has_rival_exits(room);
            serials.extend(room.gates().filter_map(|gate| Some((gate.latch?, slot(is_asset)))));
            let spots =
                room.placed_items().filter(|placed| relevance.items[placed.item] > Role::Asset);
            serials.extend(spots.map(|placed| (placed.spot, Slot::Core)));
        }
        let variables =
            (0..scenario.variables.len()).filter(|&variable| relevance.variables[variable]);
        Self {
            items,
            serials,
            asset_count,
            variables: variables
                .map(|variable| (variable, moves.uses[variable].telling_range()))
                .collect(),
            leads_back: scenario.rooms.iter().map(|room| room.leads_back()).collect(),
            texts: IndexSet::new(),
        }
    }

    pub fn key(&mut self, state: &State) -> Key {
        const ABSENT: i64 = i64::MIN;
        let previous = if self.leads_back[state.room] { state.previous } else { 0 };
        let mut core = Vec::with_capacity(8 + 2 * self.variables.len());
        core.extend([state.room as i64, previous as i64]);
        for &(variable, (low, high)) in &self.variables {
            core.push(state.numbers[variable].map_or(ABSENT, |number| number.clamp(low, high)));
            core.push(
                state.texts[variable]
                    .as_ref()
                    .map_or(ABSENT, |text| self.texts.insert_full(text.clone()).0 as i64),
            );
        }

        let fixed = core.len();
        let mut assets = vec![0u64; self.asset_count.div_ceil(64)];
        let things = (state.inventory.iter().map(|&item| (self.items[item], 3 * item)))
            .chain(state.hidden.iter().map(|&item| (self.items[item], 3 * item + 1)))
            .chain(
                state
                    .spent
                    .iter()
                    .map(|&serial| (self.serials.get(&serial).copied(), 3 * serial + 2)),
            );
        for (slot, tag) in things {
            match slot {
                Some(Slot::Asset(bit)) => assets[bit / 64] |= 1 << (bit % 64),
                Some(Slot::Core) => core.push(tag as i64),
                None => {}
            }
        }
        core[fixed..].sort_unstable();
        let assets = Assets(assets.into());
        Key { progress: assets.count() as usize + core.len() - fixed, core, assets }
    }

    /// The bytes of text that making a key of this state reads.
    pub fn text_bytes(&self, state: &State) -> usize {
        self.variables
            .iter()
            .filter_map(|&(variable, _)| state.texts[variable].as_deref())
            .map(str::len)
            .sum()
    }
}
