//! A scenario, with the way back from each of its parts to the author's own text.

use crate::scenario::model::Scenario;
use crate::scenario::txt::parse::parse;
use crate::scenario::txt::reading::Reading;
use crate::scenario::txt::repair::{Repaired, repair};
use crate::source::{Report, Span};

pub struct Located<'a> {
    pub original: &'a str,
    repaired: Repaired<'a>,
    /// The spans of the scenario point into this text.
    pub reading: Reading,
    pub scenario: Scenario,
}

impl<'a> Located<'a> {
    pub fn of(original: &'a str) -> Self {
        let repaired = repair(original, false);
        let reading = Reading::of(repaired.text());
        let scenario = parse(&reading, &mut Report::default());
        Self { original, repaired, reading, scenario }
    }

    /// What the bot reads at one of the scenario's spans.
    pub fn written(&self, span: Span) -> &str {
        &self.reading.text()[span.range()]
    }

    /// Where one of the scenario's spans lies in the author's text.
    pub fn origin(&self, span: Span) -> Span {
        self.repaired.origin(self.reading.origin(span))
    }
}
