//! `pasapas check`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::checked_file::CheckedFile;
use super::wording::Wording;
use crate::format::Kind;
use crate::json::CheckJson;
use crate::publish::Checks;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file, as POST /api/v1/check answers
    #[arg(long)]
    json: bool,
    /// What the files are [default: detected]
    #[arg(long)]
    kind: Option<Kind>,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Serialize)]
struct FileJson {
    file: String,
    #[serde(flatten)]
    check: CheckJson,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let language = arguments.wording.language();
    let mut all_accepted = true;
    for path in &arguments.files {
        let checked = CheckedFile::read(path, Checks { kind: arguments.kind, ..Checks::default() });
        all_accepted &= checked.outcome.is_ok();
        let report = if arguments.json {
            serde_json::to_string(&FileJson {
                file: path.display().to_string(),
                check: CheckJson::of(checked.outcome.as_ref(), language),
            })?
        } else {
            let verdict = if checked.outcome.is_ok() { "file-accepted" } else { "file-refused" };
            checked.diagnostics(language)
                + &language.say_with(verdict, [("subject", &*path.to_string_lossy())])
        };
        writeln!(std::io::stdout(), "{report}")?;
    }
    Ok(if all_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
