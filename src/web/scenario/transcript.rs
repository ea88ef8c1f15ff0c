//! The turns of a game, as a list in a page.

use askama::Template;

use super::attachment::Attachment;
use super::chat::{StyledText, styled_parts};
use super::view::View;
use crate::limits::TURNS_SHOWN;
use crate::scenario::Ending;
use crate::scenario::game::{Cheat, Message, Notice, Turn};
use crate::source::{capitalised, readable};
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "scenario/transcript.html")]
pub struct Transcript<'a> {
    visitor: &'a Visitor,
    /// The last ones. There is always the start.
    turns: Vec<Turn<'a>>,
    turns_left_out: usize,
    is_fenced: bool,
    view: View,
}

impl<'a> Transcript<'a> {
    pub fn new(
        visitor: &'a Visitor,
        mut turns: Vec<Turn<'a>>,
        is_fenced: bool,
        view: View,
    ) -> Self {
        if view == View::Player {
            for turn in &mut turns {
                turn.said.retain(|said| !matches!(said, Message::Notice(notice, _) if notice.is_for_the_author()));
            }
        }
        let turns_left_out = turns.len().saturating_sub(TURNS_SHOWN);
        Self { visitor, turns: turns.split_off(turns_left_out), turns_left_out, is_fenced, view }
    }

    pub fn now(&self) -> &Turn<'a> {
        &self.turns[self.turns.len() - 1]
    }

    pub fn outcome(&self) -> &'static str {
        match self.now().ending {
            Some(Ending::Victory) => "victory",
            Some(Ending::Defeat) => "defeat",
            None => "abandoned",
        }
    }

    /// A player who picked from the menu sees its entry. Any other move is shown to them in plain words.
    fn typed(&self, turn: &Turn) -> String {
        match turn.command.strip_prefix("menu ") {
            Some(label) if self.view == View::Player => label.to_owned(),
            _ if turn.command.starts_with(Cheat::SIGN) => Cheat::shown(&turn.command),
            _ if self.view == View::Player => {
                capitalised(&readable(turn.command.trim_start_matches('/')))
            }
            _ => format!("/{}", turn.command.trim_start_matches('/')),
        }
    }

    fn is_a_wait(&self, turn: &Turn) -> bool {
        let is_refused = matches!(turn.said[..], [Message::Notice(..)]);
        matches!(turn.command.split_once(' '), Some(("attendre" | "wait", _))) && !is_refused
    }

    /// The page sends waits by itself, and a player is only shown those in which something happens.
    fn is_silent_wait(&self, turn: &Turn) -> bool {
        self.view == View::Player && turn.said.is_empty() && self.is_a_wait(turn)
    }

    fn inventory(&self, list: &str) -> String {
        let with_a_plain_name = |line: &str| match line.split_once(" : ") {
            _ if self.view == View::Author => line.to_owned(),
            Some((name, description)) => format!("{} : {description}", readable(name)),
            None => readable(line),
        };
        let lines: Vec<String> = list.split('\n').map(with_a_plain_name).collect();
        Notice::Inventory.message(&lines.join("\n"), self.visitor.language)
    }

    fn styled_parts<'t>(&self, message: &'t str) -> Vec<StyledText<'t>> {
        styled_parts(message)
    }
}
