//! From a file to the steps that go on from its last board, as the API and the command line ask.

use super::check::{decode_upload, with_report};
use super::{Error, Refusal};
use crate::format::Kind;
use crate::limits::LARGEST_FILE;
use crate::source::{Code, Decoded, Diagnostic, Severity};
use crate::sudoku::editing::Voice;
use crate::sudoku::explain::{Explainer, Solve, Technique};
use crate::sudoku::{self, Log, Reading};

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    WholeSolve,
    NextStep,
    NextDigit,
    /// Alternatives on the one board.
    Instances(Technique),
}

/// Where an explanation stops.
#[derive(Clone, Copy, Debug, serde::Deserialize, clap::ValueEnum, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// Once one digit is placed
    Digit,
}

impl Wanted {
    pub fn of(next: bool, until: Option<Until>, technique: Option<Technique>) -> Self {
        match (technique, until) {
            (Some(technique), _) => Self::Instances(technique),
            _ if next => Self::NextStep,
            (None, Some(Until::Digit)) => Self::NextDigit,
            (None, None) => Self::WholeSolve,
        }
    }
}

pub struct Explanation {
    /// The title and the steps of the input in strict form, then the new steps unless they are alternatives.
    pub log: String,
    pub solve: Solve,
}

/// Without `reading`, small digits are taken as they seem to be meant.
pub fn explain(
    original: &[u8],
    wanted: Wanted,
    Voice { language, coordinates, style }: Voice,
    reading: Option<Reading>,
) -> Result<Explanation, Error> {
    let decoded = decode_within_limit(original)?;
    let (read, diagnostics) = with_report(&decoded, |report| {
        let mut log = sudoku::parse(&decoded.text, report);
        if let Some(reading) = reading {
            log = log.read_as(reading);
        }
        let explainer = Explainer::new(&log, log.steps().len(), language, report)?;
        Some((explainer.with_coordinates(coordinates).with_style(style), log))
    });
    let Some((explainer, log)) = read else {
        let refusal = Refusal { kind: Some(Kind::Sudoku), diagnostics, can_force: false };
        return Err(Error::Refused(refusal));
    };
    let solve = match wanted {
        Wanted::WholeSolve => explainer.solve(),
        Wanted::NextStep => explainer.next(),
        Wanted::NextDigit => explainer.until_a_digit(),
        Wanted::Instances(technique) => explainer.instances(technique),
    };
    let mut log = log.titled_form(usize::MAX);
    if !matches!(wanted, Wanted::Instances(_)) {
        log.extend(solve.steps.iter().map(|step| step.line() + "\n"));
    }
    Ok(Explanation { log, solve })
}

/// Reads a text that a player wants help with. Digits that clash are their question, and no error.
pub fn read_question(original: &[u8]) -> Result<Log, Error> {
    let decoded = decode_within_limit(original)?;
    let (log, diagnostics) = with_report(&decoded, |report| sudoku::parse(&decoded.text, report));
    let is_an_error =
        |found: &Diagnostic| found.severity() == Severity::Error && found.code != Code::GivensClash;
    if diagnostics.iter().any(is_an_error) {
        return Err(Error::Refused(Refusal {
            kind: Some(Kind::Sudoku),
            diagnostics,
            can_force: false,
        }));
    }
    Ok(log)
}

fn decode_within_limit(original: &[u8]) -> Result<Decoded, Error> {
    if original.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    decode_upload(original).map_err(Error::Refused)
}
