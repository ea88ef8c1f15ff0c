//! Makes the editor's edits, and answers with all that its page shows.

use askama::Template;
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::changes::{Changed, Changes};
use super::rows::{Row, rows_around};
use crate::publish;
use crate::render::{Layout, Pad, step_svg};
use crate::source::{Diagnostic, Severity};
use crate::sudoku::editing::Cursor;
use crate::sudoku::{Frame, Log};
use crate::web::documents::Findings;
use crate::web::plumbing::{Cost, Error, Shared, Visitor};

pub fn routes() -> Router<Shared> {
    Router::new().route("/app/editor/preview", post(preview))
}

#[derive(Default, Deserialize)]
struct View {
    /// Whether the chosen tool works on candidates, which must then be on the board.
    candidates: bool,
}

#[derive(Serialize)]
struct Preview {
    #[serde(flatten)]
    changed: Changed,
    /// The board at the cursor.
    svg: String,
    /// The distance between two candidates in that picture.
    pitch: i32,
    steps: usize,
    rows: Vec<Row>,
    /// That of the open deduction.
    name: String,
    comment: String,
    /// The title and the position in strict form, if the text holds no fault and no action yet.
    opening: Option<String>,
    /// As HTML.
    findings: String,
    /// The one finding to show beside the board.
    notice: Option<String>,
}

async fn preview(
    State(app): State<Shared>,
    visitor: Visitor,
    changes: Changes<View>,
) -> Result<Json<Preview>, Error> {
    app.capacity.rates.admit(Cost::Interactive, visitor.client)?;
    let work = move || describe(&visitor, changes.apply(&visitor), &changes.view).map(Json);
    app.capacity.pools.drawing.run(work).await?
}

fn describe(visitor: &Visitor, changed: Changed, view: &View) -> Result<Preview, Error> {
    let (log, mut diagnostics) = publish::preview_log(&changed.text);
    // Someone who has not started yet has made no mistake.
    if changed.text.trim().is_empty() {
        diagnostics.clear();
    }
    let first_error = diagnostics.iter().find(|found| found.severity() == Severity::Error);
    let steps = log.steps().len();
    let cursor = Cursor { step: changed.cursor.step.min(steps), ..changed.cursor };
    let frame = frame_at(&log, cursor, view).ok_or(Error::NotFound)?;
    let open_deduction = frame.deduction().filter(|_| cursor.is_open);
    let title = log.opening.title.as_ref().map(|title| format!("{title}\n")).unwrap_or_default();
    let notice = first_error.or_else(|| warning_about(cursor.step, &diagnostics));
    Ok(Preview {
        svg: step_svg(&frame, Layout::Bare, 1),
        pitch: Pad::of(&frame).pitch,
        steps,
        rows: rows_around(visitor, &log, cursor.step),
        name: open_deduction.map_or("", |deduction| deduction.name()).to_owned(),
        comment: frame.comment.to_owned(),
        opening: (first_error.is_none() && steps == 0).then(|| title + &log.strict_form(0)),
        findings: Findings::new(visitor, &diagnostics, &changed.text).render()?,
        notice: notice.map(|diagnostic| diagnostic.message(visitor.language)),
        changed,
    })
}

fn frame_at<'a>(log: &'a Log, cursor: Cursor, view: &View) -> Option<Frame<'a>> {
    let mut frame = log.frame(cursor.step)?;
    if view.candidates {
        // The next deduction is drawn on a clean board, without the candidates that the last struck out.
        if !cursor.is_open {
            frame = frame.settled();
        }
        frame.before.pencil();
        frame.board.pencil();
    }
    Some(frame)
}

fn warning_about(step: usize, diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| {
        diagnostic.severity() == Severity::Warning
            && diagnostic.arguments.get("step") == Some(&step.to_string())
    })
}
