//! A page of help for each format.

use askama::Template;
use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;

use crate::source::Language;
use crate::web::plumbing::{Error, Shared, Visitor, assets, render};

const TOPICS: [&str; 3] = ["sudoku", "scenario", "yaml"];

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/help", get(async |visitor: Visitor| visitor.redirect("/app/help/sudoku")))
        .route("/app/help/{topic}", get(page))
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
