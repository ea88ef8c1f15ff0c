//! The style sheets, scripts and examples that are built into the binary.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use crate::source::Language;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Assets;

/// It changes with any asset, so that all of them can be cached for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for file in Assets::iter().filter_map(|name| Assets::get(&name)) {
        digest.update(file.metadata.sha256_hash());
    }
    hex::encode(&digest.finalize()[..6])
});

pub fn path(name: &str) -> String {
    format!("/app/static/{}/{name}", *VERSION)
}

pub fn bytes(name: &str) -> Option<Vec<u8>> {
    Some(Assets::get(name)?.data.into_owned())
}

pub fn example(language: Language, name: &str) -> Option<String> {
    let with_extension =
        |extension: &str| bytes(&format!("examples/{language}/{name}.{extension}"));
    String::from_utf8(with_extension("txt").or_else(|| with_extension("yaml"))?).ok()
}
