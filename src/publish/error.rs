//! Why a file cannot be published.

use crate::format::Kind;
use crate::source::{Diagnostic, Finding, Report};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the file is larger than 4 MiB")]
    TooLarge,
    #[error("the file has errors")]
    Refused(Refusal),
    #[error("no name can be made of {0:?}")]
    BadName(String),
    #[error("only a scenario goes on a shelf")]
    LogOnShelf,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    /// `None` if the file is neither a log nor a scenario.
    pub kind: Option<Kind>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether `force` would store it.
    pub can_force: bool,
}

impl Refusal {
    /// The refusal of a file that no reader can even start on.
    pub fn unreadable(finding: Finding, text: &str) -> Self {
        let mut report = Report::default();
        report.add(finding);
        Self { kind: None, diagnostics: report.into_diagnostics(text), can_force: false }
    }
}
