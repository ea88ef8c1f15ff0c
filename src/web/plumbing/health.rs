//! Whether the database file is sound, checked as often as its size allows.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::store::{self, Store};

/// A check that takes longer than this goes on, and a later request gets its verdict.
const WAIT_FOR_CHECK: Duration = Duration::from_secs(2);
/// A check reads the whole file, so the next one waits this many times as long as it took.
const REST_FACTOR: u32 = 100;

pub struct Health {
    /// It stays locked for as long as a check runs.
    next_check: Arc<Mutex<Instant>>,
    is_sound: Arc<AtomicBool>,
}

impl Health {
    pub fn new() -> Self {
        Self {
            next_check: Arc::new(Mutex::new(Instant::now())),
            is_sound: Arc::new(AtomicBool::new(true)),
        }
    }

    pub async fn is_sound(&self, store: &Store) -> bool {
        self.check_if_due(store).await;
        self.is_sound.load(Ordering::SeqCst)
    }

    async fn check_if_due(&self, store: &Store) {
        let Ok(mut next_check) = self.next_check.clone().try_lock_owned() else { return };
        let start = Instant::now();
        if start < *next_check {
            return;
        }
        let (store, is_sound) = (store.clone(), self.is_sound.clone());
        let check = tokio::spawn(async move {
            match store.verify().await {
                Ok(()) => is_sound.store(true, Ordering::SeqCst),
                Err(store::Error::Busy) => {}
                Err(error) => {
                    tracing::error!(%error, "the database is damaged: restore a backup");
                    is_sound.store(false, Ordering::SeqCst);
                }
            }
            *next_check = start + start.elapsed() * REST_FACTOR;
        });
        tokio::time::timeout(WAIT_FOR_CHECK, check).await.ok();
    }
}
