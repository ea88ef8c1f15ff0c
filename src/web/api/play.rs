//! Playing a scenario from a program.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::scenario::game::{Game, MOST_COMMANDS};
use crate::source::clip;
use crate::store::{Locator, Wanted};
use crate::web::json::TurnJson;
use crate::web::limits::Cost;
use crate::web::visitor::Visiting;
use crate::web::{Error, Shared};

#[derive(Deserialize, ToSchema)]
pub struct Play {
    #[serde(default)]
    #[schema(max_items = 5000)]
    commands: Vec<String>,
    #[serde(default)]
    seed: u64,
    /// By default, the latest.
    revision: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Turns {
    /// The start, then a turn for each command.
    turns: Vec<TurnJson>,
}

/// Play a .txt scenario
#[utoipa::path(
    post, path = "/api/v1/documents/{id}/play", params(("id" = String, Path)), request_body = Play,
    responses((status = 200, description = "The game", body = Turns)),
)]
pub async fn play(
    State(app): State<Shared>,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Json<Turns>, Error> {
    app.limits.admit(Cost::Interactive, visitor.address)?;
    // serde would also read a struct from an array.
    let play = serde_json::from_slice(&body).and_then(|play: Play| {
        match body.trim_ascii_start().starts_with(b"{") {
            true => Ok(play),
            false => Err(serde::de::Error::custom("expected an object")),
        }
    });
    let Play { commands, seed, revision } =
        play.map_err(|error| Error::BadRequest(clip(&error.to_string(), 300)))?;
    if commands.len() > MOST_COMMANDS {
        return Err(Error::TooManyCommands);
    }
    let listed =
        app.store.get(Locator::Id(&id), revision.map_or(Wanted::Latest, Wanted::Number)).await?;
    let scenario = app.scenario(&listed).await?;
    let turns = app
        .limits
        .extras
        .run(move || Game::play(&scenario, seed, &commands).map(|game| game.turns))
        .await??;
    Ok(Json(Turns {
        turns: turns.into_iter().map(|turn| TurnJson::of(turn, visitor.language)).collect(),
    }))
}
