//! An exercise: the reader finds a technique's move on the board, and is told whether it is right.

use askama::Template;
use axum::Json;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use serde::{Deserialize, Serialize};

use super::boards::{board_svg, svg_url};
use super::hint::{self, Stage};
use super::surface::Surface;
use crate::sudoku::editing::{Draft, Voice};
use crate::sudoku::exercises::{Exercise, Marking, WorkedExercise};
use crate::sudoku::explain::{Explained, Style, Technique};
use crate::sudoku::{Digit, Zone};
use crate::web::plumbing::{Cost, Error, Routes, Visitor, Worker, render};

pub fn routes() -> Routes {
    Routes::new().route("/exercises/{technique}/{number}", Cost::Interactive, get(page)).route(
        "/app/exercises/{technique}/{number}",
        Cost::Interactive,
        post(reply),
    )
}

fn work_out(visitor: &Visitor, technique: &str, number: &str) -> Result<WorkedExercise, Error> {
    let find = || {
        let exercise = Exercise::numbered(technique.parse().ok()?, crate::address::number(number)?);
        exercise?.worked_out(visitor.language)
    };
    find().ok_or(Error::NotFound)
}

#[derive(Template)]
#[template(path = "sudoku/exercise.html")]
struct ExercisePage<'a> {
    visitor: &'a Visitor,
    technique: Technique,
    worked: WorkedExercise,
    next: Option<Exercise>,
}

impl ExercisePage<'_> {
    fn picture(&self, step: Option<&Explained>) -> String {
        svg_url(&svg(&self.worked, step))
    }
}

async fn page(
    worker: Worker,
    visitor: Visitor,
    Path((technique, number)): Path<(String, String)>,
) -> Result<Response, Error> {
    let show = move || {
        let worked = work_out(&visitor, &technique, &number)?;
        let Exercise { technique, number, .. } = worked.exercise;
        let next = Exercise::numbered(technique, number + 1);
        render(&ExercisePage { visitor: &visitor, technique, worked, next })
    };
    worker.run(show).await?
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ExerciseQuestion {
    /// The digit that the reader would place in this cell, or remove from it.
    Answer(Zone, Digit),
    Hint(ExerciseHint),
}

/// The reader knows the technique already, so the first hint is its digit.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ExerciseHint {
    Digit,
    Place,
    Move,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseReply {
    /// `None` if the board stays as it is shown.
    svg: Option<String>,
    text: String,
    outcome: ExerciseOutcome,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum ExerciseOutcome {
    Found,
    Missed,
    Hinted,
    /// The reader has asked for the move itself.
    Shown,
}

async fn reply(
    worker: Worker,
    visitor: Visitor,
    Path((technique, number)): Path<(String, String)>,
    Json(question): Json<ExerciseQuestion>,
) -> Result<Json<ExerciseReply>, Error> {
    let answer = move || {
        let worked = work_out(&visitor, &technique, &number)?;
        match question {
            ExerciseQuestion::Answer(cell, _) if !cell.is_cell() => {
                Err(Error::BadRequest("an answer is about a cell".into()))
            }
            ExerciseQuestion::Answer(cell, digit) => Ok(marked(&visitor, &worked, cell, digit)),
            ExerciseQuestion::Hint(hint) => hinted(&visitor, &worked, &hint).ok_or(Error::NotFound),
        }
    };
    worker.run(answer).await?.map(Json)
}

fn marked(visitor: &Visitor, worked: &WorkedExercise, cell: Zone, digit: Digit) -> ExerciseReply {
    let key = match worked.mark(cell, digit) {
        Marking::Right(step) => {
            return ExerciseReply {
                svg: Some(svg(worked, Some(step))),
                text: format!("{} {}", visitor.say("exercise-right"), in_words(visitor, step)),
                outcome: ExerciseOutcome::Found,
            };
        }
        Marking::TrueOtherwise => format!("exercise-{}.otherwise", worked.task()),
        Marking::Wrong => format!("exercise-{}.wrong", worked.task()),
        Marking::CellIsFilled => "exercise-filled".to_owned(),
        Marking::NoSuchCandidate => "exercise-no-candidate".to_owned(),
    };
    let (cell, digit) = (worked.coordinates.name(cell), digit.to_string());
    let text = visitor.language.say_with(&key, [("cell", &*cell), ("digit", &*digit)]);
    ExerciseReply { svg: None, text, outcome: ExerciseOutcome::Missed }
}

fn hinted(
    visitor: &Visitor,
    worked: &WorkedExercise,
    hint: &ExerciseHint,
) -> Option<ExerciseReply> {
    let about_the_digit =
        visitor.say_of(&format!("exercise-{}.digit", worked.task()), worked.digit()?);
    let (svg, text, outcome) = match hint {
        ExerciseHint::Digit => (None, about_the_digit, ExerciseOutcome::Hinted),
        ExerciseHint::Place => {
            let voice = Voice {
                language: visitor.language,
                coordinates: Some(worked.coordinates),
                style: Some(Style::Candidates),
            };
            let draft = Draft::new(worked.exercise.position.to_owned(), None);
            let shown = hint::show(&draft, Stage::Place, voice).ok()?;
            (Some(shown.svg), format!("{about_the_digit} {}", shown.text), ExerciseOutcome::Hinted)
        }
        ExerciseHint::Move => {
            let answer = &worked.answer;
            (Some(svg(worked, Some(answer))), in_words(visitor, answer), ExerciseOutcome::Shown)
        }
    };
    Some(ExerciseReply { svg, text, outcome })
}

/// The exercise's board, with this move drawn on it if there is one.
pub fn svg(worked: &WorkedExercise, step: Option<&Explained>) -> String {
    match step {
        Some(step) => board_svg(&worked.log_of(step), 1, worked.coordinates),
        None => board_svg(&worked.start, 0, worked.coordinates),
    }
}

fn in_words(visitor: &Visitor, step: &Explained) -> String {
    hint::named_sentence(step, visitor.language) + &hint::numbered_reasons(step)
}
