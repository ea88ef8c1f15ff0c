//! Runs blocking work off the async threads, a bounded number at a time.
//!
//! A pool has its own threads. The allocator keeps what each thread has freed, so work that wandered
//! over the runtime's many blocking threads would take several times the memory.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use tokio::sync::{Semaphore, oneshot};

use super::Error;

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    jobs: mpsc::Sender<Job>,
    idle_workers: Arc<Semaphore>,
    queue: Semaphore,
    patience: Duration,
}

impl Pool {
    /// Work is refused if `queue` others are waiting, or once it has waited for `patience`.
    pub fn new(workers: usize, queue: usize, patience: Duration) -> Self {
        let (jobs, receiver) = mpsc::channel::<Job>();
        let receiver = Arc::new(Mutex::new(receiver));
        for receiver in std::iter::repeat_n(receiver, workers) {
            let next_job = move || receiver.lock().ok()?.recv().ok();
            std::thread::spawn(|| {
                std::iter::from_fn(next_job)
                    .for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))))
            });
        }
        Self {
            jobs,
            idle_workers: Arc::new(Semaphore::new(workers)),
            queue: Semaphore::new(queue),
            patience,
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = self.queue.try_acquire().map_err(|_| Error::Busy)?;
        let worker =
            tokio::time::timeout(self.patience, self.idle_workers.clone().acquire_owned()).await;
        let Ok(Ok(worker)) = worker else { return Err(Error::Busy) };
        drop(place);
        // The work keeps its worker even if the client leaves.
        let (sender, result) = oneshot::channel();
        self.jobs.send(Box::new(move || drop((sender.send(work()), worker)))).ok();
        result.await.map_err(|_| Error::Internal("a worker panicked".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_saturated_pool_refuses_and_then_recovers() {
        let pool = Pool::new(1, 1, Duration::from_millis(20));
        let (release, held) = mpsc::channel::<()>();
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
