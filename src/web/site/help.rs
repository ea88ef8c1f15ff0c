//! A page of help for each format, and for each sudoku technique.

use askama::Template;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;

use crate::source::{Language, Report};
use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::{Technique, reasons};
use crate::sudoku::{self, Step};
use crate::web::plumbing::{Cost, Error, Routes, Visitor, assets, render};

const TOPICS: [&str; 5] = ["sudoku", "techniques", "scenario", "recipes", "yaml"];

pub fn routes() -> Routes {
    Routes::new()
        .route(
            "/app/help",
            Cost::Page,
            get(async |visitor: Visitor| visitor.redirect("/app/help/sudoku")),
        )
        .route("/app/help/{topic}", Cost::Page, get(page))
        .route("/app/help/techniques/{name}", Cost::Page, get(technique_page))
}

#[derive(Template)]
#[template(path = "help/page.html")]
struct HelpPage<'a> {
    visitor: &'a Visitor,
    topic: &'a str,
}

impl HelpPage<'_> {
    fn example(&self, name: &str) -> String {
        assets::example(self.visitor.language, name).unwrap_or_default()
    }
}

async fn page(visitor: Visitor, Path(topic): Path<String>) -> Result<Response, Error> {
    render(&HelpPage {
        visitor: &visitor,
        topic: TOPICS.into_iter().find(|known| *known == topic).ok_or(Error::NotFound)?,
    })
}

#[derive(Template)]
#[template(path = "help/technique.html")]
struct TechniquePage<'a> {
    visitor: &'a Visitor,
    topic: &'a str,
    technique: Technique,
    /// A position, and one step.
    example: &'a str,
    step: &'a Step,
    reasons: Vec<String>,
    exercises: Vec<Exercise>,
}

async fn technique_page(visitor: Visitor, Path(name): Path<String>) -> Result<Response, Error> {
    let technique: Technique = name.parse().map_err(|_| Error::NotFound)?;
    let example = &assets::example(visitor.language, &name).ok_or(Error::NotFound)?;
    let log = sudoku::parse(example, &mut Report::default());
    let step = log.step(1).ok_or(Error::NotFound)?;
    let reasons = reasons(&log.frame(1).ok_or(Error::NotFound)?, visitor.language);
    render(&TechniquePage {
        visitor: &visitor,
        topic: "techniques",
        technique,
        example,
        step,
        reasons,
        exercises: Exercise::all_of(technique).collect(),
    })
}
