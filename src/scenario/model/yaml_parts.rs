//! The parts of a scenario that only YAML can write.

use super::{Conditions, Label, Rule, Text, VariableId};

/// It starts the name of a variable that stands for something else, such as how often an event has run.
pub const INTERNAL: char = '§';

/// How far a game of ours tells what the bot would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    #[default]
    Exact,
    /// Some of it is a guess, such as the order in which a room's parts run.
    Guessed,
    /// Some of it is not played at all.
    Incomplete,
}

/// A text that is shown in place of another while its conditions hold.
#[derive(Clone, Debug)]
pub struct Block {
    pub conditions: Conditions,
    pub content: String,
}

/// When a menu entry can be picked. This does not stop a command that is typed.
#[derive(Debug, Default)]
pub struct Availability {
    pub visible_if: Conditions,
    pub greyed_if: Option<Conditions>,
}

impl Availability {
    pub fn lists_of_conditions(&self) -> impl Iterator<Item = &Conditions> {
        [&self.visible_if].into_iter().chain(&self.greyed_if)
    }
}

/// What an exit of YAML has more than one of `.txt`. It answers to its room as well as to its word.
#[derive(Debug)]
pub struct Choice {
    pub label: Option<Label>,
    /// Its effects are applied on the way through, and never jump. Its conditions repeat those of the gate.
    pub passage: Rule,
    /// Whether a typed command could take another exit instead, so that only the menu is sure to take this one.
    pub is_shadowed: bool,
}

#[derive(Debug)]
pub struct Timer {
    /// The seconds that are left. It is 0 while the timer is stopped.
    pub seconds: VariableId,
    /// Present if leaving the room cancels the timer. It is 1 once the timer has been started in this visit.
    pub was_started: Option<VariableId>,
    /// They run each second.
    pub ticks: Vec<Rule>,
    pub expiry: Rule,
}

impl Timer {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.ticks.iter().chain([&self.expiry])
    }
}

/// A place beside the story for a text that stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum HudPosition {
    TopLeft,
    Top,
    TopRight,
    Left,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

#[derive(Debug)]
pub enum HudChange {
    Show(HudPosition, Text),
    Clear(HudPosition),
    ClearAll,
}
