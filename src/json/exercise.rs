//! A position to practise a technique on.

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::exercises::Exercise;

#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub struct ExerciseJson {
    /// A text that uploads, on which the technique is the easiest move.
    position: String,
    /// How many exercises the technique has. It can only grow.
    count: usize,
}

impl ExerciseJson {
    pub fn of(exercise: Exercise) -> Self {
        Self {
            position: exercise.position.to_owned(),
            count: Exercise::all_of(exercise.technique).count(),
        }
    }
}
