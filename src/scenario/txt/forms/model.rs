//! What the fields of a room's form hold. Texts are as their author types them, and empty for `null`.

use serde::{Deserialize, Serialize};

use crate::scenario::model::{Comparison, Ending, Operator};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomForm {
    /// The title of the whole scenario.
    pub title: String,
    pub name: String,
    /// The menu entry of the exits that lead here, unless they have their own.
    pub label: String,
    pub story: String,
    /// A padlock is an exit that asks for a code.
    pub exits: Vec<ExitForm>,
    pub items: Vec<ItemForm>,
    pub arrivals: Vec<ArrivalForm>,
    pub actions: Vec<RuleForm>,
    pub events: Vec<RuleForm>,
    pub riddle: Option<RiddleForm>,
    pub fight: Option<FightForm>,
    pub shop: Option<ShopForm>,
    pub ending: Option<EndingForm>,
    /// The lines that no form can show, in the notation.
    pub other_lines: Vec<String>,
    /// Likewise, the groups of the object line.
    pub other_objects: Vec<String>,
    /// The room's comments, which a form shows and never changes.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    /// A position, from 1.
    Room(usize),
    Previous,
    /// The room of this name, which is added unless there is one.
    New(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExitForm {
    pub to: Destination,
    /// Its own menu entry. Without one, it has that of its room.
    pub label: String,
    /// What the player types to take it. Without one, they type the room's name.
    pub word: String,
    pub conditions: Vec<ConditionForm>,
    pub stays_open: bool,
    pub refused: String,
    pub allowed: String,
}

impl ExitForm {
    pub fn open(to: Destination) -> Self {
        Self {
            to,
            label: String::new(),
            word: String::new(),
            conditions: Vec::new(),
            stays_open: false,
            refused: String::new(),
            allowed: String::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ItemForm {
    pub name: String,
    pub place: String,
    /// What the player reads on examining that place.
    pub seen: String,
    pub taken: String,
    pub description: String,
    pub look_label: String,
    pub take_label: String,
    pub description_label: String,
}

/// A group of the object line that takes effect at each entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArrivalForm {
    pub effect: EffectForm,
    pub text: String,
    pub description: String,
}

/// An action or an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct RuleForm {
    pub label: String,
    /// An action's verb and target. If it is empty, it is made from the label.
    pub command: String,
    pub conditions: Vec<ConditionForm>,
    pub effects: Vec<EffectForm>,
    /// The room that the player is then taken to.
    pub to: Option<Destination>,
    pub text: String,
    pub refused: String,
    pub once: bool,
    /// The hidden state that remembers that it has happened, if it happens only once.
    pub mark: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ConditionForm {
    Has { item: String },
    Lacks { item: String },
    Code { code: i64 },
    Compare { variable: String, sign: Comparison, number: i64 },
    CompareVariables { variable: String, sign: Comparison, other: String },
    Between { variable: String, low: i64, high: i64 },
    Text { variable: String, test: TextTest, word: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TextTest {
    Is,
    IsNot,
    Contains,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EffectForm {
    Give {
        item: String,
        description: String,
    },
    Take {
        item: String,
    },
    /// Gives a hidden state.
    Remember {
        item: String,
        description: String,
    },
    Forget {
        item: String,
    },
    Number {
        variable: String,
        operator: Operator,
        number: i64,
    },
    Roll {
        variable: String,
        operator: Operator,
        low: i64,
        high: i64,
    },
    Copy {
        variable: String,
        operator: Operator,
        other: String,
    },
    Text {
        variable: String,
        value: String,
        description: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EndingForm {
    pub ending: Ending,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RiddleForm {
    pub question: String,
    /// Those that are right, with commas between them.
    pub answers: String,
    pub right: String,
    pub to: Option<Destination>,
    pub wrong: String,
    /// The text variable that gets the player's answer.
    pub variable: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FightForm {
    /// The menu entry that strikes a blow.
    pub label: String,
    pub command: String,
    /// The damage that brings the enemy down.
    pub strength: i64,
    /// The variable that counts that damage.
    pub wounds: String,
    pub player_die: i64,
    pub enemy_die: i64,
    /// The variable of the player's hit points.
    pub hit_points: String,
    /// How many of them the player gets at the first visit.
    pub gift: i64,
    pub blow: String,
    pub counterblow: String,
    pub won: String,
    pub won_to: Option<Destination>,
    pub lost: String,
    pub lost_to: Option<Destination>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShopForm {
    /// The variable of the player's money.
    pub money: String,
    /// How much of it the player gets at the first visit.
    pub gift: i64,
    pub verb: String,
    pub wares: Vec<WareForm>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WareForm {
    pub name: String,
    pub price: i64,
    pub description: String,
    /// If it is empty, the menu entry gives the name and the price.
    pub label: String,
    pub bought: String,
    pub refused: String,
}
