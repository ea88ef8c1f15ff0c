//! Plays a `.txt` scenario as the bot does. A game is nothing but its seed and its commands.

mod command;
mod commands;
mod dice;
mod engine;
mod menu;
mod narrator;
mod rules;
mod state;
mod turn;

pub use command::{Command, NO_TARGET};
pub use dice::{Dice, LARGEST_SEED, Luck, SeedBuilder};
pub use engine::{Effort, Engine};
pub use menu::fixed_menu;
pub use narrator::Message;
#[cfg(test)]
pub use narrator::Notice;
pub use state::State;
pub use turn::{Game, Suggestion, TooLarge, Turn, Value};
