//! The media that a text is checked with, before any of them has an address.

use std::collections::HashMap;

use super::{NameKey, link};
use crate::source::Span;

/// No such host can exist. An address here is about as long as a real one.
const STAND_IN: &str = "https://pictures-and-sounds-of-this-scenario.invalid/media/";

/// Each name's position in the list that it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hosted(HashMap<NameKey, usize>);

impl Hosted {
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(names.into_iter().map(|name| NameKey::of(name.as_ref())).zip(0..).collect())
    }

    pub fn position(&self, name: &NameKey) -> Option<usize> {
        self.0.get(name).copied()
    }

    /// Edits that put an address in place of each name, so that the text reads as it will for the bot.
    pub fn stand_ins(&self, text: &str) -> Vec<(Span, String)> {
        if self.0.is_empty() {
            return Vec::new();
        }
        link(text, |name| Some(format!("{STAND_IN}{}", self.position(name)?)))
    }

    /// The position of the medium that such an address stands for.
    pub fn position_of_stand_in(address: &str) -> Option<usize> {
        address.strip_prefix(STAND_IN)?.parse().ok()
    }
}
