//! A queue in which clients take turns.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};

use super::Client;
use crate::web::plumbing::Error;

/// It lets a few requests be handled at once, and no more than half of them for one client.
/// A client's other requests wait in a queue of its own, so they never stand in front of anyone else's.
pub struct Lane {
    turns: Arc<Semaphore>,
    turns_per_client: usize,
    queues: Mutex<HashMap<Client, Weak<Semaphore>>>,
    patience: Duration,
}

/// The right to be handled now, until it is dropped.
pub struct Pass {
    _among_own_requests: OwnedSemaphorePermit,
    _among_all: OwnedSemaphorePermit,
}

impl Lane {
    pub fn new(turns: usize, patience: Duration) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(turns)),
            turns_per_client: turns / 2,
            queues: Mutex::default(),
            patience,
        }
    }

    pub async fn wait_for_turn(&self, client: Client) -> Result<Pass, Error> {
        let own_queue = self.queue_of(client);
        let wait = async {
            Ok::<Pass, AcquireError>(Pass {
                _among_own_requests: own_queue.acquire_owned().await?,
                _among_all: self.turns.clone().acquire_owned().await?,
            })
        };
        match tokio::time::timeout(self.patience, wait).await {
            Ok(Ok(turn)) => Ok(turn),
            _ => Err(Error::Busy),
        }
    }

    fn queue_of(&self, client: Client) -> Arc<Semaphore> {
        let mut queues = self.queues.lock();
        if let Some(queue) = queues.get(&client).and_then(Weak::upgrade) {
            return queue;
        }
        let queue = Arc::new(Semaphore::new(self.turns_per_client));
        queues.insert(client, Arc::downgrade(&queue));
        queue
    }

    pub fn forget_idle_clients(&self) {
        self.queues.lock().retain(|_, queue| queue.strong_count() > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_client_waits_for_its_own_requests_and_holds_up_nobody_else() {
        let lane = Lane::new(2, Duration::from_millis(20));
        let (greedy, other) = (Client::numbered(1), Client::numbered(2));
        let turn = lane.wait_for_turn(greedy).await.unwrap();
        let (second, others) =
            tokio::join!(biased; lane.wait_for_turn(greedy), lane.wait_for_turn(other));
        assert!(matches!(second, Err(Error::Busy)) && others.is_ok());
        drop(turn);
        assert!(lane.wait_for_turn(greedy).await.is_ok());
    }
}
