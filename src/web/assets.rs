//! The style sheet, scripts and examples that are built into the binary.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use sha2::{Digest, Sha256};

use super::file::Lifetime;
use super::{Error, Shared};
use crate::address::Picture;
use crate::source::Language;
use crate::sudoku;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Assets;

/// It changes with any asset, so that all of them can be cached for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hashes = Assets::iter().filter_map(|name| Some(Assets::get(&name)?.metadata.sha256_hash()));
    hex::encode(&hashes.fold(Sha256::new(), Digest::chain_update).finalize()[..6])
});

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/app/static/{version}/{name}", get(asset))
        .route("/app/static/{version}/{language}/{name}", get(illustration))
}

pub fn path(name: &str) -> String {
    format!("/app/static/{}/{name}", *VERSION)
}

pub fn example(language: Language, name: &str) -> Option<String> {
    let file = ["txt", "yaml"]
        .into_iter()
        .find_map(|extension| Assets::get(&format!("examples/{language}/{name}.{extension}")))?;
    String::from_utf8(file.data.into_owned()).ok()
}

async fn asset(
    State(app): State<Shared>,
    Path((version, name)): Path<(String, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let file = Assets::get(&name).filter(|_| version == *VERSION).ok_or(Error::NotFound)?;
    app.file(&request, Lifetime::Pinned, async { Ok(file.data.into_owned()) }).await
}

/// The last step of an example log.
async fn illustration(
    State(app): State<Shared>,
    Path((version, language, name)): Path<(String, Language, String)>,
    request: Parts,
) -> Result<Response, Error> {
    let text = name
        .strip_suffix(".png")
        .filter(|_| version == *VERSION)
        .and_then(|name| example(language, name))
        .ok_or(Error::NotFound)?;
    let draw = move || {
        let log = sudoku::load(&text);
        let frame = log.frame(log.steps().len()).ok_or(Error::NotFound)?;
        Ok(Picture { scale: 2, ..Picture::PLAIN }.draw(&frame)?)
    };
    app.file(&request, Lifetime::Pinned, async { app.limits.pools.drawing.run(draw).await? }).await
}
