//! A scenario's card: the form in which its writers describe it.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::format::Kind;
use crate::limits::{LONGEST_AUTHOR_NAME, LONGEST_SUMMARY};
use crate::source::on_one_line;
use crate::store::{self, Blurb, DocumentRevision};
use crate::web::plumbing::{Access, App, Error, MayRevise, Shared, Visitor, render};

#[derive(Template)]
#[template(path = "scenario/card_form.html")]
struct CardPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    form: &'a CardForm,
    /// What the card says now, if someone else has changed it since the form opened.
    theirs: Option<Blurb>,
    asks_password: bool,
    error: Option<&'a Error>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CardForm {
    summary: String,
    author: String,
    cover: String,
    shows_solutions: bool,
    /// What those fields held as the form opened.
    opened_summary: String,
    opened_author: String,
    opened_cover: String,
    opened_shows_solutions: bool,
    password: String,
}

impl CardForm {
    fn opened(&self) -> Blurb {
        Blurb {
            summary: self.opened_summary.clone(),
            author: self.opened_author.clone(),
            cover: self.opened_cover.clone(),
            shows_solutions: self.opened_shows_solutions,
        }
    }
}

impl CardPage<'_> {
    /// What the next sending of the form takes the card to say.
    fn base(&self) -> Blurb {
        self.theirs.clone().unwrap_or_else(|| self.form.opened())
    }
}

/// The names of those that can be the cover.
fn pictures(stored: &DocumentRevision) -> Vec<&str> {
    let pictures =
        stored.revision.media.iter().filter(|medium| medium.file.media_type.is_picture());
    pictures.map(|medium| medium.name.as_str()).collect()
}

pub async fn form(
    State(app): State<Shared>,
    visitor: Visitor,
    MayRevise(Access { latest: stored, .. }): MayRevise,
) -> Result<Response, Error> {
    let Blurb { summary, author, cover, shows_solutions } =
        app.store.card_of(&stored.document).await?.blurb;
    let form = CardForm {
        opened_summary: summary.clone(),
        opened_author: author.clone(),
        opened_cover: cover.clone(),
        opened_shows_solutions: shows_solutions,
        summary,
        author,
        cover,
        shows_solutions,
        password: String::new(),
    };
    show(&app, &visitor, &stored, &form, None).await
}

pub async fn submit(
    State(app): State<Shared>,
    visitor: Visitor,
    MayRevise(Access { latest: stored, .. }): MayRevise,
    Form(form): Form<CardForm>,
) -> Result<Response, Error> {
    match save(&app, &stored, &form).await {
        Ok(()) => Ok(visitor.redirect(stored.document.page_path()).into_response()),
        Err(error) => {
            Ok(error.answer_with(show(&app, &visitor, &stored, &form, Some(&error)).await?))
        }
    }
}

async fn save(app: &App, stored: &DocumentRevision, form: &CardForm) -> Result<(), Error> {
    let document = &stored.document;
    if document.kind != Kind::Scenario {
        return Err(Error::NotFound);
    }
    // These words are published, so they need the password that an upload needs.
    app.check_upload_password(Some(&form.password))?;
    // A picture that a revision has removed since gives way to the first one.
    let is_a_cover =
        form.cover == Blurb::NO_COVER || pictures(stored).contains(&form.cover.as_str());
    let blurb = Blurb {
        summary: on_one_line(&form.summary, LONGEST_SUMMARY).ok_or(Error::CardTooLong)?,
        author: on_one_line(&form.author, LONGEST_AUTHOR_NAME).ok_or(Error::CardTooLong)?,
        cover: if is_a_cover { form.cover.clone() } else { String::new() },
        shows_solutions: form.shows_solutions,
    };
    Ok(app.store.set_blurb(&document.id, &form.opened(), &blurb).await?)
}

async fn show(
    app: &App,
    visitor: &Visitor,
    stored: &DocumentRevision,
    form: &CardForm,
    error: Option<&Error>,
) -> Result<Response, Error> {
    if stored.document.kind != Kind::Scenario {
        return Err(Error::NotFound);
    }
    let mut theirs = None;
    if matches!(error, Some(Error::Store(store::Error::CardOutdated))) {
        theirs = Some(app.store.card_of(&stored.document).await?.blurb);
    }
    let asks_password = app.settings.upload_password.is_some();
    render(&CardPage { visitor, stored, form, theirs, asks_password, error })
}
