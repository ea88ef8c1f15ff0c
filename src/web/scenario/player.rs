//! A game as a player sees it: the story and their choices, and nothing that would spoil either.

use askama::Template;

use super::game::{GameLink, Played};
use super::transcript::Transcript;
use super::view::View;
use crate::scenario::game::{Choices, Command, NO_TARGET};
use crate::scenario::model::Scenario;
use crate::store::DocumentRevision;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "scenario/player.html")]
pub struct PlayerView<'a> {
    visitor: &'a Visitor,
    stored: &'a DocumentRevision,
    transcript: Transcript<'a>,
    choices: Choices,
    game: GameLink,
    /// The same game, less its last command.
    undo: Option<GameLink>,
    /// How many the scenario has. They are counted only once the game is over.
    endings: usize,
}

impl<'a> PlayerView<'a> {
    pub fn of(
        visitor: &'a Visitor,
        stored: &'a DocumentRevision,
        scenario: &Scenario,
        played: Played<'a>,
    ) -> Self {
        let Played { game, seed, commands } = played;
        let path = stored.play_path();
        let link =
            |commands: &[String]| GameLink::new(visitor, &path, View::Player, seed, commands);
        let choices = game.choices();
        let transcript =
            Transcript::new(visitor, game.turns, scenario.fence.is_some(), View::Player);
        let mut endings = 0;
        if transcript.now().over {
            endings = scenario.chart().size(stored.revision.unreached_rooms()).endings;
        }
        let undo = commands.split_last().map(|(_, earlier)| link(earlier));
        Self { visitor, stored, transcript, choices, game: link(&commands), undo, endings }
    }

    fn label(&self, command: &Command) -> String {
        let say = |key: &str, name: &str| self.visitor.say_of(key, name.replace('_', " "));
        match command {
            Command::Menu(label) => label.clone(),
            Command::Go { choice, .. } => say("choice-go", choice),
            Command::Take(item) => say("choice-take", item),
            Command::Inspect(target) if target.is_empty() => say("choice-look", ""),
            Command::Inspect(target) => say("choice-inspect", target),
            Command::Act { verb, target } if target == NO_TARGET => say("choice-act", verb),
            Command::Act { verb, target } => say("choice-act", &format!("{verb} {target}")),
            other => self.typed(other),
        }
    }

    fn typed(&self, command: &Command) -> String {
        command.typed(self.visitor.language)
    }

    fn inspecting(&self, item: &str) -> String {
        self.typed(&Command::Inspect(item.to_owned()))
    }

    fn replying(&self) -> String {
        self.typed(&Command::Reply(String::new()))
    }
}
