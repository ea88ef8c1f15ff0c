//! A shelf's listing, for people and for the bot.
//!
//! The bot takes every link that ends in `.txt` for a scenario, wants those links bare, and sees
//! nothing at all if one `<a>` lacks its `href`.

use askama::Template;
use axum::response::Response;
use url::Url;

use super::render;
use crate::limits::LONGEST_SHELF_LISTING;
use crate::store::{Shelf, ShelfEntry};
use crate::web::visitor::Visitor;
use crate::web::{App, Error};

#[derive(Template)]
#[template(path = "shelf.html")]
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

pub async fn page(app: &App, visitor: &Visitor, shelf: &Shelf) -> Result<Response, Error> {
    render(&ShelfPage { visitor, shelf, scenarios: &app.shelf_entries(shelf).await? })
}
