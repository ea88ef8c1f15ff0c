//! What a reader is told as they try a puzzle with a board and a keypad. Nothing is stored.

use axum::Json;
use axum::routing::post;
use serde::{Deserialize, Serialize};

use super::answer::Asked;
use super::changes::{Changed, Changes, StepCursor};
use super::hint::{self, ShownHint, Stage};
use crate::publish;
use crate::render::{Layout, step_svg};
use crate::source::{Code, Diagnostic, Severity};
use crate::sudoku::editing::{Attempt, Draft, Voice};
use crate::sudoku::explain::Style;
use crate::sudoku::{Coordinates, Frame, Log, Reading};
use crate::web::plumbing::{Cost, Error, Routes, Visitor, Worker};

pub fn routes() -> Routes {
    Routes::new().route("/app/try/preview", Cost::Interactive, post(preview))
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
    /// The reader's own log, as the last answer gave it. At first, it is the board that they were given.
    #[serde(default)]
    own_log: String,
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
    /// The board that the reader was given, then their marks, then their digits in the order of placing.
    own_log: String,
    is_solved: bool,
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
    let AttemptView { checks, hint: stage, coordinates, style, ref own_log } = changes.view;
    let voice = Voice { language: visitor.language, coordinates: Some(coordinates), style };
    let (edited, mut changed) = changes.apply(voice);
    // A hint that was played is a step, and the reader goes on changing the position that it leaves.
    let attempt = Attempt::from_log(edited.log());
    let draft = Draft::new(attempt.to_text(), None);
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
        own_log: attempt.to_own_log(own_log, coordinates),
        is_solved: false,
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
    preview.is_solved = log.last_board().is_full() && fault.is_none();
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
