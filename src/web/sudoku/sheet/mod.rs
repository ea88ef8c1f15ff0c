//! A sheet to print: exercises or one's own grids, with their answers on another page.

mod grids;

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use crate::limits::MOST_GRIDS_ON_A_SHEET;
use crate::render::HEIGHT;
use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::Technique;
use crate::web::plumbing::{Cost, Error, Fields, Routes, Visitor, Worker, render};
use grids::{PrintedGrid, Puzzle};

pub fn routes() -> Routes {
    Routes::new().route("/app/sheet", Cost::Interactive, get(page)).route(
        "/app/sheet",
        Cost::Heavy,
        post(take_own_grids),
    )
}

/// The sheet is all in its address, so a teacher can keep it or send it on.
#[derive(Deserialize)]
#[serde(default)]
struct Contents {
    technique: Technique,
    /// The number of the first exercise.
    first: usize,
    count: usize,
    /// In place of exercises: the 81 digits of each grid, with a `-` between two grids.
    grids: String,
}

impl Default for Contents {
    fn default() -> Self {
        Self { technique: Technique::HiddenSingle, first: 1, count: 4, grids: String::new() }
    }
}

/// One box of the form, as it was sent.
#[derive(Default)]
struct OwnGrid {
    text: String,
    /// Why it cannot be printed.
    problem: Option<String>,
}

#[derive(Template)]
#[template(path = "sudoku/sheet.html")]
struct SheetPage<'a> {
    visitor: &'a Visitor,
    contents: Contents,
    /// One for each box. They are all empty on a sheet of exercises.
    own_grids: Vec<OwnGrid>,
    shows_own_grids: bool,
    printed: Vec<PrintedGrid>,
}

impl SheetPage<'_> {
    fn title(&self) -> String {
        if self.shows_own_grids {
            return self.visitor.say("sheet.of-own-grids");
        }
        self.visitor.say(format!("technique-{}", self.contents.technique))
    }

    fn exercises_in_all(&self) -> usize {
        Exercise::all_of(self.contents.technique).count()
    }
}

async fn page(
    worker: Worker,
    visitor: Visitor,
    Query(mut contents): Query<Contents>,
) -> Result<Response, Error> {
    let show = move || {
        if !contents.grids.is_empty() {
            return show_own_grids(&visitor, contents.grids.split('-').map(String::from).collect());
        }
        let exercises: Vec<Exercise> = Exercise::all_of(contents.technique).collect();
        contents.count = contents.count.clamp(1, MOST_GRIDS_ON_A_SHEET);
        // A sheet that would run past the last exercise ends on it.
        contents.first = contents.first.clamp(1, exercises.len() + 1 - contents.count);
        let chosen = exercises.into_iter().skip(contents.first - 1).take(contents.count);
        let printed = chosen.filter_map(|one| PrintedGrid::of_exercise(&visitor, one)).collect();
        let own_grids = in_boxes(Vec::new());
        render(&SheetPage {
            visitor: &visitor,
            contents,
            own_grids,
            shows_own_grids: false,
            printed,
        })
    };
    worker.run(show).await?
}

/// Goes to the sheet's own address, or comes back with what is wrong in each box.
async fn take_own_grids(
    worker: Worker,
    visitor: Visitor,
    fields: Fields,
) -> Result<Response, Error> {
    fields.check_rate()?;
    let take = move || {
        let boxes =
            (1..=MOST_GRIDS_ON_A_SHEET).map(|number| fields.text(&format!("grid_{number}")));
        let texts: Vec<String> = boxes.collect();
        let filled = texts.iter().filter(|text| !text.trim().is_empty());
        let puzzles: Result<Vec<Puzzle>, String> =
            filled.map(|text| Puzzle::read(&visitor, text)).collect();
        match puzzles {
            Ok(puzzles) if !puzzles.is_empty() => {
                let grids: Vec<String> = puzzles.iter().map(|one| one.givens.to_digits()).collect();
                Ok(visitor
                    .redirect(format!("/app/sheet?grids={}", grids.join("-")))
                    .into_response())
            }
            _ => show_own_grids(&visitor, texts),
        }
    };
    worker.run(take).await?
}

fn show_own_grids(visitor: &Visitor, texts: Vec<String>) -> Result<Response, Error> {
    let mut own_grids = in_boxes(texts);
    let mut printed = Vec::new();
    for own in own_grids.iter_mut().filter(|own| !own.text.trim().is_empty()) {
        match Puzzle::read(visitor, &own.text) {
            Ok(puzzle) => printed.push(PrintedGrid::of_puzzle(visitor, &puzzle, printed.len() + 1)),
            Err(problem) => own.problem = Some(problem),
        }
    }
    if printed.is_empty() && own_grids.iter().all(|own| own.problem.is_none()) {
        own_grids[0].problem = Some(visitor.say("sheet.no-grid"));
    }
    let has_problems = own_grids.iter().any(|own| own.problem.is_some());
    if has_problems {
        printed.clear();
    }
    let contents = Contents::default();
    let page = render(&SheetPage { visitor, contents, own_grids, shows_own_grids: true, printed })?;
    Ok(if has_problems { (StatusCode::UNPROCESSABLE_ENTITY, page).into_response() } else { page })
}

fn in_boxes(texts: Vec<String>) -> Vec<OwnGrid> {
    let mut boxes: Vec<OwnGrid> =
        texts.into_iter().map(|text| OwnGrid { text, problem: None }).collect();
    boxes.resize_with(MOST_GRIDS_ON_A_SHEET, OwnGrid::default);
    boxes
}
