//! From uploaded bytes to the content of a revision: decode, detect, read and check.

use super::detect::{detect, is_a_story};
use super::{Error, Refusal};
use crate::format::{Format, Kind};
use crate::limits::{LARGEST_FILE, LONGEST_TITLE};
use crate::media::Hosted;
use crate::scenario::Search;
use crate::scenario::{txt, yaml};
use crate::source::{Code, Decoded, Diagnostic, Report, Span, clip, decode};
use crate::store::{Analysis, Content};
use crate::sudoku::explain::hardest_technique;
use crate::sudoku::{self, Log};

/// How to check one file.
#[derive(Clone, Debug, Default)]
pub struct Checks {
    /// Detected from the content if it is not given.
    pub kind: Option<Kind>,
    /// Accepts a scenario with errors, if the bot can still load it.
    pub force: bool,
    /// The pictures and sounds that it may name.
    pub hosted: Hosted,
}

/// Reads and checks a file. It can take a second or two, so a server calls it off its async threads.
pub fn check(original: Vec<u8>, checks: Checks) -> Result<Content, Error> {
    if original.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    let decoded = decode_upload(&original).map_err(Error::Refused)?;
    let refuse = |code: Code| Err(Error::Refused(Refusal::unreadable(code.into(), &decoded.text)));
    let Some(format) = detect(&decoded.text, checks.kind) else {
        return refuse(if is_a_story(&decoded.text) {
            Code::StoryToConvert
        } else {
            Code::UnknownKind
        });
    };
    let (parsed, diagnostics) = read(&decoded, format, &checks.hosted);
    let can_force = parsed.bot_can_load();
    let content = parsed.into_content(original, diagnostics);
    if content.has_errors() && !(checks.force && can_force) {
        if is_a_story(&decoded.text) {
            return refuse(Code::StoryToConvert);
        }
        let kind = Some(format.kind());
        return Err(Error::Refused(Refusal { kind, diagnostics: content.diagnostics, can_force }));
    }
    Ok(content)
}

/// For the editor: the diagnostics that an upload would get, and the log as far as it can be read.
pub fn preview_log(text: &str) -> (Log, Vec<Diagnostic>) {
    match decode_upload(text.as_bytes()) {
        Ok(decoded) => with_report(&decoded, |report| sudoku::check(&decoded.text, report).log),
        Err(refusal) => (sudoku::load(""), refusal.diagnostics),
    }
}

/// What today's checks say of a stored revision, which stays as it is whatever they say.
pub fn recheck(format: Format, original: &[u8], served: String, hosted: &Hosted) -> Content {
    let diagnostics = match decode_upload(original) {
        Ok(decoded) => {
            let (parsed, diagnostics) = read(&decoded, format, hosted);
            let today = parsed.into_content(Vec::new(), diagnostics);
            if today.served == served {
                return today;
            }
            today.diagnostics
        }
        Err(refusal) => refusal.diagnostics,
    };
    // Today's repairs would give another text. The verdict must be about the one that people get.
    let (parsed, _) = read(&Decoded::plain(&served), format, hosted);
    Content { diagnostics, ..parsed.into_content(Vec::new(), Vec::new()) }
}

pub(super) fn decode_upload(bytes: &[u8]) -> Result<Decoded, Refusal> {
    let decoded = decode(bytes).map_err(|finding| Refusal::unreadable(finding, ""))?;
    let trimmed = decoded.text.trim();
    // Text that was copied from a chat often keeps the fence that it was shown in. A log's reader
    // takes it off, but the bot's would not.
    let is_fenced = trimmed.starts_with("```") && trimmed.ends_with("\n```");
    if is_fenced && detect(trimmed, None) != Some(Format::SudokuLog) {
        let fence = Span::of(&trimmed[.."```".len()], &decoded.text);
        return Err(Refusal::unreadable(Code::MarkdownFence.at(fence), &decoded.text));
    }
    Ok(decoded)
}

pub(super) fn with_report<T>(
    decoded: &Decoded,
    read: impl FnOnce(&mut Report) -> T,
) -> (T, Vec<Diagnostic>) {
    let mut report = Report::default();
    if let Some(encoding) = decoded.converted_from {
        report.add(Code::EncodingConverted.with("encoding", encoding));
    }
    let value = read(&mut report);
    (value, report.into_diagnostics(&decoded.text))
}

/// What each format's reader makes of a text.
enum Parsed {
    Log(Box<sudoku::Checked>),
    Txt(Box<txt::Checked>),
    Yaml(Box<yaml::Checked>),
}

fn read(decoded: &Decoded, format: Format, hosted: &Hosted) -> (Parsed, Vec<Diagnostic>) {
    with_report(decoded, |report| match format {
        Format::SudokuLog => Parsed::Log(Box::new(sudoku::check(&decoded.text, report))),
        Format::TxtScenario => {
            Parsed::Txt(Box::new(txt::check(decoded, hosted, Search::Run, report)))
        }
        Format::YamlScenario => {
            Parsed::Yaml(Box::new(yaml::check(decoded, hosted, Search::Run, report)))
        }
    })
}

impl Parsed {
    /// Whether it could be served to the bot in spite of errors.
    fn bot_can_load(&self) -> bool {
        match self {
            Self::Log(_) => false,
            Self::Txt(checked) => checked.bot_can_load,
            Self::Yaml(checked) => checked.bot_can_load,
        }
    }

    fn into_content(self, original: Vec<u8>, diagnostics: Vec<Diagnostic>) -> Content {
        let short = |title: &str| clip(title.trim(), LONGEST_TITLE);
        match self {
            Self::Log(checked) => Content {
                format: Format::SudokuLog,
                title: short(checked.log.opening.title.as_deref().unwrap_or_default()),
                steps: u32::try_from(checked.log.steps().len()).ok(),
                size: None,
                served: checked.log.strict_form(usize::MAX),
                analysis: checked.analysis.map(|logic| Analysis::Sudoku {
                    logic,
                    hardest_technique: hardest_technique(&checked.log),
                }),
                diagnostics,
                original,
            },
            Self::Txt(checked) => Content {
                format: Format::TxtScenario,
                title: short(&checked.scenario.plain_title()),
                steps: None,
                size: Some(checked.scenario.chart().size(
                    checked.analysis.as_ref().map_or(&[], |analysis| &analysis.unreached_rooms),
                )),
                served: checked.served,
                analysis: checked.analysis.map(Analysis::Scenario),
                diagnostics,
                original,
            },
            Self::Yaml(checked) => Content {
                format: Format::YamlScenario,
                title: short(&checked.title),
                steps: None,
                size: Some(checked.chart.size(
                    checked.analysis.as_ref().map_or(&[], |analysis| &analysis.unreached_rooms),
                )),
                served: checked.served,
                analysis: checked.analysis.map(Analysis::Scenario),
                diagnostics,
                original,
            },
        }
    }
}
