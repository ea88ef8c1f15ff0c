//! The YAML format. Its engine is not public, so only documented facts give errors.

mod bare;
mod events;
mod expression;
mod game;
mod parse;
mod rooms;
mod schema;
mod syntax;
mod tree;
mod usage;

use super::model::Scenario;
use super::playtest::Playtest;
use super::{Analysis, Chart, Search};
use crate::media::{Hosted, file_name, looks_like_a_medium, references};
use crate::source::{Code, Decoded, Report, Span, lines, with_line_feeds};

#[derive(Default)]
pub struct Checked {
    /// The author's text, with LF line ends if it needed a repair. It is never serialised again.
    pub served: String,
    pub title: String,
    pub chart: Chart,
    /// Whether it is YAML with a title and rooms, errors or not.
    pub bot_can_load: bool,
    /// Our reading of it, errors or not. It has no room if the text is no YAML.
    pub scenario: Scenario,
    /// `None` if there are errors, or if no search was asked for.
    pub analysis: Option<Analysis>,
    pub playtest: Option<Playtest>,
}

pub fn check(upload: &Decoded, hosted: &Hosted, search: Search, report: &mut Report) -> Checked {
    let text = &upload.text;
    let lone_return = lines(text).find(|line| line.end == "\r");
    if let Some(line) = lone_return {
        report.add(Code::LineEndsRepaired.at(Span::of(line.end, text)));
    }
    let served = if upload.converted_from.is_some() || lone_return.is_some() {
        with_line_feeds(text)
    } else {
        text.to_owned()
    };
    let Some(root) = parse::parse(text, report) else {
        return Checked { served, ..Checked::default() };
    };
    schema::check(&root, text, report);
    let chart = rooms::chart(&root, report);
    usage::check(&root, report);
    check_media(text, hosted, report);
    let scenario = game::build(&root, hosted, report);
    let mut analysis = None;
    if !report.has_errors() {
        chart.check(|_| false, report);
        if !chart.may_be_won() && !report.has(Code::NoEnding) {
            report.add(Code::NoVictory);
        }
        analysis = search.analyse(&scenario, &scenario.chart(), report);
    }
    let bot_can_load =
        root.get("title").is_some() && !chart.rooms.is_empty() && !report.has(Code::TooManyRooms);
    Checked {
        served,
        title: root.text_of("title").unwrap_or_default().to_owned(),
        chart,
        bot_can_load,
        playtest: search.playtest(&scenario, analysis.as_ref()),
        analysis,
        scenario,
    }
}

fn check_media(text: &str, hosted: &Hosted, report: &mut Report) {
    for line in lines(text).filter(|line| !line.text.trim_start().starts_with('#')) {
        for reference in references(line.text) {
            if looks_like_a_medium(reference.path) && hosted.position(&reference.key()).is_none() {
                let finding = Code::LocalFile.with("text", file_name(reference.path));
                report.add(finding.at(Span::of(reference.path, text)));
            }
        }
    }
}

/// Reads a served text for a game, whatever today's checks would say of it.
pub fn load(served: &str) -> Scenario {
    let mut report = Report::default();
    let root = parse::parse(served, &mut report);
    root.map(|root| game::build(&root, &Hosted::default(), &mut report)).unwrap_or_default()
}

/// Charts a served text, whatever today's checks would say of it.
pub fn chart(served: &str) -> Chart {
    let mut report = Report::default();
    parse::parse(served, &mut report)
        .map(|root| rooms::chart(&root, &mut report))
        .unwrap_or_default()
}

/// Whether a line begins with `key:`, or the text is one mapping in braces that names it.
pub fn has_key(text: &str, key: &str) -> bool {
    let is_key = |rest: &str| {
        rest.strip_prefix(key).is_some_and(|rest| {
            rest.trim_start_matches([' ', '\u{A0}', '"', '\'']).starts_with(':')
        })
    };
    lines(text).any(|line| is_key(line.text.trim_start_matches([' ', '{', '"', '\''])))
        || (text.trim_start().starts_with('{')
            && text.split([' ', ',', '"']).any(|word| word == key || is_key(word))
            && text.trim_end().ends_with('}'))
}
