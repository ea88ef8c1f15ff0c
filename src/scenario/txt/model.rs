//! A `.txt` scenario as typed values. Rooms count from 0 here, and from 1 in the file.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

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
    Item(Lying),
    State(Item),
    Removal(Item),
    Number(Variable, Operation),
    Text(Variable, String),
}

/// An item that lies in a room until it is taken.
#[derive(Debug)]
pub struct Lying {
    pub item: Item,
    /// Tells this copy from every other item that lies in the scenario.
    pub spot: usize,
    pub place: String,
    pub place_text: Text,
    pub place_label: Option<Label>,
    pub take_label: Option<Label>,
    pub description_label: Option<Label>,
}

#[derive(Debug)]
pub struct Exit {
    pub alias: Option<String>,
    pub to: Destination,
    pub gate: Option<Box<Gate>>,
    /// False when its letter case keeps it from matching anything that a player types.
    pub usable: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Victory,
    Defeat,
}

/// The body of an event or of a custom action. An event with a label fires only from the menu.
#[derive(Debug)]
pub struct Rule {
    pub conditions: Conditions,
    pub effects: Vec<Effect>,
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
    pub all: Vec<(Condition, Span)>,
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
    Spelled(String),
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

impl Room {
    pub fn events(&self) -> impl Iterator<Item = &Rule> {
        self.triggers.iter().filter_map(|trigger| match trigger {
            Trigger::Event(rule) => Some(rule),
            Trigger::Ending(..) => None,
        })
    }

    /// The events that fire by themselves.
    pub fn automatic_events(&self) -> impl Iterator<Item = &Rule> {
        self.events().filter(|rule| rule.label.is_none())
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.events().chain(self.actions.iter().map(|action| &action.rule))
    }

    pub fn gates(&self) -> impl Iterator<Item = &Gate> {
        self.exits.iter().filter_map(|exit| exit.gate.as_deref())
    }

    /// The first ending: a later one never runs.
    pub fn ending(&self) -> Option<(Ending, &Text)> {
        self.triggers.iter().find_map(|trigger| match trigger {
            Trigger::Ending(ending, text) => Some((*ending, text)),
            Trigger::Event(_) => None,
        })
    }

    pub fn lying(&self) -> impl Iterator<Item = &Lying> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Item(lying) => Some(lying),
            _ => None,
        })
    }

    /// The text variable that `repondre` sets here.
    pub fn question(&self) -> Option<(Variable, &Object)> {
        self.objects.iter().rev().find_map(|object| match object.kind {
            ObjectKind::Text(variable, _) => Some((variable, object)),
            _ => None,
        })
    }

    pub fn leads_back(&self) -> bool {
        self.exits.iter().any(|exit| exit.to == Destination::Previous)
    }
}

impl Lying {
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        [&self.place_label, &self.take_label, &self.description_label].into_iter().flatten()
    }
}

impl Conditions {
    pub fn iter(&self) -> impl Iterator<Item = &Condition> {
        self.all.iter().map(|(condition, _)| condition)
    }
}

impl Condition {
    pub fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Compare(left, _, right) => vec![left, right],
            Self::Within { value, low, high, .. } => vec![value, low, high],
            _ => Vec::new(),
        }
    }
}

impl Operation {
    pub fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Apply(_, operand) => vec![operand],
            Self::Roll(_, low, high) => vec![low, high],
            Self::Nothing | Self::Fails => Vec::new(),
        }
    }
}

impl Scenario {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.rooms
            .iter()
            .flat_map(Room::rules)
            .chain(self.global_actions.iter().map(|action| &action.rule))
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.rules().flat_map(|rule| &rule.effects)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.rooms.iter().flat_map(|room| &room.objects)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &(Condition, Span)> {
        let gates = self.rooms.iter().flat_map(Room::gates).map(|gate| &gate.conditions);
        gates
            .chain(self.rules().map(|rule| &rule.conditions))
            .flat_map(|conditions| &conditions.all)
    }

    /// Every change to a number variable, on an object line or in an effect.
    pub fn operations(&self) -> impl Iterator<Item = (Variable, &Operation, Span)> {
        let on_entry = self.objects().filter_map(|object| match &object.kind {
            ObjectKind::Number(variable, operation) => Some((*variable, operation, object.span)),
            _ => None,
        });
        on_entry.chain(self.effects().filter_map(|effect| match &effect.kind {
            EffectKind::Number(variable, operation) => Some((*variable, operation, effect.span)),
            _ => None,
        }))
    }

    /// Every value given to a text variable, on an object line or in an effect.
    pub fn text_assignments(&self) -> impl Iterator<Item = (Variable, &str, Span)> {
        let on_entry = self.objects().filter_map(|object| match &object.kind {
            ObjectKind::Text(variable, value) => Some((*variable, value.as_str(), object.span)),
            _ => None,
        });
        on_entry.chain(self.effects().filter_map(|effect| match &effect.kind {
            EffectKind::Text(variable, value) => Some((*variable, value.as_str(), effect.span)),
            _ => None,
        }))
    }

    /// Every text that can be shown.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        let of_rooms = self.rooms.iter().flat_map(|room| {
            let objects =
                room.objects.iter().flat_map(|object| [&object.shown, &object.description]);
            let places = room.lying().map(|lying| &lying.place_text);
            let gates = room.gates().flat_map(|gate| [&gate.refused, &gate.allowed]);
            [&room.text]
                .into_iter()
                .chain(objects)
                .chain(places)
                .chain(gates)
                .chain(room.ending().map(|(_, text)| text))
        });
        let of_rules = self.rules().flat_map(|rule| [&rule.text].into_iter().chain(&rule.refused));
        let descriptions = self.effects().filter_map(|effect| effect.description.as_ref());
        [&self.title].into_iter().chain(of_rooms).chain(of_rules).chain(descriptions)
    }

    /// The room that a number or a lower-case name stands for.
    pub fn room_called(&self, word: &str) -> Option<usize> {
        self.room_names.get(word).copied().or_else(|| self.room_numbered(word.parse().ok()?))
    }

    pub fn room_numbered(&self, number: i64) -> Option<usize> {
        usize::try_from(number).ok()?.checked_sub(1).filter(|&room| room < self.rooms.len())
    }

    /// The rooms that the title line opens from anywhere, each with the word that enters it.
    pub fn rooms_open_from_anywhere(&self) -> impl Iterator<Item = (usize, &str)> {
        self.options
            .iter()
            .filter_map(|option| Some((self.room_called(&option.value)?, option.value.as_str())))
    }

    pub fn is_editable(&self, variable: Variable) -> bool {
        self.variables[variable].contains("(M)")
    }
}
