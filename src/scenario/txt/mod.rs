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
use crate::source::{Code, Report, lines};
use outline::is_stars;
use reading::Reading;

pub struct Checked {
    /// The text for the bot: the upload itself, unless it needed a repair.
    pub served: String,
    pub title: String,
    /// Whether the bot can start a game on `served`, errors or not.
    pub loads: bool,
    pub analysis: Option<Analysis>,
}

/// Repairs and checks a scenario. `converted` says that the upload was not plain UTF-8.
pub fn check(text: &str, converted: bool, report: &mut Report) -> Checked {
    check_with(text, converted, report, |scenario, report| Some(analyse(scenario, report)))
}

/// As [`check`], with `search` for the victory search.
pub fn check_with(
    text: &str,
    converted: bool,
    report: &mut Report,
    search: fn(&Scenario, &mut Report) -> Option<Analysis>,
) -> Checked {
    let repaired = repair::repair(text, converted);
    let reading = Reading::of(repaired.text());
    let scenario = parse::parse(&reading, report);
    let loads = reading.bot_can_load()
        && !report.has(Code::TooManyRooms)
        && !report.has(Code::FirstMessageLost);
    let analysis = if report.has_errors() {
        // What a broken line would have given or led to is unknown, so warnings would be noise.
        None
    } else if scenario.is_partial() {
        Some(Analysis::UNKNOWN)
    } else {
        checks::check(&scenario, report);
        search(&scenario, report)
    };
    report.translate(|span| reading.origin(span));
    reading.report_deletions(report);
    report.translate(|span| repaired.origin(span));
    let served = repaired.finish(report);
    Checked { served, title: scenario.plain_title(), loads, analysis }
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
