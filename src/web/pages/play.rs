//! Playing in the browser. The game is its seed and its commands, and both travel with the page.

use askama::Template;
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::chat::{Stretch, stretches};
use super::render;
use crate::limits::{LONGEST_GAME_QUERY, MOST_COMMANDS, TURNS_SHOWN};
use crate::scenario::Ending;
use crate::scenario::game::{Game, LARGEST_SEED, Said, Suggestion, Turn};
use crate::store::{DocumentRevision, random_number};
use crate::web::visitor::Visitor;
use crate::web::{App, Error};

#[derive(Deserialize, Serialize)]
pub struct GameForm {
    seed: Option<u64>,
    /// One a line.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    commands: String,
    /// The next one.
    #[serde(default, skip_serializing)]
    command: String,
}

/// A way to open a game: as a link, or as a form when it is too long for an address.
pub struct GameLink {
    pub action: String,
    pub seed: u64,
    pub commands: String,
    pub url: Option<String>,
}

impl GameLink {
    pub fn new(
        visitor: &Visitor,
        stored: &DocumentRevision,
        seed: u64,
        commands: &[String],
    ) -> Self {
        let path = format!("{}/play", stored.document.revision_path(stored.revision.number));
        let form =
            GameForm { seed: Some(seed), commands: commands.join("\n"), command: String::new() };
        let query = serde_urlencoded::to_string(&form)
            .ok()
            .filter(|query| query.len() + 3 * commands.len() <= LONGEST_GAME_QUERY);
        Self {
            action: visitor.link(&path),
            seed,
            commands: form.commands,
            url: query.map(|query| visitor.url(format!("{path}?{query}"))),
        }
    }

    pub fn method(&self) -> &'static str {
        if self.url.is_some() { "get" } else { "post" }
    }
}

#[derive(Template)]
#[template(path = "play.html")]
struct PlayPage<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    turns: &'a [Turn<'a>],
    turns_left_out: usize,
    now: &'a Turn<'a>,
    suggestions: Vec<Suggestion>,
    is_fenced: bool,
    game: GameLink,
    undo: Option<GameLink>,
}

impl PlayPage<'_> {
    fn outcome(&self) -> &'static str {
        match self.now.ending {
            Some(Ending::Victory) => "victory",
            Some(Ending::Defeat) => "defeat",
            None => "abandoned",
        }
    }

    fn stretches<'t>(&self, message: &'t str) -> Vec<Stretch<'t>> {
        stretches(message)
    }
}

pub async fn page(
    app: &App,
    visitor: &Visitor,
    stored: DocumentRevision,
    form: GameForm,
) -> Result<Response, Error> {
    let lines =
        form.commands.lines().chain(form.command.lines()).filter(|line| !line.trim().is_empty());
    let commands: Vec<String> = lines.take(MOST_COMMANDS + 1).map(String::from).collect();
    if commands.len() > MOST_COMMANDS {
        return Err(Error::TooManyCommands);
    }
    let seed = form.seed.unwrap_or_else(|| random_number() & LARGEST_SEED);
    let game = GameLink::new(visitor, &stored, seed, &commands);
    let undo =
        commands.split_last().map(|(_, earlier)| GameLink::new(visitor, &stored, seed, earlier));
    let (scenario, visitor) = (app.scenario(&stored).await?, visitor.clone());
    let play = move || {
        let played = Game::play(&scenario, seed, &commands)?;
        let turns_left_out = played.turns.len().saturating_sub(TURNS_SHOWN);
        let turns = &played.turns[turns_left_out..];
        let (now, is_fenced) = (turns.last().ok_or(Error::NotPlayable)?, scenario.fence.is_some());
        render(&PlayPage {
            visitor: &visitor,
            stored: &stored,
            turns,
            turns_left_out,
            now,
            suggestions: played.suggestions(visitor.language),
            is_fenced,
            game,
            undo,
        })
    };
    app.limits.pools.games.run(play).await?
}
