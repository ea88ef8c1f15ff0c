//! The workshop's answers that can take a second: the verdict, the map, and a way into a room.

use askama::Template;
use axum::Json;
use serde::Serialize;

use super::question::{DraftGame, WorkshopQuestion, findings};
use crate::scenario::Search;
use crate::scenario::game::Cheat;
use crate::scenario::model::RoomId;
use crate::scenario::{Replayable, Victory, game_to};
use crate::web::documents::FindingJson;
use crate::web::plumbing::{Error, Visitor, Worker, render_html};
use crate::web::scenario::game::DRAFT_PATH;
use crate::web::scenario::map::MapView;
use crate::web::scenario::verdict::VerdictView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopVerdict {
    /// `None` if errors kept the search from running.
    victory: Option<Victory>,
    html: String,
    /// The findings of the preview, and those that the search adds.
    findings: Vec<FindingJson>,
}

pub async fn verdict(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<WorkshopVerdict>, Error> {
    let search = move || {
        let draft = question.check(Search::Run);
        let analysis = draft.analysis.as_ref();
        Ok(Json(WorkshopVerdict {
            victory: analysis.map(|analysis| analysis.victory),
            html: VerdictView {
                visitor: &visitor,
                analysis,
                play_path: DRAFT_PATH.to_owned(),
                shows_paths: true,
                is_yaml: draft.is_yaml,
                has_errors: analysis.is_none(),
            }
            .render()?,
            findings: findings(&visitor, &draft.diagnostics, &question.text)?,
        }))
    };
    worker.run(search).await?
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopMap {
    html: String,
}

pub async fn map(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<WorkshopMap>, Error> {
    let draw = move || {
        let chart = question.check(Search::Skip).chart;
        let html = render_html(&MapView::draw(&visitor, &chart, Some(String::new())))?;
        Ok(Json(WorkshopMap { html }))
    };
    worker.run(draw).await?
}

/// A real game that leads into the room that the cursor is in, or null if none was found. What the author
/// has set in their own game is set again just before that room, which then needs no real way in.
pub async fn start(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<Option<DraftGame>>, Error> {
    let search = move || {
        let draft = question.check(Search::Skip);
        let room = RoomId::from(draft.room_at(question.line) - 1);
        let scenario = draft.scenario.ok_or(Error::NotPlayable)?;
        let is_a_setting = |line: &&str| {
            Cheat::parse(line, &scenario).is_some_and(|cheat| !matches!(cheat, Cheat::Enter(_)))
        };
        let settings: Vec<String> =
            question.game.commands.lines().filter(is_a_setting).map(String::from).collect();
        let mut way = game_to(&scenario, room, question.game.seed);
        if !settings.is_empty() {
            let way = way.get_or_insert(Replayable { path: Vec::new(), seed: question.game.seed });
            let is_there_already = room == RoomId::FIRST && way.path.is_empty();
            way.path.pop();
            way.path.extend(settings);
            way.path.extend((!is_there_already).then(|| Cheat::entering(room)));
        }
        let start = way.map(|game| DraftGame {
            seed: game.seed,
            commands: game.commands_in(visitor.language).join("\n"),
        });
        Ok(Json(start))
    };
    worker.run(search).await?
}
