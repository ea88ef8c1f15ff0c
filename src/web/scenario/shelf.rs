//! A shelf's listing, for people and for the bot.
//!
//! The bot takes every link that ends in `.txt` for a scenario, wants those links bare, and sees
//! nothing at all if one `<a>` lacks its `href`.

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::response::{IntoResponse, Response};
use url::Url;

use super::address::ScenarioAddress;
use crate::limits::LONGEST_SHELF_LISTING;
use crate::store::{Shelf, ShelfEntry};
use crate::web::plumbing::{Error, Shared, Visitor, render};

#[derive(Template)]
#[template(path = "scenario/shelf.html")]
struct ShelfPage<'a> {
    visitor: &'a Visitor,
    shelf: &'a Shelf,
    scenarios: &'a [ShelfEntry],
}

impl ShelfPage<'_> {
    /// `liste_scenarios` prints all the names in one message, under a heading and in a code fence.
    fn is_too_long_to_list(&self) -> bool {
        let names = self.scenarios.iter().filter(|scenario| scenario.has_txt);
        names.map(|scenario| scenario.name.len() + ".txt\n".len()).sum::<usize>()
            > LONGEST_SHELF_LISTING
    }
}

impl Visitor {
    /// The bot takes a base URL from a channel's description only if it starts with `http:`.
    pub(super) fn plain_http_url(&self, shelf: &Shelf) -> String {
        let address = self.url(shelf.path());
        match Url::parse(&address) {
            // A port that speaks HTTPS does not speak plain HTTP, which is on port 80.
            Ok(url) if url.scheme() == "https" => {
                format!("http://{}{}", url.host_str().unwrap_or_default(), url.path())
            }
            _ => address,
        }
    }
}

pub async fn page(
    State(app): State<Shared>,
    visitor: Visitor,
    ScenarioAddress { shelf, .. }: ScenarioAddress,
) -> Result<Response, Error> {
    let scenarios = app.shelf_entries(&shelf).await?;
    render(&ShelfPage { visitor: &visitor, shelf: &shelf, scenarios: &scenarios })
}

/// A 301, because Python before 3.11 does not follow a 308.
pub async fn add_slash(visitor: Visitor, address: ScenarioAddress) -> impl IntoResponse {
    (StatusCode::MOVED_PERMANENTLY, [(LOCATION, visitor.link(address.shelf.path()))])
}
