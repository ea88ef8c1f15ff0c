//! Converts a story from Twine, or a gamebook, into a `.txt` scenario. Nothing in it is run or fetched.

mod cursor;
mod expression;
mod gamebook;
mod harlowe;
mod node;
mod page;
mod prose;
mod rooms;
mod sugarcube;
mod twee;
mod twine;
mod variables;

use crate::limits::{MOST_PARTS_IN_A_FORM, MOST_ROOMS_BEFORE_THE_ENDINGS};
use crate::scenario::Ending;
use crate::scenario::model::markup::inclusions;
use crate::scenario::txt::Rewrite;
use crate::scenario::txt::forms::{EndingForm, RoomForm, RuleForm, write_scenario};
use crate::source::{Code, Language, Report, Span};

enum Source {
    Page,
    Twee,
    Gamebook,
}

fn source_of(text: &str) -> Option<Source> {
    if page::is_a_page(text) {
        Some(Source::Page)
    } else if twee::is_twee(text) {
        Some(Source::Twee)
    } else if gamebook::is_a_gamebook(text) {
        Some(Source::Gamebook)
    } else {
        None
    }
}

/// Whether a text that is neither a scenario nor a log could be converted.
pub fn is_a_story(text: &str) -> bool {
    source_of(text).is_some()
}

/// The few words that a conversion adds are in `language`. `None`, with an error, if it cannot be made.
pub fn convert(text: &str, language: Language, report: &mut Report) -> Option<String> {
    match source_of(text) {
        Some(Source::Page) => twine::convert(&page::read(text, report), language, report),
        Some(Source::Twee) => twine::convert(&twee::read(text), language, report),
        Some(Source::Gamebook) => gamebook::convert(text, language, report),
        None => {
            report.add(Code::NotAStory);
            None
        }
    }
}

/// A room that leads nowhere becomes a victory, since nothing tells which of them are defeats.
fn write(
    title: &str,
    mut rooms: Vec<RoomForm>,
    numbers: &[String],
    language: Language,
    report: &mut Report,
) -> Option<String> {
    let parts = |room: &RoomForm| room.exits.len() + room.actions.len() + room.events.len();
    if rooms.len() > MOST_ROOMS_BEFORE_THE_ENDINGS
        || rooms.iter().any(|room| parts(room) > MOST_PARTS_IN_A_FORM)
    {
        report.add(Code::StoryTooLarge.with("limit", MOST_ROOMS_BEFORE_THE_ENDINGS));
        return None;
    }
    let mut endings = Vec::new();
    for room in &mut rooms {
        let always_jumps = |event: &RuleForm| event.to.is_some() && event.conditions.is_empty();
        if room.exits.is_empty() && room.actions.is_empty() && !room.events.iter().any(always_jumps)
        {
            room.ending = Some(EndingForm { ending: Ending::Victory, text: String::new() });
            endings.push(room.name.clone());
        }
    }
    if !endings.is_empty() {
        report.add(
            Code::EndingsGuessed.with("count", endings.len()).with("text", endings.join(", ")),
        );
    }
    let untitled = language.say("blank-title");
    let title = title.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or(&untitled);
    Some(without_inclusions(&write_scenario(title, &rooms, numbers, language)))
}

/// A story that happens to say `[[SALLE:3]]` does not mean the text of what has become room 3.
fn without_inclusions(text: &str) -> String {
    let in_round_brackets = |(span, _): (Span, i64)| {
        (span, format!("({})", text[span.range()].trim_matches(['[', ']'])))
    };
    Rewrite::new(text, inclusions(text).map(in_round_brackets).collect()).text
}
