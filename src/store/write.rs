//! Changes. Each is one transaction that takes the write lock before it reads.

use sqlx::types::Json;
use sqlx::{Sqlite, SqliteConnection, SqliteExecutor, Transaction};

use super::key::new_document_id;
use super::model::Status;
use super::owners::find_or_make_owner;
use super::read::{find, find_log, revision, shelf_owner};
use super::{
    Author, Content, Document, Error, Key, Kind, Listed, Locator, Name, Owner, Shelf, Store, Wanted,
};

/// What a revision counts for in the quotas beyond its bytes, so that tiny files add up too.
const REVISION_OVERHEAD: usize = 1024;

/// In bytes; `None` for no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quotas {
    pub owner: Option<i64>,
    pub store: Option<i64>,
}

#[derive(Debug)]
pub enum Target {
    /// With `reuse_identical`, a log that the owner already has under this label is not stored again.
    NewLog {
        label: String,
        reuse_identical: bool,
    },
    Scenario {
        shelf: Shelf,
        name: Name,
        if_in_use: IfInUse,
    },
    Document {
        id: String,
    },
}

/// What to do if the owner already has a scenario of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfInUse {
    Refuse,
    RefuseUnlessIdentical,
    Revise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Created,
    Updated,
    Unchanged,
}

#[derive(Debug)]
pub struct Saved {
    pub listed: Listed,
    pub outcome: Outcome,
    /// The key of an author who came without one.
    pub key: Option<Key>,
}

impl Store {
    /// Stores a revision, unless it is the same as the latest.
    pub async fn save(
        &self,
        author: &Author,
        target: &Target,
        content: &Content,
        quotas: Quotas,
    ) -> Result<Saved, Error> {
        let reserve = self.reserve.lock().await;
        // The reserve counts on the log holding one upload at most.
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.writer).await?;
        let mut transaction = self.begin().await?;
        let (owner, key) = find_or_make_owner(&mut transaction, author).await?;
        let mut document = claim(&mut transaction, owner, target, &content.original).await?;
        if document.kind != content.kind {
            return Err(Error::KindChanged);
        }
        let is_unchanged = is_latest(&mut transaction, &document, &content.original).await?;
        let outcome = match (is_unchanged, document.status) {
            (true, _) => Outcome::Unchanged,
            (false, Status::Live) => Outcome::Updated,
            (false, _) => Outcome::Created,
        };
        if outcome != Outcome::Unchanged {
            document = append(&mut transaction, &document, content, quotas).await?;
            // Nothing is stored that could not be deleted.
            let largest = sqlx::query_scalar("SELECT largest_revision FROM totals");
            reserve.cover(largest.fetch_one(&mut *transaction).await?)?;
        }
        let revision = revision(&mut *transaction, &document, Wanted::Latest).await?;
        self.commit(transaction).await?;
        Ok(Saved { listed: Listed { document, revision }, outcome, key })
    }

    pub(super) async fn largest_revision(&self) -> Result<i64, Error> {
        let query = sqlx::query_scalar("SELECT largest_revision FROM totals");
        Ok(query.fetch_one(&self.readers).await?)
    }

    pub(super) async fn begin(&self) -> Result<Transaction<'static, Sqlite>, Error> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// The counters move before the caller is answered, so that its next read is not served from a stale cache.
    pub(super) async fn commit(
        &self,
        mut transaction: Transaction<'static, Sqlite>,
    ) -> Result<(), Error> {
        let changes = sqlx::query_as("SELECT writes, deletions FROM totals")
            .fetch_one(&mut *transaction)
            .await?;
        transaction.commit().await?;
        self.note(changes);
        Ok(())
    }
}

pub(super) async fn existing(
    database: impl SqliteExecutor<'_>,
    id: &str,
) -> Result<Document, Error> {
    find(database, Locator::Id(id)).await?.ok_or(Error::NotFound)
}

async fn is_latest(
    database: &mut SqliteConnection,
    document: &Document,
    original: &[u8],
) -> Result<bool, Error> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM revisions WHERE document = ? AND number = ? AND original = ?",
    );
    Ok(query.bind(document.serial).bind(document.latest).bind(original).fetch_one(database).await?)
}

/// The document that the next revision goes to, if this owner may write there.
async fn claim(
    database: &mut SqliteConnection,
    owner: Owner,
    target: &Target,
    original: &[u8],
) -> Result<Document, Error> {
    let (kind, shelf, name) = match target {
        Target::Document { id } => return existing(database, id).await?.live()?.owned_by(owner),
        Target::NewLog { label, reuse_identical } => {
            if *reuse_identical
                && let Some(log) =
                    find_log(&mut *database, owner, Some(label), Some(original)).await?
            {
                return Ok(log);
            }
            (Kind::Sudoku, "", label.as_str())
        }
        Target::Scenario { shelf, name, if_in_use } => {
            let held = find(&mut *database, Locator::Scenario(shelf, name)).await?;
            // The operator can give one name to a key that does not own the shelf.
            if held.as_ref().is_none_or(|held| held.owner != owner) {
                claim_shelf(database, owner, shelf).await?;
            }
            match held {
                Some(held) if held.status == Status::Removed => {
                    return Err(Error::NameClosed(held.name));
                }
                Some(held) if held.owner != owner => return Err(Error::NameTaken(held.name)),
                Some(held) if held.status == Status::Live => {
                    let may_write = match if_in_use {
                        IfInUse::Refuse => false,
                        IfInUse::RefuseUnlessIdentical => {
                            is_latest(database, &held, original).await?
                        }
                        IfInUse::Revise => true,
                    };
                    if !may_write {
                        return Err(Error::NameInUse { name: held.name, id: held.id });
                    }
                    return Ok(held);
                }
                Some(held) => return Ok(held),
                None => (Kind::Scenario, shelf.as_str(), name.as_str()),
            }
        }
    };
    // It has no revision yet, just as a deleted one has none left.
    let query =
        "INSERT INTO documents (id, owner, kind, shelf, name, status, latest, bytes, sequence)
        VALUES (?, ?, ?, ?, ?, 'deleted', 0, 0, 0) RETURNING *";
    Ok(sqlx::query_as(query)
        .bind(new_document_id())
        .bind(owner)
        .bind(kind)
        .bind(shelf)
        .bind(name)
        .fetch_one(database)
        .await?)
}

async fn claim_shelf(
    database: &mut SqliteConnection,
    owner: Owner,
    shelf: &Shelf,
) -> Result<(), Error> {
    let Shelf(Some(name)) = shelf else { return Ok(()) };
    let query =
        sqlx::query("INSERT INTO shelves (name, owner) VALUES (?, ?) ON CONFLICT DO NOTHING");
    query.bind(name.as_str()).bind(owner).execute(&mut *database).await?;
    if shelf_owner(database, name.as_str()).await? == Some(owner) {
        Ok(())
    } else {
        Err(Error::ShelfTaken(name.to_string()))
    }
}

async fn append(
    database: &mut SqliteConnection,
    document: &Document,
    content: &Content,
    quotas: Quotas,
) -> Result<Document, Error> {
    let served = Some(content.served.as_bytes()).filter(|served| *served != content.original);
    let report_bytes = serde_json::to_string(&(&content.diagnostics, &content.analysis))
        .map_or(0, |json| json.len());
    let bytes =
        (content.original.len() + served.map_or(0, <[u8]>::len) + report_bytes + REVISION_OVERHEAD)
            as i64;

    let query = sqlx::query_as(
        "UPDATE totals SET writes = writes + 1, bytes = bytes + ?1,
            largest_revision = max(largest_revision, ?1) RETURNING writes, bytes",
    );
    let (sequence, store_bytes): (i64, i64) = query.bind(bytes).fetch_one(&mut *database).await?;
    if quotas.store.is_some_and(|quota| store_bytes > quota) {
        return Err(Error::StoreFull);
    }
    if let Some(quota) = quotas.owner {
        let query = sqlx::query_scalar("SELECT sum(bytes) + ? > ? FROM documents WHERE owner = ?");
        if query.bind(bytes).bind(quota).bind(document.owner).fetch_one(&mut *database).await? {
            return Err(Error::OwnerFull);
        }
        let query = sqlx::query_scalar(
            "SELECT total(bytes) + ? > ? FROM documents WHERE owner IN
                (SELECT id FROM owners WHERE origin = (SELECT origin FROM owners WHERE id = ?))",
        );
        if query.bind(bytes).bind(quota).bind(document.owner).fetch_one(&mut *database).await? {
            return Err(Error::OriginFull);
        }
    }

    let query = "INSERT INTO revisions (document, number, format, title, steps, created_at, diagnostics, analysis, served, original)
        VALUES (?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ'), ?, ?, ?, ?)";
    sqlx::query(query)
        .bind(document.serial)
        .bind(document.latest + 1)
        .bind(content.format)
        .bind(&content.title)
        .bind(content.steps)
        .bind(Json(&content.diagnostics))
        .bind(Json(&content.analysis))
        .bind(served)
        .bind(&content.original)
        .execute(&mut *database)
        .await?;
    let query = "UPDATE documents SET status = 'live', latest = latest + 1, bytes = bytes + ?, sequence = ? WHERE serial = ? RETURNING *";
    Ok(sqlx::query_as(query)
        .bind(bytes)
        .bind(sequence)
        .bind(document.serial)
        .fetch_one(database)
        .await?)
}
