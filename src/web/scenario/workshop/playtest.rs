//! The workshop's playtest, which runs only when the author asks for it.

use askama::Template;
use axum::Json;
use serde::Serialize;

use super::question::WorkshopQuestion;
use crate::publish::{Playtested, Row};
use crate::scenario::Search;
use crate::scenario::{Replayable, fixes};
use crate::web::plumbing::{Error, Visitor, Worker, render_html};
use crate::web::scenario::game::DRAFT_PATH;
use crate::web::scenario::game_link::GameLink;
use crate::web::scenario::view::View;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopPlaytest {
    html: String,
    /// For each room, the share of those who entered it that lost or gave up there. Null if nobody entered.
    trouble: Vec<Option<f32>>,
}

#[derive(Template)]
#[template(path = "scenario/playtest.html")]
struct PlaytestView<'a> {
    visitor: &'a Visitor,
    report: &'a Playtested,
    text: &'a str,
}

impl PlaytestView<'_> {
    fn link(&self, game: &Replayable) -> GameLink {
        let commands = game.commands_in(self.visitor.language);
        GameLink::new(self.visitor, DRAFT_PATH, View::Player, game.seed, &commands)
    }

    /// The code and the column of the row's finding, if one tap mends it.
    fn fix(&self, row: &Row) -> Option<(&'static str, usize)> {
        let found = row.diagnostic?;
        fixes(std::slice::from_ref(found), self.text).pop()??;
        Some((found.code.into(), found.column?))
    }
}

/// Null if the draft has an error.
pub async fn run(
    worker: Worker,
    visitor: Visitor,
    question: WorkshopQuestion,
) -> Result<Json<Option<WorkshopPlaytest>>, Error> {
    let play = move || {
        let Ok(report) = Playtested::of(question.check(Search::AndPlaytest)) else {
            return Ok(Json(None));
        };
        let playtest = &report.playtest;
        let mut stopped = vec![0; playtest.entered.len()];
        for tally in playtest.dangers.iter().chain(&playtest.gave_up) {
            stopped[usize::from(tally.room)] += tally.games;
        }
        let share = |(stopped, &entered): (usize, &usize)| {
            (entered > 0).then(|| stopped as f32 / entered as f32)
        };
        Ok(Json(Some(WorkshopPlaytest {
            html: render_html(&PlaytestView {
                visitor: &visitor,
                report: &report,
                text: &question.text,
            })?,
            trouble: stopped.into_iter().zip(&playtest.entered).map(share).collect(),
        })))
    };
    worker.run(play).await?
}
