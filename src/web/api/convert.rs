//! Converting a story from a program.

use axum::Json;

use super::extract::Upload;
use crate::json::RewrittenJson;
use crate::publish;
use crate::source::Language;
use crate::web::plumbing::{Error, Visitor, Worker};

/// Make a .txt scenario of a Twine story or of a gamebook of numbered paragraphs
#[utoipa::path(
    post, path = "/api/v1/convert",
    params(("lang" = Option<Language>, Query, nullable = false, description = "That of the diagnostics, and of the few words that are added")),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, description = "The scenario, and what was left out of it. Nothing is stored.", body = RewrittenJson)),
)]
pub async fn convert(
    worker: Worker,
    visitor: Visitor,
    upload: Upload,
) -> Result<Json<RewrittenJson>, Error> {
    let language = visitor.language;
    let converted = worker.run(move || publish::convert(&upload.bytes, language)).await??;
    Ok(Json(RewrittenJson::of(converted, language)))
}
