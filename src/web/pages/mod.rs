//! The pages. They are rendered here and work without JavaScript.

mod admin;
mod chat;
mod deletion;
mod done;
mod editor;
mod files;
mod findings;
mod help;
mod history;
mod keys;
mod language;
pub mod play;
pub mod scenario;
mod share;
pub mod shelf;
mod snippets;
mod upload;
pub mod viewer;

use std::fmt::{self, Display};

use askama::Template;
use axum::Router;
use axum::http::Method;
use axum::response::{Html, IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::visitor::Visitor;
use super::{Error, Shared, assets};
use crate::limits::LARGEST_PAGE;
use crate::store::Revision;

pub fn routes() -> Router<Shared> {
    [
        admin::routes,
        deletion::routes,
        editor::routes,
        files::routes,
        help::routes,
        history::routes,
        keys::routes,
        language::routes,
        share::routes,
        upload::routes,
    ]
    .into_iter()
    .fold(Router::new(), |router, routes| router.merge(routes()))
}

fn render(template: &impl Template) -> Result<Response, Error> {
    let mut page = BoundedPage::default();
    match template.render_into(&mut page) {
        Ok(()) => Ok(Html(page.html).into_response()),
        Err(_) if page.is_too_large => Err(Error::PageTooLarge),
        Err(error) => Err(error.into()),
    }
}

/// Escaping can make a text five times as long, and a page can show it several times.
#[derive(Default)]
struct BoundedPage {
    html: String,
    is_too_large: bool,
}

impl fmt::Write for BoundedPage {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.is_too_large |= self.html.len() + text.len() > LARGEST_PAGE;
        if self.is_too_large {
            return Err(fmt::Error);
        }
        self.html.push_str(text);
        Ok(())
    }
}

/// Where a page of a list starts.
#[derive(Deserialize)]
struct Paging {
    before: Option<i64>,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    visitor: &'a Visitor,
    error: &'a Error,
}

impl ErrorPage<'_> {
    fn answers_a_form(&self) -> bool {
        self.visitor.method == Method::POST
    }

    fn after_entering_key(&self) -> String {
        if self.answers_a_form() { "/app/files".to_owned() } else { self.visitor.way_back() }
    }
}

pub fn error_page(visitor: &Visitor, error: &Error) -> Html<String> {
    Html(ErrorPage { visitor, error }.render().unwrap_or_else(|_| error.title(visitor.language)))
}

/// What templates ask of the visitor.
impl Visitor {
    fn say(&self, key: impl Display) -> String {
        self.language.say(&key.to_string())
    }

    fn say_of(&self, key: &str, subject: impl Display) -> String {
        self.language.say_with(key, [("subject", subject.to_string().as_str())])
    }

    fn count(&self, key: &str, count: impl Display) -> String {
        self.language.say_with(key, [("count", count.to_string().as_str())])
    }

    fn asset(&self, name: impl Display) -> String {
        self.link(assets::path(&name.to_string()))
    }

    fn date(&self, revision: &Revision) -> String {
        let part = |range| revision.created_at.get(range).unwrap_or_default();
        self.language.say_with(
            "date",
            [
                ("year", part(0..4)),
                ("month", part(5..7)),
                ("day", part(8..10)),
                ("time", part(11..16)),
            ],
        )
    }

    fn redirect(&self, path: impl Display) -> Redirect {
        Redirect::to(&self.link(path))
    }

    /// Goes to a path that a form named, unless that leads to another site.
    fn redirect_within_site(&self, path: &str) -> Redirect {
        let is_our_path = path.starts_with('/')
            && !path.starts_with("//")
            && path.chars().all(|c| c.is_ascii_graphic() && c != '\\');
        self.redirect(if is_our_path { path } else { "/" })
    }
}
