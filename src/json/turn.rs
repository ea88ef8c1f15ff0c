//! One turn of a game.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use crate::scenario::Ending;
use crate::scenario::game::{Message, Turn};
use crate::scenario::model::Value;
use crate::source::Language;

#[derive(Serialize, ToSchema)]
#[schema(as = Turn)]
pub struct TurnJson<'s> {
    command: String,
    said: Vec<MessageJson>,
    over: bool,
    ending: Option<EndingJson>,
    room: usize,
    inventory: Vec<&'s str>,
    hidden: Vec<&'s str>,
    #[schema(value_type = std::collections::HashMap<String, ValueJson>)]
    variables: IndexMap<&'s str, ValueJson>,
    /// The menu that came with this turn's messages, if any.
    menu: Vec<String>,
    /// In a YAML game, the entries that are shown and cannot be picked. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    greyed: Vec<&'s str>,
    /// In a YAML game, the text at each position beside the story. It is left out if there is none.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schema(value_type = std::collections::HashMap<String, Vec<String>>, required = false)]
    hud: IndexMap<String, Vec<String>>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Message)]
enum MessageJson {
    Text(String),
    Notice { notice: String, message: String },
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Ending)]
pub(super) enum EndingJson {
    Victory,
    Defeat,
}

impl From<Ending> for EndingJson {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Victory => Self::Victory,
            Ending::Defeat => Self::Defeat,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Value)]
enum ValueJson {
    Number(i64),
    Text(String),
}

impl<'s> TurnJson<'s> {
    pub fn of(turn: Turn<'s>, language: Language) -> Self {
        let said = turn.said.into_iter().filter_map(|said| match said {
            Message::Prose(text) | Message::Bare(text) => Some(MessageJson::Text(text)),
            Message::Notice(notice, subject) => Some(MessageJson::Notice {
                notice: notice.to_string(),
                message: notice.message(&subject, language),
            }),
            Message::Sound(_) | Message::Silence => None,
        });
        let variables = turn.variables.into_iter().map(|(name, value)| match value {
            Value::Number(number) => (name, ValueJson::Number(number)),
            Value::Text(text) => (name, ValueJson::Text(text)),
        });
        Self {
            command: turn.command,
            said: said.collect(),
            over: turn.over,
            ending: turn.ending.map(EndingJson::from),
            room: turn.room,
            inventory: turn.inventory,
            hidden: turn.hidden,
            variables: variables.collect(),
            menu: turn.menu,
            greyed: turn.greyed,
            hud: turn
                .hud
                .into_iter()
                .map(|(position, parts)| (position.to_string(), parts))
                .collect(),
        }
    }
}
