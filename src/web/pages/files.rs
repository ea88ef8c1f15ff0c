//! "My files": an owner's documents and their revisions.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::{render, upload};
use crate::publish::{Checks, Destination};
use crate::store::{Document, Kind, Listed, Locator, Revision, Shelf, Wanted};
use crate::web::limits::Cost;
use crate::web::visitor::{CookieName, Visiting, Visitor};
use crate::web::{App, Error, Shared, archive};

pub const PAGE_SIZE: u32 = 50;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/files", get(list))
        .route("/app/files.zip", get(download_all))
        .route("/app/files/{id}", get(history))
        .route("/app/files/{id}/delete", get(confirm_deletion).post(delete))
        .route("/app/files/{id}/restore", post(restore))
        .route("/app/files/{id}/original/{revision}", get(download))
}

pub async fn own_document(app: &App, visitor: &Visitor, id: &str) -> Result<Document, Error> {
    let owner = visitor.owner(app).await?.ok_or(Error::KeyRequired)?;
    Ok(app.store.document(Locator::Id(id)).await?.owned_by(owner)?)
}

#[derive(Deserialize)]
pub struct Paging<T> {
    pub before: Option<T>,
}

#[derive(Template)]
#[template(path = "files.html")]
struct FilesPage<'a> {
    visitor: &'a Visitor,
    has_key: bool,
    documents: Vec<Listed>,
    next: Option<i64>,
    shelves: Vec<Shelf>,
    error: Option<&'a Error>,
}

pub async fn page(
    app: &App,
    visitor: &Visitor,
    before: Option<i64>,
    error: Option<&Error>,
) -> Result<Response, Error> {
    let mut page = FilesPage {
        visitor,
        has_key: false,
        documents: Vec::new(),
        next: None,
        shelves: Vec::new(),
        error,
    };
    let Some(owner) = visitor.owner(app).await? else { return render(&page) };
    page.has_key = true;
    (page.documents, page.next) = app.store.recent(Some(owner), before, PAGE_SIZE).await?;
    page.shelves = app.store.shelves(Some(owner)).await?;
    // Browsers let a cookie live some 13 months, so each visit renews it.
    Ok((visitor.set_cookie(CookieName::Key, visitor.cookie(CookieName::Key)), render(&page)?)
        .into_response())
}

async fn list(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Query(paging): Query<Paging<i64>>,
) -> Result<Response, Error> {
    page(&app, &visitor, paging.before, None).await
}

#[derive(Template)]
#[template(path = "history.html")]
struct HistoryPage<'a> {
    visitor: &'a Visitor,
    document: Document,
    revisions: Vec<Revision>,
    next: Option<u32>,
    asks_password: bool,
}

async fn history(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    Query(paging): Query<Paging<u32>>,
) -> Result<Response, Error> {
    let document = own_document(&app, &visitor, &id).await?;
    let (revisions, next) = app.store.revisions(&document, paging.before, PAGE_SIZE).await?;
    render(&HistoryPage {
        visitor: &visitor,
        document,
        revisions,
        next,
        asks_password: app.settings.upload_password.is_some(),
    })
}

#[derive(Deserialize)]
struct Restore {
    revision: u32,
    password: Option<String>,
}

/// An old revision comes back as a new one, so that no address changes.
async fn restore(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    Form(form): Form<Restore>,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Upload, visitor.client)?;
    let document = own_document(&app, &visitor, &id).await?;
    app.check_password(form.password.as_deref())?;
    let restored = app.store.get(Locator::Id(&id), Wanted::Number(form.revision)).await?;
    let bytes = app.original(&restored).await?.content;
    let (destination, checks) = (
        Destination { document: id, ..Destination::default() },
        Checks { kind: Some(document.kind), force: true },
    );
    upload::published(
        &visitor,
        &app.publish(Some(document.owner), &destination, bytes, checks).await?,
    )
}

#[derive(Template)]
#[template(path = "delete.html")]
pub struct DeletePage<'a> {
    pub visitor: &'a Visitor,
    pub listed: Listed,
    pub as_admin: bool,
}

async fn confirm_deletion(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    own_document(&app, &visitor, &id).await?;
    render(&DeletePage {
        visitor: &visitor,
        listed: app.store.get(Locator::Id(&id), Wanted::Latest).await?,
        as_admin: false,
    })
}

async fn delete(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Error> {
    app.store.delete(&id, own_document(&app, &visitor, &id).await?.owner).await?;
    Ok(visitor.redirect("/app/files"))
}

async fn download(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path((id, revision)): Path<(String, u32)>,
) -> Result<Response, Error> {
    archive::original(&app, visitor.owner(&app).await?.ok_or(Error::KeyRequired)?, &id, revision)
        .await
}

async fn download_all(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
) -> Result<Response, Error> {
    app.limits.rates.admit(Cost::Heavy, visitor.client)?;
    let owner = visitor.owner(&app).await?.ok_or(Error::KeyRequired)?;
    archive::everything(&app, visitor.client, owner).await
}
