//! A game as part of a page. It is its seed and its commands, and both travel with the page, so all
//! that it needs is a scenario and an address to send them back to.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::attachment::Attachment;
use super::chat::{StyledText, styled_parts};
use crate::limits::{LONGEST_GAME_QUERY, MOST_COMMANDS, TURNS_SHOWN};
use crate::scenario::Ending;
use crate::scenario::game::{Command, Game, LARGEST_SEED, Message, Suggestion, Turn};
use crate::scenario::model::Scenario;
use crate::store::random_number;
use crate::web::plumbing::{Error, Visitor};

#[derive(Default, Deserialize, Serialize)]
pub struct GameForm {
    /// A new game has none yet.
    pub seed: Option<u64>,
    /// One a line.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub commands: String,
    /// The next one.
    #[serde(default, skip_serializing)]
    command: String,
}

impl GameForm {
    /// The same game, once rooms have the numbers that `moved` gives them.
    pub fn follow_rooms(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        let lines = self.commands.lines().map(|line| Command::following_rooms(line, &moved));
        self.commands = lines.collect::<Vec<String>>().join("\n");
    }

    fn all_commands(&self) -> Result<Vec<String>, Error> {
        let lines = self.commands.lines().chain(self.command.lines());
        let typed = lines.filter(|line| !line.trim().is_empty());
        let commands: Vec<String> = typed.take(MOST_COMMANDS + 1).map(String::from).collect();
        if commands.len() > MOST_COMMANDS { Err(Error::TooManyCommands) } else { Ok(commands) }
    }
}

/// A way to open a game: as a link, or as a form when it is too long for an address.
pub struct GameLink {
    pub action: String,
    pub seed: u64,
    pub commands: String,
    pub url: Option<String>,
}

impl GameLink {
    /// `path` is where the game is played.
    pub fn new(visitor: &Visitor, path: &str, seed: u64, commands: &[String]) -> Self {
        let form =
            GameForm { seed: Some(seed), commands: commands.join("\n"), command: String::new() };
        let query = serde_urlencoded::to_string(&form).unwrap_or_default();
        // A browser sends each line end as CRLF, which takes three characters more.
        let fits = query.len() + "%0D".len() * commands.len() <= LONGEST_GAME_QUERY;
        Self {
            action: visitor.link(path),
            seed,
            commands: form.commands,
            url: fits.then(|| visitor.url(format!("{path}?{query}"))),
        }
    }

    pub fn method(&self) -> &'static str {
        if self.url.is_some() { "get" } else { "post" }
    }
}

#[derive(Template)]
#[template(path = "scenario/game.html")]
pub struct GameView<'a> {
    visitor: &'a Visitor,
    /// The last ones. There is always the start.
    turns: Vec<Turn<'a>>,
    turns_left_out: usize,
    suggestions: Vec<Suggestion>,
    is_fenced: bool,
    game: GameLink,
    /// The same game, less its last command.
    undo: Option<GameLink>,
    /// Nobody else could open a link to the game of a draft.
    pub can_be_shared: bool,
}

impl<'a> GameView<'a> {
    /// It can take a second, so it is called off the async threads.
    pub fn play(
        visitor: &'a Visitor,
        scenario: &'a Scenario,
        path: &str,
        form: &GameForm,
    ) -> Result<Self, Error> {
        let commands = form.all_commands()?;
        let seed = form.seed.unwrap_or_else(|| random_number() & LARGEST_SEED);
        let mut game = Game::play(scenario, seed, &commands)?;
        let turns_left_out = game.turns.len().saturating_sub(TURNS_SHOWN);
        Ok(Self {
            visitor,
            turns: game.turns.split_off(turns_left_out),
            turns_left_out,
            suggestions: game.suggestions(visitor.language),
            can_be_shared: true,
            is_fenced: scenario.fence.is_some(),
            game: GameLink::new(visitor, path, seed, &commands),
            undo: commands
                .split_last()
                .map(|(_, earlier)| GameLink::new(visitor, path, seed, earlier)),
        })
    }

    fn now(&self) -> &Turn<'a> {
        &self.turns[self.turns.len() - 1]
    }

    fn outcome(&self) -> &'static str {
        match self.now().ending {
            Some(Ending::Victory) => "victory",
            Some(Ending::Defeat) => "defeat",
            None => "abandoned",
        }
    }

    fn styled_parts<'t>(&self, message: &'t str) -> Vec<StyledText<'t>> {
        styled_parts(message)
    }
}
