//! The pages on which a reader tries a grid: from a step of a log, or as a puzzle that says nothing of its answer.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;

use super::surface::Surface;
use crate::address::StepFile;
use crate::publish::read_question;
use crate::render::{HEIGHT, Picture};
use crate::store::{Locator, WhichRevision};
use crate::sudoku::editing::Attempt;
use crate::sudoku::{Board, Coordinates};
use crate::web::plumbing::{Cost, Error, Routes, Shared, Visitor, Worker, render};

pub fn routes() -> Routes {
    Routes::new()
        .route("/app/try/{id}/{revision}/{step}", Cost::Page, get(from_a_step))
        .route("/sudoku/{id}/{revision}/try", Cost::Page, get(of_a_log))
        .route("/puzzle/{position}", Cost::Page, get(in_its_address))
}

#[derive(Template)]
#[template(path = "sudoku/attempt.html")]
struct AttemptPage<'a> {
    visitor: &'a Visitor,
    heading: String,
    way_out: WayOut,
    /// The picture that a link to this page previews.
    preview_path: Option<String>,
    /// The board to begin with, as a log that the reader never sees.
    text: String,
    coordinates: Coordinates,
    is_by_hand: bool,
}

/// The page has no menu, so that the board and its keypad share one screen. It has this link instead.
struct WayOut {
    path: String,
    /// The key of its words.
    label: &'static str,
}

impl<'a> AttemptPage<'a> {
    /// A title may well name a technique, so a puzzle has none.
    fn of_puzzle(visitor: &'a Visitor, board: &Board, coordinates: Coordinates) -> Self {
        Self {
            visitor,
            heading: visitor.say("puzzle"),
            way_out: WayOut { path: "/".to_owned(), label: "puzzle.home" },
            preview_path: None,
            text: Attempt::from_board(board).to_text(),
            coordinates,
            is_by_hand: false,
        }
    }
}

async fn from_a_step(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision, step)): Path<(String, u32, usize)>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&worker, &id, revision).await?;
    let frame = log.frame(log.end_of_jotting(step)).ok_or(Error::NotFound)?;
    render(&AttemptPage {
        heading: visitor.heading(&stored),
        way_out: WayOut { path: stored.step_page_path(step), label: "back-to-steps" },
        is_by_hand: log.has_marks(),
        ..AttemptPage::of_puzzle(&visitor, &frame.board, frame.coordinates)
    })
}

async fn of_a_log(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision)): Path<(String, u32)>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(&id), WhichRevision::Number(revision)).await?;
    let log = app.log(&worker, &id, revision).await?;
    let mut page = AttemptPage::of_puzzle(&visitor, &Board::new(&log.opening), log.coordinates());
    page.preview_path = Some(stored.step_file_path(StepFile::Picture(0, Picture::BARE)));
    page.is_by_hand = log.has_marks();
    if !log.steps().is_empty() {
        page.way_out = WayOut { path: stored.step_page_path(0), label: "puzzle.solution" };
    }
    render(&page)
}

async fn in_its_address(visitor: Visitor, Path(position): Path<String>) -> Result<Response, Error> {
    let log = read_question(position.as_bytes()).map_err(|_| Error::NotFound)?;
    let coordinates = Coordinates::usual_in(visitor.language);
    render(&AttemptPage::of_puzzle(&visitor, &Board::new(&log.opening), coordinates))
}
