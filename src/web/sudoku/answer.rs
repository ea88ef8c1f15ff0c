//! "What unblocks me?": a stuck player's answer. The question is all in the address, and nothing is stored.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;

use super::answer_post::{long_reasons, posts, step_name, told_steps};
use super::boards::{board_svg, svg_url};
use super::forum::{Forum, Post};
use crate::publish;
use crate::render::HEIGHT;
use crate::source::Language;
use crate::store::Ticket;
use crate::sudoku::answer::{Answer, Question};
use crate::sudoku::explain::{Style, Technique};
use crate::sudoku::{CellSet, Coordinates, Digit, Log, Opening, Reading, Zone, to_sudokuwiki};
use crate::web::documents::ticket_for;
use crate::web::plumbing::{Cost, Error, Identity, Routes, Shared, Visitor, Worker, render};

pub fn routes() -> Routes {
    Routes::new().route("/app/answer", Cost::Interactive, get(page)).route(
        "/app/answer/{id}/{revision}/{step}",
        Cost::Page,
        get(about_a_step),
    )
}

/// A question, as its address has it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    /// In SudokuWiki's code, which needs no escaping.
    position: String,
    /// How to take its small digits.
    marks: Option<Reading>,
    /// The cells whose digits are taken back, in letters, with a `-` between two.
    without: String,
    coordinates: Option<Coordinates>,
    style: Option<Style>,
    forum: Forum,
}

impl Asked {
    pub fn about(opening: &Opening, coordinates: Option<Coordinates>) -> Self {
        let position = to_sudokuwiki(&opening.position);
        Self { position, marks: opening.reading(), coordinates, ..Self::default() }
    }

    /// About the board after `step`. An author who has written steps keeps their own coordinates.
    pub fn about_step(log: &Log, step: usize) -> Option<Self> {
        let board = log.frame(log.end_of_jotting(step))?.board;
        let opening = if step == 0 { log.opening.clone() } else { board.to_opening() };
        let asked = Self::about(&opening, (!log.steps().is_empty()).then(|| log.coordinates()));
        Some(asked.in_style(log.has_marks().then_some(Style::Hand)))
    }

    pub fn in_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    pub fn in_coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates: Some(coordinates), ..self }
    }

    pub fn path(&self) -> String {
        let fields = [
            ("position", Some(self.position.clone())),
            ("marks", self.marks.map(|reading| reading.to_string())),
            ("without", Some(self.without.clone()).filter(|cells| !cells.is_empty())),
            ("coordinates", self.coordinates.map(|coordinates| coordinates.to_string())),
            ("style", self.style.map(|style| style.to_string())),
            ("forum", Some(self.forum.to_string()).filter(|_| self.forum != Forum::default())),
        ];
        let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let query =
            url::form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        format!("/app/answer?{query}")
    }

    fn taken_back(&self) -> CellSet {
        self.without.split('-').filter_map(|name| Coordinates::Letters.cell_named(name)).collect()
    }

    fn question(&self, language: Language) -> Result<Question, Error> {
        let mut opening = publish::read_question(self.position.as_bytes())?.opening;
        if let Some(reading) = self.marks {
            opening.read_as(reading);
        }
        let style = self.style.unwrap_or(Style::Candidates);
        let coordinates = match style {
            // A mark is written in letters, and one answer keeps to one way of naming cells.
            Style::Hand => Coordinates::Letters,
            Style::Candidates => self.coordinates.unwrap_or(Coordinates::usual_in(language)),
        };
        Ok(Question { opening, taken_back: self.taken_back(), language, coordinates, style })
    }
}

#[derive(Template)]
#[template(path = "sudoku/answer.html")]
struct AnswerPage<'a> {
    visitor: &'a Visitor,
    asked: Asked,
    question: Question,
    answer: Answer,
    ticket: Option<Ticket>,
    asks_password: bool,
}

impl AnswerPage<'_> {
    /// The address of a picture that is part of the page.
    fn picture(&self, log: &Log, step: usize) -> String {
        svg_url(&board_svg(log, step, self.question.coordinates))
    }

    fn posts(&self, log: &Log) -> Vec<Post> {
        posts(log, &self.question, self.asked.forum)
    }

    fn link_reading_as(&self, reading: Reading) -> String {
        self.visitor.link(Asked { marks: Some(reading), ..self.asked.clone() }.path())
    }

    fn link_without(&self, digits: &[(Zone, Digit)]) -> String {
        let cells = self.asked.taken_back() | digits.iter().map(|&(cell, _)| cell).collect();
        let without = cells.iter().map(|cell| cell.to_string()).collect::<Vec<String>>().join("-");
        self.visitor.link(Asked { without, ..self.asked.clone() }.path())
    }

    /// The question about the board that this answer leaves.
    fn link_to_next_digit(&self, log: &Log) -> String {
        let next = Asked::about(&log.last_board().to_opening(), self.asked.coordinates);
        self.visitor.link(Asked { forum: self.asked.forum, style: self.asked.style, ..next }.path())
    }

    fn say_of_digits(&self, key: &str, digits: &[(Zone, Digit)]) -> String {
        let (names, count) = (self.question.name_digits(digits), digits.len().to_string());
        self.visitor.language.say_with(key, [("digits", &*names), ("count", &*count)])
    }
}

async fn page(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Query(asked): Query<Asked>,
) -> Result<Response, Error> {
    if asked.position.is_empty() {
        return Ok(visitor.redirect("/app/ask").into_response());
    }
    let identity = app.identify(&visitor).await.unwrap_or(Identity::Stranger);
    let (ticket, cookie) = ticket_for(&visitor, &identity, None);
    let asks_password = app.settings.upload_password.is_some();
    let work = move || {
        let question = asked.question(visitor.language)?;
        let answer = question.answer();
        render(&AnswerPage { visitor: &visitor, asked, question, answer, ticket, asks_password })
    };
    Ok((cookie, worker.run(work).await??).into_response())
}

async fn about_a_step(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path((id, revision, step)): Path<(String, u32, usize)>,
) -> Result<Redirect, Error> {
    let log = app.log(&worker, &id, revision).await?;
    Ok(visitor.redirect(Asked::about_step(&log, step).ok_or(Error::NotFound)?.path()))
}
