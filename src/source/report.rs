//! Collects findings, and turns their offsets into lines and columns.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Code, Diagnostic, Severity, Span, clip, lines, nearest};
use crate::limits::{LONGEST_QUOTE, MOST_DIAGNOSTICS};

/// A diagnostic whose place is still a span of bytes.
#[derive(Clone, Debug)]
pub struct Finding {
    code: Code,
    span: Option<Span>,
    arguments: BTreeMap<String, String>,
}

impl From<Code> for Finding {
    fn from(code: Code) -> Self {
        Self { code, span: None, arguments: BTreeMap::new() }
    }
}

impl Code {
    pub fn at(self, span: Span) -> Finding {
        Finding::from(self).at(span)
    }

    pub fn with(self, name: &str, value: impl Display) -> Finding {
        Finding::from(self).with(name, value)
    }
}

impl Finding {
    pub fn code(&self) -> Code {
        self.code
    }

    /// Names the step of a log that this is about. Its line is that of the upload, which readers
    /// of the log's page never see.
    pub fn in_step(self, number: usize) -> Self {
        self.with("step", number)
    }

    pub fn at(mut self, span: Span) -> Self {
        self.span = Some(span);
        self
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.arguments.insert(name.to_owned(), clip(&value.to_string(), LONGEST_QUOTE));
        self
    }

    /// Says that the marked text, which reads `wrong`, is certainly meant as `right`. The hint then
    /// gives just that, and the workshop can write it. A text too long to quote gets the usual hint.
    pub fn replacing(self, wrong: &str, right: impl Display) -> Self {
        let right = right.to_string();
        let is_quoted_whole = |text: &str| clip(text, LONGEST_QUOTE) == text;
        if is_quoted_whole(wrong) && is_quoted_whole(&right) {
            self.with("wrong", wrong).with("correction", right)
        } else {
            self
        }
    }
}

/// What was found in one file. Its size is bounded, however bad the file.
#[derive(Debug, Default)]
pub struct Report {
    by_severity: [Vec<Finding>; 3],
    left_out: usize,
}

impl Report {
    pub fn add(&mut self, finding: impl Into<Finding>) {
        let finding = finding.into();
        if self.is_full(finding.code) {
            self.left_out += 1;
        } else {
            self.by_severity[finding.code.severity() as usize].push(finding);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.left_out += other.left_out;
        for finding in other.by_severity.into_iter().flatten() {
            self.add(finding);
        }
    }

    /// Adds a finding unless one with its code is there already.
    pub fn add_once(&mut self, finding: Finding) {
        if !self.has(finding.code) {
            self.add(finding);
        }
    }

    /// Adds a finding about the unknown `name`, with a "did you mean" if a known one is close.
    pub fn add_unknown<'a>(
        &mut self,
        finding: Finding,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        let suggestion = if self.is_full(finding.code) { None } else { nearest(name, known) };
        let finding = finding.with("name", name);
        self.add(match suggestion {
            // A reader could not tell such a suggestion from what they wrote.
            Some(spaced)
                if spaced.split_whitespace().collect::<String>()
                    == name.split_whitespace().collect::<String>() =>
            {
                finding.with("spaced", spaced)
            }
            Some(suggestion) => finding.with("suggestion", suggestion),
            None => finding,
        });
    }

    pub fn has(&self, code: Code) -> bool {
        self.by_severity[code.severity() as usize].iter().any(|finding| finding.code == code)
    }

    pub fn has_errors(&self) -> bool {
        !self.by_severity[Severity::Error as usize].is_empty()
    }

    /// Whether a warning marks some of this span.
    pub fn warns_within(&self, span: Span) -> bool {
        let warnings = self.by_severity[Severity::Warning as usize].iter();
        let mut marked = warnings.filter_map(|warning| warning.span);
        marked.any(|marked| marked.start < span.end && span.start < marked.end)
    }

    /// Where the errors are. `None` if one has no place, or if some were left out.
    pub fn places_of_errors(&self) -> Option<Vec<Span>> {
        let errors = &self.by_severity[Severity::Error as usize];
        if errors.len() >= MOST_DIAGNOSTICS {
            return None;
        }
        errors.iter().map(|error| error.span).collect()
    }

    /// Whether one more finding with this code would only be counted.
    pub fn is_full(&self, code: Code) -> bool {
        self.by_severity[code.severity() as usize].len() >= MOST_DIAGNOSTICS
    }

    /// Moves every span, from a rewritten text to the text that it was made from.
    pub fn translate(&mut self, origin: impl Fn(Span) -> Span) {
        for finding in self.by_severity.iter_mut().flatten() {
            finding.span = finding.span.map(&origin);
        }
    }

    /// The gravest findings in the order of `text`, then a count of the rest.
    pub fn into_diagnostics(self, text: &str) -> Vec<Diagnostic> {
        let mut findings: Vec<Finding> = self.by_severity.into_iter().flatten().collect();
        let left_out = self.left_out + findings.len().saturating_sub(MOST_DIAGNOSTICS);
        findings.truncate(MOST_DIAGNOSTICS);
        findings.sort_by_key(|finding| finding.span.map(|span| span.start));
        if left_out > 0 {
            findings.push(Code::MoreDiagnostics.with("count", left_out));
        }

        let mut numbered_lines =
            lines(text).map(|line| Span::of(line.text, text)).zip(1..).peekable();
        let (mut line, mut number) = numbered_lines.next().unwrap_or((Span::default(), 1));
        let characters =
            |start: usize, end: usize| text.get(start..end).map_or(0, |part| part.chars().count());
        let mut diagnostics = Vec::new();
        for Finding { code, span, arguments } in findings {
            let mut diagnostic =
                Diagnostic { code, line: None, column: None, length: 0, arguments };
            if let Some(span) = span {
                // The findings are sorted, so one pass over the lines finds them all.
                while let Some(next) = numbered_lines.next_if(|(next, _)| next.start <= span.start)
                {
                    (line, number) = next;
                }
                let start = span.start.min(line.end);
                diagnostic.line = Some(number);
                diagnostic.column = Some(characters(line.start, start) + 1);
                diagnostic.length = characters(start, span.end.min(line.end));
            }
            diagnostics.push(diagnostic);
        }
        diagnostics
    }
}
