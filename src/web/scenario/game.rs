//! A game as part of a page. It is its seed and its commands, and both travel with the page, so all
//! that it needs is a scenario and an address to send them back to.

use askama::Template;
use serde::Deserialize;

use super::dashboard::Dashboard;
use super::game_link::GameLink;
use super::transcript::Transcript;
use super::view::View;
use crate::limits::{MOST_CHEATS_LISTED, MOST_COMMANDS, MOST_LINES_AS_TYPED};
use crate::scenario::game::{Cheat, Command, Doubt, Game, LARGEST_SEED, Suggestion};
use crate::scenario::model::{RoomId, Scenario};
use crate::source::Language;
use crate::store::random_number;
use crate::web::plumbing::{Error, Visitor};

/// Where the forms of a draft's game are sent. The workshop's script takes them before they go.
pub const DRAFT_PATH: &str = "/app/workshop";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GameForm {
    /// A new game has no seed yet.
    pub seed: Option<u64>,
    /// The commands so far, one a line.
    pub commands: String,
    /// The next command, as it was typed.
    command: String,
    /// What was put in the box of a padlock or a riddle. It goes after `command`.
    answer: String,
    pub view: View,
    /// Set by the language switch, which sends the game along.
    pub language: Option<Language>,
    /// Only a draft's `commands` may hold cheats, and lines that are as a player typed them.
    #[serde(skip)]
    is_of_a_draft: bool,
}

/// It begins such a line. The workshop sends all its commands each time, without waiting for an answer.
const AS_TYPED: &str = "> ";

/// A game, and what it takes to play it again.
pub struct Played<'s> {
    pub game: Game<'s>,
    pub seed: u64,
    pub commands: Vec<String>,
    /// Why the last line was not played.
    pub doubt: Option<Doubt>,
}

impl GameForm {
    pub fn of_draft(seed: u64, commands: &str, view: View) -> Self {
        Self {
            seed: Some(seed),
            commands: commands.to_owned(),
            view,
            is_of_a_draft: true,
            ..Self::default()
        }
    }

    /// Makes the commands say the same once rooms have moved, or a name has changed. `scenario` is the one
    /// from before, which tells where a number is the word of an exit and so stays.
    pub fn follow(
        &mut self,
        scenario: &Scenario,
        moved: impl Fn(usize) -> Option<usize>,
        renamed: Option<&(String, String)>,
        language: Language,
    ) {
        let Ok(Played { game, commands, .. }) = self.play(scenario, language) else { return };
        let mut lines = Vec::new();
        // The first turn is the start, so each command goes with the turn that came before it.
        for (line, before) in commands.iter().zip(&game.turns) {
            let exits = &scenario.rooms[RoomId::from(before.room - 1)].exits;
            let is_a_word = |number: usize| {
                !line.starts_with(Cheat::SIGN)
                    && exits.iter().any(|exit| exit.alias == Some(number.to_string()))
            };
            let line = Command::following_rooms(line, |number| {
                moved(number).filter(|_| !is_a_word(number))
            });
            lines.push(match renamed {
                Some((from, to)) => Command::following_name(&line, from, to),
                None => line,
            });
        }
        self.commands = lines.join("\n");
    }

    /// A game can take a second, so this is called off the async threads.
    pub fn play<'s>(
        &self,
        scenario: &'s Scenario,
        language: Language,
    ) -> Result<Played<'s>, Error> {
        let next = format!("{} {}", self.command, self.answer);
        // A link holds only the bot's own commands, so it always replays the same game.
        let earlier = filled_lines(&self.commands).map(|line| match line.strip_prefix(AS_TYPED) {
            Some(typed) if self.is_of_a_draft => (typed, true),
            _ => (line, false),
        });
        let latest = filled_lines(next.trim_end()).map(|line| (line, self.view == View::Player));
        let lines: Vec<(&str, bool)> = earlier.chain(latest).collect();
        let to_understand = lines.iter().filter(|(_, is_as_typed)| *is_as_typed).count();
        if lines.len() > MOST_COMMANDS || to_understand > MOST_LINES_AS_TYPED {
            return Err(Error::TooManyCommands);
        }
        let seed = self.seed.unwrap_or_else(|| random_number() & LARGEST_SEED);
        let mut played = Played {
            game: Game::play(scenario, seed, &[])?,
            seed,
            commands: Vec::new(),
            doubt: None,
        };
        for (line, is_as_typed) in lines {
            played.doubt = None;
            if is_as_typed {
                played.understand(line, language)?;
            } else if self.is_of_a_draft
                && let Some(cheat) = Cheat::parse(line, scenario)
            {
                played.game.cheat(line, cheat)?;
                played.commands.push(line.to_owned());
            } else {
                played.run(line.to_owned())?;
            }
        }
        Ok(played)
    }
}

impl Played<'_> {
    fn run(&mut self, line: String) -> Result<(), Error> {
        self.game.run(&line)?;
        self.commands.push(line);
        Ok(())
    }

    fn understand(&mut self, line: &str, language: Language) -> Result<(), Error> {
        match self.game.understand(line) {
            Ok(None) => self.run(line.trim().to_owned())?,
            Ok(Some(command)) => self.run(command.typed(language))?,
            Err(doubt) => self.doubt = Some(doubt),
        }
        Ok(())
    }
}

/// The commands of a text, up to one more than a game may hold.
fn filled_lines(commands: &str) -> impl Iterator<Item = &str> {
    commands.lines().filter(|line| !line.trim().is_empty()).take(MOST_COMMANDS + 1)
}

/// The author's view.
#[derive(Template)]
#[template(path = "scenario/game.html")]
pub struct GameView<'a> {
    visitor: &'a Visitor,
    transcript: Transcript<'a>,
    dashboard: Option<Dashboard<'a>>,
    suggestions: Vec<Suggestion>,
    game: GameLink,
    /// The same game, less its last command.
    undo: Option<GameLink>,
    /// `None` unless this is the game of a draft, to which nobody else could open a link.
    cheats: Option<Cheats<'a>>,
}

/// The names of what an author may change.
struct Cheats<'a> {
    items: Vec<&'a str>,
    variables: Vec<&'a str>,
}

impl<'a> GameView<'a> {
    pub fn of(visitor: &'a Visitor, scenario: &Scenario, path: &str, played: Played<'a>) -> Self {
        let Played { game, seed, commands, .. } = played;
        let link = |commands: &[String]| GameLink::new(visitor, path, View::Author, seed, commands);
        Self {
            visitor,
            dashboard: Dashboard::of(visitor, &game, link(&commands)),
            suggestions: game.suggestions(visitor.language),
            transcript: Transcript::new(
                visitor,
                game.turns,
                scenario.fence.is_some(),
                View::Author,
            ),
            cheats: None,
            game: link(&commands),
            undo: commands.split_last().map(|(_, earlier)| link(earlier)),
        }
    }

    pub fn of_draft(visitor: &'a Visitor, scenario: &'a Scenario, played: Played<'a>) -> Self {
        let items = scenario.items.ids().map(|item| scenario.items[item].as_str());
        let variables =
            scenario.own_variables().map(|variable| scenario.variables[variable].as_str());
        let cheats = Cheats {
            items: items.take(MOST_CHEATS_LISTED).collect(),
            variables: variables.take(MOST_CHEATS_LISTED).collect(),
        };
        Self { cheats: Some(cheats), ..Self::of(visitor, scenario, DRAFT_PATH, played) }
    }
}
