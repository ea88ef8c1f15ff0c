//! How much work the service takes on: pools of workers, and rates for each address.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;

use super::pool::Pool;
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
    large_files: Pool,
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
        let pool =
            |workers, queue, seconds| Pool::new(workers, queue, Duration::from_secs(seconds));
        Self {
            drawing: pool(cores, 1024, 2),
            // Checks and maps take tens of megabytes each, so more cores do not mean more of them.
            checking: pool(cores.min(2), 256, 10),
            extras: pool(cores.div_ceil(2).min(2), 64, 4),
            large_files: pool(1, 64, 10),
            body_bytes: Semaphore::new(BODY_BYTES),
            archives: Arc::new(Semaphore::new(4)),
            rates,
        }
    }

    /// Parsing a file can take eighty times its size, so large ones go one at a time.
    pub fn for_parsing<'a>(&'a self, bytes: usize, usual: &'a Pool) -> &'a Pool {
        if bytes > 256 << 10 { &self.large_files } else { usual }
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
