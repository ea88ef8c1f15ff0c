//! Scenarios: their shelves, their files and maps, their page, writing and playing them.

mod address;
mod attachment;
mod card;
mod chat;
mod dashboard;
mod files;
mod game;
mod game_link;
mod map;
mod media;
mod page;
mod play;
mod player;
mod proofs;
mod shelf;
mod transcript;
mod verdict;
mod view;
pub mod workshop;
pub mod zip_names;

use axum::extract::State;
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::{get, post};

use super::plumbing::{Cost, Error, Routes, Shared, Visitor, Worker};
use address::ScenarioAddress;
pub use files::chart;

pub fn routes() -> Routes {
    let mut routes = workshop::routes()
        .route("/media/{file}", Cost::Page, get(media::send))
        .route("/app/zip-names", Cost::Interactive, post(zip_names::read))
        .route("/app/files/{id}/card", Cost::Page, get(card::form))
        .route("/app/files/{id}/card", Cost::Write, post(card::submit))
        .route("/app/files/{id}/prose", Cost::Heavy, get(proofs::prose))
        .route("/app/files/{id}/answers", Cost::Heavy, get(proofs::answer_sheet))
        .route("/app/shelves/{shelf}/listing", Cost::Write, post(shelf::set_listed));
    for base in ["/scenarios", "/shelves/{shelf}"] {
        let scenario = format!("{base}/{{name}}");
        let revision = format!("{scenario}/{{revision}}");
        let play = get(play::page).post(play::page);
        routes = routes
            .route(base, Cost::Page, get(shelf::add_slash))
            .route(&format!("{base}/"), Cost::Page, get(shelf::page))
            .route(&scenario, Cost::Page, get(page_or_file))
            .route(&format!("{scenario}/play"), Cost::Interactive, play.clone())
            .route(&revision, Cost::Page, get(files::revision))
            .route(&format!("{revision}/play"), Cost::Interactive, play)
            .route(&format!("/app/map{revision}"), Cost::Heavy, get(map::page))
            .route(&format!("{revision}/map.svg"), Cost::Heavy, get(files::map))
            .route(&format!("{revision}/map.png"), Cost::Heavy, get(files::map));
    }
    routes
}

/// The router cannot tell `phare` from `phare.txt`.
async fn page_or_file(
    State(app): State<Shared>,
    worker: Worker,
    visitor: Visitor,
    address: ScenarioAddress,
    request: Parts,
) -> Result<Response, Error> {
    match address.format {
        Some(_) => files::text(&app, &worker, &visitor, &address, &request).await,
        None => page::show(&app, &worker, &visitor, &address).await,
    }
}
