//! A walkthrough to print, with its pictures and its sentences.

use std::ops::RangeInclusive;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::answer_post::long_reasons;
use super::snippets::PostPicture;
use crate::address::StepFile;
use crate::limits::LONGEST_RANGE;
use crate::render::{HEIGHT, ImageFormat, Picture};
use crate::store::{DocumentRevision, Locator, WhichRevision};
use crate::sudoku::Log;
use crate::web::plumbing::{Cost, Error, Routes, Shared, Visitor, Worker, render};

/// It stays sharp on paper, and its words stand beside it as text.
const PRINTED: Picture = Picture { format: ImageFormat::Svg, ..Picture::BARE };

pub fn routes() -> Routes {
    Routes::new().route("/app/print/{id}/{revision}", Cost::Page, get(page))
}

#[derive(Deserialize)]
struct Start {
    #[serde(default)]
    from: usize,
}

struct PrintedStep {
    picture_path: String,
    words: PostPicture,
}

#[derive(Template)]
#[template(path = "sudoku/print.html")]
struct PrintPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    steps: Vec<PrintedStep>,
    /// The step that the next part begins at, if the walkthrough has too many pictures for one page.
    rest: Option<usize>,
}

async fn page(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision)): Path<(String, u32)>,
    Query(Start { from }): Query<Start>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&worker, &id, revision).await?;
    let show = move || {
        let last = log.steps().len();
        let mut pictures =
            with_the_digits_between(&log, log.walkthrough(from.min(last)..=last)).into_iter();
        let shown = pictures.by_ref().take(LONGEST_RANGE);
        let steps = shown.map(|steps| printed(&visitor, &stored, &log, steps)).collect();
        let rest = pictures.next().map(|steps| *steps.start());
        render(&PrintPage { visitor: &visitor, stored: &stored, steps, rest })
    };
    worker.run(show).await?
}

/// A post skips the steps that have no comment, since its pictures link to them. Paper does not, so the digits
/// that such steps place get a picture together.
fn with_the_digits_between(
    log: &Log,
    pictures: Vec<RangeInclusive<usize>>,
) -> Vec<RangeInclusive<usize>> {
    let digits_after =
        |step| log.frame(step).map(|frame| frame.board.large_digits().filled_cells().len());
    let mut all: Vec<RangeInclusive<usize>> = Vec::new();
    for steps in pictures {
        if let Some(&shown) = all.last().map(RangeInclusive::end)
            && let skipped = (shown + 1..=steps.start() - 1)
            && !skipped.is_empty()
            && digits_after(*skipped.end()) > digits_after(shown)
        {
            all.push(skipped);
        }
        all.push(steps);
    }
    all
}

fn printed(
    visitor: &Visitor,
    stored: &DocumentRevision,
    log: &Log,
    steps: RangeInclusive<usize>,
) -> PrintedStep {
    let (first, last) = (*steps.start(), *steps.end());
    let mut words = PostPicture::of_steps(visitor, stored, log, steps, PRINTED);
    words.reasons = long_reasons(log, last, visitor.language);
    let file = if first == last {
        StepFile::Picture(first, PRINTED)
    } else {
        StepFile::Run { first, last, picture: PRINTED }
    };
    PrintedStep { picture_path: stored.step_file_path(file), words }
}
