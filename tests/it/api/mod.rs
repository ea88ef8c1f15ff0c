//! The JSON API.

mod answers;
mod converting;
mod deleting;
mod explaining;
mod names;
mod owners;
mod playtesting;
mod renumbering;
mod revisions;
