//! The page on which a published scenario is played.

use askama::Template;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};

use super::address::ScenarioAddress;
use super::game::{GameForm, GameView};
use super::game_link::GameLink;
use super::player::PlayerView;
use super::view::View;
use crate::store::{Card, DocumentRevision};
use crate::web::plumbing::{CookieName, Error, Shared, Visitor, Worker, render};

#[derive(Template)]
#[template(path = "scenario/play.html")]
struct PlayPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    card: Card,
    /// Whether the author's view is offered. Its address works for anyone.
    may_see_solutions: bool,
    /// The game as it stands, for the forms that switch the language or the view.
    link: GameLink,
    game: Shown<'a>,
}

enum Shown<'a> {
    Player(PlayerView<'a>),
    Author(GameView<'a>),
}

pub async fn page(
    State(app): State<Shared>,
    worker: Worker,
    mut visitor: Visitor,
    address: ScenarioAddress,
    body: Bytes,
) -> Result<Response, Error> {
    let stored = address.find(&app).await?;
    let form: GameForm = if body.is_empty() {
        serde_urlencoded::from_str(visitor.uri.query().unwrap_or_default())?
    } else {
        serde_urlencoded::from_bytes(&body)?
    };
    let mut cookie = None;
    // A link must not change the language of whoever follows it.
    if let Some(language) = form.language.filter(|_| !body.is_empty()) {
        visitor.language = language;
        cookie = Some(visitor.set_cookie(CookieName::Language, Some(&language.to_string())));
    }
    let card = app.store.card_of(&stored.document).await?;
    let may_see_solutions = app.rights(&visitor, &stored.document).await.may_see_solutions(&card);
    let scenario = app.scenario(&worker, visitor.url(""), &stored).await?;
    let play = move || {
        let (visitor, path) = (&visitor, stored.play_path());
        let played = form.play(&scenario, visitor.language)?;
        let link = GameLink::new(visitor, &path, form.view, played.seed, &played.commands);
        let game = match form.view {
            View::Player => {
                Shown::Player(PlayerView::of(visitor, Some(&stored), &scenario, played))
            }
            View::Author => Shown::Author(GameView::of(visitor, &scenario, &path, played)),
        };
        render(&PlayPage { visitor, stored: &stored, card, may_see_solutions, link, game })
    };
    Ok((cookie, worker.run(play).await??).into_response())
}
