//! Why a file cannot be published.

use crate::format::Kind;
use crate::source::Diagnostic;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the file is larger than 4 MiB")]
    TooLarge,
    #[error("the file has errors")]
    Refused(Refusal),
    #[error("no name can be made of {0:?}")]
    BadName(String),
}

#[derive(Clone, Debug)]
pub struct Refusal {
    /// `None` if the file is neither a log nor a scenario.
    pub kind: Option<Kind>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether `force` would store it.
    pub can_force: bool,
}
