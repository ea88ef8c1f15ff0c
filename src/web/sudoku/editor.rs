//! The log editor's page. Its script sends each tap to `preview`.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::surface::Surface;
use crate::store::{Locator, Ticket, WhichRevision};
use crate::sudoku::Coordinates;
use crate::sudoku::explain::Technique;
use crate::web::documents::ticket_for;
use crate::web::plumbing::{
    App, CookieName, Cost, Error, Fields, Identity, Routes, Shared, Visitor, Worker, assets, render,
};

pub fn routes() -> Routes {
    Routes::new().route("/app/editor", Cost::Page, get(open)).route(
        "/app/editor",
        Cost::Heavy,
        post(open_with_text),
    )
}

/// A step of a published log to continue from, or the name of an example.
#[derive(Deserialize)]
struct Start {
    log: Option<String>,
    revision: Option<u32>,
    step: Option<usize>,
    #[serde(default)]
    example: String,
    #[serde(default)]
    explain: String,
}

#[derive(Default)]
struct EditorForm {
    text: String,
    name: String,
    password: String,
    /// The id under which the browser has saved all this.
    draft: String,
    /// What the solver is asked for as the page opens: `next-move`, `walkthrough` or nothing.
    explain: String,
    /// Whether the text is the start of a log that has marks, perhaps further on.
    is_by_hand: bool,
}

#[derive(Template)]
#[template(path = "sudoku/editor.html")]
struct EditorPage<'a> {
    visitor: &'a Visitor,
    form: EditorForm,
    ticket: Option<Ticket>,
    asks_password: bool,
}

async fn open(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Query(start): Query<Start>,
) -> Result<Response, Error> {
    let mut form = EditorForm { explain: start.explain, ..EditorForm::default() };
    if let Some(id) = start.log {
        let revision = start.revision.unwrap_or(1);
        let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
        if !stored.revision.title.is_empty() {
            form.text = stored.revision.title + "\n";
        }
        let log = app.log(&worker, &id, revision).await?;
        let step = start.step.unwrap_or(usize::MAX);
        form.text +=
            &log.strict_form(if form.explain.is_empty() { step } else { log.end_of_jotting(step) });
        form.is_by_hand = log.has_marks();
    } else if let Some(example) = assets::example(visitor.language, &start.example) {
        form.text = example;
    }
    show(&app, &visitor, form).await
}

/// Opens the editor on the upload form's text, or on its own in the other language.
async fn open_with_text(
    State(app): State<Shared>,
    mut visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    visitor.language = fields.text("language").parse().unwrap_or(visitor.language);
    let cookie = visitor.set_cookie(CookieName::Language, Some(&visitor.language.to_string()));
    let form = EditorForm {
        text: fields.text("text"),
        name: fields.text("name"),
        password: fields.text("password"),
        draft: fields.text("draft"),
        explain: fields.text("explain"),
        is_by_hand: false,
    };
    Ok((cookie, show(&app, &visitor, form).await?).into_response())
}

async fn show(app: &App, visitor: &Visitor, form: EditorForm) -> Result<Response, Error> {
    let identity = app.identify(visitor).await.unwrap_or(Identity::Stranger);
    let (ticket, cookie) = ticket_for(visitor, &identity, None);
    let asks_password = app.settings.upload_password.is_some();
    Ok((cookie, render(&EditorPage { visitor, form, ticket, asks_password })?).into_response())
}
