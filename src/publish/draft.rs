//! For the workshop: what an upload of a scenario would be told, and what can be read of it even so.

use super::check::{decode_upload, with_report};
use super::detect::{detect, is_a_story};
use crate::format::{Format, Kind};
use crate::media::Hosted;
use crate::scenario::model::{ByRoom, Scenario};
use crate::scenario::playtest::Playtest;
use crate::scenario::{Analysis, Chart, yaml};
use crate::scenario::{Search, txt};
use crate::source::{Code, Diagnostic, Report, Span, lines};

#[derive(Default)]
pub struct CheckedDraft {
    /// `None` if the text cannot be read as one at all.
    pub scenario: Option<Scenario>,
    pub is_yaml: bool,
    pub chart: Chart,
    /// The line on which each room begins, from 1.
    pub room_lines: ByRoom<usize>,
    pub diagnostics: Vec<Diagnostic>,
    pub analysis: Option<Analysis>,
    /// With the line of each of its unhinted commands.
    pub playtest: Option<(Playtest, Vec<usize>)>,
    /// Whether it could be published in spite of errors.
    pub can_force: bool,
}

pub fn is_yaml(text: &str) -> bool {
    detect(text, Some(Kind::Scenario)) == Some(Format::YamlScenario)
}

pub fn check_draft(text: &str, hosted: &Hosted, search: Search) -> CheckedDraft {
    let decoded = match decode_upload(text.as_bytes()) {
        Ok(decoded) => decoded,
        Err(refusal) => {
            return CheckedDraft { diagnostics: refusal.diagnostics, ..CheckedDraft::default() };
        }
    };
    let read = |report: &mut Report| {
        if is_a_story(&decoded.text) {
            report.add(Code::StoryToConvert);
            return CheckedDraft::default();
        }
        let with_lines = |playtest: Playtest| {
            let lines =
                line_numbers(playtest.unhinted.iter().map(|found| found.span), &decoded.text);
            (playtest, lines)
        };
        if is_yaml(&decoded.text) {
            let checked = yaml::check(&decoded, hosted, search, report);
            let headers = checked.chart.rooms.iter().map(|room| room.span);
            return CheckedDraft {
                playtest: checked.playtest.map(with_lines),
                room_lines: line_numbers(headers, &decoded.text).into(),
                chart: checked.chart,
                scenario: Some(checked.scenario),
                is_yaml: true,
                diagnostics: Vec::new(),
                analysis: checked.analysis,
                can_force: checked.bot_can_load,
            };
        }
        let checked = txt::check(&decoded, hosted, search, report);
        CheckedDraft {
            playtest: checked.playtest.map(with_lines),
            chart: checked.scenario.chart(),
            room_lines: line_numbers(checked.headers, &decoded.text).into(),
            scenario: Some(checked.scenario),
            is_yaml: false,
            diagnostics: Vec::new(),
            analysis: checked.analysis,
            can_force: checked.bot_can_load,
        }
    };
    let (draft, diagnostics) = with_report(&decoded, read);
    CheckedDraft { diagnostics, ..draft }
}

/// The spans are in the order of the text.
fn line_numbers(spans: impl IntoIterator<Item = Span>, text: &str) -> Vec<usize> {
    let mut starts = lines(text).map(|line| Span::of(line.text, text).start).peekable();
    let mut number = 0;
    let line_of = |span: Span| {
        while starts.next_if(|&start| start <= span.start).is_some() {
            number += 1;
        }
        number
    };
    spans.into_iter().map(line_of).collect()
}

impl CheckedDraft {
    /// The position, from 1, of the room that a line is part of. Those above the first are the first's.
    pub fn room_at(&self, line: usize) -> usize {
        self.room_holding(line).unwrap_or(1)
    }

    /// As [`Self::room_at`], but `None` above the first room.
    pub fn room_holding(&self, line: usize) -> Option<usize> {
        Some(self.room_lines.raw.partition_point(|&first| first <= line)).filter(|&room| room > 0)
    }
}
