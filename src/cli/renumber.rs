//! `pasapas renumber`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::checked_file::in_terminal;
use super::files::read_file;
use super::wording::Wording;
use crate::json::RenumberingJson;
use crate::publish;
use crate::source::{Diagnostic, text_or_empty};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .txt scenario, which is left as it is
    file: PathBuf,
    /// Print JSON, as POST /api/v1/renumber answers
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(Arguments { file, json, wording }: &Arguments) -> anyhow::Result<ExitCode> {
    let (bytes, language) = (read_file(file)?, wording.language());
    let show = |diagnostics: &[Diagnostic]| {
        eprint!("{}", in_terminal(diagnostics, file, &text_or_empty(&bytes), language))
    };
    let renumbered = match publish::renumber(&bytes) {
        Ok(renumbered) => renumbered,
        Err(publish::Error::Refused(refusal)) => {
            show(&refusal.diagnostics);
            return Ok(ExitCode::FAILURE);
        }
        Err(error) => return Err(error.into()),
    };
    let output = if *json {
        serde_json::to_string(&RenumberingJson::of(renumbered, language))? + "\n"
    } else {
        show(&renumbered.diagnostics);
        renumbered.text
    };
    std::io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
