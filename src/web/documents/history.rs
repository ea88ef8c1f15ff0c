//! A document's revisions, for those who write it to download or restore.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::{Done, archive};
use crate::format::Kind;
use crate::limits::ROWS_IN_A_PAGE;
use crate::publish::{Checks, Destination, Replacing};
use crate::store::{
    Action, Author, Document, Locator, MediaChange, Page, Revision, Role, WhichRevision,
};
use crate::web::plumbing::{Access, Error, MayRead, Question, Shared, SignedIn, Visitor, render};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/files/{id}", get(list))
        .route("/app/files/{id}/restore", post(restore))
        .route("/app/files/{id}/original/{revision}", get(download))
}

#[derive(Template)]
#[template(path = "documents/history.html")]
struct HistoryPage<'a> {
    visitor: &'a Visitor,
    document: Document,
    role: Role,
    revisions: Vec<Revision>,
    next: Option<i64>,
    asks_password: bool,
}

#[derive(Deserialize)]
struct Paging {
    before: Option<i64>,
}

async fn list(
    State(app): State<Shared>,
    visitor: Visitor,
    MayRead(Access { latest, role, .. }): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Response, Error> {
    let document = latest.document;
    let Page { items: revisions, next } =
        app.store.revisions(&document, paging.before, ROWS_IN_A_PAGE).await?;
    let asks_password = app.settings.upload_password.is_some();
    render(&HistoryPage { visitor: &visitor, document, role, revisions, next, asks_password })
}

#[derive(Deserialize)]
struct Restore {
    revision: u32,
    /// The latest revision when the page was shown.
    #[serde(default)]
    base: u32,
    #[serde(default)]
    password: String,
    #[serde(default)]
    confirmed: bool,
}

#[derive(Template)]
#[template(path = "documents/restore.html")]
struct RestorePage<'a> {
    visitor: &'a Visitor,
    form: &'a Restore,
    question: &'a Question,
}

/// An old revision comes back as a new one, so that no address changes.
async fn restore(
    State(app): State<Shared>,
    visitor: Visitor,
    SignedIn { owner, .. }: SignedIn,
    Path(id): Path<String>,
    Form(form): Form<Restore>,
) -> Result<Response, Error> {
    let replacing = if form.confirmed { Replacing::Always } else { Replacing::OnceAsked };
    let destination = Destination { replacing, ..Destination::revision_of(&id) };
    let permit = app
        .permit_upload(&visitor, Author::Known(owner), destination, Some(&form.password))
        .await?;
    let restored = app.store.get(Locator::Id(&id), WhichRevision::Number(form.revision)).await?;
    let bytes = app.original(&restored).await?.content;
    let checks = Checks { kind: Some(restored.document.kind), force: true, ..Checks::default() };
    let media = MediaChange { kept_from: Some(form.revision), ..MediaChange::default() };
    match permit.publish(bytes, checks, &media).await {
        Ok(saved) => {
            let done = Done::since(Some(form.base), &saved);
            Ok(visitor.redirect(done.page_path(&saved.stored.document)).into_response())
        }
        Err(error) => match error.question() {
            Some(question) => {
                let page = render(&RestorePage { visitor: &visitor, form: &form, question })?;
                Ok(error.answer_with(page))
            }
            None => Err(error),
        },
    }
}

async fn download(
    State(app): State<Shared>,
    SignedIn { owner, .. }: SignedIn,
    Path((id, revision)): Path<(String, u32)>,
) -> Result<Response, Error> {
    archive::original(&app, owner, &id, revision).await
}
