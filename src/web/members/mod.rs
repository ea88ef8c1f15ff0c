//! Writing together on a shelf: its members, and how they come in.

mod joining;
mod page;

use axum::Router;
use axum::routing::{get, post};

use super::plumbing::Shared;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/join", get(joining::ask).post(joining::join))
        .route("/app/shelves/{shelf}/members", get(page::show))
        .route("/app/shelves/{shelf}/members/remove", post(page::remove))
        .route("/app/shelves/{shelf}/invitations", post(page::invite))
        .route("/app/shelves/{shelf}/invitations/cancel", post(page::cancel_invitations))
        .route("/app/shelves/{shelf}/name", post(page::change_name))
        .route("/app/shelves/{shelf}/leave", post(page::leave))
}
