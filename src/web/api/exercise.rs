//! Giving an exercise to a program.

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::Parameters;
use crate::json::ExerciseJson;
use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::Technique;
use crate::web::plumbing::Error;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    #[param(inline)]
    technique: Technique,
    /// From 1. Each number keeps its position for ever.
    #[param(minimum = 1)]
    number: usize,
}

/// Get a position on which a technique is the easiest move
#[utoipa::path(
    get, path = "/api/v1/exercise",
    params(Wanted),
    responses((status = 200, description = "The exercise. Past the last, it is a 404.", body = ExerciseJson)),
)]
pub async fn exercise(Parameters(wanted): Parameters<Wanted>) -> Result<Json<ExerciseJson>, Error> {
    let exercise = Exercise::numbered(wanted.technique, wanted.number).ok_or(Error::NotFound)?;
    Ok(Json(ExerciseJson::of(exercise)))
}
