//! Deletions, which must work on a full disk and leave nothing of the content on it.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection};

use super::model::Status;
use super::write::existing;
use super::{Document, Error, Owner, Store};

/// Long enough for ordinary requests to finish reading. Uploads wait meanwhile.
const WAIT_FOR_READERS: Duration = Duration::from_millis(250);

impl Store {
    /// The name stays the owner's.
    pub async fn delete(&self, id: &str, owner: Owner) -> Result<(), Error> {
        let document = existing(&self.readers, id).await?.live()?.owned_by(owner)?;
        self.erase(&document, Status::Deleted).await
    }

    /// The operator's deletion, which also closes the name.
    pub async fn remove(&self, id: &str) -> Result<(), Error> {
        let document = existing(&self.readers, id).await?;
        self.erase(&document, Status::Removed).await
    }

    async fn erase(&self, document: &Document, status: Status) -> Result<(), Error> {
        let reserve = self.reserve.lock().await;
        let mut erased = self.erase_at_once(document, status).await;
        if matches!(erased, Err(Error::DiskFull(_))) {
            reserve.release();
            erased = self.erase_in_batches(document, status).await;
        }
        if erased.is_ok()
            && let Err(error) = self.empty_the_log().await
        {
            tracing::warn!(
                "deleted content is still on the disk ({error}); a running service erases it as soon as it can"
            );
        }
        // If there is no room for it yet, the next upload tries again.
        if let Ok(bytes) = self.largest_revision().await {
            reserve.cover(bytes).ok();
        }
        erased
    }

    async fn erase_at_once(&self, document: &Document, status: Status) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        for query in [
            "DELETE FROM revisions WHERE document = ?",
            "UPDATE totals SET writes = writes + 1, deletions = deletions + 1,
                bytes = bytes - (SELECT bytes FROM documents WHERE serial = ?)",
        ] {
            sqlx::query(query).bind(document.serial).execute(&mut *transaction).await?;
        }
        // An owner's deletion that comes just after the operator's must not open the name again.
        let query = "UPDATE documents SET status = iif(status = 'removed', status, ?), bytes = 0,
            name = iif(kind = 'sudoku', '', name) WHERE serial = ?";
        sqlx::query(query).bind(status).bind(document.serial).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// Erases as many revisions at a time as the disk has room for. The oldest go first, so a
    /// deletion that is cut short leaves a document that still works and can be deleted again.
    async fn erase_in_batches(&self, document: &Document, status: Status) -> Result<(), Error> {
        let query = "DELETE FROM revisions WHERE document = ?1 AND number IN
            (SELECT number FROM revisions WHERE document = ?1 AND number < ?2 ORDER BY number LIMIT ?3)";
        let mut batch_size = document.latest;
        loop {
            // If this fails, the batch may fit all the same.
            self.empty_the_log().await.ok();
            let batch =
                sqlx::query(query).bind(document.serial).bind(document.latest).bind(batch_size);
            match batch.execute(&self.writer).await.map_err(Error::from) {
                Ok(done) if done.rows_affected() == 0 => break,
                Ok(_) => {}
                Err(Error::DiskFull(_)) if batch_size > 1 => batch_size /= 2,
                Err(error) => return Err(error),
            }
        }
        self.erase_at_once(document, status).await
    }

    /// Copies the write-ahead log into the database file and truncates it. Until then, deleted
    /// content is in both. It fails with [`Error::Busy`] during a long read, such as a backup.
    pub async fn empty_the_log(&self) -> Result<(), Error> {
        let mut connection = self.options.clone().busy_timeout(WAIT_FOR_READERS).connect().await?;
        // SQLite says in the first column, and not by an error, that a reader was in the way.
        let was_blocked =
            sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await;
        connection.close().await?;
        if was_blocked? { Err(Error::Busy) } else { Ok(()) }
    }
}
