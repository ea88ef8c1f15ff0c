//! Storing a revision, in one transaction.

use sqlx::SqliteConnection;

use super::cards::{Facts, first_picture, write_facts};
use super::database::largest_revision;
use super::key::new_document_id;
use super::media::{self, NextMedia};
use super::model::Status;
use super::owners::find_or_make_owner;
use super::read::{existing, find, find_log, revision, shelf_owner};
use super::report_json::{write_analysis, write_diagnostics};
use super::rows::KindColumn;
use super::{
    Author, Content, Document, DocumentRevision, Error, IfInUse, Key, Locator, MediaChange, Owner,
    Shelf, Store, Target,
};
use crate::format::Kind;

/// What a revision counts for in the quotas beyond its bytes, so that tiny files add up too.
const REVISION_OVERHEAD: usize = 1024;

/// What each name of a medium counts for beyond its letters, in every revision that has it.
const MEDIUM_OVERHEAD: usize = 64;

/// In bytes; `None` for no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quotas {
    pub owner: Option<i64>,
    pub store: Option<i64>,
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
    pub stored: DocumentRevision,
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
        change: &MediaChange,
        quotas: Quotas,
    ) -> Result<Saved, Error> {
        let reserve = self.reserve.lock().await;
        // The reserve counts on the log holding one upload at most.
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.writer).await?;
        let mut transaction = self.begin().await?;
        let (owner, key) = find_or_make_owner(&mut transaction, author).await?;
        let mut document = claim(&mut transaction, owner, target, &content.original).await?;
        if document.kind != content.format.kind() {
            return Err(Error::KindChanged);
        }

        if document.kind != Kind::Scenario && !change.added.media().is_empty() {
            return Err(crate::media::Error::NotAScenario.into());
        }

        let media = media::apply(&mut transaction, &document, change).await?;
        let is_unchanged = is_latest(&mut transaction, &document, &content.original).await?
            && media.all == media::media_of(&mut transaction, &document, document.latest).await?;
        let outcome = if is_unchanged {
            Outcome::Unchanged
        } else if document.status == Status::Live {
            Outcome::Updated
        } else {
            Outcome::Created
        };
        if outcome != Outcome::Unchanged {
            append(&mut transaction, &mut document, content, &media, quotas).await?;
            // Nothing is stored that could not be deleted.
            reserve.cover(largest_revision(&mut *transaction).await?)?;
        }
        let revision = revision(&mut *transaction, &document, document.latest).await?;
        let stored = DocumentRevision { document, revision: revision.ok_or(Error::Gone)? };
        self.commit(transaction).await?;
        Ok(Saved { stored, outcome, key })
    }
}

async fn is_latest(
    database: &mut SqliteConnection,
    document: &Document,
    original: &[u8],
) -> Result<bool, Error> {
    let query = sqlx::query_scalar!(
        "SELECT count(*) FROM revisions WHERE document = ? AND number = ? AND original = ?",
        document.serial,
        document.latest,
        original,
    );
    Ok(query.fetch_one(database).await? > 0)
}

/// The document that the next revision goes to, if this owner may write there.
async fn claim(
    database: &mut SqliteConnection,
    owner: Owner,
    target: &Target,
    original: &[u8],
) -> Result<Document, Error> {
    match target {
        Target::Document { id } => {
            let document = existing(database, id).await?.live()?;
            document.check_owner(owner)?;
            Ok(document)
        }
        Target::NewLog { label, reuse_identical } => {
            if *reuse_identical
                && let Some(id) =
                    find_log(&mut *database, owner, Some(label), Some(original)).await?
            {
                return existing(database, &id).await;
            }
            insert_document(database, owner, Kind::Sudoku, &Shelf::default(), label).await
        }
        Target::Scenario { shelf, name, if_in_use } => {
            let held = find(&mut *database, Locator::Scenario(shelf, name)).await?;
            // The operator can give one name to a key that does not own the shelf.
            if held.as_ref().is_none_or(|held| held.owner != owner) {
                claim_shelf(database, owner, shelf).await?;
            }
            match held {
                Some(held) => claim_name(database, owner, held, *if_in_use, original).await,
                None => {
                    insert_document(database, owner, Kind::Scenario, shelf, name.as_str()).await
                }
            }
        }
    }
}

/// `held` is the scenario that has the name, or once had it.
async fn claim_name(
    database: &mut SqliteConnection,
    owner: Owner,
    held: Document,
    if_in_use: IfInUse,
    original: &[u8],
) -> Result<Document, Error> {
    if held.status == Status::Removed {
        return Err(Error::NameClosed(held.name));
    }
    if held.owner != owner {
        return Err(Error::NameTaken(held.name));
    }
    let may_write = match if_in_use {
        _ if held.status == Status::Deleted => true,
        IfInUse::Refuse => false,
        IfInUse::RefuseUnlessIdentical => is_latest(database, &held, original).await?,
        IfInUse::Revise => true,
    };
    if may_write { Ok(held) } else { Err(Error::NameInUse { name: held.name, id: held.id }) }
}

/// The first owner to name a shelf gets it.
async fn claim_shelf(
    database: &mut SqliteConnection,
    owner: Owner,
    shelf: &Shelf,
) -> Result<(), Error> {
    let Shelf(Some(name)) = shelf else { return Ok(()) };
    let query = sqlx::query!(
        "INSERT INTO shelves (name, owner) VALUES (?, ?) ON CONFLICT DO NOTHING",
        name.as_str(),
        owner.0,
    );
    query.execute(&mut *database).await?;
    if shelf_owner(database, name.as_str()).await? == Some(owner) {
        Ok(())
    } else {
        Err(Error::ShelfTaken(name.to_string()))
    }
}

async fn insert_document(
    database: &mut SqliteConnection,
    owner: Owner,
    kind: Kind,
    shelf: &Shelf,
    name: &str,
) -> Result<Document, Error> {
    let id = new_document_id();
    // It has no revision yet, just as a deleted one has none left.
    let query = sqlx::query!(
        "INSERT INTO documents (id, owner, kind, shelf, name, status, latest, bytes, sequence)
         VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0)",
        id,
        owner.0,
        KindColumn::from(kind),
        shelf.as_str(),
        name,
        Status::Deleted,
    );
    query.execute(&mut *database).await?;
    existing(database, &id).await
}

async fn append(
    database: &mut SqliteConnection,
    document: &mut Document,
    content: &Content,
    media: &NextMedia,
    quotas: Quotas,
) -> Result<(), Error> {
    let is_repaired = content.served.as_bytes() != content.original;
    let served = is_repaired.then_some(content.served.as_bytes());
    let diagnostics = write_diagnostics(&content.diagnostics);
    let analysis = write_analysis(content.analysis.as_ref());
    let text_bytes = content.original.len() + served.map_or(0, <[u8]>::len);
    let name_bytes: usize =
        media.all.iter().map(|medium| medium.name.len() + MEDIUM_OVERHEAD).sum();
    let bytes = (text_bytes + name_bytes + diagnostics.len() + analysis.len() + REVISION_OVERHEAD)
        as i64
        + media.new_bytes.cast_signed();
    document.status = Status::Live;
    document.latest += 1;

    let query = sqlx::query!(
        "UPDATE totals SET writes = writes + 1, bytes = bytes + ?1, largest_revision = max(largest_revision, ?1)",
        bytes,
    );
    query.execute(&mut *database).await?;
    let query = sqlx::query!(
        "UPDATE documents SET status = ?, latest = ?, bytes = bytes + ?, sequence = (SELECT writes FROM totals)
         WHERE serial = ?",
        document.status,
        document.latest,
        bytes,
        document.serial,
    );
    query.execute(&mut *database).await?;
    check_quotas(database, document.owner, quotas).await?;

    let query = sqlx::query!(
        "INSERT INTO revisions (document, number, format, title, steps, created_at, diagnostics, analysis, served, original)
         VALUES (?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ'), ?, ?, ?, ?)",
        document.serial,
        document.latest,
        content.format.extension(),
        content.title,
        content.steps,
        diagnostics,
        analysis,
        served,
        content.original,
    );
    query.execute(&mut *database).await?;
    if let Some(size) = content.size {
        let picture = first_picture(&content.served, &media.all);
        let facts =
            Facts { title: &content.title, size, has_errors: content.has_errors(), picture };
        write_facts(database, document, facts).await?;
    }
    media::name_media(database, document, &media.all).await
}

/// With the new revision counted. An error rolls it back.
async fn check_quotas(
    database: &mut SqliteConnection,
    owner: Owner,
    quotas: Quotas,
) -> Result<(), Error> {
    if let Some(quota) = quotas.store {
        let used =
            sqlx::query_scalar!("SELECT bytes FROM totals").fetch_one(&mut *database).await?;
        if used > quota {
            return Err(Error::StoreFull);
        }
    }
    let Some(quota) = quotas.owner else { return Ok(()) };
    let used = sqlx::query!(
        r#"SELECT (SELECT sum(bytes) FROM documents WHERE owner = ?1) AS "by_owner!: i64",
               (SELECT coalesce(sum(bytes), 0) FROM documents WHERE owner IN
                   (SELECT id FROM owners WHERE origin = (SELECT origin FROM owners WHERE id = ?1))
               ) AS "by_origin!: i64""#,
        owner.0,
    );
    let used = used.fetch_one(database).await?;
    if used.by_owner > quota {
        Err(Error::OwnerFull)
    } else if used.by_origin > quota {
        Err(Error::OriginFull)
    } else {
        Ok(())
    }
}
