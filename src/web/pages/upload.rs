//! The upload form. Whatever goes wrong, it comes back with all that was in it.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use serde::Deserialize;

use super::findings::{Findings, readable};
use super::{files, keys, render};
use crate::publish::{Checks, Destination, LARGEST_FILE};
use crate::source::Language;
use crate::store::{self, Locator, Saved, Shelf, Wanted};
use crate::web::body::Fields;
use crate::web::limits::Cost;
use crate::web::visitor::{CookieName, Visiting, Visitor};
use crate::web::{App, Error, Shared, assets};

pub fn routes() -> Router<Shared> {
    Router::new().route("/", get(new_form)).route("/app/files/{id}/edit", get(update_form)).route(
        "/upload",
        get(async |Extension(visitor): Visiting| visitor.redirect("/")).post(submit),
    )
}

/// What is in the form.
#[derive(Default)]
struct Draft {
    destination: Destination,
    text: String,
    password: String,
}

#[derive(Template)]
#[template(path = "upload.html")]
struct UploadPage<'a> {
    visitor: &'a Visitor,
    draft: &'a Draft,
    shelves: Vec<Shelf>,
    asks_password: bool,
    error: Option<&'a Error>,
    findings: Findings<'a>,
}

impl UploadPage<'_> {
    fn can_force(&self) -> bool {
        self.error.and_then(Error::refusal).is_some_and(|refusal| refusal.can_force)
    }

    /// A derived name that is the visitor's own: the form asks whether to replace that scenario.
    fn name_in_use(&self) -> Option<&str> {
        if let Some(Error::Store(store::Error::NameInUse(name))) = self.error {
            Some(name)
        } else {
            None
        }
    }
}

async fn form(
    app: &App,
    visitor: &Visitor,
    draft: &Draft,
    error: Option<&Error>,
) -> Result<Response, Error> {
    // The form must come back even when the database is what failed.
    let shelves = match visitor.owner(app).await {
        Ok(Some(owner)) => app.store.shelves(Some(owner)).await.unwrap_or_default(),
        _ => Vec::new(),
    };
    let diagnostics =
        error.and_then(Error::refusal).map_or(&[][..], |refusal| &refusal.diagnostics);
    let findings = Findings::new(visitor, diagnostics, &draft.text);
    let page = render(&UploadPage {
        visitor,
        draft,
        shelves,
        asks_password: app.settings.upload_password.is_some(),
        error,
        findings,
    })?;
    Ok(match error {
        Some(error) => error.answer_with(page),
        None => page,
    })
}

#[derive(Deserialize)]
struct Prefill {
    example: Option<String>,
    shelf: Option<String>,
}

async fn new_form(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Query(prefill): Query<Prefill>,
) -> Result<Response, Error> {
    let text = prefill
        .example
        .and_then(|name| assets::example(visitor.language, &name))
        .unwrap_or_default();
    let destination =
        Destination { shelf: prefill.shelf.unwrap_or_default(), ..Destination::default() };
    form(&app, &visitor, &Draft { destination, text, ..Draft::default() }, None).await
}

async fn update_form(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    let document = files::own_document(&app, &visitor, &id).await?;
    let latest = app.store.get(Locator::Id(&id), Wanted::Latest).await?;
    let text = readable(&app.original(&latest).await?.content);
    let destination = Destination { document: id, name: document.name, ..Destination::default() };
    form(&app, &visitor, &Draft { destination, text, ..Draft::default() }, None).await
}

async fn submit(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    mut fields: Fields,
) -> Result<Response, Error> {
    // Browsers send every line end of a text box as CRLF.
    let pasted = || fields.text("text").replace("\r\n", "\n").into_bytes();
    let (file_name, bytes) = match &fields.file {
        Some((file_name, bytes)) => (file_name.clone(), bytes.to_vec()),
        None => (fields.text("file_name"), pasted()),
    };
    fields.file = None;
    let name = Some(fields.text("replace"))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| fields.text("name"));
    let destination = Destination {
        document: fields.text("document"),
        name,
        shelf: fields.text("shelf"),
        file_name,
    };
    let text = Some(&bytes)
        .filter(|bytes| bytes.len() <= LARGEST_FILE)
        .map(|bytes| readable(bytes))
        .filter(|text| !text.is_empty());
    let draft = Draft {
        destination,
        text: text.unwrap_or_else(|| fields.text("text")),
        password: fields.text("password"),
    };
    let checks = Checks { kind: None, force: fields.text("force") == "true" };

    if let Ok(language) = fields.text("language").parse() {
        return switch_language(&app, &visitor, language, &draft, bytes).await;
    }
    match publish(&app, &visitor, &draft, bytes, checks).await {
        Ok(saved) => published(&visitor, &saved),
        Err(error) => form(&app, &visitor, &draft, Some(&error)).await,
    }
}

async fn publish(
    app: &App,
    visitor: &Visitor,
    draft: &Draft,
    bytes: Vec<u8>,
    checks: Checks,
) -> Result<Saved, Error> {
    app.limits.rates.admit(Cost::Upload, visitor.client)?;
    app.check_password(Some(&draft.password))?;
    app.publish(visitor.owner(app).await?, &draft.destination, bytes, checks).await
}

pub fn published(visitor: &Visitor, saved: &Saved) -> Result<Response, Error> {
    let next = format!("{}?done={}", saved.listed.document.page_path(), saved.outcome);
    match &saved.key {
        Some(key) => Ok((
            StatusCode::CREATED,
            keys::show_once(visitor, key, Some(saved.listed.heading()), &next)?,
        )
            .into_response()),
        None => Ok(visitor.redirect(next).into_response()),
    }
}

/// Shows the same form and the same faults in the other language, and stores nothing.
async fn switch_language(
    app: &App,
    visitor: &Visitor,
    language: Language,
    draft: &Draft,
    bytes: Vec<u8>,
) -> Result<Response, Error> {
    let mut visitor = visitor.clone();
    visitor.language = language;
    let mut error = None;
    if !bytes.is_empty() && app.limits.rates.admit(Cost::Heavy, visitor.client).is_ok() {
        error = app.check(bytes, Checks::default()).await.err();
    }
    let page = form(app, &visitor, draft, error.as_ref()).await?;
    Ok((visitor.set_cookie(CookieName::Language, Some(&language.to_string())), page)
        .into_response())
}
