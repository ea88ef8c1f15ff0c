//! `pasapas explain`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::checked_file::CheckedFile;
use super::files::read_file;
use super::wording::Wording;
use crate::json::ExplanationJson;
use crate::publish::{self, Until, Wanted};
use crate::sudoku::editing::Voice;
use crate::sudoku::explain::{Style, Technique};
use crate::sudoku::{Coordinates, Reading};

#[derive(clap::Args)]
pub struct Arguments {
    /// A grid, a position or a log
    file: PathBuf,
    /// Add only the easiest next step
    #[arg(long, conflicts_with = "technique")]
    next: bool,
    /// Add only the fewest and easiest steps that lead there
    #[arg(long, conflicts_with_all = ["next", "technique"])]
    until: Option<Until>,
    /// How to take the position's small digits [default: as they seem to be meant]
    #[arg(long)]
    marks: Option<Reading>,
    /// List the instances of one technique on the last board
    #[arg(long)]
    technique: Option<Technique>,
    /// How to go beyond singles [default: hand if the log has choice marks, else candidates]
    #[arg(long)]
    style: Option<Style>,
    /// How to name cells: F2, r2c6 or L2C6 [default: as the file does]
    #[arg(long)]
    coordinates: Option<Coordinates>,
    /// Print JSON, as POST /api/v1/explain answers
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: Wording,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let language = arguments.wording.language();
    let bytes = read_file(&arguments.file)?;
    let wanted = Wanted::of(arguments.next, arguments.until, arguments.technique);
    let voice = Voice { language, coordinates: arguments.coordinates, style: arguments.style };
    let explanation = match publish::explain(&bytes, wanted, voice, arguments.marks) {
        Ok(explanation) => explanation,
        Err(publish::Error::Refused(refusal)) => {
            eprint!(
                "{}",
                CheckedFile::refused(&arguments.file, &bytes, refusal).diagnostics(language)
            );
            eprintln!("{}", language.say("error-unexplainable"));
            return Ok(ExitCode::FAILURE);
        }
        Err(error) => return Err(error.into()),
    };
    let fell_short = match wanted {
        Wanted::WholeSolve => true,
        Wanted::NextDigit => explanation.solve.steps.is_empty(),
        Wanted::NextStep | Wanted::Instances(_) => false,
    };
    if fell_short && !explanation.solve.is_solved {
        eprintln!("{}", language.say("refusal-stuck"));
    }
    let output = if arguments.json {
        serde_json::to_string(&ExplanationJson::of(explanation))? + "\n"
    } else if arguments.technique.is_some() {
        explanation.solve.steps.iter().map(|step| step.line() + "\n").collect()
    } else {
        explanation.log
    };
    std::io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
