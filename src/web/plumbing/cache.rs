//! What is kept in memory: finished files, and parsed revisions.
//!
//! Each key holds one of the store's change counters, read before the database was. After a change
//! no request looks for the old keys, so a load that was under way cannot bring stale content back.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::response::Response;
use moka::future::Cache;
use moka::policy::EvictionPolicy;

use super::file::File;
use super::{App, Error, Lifetime};
use crate::format::Format;
use crate::limits::PARSED_BYTES;
use crate::scenario::model::Scenario;
use crate::scenario::txt;
use crate::settings::Settings;
use crate::store::{DocumentRevision, Locator, Shelf, ShelfEntry, Store, WhichRevision};
use crate::sudoku::{self, Log};

const ENTRY_OVERHEAD: usize = 1024;
const HEAVY_ENTRY: usize = 128 << 10;

type CacheKey = (String, Lifetime, i64);

/// Values with their weight in bytes. Concurrent misses on one key load it once.
struct Memo<V> {
    entries: Cache<CacheKey, (Arc<V>, usize), foldhash::fast::RandomState>,
    store: Store,
}

impl<V: Send + Sync + 'static> Memo<V> {
    fn new(bytes: u64, store: &Store) -> Self {
        let entries = Cache::builder()
            .max_capacity(bytes)
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, (_, weight): &(Arc<V>, usize)| {
                u32::try_from(weight + ENTRY_OVERHEAD).unwrap_or(u32::MAX)
            })
            .build_with_hasher(foldhash::fast::RandomState::default());
        Self { entries, store: store.clone() }
    }

    fn key(&self, name: String, lifetime: Lifetime) -> CacheKey {
        let changes = self.store.changes();
        (
            name,
            lifetime,
            if lifetime == Lifetime::Pinned { changes.deletions } else { changes.writes },
        )
    }

    async fn load(
        &self,
        name: String,
        lifetime: Lifetime,
        load: impl Future<Output = Result<(V, usize), Error>>,
    ) -> Result<Arc<V>, Error> {
        let load = Box::pin(async { load.await.map(|(value, weight)| (Arc::new(value), weight)) });
        let entry = self.entries.try_get_with(self.key(name, lifetime), load).await;
        // The cache evicts in batches, which is too late for values of several megabytes.
        if entry.as_ref().is_ok_and(|(_, weight)| *weight > HEAVY_ENTRY) {
            self.entries.run_pending_tasks().await;
        }
        entry.map(|(value, _)| value).map_err(Arc::unwrap_or_clone)
    }
}

pub struct Caches {
    files: Memo<File>,
    logs: Memo<Log>,
    scenarios: Memo<Scenario>,
    shelves: Memo<Vec<ShelfEntry>>,
}

impl Caches {
    pub fn new(settings: &Settings, store: &Store) -> Self {
        Self {
            files: Memo::new(u64::from(settings.cache_mb) << 20, store),
            logs: Memo::new(PARSED_BYTES, store),
            scenarios: Memo::new(PARSED_BYTES, store),
            shelves: Memo::new(PARSED_BYTES / 2, store),
        }
    }

    pub async fn cached_file(&self, path: &str) -> Option<Arc<File>> {
        let key = self.files.key(one_spelling(path), Lifetime::Pinned);
        let entry = match self.files.entries.get(&key).await {
            None => self.files.entries.get(&self.files.key(key.0, Lifetime::Latest)).await,
            entry => entry,
        };
        entry.map(|(file, _)| file)
    }

    /// Frees what a deletion has put out of reach.
    pub fn clear(&self) {
        self.files.entries.invalidate_all();
        self.logs.entries.invalidate_all();
        self.scenarios.entries.invalidate_all();
        self.shelves.entries.invalidate_all();
    }
}

/// The names and the extension in a scenario's address can be in any letter case. All their
/// spellings share one entry, so that asking for each does not fill the memory with copies.
fn one_spelling(path: &str) -> String {
    let is_on_a_shelf = path.starts_with("/scenarios/") || path.starts_with("/shelves/");
    if !is_on_a_shelf {
        return path.to_owned();
    }
    match path.rsplit_once('/') {
        // Only the map's own file name has one spelling, as every image's has.
        Some((folder, file)) if is_a_map(file) => format!("{}/{file}", folder.to_ascii_lowercase()),
        _ => path.to_ascii_lowercase(),
    }
}

fn is_a_map(file: &str) -> bool {
    file.eq_ignore_ascii_case("map.svg") || file.eq_ignore_ascii_case("map.png")
}

impl App {
    /// Answers with the file at the request's address, which `make` is awaited for only if it is not cached.
    pub async fn file(
        &self,
        request: &Parts,
        lifetime: Lifetime,
        make: impl Future<Output = Result<Vec<u8>, Error>>,
    ) -> Result<Response, Error> {
        let path = &one_spelling(request.uri.path());
        let load = async {
            let file = File::new(path, make.await?, lifetime);
            let weight = file.weight();
            Ok((file, weight))
        };
        Ok(self.caches.files.load(path.to_owned(), lifetime, load).await?.respond(&request.headers))
    }

    pub async fn log(&self, id: &str, number: u32) -> Result<Arc<Log>, Error> {
        let load = async {
            let stored = self.store.get(Locator::Log(id), WhichRevision::Number(number)).await?;
            let text = self.served(&stored).await?;
            let parse = || text.consume(|text| sudoku::load(&text));
            let log = self.capacity.pools.drawing.run(parse).await?;
            let weight = log.weight();
            Ok((log, weight))
        };
        self.caches.logs.load(format!("{id}/{number}"), Lifetime::Pinned, load).await
    }

    /// A revision that can be played.
    pub async fn scenario(&self, stored: &DocumentRevision) -> Result<Arc<Scenario>, Error> {
        if stored.revision.format != Format::TxtScenario {
            return Err(Error::NotPlayable);
        }
        let load = async {
            let text = self.served(stored).await?;
            let pools = &self.capacity.pools;
            let pool = if text.is_large() { &pools.heavy } else { &pools.games };
            let scenario = pool.run(|| text.consume(|text| txt::load(&text))).await?;
            // A list may have grown to twice the room that its parts need.
            let weight = 2 * scenario.weight + stored.revision.text_bytes;
            Ok((scenario, weight))
        };
        self.caches
            .scenarios
            .load(
                format!("{}/{}", stored.document.id, stored.revision.number),
                Lifetime::Pinned,
                load,
            )
            .await
    }

    pub async fn shelf_entries(&self, shelf: &Shelf) -> Result<Arc<Vec<ShelfEntry>>, Error> {
        let load = async {
            let lines = self.store.shelf_entries(shelf).await?;
            let weight = lines
                .iter()
                .map(|line| size_of::<ShelfEntry>() + line.name.len() + line.title.len())
                .sum();
            Ok((lines, weight))
        };
        self.caches.shelves.load(shelf.path(), Lifetime::Latest, load).await
    }
}
