//! The addresses under `/sudoku/`.

use std::io::{Cursor, Write};
use std::ops::RangeInclusive;

use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::file::Lifetime;
use super::json::StepJson;
use super::limits::Cost;
use super::pages::viewer;
use super::visitor::Visiting;
use super::{Error, Shared};
use crate::address::{LONGEST_RANGE, Picture, StepAddress, number};
use crate::render;
use crate::store::{Locator, Wanted};
use crate::sudoku::Log;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/sudoku/{id}", get(latest_page))
        .route("/sudoku/{id}/{file}", get(text))
        .route("/sudoku/{id}/{revision}/{step}", get(step))
}

async fn latest_page(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    viewer::page(&app, &visitor, &id, Wanted::Latest, 0).await
}

async fn text(
    State(app): State<Shared>,
    Path((id, file)): Path<(String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let revision = file.strip_suffix(".txt").and_then(number).ok_or(Error::NotFound)?;
    let read = async {
        Ok(app
            .store
            .served(&app.store.get(Locator::Log(&id), Wanted::Number(revision)).await?)
            .await?
            .into_bytes())
    };
    app.file(&request, Lifetime::Pinned, read).await
}

async fn step(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path((id, revision, step)): Path<(String, String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let (revision, address) =
        number(&revision).zip(StepAddress::parse(&step)).ok_or(Error::NotFound)?;
    let pool = match address {
        StepAddress::Page(step) => {
            return viewer::page(&app, &visitor, &id, Wanted::Number(revision), step).await;
        }
        StepAddress::Json(_) | StepAddress::Picture(..) => &app.limits.drawing,
        StepAddress::Gif(first, last, _) | StepAddress::Zip(first, last) => {
            if last.checked_sub(first).is_none_or(|gap| gap >= LONGEST_RANGE) {
                return Err(Error::BadRange);
            }
            app.limits.admit(Cost::Heavy, visitor.address)?;
            &app.limits.extras
        }
    };
    let make = async {
        let log = app.log(&id, revision).await?;
        pool.run(move || draw(&log, address)).await?
    };
    app.file(&request, Lifetime::Pinned, make).await
}

fn draw(log: &Log, address: StepAddress) -> Result<Vec<u8>, Error> {
    let frame = |step: usize| log.frame(step).ok_or(Error::NotFound);
    let range = |first: usize, last: usize| frame(last).map(|_| first..=last);
    match address {
        StepAddress::Page(step) | StepAddress::Json(step) => {
            Ok(serde_json::to_vec(&StepJson::of(&frame(step)?))?)
        }
        StepAddress::Picture(step, picture) => Ok(picture.draw(&frame(step)?)?),
        StepAddress::Gif(first, last, speed) => Ok(render::gif(log, range(first, last)?, speed)?),
        StepAddress::Zip(first, last) => zip(log, range(first, last)?),
    }
}

fn zip(log: &Log, steps: RangeInclusive<usize>) -> Result<Vec<u8>, Error> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for frame in steps.filter_map(|step| log.frame(step)) {
        zip.start_file(Picture::PLAIN.sortable_name(&frame), SimpleFileOptions::default())?;
        zip.write_all(&Picture::PLAIN.draw(&frame)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
