//! Converts an uploaded story into a scenario, for the workshop, the API and the command line.

use super::check::{decode_upload, with_report};
use super::{Error, Refusal, Rewritten, is_a_story};
use crate::limits::LARGEST_FILE;
use crate::scenario::stories;
use crate::source::{Code, Language};

/// The diagnostics list what was left out, each at the line of its passage in the upload.
pub fn convert(bytes: &[u8], language: Language) -> Result<Rewritten, Error> {
    if bytes.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let decoded = decode_upload(bytes).map_err(Error::Refused)?;
    if !is_a_story(&decoded.text) {
        return Err(Error::Refused(Refusal::unreadable(Code::NotAStory.into(), "")));
    }
    match with_report(&decoded, |report| stories::convert(&decoded.text, language, report)) {
        (Some(text), _) if text.len() > LARGEST_FILE => Err(Error::TooLarge),
        (Some(text), diagnostics) => Ok(Rewritten { text, diagnostics }),
        (None, diagnostics) => {
            Err(Error::Refused(Refusal { kind: None, diagnostics, can_force: false }))
        }
    }
}
