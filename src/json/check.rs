//! What was found in a file.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::AnalysisJson;
use crate::format::Kind;
use crate::publish::Refusal;
use crate::source::{Diagnostic, Language, Severity};
use crate::store::Content;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Kind)]
pub enum KindJson {
    Sudoku,
    Scenario,
}

impl From<Kind> for KindJson {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Sudoku => Self::Sudoku,
            Kind::Scenario => Self::Scenario,
        }
    }
}

impl From<KindJson> for Kind {
    fn from(kind: KindJson) -> Self {
        match kind {
            KindJson::Sudoku => Self::Sudoku,
            KindJson::Scenario => Self::Scenario,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Severity)]
enum SeverityJson {
    Error,
    Warning,
    Note,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Diagnostic)]
pub struct DiagnosticJson {
    severity: SeverityJson,
    code: &'static str,
    /// From 1, in the file as it was uploaded. Null when it is about the whole file.
    line: Option<usize>,
    /// From 1, in characters.
    column: Option<usize>,
    message: String,
    hint: String,
}

impl DiagnosticJson {
    pub fn list(diagnostics: &[Diagnostic], language: Language) -> Vec<Self> {
        diagnostics.iter().map(|diagnostic| Self::of(diagnostic, language)).collect()
    }

    fn of(diagnostic: &Diagnostic, language: Language) -> Self {
        Self {
            severity: match diagnostic.severity() {
                Severity::Error => SeverityJson::Error,
                Severity::Warning => SeverityJson::Warning,
                Severity::Note => SeverityJson::Note,
            },
            code: diagnostic.code.into(),
            line: diagnostic.line,
            column: diagnostic.column,
            message: diagnostic.message(language),
            hint: diagnostic.hint(language),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Check)]
pub struct CheckJson {
    kind: Option<KindJson>,
    accepted: bool,
    diagnostics: Vec<DiagnosticJson>,
    analysis: Option<AnalysisJson>,
}

impl CheckJson {
    pub fn of(checked: Result<&Content, &Refusal>, language: Language) -> Self {
        match checked {
            Ok(content) => Self {
                kind: Some(content.format.kind().into()),
                accepted: true,
                diagnostics: DiagnosticJson::list(&content.diagnostics, language),
                analysis: content.analysis.clone().map(AnalysisJson::from),
            },
            Err(refusal) => Self {
                kind: refusal.kind.map(KindJson::from),
                accepted: false,
                diagnostics: DiagnosticJson::list(&refusal.diagnostics, language),
                analysis: None,
            },
        }
    }
}
