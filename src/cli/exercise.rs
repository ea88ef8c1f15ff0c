//! `pasapas exercise`.

use std::io::Write;

use anyhow::Context;

use crate::json::ExerciseJson;
use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::Technique;

#[derive(clap::Args)]
pub struct Arguments {
    /// The technique that is the easiest move
    #[arg(long)]
    technique: Technique,
    /// Which of its exercises, from 1
    #[arg(long, default_value_t = 1)]
    number: usize,
    /// Print JSON, as GET /api/v1/exercise answers
    #[arg(long)]
    json: bool,
}

pub fn run(&Arguments { technique, number, json }: &Arguments) -> anyhow::Result<()> {
    let count = Exercise::all_of(technique).count();
    let exercise = Exercise::numbered(technique, number)
        .with_context(|| format!("the exercises of {technique} are numbered from 1 to {count}"))?;
    let line = if json {
        serde_json::to_string(&ExerciseJson::of(exercise))?
    } else {
        exercise.position.to_owned()
    };
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
