//! An amount of memory that clients share.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Client;
use crate::web::plumbing::Error;

/// A client never holds more than it leaves free. So the first can take half, the second a quarter,
/// and there is still room for a small request when several have taken all that they can.
pub struct Budget(Arc<Mutex<Ledger>>);

struct Ledger {
    total: usize,
    used: usize,
    held_by: HashMap<Client, usize>,
}

/// Some bytes of a budget, which go back to it when this is dropped.
pub struct Lease {
    ledger: Arc<Mutex<Ledger>>,
    client: Client,
    bytes: usize,
}

impl Budget {
    pub fn new(total: usize) -> Self {
        Self(Arc::new(Mutex::new(Ledger { total, used: 0, held_by: HashMap::new() })))
    }

    pub fn take(&self, client: Client, bytes: usize) -> Result<Lease, Error> {
        let mut lease = self.empty_lease(client);
        lease.grow(bytes)?;
        Ok(lease)
    }

    /// Goes past the client's share if it must. Whatever that client asks for next is refused.
    pub fn overdraw(&self, client: Client, bytes: usize) -> Lease {
        let mut lease = self.empty_lease(client);
        self.0.lock().add(client, bytes);
        lease.bytes = bytes;
        lease
    }

    fn empty_lease(&self, client: Client) -> Lease {
        Lease { ledger: self.0.clone(), client, bytes: 0 }
    }
}

impl Ledger {
    fn allows(&self, client: Client, bytes: usize) -> bool {
        let would_hold = self.held_by.get(&client).unwrap_or(&0) + bytes;
        self.used + bytes + would_hold <= self.total
    }

    fn add(&mut self, client: Client, bytes: usize) {
        self.used += bytes;
        *self.held_by.entry(client).or_default() += bytes;
    }
}

impl Lease {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn grow(&mut self, bytes: usize) -> Result<(), Error> {
        let mut ledger = self.ledger.lock();
        if !ledger.allows(self.client, bytes) {
            return Err(Error::Busy);
        }
        ledger.add(self.client, bytes);
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut ledger = self.ledger.lock();
        ledger.used -= self.bytes;
        if let Some(held) = ledger.held_by.get_mut(&self.client) {
            *held -= self.bytes;
            if *held == 0 {
                ledger.held_by.remove(&self.client);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_greedy_client_leaves_as_much_as_it_takes() {
        let budget = Budget::new(64);
        let take_all = |number: u8| -> Vec<Lease> {
            std::iter::from_fn(|| budget.take(Client::numbered(number), 1).ok()).collect()
        };
        let leases = [1, 2, 3].map(take_all);
        assert_eq!(leases.each_ref().map(Vec::len), [32, 16, 8]);
        drop(leases);
        assert_eq!(take_all(3).len(), 32);
        assert!(budget.0.lock().held_by.is_empty());
    }

    #[test]
    fn an_overdraft_blocks_its_client_until_it_is_paid_back() {
        let budget = Budget::new(64);
        let overdraft = budget.overdraw(Client::numbered(1), 40);
        assert!(budget.take(Client::numbered(1), 0).is_err());
        assert!(budget.take(Client::numbered(2), 10).is_ok());
        drop(overdraft);
        assert!(budget.take(Client::numbered(1), 10).is_ok());
    }
}
