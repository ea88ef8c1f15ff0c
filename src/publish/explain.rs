//! From a file to the steps that go on from its last board, as the API and the command line ask.

use super::check::{decode_upload, with_report};
use super::{Error, Refusal};
use crate::format::Kind;
use crate::limits::LARGEST_FILE;
use crate::source::Language;
use crate::sudoku::explain::{Explainer, Solve, Technique};
use crate::sudoku::{self, Coordinates, Log};

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    WholeSolve,
    NextStep,
    /// Alternatives on the one board.
    Instances(Technique),
}

impl Wanted {
    pub fn of(next: bool, technique: Option<Technique>) -> Self {
        match technique {
            Some(technique) => Self::Instances(technique),
            None if next => Self::NextStep,
            None => Self::WholeSolve,
        }
    }
}

pub struct Explanation {
    /// The title and the steps of the input in strict form, then the new steps unless they are alternatives.
    pub log: String,
    pub solve: Solve,
}

/// Without `coordinates`, cells are named as the log names them.
pub fn explain(
    original: &[u8],
    wanted: Wanted,
    language: Language,
    coordinates: Option<Coordinates>,
) -> Result<Explanation, Error> {
    if original.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let decoded = decode_upload(original).map_err(Error::Refused)?;
    let (read, diagnostics) = with_report(&decoded, |report| {
        let log: Log = sudoku::parse(&decoded.text, report);
        let explainer = Explainer::new(&log, log.steps().len(), language, report)?;
        Some((explainer.with_coordinates(coordinates), log))
    });
    let Some((explainer, log)) = read else {
        let refusal = Refusal { kind: Some(Kind::Sudoku), diagnostics, can_force: false };
        return Err(Error::Refused(refusal));
    };
    let solve = match wanted {
        Wanted::WholeSolve => explainer.solve(),
        Wanted::NextStep => explainer.next(),
        Wanted::Instances(technique) => explainer.instances(technique),
    };
    let mut log = log.titled_form(usize::MAX);
    if !matches!(wanted, Wanted::Instances(_)) {
        log.extend(solve.steps.iter().map(|step| step.line() + "\n"));
    }
    Ok(Explanation { log, solve })
}
