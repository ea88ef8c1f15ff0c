//! The log editor. Its script only writes lines of text; the replay and the drawing are done here.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use crate::publish;
use crate::render::{HEIGHT, Layout, hit_box, step_svg};
use crate::source::Severity;
use crate::store::Ticket;
use crate::sudoku::Zone;
use crate::web::documents::{Findings, ticket_for};
use crate::web::plumbing::{
    App, CookieName, Cost, Error, Fields, Identity, Shared, Visitor, render,
};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/editor", get(open).post(switch_language))
        .route("/app/editor/preview", post(preview))
}

/// A step of a published log to continue from.
#[derive(Deserialize)]
struct Start {
    log: Option<String>,
    revision: Option<u32>,
    step: Option<usize>,
}

#[derive(Default)]
struct EditorForm {
    text: String,
    name: String,
    password: String,
    /// The id under which the browser has saved all this.
    draft: String,
    /// A comment that was typed before there was any action.
    waiting_comment: String,
}

#[derive(Template)]
#[template(path = "sudoku/editor.html")]
struct EditorPage<'a> {
    visitor: &'a Visitor,
    form: EditorForm,
    ticket: Option<Ticket>,
    asks_password: bool,
}

impl EditorPage<'_> {
    /// Each zone with its hit box, and its place on a lattice where the cells are at even coordinates.
    fn zones(&self) -> impl Iterator<Item = (Zone, [i32; 4], [u8; 2])> {
        Zone::all().map(|zone| {
            let (column, row) = (
                2 * zone.column() - u8::from(zone.kind().touches_left()),
                2 * zone.row() - u8::from(zone.kind().touches_above()),
            );
            (zone, hit_box(zone), [column, row])
        })
    }
}

async fn open(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(start): Query<Start>,
) -> Result<Response, Error> {
    let text = match start.log {
        Some(id) => app
            .log(&id, start.revision.unwrap_or(1))
            .await?
            .strict_form(start.step.unwrap_or(usize::MAX)),
        None => String::new(),
    };
    show(&app, &visitor, EditorForm { text, ..EditorForm::default() }).await
}

async fn switch_language(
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
        waiting_comment: fields.text("waiting_comment"),
    };
    Ok((cookie, show(&app, &visitor, form).await?).into_response())
}

async fn show(app: &App, visitor: &Visitor, form: EditorForm) -> Result<Response, Error> {
    let identity = app.identify(visitor).await.unwrap_or(Identity::Stranger);
    let (ticket, cookie) = ticket_for(visitor, &identity, None);
    let asks_password = app.settings.upload_password.is_some();
    Ok((cookie, render(&EditorPage { visitor, form, ticket, asks_password })?).into_response())
}

#[derive(Serialize)]
struct Preview {
    /// The board at the last step.
    svg: String,
    steps: usize,
    /// The title and the position in strict form, if the text holds no fault and no action yet.
    opening: Option<String>,
    /// As HTML.
    findings: String,
}

async fn preview(
    State(app): State<Shared>,
    visitor: Visitor,
    text: String,
) -> Result<Json<Preview>, Error> {
    app.capacity.rates.admit(Cost::Interactive, visitor.client)?;
    let work = move || {
        let (log, mut diagnostics) = publish::preview_log(&text);
        // Someone who has not started yet has made no mistake.
        if text.trim().is_empty() {
            diagnostics.clear();
        }
        let is_sound =
            diagnostics.iter().all(|diagnostic| diagnostic.severity() != Severity::Error);
        let steps = log.steps().len();
        let title =
            log.opening.title.as_ref().map(|title| format!("{title}\n")).unwrap_or_default();
        Ok(Json(Preview {
            svg: step_svg(&log.frame(steps).ok_or(Error::NotFound)?, Layout::Bare, 1),
            steps,
            opening: (is_sound && steps == 0).then(|| title + &log.strict_form(0)),
            findings: Findings::new(&visitor, &diagnostics, &text).render()?,
        }))
    };
    app.capacity.pools.drawing.run(work).await?
}
