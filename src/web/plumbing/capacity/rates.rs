//! How often one client may ask for costly things.

use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Client;
use crate::limits::FEWEST_INTERACTIVE_PER_MINUTE;
use crate::web::plumbing::Error;

/// Each has its own allowance, so that a busy editor never blocks an upload.
#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// An upload, or another write.
    Upload,
    /// A check, or a GIF, ZIP or map that is not cached.
    Heavy,
    /// A preview in the editor, or a turn in a game.
    Interactive,
}

/// Each limiter is `None` when rate limits are off.
pub struct Rates {
    uploads: Option<DefaultKeyedRateLimiter<Client>>,
    heavy: Option<DefaultKeyedRateLimiter<Client>>,
    interactive: Option<DefaultKeyedRateLimiter<Client>>,
}

impl Rates {
    pub fn new(uploads_per_minute: u32) -> Self {
        let limiter = |per_minute: u32| {
            if uploads_per_minute == 0 {
                return None;
            }
            Some(RateLimiter::keyed(Quota::per_minute(NonZeroU32::new(per_minute)?)))
        };
        Self {
            uploads: limiter(uploads_per_minute),
            heavy: limiter(uploads_per_minute.saturating_mul(4)),
            interactive: limiter(
                uploads_per_minute.saturating_mul(20).max(FEWEST_INTERACTIVE_PER_MINUTE),
            ),
        }
    }

    pub fn admit(&self, cost: Cost, client: Client) -> Result<(), Error> {
        let limiter = match cost {
            Cost::Upload => &self.uploads,
            Cost::Heavy => &self.heavy,
            Cost::Interactive => &self.interactive,
        };
        let Some(limiter) = limiter else { return Ok(()) };
        limiter
            .check_key(&client)
            .map_err(|next| Error::too_fast(next.wait_time_from(limiter.clock().now())))
    }

    pub fn forget_idle_clients(&self) {
        for limiter in [&self.uploads, &self.heavy, &self.interactive].into_iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
