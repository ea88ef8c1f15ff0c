//! One sending of the upload form, from its fields to the next page.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};

use super::complaint::Complaint;
use super::form::UploadForm;
use super::intent::Intent;
use super::media::RebasedMedia;
use super::page;
use crate::limits::LARGEST_FILE;
use crate::publish::merge::{Merge, MergedMedia};
use crate::publish::{Checks, Destination, Replacing};
use crate::scan::is_a_picture;
use crate::source::{Language, LineEnds, text_or_empty, with_line_feeds};
use crate::store::{
    self, Author, DocumentRevision, Locator, MediaChange, Saved, Ticket, WhichRevision,
};
use crate::sudoku::with_unread_lines_as_comments;
use crate::web::documents::{Done, Occasion, show_first_key};
use crate::web::plumbing::{
    App, CookieName, Error, Fields, Identity, SetCookie, Shared, SignedIn, UploadedFile, Visitor,
    Worker,
};
use crate::web::services::merging::{self, base_of};
use crate::web::services::publishing::{self, Consent, Permit, Replacement, Upload};
use crate::web::sudoku::scan;

struct Submission<'a> {
    app: &'a App,
    worker: Worker,
    visitor: Visitor,
    fields: Fields,
    form: UploadForm,
    /// A file that was chosen wins over the text in the box.
    file: Option<UploadedFile>,
    /// The cookie for a key that was entered in the form.
    key_cookie: Option<SetCookie>,
}

pub async fn submit(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    let intent = Intent::read(&fields);
    let mut submission = Submission::new(&app, worker, visitor, fields);
    let published = match intent {
        Intent::SwitchLanguage(language) => return submission.switch_language(language).await,
        Intent::KeepAsComments => return submission.keep_as_comments().await,
        Intent::Publish if let Some(picture) = submission.picture_of_a_grid() => {
            submission.fields.check_rate()?;
            return scan::show(&submission.worker, &submission.visitor, picture, None).await;
        }
        Intent::Publish => submission.publish(None).await,
        Intent::Confirm(replacement) => submission.confirm(replacement).await,
        Intent::Merge { revision } => submission.merge(revision).await,
        Intent::Overwrite { revision } => submission.overwrite(revision).await,
    };
    let key_cookie = submission.key_cookie.take();
    let page = match published {
        Ok(saved) => submission.move_on(saved).await?,
        Err(error) => submission.come_back(Some(error)).await?,
    };
    Ok((key_cookie, page).into_response())
}

impl<'a> Submission<'a> {
    fn new(app: &'a App, worker: Worker, visitor: Visitor, mut fields: Fields) -> Self {
        let (form, file) = (UploadForm::read(&fields), fields.file.take());
        Self { app, worker, visitor, fields, form, file, key_cookie: None }
    }

    /// A picture that comes alone, in place of a new file, is a grid to read.
    fn picture_of_a_grid(&self) -> Option<Bytes> {
        let is_alone = self.form.document.is_none() && self.form.text.trim().is_empty();
        self.file
            .as_ref()
            .map(|file| file.bytes.clone())
            .filter(|bytes| is_alone && is_a_picture(bytes))
    }

    async fn publish(&mut self, replacement: Option<Replacement>) -> Result<Saved, Error> {
        let mut destination = self.form.destination();
        if let (Destination::Named(naming), Some(file)) = (&mut destination, &self.file) {
            naming.file_name.clone_from(&file.name);
        }
        let (permit, media) = self.permit(destination).await?;
        self.store(permit, media, replacement).await
    }

    async fn confirm(&mut self, replacement: Replacement) -> Result<Saved, Error> {
        let published = self.publish(Some(replacement.clone())).await;
        let went_there = match &published {
            Ok(saved) => saved.stored.document.id == replacement.id,
            Err(error) => error.is_outdated(),
        };
        // A new file has then become an edit of that scenario. An edit keeps its own base.
        if went_there && self.form.document.is_none() {
            (self.form.document, self.form.base) = (Some(replacement.id), replacement.revision);
        }
        published
    }

    async fn merge(&mut self, revision: u32) -> Result<Saved, Error> {
        let (permit, mut media, theirs) = self.permit_on(revision).await?;
        self.put_file_in_box(true);
        let base = base_of(self.app, &theirs.document.id, self.form.base).await?;
        let base = base.ok_or(store::Error::Outdated)?;
        let edit = self.form.crossing(&base, &theirs);
        let attempt = edit.merge(self.app, &self.worker, &self.form.choices).await?;
        if attempt.merge.is_none() {
            // An error that was typed since the offer says more than "no merge".
            let checks = Checks { force: self.form.force, ..Checks::default() };
            publishing::check(&self.worker, self.bytes(), checks).await?;
        }
        let (text, merged_media) =
            attempt.merge.and_then(Merge::finish).ok_or(store::Error::Outdated)?;
        self.form.text = text;
        self.form.line_ends = attempt.line_ends.or(self.form.line_ends);
        self.rebase(&theirs, merged_media, &mut media);
        self.store(permit, media, None).await
    }

    async fn overwrite(&mut self, revision: u32) -> Result<Saved, Error> {
        let (permit, mut media, theirs) = self.permit_on(revision).await?;
        let base = base_of(self.app, &theirs.document.id, self.form.base).await?;
        let edit = self.form.crossing(base.as_ref().unwrap_or(&theirs), &theirs);
        let my_media = edit.media(self.app).await?.overwriting();
        self.rebase(&theirs, my_media, &mut media);
        self.store(permit, media, None).await
    }

    /// As [`Self::permit`], for an edit that is to follow `revision`, which it also gives.
    async fn permit_on(
        &mut self,
        revision: u32,
    ) -> Result<(Permit<'a>, MediaChange, DocumentRevision), Error> {
        let id = self.form.document.clone().ok_or(Error::NotFound)?;
        let (permit, media) =
            self.permit(Destination::Revision { id: id.clone(), base: Some(revision) }).await?;
        let theirs = self.app.store.get(Locator::Id(&id), WhichRevision::Number(revision)).await?;
        Ok((permit, media, theirs))
    }

    /// Makes the form build on their revision, so that it can come back without being merged again.
    fn rebase(&mut self, theirs: &DocumentRevision, merged: MergedMedia, media: &mut MediaChange) {
        merging::apply(&merged, media);
        self.form.base = Some(theirs.revision.number);
        self.form.choices.clear();
        self.form.attached = media.added.media().to_vec();
        self.form.remove_media = merged.removed.join("\n");
        self.form.rebased_media =
            Some(RebasedMedia::of(&self.visitor, &theirs.revision.media, merged));
    }

    /// Checks all that comes before the text: the key, the rate, the media, the right and the password.
    async fn permit(
        &mut self,
        destination: Destination,
    ) -> Result<(Permit<'a>, MediaChange), Error> {
        let author = self.author().await?;
        let media = self.fields.take_media()?;
        self.form.attached = media.added.media().to_vec();
        let permit =
            publishing::permit(self.app, author, destination, Some(&self.form.password)).await?;
        Ok((permit, media))
    }

    async fn author(&mut self) -> Result<Author, Error> {
        let entered_key = self.fields.text("key");
        if !entered_key.trim().is_empty() {
            let SignedIn { owner, key } = self.app.sign_in(&entered_key, &self.visitor).await?;
            self.key_cookie = Some(self.visitor.replace_cookie(CookieName::Key, key.reveal()));
            return Ok(Author::Known(owner));
        }
        let wants_new_key = self.fields.text("new_key") == "true";
        match self.app.identify(&self.visitor).await? {
            Identity::Owner(signed_in) => Ok(Author::Known(signed_in.owner)),
            Identity::ReplacedKey if !wants_new_key => Err(Error::KeyReplaced),
            Identity::ReplacedKey | Identity::Stranger => {
                let ticket = self.ticket().unwrap_or_else(Ticket::generate);
                self.form.ticket = Some(ticket.clone());
                Ok(self.app.new_author(&self.visitor, Some(ticket)))
            }
        }
    }

    /// The cookie comes first, since every tab of the browser agrees on it.
    fn ticket(&self) -> Option<Ticket> {
        self.visitor.ticket().or_else(|| self.form.ticket.clone())
    }

    async fn store(
        &mut self,
        permit: Permit<'_>,
        media: MediaChange,
        replacement: Option<Replacement>,
    ) -> Result<Saved, Error> {
        let mut checks = Checks { force: self.form.force, ..Checks::default() };
        let bytes = match (&self.file, self.form.document.clone()) {
            (None, Some(id)) => self.edited_bytes(&id, &mut checks).await?,
            _ => self.bytes(),
        };
        let is_from_a_file = self.file.is_some() || !self.form.file_name.is_empty();
        let consent = Consent {
            replacement,
            new_shelf: self.form.new_shelf.clone(),
            // Someone who merges or overwrites has already been shown what the others did.
            is_from_a_file: is_from_a_file && self.form.rebased_media.is_none(),
        };
        let (note, replacing) = (self.form.note.clone(), Replacing::OnceAsked);
        permit
            .publish(&self.worker, Upload { bytes, checks, media, note, replacing, consent })
            .await
    }

    fn bytes(&self) -> Vec<u8> {
        match &self.file {
            Some(file) => file.bytes.to_vec(),
            None => self.form.text_as_file().into_bytes(),
        }
    }

    /// A box keeps neither the encoding nor the line ends of a file, so a text that was left
    /// untouched stands for the very bytes that it came from.
    async fn edited_bytes(&mut self, id: &str, checks: &mut Checks) -> Result<Vec<u8>, Error> {
        let Some(base) = base_of(self.app, id, self.form.base).await? else {
            return Ok(self.bytes());
        };
        self.form.base = Some(base.revision.number);
        let original = self.app.original(&self.worker, &base).await?;
        let text = text_or_empty(&original);
        if with_line_feeds(&text) == self.form.text {
            checks.kind = Some(base.document.kind);
            return Ok(original);
        }
        self.form.line_ends.get_or_insert(LineEnds::needed_by(&text));
        Ok(self.bytes())
    }

    /// Goes to the document, by way of the key if its owner has not yet confirmed one.
    async fn move_on(self, saved: Saved) -> Result<Response, Error> {
        let base = self.form.document.is_some().then(|| self.form.base.unwrap_or(0));
        let done = Done {
            draft: self.form.draft.clone(),
            post_for: self.fields.text("post_for"),
            ..Done::since(base, &saved)
        };
        if let Some(ticket) = self.ticket()
            && let Some(offer) = self.app.store.offer(&ticket).await?
            && offer.is_first_key
            && offer.owner == saved.stored.document.owner
        {
            let occasion = Occasion::Upload(Box::new(saved.stored), done);
            return show_first_key(&self.visitor, &ticket, &offer, occasion);
        }
        Ok(self.visitor.redirect(done.page_path(&saved.stored.document)).into_response())
    }

    async fn come_back(mut self, error: Option<Error>) -> Result<Response, Error> {
        let refusal = error.as_ref().and_then(Error::refusal);
        self.put_file_in_box(refusal.is_none_or(|refusal| refusal.kind.is_some()));
        if self.form.document.is_some() && error.as_ref().is_some_and(Error::strands_an_edit) {
            self.form.strand();
        }
        let Self { app, worker, visitor, fields, form, .. } = self;
        let sent_base: Option<u32> = fields.text("base").parse().ok();
        drop(fields);
        if visitor.wants_json
            && let Some(error) = &error
        {
            let complaint = Complaint::load(app, &worker, &visitor, &form, Some(error)).await;
            return Ok(error.answer_with(Json(complaint.to_json(sent_base)?)));
        }
        page::show(app, &worker, &visitor, &form, error).await
    }

    /// A page cannot choose a file again, so the file's text comes back in the box. It `is_ours` if
    /// it is a log or a scenario: after some other file, what is pasted next must not be named after it.
    fn put_file_in_box(&mut self, is_ours: bool) {
        let Some(file) = self.file.take().filter(|file| file.bytes.len() <= LARGEST_FILE) else {
            return;
        };
        let text = text_or_empty(&file.bytes);
        if !text.is_empty() {
            self.form.fill(&text);
            if is_ours {
                self.form.file_name = file.name;
            }
        }
    }

    /// Shows the same form and the same faults in the other language, and stores nothing.
    async fn switch_language(mut self, language: Language) -> Result<Response, Error> {
        self.visitor.language = language;
        let cookie = self.visitor.set_cookie(CookieName::Language, Some(&language.to_string()));
        let mut fault = None;
        if self.fields.check_rate().is_ok() {
            fault = self.check_again().await.err();
        }
        Ok((cookie, self.come_back(fault).await?).into_response())
    }

    async fn keep_as_comments(mut self) -> Result<Response, Error> {
        if let Err(error) = self.fields.check_rate() {
            return self.come_back(Some(error)).await;
        }
        self.put_file_in_box(true);
        let text = self.form.text.clone();
        self.form.text = self.worker.run(move || with_unread_lines_as_comments(&text)).await?;
        let fault = self.check_again().await.err();
        self.form.has_new_comments = fault.is_none();
        self.come_back(fault).await
    }

    /// Finds the fault that the page was showing: an error in the text, or else an offer to merge.
    async fn check_again(&self) -> Result<(), Error> {
        let bytes = self.bytes();
        if !bytes.is_empty() {
            publishing::check(&self.worker, bytes, Checks::default()).await?;
        }
        if let Some(id) = &self.form.document
            && let Ok(document) = self.app.store.document(Locator::Id(id)).await
        {
            document.check_base(self.form.base)?;
        }
        Ok(())
    }
}
