//! A `.txt` scenario as typed values. Rooms count from 0 here, and from 1 in the file.

pub mod markup;
mod query;

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use crate::limits::HEAVIEST_SCENARIO;
use crate::source::Span;

#[derive(Debug, Default)]
pub struct Scenario {
    pub title: Text,
    /// The language of the code fence around messages, if they have one.
    pub fence: Option<String>,
    pub options: Vec<Labelled<String>>,
    pub rooms: Vec<Room>,
    /// The first room of each lower-case name.
    pub room_names: HashMap<String, usize>,
    pub global_actions: Vec<Action>,
    pub alias_labels: IndexMap<String, Label>,
    pub constants: Vec<Constant>,
    pub items: Names,
    pub variables: Names,
    /// Roughly how many bytes its parts take in memory, without their words.
    pub weight: usize,
}

impl Scenario {
    /// Whether it was too heavy to be kept whole. It then has all its rooms, but lacks some of their parts.
    pub fn is_partial(&self) -> bool {
        self.weight > HEAVIEST_SCENARIO
    }
}

/// Each distinct name has an index, so that a game compares numbers and not strings.
pub type Names = IndexSet<String>;

/// An item or a hidden state: an index into [`Scenario::items`].
pub type Item = usize;

/// An index into [`Scenario::variables`]. A number and a text may share one name.
pub type Variable = usize;

/// The variables that the bot sets itself, each under a French and an English name.
pub mod built_in {
    use super::Variable;

    pub const NAMES: [&str; 11] = [
        "resultat",
        "result",
        "valeur",
        "value",
        "reponse",
        "answer",
        "action_cible",
        "action_target",
        "action_cible_ok",
        "action_target_ok",
        "nb_parties_o",
    ];
    pub const ROLL: [Variable; 2] = [0, 1];
    pub const CODE: [Variable; 2] = [2, 3];
    pub const ANSWER: [Variable; 2] = [4, 5];
    pub const TARGET: [Variable; 2] = [6, 7];
    pub const MATCHED_TARGET: [Variable; 2] = [8, 9];
    pub const GAMES: Variable = 10;
}

/// Something to show, with its markers still in it.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub content: String,
    pub span: Span,
}

impl Text {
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
    pub exits: Vec<Exit>,
    /// Events and endings, in the order in which they run.
    pub triggers: Vec<Trigger>,
    pub actions: Vec<Action>,
}

/// One group of five fields on the object line.
#[derive(Debug)]
pub struct Object {
    pub kind: ObjectKind,
    pub span: Span,
    pub shown: Text,
    pub description: Text,
}

#[derive(Debug)]
pub enum ObjectKind {
    Item(Box<PlacedItem>),
    State(Item),
    Removal(Item),
    Number(Variable, Operation),
    Text(Variable, String),
}

/// An item that lies in a room until it is taken.
#[derive(Debug)]
pub struct PlacedItem {
    pub item: Item,
    /// Tells this copy from every other item that lies in the scenario.
    pub spot: usize,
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
    /// False when its letter case keeps it from matching anything that a player types.
    pub usable: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitTarget {
    Room(usize),
    Previous,
    Variable(Variable),
}

#[derive(Debug)]
pub struct Gate {
    pub conditions: Conditions,
    /// With `$`, a number that tells this gate from the others: it stays open once passed.
    pub latch: Option<usize>,
    pub refused: Text,
    pub allowed: Text,
}

#[derive(Debug)]
pub enum Trigger {
    Event(Rule),
    Ending(Ending, Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Victory,
    Defeat,
}

/// The body of an event or of a custom action. An event with a label fires only from the menu.
#[derive(Debug)]
pub struct Rule {
    pub conditions: Conditions,
    pub effects: Box<[Effect]>,
    pub text: Text,
    pub refused: Option<Text>,
    pub label: Option<Label>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Action {
    pub verb: String,
    pub target: String,
    pub rule: Rule,
}

#[derive(Debug, Default)]
pub struct Conditions {
    pub all: Box<[(Condition, Span)]>,
    pub written: Text,
}

#[derive(Debug)]
pub enum Condition {
    Has(Item),
    Lacks(Item),
    Code(i64),
    Compare(Operand, Comparison, Operand),
    Within {
        value: Operand,
        low: Operand,
        high: Operand,
        inside: bool,
    },
    /// Both sides may hold variables' markers. `wanted` is false for `!=` and `out`.
    Texts {
        left: String,
        right: String,
        substring: bool,
        wanted: bool,
    },
    /// Comparisons of plain words, which the bot skips, and nothing else.
    Never,
    UnknownOperator,
    Malformed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug)]
pub enum Operand {
    Number(i64),
    Variable(Variable),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Debug)]
pub enum EffectKind {
    Nothing,
    Jump(usize),
    JumpTo(Variable),
    Number(Variable, Operation),
    Text(Variable, String),
    Give(Item, List),
    Remove(Item, List),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    Inventory,
    Hidden,
}

/// An `_o` variable declared after the last room. On our shelves the bot never changes it for long.
#[derive(Debug)]
pub struct Constant {
    pub variable: Variable,
    pub value: Result<i64, String>,
    pub description: Text,
}
