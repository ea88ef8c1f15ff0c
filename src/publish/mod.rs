//! The one way in: decode, detect, check, store. The form, the API and `import` all come through here.

mod detect;

use crate::scenario::{txt, yaml};
use crate::source::{Code, Decoded, Diagnostic, Report, Span, clip, decode};
use crate::store::{
    self, Analysis, Content, Format, Kind, Name, Owner, Quotas, Saved, Shelf, Store, Target,
    file_stem,
};
use crate::sudoku;
use detect::detect;

pub const LARGEST_FILE: usize = 4 << 20;
const LONGEST_TITLE: usize = 200;
const LONGEST_LABEL: usize = 64;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the file is larger than 4 MiB")]
    TooLarge,
    #[error("the file has errors")]
    Refused(Refusal),
    #[error("no name can be made of {0:?}")]
    BadName(String),
    #[error(transparent)]
    Store(#[from] store::Error),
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

/// Where an upload should go, in the uploader's words. An empty field is one that was not given.
#[derive(Clone, Debug, Default)]
pub struct Destination {
    /// The id of a document to give a new revision. The other fields are then ignored.
    pub document: String,
    pub name: String,
    pub shelf: String,
    pub file_name: String,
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

/// Stores checked content. Without an owner, one is made, and its key is in the answer.
pub async fn save(
    store: &Store,
    owner: Option<Owner>,
    destination: &Destination,
    content: &Content,
    quotas: Quotas,
) -> Result<Saved, Error> {
    Ok(store.save(owner, &destination.target(content)?, content, quotas).await?)
}

impl Destination {
    fn target(&self, content: &Content) -> Result<Target, Error> {
        let given = |words: &str| match words.trim() {
            "" => Ok(None),
            words => Name::derive(file_stem(words))
                .map(Some)
                .ok_or_else(|| Error::BadName(clip(words, LONGEST_LABEL))),
        };
        let fallbacks = [file_stem(&self.file_name), &content.title, &content.kind.to_string()]
            .map(String::from);
        if !self.document.is_empty() {
            return Ok(Target::Document { id: self.document.clone() });
        }
        if content.kind == Kind::Sudoku {
            let label = [&self.name]
                .into_iter()
                .chain(&fallbacks)
                .map(|words| words.trim())
                .find(|words| !words.is_empty());
            return Ok(Target::NewLog { label: clip(label.unwrap_or_default(), LONGEST_LABEL) });
        }
        let explicit = given(&self.name)?;
        let replace = explicit.is_some();
        let name = explicit.or_else(|| fallbacks.iter().find_map(|words| Name::derive(words)));
        Ok(Target::Scenario {
            shelf: Shelf(given(&self.shelf)?),
            name: name.ok_or(Error::BadName(String::new()))?,
            replace,
        })
    }
}
