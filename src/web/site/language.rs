//! The language switch.

use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Form, Router};
use serde::Deserialize;

use crate::source::Language;
use crate::web::plumbing::{CookieName, Shared, Visitor};

pub fn routes() -> Router<Shared> {
    Router::new().route("/app/language", post(switch))
}

#[derive(Deserialize)]
struct Switch {
    language: Language,
    back: String,
}

async fn switch(
    visitor: Visitor,
    Form(Switch { language, back }): Form<Switch>,
) -> impl IntoResponse {
    (
        visitor.set_cookie(CookieName::Language, Some(&language.to_string())),
        visitor.redirect_within_site(&back),
    )
}
