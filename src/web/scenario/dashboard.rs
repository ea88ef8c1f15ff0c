//! What a YAML game shows beside its story: its HUD, its clock, and that it is our reading of the format.

use askama::Template;

use super::game_link::GameLink;
use crate::scenario::game::{Clock, Command, Game};
use crate::scenario::model::HudPosition;
use crate::web::plumbing::Visitor;

#[derive(Template)]
#[template(path = "scenario/dashboard.html")]
pub struct Dashboard<'a> {
    visitor: &'a Visitor,
    hud: Vec<(HudPosition, Vec<String>)>,
    clock: Option<Clock>,
    game: GameLink,
}

impl<'a> Dashboard<'a> {
    /// `None` for a `.txt` scenario.
    pub fn of(visitor: &'a Visitor, game: &Game, link: GameLink) -> Option<Self> {
        let hud = game.turns.last().filter(|_| game.scenario().is_yaml)?.hud.clone();
        Some(Self { visitor, hud, clock: game.clock(), game: link })
    }

    fn waiting(&self, clock: &Clock) -> String {
        Command::Wait(clock.seconds_left).typed(self.visitor.language)
    }

    /// Such as `1:05`.
    fn minutes_and_seconds(&self, clock: &Clock) -> String {
        format!("{}:{:02}", clock.seconds_left / 60, clock.seconds_left % 60)
    }
}
