//! All the SQL: one SQLite file, one writing connection and a pool of readers.
//!
//! The compiler checks each query against the schema, through the data in `.sqlx`.

mod cards;
mod claim;
mod database;
mod delete;
mod error;
mod former_names;
mod invitations;
mod key;
mod listed_shelves;
mod lists;
mod media;
mod members;
mod model;
mod name;
mod owners;
mod quotas;
mod read;
mod recheck;
mod rename;
mod report_json;
mod reserve;
mod roles;
mod rows;
mod save;
mod signatures;
mod target;

pub use cards::{Blurb, Card};
pub use database::{Changes, Store};
pub use error::Error;
pub use invitations::{Invitation, Joined};
pub use key::{Key, KeyHash, Ticket, random_number};
pub use lists::Page;
pub use media::MediaChange;
pub use members::Member;
pub use model::{
    Analysis, Content, Document, DocumentRevision, Medium, MediumFile, Owner, Revision, RevisionId,
    ShelfEntry,
};
pub use name::{Name, Shelf, file_stem, typed_stem};
pub use owners::{Author, Offer, Origin};
pub use quotas::Quotas;
pub use read::{Locator, WhichRevision};
pub use rename::NewName;
pub use roles::{Action, Role, Standing};
pub use save::{Outcome, Saved};
pub use signatures::Signature;
pub use target::{IfInUse, Target};
