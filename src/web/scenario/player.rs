//! A game as a player sees it: the story and their choices, and nothing that would spoil either.

use askama::Template;
use indexmap::IndexSet;

use super::dashboard::Dashboard;
use super::game::{DRAFT_PATH, Played};
use super::game_link::GameLink;
use super::transcript::Transcript;
use super::view::View;
use crate::scenario::game::{Command, DoubtKind, Game, NO_TARGET, Prompt};
use crate::scenario::model::Scenario;
use crate::source::{capitalised, readable};
use crate::store::DocumentRevision;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "scenario/player.html")]
pub struct PlayerView<'a> {
    visitor: &'a Visitor,
    /// `None` for a draft.
    stored: Option<&'a DocumentRevision>,
    transcript: Transcript<'a>,
    dashboard: Option<Dashboard<'a>>,
    buttons: Vec<Button>,
    boxes: Vec<AnswerBox>,
    /// What is said of a line that was not played, and what could be meant by it.
    question: Option<(String, Vec<Button>)>,
    game: GameLink,
    /// The same game, less its last command.
    undo: Option<GameLink>,
    /// How many the scenario has. They are counted only once the game is over.
    endings: usize,
}

struct Button {
    label: String,
    command: String,
}

struct AnswerBox {
    id: String,
    label: String,
    /// What comes before the answer.
    command: String,
    is_for_a_number: bool,
}

impl<'a> PlayerView<'a> {
    pub fn of(
        visitor: &'a Visitor,
        stored: Option<&'a DocumentRevision>,
        scenario: &Scenario,
        played: Played<'a>,
    ) -> Self {
        let Played { game, seed, commands, doubt } = played;
        let path = stored.map_or(DRAFT_PATH.to_owned(), DocumentRevision::play_path);
        let link =
            |commands: &[String]| GameLink::new(visitor, &path, View::Player, seed, commands);
        let choices = game.choices();
        let labeller = Labeller { visitor, game: &game, prompts: &choices.prompts };
        let buttons = choices.commands.iter().map(|command| labeller.button(command)).collect();
        let boxes = (1..)
            .zip(&choices.prompts)
            .map(|(number, prompt)| labeller.answer_box(number, prompt))
            .collect();
        let question = doubt.map(|doubt| {
            let key = match doubt.kind {
                DoubtKind::Ambiguous => "doubt-which",
                DoubtKind::NotUnderstood if doubt.options.is_empty() => "doubt-unknown",
                DoubtKind::NotUnderstood => "doubt-did-you-mean",
                DoubtKind::AsksForHelp => "doubt-help",
                DoubtKind::Scenery => "doubt-scenery",
            };
            (
                visitor.say_of(key, doubt.typed),
                doubt.options.iter().map(|command| labeller.button(command)).collect(),
            )
        });
        let dashboard = Dashboard::of(visitor, &game, link(&commands));
        let transcript =
            Transcript::new(visitor, game.turns, scenario.fence.is_some(), View::Player);
        let mut endings = 0;
        if let Some(stored) = stored.filter(|_| transcript.now().over) {
            endings = scenario.count_endings(stored.revision.unreached_rooms());
        }
        let undo = commands.split_last().map(|(_, earlier)| link(earlier));
        Self {
            visitor,
            stored,
            transcript,
            dashboard,
            buttons,
            boxes,
            question,
            game: link(&commands),
            undo,
            endings,
        }
    }

    fn inspecting(&self, item: &str) -> String {
        Command::Inspect(item.to_owned()).typed(self.visitor.language)
    }
}

struct Labeller<'a> {
    visitor: &'a Visitor,
    game: &'a Game<'a>,
    prompts: &'a IndexSet<Prompt>,
}

impl Labeller<'_> {
    fn say(&self, key: &str, name: &str) -> String {
        self.visitor.say_of(key, readable(name))
    }

    fn button(&self, command: &Command) -> Button {
        let typed = command.typed(self.visitor.language);
        let label = match command {
            Command::Menu(label) => label.clone(),
            Command::Go { choice, code: Some(0) | None } => {
                self.say("choice-go", self.game.name_of_exit(choice))
            }
            Command::Go { choice, .. } => self.label_of_padlock(choice),
            Command::Take(item) => self.say("choice-take", item),
            Command::Drop(item) => self.say("choice-drop", item),
            Command::Inspect(target) if target.is_empty() => self.say("choice-look", ""),
            Command::Inspect(target) => self.say("choice-inspect", target),
            Command::Reply(answer) => self.visitor.say_of("choice-reply", answer),
            Command::Act { verb, target } if target == NO_TARGET => capitalised(&readable(verb)),
            Command::Act { verb, target } => capitalised(&readable(&format!("{verb} {target}"))),
            _ => typed.clone(),
        };
        Button { label, command: typed }
    }

    /// A padlock that the story has not named goes by its place among the boxes.
    fn label_of_padlock(&self, word: &str) -> String {
        let unnamed = Prompt::Code { exit: word.to_owned(), is_named: false };
        match self.prompts.get_index_of(&unnamed) {
            Some(_) if self.prompts.len() == 1 => self.visitor.say("padlock"),
            Some(index) => self.visitor.say_of("padlock-number", index + 1),
            None => self.say("padlock-of", self.game.name_of_exit(word)),
        }
    }

    fn answer_box(&self, number: usize, prompt: &Prompt) -> AnswerBox {
        let (id, label) = match prompt {
            Prompt::Code { exit, .. } => (format!("code-{number}"), self.label_of_padlock(exit)),
            Prompt::Answer => ("answer".to_owned(), self.visitor.say("your-answer")),
            Prompt::Target { verb } => {
                (format!("target-{number}"), self.say("target-of", &capitalised(verb)))
            }
            Prompt::Value { variable } => {
                (format!("value-{number}"), self.say("value-of", variable.trim_end_matches("(M)")))
            }
        };
        let is_for_a_number = matches!(prompt, Prompt::Code { .. } | Prompt::Value { .. });
        AnswerBox { id, label, command: prompt.typed(self.visitor.language), is_for_a_number }
    }
}
