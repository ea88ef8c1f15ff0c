//! Playtesting a scenario from a program.

use axum::Json;

use super::extract::Upload;
use crate::json::PlaytestJson;
use crate::publish;
use crate::source::Language;
use crate::web::plumbing::{Error, Visitor, Worker};

/// Have a thousand seeded players try a scenario, with only what the player's view offers
#[utoipa::path(
    post, path = "/api/v1/playtest",
    params(("lang" = Option<Language>, Query, nullable = false, description = "That of the diagnostics")),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, description = "The same for the same text. Nothing is stored.", body = PlaytestJson)),
)]
pub async fn playtest(
    worker: Worker,
    visitor: Visitor,
    upload: Upload,
) -> Result<Json<PlaytestJson>, Error> {
    let report = worker.run(move || publish::playtest(&upload.bytes)).await??;
    Ok(Json(PlaytestJson::of(&report, visitor.language)))
}
