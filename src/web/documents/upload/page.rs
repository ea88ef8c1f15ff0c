//! Shows the upload form.

use askama::Template;
use axum::http::Method;
use axum::response::{IntoResponse, Response};

use super::complaint::Complaint;
use super::form::UploadForm;
use crate::format::Kind;
use crate::limits::LARGEST_FILE;
use crate::publish::{detect, is_a_story};
use crate::store::{Shelf, Ticket};
use crate::web::documents::Findings;
use crate::web::plumbing::{App, CookieName, Error, Identity, SetCookie, Visitor, Worker, render};

#[derive(Template)]
#[template(path = "documents/upload.html")]
struct UploadPage<'a> {
    visitor: &'a Visitor,
    form: &'a UploadForm,
    ticket: Option<&'a Ticket>,
    shelves: Vec<Shelf>,
    asks_password: bool,
    takes_media: bool,
    complaint: Complaint<'a>,
    findings: Findings<'a>,
}

impl UploadPage<'_> {
    /// Someone who has come with a text or a shelf needs no welcome above the form.
    fn is_home(&self) -> bool {
        let UploadForm { document, text, shelf, .. } = self.form;
        self.complaint.error.is_none() && document.is_none() && text.is_empty() && shelf.is_empty()
    }

    /// Once it is ticked, the box stays through a question or a wrong password.
    fn offers_force(&self) -> bool {
        match self.complaint.error.and_then(Error::refusal) {
            Some(refusal) => refusal.can_force,
            None => self.form.force,
        }
    }

    fn has_a_sudoku(&self) -> bool {
        detect(&self.form.text, None).is_some_and(|format| format.kind() == Kind::Sudoku)
    }

    fn has_a_story(&self) -> bool {
        is_a_story(&self.form.text)
    }

    /// Where the text can go on being written, if it is a scenario or a story to convert.
    fn workshop_path(&self) -> Option<String> {
        if !self.has_a_story() && detect(&self.form.text, None)?.kind() != Kind::Scenario {
            return None;
        }
        Some(self.form.document_path("workshop").unwrap_or("/app/workshop".to_owned()))
    }

    /// Where this form is shown before it is sent, which is where a reload must lead.
    fn own_path(&self) -> String {
        self.form.document_path("edit").unwrap_or("/".to_owned())
    }

    /// The script's JSON of what a merge has made of the media, or `null`.
    fn rebased_media(&self) -> String {
        serde_json::json!(self.form.rebased_media).to_string()
    }
}

impl App {
    /// The shelves that a form suggests. It does without them if the database fails.
    pub async fn shelves_of(&self, identity: &Identity) -> Vec<Shelf> {
        match identity {
            Identity::Owner(signed_in) => {
                self.store.shelves(Some(signed_in.owner)).await.unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}

/// A form that may make a first key holds the browser's ticket, and so does a cookie. The first
/// serves when the form is sent twice, the second when its sender starts again from another page.
pub fn ticket_for(
    visitor: &Visitor,
    identity: &Identity,
    in_form: Option<&Ticket>,
) -> (Option<Ticket>, Option<SetCookie>) {
    if in_form.is_some() || matches!(identity, Identity::Owner(_)) {
        return (in_form.cloned(), None);
    }
    let ticket = visitor.ticket().unwrap_or_else(Ticket::generate);
    if visitor.method == Method::POST {
        // A browser got its cookie with the form that it has just sent.
        return (Some(ticket), None);
    }
    let cookie = visitor.set_cookie(CookieName::Ticket, Some(ticket.reveal()));
    (Some(ticket), Some(cookie))
}

pub async fn show(
    app: &App,
    worker: &Worker,
    visitor: &Visitor,
    form: &UploadForm,
    refusal: Option<Error>,
) -> Result<Response, Error> {
    let error = refusal.as_ref();
    let complaint = Complaint::load(app, worker, visitor, form, error).await;
    let (ticket, cookie) = ticket_for(visitor, &complaint.identity, form.ticket.as_ref());
    let diagnostics =
        error.and_then(Error::refusal).map_or(&[][..], |refusal| &refusal.diagnostics);
    let page = render(&UploadPage {
        visitor,
        form,
        ticket: ticket.as_ref(),
        shelves: app.shelves_of(&complaint.identity).await,
        takes_media: app.settings.media.mebibytes > 0,
        asks_password: app.settings.upload_password.is_some(),
        complaint,
        findings: Findings::new(visitor, diagnostics, &form.text),
    });
    match (page, refusal) {
        (Ok(page), None) => Ok((cookie, page).into_response()),
        (Ok(page), Some(error)) => Ok(error.answer_with((cookie, page))),
        // If the text is too large to send back, the first fault is still the one to tell.
        (Err(failure), refusal) => Err(refusal.unwrap_or(failure)),
    }
}
