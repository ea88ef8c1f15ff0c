//! "Try it from here": a reader goes on from a step with a board and a keypad. Nothing is stored.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::changes::{Changed, Changes};
use super::surface::Surface;
use crate::publish;
use crate::render::{Layout, step_svg};
use crate::source::{Code, Diagnostic};
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::sudoku::{Log, Zone};
use crate::web::plumbing::{Cost, Error, Shared, Visitor, render};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/try/{id}/{revision}/{step}", get(page))
        .route("/app/try/preview", post(preview))
}

#[derive(Template)]
#[template(path = "sudoku/attempt.html")]
struct AttemptPage<'a> {
    visitor: &'a Visitor,
    stored: DocumentRevision,
    step: usize,
    /// The board at that step, as a log that the reader never sees.
    text: String,
}

async fn page(
    State(app): State<Shared>,
    visitor: Visitor,
    Path((id, revision, step)): Path<(String, u32, usize)>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let text = app.log(&id, revision).await?.frame(step).ok_or(Error::NotFound)?.board.to_log();
    render(&AttemptPage { visitor: &visitor, stored, step, text })
}

#[derive(Default, Deserialize)]
struct View {
    /// Whether the reader has asked if their digits are right.
    checks: bool,
}

#[derive(Serialize)]
struct Preview {
    #[serde(flatten)]
    changed: Changed,
    svg: String,
    verdict: Option<Verdict>,
}

#[derive(Serialize)]
struct Verdict {
    is_good: bool,
    text: String,
}

async fn preview(
    State(app): State<Shared>,
    visitor: Visitor,
    changes: Changes<View>,
) -> Result<Json<Preview>, Error> {
    app.capacity.rates.admit(Cost::Interactive, visitor.client)?;
    let work = move || {
        let changed = changes.apply(&visitor);
        let (log, diagnostics) = publish::preview_log(&changed.text);
        let frame = log.frame(log.steps().len()).ok_or(Error::NotFound)?.settled();
        let verdict =
            (changes.view.checks || is_full(&log)).then(|| verdict(&visitor, &log, &diagnostics));
        Ok(Json(Preview { changed, svg: step_svg(&frame, Layout::Bare, 1), verdict }))
    };
    app.capacity.pools.drawing.run(work).await?
}

fn is_full(log: &Log) -> bool {
    Zone::cells().all(|cell| log.last_board().large_digit(cell).is_some())
}

fn verdict(visitor: &Visitor, log: &Log, diagnostics: &[Diagnostic]) -> Verdict {
    // The marks between cells are the author's, and only the position is the reader's.
    let is_about_the_position = |found: &&Diagnostic| found.line.is_none_or(|line| line == 1);
    let Some(fault) = diagnostics.iter().find(is_about_the_position) else {
        let key = if is_full(log) { "logic-solved" } else { "try-right-so-far" };
        return Verdict { is_good: true, text: visitor.say(key) };
    };
    let text = match (fault.code, fault.arguments.get("zone")) {
        (Code::WrongStartingDigit, Some(cell)) => visitor.say_of("try-wrong-digit", cell),
        // The usual message names the digit, which would give the cell away.
        (Code::LostCandidate, Some(cell)) => visitor.say_of("try-lost-candidate", cell),
        _ => fault.message(visitor.language),
    };
    Verdict { is_good: false, text }
}
