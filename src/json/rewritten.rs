//! A scenario that was renumbered, or converted from a story.

use serde::Serialize;
use utoipa::ToSchema;

use super::check::DiagnosticJson;
use crate::publish::Rewritten;
use crate::source::Language;

#[derive(Serialize, ToSchema)]
// Programs know this shape by the name of the first call that had it.
#[schema(as = Renumbering)]
pub struct RewrittenJson {
    text: String,
    /// What could not follow, or could not be converted.
    diagnostics: Vec<DiagnosticJson>,
}

impl RewrittenJson {
    pub fn of(Rewritten { text, diagnostics }: Rewritten, language: Language) -> Self {
        Self { text, diagnostics: DiagnosticJson::list(&diagnostics, language) }
    }
}
