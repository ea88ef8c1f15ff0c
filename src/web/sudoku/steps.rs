//! A log's files: its text, and its steps as pictures, JSON, GIFs and ZIPs.

use std::io::{Cursor, Write};
use std::ops::RangeInclusive;

use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::viewer;
use crate::address::{StepFile, number, sortable_name};
use crate::json::StepJson;
use crate::limits::LONGEST_RANGE;
use crate::render::{self, Picture};
use crate::store::{Locator, WhichRevision};
use crate::sudoku::{Frame, Log};
use crate::web::documents::archive;
use crate::web::plumbing::{App, Cost, Error, Routes, Shared, Source, Visitor, Worker};

pub fn routes() -> Routes {
    Routes::new().route("/sudoku/{id}/{file}", Cost::Page, get(text)).route_by_file_name(
        "/sudoku/{id}/{revision}/{step}",
        cost_of,
        get(page_or_file),
    )
}

fn cost_of(file_name: &str) -> Cost {
    match StepFile::parse(file_name) {
        Some(StepFile::Gif { .. } | StepFile::LinksGif(_) | StepFile::Zip { .. }) => Cost::Heavy,
        _ => Cost::Page,
    }
}

async fn text(
    State(app): State<Shared>,
    worker: Worker,
    Path((id, file)): Path<(String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let revision = file.strip_suffix(".txt").and_then(number).ok_or(Error::NotFound)?;
    let read = async {
        let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
        Ok((app.served(&worker, &stored).await?.into_bytes(), Source::Revision(stored.id())))
    };
    app.file(&request, read).await
}

/// The router cannot tell `12` from `12.png`.
async fn page_or_file(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision, name)): Path<(String, String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let revision = number(&revision).ok_or(Error::NotFound)?;
    if let Some(step) = number(&name) {
        return viewer::show(
            &app,
            &worker,
            &visitor,
            &id,
            WhichRevision::Number(revision),
            Some(step),
        )
        .await;
    }
    let file = StepFile::parse(&name).ok_or(Error::NotFound)?;
    if let StepFile::Gif { first, last, .. } | StepFile::Zip { first, last } = file
        && (last < first || last - first >= LONGEST_RANGE)
    {
        return Err(Error::BadRange);
    }
    app.file(&request, make(&app, &worker, &id, revision, file)).await
}

async fn make(
    app: &App,
    worker: &Worker,
    id: &str,
    revision: u32,
    file: StepFile,
) -> Result<(Vec<u8>, Source), Error> {
    let log = app.log(worker, id, revision).await?;
    let source = log.source;
    let bytes: Result<Vec<u8>, Error> = match file {
        StepFile::Json(step) => {
            let write = move || Ok(serde_json::to_vec(&StepJson::of(&frame(&log, step)?))?);
            worker.run(write).await?
        }
        StepFile::Picture(step, picture) => {
            worker.run(move || Ok(picture.draw(&frame(&log, step)?)?)).await?
        }
        StepFile::Link { step, link, picture } => {
            worker.run(move || Ok(picture.draw(&link_frame(&log, step, link)?)?)).await?
        }
        StepFile::LinksGif(step) => {
            worker.run(move || Ok(render::links_gif(&link_frame(&log, step, 1)?)?)).await?
        }
        StepFile::Run { first, last, picture } => {
            let draw =
                move || Ok(picture.draw(&log.run(first, last).ok_or(Error::NotFound)?.frame())?);
            worker.run(draw).await?
        }
        StepFile::Gif { first, last, speed } => {
            let steps = range(&log, first, last)?;
            Ok(worker.run(move || render::gif(&log, steps, speed)).await??)
        }
        StepFile::Zip { first, last } => {
            let steps = range(&log, first, last)?;
            let stored = app.store.get(Locator::Log(id), WhichRevision::Number(revision)).await?;
            // A PNG is compressed already.
            let options = archive::entry_options(&stored.revision, CompressionMethod::Stored);
            worker.run(move || zip(&log, steps, options)).await?
        }
    };
    Ok((bytes?, source))
}

fn frame(log: &Log, step: usize) -> Result<Frame<'_>, Error> {
    log.frame(step).ok_or(Error::NotFound)
}

fn link_frame(log: &Log, step: usize, link: usize) -> Result<Frame<'_>, Error> {
    frame(log, step)?.up_to_link(link).ok_or(Error::NotFound)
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
    for step in steps {
        zip.start_file(sortable_name(step, log.steps().len(), Picture::PLAIN), options)?;
        zip.write_all(&Picture::PLAIN.draw(&frame(log, step)?)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
