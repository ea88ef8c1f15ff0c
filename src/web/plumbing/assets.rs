//! The style sheets, scripts and examples that are built into the binary.

use std::sync::LazyLock;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::publish::{self, Wanted};
use crate::source::Language;
use crate::sudoku::Coordinates;
use crate::sudoku::editing::Voice;
use crate::sudoku::explain::Technique;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Assets;

/// The examples that the workshop can insert in a scenario. Each is a whole scenario too.
pub const RECIPES: [&str; 7] = ["door", "padlock", "riddle", "fight", "shop", "menus", "media"];

/// The version changes with any asset, so that all of them can be cached for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for file in Assets::iter().filter_map(|name| Assets::get(&name)) {
        digest.update(file.metadata.sha256_hash());
    }
    HEXLOWER.encode(&digest.finalize()[..6])
});

pub fn path(name: &str) -> String {
    format!("/app/static/{}/{name}", *VERSION)
}

pub fn bytes(name: &str) -> Option<Vec<u8>> {
    Some(Assets::get(name)?.data.into_owned())
}

pub fn example(language: Language, name: &str) -> Option<String> {
    if let Ok(technique) = name.parse() {
        return technique_example(language, technique);
    }
    let with_extension =
        |extension: &str| bytes(&format!("examples/{language}/{name}.{extension}"));
    String::from_utf8(with_extension("txt").or_else(|| with_extension("yaml"))?).ok()
}

/// A position, and the step that the solver writes for it. Each line of the file is a technique's
/// name and a position from a puzzle of `sudoku::generate`.
fn technique_example(language: Language, technique: Technique) -> Option<String> {
    let positions = String::from_utf8(bytes("examples/techniques.txt")?).ok()?;
    let position =
        positions.lines().find_map(|line| line.strip_prefix(&format!("{technique} ")))?;
    let voice = Voice { language, coordinates: Some(Coordinates::usual_in(language)), style: None };
    let wanted = Wanted::Instances(technique);
    let found = publish::explain(position.as_bytes(), wanted, voice, None).ok()?;
    Some(format!("{position}\n{}\n", found.solve.steps.first()?.line()))
}
