//! The workshop's answers that can take a second: the verdict, the map, and a way into a room.

use askama::Template;
use axum::Json;
use serde::Serialize;

use super::question::{DraftGame, WorkshopQuestion, findings};
use crate::scenario::game::Command;
use crate::scenario::model::RoomId;
use crate::scenario::txt::Search;
use crate::scenario::{Victory, game_to};
use crate::web::documents::FindingJson;
use crate::web::plumbing::{Error, Visitor, Worker, render_html};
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
                play_path: "/app/workshop".to_owned(),
                shows_paths: true,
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

/// A real game that leads into the room that the cursor is in, or null if none was found.
pub async fn start(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<Option<DraftGame>>, Error> {
    let search = move || {
        let draft = question.check(Search::Skip);
        let room = RoomId::from(draft.room_at(question.line) - 1);
        let scenario = draft.scenario.ok_or(Error::NotPlayable)?;
        let start = game_to(&scenario, room, question.game.seed).map(|game| {
            let typed = game.path.iter().map(|line| Command::translate(line, visitor.language));
            DraftGame { seed: game.seed, commands: typed.collect::<Vec<String>>().join("\n") }
        });
        Ok(Json(start))
    };
    worker.run(search).await?
}
