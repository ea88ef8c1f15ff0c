//! `pasapas renumber` and `pasapas convert`, which print a new text and leave their file as it is.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::checked_file::{in_terminal, unless_refused};
use super::files::read_file;
use super::wording::Wording;
use crate::json::RewrittenJson;
use crate::publish::{self, Rewritten};
use crate::source::{Language, text_or_empty};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to read, which is left as it is
    file: PathBuf,
    /// Print JSON, as the API's call of the same name answers
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(
    Arguments { file, json, wording }: &Arguments,
    rewrite: fn(&[u8], Language) -> Result<Rewritten, publish::Error>,
) -> anyhow::Result<ExitCode> {
    let (bytes, language) = (read_file(file)?, wording.language());
    let Some(rewritten) = unless_refused(rewrite(&bytes, language), file, &bytes, language)? else {
        return Ok(ExitCode::FAILURE);
    };
    let output = if *json {
        serde_json::to_string(&RewrittenJson::of(rewritten, language))? + "\n"
    } else {
        eprint!("{}", in_terminal(&rewritten.diagnostics, file, &text_or_empty(&bytes), language));
        rewritten.text
    };
    std::io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
