//! A scenario's page.

use askama::Template;
use axum::response::Response;

use super::done::Done;
use super::findings::Findings;
use super::play::GameLink;
use super::render;
use crate::scenario;
use crate::store::{self, Analysis, Format, Listed, Locator, Outcome, Revision, Wanted};
use crate::web::auth::Rights;
use crate::web::visitor::Visitor;
use crate::web::{App, Error};

#[derive(Template)]
#[template(path = "scenario.html")]
struct ScenarioPage<'a> {
    visitor: &'a Visitor,
    listed: &'a Listed,
    rights: Rights,
    done: Option<Done>,
    /// The last revision in the other format, which that format's address goes on serving.
    left_behind: Option<Revision>,
    findings: Findings<'a>,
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
        let file = format!("{}.{}", self.listed.document.name, older.format);
        let number = older.number.to_string();
        let key = format!("older-{}-still-served", older.format);
        self.visitor.language.say_with(&key, [("subject", file.as_str()), ("number", &number)])
    }

    fn is_txt(&self) -> bool {
        self.listed.revision.format == Format::Txt
    }

    fn revision_link(&self, file: &str) -> String {
        self.visitor.link(format!(
            "{}/{file}",
            self.listed.document.revision_path(self.listed.revision.number)
        ))
    }

    fn file_url(&self) -> String {
        self.visitor.url(self.listed.document.file_path(self.listed.revision.format))
    }

    /// The bot takes digits for a Discord message, and adds no `.txt` to what starts with `http`.
    fn name_to_type(&self) -> String {
        let name = &self.listed.document.name;
        let needs_extension = !self.is_txt()
            || name.starts_with("http")
            || name.bytes().all(|byte| byte.is_ascii_digit());
        if needs_extension {
            format!("{name}.{}", self.listed.revision.format)
        } else {
            name.clone()
        }
    }

    fn analysis(&self) -> Option<&scenario::Analysis> {
        if let Some(Analysis::Scenario(analysis)) = &self.listed.revision.analysis {
            Some(analysis)
        } else {
            None
        }
    }

    fn game(&self, commands: &[String], seed: &u64) -> GameLink {
        GameLink::new(self.visitor, self.listed, *seed, commands)
    }
}

pub async fn page(app: &App, visitor: &Visitor, listed: Listed) -> Result<Response, Error> {
    let rights = app.rights(visitor, &listed.document).await;
    let done = Done::shown_to(visitor, rights);
    let findings = Findings::of_revision(app, visitor, &listed, rights.is_owner).await?;
    let other_format = match listed.revision.format {
        Format::Txt => Format::Yaml,
        Format::Yaml => Format::Txt,
    };
    let left_behind =
        match app.store.get(Locator::Id(&listed.document.id), Wanted::LatestIn(other_format)).await
        {
            Ok(older) => Some(older.revision),
            Err(store::Error::NotFound) => None,
            Err(error) => return Err(error.into()),
        };
    render(&ScenarioPage { visitor, listed: &listed, rights, done, left_behind, findings })
}
