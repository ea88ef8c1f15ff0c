//! The form that renames a document, or moves a scenario to another shelf.

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use crate::format::Kind;
use crate::limits::LONGEST_NAME;
use crate::publish::Renaming;
use crate::store::{
    Action, Document, DocumentRevision, Locator, NewName, Owner, Shelf, WhichRevision,
};
use crate::web::plumbing::{
    App, Cost, Error, MayManage, Routes, Shared, SignedIn, Visitor, render,
};
use crate::web::services;

pub fn routes() -> Routes {
    Routes::new().route("/app/files/{id}/rename", Cost::Page, get(ask)).route(
        "/app/files/{id}/rename",
        Cost::Write,
        post(rename),
    )
}

#[derive(Template)]
#[template(path = "documents/rename.html")]
struct RenamePage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    form: &'a RenameForm,
    shelves: Vec<Shelf>,
    former: Vec<Document>,
    asks_password: bool,
    error: Option<&'a Error>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RenameForm {
    name: String,
    shelf: String,
    /// What the two fields held as the form opened.
    opened_name: String,
    opened_shelf: String,
    /// The name of a shelf that the sender has agreed to make.
    new_shelf: String,
    password: String,
    /// Whether the scenario is being given a shelf so that someone can be invited there.
    together: bool,
}

impl RenameForm {
    /// A field that was left alone must not undo what someone else has done to it since.
    fn renaming(&self) -> Renaming {
        Renaming {
            name: (self.name != self.opened_name).then(|| self.name.clone()),
            shelf: (self.shelf != self.opened_shelf).then(|| self.shelf.clone()),
        }
    }
}

#[derive(Deserialize)]
struct Purpose {
    #[serde(default)]
    together: bool,
}

async fn ask(
    State(app): State<Shared>,
    visitor: Visitor,
    MayManage(access): MayManage,
    Query(Purpose { together }): Query<Purpose>,
) -> Result<Response, Error> {
    let Document { name, shelf, .. } = &access.latest.document;
    let form = RenameForm {
        name: name.clone(),
        shelf: shelf.as_str().to_owned(),
        opened_name: name.clone(),
        opened_shelf: shelf.as_str().to_owned(),
        together,
        ..RenameForm::default()
    };
    show(&app, &visitor, access.owner, &access.latest, &form, None).await
}

async fn rename(
    State(app): State<Shared>,
    visitor: Visitor,
    SignedIn { owner, .. }: SignedIn,
    Path(id): Path<String>,
    Form(form): Form<RenameForm>,
) -> Result<Response, Error> {
    let latest = app.store.get(Locator::Id(&id), WhichRevision::Latest).await?;
    let renaming = form.renaming();
    let new_name = renaming.new_name(&latest.document);
    // A shelf's owner who moves a member's scenario away has no right left for a second tap.
    if new_name.as_ref().is_ok_and(|new_name| latest.document.already_has(new_name)) {
        return Ok(move_on(&visitor, &latest.document, &form));
    }
    app.store.authorize(&latest.document, owner, Action::Manage).await?;
    let renamed = async {
        // Whoever asks to write together has just been told that this makes a shelf.
        if let NewName::Scenario { shelf: Some(shelf), .. } = new_name?
            && !form.together
        {
            services::shelves::ask_before_making(&app, owner, &shelf, &form.new_shelf).await?;
        }
        services::renaming::rename(&app, owner, &id, &renaming, Some(&form.password)).await
    };
    match renamed.await {
        Ok(renamed) => Ok(move_on(&visitor, &renamed.document, &form)),
        Err(error) => {
            Ok(error.answer_with(show(&app, &visitor, owner, &latest, &form, Some(&error)).await?))
        }
    }
}

fn move_on(visitor: &Visitor, document: &Document, form: &RenameForm) -> Response {
    let renaming = form.renaming();
    let path = match document.kind {
        Kind::Scenario if form.together && document.shelf.0.is_some() => {
            document.shelf.members_path()
        }
        _ if renaming.name.is_none() && renaming.shelf.is_none() => document.page_path(),
        Kind::Scenario => format!("{}?done=renamed", document.page_path()),
        // A log's label is shown in the list, and not on its page.
        Kind::Sudoku => "/app/files".to_owned(),
    };
    visitor.redirect(path).into_response()
}

async fn show(
    app: &App,
    visitor: &Visitor,
    owner: Owner,
    stored: &DocumentRevision,
    form: &RenameForm,
    error: Option<&Error>,
) -> Result<Response, Error> {
    render(&RenamePage {
        visitor,
        stored,
        form,
        shelves: app.store.shelves(Some(owner)).await?,
        former: app.store.under_former_names(&stored.document).await?,
        asks_password: app.settings.upload_password.is_some(),
        error,
    })
}
