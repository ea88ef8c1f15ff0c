//! The two ways to look at a game.

use serde::{Deserialize, Serialize};

/// An author sees the game's state and every command that the room takes. A player sees the story.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    Player,
    Author,
}

impl View {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Author,
            Self::Author => Self::Player,
        }
    }
}
