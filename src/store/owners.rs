//! Owners and their keys.
//!
//! A browser can lose any answer, so it is *offered* its key: the key can be shown again, and a key
//! that it replaces stays good, until its owner confirms that they have kept it.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::key::new_salt;
use super::model::Status;
use super::read::{find, shelf_owner};
use super::{Error, Key, Locator, Owner, Store, Ticket};
use crate::limits::OFFER_DAYS;

/// Who is uploading.
#[derive(Clone, Debug)]
pub enum Author {
    Known(Owner),
    /// An owner is made for them, unless their ticket has made one already.
    New {
        ticket: Option<Ticket>,
        origin: Option<Origin>,
    },
}

/// Stands for the address that an owner was made from.
#[derive(Clone, Copy, Debug)]
pub struct Origin(pub i64);

pub struct Offer {
    pub owner: Owner,
    pub key: Key,
    /// A first key works at once. One that replaces another works once it is confirmed.
    pub is_first_key: bool,
}

impl Store {
    pub async fn owner(&self, key: &Key) -> Result<Owner, Error> {
        let query =
            sqlx::query_scalar!(r#"SELECT id AS "id!" FROM owners WHERE key_hash = ?"#, key.hash());
        query.fetch_optional(&self.readers).await?.map(Owner).ok_or(Error::UnknownKey)
    }

    pub async fn offer(&self, ticket: &Ticket) -> Result<Option<Offer>, Error> {
        find_offer(&self.readers, ticket).await
    }

    /// Offers a key in place of the owner's. The same ticket gets the same offer.
    pub async fn offer_new_key(&self, owner: Owner, ticket: &Ticket) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        let earlier = find_offer(&mut *transaction, ticket).await?;
        if earlier.is_none_or(|offer| offer.owner != owner || offer.is_first_key) {
            insert_offer(&mut transaction, owner, ticket, &new_salt()).await?;
        }
        self.commit(transaction).await
    }

    /// Whoever presents a key has it. If it was on offer, it is now its owner's only key, and is never shown again.
    pub async fn confirm_key(&self, key: &Key) -> Result<(), Error> {
        let query = sqlx::query_scalar!(
            r#"SELECT owner AS "owner!" FROM key_offers WHERE key_hash = ? AND expires_at > unixepoch()"#,
            key.hash(),
        );
        // Most keys are not on offer, and a guess must not cost a write.
        match query.fetch_optional(&self.readers).await? {
            Some(owner) => self.set_key(Owner(owner), key).await,
            None => Ok(()),
        }
    }

    pub async fn withdraw_offer(&self, ticket: &Ticket) -> Result<(), Error> {
        let query = sqlx::query!("DELETE FROM key_offers WHERE ticket_hash = ?", ticket.hash());
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// The old key stops working at once.
    pub async fn replace_key(&self, owner: Owner) -> Result<Key, Error> {
        let key = Key::generate();
        self.set_key(owner, &key).await?;
        Ok(key)
    }

    async fn set_key(&self, owner: Owner, key: &Key) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        // Whoever had stolen the old key may have invited themselves. Confirming a first key replaces none.
        let query = sqlx::query!(
            "DELETE FROM invitations WHERE used_by IS NULL AND shelf IN
                (SELECT name FROM shelves JOIN owners ON id = owner WHERE id = ? AND key_hash != ?)",
            owner.0,
            key.hash(),
        );
        query.execute(&mut *transaction).await?;
        let query =
            sqlx::query!("UPDATE owners SET key_hash = ? WHERE id = ?", key.hash(), owner.0);
        query.execute(&mut *transaction).await?;
        // They may have asked for a new key too.
        let query = sqlx::query!("DELETE FROM key_offers WHERE owner = ?", owner.0);
        query.execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// Gives a document, or a shelf with its owner's scenarios, to a new key. A closed name opens again.
    pub async fn transfer(&self, id_or_shelf: &str) -> Result<Key, Error> {
        let mut transaction = self.begin().await?;
        let key = Key::generate();
        let owner = insert_owner(&mut transaction, &key, None).await?;
        if find(&mut *transaction, Locator::Id(id_or_shelf)).await?.is_some() {
            let query =
                sqlx::query!("UPDATE documents SET owner = ? WHERE id = ?", owner.0, id_or_shelf);
            query.execute(&mut *transaction).await?;
        } else {
            transfer_shelf(&mut transaction, id_or_shelf, owner).await?;
        }
        let reopen = sqlx::query!(
            "UPDATE documents SET status = ? WHERE owner = ? AND status = ?",
            Status::Deleted,
            owner.0,
            Status::Removed,
        );
        reopen.execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(key)
    }
}

async fn transfer_shelf(
    database: &mut SqliteConnection,
    shelf: &str,
    owner: Owner,
) -> Result<(), Error> {
    let former = shelf_owner(&mut *database, shelf).await?.ok_or(Error::NotFound)?;
    let query = sqlx::query!("UPDATE shelves SET owner = ? WHERE name = ?", owner.0, shelf);
    query.execute(&mut *database).await?;
    // The members stay, but nobody else comes in on the former owner's word.
    let query = sqlx::query!("DELETE FROM invitations WHERE shelf = ? AND used_by IS NULL", shelf);
    query.execute(&mut *database).await?;
    let query = sqlx::query!(
        "UPDATE documents SET owner = ? WHERE owner = ? AND shelf = ?",
        owner.0,
        former.0,
        shelf,
    );
    query.execute(database).await?;
    Ok(())
}

/// The author as an owner, and their key if they came without one.
pub(super) async fn find_or_make_owner(
    database: &mut SqliteConnection,
    author: &Author,
) -> Result<(Owner, Option<Key>), Error> {
    let (ticket, origin) = match author {
        Author::Known(owner) => return Ok((*owner, None)),
        Author::New { ticket, origin } => (ticket, *origin),
    };
    let Some(ticket) = ticket else {
        let key = Key::generate();
        return Ok((insert_owner(database, &key, origin).await?, Some(key)));
    };
    if let Some(offer) = find_offer(&mut *database, ticket).await?
        && offer.is_first_key
    {
        return Ok((offer.owner, Some(offer.key)));
    }
    let salt = new_salt();
    let key = ticket.key(&salt);
    let owner = insert_owner(database, &key, origin).await?;
    insert_offer(database, owner, ticket, &salt).await?;
    Ok((owner, Some(key)))
}

async fn insert_owner(
    database: &mut SqliteConnection,
    key: &Key,
    origin: Option<Origin>,
) -> Result<Owner, Error> {
    let query = sqlx::query!(
        "INSERT INTO owners (key_hash, origin) VALUES (?, ?)",
        key.hash(),
        origin.map(|origin| origin.0),
    );
    Ok(Owner(query.execute(database).await?.last_insert_rowid()))
}

async fn find_offer(
    database: impl SqliteExecutor<'_>,
    ticket: &Ticket,
) -> Result<Option<Offer>, Error> {
    let query = sqlx::query!(
        r#"SELECT owner AS "owner!", salt, owners.key_hash = key_offers.key_hash AS "is_first_key!: bool"
           FROM key_offers JOIN owners ON id = owner WHERE ticket_hash = ? AND expires_at > unixepoch()"#,
        ticket.hash(),
    );
    Ok(query.fetch_optional(database).await?.map(|row| Offer {
        owner: Owner(row.owner),
        key: ticket.key(&row.salt),
        is_first_key: row.is_first_key,
    }))
}

/// It takes the place of any other offer to this owner or for this ticket.
async fn insert_offer(
    database: &mut SqliteConnection,
    owner: Owner,
    ticket: &Ticket,
    salt: &str,
) -> Result<(), Error> {
    let expired = sqlx::query!("DELETE FROM key_offers WHERE expires_at <= unixepoch()");
    expired.execute(&mut *database).await?;
    let query = sqlx::query!(
        "INSERT OR REPLACE INTO key_offers (owner, ticket_hash, salt, key_hash, expires_at)
         VALUES (?, ?, ?, ?, unixepoch() + ? * 86400)",
        owner.0,
        ticket.hash(),
        salt,
        ticket.key(salt).hash(),
        OFFER_DAYS,
    );
    query.execute(database).await?;
    Ok(())
}
