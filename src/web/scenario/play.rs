//! The page on which a published scenario is played.

use askama::Template;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::Response;

use super::address::ScenarioAddress;
use super::game::{GameForm, GameView};
use crate::store::DocumentRevision;
use crate::web::plumbing::{Cost, Error, Shared, Visitor, render};

#[derive(Template)]
#[template(path = "scenario/play.html")]
struct PlayPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    game: GameView<'a>,
}

pub async fn page(
    State(app): State<Shared>,
    visitor: Visitor,
    address: ScenarioAddress,
    body: Bytes,
) -> Result<Response, Error> {
    app.capacity.rates.admit(Cost::Interactive, visitor.client)?;
    let stored = address.find(&app).await?;
    let form: GameForm = if body.is_empty() {
        serde_urlencoded::from_str(visitor.uri.query().unwrap_or_default())?
    } else {
        serde_urlencoded::from_bytes(&body)?
    };
    let scenario = app.scenario(visitor.url(""), &stored).await?;
    let play = move || {
        let game = GameView::play(&visitor, &scenario, &stored.play_path(), &form)?;
        render(&PlayPage { visitor: &visitor, stored: &stored, game })
    };
    app.capacity.pools.games.run(play).await?
}
