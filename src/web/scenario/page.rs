//! A scenario's page.

use askama::Template;
use axum::response::Response;

use super::address::ScenarioAddress;
use super::verdict::VerdictView;
use crate::format::Format;
use crate::store::{
    self, Action, Card, DocumentRevision, Medium, Outcome, Revision, Role, WhichRevision,
};
use crate::web::documents::{Done, Findings};
use crate::web::plumbing::{App, Error, Rights, Visitor, Worker, render};

#[derive(Template)]
#[template(path = "scenario/page.html")]
struct ScenarioPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    card: Card,
    rights: Rights,
    done: Option<Done>,
    /// The last revision in the other format, which that format's address goes on serving.
    left_behind: Option<Revision>,
    findings: Findings<'a>,
    /// Only for those who write it and the operator, since they would spoil the game.
    media: Vec<Medium>,
}

impl ScenarioPage<'_> {
    fn done_message(&self, done: &Done) -> String {
        let txt_is_older = !self.is_txt() && self.left_behind.is_some();
        match done.outcome {
            Outcome::Updated if txt_is_older => self.visitor.say("scenario-updated-as-yaml"),
            outcome => self.visitor.say(format!("scenario-{outcome}")),
        }
    }

    fn left_behind_message(&self, older: &Revision) -> String {
        let file = format!("{}.{}", self.stored.document.name, older.format.extension());
        let number = older.number.to_string();
        let key = format!("older-{}-still-served", older.format.extension());
        self.visitor.language.say_with(&key, [("subject", file.as_str()), ("number", &number)])
    }

    fn is_txt(&self) -> bool {
        self.stored.revision.format == Format::TxtScenario
    }

    /// It plays whichever revision is the latest.
    fn play_url(&self) -> String {
        self.visitor.url(self.stored.document.page_path() + "/play")
    }

    fn file_url(&self) -> String {
        self.visitor.url(self.stored.document.file_path(self.stored.revision.format))
    }

    /// The bot takes digits for a Discord message, and adds no `.txt` to what starts with `http`.
    fn name_to_type(&self) -> String {
        let name = &self.stored.document.name;
        let needs_extension = !self.is_txt()
            || name.starts_with("http")
            || name.bytes().all(|byte| byte.is_ascii_digit());
        if needs_extension {
            format!("{name}.{}", self.stored.revision.format.extension())
        } else {
            name.clone()
        }
    }

    fn verdict(&self) -> VerdictView<'_> {
        VerdictView::of_revision(self.visitor, self.stored, self.shows_solutions())
    }

    fn shows_solutions(&self) -> bool {
        self.rights.may_see_solutions(&self.card)
    }
}

pub async fn show(
    app: &App,
    worker: &Worker,
    visitor: &Visitor,
    address: &ScenarioAddress,
) -> Result<Response, Error> {
    let stored = address.find(app).await?;
    let rights = app.rights(visitor, &stored.document).await;
    let done = Done::shown_to(visitor, rights);
    let findings = Findings::of_revision(app, worker, visitor, &stored, rights.role).await?;
    let other_format = if stored.revision.format == Format::YamlScenario {
        Format::TxtScenario
    } else {
        Format::YamlScenario
    };
    let left_behind =
        match app.store.get(address.locator()?, WhichRevision::LatestIn(other_format)).await {
            Ok(older) => Some(older.revision),
            Err(store::Error::NotFound) => None,
            Err(error) => return Err(error.into()),
        };
    let card = app.store.card_of(&stored.document).await?;
    let mut media = Vec::new();
    if rights.role.may(Action::Read) || rights.is_operator {
        media = app.store.all_media(&stored.document).await?;
    }
    render(&ScenarioPage {
        visitor,
        stored: &stored,
        card,
        rights,
        done,
        left_behind,
        findings,
        media,
    })
}
