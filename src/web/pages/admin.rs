//! The operator's page: recent uploads, and their removal.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};

use super::files::{DeletePage, PAGE_SIZE, Paging};
use super::keys::KeyForm;
use super::render;
use crate::store::{self, Key, Listed, Locator, Wanted};
use crate::web::limits::Cost;
use crate::web::visitor::{CookieName, Visiting, Visitor};
use crate::web::{App, Error, Shared};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/admin", get(list).post(sign_in))
        .route("/app/admin/leave", post(sign_out))
        .route("/app/admin/{id}/remove", get(confirm_removal).post(remove))
}

#[derive(Template)]
#[template(path = "admin.html")]
struct AdminPage<'a> {
    visitor: &'a Visitor,
    /// `None` until the key is given.
    documents: Option<Vec<Listed>>,
    next: Option<i64>,
    error: Option<&'a Error>,
}

/// The cookie holds the key in hexadecimal, since the operator may choose any characters.
fn require_admin(app: &App, visitor: &Visitor) -> Result<(), Error> {
    app.settings.admin_key.as_ref().ok_or(Error::NotFound)?;
    let key = visitor
        .cookie(CookieName::Admin)
        .and_then(|digits| String::from_utf8(hex::decode(digits).ok()?).ok());
    match app.check_admin_key(&Key::new(&key.ok_or(Error::KeyRequired)?), visitor.client) {
        Err(Error::Store(store::Error::UnknownKey)) => Err(Error::KeyRequired),
        outcome => outcome,
    }
}

async fn list(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Query(paging): Query<Paging<i64>>,
) -> Result<Response, Error> {
    let (documents, next) = match require_admin(&app, &visitor) {
        Ok(()) => app
            .store
            .recent(None, paging.before, PAGE_SIZE)
            .await
            .map(|(documents, next)| (Some(documents), next))?,
        Err(Error::KeyRequired) => (None, None),
        Err(error) => return Err(error),
    };
    render(&AdminPage { visitor: &visitor, documents, next, error: None })
}

async fn sign_in(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Form(form): Form<KeyForm>,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Upload, visitor.client)?;
    let Err(error) = app.check_admin_key(&Key::new(&form.key), visitor.client) else {
        return Ok((
            visitor.set_cookie(CookieName::Admin, Some(&hex::encode(form.key))),
            visitor.redirect("/app/admin"),
        )
            .into_response());
    };
    Ok(error.answer_with(render(&AdminPage {
        visitor: &visitor,
        documents: None,
        next: None,
        error: Some(&error),
    })?))
}

async fn sign_out(Extension(visitor): Visiting) -> impl IntoResponse {
    (visitor.set_cookie(CookieName::Admin, None), visitor.redirect("/app/admin"))
}

async fn confirm_removal(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    require_admin(&app, &visitor)?;
    render(&DeletePage {
        visitor: &visitor,
        listed: app.store.get(Locator::Id(&id), Wanted::Latest).await?,
        as_admin: true,
    })
}

async fn remove(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Error> {
    require_admin(&app, &visitor)?;
    app.store.remove(&id).await?;
    Ok(visitor.redirect("/app/admin"))
}
