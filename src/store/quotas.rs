//! How much may be stored.
//!
//! A document counts wholly for its author, whoever revises it, since a member could not make room by deleting it.

use sqlx::SqliteConnection;

use super::{Document, Error, Owner};

/// In bytes; `None` for no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quotas {
    pub owner: Option<i64>,
    pub store: Option<i64>,
}

/// Call it once the document has grown, in the same transaction, which an error then rolls back.
pub(super) async fn check(
    database: &mut SqliteConnection,
    document: &Document,
    sender: Owner,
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
        document.owner.0,
    );
    let used = used.fetch_one(database).await?;
    if used.by_owner <= quota && used.by_origin <= quota {
        Ok(())
    } else if sender != document.owner {
        Err(Error::AuthorFull)
    } else if used.by_owner > quota {
        Err(Error::OwnerFull)
    } else {
        Err(Error::OriginFull)
    }
}
