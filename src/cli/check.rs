//! `pasapas check`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

use super::{Wording, exit_code, read_file};
use crate::format::Kind;
use crate::json::CheckJson;
use crate::publish::{self, Checks, Refusal};
use crate::source::{Code, Diagnostic, Language, Report, Severity, decode, lines};
use crate::store::Content;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file, as POST /api/v1/check answers
    #[arg(long)]
    json: bool,
    /// What the files are [default: detected]
    #[arg(long)]
    kind: Option<Kind>,
    #[command(flatten)]
    wording: Wording,
}

#[derive(Serialize)]
struct FileJson {
    file: String,
    #[serde(flatten)]
    check: CheckJson,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let language = arguments.wording.language();
    let mut all_accepted = true;
    for path in &arguments.files {
        let checked = CheckedFile::read(path, Checks { kind: arguments.kind, force: false });
        all_accepted &= checked.outcome.is_ok();
        let report = if arguments.json {
            serde_json::to_string(&FileJson {
                file: path.display().to_string(),
                check: CheckJson::of(checked.outcome.as_ref(), language),
            })?
        } else {
            let verdict = if checked.outcome.is_ok() { "file-accepted" } else { "file-refused" };
            checked.diagnostics(language)
                + &language.say_with(verdict, [("subject", &*path.to_string_lossy())])
        };
        writeln!(std::io::stdout(), "{report}")?;
    }
    Ok(exit_code(all_accepted))
}

/// A file on disk, and what the checks made of it.
pub struct CheckedFile<'a> {
    path: &'a Path,
    text: String,
    pub outcome: Result<Content, Refusal>,
}

impl<'a> CheckedFile<'a> {
    pub fn read(path: &'a Path, checks: Checks) -> Self {
        let unreadable = |reason: String| {
            let mut report = Report::default();
            report.add(Code::UnreadableFile.with("reason", reason));
            Refusal { kind: None, diagnostics: report.into_diagnostics(""), can_force: false }
        };
        let bytes = read_file(path).map_err(|error| unreadable(error.root_cause().to_string()));
        let text = bytes
            .as_ref()
            .ok()
            .and_then(|bytes| decode(bytes).ok())
            .map(|decoded| decoded.text)
            .unwrap_or_default();
        let outcome = bytes.and_then(|bytes| {
            publish::check(bytes, checks).map_err(|error| match error {
                publish::Error::Refused(refusal) => refusal,
                other => unreadable(other.to_string()),
            })
        });
        Self { path, text, outcome }
    }

    /// Each diagnostic with its line, as a compiler shows them.
    pub fn diagnostics(&self, language: Language) -> String {
        let diagnostics = self
            .outcome
            .as_ref()
            .map_or_else(|refusal| &refusal.diagnostics, |content| &content.diagnostics);
        let lines: Vec<&str> = lines(&self.text).map(|line| line.text).collect();
        diagnostics
            .iter()
            .map(|diagnostic| self.show(diagnostic, &lines, language) + "\n\n")
            .collect()
    }

    fn show(&self, diagnostic: &Diagnostic, lines: &[&str], language: Language) -> String {
        let level = match diagnostic.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let level = level
            .with_name(language.say(&format!("severity-{}", diagnostic.severity())).to_lowercase());
        let mut group = Group::with_title(
            level.primary_title(diagnostic.message(language)).id(diagnostic.code.to_string()),
        );
        if let Some((number, column)) = diagnostic.line.zip(diagnostic.column) {
            let line = lines.get(number - 1).copied().unwrap_or_default();
            // The renderer panics on a span past the end.
            let offset = |characters: usize| {
                line.char_indices().nth(characters).map_or(line.len(), |(offset, _)| offset)
            };
            let mark = AnnotationKind::Primary
                .span(offset(column - 1)..offset(column - 1 + diagnostic.length));
            group = group.element(
                Snippet::source(line)
                    .path(self.path.to_string_lossy())
                    .line_start(number)
                    .annotation(mark),
            );
        }
        let renderer =
            if std::io::stdout().is_terminal() { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.no_name().message(diagnostic.hint(language)))])
    }
}
