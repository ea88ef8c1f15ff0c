//! Plays a `.txt` scenario as the bot does. A game is nothing but its seed and its commands.

mod arithmetic;
mod choices;
mod command;
mod dice;
mod effort;
mod engine;
mod execute;
mod inspect;
mod menu;
mod narrator;
mod rules;
mod show;
mod state;
mod turn;

pub use choices::Choices;
pub use command::{Command, NO_TARGET};
pub use dice::{Dice, LARGEST_SEED, Luck, SeedBuilder};
pub use effort::Effort;
pub use engine::Engine;
pub use menu::{fixed_menu, is_previous, menu};
pub use narrator::Message;
#[cfg(test)]
pub use narrator::Notice;
pub use state::State;
pub use turn::{Game, Suggestion, TooLarge, Turn};
