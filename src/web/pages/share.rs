//! A whole post: the walkthrough, or a range of steps, with its GIF and its ZIP.

use askama::Template;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::render;
use super::snippets::{Figure, Syntax};
use crate::address::StepAddress;
use crate::limits::LONGEST_RANGE;
use crate::render::Speed;
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::web::visitor::Visitor;
use crate::web::{Error, Shared};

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
#[template(path = "share.html")]
struct SharePage<'a> {
    visitor: &'a Visitor,
    stored: DocumentRevision,
    folder: String,
    from: usize,
    to: usize,
    last: usize,
    every: bool,
    figures: Vec<Figure>,
    is_cut: bool,
}

impl SharePage<'_> {
    /// Where the GIF and the ZIP stop.
    fn animation_end(&self) -> usize {
        self.to.min(self.from + LONGEST_RANGE - 1)
    }

    fn gif(&self, speed: &Speed) -> String {
        format!("{}/{}", self.folder, StepAddress::Gif(self.from, self.animation_end(), *speed))
    }

    fn zip(&self) -> String {
        format!("{}/{}", self.folder, StepAddress::Zip(self.from, self.animation_end()))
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
    let ends = [from.unwrap_or(0).min(last), to.unwrap_or(last).min(last)];
    let (from, to) = (ends[0].min(ends[1]), ends[0].max(ends[1]));

    let folder = stored.document.revision_path(revision);
    let mut steps = (from..=to)
        .filter(|&step| every || ends.contains(&step) || !log.steps()[step - 1].comment.is_empty());
    let figures = steps
        .by_ref()
        .take(LONGEST_RANGE)
        .map(|step| Figure::of_step(&visitor, &folder, &log, step))
        .collect();
    render(&SharePage {
        visitor: &visitor,
        stored,
        folder,
        from,
        to,
        last,
        every,
        figures,
        is_cut: steps.next().is_some(),
    })
}
