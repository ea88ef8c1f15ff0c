//! The JSON API.

mod answers;
mod deleting;
mod names;
mod owners;
mod revisions;
