//! How often one client may present a wrong key.
//!
//! Only failures count, yet a client that has failed too often is refused before its key is looked
//! at. Otherwise a right guess would still stand out among the refusals.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Client;
use crate::store::{Key, KeyHash};
use crate::web::plumbing::Error;

const MINUTE: Duration = Duration::from_secs(60);
/// A browser sends the same outdated cookies with every request, and that is not guessing.
const REMEMBERED_KEYS: usize = 4;

pub struct Guesses {
    /// How long it takes for one failure to be forgiven. It is zero when rate limits are off.
    penalty: Duration,
    failures: Mutex<HashMap<Client, Failures>>,
}

struct Failures {
    all_forgiven_at: Instant,
    latest_keys: VecDeque<KeyHash>,
}

impl Guesses {
    pub fn new(per_minute: u32) -> Self {
        let penalty = MINUTE.checked_div(per_minute).unwrap_or(Duration::ZERO);
        Self { penalty, failures: Mutex::default() }
    }

    /// Refuses if one more failure would take over a minute to be forgiven.
    pub fn admit(&self, client: Client) -> Result<(), Error> {
        let failures = self.failures.lock();
        let Some(failures) = failures.get(&client) else { return Ok(()) };
        let debt = failures.all_forgiven_at.saturating_duration_since(Instant::now());
        let wait = (debt + self.penalty).saturating_sub(MINUTE);
        if wait.is_zero() { Ok(()) } else { Err(Error::too_fast(wait)) }
    }

    pub fn record_failure(&self, client: Client, key: &Key) {
        let (now, hash) = (Instant::now(), key.hash());
        let mut failures = self.failures.lock();
        let failures = failures
            .entry(client)
            .or_insert(Failures { all_forgiven_at: now, latest_keys: VecDeque::new() });
        if !failures.latest_keys.contains(&hash) {
            failures.latest_keys.push_front(hash);
            failures.latest_keys.truncate(REMEMBERED_KEYS);
            failures.all_forgiven_at = failures.all_forgiven_at.max(now) + self.penalty;
        }
    }

    pub fn forget_idle_clients(&self) {
        let now = Instant::now();
        self.failures.lock().retain(|_, failures| failures.all_forgiven_at + MINUTE > now);
    }
}
