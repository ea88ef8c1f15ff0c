//! A shelf's listing, for people and for the bot.
//!
//! The bot takes every link that ends in `.txt` for a scenario, wants those links bare, and sees
//! nothing at all if one `<a>` lacks its `href`.

use askama::Template;
use axum::Form;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use url::Url;

use super::address::ScenarioAddress;
use crate::limits::{CARDS_IN_A_PAGE, LONGEST_SEARCH, LONGEST_SHELF_LISTING};
use crate::store::{Card, Page, Shelf, ShelfEntry, Standing};
use crate::web::plumbing::{Error, Shared, ShelfName, SignedIn, Visitor, render};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Browsing {
    search: String,
    before: Option<i64>,
    /// What the form that led here did.
    done: String,
}

#[derive(Template)]
#[template(path = "scenario/shelf.html")]
struct ShelfPage<'a> {
    visitor: &'a Visitor,
    shelf: &'a Shelf,
    standing: Standing,
    scenarios: &'a [ShelfEntry],
    browsing: Browsing,
    cards: Vec<Card>,
    next: Option<i64>,
    /// Whether the common shelf links to this one.
    is_listed: bool,
    /// On the common shelf, those that it links to.
    other_shelves: Vec<Shelf>,
}

impl ShelfPage<'_> {
    /// The cards come a page at a time, but the base URL itself lists every file.
    fn is_base_url(&self) -> bool {
        self.browsing.search.is_empty() && self.browsing.before.is_none()
    }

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
    // Whatever else is in the query, the bot must get its listing.
    let mut browsing: Browsing =
        serde_urlencoded::from_str(visitor.uri.query().unwrap_or_default()).unwrap_or_default();
    browsing.search = browsing.search.trim().chars().take(LONGEST_SEARCH).collect();
    let scenarios = app.shelf_entries(&shelf).await?;
    let Page { items: cards, next } =
        app.store.cards(&shelf, &browsing.search, browsing.before, CARDS_IN_A_PAGE).await?;
    let (standing, is_listed, other_shelves) = match &shelf.0 {
        Some(name) => {
            (app.standing(&visitor, name).await, app.store.is_listed(name).await?, Vec::new())
        }
        None => (Standing::Stranger, false, app.store.listed_shelves().await?),
    };
    render(&ShelfPage {
        standing,
        is_listed,
        other_shelves,
        visitor: &visitor,
        shelf: &shelf,
        scenarios: &scenarios,
        browsing,
        cards,
        next,
    })
}

#[derive(Deserialize)]
pub struct ListingForm {
    listed: bool,
}

pub async fn set_listed(
    State(app): State<Shared>,
    visitor: Visitor,
    SignedIn { owner, .. }: SignedIn,
    ShelfName(shelf): ShelfName,
    Form(form): Form<ListingForm>,
) -> Result<Redirect, Error> {
    app.store.set_listed(&shelf, owner, form.listed).await?;
    Ok(visitor.redirect(Shelf(Some(shelf)).path()))
}

/// A 301, because Python before 3.11 does not follow a 308.
pub async fn add_slash(visitor: Visitor, address: ScenarioAddress) -> impl IntoResponse {
    (StatusCode::MOVED_PERMANENTLY, [(LOCATION, visitor.link(address.shelf.path()))])
}
