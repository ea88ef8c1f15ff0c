//! The JSON that the service answers with. Fields may be added, never changed or removed.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::Error;
use super::visitor::Visitor;
use crate::publish::Refusal;
use crate::scenario::Ending;
use crate::scenario::game::{Said, Turn, Value};
use crate::source::{Diagnostic, Language, Severity};
use crate::store::{Analysis, Content, Format, Key, Kind, Listed};
use crate::sudoku::{Frame, Sign, Zone};

#[derive(Serialize, ToSchema)]
#[schema(as = Diagnostic)]
pub struct DiagnosticJson {
    severity: Severity,
    code: &'static str,
    /// From 1, in the file as it was uploaded. Null when it is about the whole file.
    line: Option<usize>,
    /// From 1, in characters.
    column: Option<usize>,
    message: String,
    hint: String,
}

fn worded(diagnostics: &[Diagnostic], language: Language) -> Vec<DiagnosticJson> {
    let word = |diagnostic: &Diagnostic| DiagnosticJson {
        severity: diagnostic.severity(),
        code: diagnostic.code.into(),
        line: diagnostic.line,
        column: diagnostic.column,
        message: diagnostic.message(language),
        hint: diagnostic.hint(language),
    };
    diagnostics.iter().map(word).collect()
}

#[derive(Serialize, ToSchema)]
#[schema(as = Check)]
pub struct CheckJson {
    kind: Option<Kind>,
    accepted: bool,
    diagnostics: Vec<DiagnosticJson>,
    analysis: Option<Analysis>,
}

impl CheckJson {
    pub fn of(checked: Result<&Content, &Refusal>, language: Language) -> Self {
        match checked {
            Ok(content) => Self {
                kind: Some(content.kind),
                accepted: true,
                diagnostics: worded(&content.diagnostics, language),
                analysis: content.analysis.clone(),
            },
            Err(refusal) => Self {
                kind: refusal.kind,
                accepted: false,
                diagnostics: worded(&refusal.diagnostics, language),
                analysis: None,
            },
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Document)]
pub struct DocumentJson {
    id: String,
    kind: Kind,
    format: Format,
    name: String,
    shelf: Option<String>,
    title: Option<String>,
    revision: u32,
    /// When this revision was uploaded, in RFC 3339.
    updated_at: String,
    /// The owner's key, only when it was just made.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    /// A sudoku log's number of actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u32>,
    page_url: String,
    file_url: String,
    /// A scenario's shelf.
    #[serde(skip_serializing_if = "Option::is_none")]
    base_url: Option<String>,
    diagnostics: Vec<DiagnosticJson>,
    analysis: Option<Analysis>,
}

impl DocumentJson {
    pub(super) fn of(
        Listed { document, revision }: Listed,
        key: Option<&Key>,
        visitor: &Visitor,
    ) -> Self {
        Self {
            page_url: visitor.url(document.page_path()),
            file_url: visitor.url(document.file_path(revision.format)),
            base_url: (document.kind == Kind::Scenario).then(|| visitor.url(document.shelf.path())),
            id: document.id,
            kind: document.kind,
            format: revision.format,
            name: document.name,
            shelf: document.shelf.0.map(|name| name.to_string()),
            title: Some(revision.title).filter(|title| !title.is_empty()),
            revision: revision.number,
            updated_at: revision.created_at,
            key: key.map(|key| key.reveal().to_owned()),
            steps: revision.steps,
            diagnostics: worded(&revision.diagnostics, visitor.language),
            analysis: revision.analysis,
        }
    }
}

/// RFC 9457.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    status: u16,
    code: &'static str,
    title: String,
    detail: String,
    /// Present when the file is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnostics: Option<Vec<DiagnosticJson>>,
}

impl Problem {
    pub(super) fn of(error: &Error, language: Language) -> Self {
        Self {
            status: error.status().as_u16(),
            code: error.code(),
            title: error.title(language),
            detail: error.detail(language),
            diagnostics: error.refusal().map(|refusal| worded(&refusal.diagnostics, language)),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/problem+json")], axum::Json(self)).into_response()
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Turn)]
pub struct TurnJson<'s> {
    command: String,
    said: Vec<Message>,
    over: bool,
    ending: Option<Ending>,
    room: usize,
    inventory: Vec<&'s str>,
    hidden: Vec<&'s str>,
    #[schema(value_type = std::collections::HashMap<String, Value>)]
    variables: IndexMap<&'s str, Value>,
    /// The menu that came with this turn's messages, if any.
    menu: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Message {
    Text(String),
    Notice { notice: String, message: String },
}

impl<'s> TurnJson<'s> {
    pub fn of(turn: Turn<'s>, language: Language) -> Self {
        let Turn { command, said, over, ending, room, inventory, hidden, variables, menu } = turn;
        let said = said.into_iter().filter_map(|said| match said {
            Said::Prose(text) | Said::Bare(text) => Some(Message::Text(text)),
            Said::Notice(notice, subject) => Some(Message::Notice {
                notice: notice.to_string(),
                message: notice.message(&subject, language),
            }),
            Said::Sound(_) => None,
        });
        Self {
            command,
            said: said.collect(),
            over,
            ending,
            room,
            inventory,
            hidden,
            variables,
            menu,
        }
    }
}

#[derive(Serialize)]
pub struct StepJson<'a> {
    step: usize,
    action: Option<String>,
    comment: &'a str,
    selected: Vec<String>,
    zones: IndexMap<String, Vec<CandidateJson>>,
}

#[derive(Serialize)]
struct CandidateJson {
    digit: u8,
    color: &'static str,
    given: bool,
    sign: Option<char>,
}

impl<'a> StepJson<'a> {
    pub fn of(frame: &Frame<'a>) -> Self {
        let zones = Zone::all().filter_map(|zone| {
            let candidates = frame.board.candidates(zone).map(|candidate| CandidateJson {
                digit: candidate.digit.get(),
                color: candidate.color.into(),
                given: frame.board.is_given(zone),
                sign: candidate.sign.map(Sign::as_char),
            });
            let candidates: Vec<CandidateJson> = candidates.collect();
            (!candidates.is_empty()).then(|| (zone.to_string(), candidates))
        });
        Self {
            step: frame.number,
            action: frame.action.map(|action| action.to_string()),
            comment: frame.comment,
            selected: frame.selected().map(|zone| zone.to_string()).collect(),
            zones: zones.collect(),
        }
    }
}
