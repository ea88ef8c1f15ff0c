//! The one way in: decode, detect, check, store. The form, the API and `import` all come through here.

mod destination;
mod detect;

use crate::limits::{LARGEST_FILE, LONGEST_TITLE};
use crate::scenario::{txt, yaml};
use crate::source::{Code, Decoded, Diagnostic, Report, Span, clip, decode};
use crate::store::{Analysis, Content, Format, Kind};
use crate::sudoku;
pub use destination::{Destination, Replacing};
use detect::detect;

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
    pub kind: Option<Kind>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether `force` would store it.
    pub can_force: bool,
}

/// The checks of one file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checks {
    /// Detected from the content if it is not given.
    pub kind: Option<Kind>,
    /// Accepts a scenario with errors, if the bot can still load it.
    pub force: bool,
}

/// Reads and checks a file. It can take a second or two, so a server calls it off its async threads.
pub fn check(original: Vec<u8>, checks: Checks) -> Result<Content, Error> {
    if original.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let mut report = Report::default();
    let refuse = |report: Report, text: &str, kind: Option<Kind>, can_force: bool| {
        Error::Refused(Refusal { kind, diagnostics: report.into_diagnostics(text), can_force })
    };
    let Decoded { text, converted_from } = match decode(&original) {
        Ok(decoded) => decoded,
        Err(finding) => {
            report.add(finding);
            return Err(refuse(report, "", None, false));
        }
    };
    if let Some(fence) = text
        .trim_start()
        .get(..3)
        .filter(|start| *start == "```" && text.trim_end().ends_with("\n```"))
    {
        report.add(Code::MarkdownFence.at(Span::of(fence, &text)));
        return Err(refuse(report, &text, None, false));
    }
    let Some((kind, format)) = detect(&text, checks.kind) else {
        report.add(Code::UnknownKind);
        return Err(refuse(report, &text, None, false));
    };
    if let Some(encoding) = converted_from {
        report.add(Code::EncodingConverted.with("encoding", encoding));
    }

    let mut content = Content {
        kind,
        format,
        title: String::new(),
        steps: None,
        diagnostics: Vec::new(),
        analysis: None,
        served: String::new(),
        original,
    };
    let can_force = read(&text, converted_from.is_some(), &mut content, &mut report);
    if report.has_errors() && !(checks.force && can_force) {
        return Err(refuse(report, &text, Some(kind), can_force));
    }
    Ok(Content {
        title: clip(content.title.trim(), LONGEST_TITLE),
        diagnostics: report.into_diagnostics(&text),
        ..content
    })
}

/// Fills `content` in. Returns whether it could be served in spite of errors.
fn read(text: &str, converted: bool, content: &mut Content, report: &mut Report) -> bool {
    match (content.kind, content.format) {
        (Kind::Sudoku, _) => {
            let log = sudoku::parse(text, report);
            content.analysis = (!report.has_errors())
                .then(|| sudoku::analyse(&log, report))
                .flatten()
                .map(Analysis::Sudoku);
            content.served = log.strict_form(usize::MAX);
            content.steps = u32::try_from(log.steps().len()).ok();
            content.title = log.title.unwrap_or_default();
            false
        }
        (Kind::Scenario, Format::Txt) => {
            let checked = txt::check(text, converted, report);
            (content.served, content.title) = (checked.served, checked.title);
            content.analysis = checked.analysis.map(Analysis::Scenario);
            checked.loads
        }
        (Kind::Scenario, Format::Yaml) => {
            let checked = yaml::check(text, converted, report);
            (content.served, content.title) = (checked.served, checked.title);
            checked.loads
        }
    }
}
