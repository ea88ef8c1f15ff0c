//! What every page is rendered with. Pages work without JavaScript.

use std::fmt::{self, Display};

use askama::Template;
use axum::http::Method;
use axum::http::header::{CACHE_CONTROL, REFERRER_POLICY};
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::{Error, Visitor, assets};
use crate::format::Kind;
use crate::limits::LARGEST_PAGE;
use crate::source::Diagnostic;
use crate::store::DocumentRevision;

pub fn render(template: &impl Template) -> Result<Response, Error> {
    Ok(Html(render_html(template)?).into_response())
}

/// A page or a part of one, within the size that a page may have.
pub fn render_html(template: &impl Template) -> Result<String, Error> {
    let mut page = BoundedPage::default();
    match template.render_into(&mut page) {
        Ok(()) => Ok(page.html),
        Err(_) if page.is_too_large => Err(Error::PageTooLarge),
        Err(error) => Err(error.into()),
    }
}

/// Renders a page whose own address holds a secret. No cache keeps it, and what it loads does not
/// name it to a proxy's log.
pub fn render_privately(template: &impl Template) -> Result<Response, Error> {
    let headers = [(CACHE_CONTROL, "no-store"), (REFERRER_POLICY, "strict-origin")];
    Ok((headers, render(template)?).into_response())
}

/// An address that holds its own picture, for one that is made for a page and kept nowhere.
pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", data_encoding::BASE64.encode(bytes))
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

    /// The browser may then hold a draft that no other page would open.
    fn is_in_place_of_a_workshop(&self) -> bool {
        let is_out_of_reach = self.error.strands_an_edit() || self.error.needs_a_key();
        is_out_of_reach && self.visitor.uri.path().ends_with("/workshop")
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
    pub fn say(&self, key: impl Display) -> String {
        self.language.say(&key.to_string())
    }

    pub fn say_of(&self, key: &str, subject: impl Display) -> String {
        self.language.say_with(key, [("subject", subject.to_string().as_str())])
    }

    pub fn count(&self, key: &str, count: impl Display) -> String {
        self.language.say_with(key, [("count", count.to_string().as_str())])
    }

    /// A diagnostic with its line and its hint, for a place that has room for one sentence or two.
    pub fn in_words(&self, diagnostic: &Diagnostic) -> String {
        let (message, hint) = (diagnostic.message(self.language), diagnostic.hint(self.language));
        match diagnostic.line {
            Some(line) => format!("{}. {message} {hint}", self.say_of("line-number", line)),
            None => format!("{message} {hint}"),
        }
    }

    pub fn asset(&self, name: impl Display) -> String {
        self.link(assets::path(&name.to_string()))
    }

    /// The menu leads to the editor and the help for what the visitor is looking at. Each of those
    /// pages leads on to the other kind's.
    fn is_among_scenarios(&self) -> bool {
        let mut segments = self.uri.path().split('/');
        segments.any(|word| {
            matches!(word, "scenarios" | "shelves" | "workshop" | "scenario" | "recipes" | "yaml")
                || matches!(word, "prose" | "answers")
        })
    }

    pub fn editor_path(&self) -> &'static str {
        if self.is_among_scenarios() { "/app/workshop" } else { "/app/editor" }
    }

    pub fn help_path(&self) -> &'static str {
        if self.is_among_scenarios() { "/app/help/scenario" } else { "/app/help/sudoku" }
    }

    /// A document's heading. A log that has neither a title nor a name is told from others by its day.
    pub fn heading(&self, stored: &DocumentRevision) -> String {
        let heading = stored.heading();
        if stored.document.kind != Kind::Sudoku || heading != Kind::Sudoku.to_string() {
            return heading.to_owned();
        }
        self.say_of_date("unnamed-log", &stored.revision.created_at)
    }

    pub fn date(&self, rfc_3339: &str) -> String {
        self.say_of_date("date", rfc_3339)
    }

    fn say_of_date(&self, key: &str, rfc_3339: &str) -> String {
        let part = |range| rfc_3339.get(range).unwrap_or_default();
        self.language.say_with(
            key,
            [
                ("year", part(0..4)),
                ("month", part(5..7)),
                ("day", part(8..10)),
                ("time", part(11..16)),
            ],
        )
    }

    pub fn redirect(&self, path: impl Display) -> Redirect {
        Redirect::to(&self.link(path))
    }

    /// Goes to a path that a form named, unless that leads to another site.
    pub fn redirect_within_site(&self, path: &str) -> Redirect {
        let is_our_path = path.starts_with('/')
            && !path.starts_with("//")
            && path.chars().all(|c| c.is_ascii_graphic() && c != '\\');
        self.redirect(if is_our_path { path } else { "/" })
    }

    /// Where the language switch comes back to: this page, less any language that its address forces.
    pub fn way_back(&self) -> String {
        if self.method == Method::POST {
            return "/".to_owned();
        }
        let pairs = self.uri.query().unwrap_or_default().split('&');
        let kept: Vec<&str> =
            pairs.filter(|pair| !pair.is_empty() && !pair.starts_with("lang=")).collect();
        let path = self.uri.path();
        if kept.is_empty() { path.to_owned() } else { format!("{path}?{}", kept.join("&")) }
    }
}
