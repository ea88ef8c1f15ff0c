//! The workshop, where a scenario is written, checked and played before it is published.
//!
//! The server keeps nothing of a draft. The page's script sends the whole text with each question:
//! to `preview` as one types, and to the costlier addresses of `searches` once typing pauses.

pub mod deletion;
mod edits;
mod page;
mod placeholders;
pub mod playtest;
pub mod preview;
pub mod question;
mod room_form;
pub mod searches;

use axum::routing::{get, post};

use crate::web::plumbing::{Cost, Routes};

pub fn routes() -> Routes {
    Routes::new()
        .route("/app/workshop", Cost::Page, get(page::open_new))
        .route("/app/workshop", Cost::Heavy, post(page::reopen_new))
        .route("/app/files/{id}/workshop", Cost::Page, get(page::open_own))
        .route("/app/files/{id}/workshop", Cost::Heavy, post(page::reopen_own))
        .route("/app/workshop/preview", Cost::Interactive, post(preview::preview))
        .route("/app/workshop/deletion", Cost::Interactive, post(deletion::ask))
        .route("/app/workshop/verdict", Cost::Search, post(searches::verdict))
        .route("/app/workshop/playtest", Cost::Search, post(playtest::run))
        .route("/app/workshop/map", Cost::Search, post(searches::map))
        .route("/app/workshop/start", Cost::Search, post(searches::start))
}
