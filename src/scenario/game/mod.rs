//! Plays a `.txt` scenario as the bot does. A game is nothing but its seed and its commands.

mod answers;
mod arithmetic;
mod cheat;
mod choices;
mod command;
mod dice;
mod effort;
mod engine;
mod execute;
mod inspect;
mod menu;
mod narrator;
mod possible;
mod rules;
mod show;
mod state;
mod story;
mod turn;
mod understand;
mod visit;
mod vocabulary;
mod ways;

pub use cheat::Cheat;
pub use choices::Prompt;
pub use command::{Command, NO_TARGET};
pub use dice::{Dice, LARGEST_SEED, Luck, SeedBuilder, mix};
pub use effort::Effort;
pub use engine::Engine;
pub use menu::{fixed_menu, is_previous, menu};
pub use narrator::{Message, Notice};
pub use state::State;
pub use turn::{Game, Suggestion, TooLarge, Turn};
pub use understand::{Doubt, DoubtKind};
pub use vocabulary::{is_filler, key_words_of};
