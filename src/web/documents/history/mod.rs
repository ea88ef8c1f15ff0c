//! A document's revisions, for those who write it to read, compare, download or restore.

mod changes;
mod compare;
mod entry;
mod list;
mod restore;

use axum::Router;
use axum::routing::{get, post};

pub use changes::Changes;
pub use entry::Entry;

use crate::web::plumbing::Shared;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/files/{id}", get(list::page))
        .route("/app/files/{id}/compare", get(compare::page))
        .route("/app/files/{id}/restore", post(restore::restore))
        .route("/app/files/{id}/original/{revision}", get(list::download))
}
