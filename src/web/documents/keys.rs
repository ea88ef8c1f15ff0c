//! The owner's key: showing a new one until it is confirmed, entering, replacing and forgetting it.

use askama::Template;
use axum::Form;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::my_files::{self, Listing};
use super::{Done, archive};
use crate::address::welcome_path;
use crate::store::{DocumentRevision, Locator, Name, Offer, Outcome, Ticket, WhichRevision};
use crate::web::plumbing::{
    App, CookieName, Cost, Error, Routes, Shared, SignedIn, Visitor, render,
};

pub fn routes() -> Routes {
    Routes::new()
        .route("/app/key", Cost::Page, post(enter))
        .route("/app/key/new", Cost::Page, get(show))
        .route("/app/key/file", Cost::Page, get(download))
        .route("/app/key/replace", Cost::Write, post(replace))
        .route("/app/key/forget", Cost::Page, post(forget))
}

/// What made a key.
pub enum Occasion {
    Upload(Box<DocumentRevision>, Done),
    Invitation(Name),
    /// It replaces another key, or its owner has come back to it later.
    Other,
}

#[derive(Template)]
#[template(path = "documents/key.html")]
struct KeyPage<'a> {
    visitor: &'a Visitor,
    offer: &'a Offer,
    occasion: Occasion,
    /// How many invitations will be cancelled once this key replaces another.
    pending_invitations: i64,
}

impl KeyPage<'_> {
    fn path(&self) -> String {
        match &self.occasion {
            Occasion::Upload(stored, done) => {
                format!("/app/key/new?document={}&{}", stored.document.id, done.query())
            }
            Occasion::Invitation(shelf) => format!("/app/key/new?shelf={shelf}"),
            Occasion::Other => "/app/key/new".to_owned(),
        }
    }

    /// Where confirming the key leads.
    fn next(&self) -> String {
        match &self.occasion {
            Occasion::Upload(stored, done) => done.page_path(&stored.document),
            Occasion::Invitation(shelf) => welcome_path(shelf),
            Occasion::Other if self.offer.is_first_key => "/app/files".to_owned(),
            Occasion::Other => {
                format!("/app/files?done=replaced&cancelled={}", self.pending_invitations)
            }
        }
    }

    fn respond(&self) -> Result<Response, Error> {
        Ok(([(CACHE_CONTROL, "no-store")], render(self)?).into_response())
    }
}

/// Answers a form whose sender has a first key to keep.
pub fn show_first_key(
    visitor: &Visitor,
    ticket: &Ticket,
    offer: &Offer,
    occasion: Occasion,
) -> Result<Response, Error> {
    let page = KeyPage { visitor, offer, occasion, pending_invitations: 0 };
    let key_cookie = visitor.set_cookie(CookieName::Key, Some(offer.key.reveal()));
    let ticket_cookie = visitor.set_cookie(CookieName::Ticket, Some(ticket.reveal()));
    if visitor.ticket().is_some() {
        // At an address of its own, the page can be reloaded without sending the form again.
        Ok((key_cookie, ticket_cookie, visitor.redirect(page.path())).into_response())
    } else {
        // A client that keeps no cookies could not come back for its key.
        Ok((StatusCode::CREATED, key_cookie, ticket_cookie, page.respond()?).into_response())
    }
}

async fn offer_to(app: &App, visitor: &Visitor) -> Result<Option<Offer>, Error> {
    match visitor.ticket() {
        Some(ticket) => Ok(app.store.offer(&ticket).await?),
        None => Ok(None),
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OccasionQuery {
    document: String,
    draft: String,
    post_for: String,
    shelf: String,
}

async fn show(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(OccasionQuery { document, draft, post_for, shelf }): Query<OccasionQuery>,
) -> Result<Response, Error> {
    let Some(offer) = offer_to(&app, &visitor).await? else {
        return Ok(visitor.redirect("/app/files").into_response());
    };
    let stored = app.store.get(Locator::Id(&document), WhichRevision::Latest).await.ok();
    let occasion = match (stored, Name::parse(&shelf)) {
        (Some(stored), _) if stored.document.owner == offer.owner => {
            Occasion::Upload(Box::new(stored), Done { outcome: Outcome::Created, draft, post_for })
        }
        (_, Some(shelf)) => Occasion::Invitation(shelf),
        _ => Occasion::Other,
    };
    let pending_invitations = app.store.pending_invitations_by(offer.owner).await?;
    KeyPage { visitor: &visitor, offer: &offer, occasion, pending_invitations }.respond()
}

async fn download(State(app): State<Shared>, visitor: Visitor) -> Result<Response, Error> {
    let Some(offer) = offer_to(&app, &visitor).await? else {
        return Ok(visitor.redirect("/app/files").into_response());
    };
    let explanation = visitor.say_of("key-file-text", visitor.url("/app/files"));
    let text = format!("{}\n\n{explanation}\n", offer.key.reveal());
    let file =
        archive::download(&visitor.say("key-file-name"), "text/plain; charset=utf-8", text.into());
    Ok(([(CACHE_CONTROL, "no-store")], file).into_response())
}

#[derive(Deserialize)]
struct EnteredKey {
    key: String,
    next: Option<String>,
}

/// The page that shows a new key ends here too, since to present a key is to confirm it.
async fn enter(
    State(app): State<Shared>,
    visitor: Visitor,
    Form(form): Form<EnteredKey>,
) -> Result<Response, Error> {
    match app.sign_in(&form.key, &visitor).await {
        Ok(SignedIn { key, .. }) => Ok((
            visitor.set_cookie(CookieName::Key, Some(key.reveal())),
            visitor.set_cookie(CookieName::Ticket, None),
            visitor.redirect_within_site(form.next.as_deref().unwrap_or("/app/files")),
        )
            .into_response()),
        Err(error) => {
            let page = my_files::page(&app, &visitor, &Listing::default(), Some(&error)).await?;
            Ok(error.answer_with(page))
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Replacement {
    ticket: String,
}

async fn replace(
    State(app): State<Shared>,
    visitor: Visitor,
    SignedIn { owner, .. }: SignedIn,
    form: Bytes,
) -> Result<impl IntoResponse, Error> {
    let form: Replacement = serde_urlencoded::from_bytes(&form)?;
    let ticket = Ticket::parse(&form.ticket).unwrap_or_else(Ticket::generate);
    app.store.offer_new_key(owner, &ticket).await?;
    let cookie = visitor.set_cookie(CookieName::Ticket, Some(ticket.reveal()));
    Ok((cookie, visitor.redirect("/app/key/new")))
}

async fn forget(State(app): State<Shared>, visitor: Visitor) -> Result<impl IntoResponse, Error> {
    // The ticket stays in the browser's history, where the next person to sit here could send it again.
    if let Some(ticket) = visitor.ticket() {
        app.store.withdraw_offer(&ticket).await?;
    }
    Ok((
        visitor.set_cookie(CookieName::Key, None),
        visitor.set_cookie(CookieName::Ticket, None),
        visitor.redirect("/app/files"),
    ))
}
