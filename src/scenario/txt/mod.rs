//! The `.txt` format, from the uploaded text to a checked [`Scenario`].

mod checks;
mod corrections;
mod editing;
mod expression;
pub mod forms;
mod line_shapes;
mod outline;
mod parse;
mod reading;
mod recognise;
mod repair;
mod rewrite;
mod room;
pub mod safe;

use super::model::Scenario;
use super::playtest::Playtest;
use super::prose::{Passage, passages};
use super::{Analysis, Chart, Search};
use crate::media::Hosted;
use crate::source::{Code, Decoded, Report, Span};
use checks::{Damage, Subject};
pub use editing::{
    NO_ROOM, Named, Part, Parts, Room, RoomEdit, close_ranks, edit_rooms, rename, renumber,
};
pub use line_shapes::is_object_line;
use reading::Reading;
pub use reading::without_comment;
pub use recognise::{has_room_structure, looks_like_scenario};
pub use rewrite::Rewrite;

pub struct Checked {
    /// The text for the bot: the upload itself, unless it needed a repair.
    pub served: String,
    /// What `served` holds, errors or not.
    pub scenario: Scenario,
    /// Where each room's header is, in the upload.
    pub headers: Vec<Span>,
    /// Whether the bot can start a game on `served`, errors or not.
    pub bot_can_load: bool,
    /// `None` if there are errors, or if no search was asked for.
    pub analysis: Option<Analysis>,
    /// `None` likewise. Its spans are in the upload.
    pub playtest: Option<Playtest>,
}

/// Repairs and checks a scenario.
pub fn check(upload: &Decoded, hosted: &Hosted, search: Search, report: &mut Report) -> Checked {
    let repaired = repair::repair(&upload.text, upload.converted_from.is_some());
    let stand_ins = hosted.stand_ins(repaired.text());
    // Most scenarios have no media, and are spared a copy of their text.
    let linked = (!stand_ins.is_empty()).then(|| Rewrite::new(repaired.text(), stand_ins));
    let before_linking = |span: Span| linked.as_ref().map_or(span, |linked| linked.origin(span));
    let reading = Reading::of(linked.as_ref().map_or(repaired.text(), |linked| &linked.text));
    let scenario = parse::parse(&reading, report);
    let bot_can_load = reading.bot_can_load()
        && !report.has(Code::TooManyRooms)
        && !report.has(Code::FirstMessageLost);
    let analysis = check_whole(&scenario, reading.text(), search, report);

    // Each step back maps the findings to the text that it was made from.
    report.translate(|span| reading.origin(span));
    reading.report_deletions(report);
    report.translate(|span| repaired.origin(before_linking(span)));
    let in_upload = |span: Span| repaired.origin(before_linking(reading.origin(span)));
    let headers = scenario.rooms.iter().map(|room| in_upload(room.span)).collect();
    let mut playtest = search.playtest(&scenario, analysis.as_ref());
    for unhinted in playtest.iter_mut().flat_map(|playtest| &mut playtest.unhinted) {
        unhinted.span = in_upload(unhinted.span);
    }
    Checked { served: repaired.finish(report), scenario, headers, bot_can_load, analysis, playtest }
}

/// The checks that compare lines with one another, then the search if there is no error.
fn check_whole(
    scenario: &Scenario,
    source: &str,
    search: Search,
    report: &mut Report,
) -> Option<Analysis> {
    let search = if report.has_errors() { Search::Skip } else { search };
    if scenario.is_partial() {
        return search.analyse(scenario, &Chart::default(), report);
    }
    let damage = Damage::of(source, report)?;
    let mut chart = scenario.chart();
    damage.blur(&mut chart);
    checks::check(&Subject { scenario, source, damage: &damage }, &chart, report);
    search.analyse(scenario, &chart, report)
}

/// Reads a served text, whatever today's checks would say of it.
pub fn load(served: &str) -> Scenario {
    parse::parse(&Reading::of(served), &mut Report::default())
}

/// The scenario as it is served, and its passages with their spans in the upload.
pub fn prose(upload: &Decoded) -> (Scenario, Vec<Passage>) {
    let repaired = repair::repair(&upload.text, upload.converted_from.is_some());
    let reading = Reading::of(repaired.text());
    let scenario = parse::parse(&reading, &mut Report::default());
    let mut passages = passages(&scenario);
    for passage in &mut passages {
        passage.span = repaired.origin(reading.origin(passage.span));
    }
    (scenario, passages)
}
