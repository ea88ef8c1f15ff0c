//! Look-ups.

use futures_util::stream::BoxStream;
use futures_util::{Stream, TryStreamExt, stream};
use sqlx::SqliteExecutor;

use super::model::Status;
use super::{
    Document, Error, Kind, Listed, Locator, Owner, Revision, Shelf, Shelved, Store, Wanted,
};
use crate::limits::HEAVIEST_LIST;

/// Builds a query around every column of a revision but its text.
macro_rules! with_revision_columns {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " number, format, title, steps, created_at, diagnostics, analysis,
                max(length(original), coalesce(length(served), 0)) AS text_bytes,
                octet_length(diagnostics) + octet_length(analysis) AS report_bytes ",
            $after
        )
    };
}

impl Store {
    /// A document that is not deleted.
    pub async fn document(&self, locator: Locator<'_>) -> Result<Document, Error> {
        find(&self.readers, locator).await?.ok_or(Error::NotFound)?.live()
    }

    /// The owner's most recent log that has this label, or whose latest revision has these bytes.
    pub async fn log_of(
        &self,
        owner: Owner,
        label: Option<&str>,
        original: Option<&[u8]>,
    ) -> Result<Option<Document>, Error> {
        find_log(&self.readers, owner, label, original).await
    }

    pub async fn get(&self, locator: Locator<'_>, wanted: Wanted) -> Result<Listed, Error> {
        let document = self.document(locator).await?;
        let revision = revision(&self.readers, &document, wanted).await?;
        Ok(Listed { document, revision })
    }

    pub async fn served(&self, Listed { document, revision }: &Listed) -> Result<String, Error> {
        let query = "SELECT CAST(coalesce(served, original) AS TEXT) FROM revisions WHERE document = ? AND number = ?";
        let query = sqlx::query_scalar(query).bind(document.serial).bind(revision.number);
        query.fetch_optional(&self.readers).await?.ok_or(Error::Gone)
    }

    pub async fn original(&self, document: &Document, number: u32) -> Result<Vec<u8>, Error> {
        let query =
            sqlx::query_scalar("SELECT original FROM revisions WHERE document = ? AND number = ?");
        query
            .bind(document.serial)
            .bind(number)
            .fetch_optional(&self.readers)
            .await?
            .ok_or(Error::Gone)
    }

    /// A page of a document's revisions, newest first, and the `before` of the next page.
    pub async fn revisions(
        &self,
        document: &Document,
        before: Option<u32>,
        size: u32,
    ) -> Result<(Vec<Revision>, Option<u32>), Error> {
        let query = with_revision_columns!(
            "SELECT",
            "FROM revisions WHERE document = ? AND number < ? ORDER BY number DESC LIMIT ?"
        );
        let query = sqlx::query_as(query)
            .bind(document.serial)
            .bind(before.unwrap_or(u32::MAX))
            .bind(size + 1);
        let weight = |revision: &Revision| revision.report_bytes;
        let (page, next) = read_page(query.fetch(&self.readers), size, weight).await?;
        Ok((page, next.map(|revision| revision.number + 1)))
    }

    pub async fn revision_count(&self, owner: Owner) -> Result<u32, Error> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM documents CROSS JOIN revisions ON document = serial WHERE owner = ?",
        );
        Ok(query.bind(owner).fetch_one(&self.readers).await?)
    }

    /// A page of an owner's documents, newest first, and the `before` of the next page.
    pub async fn documents_of(
        &self,
        owner: Owner,
        before: Option<i64>,
        size: u32,
    ) -> Result<(Vec<Listed>, Option<i64>), Error> {
        let query = with_revision_columns!(
            "SELECT documents.*,",
            "FROM documents CROSS JOIN revisions ON document = serial AND number = latest
             WHERE owner = ? AND sequence < ? ORDER BY sequence DESC LIMIT ?"
        );
        let query =
            sqlx::query_as(query).bind(owner).bind(before.unwrap_or(i64::MAX)).bind(size + 1);
        let weight = |listed: &Listed| listed.revision.report_bytes;
        let (page, next) = read_page(query.fetch(&self.readers), size, weight).await?;
        Ok((page, next.map(|listed| listed.document.sequence + 1)))
    }

    /// The same for everyone's documents whose id, shelf, name or title holds `words`, in any letter case.
    pub async fn search(
        &self,
        words: &str,
        before: Option<i64>,
        size: u32,
    ) -> Result<(Vec<Listed>, Option<i64>), Error> {
        let query = with_revision_columns!(
            "SELECT documents.*,",
            "FROM documents CROSS JOIN revisions ON document = serial AND number = latest
             WHERE (id GLOB ?1 OR (shelf || '/' || name) GLOB ?1 OR title GLOB ?1) AND sequence < ?2
             ORDER BY sequence DESC LIMIT ?3"
        );
        let query = sqlx::query_as(query)
            .bind(glob_for(words))
            .bind(before.unwrap_or(i64::MAX))
            .bind(size + 1);
        let weight = |listed: &Listed| listed.revision.report_bytes;
        let (page, next) = read_page(query.fetch(&self.readers), size, weight).await?;
        Ok((page, next.map(|listed| listed.document.sequence + 1)))
    }

    /// Every revision of one owner or of all, oldest document first. It holds no connection between two.
    pub fn every_revision(
        &self,
        owner: Option<Owner>,
    ) -> impl Stream<Item = Result<Listed, Error>> {
        stream::try_unfold((0, 0), move |(serial, number)| async move {
            let next = self.revision_after(owner, serial, number).await?;
            Ok(next.map(|listed| {
                let place = (listed.document.serial, listed.revision.number);
                (listed, place)
            }))
        })
    }

    /// Each query goes straight to its row through an index, so a walk takes linear time.
    async fn revision_after(
        &self,
        owner: Option<Owner>,
        serial: i64,
        number: u32,
    ) -> Result<Option<Listed>, Error> {
        let in_same_document = with_revision_columns!(
            "SELECT documents.*,",
            "FROM documents CROSS JOIN revisions ON document = serial
             WHERE serial = ? AND number > ? ORDER BY number LIMIT 1"
        );
        let query = sqlx::query_as(in_same_document).bind(serial).bind(number);
        if let Some(listed) = query.fetch_optional(&self.readers).await? {
            return Ok(Some(listed));
        }
        let in_next_document = match owner {
            Some(_) => with_revision_columns!(
                "SELECT documents.*,",
                "FROM documents CROSS JOIN revisions ON document = serial
                 WHERE owner = ?1 AND serial > ?2 ORDER BY serial, number LIMIT 1"
            ),
            None => with_revision_columns!(
                "SELECT documents.*,",
                "FROM documents CROSS JOIN revisions ON document = serial
                 WHERE ?1 IS NULL AND serial > ?2 ORDER BY serial, number LIMIT 1"
            ),
        };
        let query = sqlx::query_as(in_next_document).bind(owner).bind(serial);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Every scenario of a shelf, by name.
    pub async fn shelved(&self, shelf: &Shelf) -> Result<Vec<Shelved>, Error> {
        if shelf.0.is_some() && shelf_owner(&self.readers, shelf.as_str()).await?.is_none() {
            return Err(Error::NotFound);
        }
        let query = "SELECT name, title,
                EXISTS (SELECT 1 FROM revisions WHERE document = serial AND format = 'txt') AS has_txt,
                format = 'yaml' AS has_yaml
            FROM documents CROSS JOIN revisions ON document = serial AND number = latest
            WHERE kind = 'scenario' AND shelf = ? ORDER BY name";
        Ok(sqlx::query_as(query).bind(shelf.as_str()).fetch_all(&self.readers).await?)
    }

    /// The communities' shelves, of one owner or of all.
    pub async fn shelves(&self, owner: Option<Owner>) -> Result<Vec<Shelf>, Error> {
        let query = sqlx::query_scalar(
            "SELECT name FROM shelves WHERE ?1 IS NULL OR owner = ?1 ORDER BY name",
        );
        let names: Vec<String> = query.bind(owner).fetch_all(&self.readers).await?;
        Ok(names.into_iter().map(Shelf::from).collect())
    }
}

/// SQLite's `LIKE` knows the letter case of ASCII only, so `é` is written `[éÉ]` for `GLOB`.
fn glob_for(words: &str) -> String {
    let mut pattern = String::from("*");
    for character in words.chars() {
        if character.is_alphabetic() || matches!(character, '*' | '?' | '[') {
            pattern.push('[');
            pattern.extend(character.to_lowercase().chain(character.to_uppercase()));
            pattern.push(']');
        } else {
            pattern.push(character);
        }
    }
    pattern + "*"
}

/// Up to `size` rows, or fewer if they are heavy, and the row that comes after them.
async fn read_page<Row>(
    mut rows: BoxStream<'_, sqlx::Result<Row>>,
    size: u32,
    weight: impl Fn(&Row) -> u32,
) -> Result<(Vec<Row>, Option<Row>), Error> {
    let (mut page, mut total_weight) = (Vec::new(), 0);
    while let Some(row) = rows.try_next().await? {
        if page.len() == size as usize || total_weight > HEAVIEST_LIST {
            return Ok((page, Some(row)));
        }
        total_weight += weight(&row);
        page.push(row);
    }
    Ok((page, None))
}

impl Document {
    pub(super) fn live(self) -> Result<Self, Error> {
        if self.status == Status::Live { Ok(self) } else { Err(Error::Gone) }
    }

    pub fn owned_by(self, owner: Owner) -> Result<Self, Error> {
        if self.owner == owner { Ok(self) } else { Err(Error::NotOwner) }
    }
}

/// A document, deleted or not.
pub(super) async fn find(
    database: impl SqliteExecutor<'_>,
    locator: Locator<'_>,
) -> Result<Option<Document>, Error> {
    let query = match locator {
        Locator::Id(id) | Locator::Log(id) => {
            sqlx::query_as("SELECT * FROM documents WHERE id = ?").bind(id)
        }
        Locator::Scenario(shelf, name) => {
            let query = sqlx::query_as(
                "SELECT * FROM documents WHERE kind = 'scenario' AND shelf = ? AND name = ?",
            );
            query.bind(shelf.as_str()).bind(name.as_str())
        }
    };
    let document: Option<Document> = query.fetch_optional(database).await?;
    Ok(document
        .filter(|document| !matches!(locator, Locator::Log(_)) || document.kind == Kind::Sudoku))
}

pub(super) async fn find_log(
    database: impl SqliteExecutor<'_>,
    owner: Owner,
    label: Option<&str>,
    original: Option<&[u8]>,
) -> Result<Option<Document>, Error> {
    // Comparing lengths first saves reading the texts.
    let query = sqlx::query_as(
        "SELECT documents.* FROM documents CROSS JOIN revisions ON document = serial AND number = latest
         WHERE owner = ?1 AND kind = 'sudoku' AND (?2 IS NULL OR name = ?2)
            AND (?3 IS NULL OR (length(original) = length(?3) AND original = ?3))
         ORDER BY sequence DESC LIMIT 1",
    );
    Ok(query.bind(owner).bind(label).bind(original).fetch_optional(database).await?)
}

pub(super) async fn revision(
    database: impl SqliteExecutor<'_>,
    document: &Document,
    wanted: Wanted,
) -> Result<Revision, Error> {
    let (numbers, format) = match wanted {
        Wanted::Latest => ((1, document.latest), None),
        Wanted::LatestIn(format) => ((1, document.latest), Some(format)),
        Wanted::Number(number) => ((number, number), None),
    };
    let query = with_revision_columns!(
        "SELECT",
        "FROM revisions WHERE document = ?1 AND number BETWEEN ?2 AND ?3 AND (?4 IS NULL OR format = ?4)
         ORDER BY number DESC LIMIT 1"
    );
    let query =
        sqlx::query_as(query).bind(document.serial).bind(numbers.0).bind(numbers.1).bind(format);
    let once_existed = format.is_none() && (1..=document.latest).contains(&numbers.1);
    query.fetch_optional(database).await?.ok_or(if once_existed {
        Error::Gone
    } else {
        Error::NotFound
    })
}

pub(super) async fn shelf_owner(
    database: impl SqliteExecutor<'_>,
    shelf: &str,
) -> Result<Option<Owner>, Error> {
    Ok(sqlx::query_scalar("SELECT owner FROM shelves WHERE name = ?")
        .bind(shelf)
        .fetch_optional(database)
        .await?)
}
