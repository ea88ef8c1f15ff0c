//! Storing a revision, in one transaction.

use sqlx::SqliteConnection;

use super::cards::{Facts, first_picture, write_facts};
use super::claim::claim;
use super::database::largest_revision;
use super::former_names::withhold_latest;
use super::media::{self, NextMedia};
use super::members::display_name;
use super::model::Status;
use super::owners::find_or_make_owner;
use super::quotas::{self, Quotas};
use super::read::revision;
use super::report_json::{write_analysis, write_diagnostics};
use super::signatures::{Signature, sign};
use super::{
    Author, Content, Document, DocumentRevision, Error, IfInUse, Key, MediaChange, Store, Target,
};
use crate::format::Kind;

/// What a revision counts for in the quotas beyond its bytes, so that tiny files add up too. It covers a note.
const REVISION_OVERHEAD: usize = 1024;

/// What each name of a medium counts for beyond its letters, in every revision that has it.
const MEDIUM_OVERHEAD: usize = 64;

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
        note: &str,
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
        // A form that is sent twice is behind its own first sending, but overwrites nothing.
        if outcome != Outcome::Unchanged {
            match target {
                Target::Document { base, .. } => document.check_base(*base)?,
                Target::Scenario { if_in_use: IfInUse::RefuseUnlessIdentical, .. }
                    if outcome == Outcome::Updated =>
                {
                    return Err(Error::NameInUse { name: document.name, id: document.id });
                }
                _ => {}
            }
            let signature = Signature {
                owner,
                name: display_name(&mut *transaction, document.shelf.as_str(), owner).await?,
                note: note.to_owned(),
                restored_from: change.restored_from,
            };
            append(&mut transaction, &mut document, content, &media).await?;
            sign(&mut transaction, &document, &signature).await?;
            withhold_latest(&mut transaction, &document, owner).await?;
            quotas::check(&mut transaction, &document, owner, quotas).await?;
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

async fn append(
    database: &mut SqliteConnection,
    document: &mut Document,
    content: &Content,
    media: &NextMedia,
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
        let picture = first_picture(content, &media.all);
        let facts =
            Facts { title: &content.title, size, has_errors: content.has_errors(), picture };
        write_facts(database, document, facts).await?;
    }
    media::name_media(database, document, &media.all).await
}
