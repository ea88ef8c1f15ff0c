//! How much work the service takes on: pools of workers, and rates for each address.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Settings};

/// The bytes of request bodies that may be in memory at once.
const BODY_BYTES: usize = 48 << 20;

/// Each has its own allowance, so that a busy editor never blocks an upload.
#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// An upload, another write, or a try at a secret.
    Upload,
    /// A check, or a GIF, ZIP or map that is not cached.
    Heavy,
    /// A preview in the editor, or a turn in a game.
    Interactive,
}

pub struct Limits {
    /// Step images and previews.
    pub drawing: Pool,
    pub checking: Pool,
    /// GIFs, ZIPs, maps and games, so that step images never wait for them.
    pub extras: Pool,
    pub body_bytes: Semaphore,
    /// Owners' archives, each of which holds a thread for as long as it is being sent.
    pub archives: Arc<Semaphore>,
    rates: Option<[DefaultKeyedRateLimiter<IpAddr>; 3]>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let rates = NonZeroU32::new(settings.uploads_per_minute).map(|uploads| {
            let at_least = |floor: u32, factor: u32| {
                uploads
                    .saturating_add(floor.max(uploads.get().saturating_mul(factor)) - uploads.get())
            };
            [uploads, at_least(0, 4), at_least(600, 20)]
                .map(|rate| RateLimiter::keyed(Quota::per_minute(rate)))
        });
        let large_inputs = Arc::new(Semaphore::new(1));
        let pool = |workers, queue, seconds| Pool {
            large_inputs: large_inputs.clone(),
            ..Pool::new(workers, queue, Duration::from_secs(seconds))
        };
        Self {
            drawing: pool(cores, 1024, 2),
            // Checks and maps take tens of megabytes each, so more cores do not mean more of them.
            checking: pool(cores.min(2), 256, 10),
            extras: pool(cores.div_ceil(2).min(2), 64, 4),
            body_bytes: Semaphore::new(BODY_BYTES),
            archives: Arc::new(Semaphore::new(4)),
            rates,
        }
    }

    pub fn admit(&self, cost: Cost, address: IpAddr) -> Result<(), Error> {
        let Some(rates) = &self.rates else { return Ok(()) };
        // One subscriber has a whole /64.
        let subscriber = match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let rate = &rates[cost as usize];
        rate.check_key(&subscriber)
            .map_err(|next| Error::TooFast(next.wait_time_from(rate.clock().now()).as_secs() + 1))
    }

    pub fn forget_idle_addresses(&self) {
        for rate in self.rates.iter().flatten() {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

/// Runs blocking work off the async threads, a bounded number at a time.
pub struct Pool {
    workers: Arc<Semaphore>,
    queue: Semaphore,
    patience: Duration,
    /// Shared by all pools.
    large_inputs: Arc<Semaphore>,
}

impl Pool {
    fn new(workers: usize, queue: usize, patience: Duration) -> Self {
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            queue: Semaphore::new(queue),
            patience,
            large_inputs: Arc::new(Semaphore::new(1)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let worker = self.wait_for(&self.workers).await?;
        // The work keeps its worker even if the client leaves.
        Ok(tokio::task::spawn_blocking(move || (work(), worker).0).await?)
    }

    /// For work that parses a file. That can take sixty times its size, so large ones go one at a time.
    pub async fn parse<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        const LARGE: usize = 512 << 10;
        let turn =
            if bytes > LARGE { Some(self.wait_for(&self.large_inputs).await?) } else { None };
        self.run(move || (work(), turn).0).await
    }

    async fn wait_for(&self, permits: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Error> {
        let _place = self.queue.try_acquire().map_err(|_| Error::Busy)?;
        let permit = tokio::time::timeout(self.patience, permits.clone().acquire_owned()).await;
        permit.ok().and_then(Result::ok).ok_or(Error::Busy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_saturated_pool_refuses_and_then_recovers() {
        let pool = Pool::new(1, 1, Duration::from_millis(20));
        let (release, held) = std::sync::mpsc::channel::<()>();
        let others = async {
            let (waited, turned_away) = tokio::join!(pool.run(|| ()), pool.run(|| ()));
            drop(release);
            assert!(matches!((waited, turned_away), (Err(Error::Busy), Err(Error::Busy))));
        };
        let (first, ()) = tokio::join!(biased; pool.run(move || held.recv().is_err()), others);
        assert!(first.unwrap());
        assert_eq!(pool.run(|| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_panic_gives_its_worker_back() {
        let pool = Pool::new(1, 1, Duration::from_secs(5));
        assert!(matches!(
            pool.run(|| panic!("on purpose")).await,
            Err::<(), _>(Error::Internal(_))
        ));
        assert_eq!(pool.run(|| 7).await.unwrap(), 7);
    }
}
