//! "Try it from here": a reader goes on from a step with a board and a keypad. Nothing is stored.

use askama::Template;
use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};

use super::answer::Asked;
use super::changes::{Changed, Changes, StepCursor};
use super::hint::{self, ShownHint, Stage};
use super::surface::Surface;
use crate::publish;
use crate::render::{Layout, step_svg};
use crate::source::{Code, Diagnostic, Severity};
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::sudoku::editing::{Attempt, Draft, Voice};
use crate::sudoku::explain::Style;
use crate::sudoku::{Coordinates, Frame, Log, Reading};
use crate::web::plumbing::{Cost, Error, Routes, Shared, Visitor, Worker, render};

pub fn routes() -> Routes {
    Routes::new().route("/app/try/{id}/{revision}/{step}", Cost::Page, get(page)).route(
        "/app/try/preview",
        Cost::Interactive,
        post(preview),
    )
}

#[derive(Template)]
#[template(path = "sudoku/attempt.html")]
struct AttemptPage<'a> {
    visitor: &'a Visitor,
    stored: DocumentRevision,
    step: usize,
    /// The board at that step, as a log that the reader never sees.
    text: String,
    coordinates: Coordinates,
    is_by_hand: bool,
}

async fn page(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision, step)): Path<(String, u32, usize)>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&worker, &id, revision).await?;
    let frame = log.frame(log.end_of_jotting(step)).ok_or(Error::NotFound)?;
    let (text, coordinates) = (Attempt::from_board(&frame.board).to_text(), frame.coordinates);
    render(&AttemptPage {
        visitor: &visitor,
        stored,
        step,
        text,
        coordinates,
        is_by_hand: log.has_marks(),
    })
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptView {
    /// Whether the reader has asked if their digits are right.
    checks: bool,
    hint: Option<Stage>,
    /// The coordinates of the log that is being tried.
    coordinates: Coordinates,
    style: Option<Style>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptPreview {
    #[serde(flatten)]
    changed: Changed,
    svg: String,
    verdict: Option<AttemptVerdict>,
    hint: Option<String>,
    /// How the small digits are taken, if there are any.
    reading: Option<Reading>,
    /// That of the board, whatever the reader has chosen.
    style: Style,
    /// The link to "What unblocks me?" for this board.
    answer_link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AttemptVerdict {
    is_good: bool,
    text: String,
}

async fn preview(
    worker: Worker,
    visitor: Visitor,
    changes: Changes<AttemptView>,
) -> Result<Json<AttemptPreview>, Error> {
    if changes.asks_for_walkthrough() {
        return Err(Error::BadRequest("a walkthrough is written in the editor".into()));
    }
    worker.run(move || describe(&visitor, &changes).map(Json)).await?
}

fn describe(visitor: &Visitor, changes: &Changes<AttemptView>) -> Result<AttemptPreview, Error> {
    let AttemptView { checks, hint: stage, coordinates, style } = changes.view;
    let voice = Voice { language: visitor.language, coordinates: Some(coordinates), style };
    let (edited, mut changed) = changes.apply(voice);
    // A hint that was played is a step, and the reader goes on changing the position that it leaves.
    let draft = Draft::new(Attempt::from_log(edited.log()).to_text(), None);
    (changed.text, changed.cursor) = (draft.text.clone(), StepCursor::of(&draft));
    // The board is judged as it stands, whatever the order in which it was filled.
    let as_it_stands = Attempt::from_own_board(draft.log().last_board()).to_text();
    let (log, diagnostics) = publish::preview_log(&as_it_stands);
    let frame = log.frame(log.steps().len()).ok_or(Error::NotFound)?.settled();
    let mut preview = AttemptPreview {
        changed,
        svg: step_svg(&Frame { coordinates, ..frame }, Layout::Bare, 1),
        verdict: None,
        hint: None,
        reading: log.opening.reading(),
        style: Style::of(draft.log()),
        answer_link: visitor.link(
            Asked::about(&log.opening, Some(coordinates))
                .in_style(style.or(Some(Style::of(draft.log()))))
                .path(),
        ),
    };

    // The position is on the first line, and each later one is a mark.
    let fault = diagnostics.iter().find(|found| {
        let is_a_mistake = matches!(found.code, Code::WrongMark | Code::DigitClashes);
        found.severity() != Severity::Note
            && (is_a_mistake || found.line.is_none_or(|line| line == 1))
    });
    // No hint can be given past a mistake, so the reader is told of it. No hint rests on a note.
    let bars_hints = fault.is_some_and(|fault| fault.code != Code::WrongNote);
    if checks || log.last_board().is_full() || (stage.is_some() && bars_hints) {
        preview.verdict = Some(verdict(visitor, &log, fault, coordinates));
    } else if let Some(stage) = stage {
        match hint::show(&draft, stage, voice) {
            Ok(ShownHint { svg, text }) => (preview.svg, preview.hint) = (svg, Some(text)),
            Err(refusal) => preview.changed.refusal = Some(refusal.message(visitor.language)),
        }
    }
    Ok(preview)
}

fn verdict(
    visitor: &Visitor,
    log: &Log,
    fault: Option<&Diagnostic>,
    coordinates: Coordinates,
) -> AttemptVerdict {
    let Some(fault) = fault else {
        let key = if log.last_board().is_full() { "logic-solved" } else { "try-right-so-far" };
        return AttemptVerdict { is_good: true, text: visitor.say(key) };
    };
    if let Some(text) = wrong_mark(visitor, log, fault, coordinates) {
        return AttemptVerdict { is_good: false, text };
    }
    let cell = fault.arguments.get("zone").and_then(|name| log.coordinates().cell_named(name));
    let text = match (fault.code, cell.map(|cell| coordinates.name(cell))) {
        (Code::WrongStartingDigit | Code::DigitClashes, Some(cell)) => {
            visitor.say_of("try-wrong-digit", cell)
        }
        // The usual message names the digit, which would give the cell away.
        (Code::LostCandidate, Some(cell)) => visitor.say_of("try-lost-candidate", cell),
        (Code::WrongNote, Some(cell)) => visitor.say_of("try-wrong-note", cell),
        _ => fault.message(visitor.language),
    };
    AttemptVerdict { is_good: false, text }
}

/// `None` unless the fault is on the line of a mark. The reader has never seen that line, nor the mark's name.
fn wrong_mark(
    visitor: &Visitor,
    log: &Log,
    fault: &Diagnostic,
    coordinates: Coordinates,
) -> Option<String> {
    let mark = log.step(fault.line? - 1)?.played.action()?.zone;
    let cell = coordinates.name(mark.touched_cells().last()?);
    let arguments = [("digit", fault.arguments.get("digit")?.as_str()), ("cell", &cell)];
    Some(visitor.language.say_with("try-wrong-mark", arguments))
}
