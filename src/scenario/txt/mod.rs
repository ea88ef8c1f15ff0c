//! The `.txt` format, from the uploaded text to a checked [`Scenario`].

mod checks;
mod expression;
mod line_shapes;
mod outline;
mod parse;
mod reading;
mod recognise;
mod repair;
mod rewrite;
mod room;

use super::Analysis;
use super::model::Scenario;
use super::search::analyse;
use crate::source::{Code, Decoded, Report};
use reading::Reading;
pub use recognise::{has_room_structure, looks_like_scenario};

pub struct Checked {
    /// The text for the bot: the upload itself, unless it needed a repair.
    pub served: String,
    /// What `served` holds, errors or not.
    pub scenario: Scenario,
    /// Whether the bot can start a game on `served`, errors or not.
    pub bot_can_load: bool,
    /// `None` if there are errors, or if no search was asked for.
    pub analysis: Option<Analysis>,
}

/// Whether to look for a victory, which can take a hundred times as long as the other checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Run,
    #[cfg_attr(
        not(any(test, feature = "internals")),
        expect(dead_code, reason = "every upload is searched")
    )]
    Skip,
}

/// Repairs and checks a scenario.
pub fn check(upload: &Decoded, search: Search, report: &mut Report) -> Checked {
    let repaired = repair::repair(&upload.text, upload.converted_from.is_some());
    let reading = Reading::of(repaired.text());
    let scenario = parse::parse(&reading, report);
    let bot_can_load = reading.bot_can_load()
        && !report.has(Code::TooManyRooms)
        && !report.has(Code::FirstMessageLost);
    // What a broken line would have given or led to is unknown, so warnings would be noise.
    let analysis = if report.has_errors() { None } else { check_whole(&scenario, search, report) };

    // Each step back maps the findings to the text that it was made from.
    report.translate(|span| reading.origin(span));
    reading.report_deletions(report);
    report.translate(|span| repaired.origin(span));
    Checked { served: repaired.finish(report), scenario, bot_can_load, analysis }
}

/// The checks that need every line to have been understood.
fn check_whole(scenario: &Scenario, search: Search, report: &mut Report) -> Option<Analysis> {
    if scenario.is_partial() {
        return (search == Search::Run).then_some(Analysis::UNKNOWN);
    }
    let chart = scenario.chart();
    checks::check(scenario, &chart, report);
    (search == Search::Run).then(|| analyse(scenario, &chart, report))
}

/// Reads a served text, whatever today's checks would say of it.
pub fn load(served: &str) -> Scenario {
    parse::parse(&Reading::of(served), &mut Report::default())
}
