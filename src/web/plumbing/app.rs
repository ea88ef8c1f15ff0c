//! The state that all requests share.

use std::hash::RandomState;
use std::sync::Arc;

use super::cache::Caches;
use super::capacity::Capacity;
use super::health::Health;
use crate::settings::Settings;
use crate::store::Store;

pub type Shared = Arc<App>;

pub struct App {
    pub settings: Settings,
    pub store: Store,
    pub caches: Caches,
    pub capacity: Capacity,
    pub health: Health,
    /// Its random key is never stored, so what it makes of an address cannot be traced back.
    pub(super) origin_hasher: RandomState,
}

impl App {
    pub fn new(settings: Settings, store: Store) -> Shared {
        Arc::new(Self {
            caches: Caches::new(&settings, &store),
            capacity: Capacity::new(&settings),
            health: Health::new(),
            origin_hasher: RandomState::new(),
            settings,
            store,
        })
    }
}
