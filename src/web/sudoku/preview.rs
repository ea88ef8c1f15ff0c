//! Makes the editor's edits, and answers with all that its page shows.

use axum::Json;
use axum::routing::post;
use serde::{Deserialize, Serialize};

use super::changes::{Changed, Changes};
use super::hint::{self, ShownHint, Stage};
use super::step_list::{ListedStep, StepWords, listed_steps};
use crate::limits::OFFERS_LISTED;
use crate::publish;
use crate::render::{Layout, Pad, step_svg};
use crate::source::{Diagnostic, Severity};
use crate::sudoku::editing::{Cursor, Draft, Refusal, Voice};
use crate::sudoku::explain::{Explained, Style, Technique};
use crate::sudoku::{Coordinates, Frame, Log, Reading};
use crate::web::documents::{FindingJson, Findings};
use crate::web::plumbing::{Cost, Error, Routes, Visitor, Worker};

pub fn routes() -> Routes {
    Routes::new().route("/app/editor/preview", Cost::Interactive, post(preview))
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct EditorView {
    /// Whether the chosen tool works on candidates, which must then be on the board.
    candidates: bool,
    hint: Option<Stage>,
    /// A technique whose instances are to be listed.
    technique: Option<Technique>,
    /// The coordinates that the solver writes in.
    coordinates: Option<Coordinates>,
    style: Option<Style>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorPreview {
    #[serde(flatten)]
    changed: Changed,
    /// The board at the cursor.
    svg: String,
    /// The distance between two candidates in that picture.
    pitch: i32,
    /// The number of the step at the cursor.
    step: usize,
    words: StepWords,
    rows: Vec<ListedStep>,
    /// The title and the position in strict form, if the text holds no fault and no action yet.
    opening: Option<String>,
    /// Whether the text leads to a grid that is still to be solved.
    is_a_question: bool,
    /// How the position's small digits are taken, if it has any.
    reading: Option<Reading>,
    /// That of the log, whatever the reader has chosen.
    style: Style,
    findings: Vec<FindingJson>,
    /// The only finding that is shown beside the board.
    notice: Option<String>,
    hint: Option<String>,
    offers: Vec<Offer>,
}

/// A line that the author can take with a tap.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    name: String,
    sentence: String,
    line: String,
    /// Whether it is the current step with its pattern, rather than a step to add.
    replaces: bool,
}

impl Offer {
    fn of(step: Explained, replaces: bool) -> Self {
        Self { line: step.line(), name: step.name, sentence: step.sentence, replaces }
    }
}

async fn preview(
    worker: Worker,
    visitor: Visitor,
    changes: Changes<EditorView>,
) -> Result<Json<EditorPreview>, Error> {
    let work = move || {
        let EditorView { coordinates, style, .. } = changes.view;
        let voice = Voice { language: visitor.language, coordinates, style };
        let (draft, changed) = changes.apply(voice);
        let mut preview = describe(&visitor, &draft, changed, &changes.view)?;
        if let Err(refusal) = assist(&mut preview, &draft, &changes.view, voice) {
            preview.changed.refusal = Some(refusal.message(visitor.language));
        }
        Ok(Json(preview))
    };
    worker.run(work).await?
}

/// Adds what the solver has to offer.
fn assist(
    preview: &mut EditorPreview,
    draft: &Draft,
    view: &EditorView,
    voice: Voice,
) -> Result<(), Refusal> {
    if let Some(stage) = view.hint {
        let ShownHint { svg, text } = hint::show(draft, stage, voice)?;
        (preview.svg, preview.hint) = (svg, Some(text));
    } else if let Some(technique) = view.technique {
        let instances = draft.instances(technique, voice)?.into_iter().take(OFFERS_LISTED);
        preview.offers = instances.map(|step| Offer::of(step, false)).collect();
    } else {
        preview.offers.extend(draft.proof(voice).map(|step| Offer::of(step, true)));
    }
    Ok(())
}

fn describe(
    visitor: &Visitor,
    draft: &Draft,
    changed: Changed,
    view: &EditorView,
) -> Result<EditorPreview, Error> {
    let (log, mut diagnostics) = publish::preview_log(&changed.text);
    // Someone who has not started yet has made no mistake.
    if changed.text.trim().is_empty() {
        diagnostics.clear();
    }
    let first_error = diagnostics.iter().find(|found| found.severity() == Severity::Error);
    let steps = log.steps().len();
    let cursor = Cursor { step: draft.cursor.step.min(steps), ..draft.cursor };
    let frame = frame_at(&log, cursor, view).ok_or(Error::NotFound)?;
    let notice = first_error.or_else(|| warning_about(cursor.step, &diagnostics));
    Ok(EditorPreview {
        svg: step_svg(&frame, Layout::Bare, 1),
        pitch: Pad::of(&frame).pitch,
        step: cursor.step,
        words: StepWords::of(log.step(cursor.step)),
        rows: listed_steps(visitor, draft),
        opening: (first_error.is_none() && steps == 0).then(|| log.titled_form(0)),
        is_a_question: log.is_a_question(),
        reading: log.opening.reading(),
        style: Style::of(&log),
        findings: Findings::new(visitor, &diagnostics, &changed.text).to_json()?,
        notice: notice.map(|diagnostic| diagnostic.message(visitor.language)),
        hint: None,
        offers: Vec::new(),
        changed,
    })
}

fn frame_at<'a>(log: &'a Log, cursor: Cursor, view: &EditorView) -> Option<Frame<'a>> {
    let mut frame = log.frame(cursor.step)?;
    if view.candidates {
        // The next deduction is drawn on a clean board, without the candidates that the last struck out.
        if !cursor.is_open {
            frame = frame.settled();
        }
        frame.before.show_candidates();
        frame.board.show_candidates();
    }
    Some(frame)
}

fn warning_about(step: usize, diagnostics: &[Diagnostic]) -> Option<&Diagnostic> {
    diagnostics.iter().find(|diagnostic| {
        diagnostic.severity() == Severity::Warning
            && diagnostic.arguments.get("step") == Some(&step.to_string())
    })
}
