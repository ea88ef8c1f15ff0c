//! Runs blocking work off the async threads, a bounded number at a time.
//!
//! A pool has its own few threads, where the runtime would start one for each job that is waiting.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};

use crate::web::plumbing::Error;

type Job = Box<dyn FnOnce() + Send>;

/// Its queue has no limit of its own: only a request whose turn has come in its lane can wait here.
pub struct Pool {
    jobs: mpsc::Sender<Job>,
    idle_workers: Arc<Semaphore>,
}

impl Pool {
    pub fn new(workers: usize) -> Self {
        let (jobs, receiver) = mpsc::channel::<Job>();
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..workers {
            let receiver = receiver.clone();
            std::thread::spawn(move || run_jobs(&receiver));
        }
        Self { jobs, idle_workers: Arc::new(Semaphore::new(workers)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        // Work is handed over only once a worker is idle, so a client that leaves leaves none behind.
        let worker = self.idle_workers.clone().acquire_owned().await.map_err(|_| Error::Busy)?;
        let (sender, result) = oneshot::channel();
        let job = move || {
            sender.send(work()).ok();
            drop(worker);
        };
        self.jobs.send(Box::new(job)).ok();
        result.await.map_err(|_| Error::Internal("a worker panicked".to_owned()))
    }
}

/// Until the pool is dropped.
fn run_jobs(jobs: &Mutex<mpsc::Receiver<Job>>) {
    loop {
        let Ok(job) = jobs.lock().recv() else { return };
        // A panic costs its own request, and not the worker.
        catch_unwind(AssertUnwindSafe(job)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_gives_its_worker_back() {
        let pool = Pool::new(1);
        assert!(matches!(
            pool.run(|| panic!("on purpose")).await,
            Err::<(), _>(Error::Internal(_))
        ));
        assert_eq!(pool.run(|| 7).await.unwrap(), 7);
    }
}
