//! A log's page, opened at one of its steps.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;

use super::rows::rows_around;
use super::snippets::{PostPicture, Syntax};
use crate::address::StepFile;
use crate::limits::LONGEST_LISTED_COMMENT;
use crate::render::{HEIGHT, Picture, WIDTH};
use crate::source::clip;
use crate::store::{Action, Analysis, DocumentRevision, Locator, WhichRevision};
use crate::sudoku::explain::{Technique, reasons};
use crate::sudoku::{self, Coordinates, Frame, Log, Position};
use crate::web::documents::{Done, Findings};
use crate::web::plumbing::{App, Cost, Error, Rights, Routes, Shared, Visitor, Worker, render};

/// A move, and perhaps a step before it that rubs out stale pencil marks.
const MOST_STEPS_OF_AN_ANSWER: usize = 2;

/// The page of each step shares its route with the step's files, so that one is in `steps`.
pub fn routes() -> Routes {
    Routes::new().route("/sudoku/{id}", Cost::Page, get(latest))
}

async fn latest(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    show(&app, &worker, &visitor, &id, WhichRevision::Latest, None).await
}

#[derive(Template)]
#[template(path = "sudoku/viewer.html")]
struct ViewerPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    log: &'a Log,
    frame: Frame<'a>,
    /// One for each link of the step's chain.
    reasons: Vec<String>,
    picture: PostPicture,
    any_picture: PostPicture,
    rights: Rights,
    done: Option<Done>,
    findings: Findings<'a>,
}

impl ViewerPage<'_> {
    fn done_message(&self, done: &Done) -> String {
        self.visitor.say(format!("sudoku-{}", done.outcome))
    }

    fn step_link(&self, step: &usize) -> String {
        self.visitor.link(self.stored.step_page_path(*step))
    }

    fn picture_link(&self, picture: Picture) -> String {
        let file = StepFile::Picture(self.frame.number, picture);
        self.visitor.link(self.stored.step_file_path(file))
    }

    fn link_picture(&self, link: usize) -> String {
        let file = StepFile::Link { step: self.frame.number, link, picture: Picture::PLAIN };
        self.visitor.link(self.stored.step_file_path(file))
    }

    fn line(&self) -> String {
        clip(
            &self.frame.played.map(ToString::to_string).unwrap_or_default(),
            LONGEST_LISTED_COMMENT,
        )
    }

    /// The start if there is no earlier comment.
    fn previous_comment(&self) -> usize {
        (1..self.frame.number).rfind(|&earlier| self.log.has_comment(earlier)).unwrap_or(0)
    }

    /// Other programs need every cell's candidates, whether or not the log has pencilled them.
    fn pencilled_position(&self) -> Position {
        let mut board = self.frame.board.clone();
        board.pencil();
        board.position()
    }

    /// The last step if there is no later comment.
    fn next_comment(&self) -> usize {
        let Frame { number, last_number, .. } = self.frame;
        (number + 1..=last_number).find(|&later| self.log.has_comment(later)).unwrap_or(last_number)
    }

    /// The analysis names its cell in letters, which may not be what the axes show.
    fn correction(&self) -> Option<String> {
        let (name, digit) = self.analysis()?.correction.as_ref()?.split_once('=')?;
        let cell = Coordinates::Letters.cell_named(name)?;
        Some(format!("{}={digit}", self.log.coordinates().name(cell)))
    }

    /// A grid with no solution has a wrong digit to be found.
    fn can_be_answered(&self) -> bool {
        self.analysis().is_some_and(|analysis| analysis.solutions <= 1)
    }

    fn has_one_solution(&self) -> bool {
        self.analysis().is_some_and(|analysis| analysis.solutions == 1)
    }

    fn analysis(&self) -> Option<&sudoku::Analysis> {
        match &self.stored.revision.analysis {
            Some(Analysis::Sudoku { logic, .. }) => Some(logic),
            _ => None,
        }
    }

    /// That of the step that is shown.
    fn technique(&self) -> Option<Technique> {
        Technique::of_move(self.frame.played?)
    }

    fn has_named_steps(&self) -> bool {
        let mut deductions = self.log.steps().iter().filter_map(|step| step.played.deduction());
        deductions.any(|deduction| !deduction.name().is_empty())
    }

    fn hardest_technique(&self) -> Option<Technique> {
        match self.stored.revision.analysis {
            Some(Analysis::Sudoku { hardest_technique, .. }) => hardest_technique,
            _ => None,
        }
    }
}

pub async fn show(
    app: &App,
    worker: &Worker,
    visitor: &Visitor,
    id: &str,
    wanted: WhichRevision,
    step: Option<usize>,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(id), wanted).await?;
    let log = app.log(worker, id, stored.revision.number).await?;
    let rights = app.rights(visitor, &stored.document).await;
    let done = Done::shown_to(visitor, rights);
    // Someone who has just published an answer wants to share its move, not the position before it.
    let is_new_answer = done.is_some() && log.steps().len() <= MOST_STEPS_OF_AN_ANSWER;
    let step = step.unwrap_or(if is_new_answer { log.steps().len() } else { 0 });
    let frame = log.frame(step).ok_or(Error::NotFound)?;
    let findings = Findings::of_revision(app, worker, visitor, &stored, rights.role).await?;
    let picture = PostPicture::of_step(visitor, &stored, &log, step, Picture::PLAIN);
    render(&ViewerPage {
        visitor,
        stored: &stored,
        log: &log,
        reasons: reasons(&frame, visitor.language),
        frame,
        picture,
        any_picture: PostPicture::of_any_step(visitor, &stored),
        rights,
        done,
        findings,
    })
}
