//! The language switch.

use axum::http::Method;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Form, Router};
use serde::Deserialize;

use crate::source::Language;
use crate::web::Shared;
use crate::web::visitor::{CookieName, Visitor};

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

impl Visitor {
    /// Where the switch comes back to: this page, less any language that its address forces.
    pub(super) fn way_back(&self) -> String {
        let kept = self
            .uri
            .query()
            .into_iter()
            .flat_map(|query| query.split('&'))
            .filter(|pair| !pair.starts_with("lang="));
        match kept.collect::<Vec<&str>>().join("&") {
            _ if self.method == Method::POST => "/".to_owned(),
            query if query.is_empty() => self.uri.path().to_owned(),
            query => format!("{}?{query}", self.uri.path()),
        }
    }
}
