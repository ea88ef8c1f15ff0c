//! The owner's key: showing it once, entering it on another device, replacing and forgetting it.

use askama::Template;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::{files, render};
use crate::store::Key;
use crate::web::limits::Cost;
use crate::web::visitor::{CookieName, Visiting, Visitor};
use crate::web::{Error, Shared};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/key", post(enter))
        .route("/app/key/replace", post(replace))
        .route("/app/key/forget", post(forget))
}

#[derive(Template)]
#[template(path = "key.html")]
struct KeyPage<'a> {
    visitor: &'a Visitor,
    key: &'a str,
    /// The title of the upload that made the key.
    published: Option<&'a str>,
    next: &'a str,
}

pub fn show_once(
    visitor: &Visitor,
    key: &Key,
    published: Option<&str>,
    next: &str,
) -> Result<Response, Error> {
    let page = render(&KeyPage { visitor, key: key.reveal(), published, next })?;
    Ok((
        visitor.set_cookie(CookieName::Key, Some(key.reveal())),
        [(CACHE_CONTROL, "no-store")],
        page,
    )
        .into_response())
}

#[derive(Deserialize)]
pub struct KeyForm {
    pub key: String,
}

async fn enter(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Form(form): Form<KeyForm>,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Upload, visitor.client)?;
    // Phones capitalise what is typed, and keys are in lower case.
    let key = Key::new(&form.key.to_lowercase());
    match app.owner_of(&key, visitor.client).await {
        Ok(_) => Ok((
            visitor.set_cookie(CookieName::Key, Some(key.reveal())),
            visitor.redirect("/app/files"),
        )
            .into_response()),
        Err(error) => Ok(error.answer_with(files::page(&app, &visitor, None, Some(&error)).await?)),
    }
}

async fn replace(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Upload, visitor.client)?;
    let owner = visitor.owner(&app).await?.ok_or(Error::KeyRequired)?;
    show_once(&visitor, &app.store.replace_key(owner).await?, None, "/app/files")
}

async fn forget(Extension(visitor): Visiting) -> impl IntoResponse {
    (visitor.set_cookie(CookieName::Key, None), visitor.redirect("/app/files"))
}
