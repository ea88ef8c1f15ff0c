//! The addresses that a scenario has had. They all lead to it for ever.

use sqlx::SqliteConnection;

use super::{Document, Error, Name, Shelf, Store};
use crate::limits::MOST_FORMER_NAMES;

impl Store {
    /// The same scenario as it was under each of its former names, the most recent first.
    pub async fn under_former_names(&self, document: &Document) -> Result<Vec<Document>, Error> {
        let query = sqlx::query!(
            "SELECT shelf, name FROM former_names WHERE document = ? ORDER BY rowid DESC",
            document.serial,
        );
        let mut former = Vec::new();
        for row in query.fetch_all(&self.readers).await? {
            let shelf = Shelf(Name::parse(&row.shelf));
            former.push(Document { shelf, name: row.name, ..document.clone() });
        }
        Ok(former)
    }
}

/// The new address must be free, or one that this scenario has had.
pub(super) async fn move_scenario(
    database: &mut SqliteConnection,
    scenario: &mut Document,
    shelf: &Shelf,
    name: &Name,
) -> Result<(), Error> {
    let query = sqlx::query!(
        "DELETE FROM former_names WHERE shelf = ? AND name = ?",
        shelf.as_str(),
        name.as_str(),
    );
    query.execute(&mut *database).await?;
    let query = sqlx::query_scalar!(
        "SELECT count(*) FROM former_names WHERE document = ?",
        scenario.serial
    );
    if query.fetch_one(&mut *database).await? >= MOST_FORMER_NAMES {
        return Err(Error::TooManyNames);
    }
    let query = sqlx::query!(
        "INSERT INTO former_names (shelf, name, document) VALUES (?, ?, ?)",
        scenario.shelf.as_str(),
        scenario.name,
        scenario.serial,
    );
    query.execute(&mut *database).await?;
    let query = sqlx::query!(
        "UPDATE documents SET shelf = ?, name = ? WHERE serial = ?",
        shelf.as_str(),
        name.as_str(),
        scenario.serial,
    );
    query.execute(&mut *database).await?;
    // The listings of both shelves are now out of date.
    sqlx::query!("UPDATE totals SET writes = writes + 1").execute(database).await?;
    (scenario.shelf, scenario.name) = (shelf.clone(), name.to_string());
    Ok(())
}
