//! Explaining a sudoku to a program.

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Parameters, Upload};
use crate::json::ExplanationJson;
use crate::publish::{self, Until, Wanted};
use crate::source::Language;
use crate::sudoku::editing::Voice;
use crate::sudoku::explain::{Style, Technique};
use crate::sudoku::{Coordinates, Reading};
use crate::web::plumbing::{Error, Visitor, Worker};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Question {
    /// Only the easiest next step.
    #[serde(default)]
    next: bool,
    /// With `digit`, the fewest and easiest steps that end by placing one digit.
    #[param(inline)]
    until: Option<Until>,
    /// How to take the position's small digits. By default, as they seem to be meant.
    #[param(inline)]
    marks: Option<Reading>,
    /// The instances of one technique on this board, instead of a solve.
    #[param(inline)]
    technique: Option<Technique>,
    /// By default, `hand` if the log has choice marks, and `candidates` if not.
    #[param(inline)]
    style: Option<Style>,
    /// How cells are named. By default, as in the input.
    #[param(inline)]
    coordinates: Option<Coordinates>,
}

/// Explain a sudoku, from a position or from the last board of a log
#[utoipa::path(
    post, path = "/api/v1/explain",
    params(Question, ("lang" = Option<Language>, Query, nullable = false, description = "That of the sentences")),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, description = "The steps", body = ExplanationJson)),
)]
pub async fn explain(
    worker: Worker,
    visitor: Visitor,
    Parameters(question): Parameters<Question>,
    upload: Upload,
) -> Result<Json<ExplanationJson>, Error> {
    let wanted = Wanted::of(question.next, question.until, question.technique);
    let voice = Voice {
        language: visitor.language,
        coordinates: question.coordinates,
        style: question.style,
    };
    let work = move || publish::explain(&upload.bytes, wanted, voice, question.marks);
    match worker.run(work).await? {
        Ok(explanation) => Ok(Json(ExplanationJson::of(explanation))),
        Err(publish::Error::Refused(refusal)) => Err(Error::Unexplainable(refusal)),
        Err(error) => Err(error.into()),
    }
}
