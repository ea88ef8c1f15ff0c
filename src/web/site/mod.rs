//! What belongs to no document.

mod assets;
mod health;
mod help;
mod language;

use axum::Router;

use super::plumbing::Shared;

pub fn routes() -> Router<Shared> {
    Router::new()
        .merge(assets::routes())
        .merge(health::routes())
        .merge(help::routes())
        .merge(language::routes())
}
