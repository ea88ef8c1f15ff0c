//! The workshop, where a scenario is written, checked and played before it is published.
//!
//! The server keeps nothing of a draft. The page's script sends the whole text with each question:
//! to `preview` as one types, and to the costlier addresses of `searches` once typing pauses.

mod edits;
mod page;
mod preview;
mod question;
mod searches;

use axum::Router;
use axum::routing::{get, post};

use crate::web::plumbing::Shared;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/workshop", get(page::open_new).post(page::reopen_new))
        .route("/app/files/{id}/workshop", get(page::open_own).post(page::reopen_own))
        .route("/app/workshop/preview", post(preview::preview))
        .route("/app/workshop/verdict", post(searches::verdict))
        .route("/app/workshop/map", post(searches::map))
        .route("/app/workshop/start", post(searches::start))
}
