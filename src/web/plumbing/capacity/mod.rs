//! How much the service takes on, and how it is shared between those who ask.
//!
//! Memory is bounded stage by stage: open connections, bodies that are arriving, requests that are
//! being handled, and answers that wait to be read. At no stage can one client take everything.

mod answers;
mod budget;
mod client;
mod connections;
mod guesses;
mod lane;
mod pool;
mod rates;

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub use answers::Answers;
pub use budget::{Budget, Lease};
pub use client::Client;
pub use connections::Connections;
pub use lane::Lane;
pub use rates::Cost;

use super::Error;
use crate::limits::{ANSWER_BYTES, BODY_BYTES, LARGE_TEXT, PATIENCE, UPLOADS_ON_DISK};
use crate::settings::Settings;
use guesses::Guesses;
use pool::Pool;
use rates::Rates;

pub struct Capacity {
    pub bodies: Budget,
    /// The room on the disk for media that are arriving.
    pub spools: Budget,
    pub answers: Answers,
    pub lanes: Lanes,
    pub pools: Pools,
    pub rates: Rates,
    pub guesses: Guesses,
    large_text: Arc<Semaphore>,
}

/// Each kind of request queues on its own, so that a quick one never waits behind slow ones.
pub struct Lanes {
    /// Pages, files and step images.
    pub pages: Lane,
    /// Games and the editor's previews.
    pub interactive: Lane,
    pub uploads: Lane,
    /// GIFs, ZIPs, maps and comparisons.
    pub long_jobs: Lane,
}

/// The threads for work that would block the async ones.
pub struct Pools {
    /// Step images and previews.
    pub drawing: Pool,
    pub games: Pool,
    /// Whole explanations of a sudoku.
    pub solving: Pool,
    /// GIFs and ZIPs.
    pub animations: Pool,
    /// Whatever can take a hundred megabytes: checks, maps, and the reading of large scenarios.
    pub heavy: Pool,
}

/// How many threads to give to work that more cores speed up. Each has its own memory, hence the cap.
pub fn parallelism() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(4)
}

impl Capacity {
    pub fn new(settings: &Settings) -> Self {
        Self {
            bodies: Budget::new(BODY_BYTES),
            spools: Budget::new(UPLOADS_ON_DISK.saturating_mul(settings.largest_spool() as usize)),
            answers: Answers::new(ANSWER_BYTES),
            lanes: Lanes {
                pages: Lane::new(4 * parallelism(), PATIENCE),
                interactive: Lane::new(2, PATIENCE),
                uploads: Lane::new(2, PATIENCE),
                long_jobs: Lane::new(2, PATIENCE),
            },
            pools: Pools {
                drawing: Pool::new(parallelism()),
                games: Pool::new(1),
                solving: Pool::new(1),
                animations: Pool::new(1),
                heavy: Pool::new(1),
            },
            rates: Rates::new(settings.uploads_per_minute),
            guesses: Guesses::new(settings.uploads_per_minute),
            large_text: Arc::new(Semaphore::new(1)),
        }
    }

    /// For a large text, waits until no other is in memory. A smaller one needs no turn.
    pub async fn turn_for_text(&self, bytes: usize) -> Result<Option<OwnedSemaphorePermit>, Error> {
        if bytes <= LARGE_TEXT {
            return Ok(None);
        }
        match tokio::time::timeout(PATIENCE, self.large_text.clone().acquire_owned()).await {
            Ok(Ok(turn)) => Ok(Some(turn)),
            _ => Err(Error::Busy),
        }
    }

    pub fn forget_idle_clients(&self) {
        let Lanes { pages, interactive, uploads, long_jobs } = &self.lanes;
        for lane in [pages, interactive, uploads, long_jobs] {
            lane.forget_idle_clients();
        }
        self.rates.forget_idle_clients();
        self.guesses.forget_idle_clients();
        self.answers.forget_those_sent();
    }
}
