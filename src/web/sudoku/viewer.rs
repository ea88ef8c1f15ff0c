//! A log's page, opened at one of its steps.

use askama::Template;
use axum::Router;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;

use super::snippets::{PostPicture, Syntax};
use crate::address::StepFile;
use crate::limits::{LONGEST_LISTED_COMMENT, STEPS_LISTED};
use crate::render::{HEIGHT, Picture, WIDTH};
use crate::source::clip;
use crate::store::{Analysis, DocumentRevision, Locator, WhichRevision};
use crate::sudoku::{self, Frame, Log};
use crate::web::documents::{Done, Findings};
use crate::web::plumbing::{App, Error, Rights, Shared, Visitor, render};

/// The page of each step shares its route with the step's files, so that one is in `steps`.
pub fn routes() -> Router<Shared> {
    Router::new().route("/sudoku/{id}", get(latest))
}

async fn latest(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Response, Error> {
    show(&app, &visitor, &id, WhichRevision::Latest, 0).await
}

#[derive(Template)]
#[template(path = "sudoku/viewer.html")]
struct ViewerPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    log: &'a Log,
    frame: Frame<'a>,
    picture: PostPicture,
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

    /// The number, action and comment of each listed step.
    fn rows(&self) -> impl Iterator<Item = (usize, String, String)> {
        let count = self.frame.last_number + 1;
        // The current step is in the middle of the list, unless it is near an end of the log.
        let centred = self.frame.number.saturating_sub(STEPS_LISTED / 2);
        let first = centred.min(count.saturating_sub(STEPS_LISTED));
        (first..count).take(STEPS_LISTED).map(|number| match self.log.step(number) {
            Some(step) => {
                (number, step.played.to_string(), clip(&step.comment, LONGEST_LISTED_COMMENT))
            }
            None => (number, String::new(), self.visitor.say("starting-position")),
        })
    }

    /// The last step if there is no later comment.
    fn next_comment(&self) -> usize {
        let Frame { number, last_number, .. } = self.frame;
        (number + 1..=last_number).find(|&later| self.log.has_comment(later)).unwrap_or(last_number)
    }

    fn analysis(&self) -> Option<&sudoku::Analysis> {
        if let Some(Analysis::Sudoku(analysis)) = &self.stored.revision.analysis {
            Some(analysis)
        } else {
            None
        }
    }
}

pub async fn show(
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
    let picture = PostPicture::of_step(visitor, &stored, &log, step);
    render(&ViewerPage {
        visitor,
        stored: &stored,
        log: &log,
        frame,
        picture,
        rights,
        done,
        findings,
    })
}
