//! A scenario as typed values, whichever format it was written in.

pub mod built_in;
mod ids;
pub mod markup;
mod query;
mod signs;
mod yaml_parts;

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::limits::HEAVIEST_SCENARIO;
use crate::source::Span;
pub use ids::{ByItem, ByRoom, ByVariable, ItemId, Names, OneShotId, RoomId, VariableId};
pub use yaml_parts::{
    Availability, Block, Certainty, Choice, HudChange, HudPosition, INTERNAL, Timer,
};

#[derive(Debug, Default)]
pub struct Scenario {
    pub title: Text,
    /// The language of the code fence around messages, if they have one.
    pub fence: Option<String>,
    /// The entries that the title line adds to every menu.
    pub options: Vec<Labelled<String>>,
    pub rooms: ByRoom<Room>,
    /// The first room of each lower-case name.
    pub room_names: HashMap<String, RoomId>,
    /// The actions that work in every room.
    pub global_actions: Vec<Action>,
    /// The menu entry of each word that names an exit, as `sud` does in `sud->3`.
    pub alias_labels: IndexMap<String, Label>,
    pub constants: Vec<Constant>,
    /// The values that variables have before the first room.
    pub starting_values: Vec<Constant>,
    pub items: Names<ItemId>,
    pub variables: Names<VariableId>,
    /// Roughly how many bytes its parts take in memory, without their words.
    pub weight: usize,
    /// A YAML game also has `attendre`, and a menu that follows its state.
    pub is_yaml: bool,
    pub certainty: Certainty,
}

impl Scenario {
    /// Whether it was too heavy to be kept whole. It then has all its rooms, but lacks some of their parts.
    pub fn is_partial(&self) -> bool {
        self.weight > HEAVIEST_SCENARIO
    }
}

/// Something to show, with its markers still in it.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub content: String,
    pub span: Span,
    /// The first of these that holds is shown in place of `content`.
    #[expect(clippy::box_collection, reason = "a scenario holds many texts, and few have blocks")]
    pub blocks: Option<Box<Vec<Block>>>,
}

impl Text {
    pub fn new(content: String, span: Span) -> Self {
        Self { content, span, blocks: None }
    }

    pub fn blocks(&self) -> &[Block] {
        self.blocks.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn is_null(&self) -> bool {
        self.content == "null"
    }
}

/// The words of a menu entry.
pub type Label = Text;

#[derive(Debug)]
pub struct Labelled<T> {
    pub value: T,
    pub label: Label,
}

#[derive(Debug, Default)]
pub struct Room {
    pub name: String,
    pub label: Option<Label>,
    pub span: Span,
    pub text: Text,
    pub objects: Vec<Object>,
    /// How many of the objects are applied before the text is shown: those of YAML's `init`.
    pub objects_before_text: usize,
    pub exits: Vec<Exit>,
    /// Events and endings, in the order in which they run.
    pub triggers: Vec<Trigger>,
    pub actions: Vec<Action>,
    /// The global timers, then the room's own.
    pub timers: Vec<Timer>,
    /// The rules that only [`EffectKind::Run`] sets off.
    pub triggered: Vec<Rule>,
    /// The room that players and verdicts know this one as, if it is a model's room or an ending of that room.
    pub host: Option<RoomId>,
}

/// One group of five fields on the object line.
#[derive(Debug)]
pub struct Object {
    pub kind: ObjectKind,
    pub span: Span,
    /// What the player reads on taking the item, or on entering the room for the other kinds.
    pub shown: Text,
    /// What `examiner` shows.
    pub description: Text,
}

#[derive(Debug)]
pub enum ObjectKind {
    Item(Box<PlacedItem>),
    /// Gives a hidden state on entry.
    State(ItemId),
    /// Takes an item or a hidden state away on entry.
    Removal(ItemId),
    Number(VariableId, Operation),
    Text(VariableId, String),
}

/// An item that lies in a room until it is taken.
#[derive(Debug)]
pub struct PlacedItem {
    pub item: ItemId,
    /// Tells this copy from every other item that lies in the scenario.
    pub spot: OneShotId,
    /// What the player examines to notice it, such as `table`.
    pub location: String,
    pub location_text: Text,
    pub location_label: Option<Label>,
    pub take_label: Option<Label>,
    pub description_label: Option<Label>,
}

#[derive(Debug)]
pub struct Exit {
    pub alias: Option<String>,
    pub to: ExitTarget,
    pub gate: Option<Box<Gate>>,
    pub choice: Option<Box<Choice>>,
    /// False when its letter case keeps it from matching anything that a player types.
    pub usable: bool,
    /// It is written as its room's name, which gives it no menu entry.
    pub is_named: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExitTarget {
    Room(RoomId),
    Previous,
    Variable(VariableId),
}

/// The conditions of an exit, and what the player reads on being stopped or let through.
#[derive(Debug)]
pub struct Gate {
    pub conditions: Conditions,
    /// Present if the conditions hold a `$`: the gate then stays open once it has been passed.
    pub latch: Option<OneShotId>,
    pub refused: Text,
    pub allowed: Text,
}

#[derive(Debug)]
pub enum Trigger {
    Event(Rule),
    Ending(Ending, Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Victory,
    Defeat,
}

/// The body of an event or of a custom action. An event with a label fires only from the menu.
#[derive(Debug, Default)]
pub struct Rule {
    pub conditions: Conditions,
    pub effects: Box<[Effect]>,
    pub text: Text,
    pub refused: Option<Text>,
    pub label: Option<Label>,
    pub availability: Option<Box<Availability>>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Action {
    pub verb: String,
    pub target: ActionTarget,
    pub rule: Rule,
}

/// What follows the verb of a custom action.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum ActionTarget {
    /// Whatever the player types.
    Any,
    Named(String),
}

impl ActionTarget {
    const ANY: &str = "all";

    pub fn parse(word: &str) -> Self {
        if word == Self::ANY { Self::Any } else { Self::Named(word.to_owned()) }
    }

    pub fn as_written(&self) -> &str {
        match self {
            Self::Any => Self::ANY,
            Self::Named(name) => name,
        }
    }

    pub fn matches(&self, typed: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Named(name) => name == typed,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Conditions {
    pub all: Box<[(Condition, Span)]>,
    pub written: Text,
}

#[derive(Clone, Debug)]
pub enum Condition {
    Has(ItemId),
    Lacks(ItemId),
    /// The number that the player must type after the room.
    Code(i64),
    Compare(Operand, Comparison, Operand),
    Within {
        value: Operand,
        low: Operand,
        high: Operand,
        inside: bool,
    },
    /// Both sides may hold variables' markers.
    Texts {
        left: String,
        right: String,
        comparison: TextComparison,
    },
    /// Comparisons of plain words, which the bot skips, and nothing else.
    Never,
    UnknownOperator,
    Malformed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextComparison {
    Equal,
    NotEqual,
    /// The left side is a part of the right side.
    In,
    NotIn,
}

#[derive(Clone, Debug)]
pub enum Operand {
    Number(i64),
    Variable(VariableId),
    /// Text that becomes a number once its markers are replaced, such as `-v_x_v`.
    Spelled(Box<str>),
}

#[derive(Debug)]
pub enum Operation {
    Apply(Operator, Operand),
    Roll(Operator, Operand, Operand),
    Nothing,
    Fails,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Operator {
    Set,
    Add,
    Subtract,
    Multiply,
    Power,
    Divide,
    DivideTruncating,
}

#[derive(Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub description: Option<Text>,
    pub span: Span,
}

/// `CONTRIBUTING.md` says how to add one.
#[derive(Debug)]
pub enum EffectKind {
    Nothing,
    Jump(RoomId),
    JumpTo(VariableId),
    /// To the previous room.
    JumpBack,
    Number(VariableId, Operation),
    Text(VariableId, String),
    Give(ItemId, List),
    Remove(ItemId, List),
    /// Runs the rule at this position among the room's `triggered`.
    Run(usize),
    Hud(Box<HudChange>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum List {
    Inventory,
    Hidden,
}

/// A variable with its value. As one of a scenario's `constants`, it is an `_o` variable declared after the last
/// room, which on our shelves the bot never changes for long.
#[derive(Debug)]
pub struct Constant {
    pub variable: VariableId,
    pub value: Value,
    pub description: Text,
}

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Value {
    Number(i64),
    Text(String),
}
