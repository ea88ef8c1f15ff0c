//! Deletions, which must work on a full disk and leave nothing of the content on it.

use super::database::largest_revision;
use super::media;
use super::model::Status;
use super::read::existing;
use super::{Action, Document, Error, Owner, Role, Store};
use crate::format::Kind;

/// What becomes of a deleted scenario's name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameAfter {
    StaysWithAuthor,
    GoesToShelfOwner,
    Closed,
}

impl Store {
    pub async fn delete(&self, id: &str, owner: Owner) -> Result<(), Error> {
        let document = existing(&self.readers, id).await?.live()?;
        let name_after = match self.authorize(&document, owner, Action::Manage).await? {
            // An author must not bring back what the shelf's owner has deleted, and a removed one could not.
            Role::ShelfOwner | Role::RemovedAuthor => NameAfter::GoesToShelfOwner,
            _ => NameAfter::StaysWithAuthor,
        };
        self.erase(&document, name_after).await
    }

    /// The operator's deletion, which also closes the name.
    pub async fn remove(&self, id: &str) -> Result<(), Error> {
        let document = existing(&self.readers, id).await?;
        self.erase(&document, NameAfter::Closed).await
    }

    async fn erase(&self, document: &Document, name_after: NameAfter) -> Result<(), Error> {
        let reserve = self.reserve.lock().await;
        let mut erased = self.erase_at_once(document, name_after).await;
        if matches!(erased, Err(Error::DiskFull(_))) {
            reserve.release();
            erased = self.erase_in_batches(document, name_after).await;
        }
        if erased.is_ok()
            && let Err(error) = self.empty_the_log().await
        {
            tracing::warn!(
                "deleted content is still on the disk ({error}); a running service erases it as soon as it can"
            );
        }
        // If there is no room for it yet, the next upload tries again.
        if let Ok(bytes) = largest_revision(&self.readers).await {
            reserve.cover(bytes).ok();
        }
        erased
    }

    async fn erase_at_once(&self, document: &Document, name_after: NameAfter) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        let serial = document.serial;
        let query = sqlx::query!("DELETE FROM revisions WHERE document = ?", serial);
        query.execute(&mut *transaction).await?;
        sqlx::query!("DELETE FROM cards WHERE document = ?", serial)
            .execute(&mut *transaction)
            .await?;
        while media::erase_one(&mut transaction, document).await? {}
        let query = sqlx::query!(
            "UPDATE totals SET writes = writes + 1, deletions = deletions + 1,
                bytes = bytes - (SELECT bytes FROM documents WHERE serial = ?)",
            serial,
        );
        query.execute(&mut *transaction).await?;
        if name_after == NameAfter::GoesToShelfOwner {
            let query = sqlx::query!(
                "UPDATE documents SET owner = coalesce((SELECT owner FROM shelves WHERE name = shelf), owner)
                 WHERE serial = ?",
                serial,
            );
            query.execute(&mut *transaction).await?;
        }
        let status =
            if name_after == NameAfter::Closed { Status::Removed } else { Status::Deleted };
        // A log's name is its owner's own words, whereas a scenario's must stay taken.
        let name = if document.kind == Kind::Sudoku { "" } else { &document.name };
        // An owner's deletion that comes just after the operator's must not open the name again.
        let query = sqlx::query!(
            "UPDATE documents SET status = iif(status = ?, status, ?), bytes = 0, name = ? WHERE serial = ?",
            Status::Removed,
            status,
            name,
            serial,
        );
        query.execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// Erases as many revisions at a time as the disk has room for. The oldest go first, so a
    /// deletion that is cut short leaves a text that still works and can be deleted again.
    /// Its media go last, one at a time.
    async fn erase_in_batches(
        &self,
        document: &Document,
        name_after: NameAfter,
    ) -> Result<(), Error> {
        let mut batch_size = document.latest;
        loop {
            // If this fails, the batch may fit all the same.
            self.empty_the_log().await.ok();
            let batch = sqlx::query!(
                "DELETE FROM revisions WHERE document = ?1 AND number IN
                    (SELECT number FROM revisions WHERE document = ?1 AND number < ?2 ORDER BY number LIMIT ?3)",
                document.serial,
                document.latest,
                batch_size,
            );
            match batch.execute(&self.writer).await.map_err(Error::from) {
                Ok(done) if done.rows_affected() == 0 => break,
                Ok(_) => {}
                Err(Error::DiskFull(_)) if batch_size > 1 => batch_size /= 2,
                Err(error) => return Err(error),
            }
        }
        loop {
            self.empty_the_log().await.ok();
            let mut transaction = self.begin().await?;
            let was_one_left = media::erase_one(&mut transaction, document).await?;
            self.commit(transaction).await?;
            if !was_one_left {
                return self.erase_at_once(document, name_after).await;
            }
        }
    }
}
