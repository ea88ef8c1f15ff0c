//! All the SQL: one SQLite file, one writing connection and a pool of readers.
//!
//! The compiler checks each query against the schema, through the data in `.sqlx`.

mod cards;
mod database;
mod delete;
mod error;
mod key;
mod lists;
mod media;
mod model;
mod name;
mod owners;
mod read;
mod recheck;
mod report_json;
mod reserve;
mod rows;
mod save;
mod target;

pub use cards::{Blurb, Card};
pub use database::{Changes, Store};
pub use error::Error;
pub use key::{Key, KeyHash, Ticket, random_number};
pub use lists::Page;
pub use media::MediaChange;
pub use model::{
    Analysis, Content, Document, DocumentRevision, Medium, MediumFile, Owner, Revision, RevisionId,
    ShelfEntry,
};
pub use name::{Name, Shelf, file_stem};
pub use owners::{Author, Offer, Origin};
pub use read::{Locator, WhichRevision};
pub use save::{Outcome, Quotas, Saved};
pub use target::{IfInUse, Target};
