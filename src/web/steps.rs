//! The addresses under `/sudoku/`.

use std::io::{Cursor, Write};
use std::ops::RangeInclusive;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::file::Lifetime;
use super::limits::Cost;
use super::pages::viewer;
use super::visitor::Visitor;
use super::{Error, Shared, archive};
use crate::address::{Picture, StepAddress, number};
use crate::json::StepJson;
use crate::limits::LONGEST_RANGE;
use crate::render;
use crate::store::{Locator, WhichRevision};
use crate::sudoku::Log;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/sudoku/{id}", get(latest_page))
        .route("/sudoku/{id}/{file}", get(text))
        .route("/sudoku/{id}/{revision}/{step}", get(step))
}

async fn latest_page(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    viewer::page(&app, &visitor, &id, WhichRevision::Latest, 0).await
}

async fn text(
    State(app): State<Shared>,
    Path((id, file)): Path<(String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let revision = file.strip_suffix(".txt").and_then(number).ok_or(Error::NotFound)?;
    let read = async {
        let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
        Ok(app.served(&stored).await?.content.into_bytes())
    };
    app.file(&request, Lifetime::Pinned, read).await
}

async fn step(
    State(app): State<Shared>,
    visitor: Visitor,
    Path((id, revision, step)): Path<(String, String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let (revision, address) =
        number(&revision).zip(StepAddress::parse(&step)).ok_or(Error::NotFound)?;
    let make = async {
        let log = app.log(&id, revision).await?;
        match address {
            StepAddress::Page(_) => Err(Error::NotFound),
            StepAddress::Json(step) => {
                app.limits.pools.drawing.run(move || json(&log, step)).await?
            }
            StepAddress::Picture(step, picture) => {
                let draw = move || Ok(picture.draw(&log.frame(step).ok_or(Error::NotFound)?)?);
                app.limits.pools.drawing.run(draw).await?
            }
            StepAddress::Gif(first, last, speed) => {
                let steps = range(&log, first, last)?;
                Ok(app
                    .limits
                    .pools
                    .animations
                    .run(move || render::gif(&log, steps, speed))
                    .await??)
            }
            StepAddress::Zip(first, last) => {
                let steps = range(&log, first, last)?;
                let stored =
                    app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
                // A PNG is compressed already.
                let options = archive::entry_options(&stored.revision, CompressionMethod::Stored);
                app.limits.pools.animations.run(move || zip(&log, steps, options)).await?
            }
        }
    };
    match address {
        StepAddress::Page(step) => {
            return viewer::page(&app, &visitor, &id, WhichRevision::Number(revision), step).await;
        }
        StepAddress::Json(_) | StepAddress::Picture(..) => {}
        StepAddress::Gif(first, last, _) | StepAddress::Zip(first, last) => {
            if last < first || last - first >= LONGEST_RANGE {
                return Err(Error::BadRange);
            }
            app.limits.rates.admit(Cost::Heavy, visitor.client)?;
        }
    }
    app.file(&request, Lifetime::Pinned, make).await
}

fn json(log: &Log, step: usize) -> Result<Vec<u8>, Error> {
    let frame = log.frame(step).ok_or(Error::NotFound)?;
    Ok(serde_json::to_vec(&StepJson::of(&frame))?)
}

fn range(log: &Log, first: usize, last: usize) -> Result<RangeInclusive<usize>, Error> {
    if last <= log.steps().len() { Ok(first..=last) } else { Err(Error::NotFound) }
}

fn zip(
    log: &Log,
    steps: RangeInclusive<usize>,
    options: SimpleFileOptions,
) -> Result<Vec<u8>, Error> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for frame in steps.filter_map(|step| log.frame(step)) {
        zip.start_file(Picture::PLAIN.sortable_name(&frame), options)?;
        zip.write_all(&Picture::PLAIN.draw(&frame)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
