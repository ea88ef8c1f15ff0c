//! The link to a game as it stands.

use serde::Serialize;

use super::view::View;
use crate::limits::LONGEST_GAME_QUERY;
use crate::web::plumbing::Visitor;

/// A way to open a game: as a link, or as a form when it is too long for an address.
pub struct GameLink {
    pub action: String,
    pub seed: u64,
    /// The commands so far, one a line.
    pub commands: String,
    pub view: View,
    /// The address opens the player's view, so that it can be shared.
    pub url: Option<String>,
}

#[derive(Serialize)]
struct GameQuery<'a> {
    seed: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    commands: &'a str,
}

impl GameLink {
    /// `path` is where the game is played.
    pub fn new(visitor: &Visitor, path: &str, view: View, seed: u64, commands: &[String]) -> Self {
        let lines = commands.join("\n");
        let query =
            serde_urlencoded::to_string(GameQuery { seed, commands: &lines }).unwrap_or_default();
        // A browser sends each line end as CRLF, which takes three characters more.
        let fits = query.len() + "%0D".len() * commands.len() <= LONGEST_GAME_QUERY;
        Self {
            action: visitor.link(path),
            seed,
            commands: lines,
            view,
            url: fits.then(|| visitor.url(format!("{path}?{query}"))),
        }
    }

    pub fn method(&self) -> &'static str {
        if self.url.is_some() { "get" } else { "post" }
    }
}
