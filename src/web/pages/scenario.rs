//! A scenario's page.

use askama::Template;
use axum::response::Response;

use super::findings::Findings;
use super::play::GameLink;
use super::render;
use crate::scenario;
use crate::store::{Analysis, Format, Listed};
use crate::web::visitor::Visitor;
use crate::web::{App, Error};

#[derive(Template)]
#[template(path = "scenario.html")]
struct ScenarioPage<'a> {
    visitor: &'a Visitor,
    listed: &'a Listed,
    is_owner: bool,
    findings: Findings<'a>,
}

impl ScenarioPage<'_> {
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
    let is_owner = visitor.owner(app).await? == Some(listed.document.owner);
    let findings = Findings::of_revision(app, visitor, &listed, is_owner).await?;
    render(&ScenarioPage { visitor, listed: &listed, is_owner, findings })
}
