//! The JSON API.

mod answers;
mod deleting;
mod explaining;
mod names;
mod owners;
mod renumbering;
mod revisions;
