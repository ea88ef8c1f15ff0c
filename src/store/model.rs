//! What the store holds.

use serde::{Deserialize, Serialize};

use super::{Name, Shelf};
use crate::source::{Diagnostic, Severity};
use crate::{scenario, sudoku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Owner(i64);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    sqlx::Type,
    strum::Display,
    utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Sudoku,
    Scenario,
}

/// It displays as its file extension.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type, strum::Display, utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Txt,
    Yaml,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub(super) enum Status {
    Live,
    Deleted,
    Removed,
}

/// Stored as JSON with each revision, so its serialised form must stay readable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(untagged)]
pub enum Analysis {
    Sudoku(sudoku::Analysis),
    Scenario(scenario::Analysis),
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Document {
    pub(super) serial: i64,
    pub(super) status: Status,
    pub id: String,
    pub owner: Owner,
    pub kind: Kind,
    #[sqlx(try_from = "String")]
    pub shelf: Shelf,
    /// For a scenario, a valid [`Name`]. For a log, any label.
    pub name: String,
    pub latest: u32,
    /// Larger for a more recent upload.
    pub(super) sequence: i64,
}

/// A revision without its text.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Revision {
    pub number: u32,
    pub format: Format,
    pub title: String,
    pub steps: Option<u32>,
    /// In RFC 3339, UTC.
    pub created_at: String,
    /// The size of its original or of its served text, whichever is larger.
    pub text_bytes: u32,
    /// The size of its diagnostics and its analysis.
    pub(super) report_bytes: u32,
    #[sqlx(try_from = "StoredJson")]
    pub diagnostics: Vec<Diagnostic>,
    #[sqlx(try_from = "StoredJson")]
    pub analysis: Option<Analysis>,
}

impl Revision {
    /// Whether it was stored in spite of errors.
    pub fn is_draft(&self) -> bool {
        has_errors(&self.diagnostics)
    }
}

impl Content {
    pub fn is_draft(&self) -> bool {
        has_errors(&self.diagnostics)
    }
}

fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity() == Severity::Error)
}

/// What the checks found, perhaps in the words of a later version of Pasapas. Whatever cannot be
/// read is left out, since a revision is served whatever was once said of it.
#[derive(sqlx::Type)]
#[sqlx(transparent)]
struct StoredJson(String);

impl From<StoredJson> for Vec<Diagnostic> {
    fn from(StoredJson(json): StoredJson) -> Self {
        let entries: Vec<serde_json::Value> = serde_json::from_str(&json).unwrap_or_default();
        entries.into_iter().filter_map(|entry| serde_json::from_value(entry).ok()).collect()
    }
}

impl From<StoredJson> for Option<Analysis> {
    fn from(StoredJson(json): StoredJson) -> Self {
        serde_json::from_str(&json).ok()
    }
}

/// A document with one of its revisions.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Listed {
    #[sqlx(flatten)]
    pub document: Document,
    #[sqlx(flatten)]
    pub revision: Revision,
}

impl Listed {
    /// Its title, or its name if it has none.
    pub fn heading(&self) -> &str {
        if self.revision.title.is_empty() { &self.document.name } else { &self.revision.title }
    }
}

/// A line of a shelf's listing.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Shelved {
    pub name: String,
    pub title: String,
    pub has_txt: bool,
    pub has_yaml: bool,
}

/// What a new revision is made of.
#[derive(Debug)]
pub struct Content {
    pub kind: Kind,
    pub format: Format,
    pub title: String,
    pub steps: Option<u32>,
    pub diagnostics: Vec<Diagnostic>,
    pub analysis: Option<Analysis>,
    pub served: String,
    pub original: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub enum Locator<'a> {
    Id(&'a str),
    /// By id, and only if it is a sudoku log.
    Log(&'a str),
    Scenario(&'a Shelf, &'a Name),
}

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Latest,
    LatestIn(Format),
    Number(u32),
}
