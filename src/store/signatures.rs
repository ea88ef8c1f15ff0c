//! Who made each revision, and what they said of it. Only those who write the document see this.

use sqlx::SqliteConnection;

use super::members::display_name;
use super::{Document, Error, Owner, Store};

#[derive(Debug)]
pub struct Signature {
    pub owner: Owner,
    /// Their display name, which may be empty.
    pub name: String,
    pub note: String,
    /// The revision that this one brought back.
    pub restored_from: Option<u32>,
}

impl Store {
    pub async fn signature(&self, document: &Document, number: u32) -> Result<Signature, Error> {
        let query = sqlx::query_as!(
            Signature,
            r#"SELECT owner AS "owner: Owner", name, note, restored_from AS "restored_from: u32"
               FROM signatures WHERE document = ? AND revision = ?"#,
            document.serial,
            number,
        );
        // Before there were members, only a document's owner could revise it.
        let mut signature = query.fetch_optional(&self.readers).await?.unwrap_or(Signature {
            owner: document.owner,
            name: String::new(),
            note: String::new(),
            restored_from: None,
        });
        // A shelf's owner has usually published before they give a name.
        if signature.name.is_empty() {
            signature.name =
                display_name(&self.readers, document.shelf.as_str(), signature.owner).await?;
        }
        Ok(signature)
    }
}

/// Signs the document's latest revision.
pub(super) async fn sign(
    database: &mut SqliteConnection,
    document: &Document,
    signature: &Signature,
) -> Result<(), Error> {
    let query = sqlx::query!(
        "INSERT INTO signatures (document, revision, owner, name, note, restored_from) VALUES (?, ?, ?, ?, ?, ?)",
        document.serial,
        document.latest,
        signature.owner.0,
        signature.name,
        signature.note,
        signature.restored_from,
    );
    query.execute(database).await?;
    Ok(())
}
