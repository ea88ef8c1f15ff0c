//! Checks a file on disk, and words its diagnostics for a terminal.

use std::io::IsTerminal;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::files::read_file;
use crate::publish::{self, Checks, Refusal};
use crate::source::{Code, Diagnostic, Language, Severity, lines, text_or_empty};
use crate::store::Content;

/// A file on disk, and what the checks made of it.
pub struct CheckedFile<'a> {
    path: &'a Path,
    text: String,
    pub outcome: Result<Content, Refusal>,
}

impl<'a> CheckedFile<'a> {
    pub fn read(path: &'a Path, checks: Checks) -> Self {
        match read_file(path) {
            Ok(bytes) => Self::of(path, bytes, checks),
            Err(error) => Self::refused(path, &[], unreadable(&error.root_cause().to_string())),
        }
    }

    pub fn of(path: &'a Path, bytes: Vec<u8>, checks: Checks) -> Self {
        let text = text_or_empty(&bytes);
        let outcome = publish::check(bytes, checks).map_err(|error| match error {
            publish::Error::Refused(refusal) => refusal,
            other => unreadable(&other.to_string()),
        });
        Self { path, text, outcome }
    }

    pub fn refused(path: &'a Path, bytes: &[u8], refusal: Refusal) -> Self {
        Self { path, text: text_or_empty(bytes), outcome: Err(refusal) }
    }

    /// Each diagnostic with its line, as a compiler shows them.
    pub fn diagnostics(&self, language: Language) -> String {
        let diagnostics = match &self.outcome {
            Ok(content) => &content.diagnostics,
            Err(refusal) => &refusal.diagnostics,
        };
        in_terminal(diagnostics, self.path, &self.text, language)
    }
}

/// The diagnostics of the file at `path`, which holds `text`.
pub fn in_terminal(
    diagnostics: &[Diagnostic],
    path: &Path,
    text: &str,
    language: Language,
) -> String {
    let lines: Vec<&str> = lines(text).map(|line| line.text).collect();
    diagnostics.iter().map(|diagnostic| show(diagnostic, path, &lines, language) + "\n\n").collect()
}

fn show(diagnostic: &Diagnostic, path: &Path, lines: &[&str], language: Language) -> String {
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
            Snippet::source(line).path(path.to_string_lossy()).line_start(number).annotation(mark),
        );
    }
    let renderer =
        if std::io::stdout().is_terminal() { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group.element(Level::HELP.no_name().message(diagnostic.hint(language)))])
}

fn unreadable(reason: &str) -> Refusal {
    Refusal::unreadable(Code::UnreadableFile.with("reason", reason), "")
}

/// `None` if the file is refused, after its diagnostics have been printed.
pub fn unless_refused<T>(
    outcome: Result<T, publish::Error>,
    file: &Path,
    bytes: &[u8],
    language: Language,
) -> anyhow::Result<Option<T>> {
    if let Err(publish::Error::Refused(refusal)) = &outcome {
        eprint!("{}", in_terminal(&refusal.diagnostics, file, &text_or_empty(bytes), language));
        return Ok(None);
    }
    Ok(Some(outcome?))
}
