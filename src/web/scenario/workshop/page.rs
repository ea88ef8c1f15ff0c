//! The workshop's page. Without its script, it is a form that checks a text or publishes it.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use crate::format::Kind;
use crate::limits::LARGEST_FILE;
use crate::media::Hosted;
use crate::publish::{self, Refusal, Rewritten, check_draft, is_a_story};
use crate::scenario::Search;
use crate::scenario::Victory;
use crate::source::{Diagnostic, Language, Severity, decode, text_or_empty};
use crate::store::{DocumentRevision, Shelf, Ticket};
use crate::web::documents::{Findings, PublishedMedium, UploadForm, ticket_for};
use crate::web::plumbing::assets::{self, RECIPES};
use crate::web::plumbing::{
    Access, App, CookieName, Error, Fields, Identity, MayRevise, Shared, Visitor, Worker, render,
};

#[derive(Template)]
#[template(path = "scenario/workshop.html")]
struct WorkshopPage<'a> {
    visitor: &'a Visitor,
    form: &'a UploadForm,
    /// The latest revision of the scenario that is being changed, if it is not a new one.
    stored: Option<&'a DocumentRevision>,
    ticket: Option<Ticket>,
    shelves: Vec<Shelf>,
    asks_password: bool,
    takes_media: bool,
    checked: Checked<'a>,
    opening: &'a Opening,
}

/// What became of the text that the page was sent.
#[derive(Default)]
struct Opening {
    /// Why a file could not be opened, or a story converted.
    problem: Option<String>,
    /// What was left out of a story, if it has just been converted.
    conversion: Option<Vec<Diagnostic>>,
    /// Whether a browser without the script has asked for it to be checked.
    is_to_check: bool,
}

/// What the "Check" button found, for a browser without the script.
struct Checked<'a> {
    findings: Findings<'a>,
    victory: Option<Victory>,
}

impl WorkshopPage<'_> {
    /// The published revision's media as JSON, for the script that lists them.
    fn published_media(&self) -> String {
        let media = self.stored.map_or(&[][..], |stored| &stored.revision.media);
        json!(PublishedMedium::list(self.visitor, media)).to_string()
    }

    /// The words of the rooms' forms as JSON, for the script that draws them.
    fn form_words(&self) -> String {
        json!(self.visitor.language.attributes("form")).to_string()
    }

    fn has_a_story(&self) -> bool {
        is_a_story(&self.form.text)
    }

    fn own_path(&self) -> String {
        self.stored.map_or("/app/workshop".to_owned(), |stored| stored.document.edit_path())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Prefill {
    example: String,
    shelf: String,
}

pub async fn open_new(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Query(prefill): Query<Prefill>,
) -> Result<Response, Error> {
    let example = |name: &str| assets::example(visitor.language, name);
    let mut form = UploadForm { shelf: prefill.shelf, ..UploadForm::default() };
    form.fill(&example(&prefill.example).or_else(|| example("starter")).unwrap_or_default());
    show(&app, &worker, &visitor, &form, None, &Opening::default()).await
}

pub async fn open_own(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    MayRevise(Access { latest, .. }): MayRevise,
) -> Result<Response, Error> {
    let mut form = UploadForm::editing(&latest);
    form.fill(&text_or_empty(&app.original(&worker, &latest).await?));
    show(&app, &worker, &visitor, &form, Some(&latest), &Opening::default()).await
}

pub async fn reopen_new(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    reopen(&app, &worker, visitor, fields, None).await
}

pub async fn reopen_own(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    MayRevise(Access { latest, .. }): MayRevise,
    fields: Fields,
) -> Result<Response, Error> {
    reopen(&app, &worker, visitor, fields, Some(&latest)).await
}

/// Shows the workshop again: with a file to open, with the upload form's text, in the other language,
/// or with its text checked or converted.
async fn reopen(
    app: &App,
    worker: &Worker,
    mut visitor: Visitor,
    mut fields: Fields,
    stored: Option<&DocumentRevision>,
) -> Result<Response, Error> {
    visitor.language = fields.text("language").parse().unwrap_or(visitor.language);
    let cookie = visitor.set_cookie(CookieName::Language, Some(&visitor.language.to_string()));
    let mut form = UploadForm::read(&fields);
    // The upload form's text may have been edited or merged since the workshop saved its draft.
    if fields.text("new_draft") == "true" {
        form.draft.clear();
    }
    // Media stay in the browser, but a ZIP that could not be opened must not pass in silence.
    if fields.file.is_none() && form.text.is_empty() {
        fields.take_media()?;
    }
    let mut opening = Opening { is_to_check: fields.text("check") == "true", ..Opening::default() };
    if let Some(file) = &fields.file {
        match text_of_file(&file.bytes, visitor.language) {
            Ok(text) => {
                form.fill(&text);
                form.file_name.clone_from(&file.name);
            }
            Err(problem) => opening.problem = Some(problem),
        }
    }
    let converts = fields.text("convert") == "true" && opening.problem.is_none();
    if converts || opening.is_to_check {
        fields.check_rate()?;
    }
    drop(fields);
    if converts {
        let (story, language) = (form.text.clone(), visitor.language);
        match worker.run(move || publish::convert(story.as_bytes(), language)).await? {
            Ok(Rewritten { text, diagnostics }) => {
                form.fill(&text);
                opening.conversion = Some(diagnostics);
            }
            Err(error) => opening.problem = Some(in_words(error, language)),
        }
    }
    if stored.is_none() {
        form.name_after_file(app, &visitor).await;
    }
    Ok((cookie, show(app, worker, &visitor, &form, stored, &opening).await?).into_response())
}

fn text_of_file(bytes: &[u8], language: Language) -> Result<String, String> {
    if bytes.len() > LARGEST_FILE {
        return Err(in_words(publish::Error::TooLarge, language));
    }
    let refuse = |finding| publish::Error::Refused(Refusal::unreadable(finding, ""));
    decode(bytes).map(|decoded| decoded.text).map_err(|finding| in_words(refuse(finding), language))
}

fn in_words(error: publish::Error, language: Language) -> String {
    let publish::Error::Refused(refusal) = error else { return Error::TooLarge.detail(language) };
    let errors = refusal.diagnostics.iter().filter(|found| found.severity() == Severity::Error);
    errors.map(|error| format!("{} {}", error.message(language), error.hint(language))).collect()
}

async fn show(
    app: &App,
    worker: &Worker,
    visitor: &Visitor,
    form: &UploadForm,
    stored: Option<&DocumentRevision>,
    opening: &Opening,
) -> Result<Response, Error> {
    if stored.is_some_and(|stored| stored.document.kind != Kind::Scenario) {
        return Err(Error::NotFound);
    }
    let identity = app.identify(visitor).await.unwrap_or(Identity::Stranger);
    let (ticket, cookie) = ticket_for(visitor, &identity, form.ticket.as_ref());
    let unchecked = Checked { findings: Findings::new(visitor, &[], ""), victory: None };
    let page = WorkshopPage {
        visitor,
        form,
        stored,
        ticket,
        shelves: app.shelves_of(&identity).await,
        takes_media: app.settings.media.mebibytes > 0,
        asks_password: app.settings.upload_password.is_some(),
        opening,
        checked: if opening.is_to_check {
            check(worker, visitor, form, stored).await?
        } else {
            unchecked
        },
    };
    Ok((cookie, render(&page)?).into_response())
}

async fn check<'a>(
    worker: &Worker,
    visitor: &'a Visitor,
    form: &UploadForm,
    stored: Option<&DocumentRevision>,
) -> Result<Checked<'a>, Error> {
    let text = form.text_as_file();
    if text.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let media = stored.iter().flat_map(|stored| &stored.revision.media);
    let hosted = Hosted::new(media.map(|medium| &medium.name));
    let check = move || {
        let draft = check_draft(&text, &hosted, Search::Run);
        (draft.diagnostics, draft.analysis.map(|analysis| analysis.victory))
    };
    let (diagnostics, victory) = worker.run(check).await?;
    Ok(Checked { findings: Findings::new(visitor, &diagnostics, &form.text), victory })
}
