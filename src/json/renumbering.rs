//! A scenario whose rooms have been renumbered.

use serde::Serialize;
use utoipa::ToSchema;

use super::check::DiagnosticJson;
use crate::publish::Renumbered;
use crate::source::Language;

#[derive(Serialize, ToSchema)]
#[schema(as = Renumbering)]
pub struct RenumberingJson {
    text: String,
    /// The destinations that could not follow.
    diagnostics: Vec<DiagnosticJson>,
}

impl RenumberingJson {
    pub fn of(Renumbered { text, diagnostics }: Renumbered, language: Language) -> Self {
        Self { text, diagnostics: DiagnosticJson::list(&diagnostics, language) }
    }
}
