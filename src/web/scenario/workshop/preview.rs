//! The quick answer to each change: the diagnostics, the outline and the game.

use std::collections::BTreeSet;
use std::ops::Range;

use askama::Template;
use axum::Json;
use indexmap::IndexSet;
use serde::Serialize;

use super::edits::{Editor, Focus};
use super::placeholders::unwritten;
use super::question::{WorkshopQuestion, findings};
use super::room_form::OpenRoom;
use crate::diff::{MovedLines, moved_lines};
use crate::limits::{LONGEST_LINK_LABEL, MOST_MEDIA};
use crate::media::{Hosted, file_name, looks_like_a_medium, references};
use crate::publish::CheckedDraft;
use crate::scenario::Ending;
use crate::scenario::Search;
use crate::scenario::model::{RoomId, Scenario};
use crate::source::{Severity, clip, with_line_feeds};
use crate::web::documents::FindingJson;
use crate::web::plumbing::{Error, Visitor, Worker};
use crate::web::scenario::game::{GameForm, GameView};
use crate::web::scenario::player::PlayerView;
use crate::web::scenario::view::View;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopPreview {
    /// The outcome of an edit that changed the text.
    edited: Option<Edited>,
    /// Why an edit was refused, or what to check after it.
    notice: Option<String>,
    findings: Vec<FindingJson>,
    /// The files that the text names and the draft lacks, and the positions of those that it never names.
    missing_media: Vec<String>,
    unused_media: Vec<usize>,
    can_force: bool,
    rooms: Vec<OutlineEntry>,
    /// `None` if it was not asked for, or if no form can show that room.
    form: Option<OpenRoom>,
    is_yaml: bool,
    has_dice: bool,
    /// What to say before publishing, if some rooms still have the words that they were made with.
    unwritten: Option<String>,
    /// The game, as HTML. It is empty if the game cannot be played, and `game_problem` then says why.
    game: String,
    game_problem: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Edited {
    text: String,
    /// Where the cursor goes.
    line: usize,
    moves: Vec<MovedLines>,
    /// The game's commands, with the rooms' new numbers.
    commands: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OutlineEntry {
    name: String,
    line: usize,
}

pub async fn preview(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<WorkshopPreview>, Error> {
    Ok(Json(worker.run(move || answer(&visitor, question)).await??))
}

fn answer(visitor: &Visitor, mut question: WorkshopQuestion) -> Result<WorkshopPreview, Error> {
    let mut draft = question.check(Search::Skip);
    let mut game_form = GameForm::of_draft(
        question.game.seed,
        &question.game.commands,
        question.view.unwrap_or(View::Author),
    );
    let (mut edited, mut notice) = (None, None);
    if let Some(edit) = &question.edit {
        let editor = Editor {
            text: &question.text,
            draft: &draft,
            line: question.line,
            language: visitor.language,
        };
        match editor.apply(edit) {
            Err(refusal) => notice = Some(refusal),
            Ok(outcome) => {
                let text = with_line_feeds(&outcome.text);
                let old_text = with_line_feeds(&question.text);
                question.text = question.as_file(&text);
                if let Some(scenario) = &draft.scenario {
                    let moved = |number: usize| *outcome.positions.get(number.checked_sub(1)?)?;
                    game_form.follow(scenario, moved, outcome.renamed.as_ref(), visitor.language);
                }
                let old_rooms = lines_of_rooms(&draft, &old_text);
                // The first reading goes before the second is made, so that only one is in memory.
                drop(draft);
                draft = question.check(Search::Skip);
                let moves = if outcome.positions.is_empty() {
                    moved_lines(&old_text, &text)
                } else {
                    moved_rooms(&old_rooms, &lines_of_rooms(&draft, &text), &outcome.positions)
                };
                let line = match outcome.focus {
                    Focus::Line(line) => line,
                    Focus::Room(room) => draft.room_lines.raw.get(room - 1).copied().unwrap_or(1),
                };
                edited = Some(Edited { text, line, moves, commands: game_form.commands.clone() });
                notice = outcome.warning;
            }
        }
    }
    let first_error = draft.diagnostics.iter().find(|found| found.severity() == Severity::Error);
    let (game, game_problem) = match game(visitor, &draft, &game_form) {
        Ok(html) if html.is_empty() => (html, first_error.map(|error| visitor.in_words(error))),
        Ok(html) => (html, None),
        Err(error) => (String::new(), Some(error.detail(visitor.language))),
    };
    let (missing_media, unused_media) = use_of_media(&question);
    let room = draft.room_at(edited.as_ref().map_or(question.line, |edited| edited.line));
    let has_form = question.wants_form && draft.scenario.is_some() && !draft.is_yaml;
    Ok(WorkshopPreview {
        missing_media,
        unused_media,
        edited,
        notice,
        findings: findings(visitor, &draft.diagnostics, &question.text)?,
        can_force: draft.can_force,
        rooms: draft.chart.rooms.keys().map(|room| outline_entry(&draft, room)).collect(),
        form: has_form.then(|| OpenRoom::of(&question.text, room, visitor.language)).flatten(),
        is_yaml: draft.is_yaml,
        has_dice: draft.scenario.as_ref().is_some_and(Scenario::has_dice),
        unwritten: draft.scenario.as_ref().and_then(|scenario| unwritten(visitor, scenario)),
        game,
        game_problem,
    })
}

/// The lines above the first room, then the lines of each room.
fn lines_of_rooms(draft: &CheckedDraft, text: &str) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    starts.extend(&draft.room_lines);
    starts.push(text.split('\n').count() + 1);
    starts.array_windows().map(|&[start, end]| start..end).collect()
}

/// `positions` has the new position of each old room, from 1.
fn moved_rooms(
    old: &[Range<usize>],
    new: &[Range<usize>],
    positions: &[Option<usize>],
) -> Vec<MovedLines> {
    let above_the_rooms = std::iter::once(&Some(0));
    let mut moves = Vec::new();
    for (old, position) in old.iter().zip(above_the_rooms.chain(positions)) {
        if let Some(new) = position.and_then(|position| new.get(position)) {
            moves.push(MovedLines {
                from: old.start,
                count: old.len(),
                to: new.start,
                new_count: new.len(),
            });
        }
    }
    moves
}

fn use_of_media(question: &WorkshopQuestion) -> (Vec<String>, Vec<usize>) {
    let hosted = Hosted::new(&question.media.items);
    let (mut missing, mut unused) =
        (IndexSet::new(), BTreeSet::from_iter(0..question.media.items.len()));
    for reference in references(&question.text) {
        if let Some(position) = hosted.position(&reference.key()) {
            unused.remove(&position);
        } else if looks_like_a_medium(reference.path) && missing.len() < MOST_MEDIA {
            missing.insert(file_name(reference.path));
        }
    }
    (Vec::from_iter(missing), Vec::from_iter(unused))
}

fn game(visitor: &Visitor, draft: &CheckedDraft, form: &GameForm) -> Result<String, Error> {
    if draft.chart.rooms.is_empty() {
        return Ok(String::new());
    }
    let scenario = draft.scenario.as_ref().ok_or(Error::NotPlayable)?;
    let played = form.play(scenario, visitor.language)?;
    Ok(match form.view {
        View::Player => PlayerView::of(visitor, None, scenario, played).render()?,
        View::Author => GameView::of_draft(visitor, scenario, played).render()?,
    })
}

fn outline_entry(draft: &CheckedDraft, id: RoomId) -> OutlineEntry {
    let room = &draft.chart.rooms[id];
    let symbol = match room.ending {
        Some(Ending::Victory) => " ★",
        Some(Ending::Defeat) => " ✖",
        None => "",
    };
    OutlineEntry { name: clip(&room.name, LONGEST_LINK_LABEL) + symbol, line: draft.room_lines[id] }
}
