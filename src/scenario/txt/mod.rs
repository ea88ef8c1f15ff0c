//! The `.txt` format, from the uploaded text to a checked [`Scenario`].

mod checks;
mod expression;

mod outline;
mod parse;
mod reading;
mod repair;
mod rewrite;
mod room;

use super::Analysis;
use super::model::Scenario;
use super::search::analyse;
use crate::source::{Code, Decoded, Report, lines};
use outline::is_stars;
use reading::Reading;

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

/// Whether a room's header is followed by its text and its object line, all against the margin.
/// YAML indents whatever text it quotes, and a log has no such lines.
pub fn has_room_structure(text: &str) -> bool {
    let is_header = |line: &str| {
        let is_named = |(_, name): (usize, &str)| name.starts_with(char::is_alphabetic);
        !line.starts_with(' ') && !line.contains('|') && outline::header(line).is_some_and(is_named)
    };
    // A grid's rows can hold bars too, but no word.
    let is_object_line = |line: &str| {
        let has_word = line.contains(|c: char| c.is_alphabetic() && !"xX".contains(c));
        line == "|" || (has_word && !line.starts_with(' ') && outline::is_object_line(line))
    };
    let filled = lines(text).map(|line| line.text.trim_end()).filter(|line| !line.is_empty());
    // The first line is the title, whatever it looks like.
    let mut pairs = filled.clone().skip(1).zip(filled.skip(3));
    pairs.any(|(first, third)| is_header(first) && is_object_line(third))
}

/// Whether there is a line of stars and a room header, or the top of a scenario that lacks stars.
pub fn looks_like_scenario(text: &str) -> bool {
    let trimmed = || lines(text).map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let is_named_header = |line: &str| {
        outline::header(line).is_some_and(|(_, name)| {
            name.contains(|c: char| c.is_alphabetic() && !"xX".contains(c))
        })
    };

    let has_objects = || {
        trimmed().any(|line| line == "|" || line.starts_with("999|") || line.starts_with("998|"))
    };
    (trimmed().any(is_named_header) && (trimmed().any(is_stars) || has_objects()))
        || (trimmed().any(is_stars) && has_objects())
}
