//! A whole post: the walkthrough, or a range of steps, with its GIF and its ZIP.

use askama::Template;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::snippets::{PostPicture, Syntax};
use crate::address::StepFile;
use crate::limits::LONGEST_RANGE;
use crate::render::Speed;
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::web::plumbing::{Error, Shared, Visitor, render};

pub fn routes() -> Router<Shared> {
    Router::new().route("/app/share/{id}/{revision}", get(page))
}

#[derive(Deserialize)]
struct Selection {
    from: Option<usize>,
    to: Option<usize>,
    /// Every step of the range, instead of its ends and its commented steps.
    #[serde(default)]
    every: bool,
}

#[derive(Template)]
#[template(path = "sudoku/share.html")]
struct SharePage<'a> {
    visitor: &'a Visitor,
    stored: DocumentRevision,
    from: usize,
    to: usize,
    last: usize,
    every: bool,
    pictures: Vec<PostPicture>,
    is_cut: bool,
}

impl SharePage<'_> {
    /// Where the GIF and the ZIP stop.
    fn animation_end(&self) -> usize {
        self.to.min(self.from + LONGEST_RANGE - 1)
    }

    fn gif(&self, speed: &Speed) -> String {
        let (first, last) = (self.from, self.animation_end());
        self.stored.step_file_path(StepFile::Gif { first, last, speed: *speed })
    }

    fn zip(&self) -> String {
        self.stored.step_file_path(StepFile::Zip { first: self.from, last: self.animation_end() })
    }
}

async fn page(
    State(app): State<Shared>,
    visitor: Visitor,
    Path((id, revision)): Path<(String, u32)>,
    Query(Selection { from, to, every }): Query<Selection>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&id, revision).await?;
    let last = log.steps().len();
    let (from, to) = (from.unwrap_or(0).min(last), to.unwrap_or(last).min(last));
    // Someone may well give the two ends the other way round.
    let (from, to) = (from.min(to), from.max(to));

    let mut steps =
        (from..=to).filter(|&step| every || step == from || step == to || log.has_comment(step));
    let pictures = steps
        .by_ref()
        .take(LONGEST_RANGE)
        .map(|step| PostPicture::of_step(&visitor, &stored, &log, step))
        .collect();
    render(&SharePage {
        visitor: &visitor,
        stored,
        from,
        to,
        last,
        every,
        pictures,
        is_cut: steps.next().is_some(),
    })
}
