//! `pasapas playtest`.

use std::fmt::Write as _;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::checked_file::unless_refused;
use super::files::read_file;
use super::wording::Wording;
use crate::json::PlaytestJson;
use crate::publish::{self, Playtested};
use crate::source::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario, in either format
    file: PathBuf,
    /// Print JSON, as POST /api/v1/playtest answers, with a game for each finding
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(Arguments { file, json, wording }: &Arguments) -> anyhow::Result<ExitCode> {
    let (bytes, language) = (read_file(file)?, wording.language());
    let Some(report) = unless_refused(publish::playtest(&bytes), file, &bytes, language)? else {
        return Ok(ExitCode::FAILURE);
    };
    let output = if *json {
        serde_json::to_string(&PlaytestJson::of(&report, language))? + "\n"
    } else {
        in_words(&report, &file.display().to_string(), language)?
    };
    std::io::stdout().write_all(output.as_bytes())?;
    Ok(if report.playtest.victories.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn in_words(
    report: &Playtested,
    file: &str,
    language: Language,
) -> Result<String, std::fmt::Error> {
    let mut text = report.summary(language) + "\n";
    for section in report.sections(language) {
        writeln!(text, "\n{}", section.title)?;
        for row in section.rows {
            writeln!(text, "  {file}:{}: {}", row.line, row.sentence)?;
        }
        if let Some(more) = section.more {
            writeln!(text, "  {more}")?;
        }
    }
    Ok(text)
}
