//! The shelves whose owners want them found from the common one.

use super::roles::check_shelf_owner;
use super::{Error, Name, Owner, Shelf, Store};
use crate::limits::SHELVES_LISTED;

impl Store {
    /// By name. An empty shelf is left out, and so are those that were updated longest ago if there are too many.
    pub async fn listed_shelves(&self) -> Result<Vec<Shelf>, Error> {
        let query = sqlx::query_scalar!(
            r#"SELECT name AS "name!" FROM (
                   SELECT name, (SELECT max(sequence) FROM documents
                                 WHERE kind = 'scenario' AND shelf = shelves.name AND status = 'live') AS last
                   FROM shelves WHERE is_listed AND last IS NOT NULL ORDER BY last DESC LIMIT ?)
               ORDER BY name"#,
            SHELVES_LISTED,
        );
        let names = query.fetch_all(&self.readers).await?;
        Ok(names.iter().map(|name| Shelf(Name::parse(name))).collect())
    }

    pub async fn is_listed(&self, shelf: &Name) -> Result<bool, Error> {
        let query = sqlx::query_scalar!(
            r#"SELECT is_listed AS "is_listed: bool" FROM shelves WHERE name = ?"#,
            shelf.as_str()
        );
        Ok(query.fetch_optional(&self.readers).await?.unwrap_or(false))
    }

    pub async fn set_listed(
        &self,
        shelf: &Name,
        asker: Owner,
        is_listed: bool,
    ) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        check_shelf_owner(&mut *transaction, shelf, asker).await?;
        let query = sqlx::query!(
            "UPDATE shelves SET is_listed = ? WHERE name = ?",
            is_listed,
            shelf.as_str()
        );
        query.execute(&mut *transaction).await?;
        self.commit(transaction).await
    }
}
