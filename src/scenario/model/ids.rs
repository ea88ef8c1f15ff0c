//! The numbers that stand for a scenario's rooms, items and variables.
//!
//! A game compares these and not names. Each has its own type, so that a list of rooms cannot be
//! indexed by an item.

use std::marker::PhantomData;
use std::ops::Index;

use derive_more::{From, Into};
use indexmap::IndexSet;
use typed_index_collections::TiVec;

/// A room's position in the file, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, From, Into)]
pub struct RoomId(usize);

impl RoomId {
    /// The room in which a game starts.
    pub const FIRST: Self = Self(0);

    /// The number that authors write and players type, which counts from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

/// An item, or a hidden state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, From, Into)]
pub struct ItemId(usize);

/// A variable. A number and a text may share one name, and so one id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, From, Into)]
pub struct VariableId(pub(super) usize);

/// Something that happens once in a game: an item is taken from its location, or a gate that has
/// a `$` opens for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, From)]
pub struct OneShotId(usize);

pub type ByRoom<T> = TiVec<RoomId, T>;
pub type ByItem<T> = TiVec<ItemId, T>;
pub type ByVariable<T> = TiVec<VariableId, T>;

/// Distinct names, each with its id.
#[derive(Debug, Default)]
pub struct Names<Id> {
    names: IndexSet<String>,
    id: PhantomData<Id>,
}

impl<Id: From<usize>> Names<Id> {
    /// The name's id, which is a new one unless the name is known.
    pub fn add(&mut self, name: String) -> Id {
        let (index, _) = self.names.insert_full(name);
        Id::from(index)
    }

    pub fn find(&self, name: &str) -> Option<Id> {
        self.names.get_index_of(name).map(Id::from)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<Id> {
        (0..self.names.len()).map(Id::from)
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }
}

impl<Id: Into<usize>> Index<Id> for Names<Id> {
    type Output = String;

    fn index(&self, id: Id) -> &String {
        &self.names[id.into()]
    }
}
