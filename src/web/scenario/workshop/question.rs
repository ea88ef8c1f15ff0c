//! What the workshop's script sends, and the diagnostics that it gets back.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use serde::{Deserialize, Serialize};

use super::edits::WorkshopEdit;
use crate::capped_list::CappedList;
use crate::limits::{LARGEST_FILE, MOST_MEDIA};
use crate::media::Hosted;
use crate::publish::{CheckedDraft, check_draft};
use crate::scenario::Search;
use crate::scenario::fixes;
use crate::source::{Code, Diagnostic, LineEnds};
use crate::web::documents::{FindingJson, Findings};
use crate::web::plumbing::{Error, Visitor};
use crate::web::scenario::view::View;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopQuestion {
    /// The text comes with LF, and is given the line ends that it would be published with.
    pub text: String,
    line_ends: Option<LineEnds>,
    #[serde(default)]
    pub game: DraftGame,
    /// How that game is shown. By default, as its author sees it.
    pub view: Option<View>,
    /// The line that the edit, or the way into a room, is about. The first is 1.
    #[serde(default)]
    pub line: usize,
    pub edit: Option<WorkshopEdit>,
    /// Whether the answer is to hold the form of the room that the cursor is then in.
    #[serde(default)]
    pub wants_form: bool,
    /// The names of the draft's pictures and sounds, which stay in the browser until it is published.
    #[serde(default)]
    pub media: CappedList<String, MOST_MEDIA>,
}

/// The game that is played beside the text.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct DraftGame {
    pub seed: u64,
    /// The commands, one a line.
    pub commands: String,
}

impl<State: Send + Sync> FromRequest<State> for WorkshopQuestion {
    type Rejection = Error;

    async fn from_request(request: Request, state: &State) -> Result<Self, Error> {
        let body = Bytes::from_request(request, state).await?;
        let mut question: Self =
            serde_json::from_slice(&body).map_err(|error| Error::BadRequest(error.into()))?;
        question.text = question.as_file(&question.text);
        if question.text.len() > LARGEST_FILE { Err(Error::TooLarge) } else { Ok(question) }
    }
}

impl WorkshopQuestion {
    pub fn check(&self, search: Search) -> CheckedDraft {
        check_draft(&self.text, &Hosted::new(&self.media.items), search)
    }

    /// A text with LF, as it would be published.
    pub fn as_file(&self, text: &str) -> String {
        self.line_ends.unwrap_or(LineEnds::Lf).apply(text)
    }
}

/// The text is just beside the list, so no line is quoted.
pub fn findings(
    visitor: &Visitor,
    diagnostics: &[Diagnostic],
    text: &str,
) -> Result<Vec<FindingJson>, Error> {
    let with_fixes = diagnostics.iter().zip(fixes(diagnostics, text));
    let has_fix = with_fixes.map(|(found, fix)| fix.is_some() || found.code == Code::RoomNumber);
    Findings::new(visitor, diagnostics, "").with_fixes(has_fix).to_json()
}
