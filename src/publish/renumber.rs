//! Renumbers an uploaded scenario, for the API and the command line.

use super::check::{decode_upload, with_report};
use super::detect::detect;
use super::{Error, Refusal};
use crate::format::{Format, Kind};
use crate::limits::LARGEST_FILE;
use crate::scenario::txt;
use crate::source::{Code, Diagnostic};

/// A text that was made from an upload.
pub struct Rewritten {
    pub text: String,
    /// Their lines are those of the upload.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn renumber(bytes: &[u8]) -> Result<Rewritten, Error> {
    if bytes.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let decoded = decode_upload(bytes).map_err(Error::Refused)?;
    if detect(&decoded.text, None) != Some(Format::TxtScenario) {
        return Err(Error::Refused(Refusal::unreadable(Code::NotRenumberable.into(), "")));
    }
    match with_report(&decoded, |report| txt::renumber(&decoded.text, report)) {
        (Some(text), diagnostics) => Ok(Rewritten { text, diagnostics }),
        (None, diagnostics) => Err(Error::Refused(Refusal {
            kind: Some(Kind::Scenario),
            diagnostics,
            can_force: false,
        })),
    }
}
