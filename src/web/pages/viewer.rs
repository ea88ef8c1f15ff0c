//! A log's page, opened at one of its steps.

use askama::Template;
use axum::response::Response;

use super::done::Done;
use super::findings::Findings;
use super::render;
use super::snippets::{Figure, Syntax};
use crate::limits::STEPS_LISTED;
use crate::render::{HEIGHT, WIDTH};
use crate::source::clip;
use crate::store::{Analysis, DocumentRevision, Locator, WhichRevision};
use crate::sudoku::{self, Frame, Log};
use crate::web::auth::Rights;
use crate::web::visitor::Visitor;
use crate::web::{App, Error};

#[derive(Template)]
#[template(path = "viewer.html")]
struct ViewerPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    folder: String,
    log: &'a Log,
    frame: Frame<'a>,
    figure: Figure,
    rights: Rights,
    done: Option<Done>,
    findings: Findings<'a>,
}

impl ViewerPage<'_> {
    fn done_message(&self, done: &Done) -> String {
        self.visitor.say(format!("sudoku-{}", done.outcome))
    }

    fn step_link(&self, step: impl std::fmt::Display) -> String {
        self.visitor.link(format!("{}/{step}", self.folder))
    }

    /// The number, action and comment of each listed step.
    fn rows(&self) -> impl Iterator<Item = (usize, String, String)> {
        let first = self
            .frame
            .number
            .saturating_sub(STEPS_LISTED / 2)
            .min((self.frame.last_number + 1).saturating_sub(STEPS_LISTED));
        let steps = self.log.steps().iter().map(Some);
        [None].into_iter().chain(steps).enumerate().skip(first).take(STEPS_LISTED).map(
            |(number, step)| match step {
                Some(step) => (number, step.action.to_string(), clip(&step.comment, 1_000)),
                None => (number, String::new(), self.visitor.say("starting-position")),
            },
        )
    }

    /// The last step if there is no later comment.
    fn next_comment(&self) -> usize {
        let mut later = self.log.steps().iter().zip(1..).skip(self.frame.number);
        later
            .find(|(step, _)| !step.comment.is_empty())
            .map_or(self.frame.last_number, |(_, number)| number)
    }

    fn analysis(&self) -> Option<&sudoku::Analysis> {
        if let Some(Analysis::Sudoku(analysis)) = &self.stored.revision.analysis {
            Some(analysis)
        } else {
            None
        }
    }
}

pub async fn page(
    app: &App,
    visitor: &Visitor,
    id: &str,
    wanted: WhichRevision,
    step: usize,
) -> Result<Response, Error> {
    let stored = app.store.get(Locator::Log(id), wanted).await?;
    let log = app.log(id, stored.revision.number).await?;
    let frame = log.frame(step).ok_or(Error::NotFound)?;
    let rights = app.rights(visitor, &stored.document).await;
    let done = Done::shown_to(visitor, rights);
    let findings = Findings::of_revision(app, visitor, &stored, rights.is_owner).await?;
    let folder = stored.document.revision_path(stored.revision.number);
    let figure = Figure::of_step(visitor, &folder, &log, step);
    render(&ViewerPage {
        visitor,
        stored: &stored,
        folder,
        log: &log,
        frame,
        figure,
        rights,
        done,
        findings,
    })
}
