//! Renumbering a scenario from a program.

use axum::Json;

use super::extract::Upload;
use crate::json::RewrittenJson;
use crate::publish;
use crate::source::Language;
use crate::web::plumbing::{Error, Visitor, Worker};

/// Give each room of a .txt scenario its position as its number; every reference follows
#[utoipa::path(
    post, path = "/api/v1/renumber",
    params(("lang" = Option<Language>, Query, nullable = false, description = "That of the diagnostics")),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, description = "The new text. Nothing is stored.", body = RewrittenJson)),
)]
pub async fn renumber(
    worker: Worker,
    visitor: Visitor,
    upload: Upload,
) -> Result<Json<RewrittenJson>, Error> {
    let renumbered = worker.run(move || publish::renumber(&upload.bytes)).await??;
    Ok(Json(RewrittenJson::of(renumbered, visitor.language)))
}
