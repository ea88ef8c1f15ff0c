//! Runs blocking work off the async threads, a bounded number at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, mpsc};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::Error;

type Job = Box<dyn FnOnce() + Send>;

/// Parsing a file can take sixty times its size, and the allocator keeps what each thread has freed.
/// So large files go one at a time, and always to the same thread.
static LARGE_FILES: LazyLock<(Arc<Semaphore>, mpsc::Sender<Job>)> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel::<Job>();
    std::thread::spawn(move || {
        jobs.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))))
    });
    (Arc::new(Semaphore::new(1)), sender)
});
const LARGE: usize = 256 << 10;

pub struct Pool {
    workers: Arc<Semaphore>,
    queue: Semaphore,
    patience: Duration,
}

impl Pool {
    /// Work is refused if `queue` others are waiting, or once it has waited for `patience`.
    pub fn new(workers: usize, queue: usize, patience: Duration) -> Self {
        Self { workers: Arc::new(Semaphore::new(workers)), queue: Semaphore::new(queue), patience }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let worker = self.wait_for(&self.workers).await?;
        // The work keeps its worker even if the client leaves.
        Ok(tokio::task::spawn_blocking(move || (work(), worker).0).await?)
    }

    /// For work that parses a file of this many bytes.
    pub async fn parse<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        if bytes <= LARGE {
            return self.run(work).await;
        }
        let (turns, thread) = &*LARGE_FILES;
        let turn = self.wait_for(turns).await?;
        let (sender, result) = oneshot::channel();
        thread.send(Box::new(move || drop((sender.send(work()), turn)))).ok();
        result.await.map_err(|_| Error::Internal("a reader panicked".to_owned()))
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
        for bytes in [LARGE, LARGE + 1] {
            assert!(matches!(
                pool.parse(bytes, || panic!("on purpose")).await,
                Err::<(), _>(Error::Internal(_))
            ));
            assert_eq!(pool.parse(bytes, || 7).await.unwrap(), 7);
        }
    }
}
