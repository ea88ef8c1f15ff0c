//! What the bot says. The victory search plays without it.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use crate::scenario::model::{HudPosition, ItemId, ObjectKind, Scenario, Text, VariableId};
use crate::source::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A message in the scenario's code fence, if it has one.
    Prose(String),
    /// A message without a fence.
    Bare(String),
    /// The address of a sound that the bot would play.
    Sound(String),
    /// The sound that is playing stops.
    Silence,
    /// One of the bot's own messages, and what it is about.
    Notice(Notice, String),
}

impl Message {
    /// Roughly how many bytes it takes in an answer, where even a short one has its wrapping.
    pub fn weight(&self) -> usize {
        const WRAPPING: usize = 32;
        match self {
            Self::Prose(text) | Self::Bare(text) | Self::Sound(text) | Self::Notice(_, text) => {
                text.len() + WRAPPING
            }
            Self::Silence => WRAPPING,
        }
    }
}

/// The bot's own messages. Each displays as the key that the bot's language files give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Notice {
    ImpossibleChoice,
    WrongNbRooms,
    #[strum(serialize = "move_2nd_argument")]
    CodeNotANumber,
    ObjectUnknown,
    #[strum(serialize = "incorrect_answer1")]
    WrongAnswer,
    ObjectPickedUp,
    NoObject,
    LookWhat,
    LookNothing,
    LookImpossible,
    ThrowSuccess,
    ThrowUnknown,
    ActionImpossible,
    EditDone,
    EditImpossible,
    EditUnknown,
    #[strum(serialize = "incorrect_answer2")]
    UnknownOperator,
    ErrorVariable,
    #[strum(serialize = "error001-1")]
    EntryOperationFailed,
    #[strum(serialize = "error002-1")]
    EffectOperationFailed,
    Inventory,
    Giveup,
    NoGameInProgress,
    MissingArgument,
    UnknownCommand,
}

impl Notice {
    /// Whether it is about a fault of the scenario. It then quotes the line, and so perhaps an answer.
    pub fn is_for_the_author(self) -> bool {
        matches!(
            self,
            Self::UnknownOperator
                | Self::ErrorVariable
                | Self::EntryOperationFailed
                | Self::EffectOperationFailed
        )
    }

    pub fn message(self, subject: &str, language: Language) -> String {
        language.say_with(&format!("notice-{self}"), [("subject", subject)]).trim_end().to_owned()
    }
}

/// Something that has a description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Item(ItemId),
    Variable(VariableId),
}

#[derive(Debug)]
pub struct Narrator<'a> {
    pub said: Vec<Message>,
    /// The last menu shown in this turn.
    pub menu: Vec<String>,
    pub hud: BTreeMap<HudPosition, &'a Text>,
    /// The latest description given to each thing.
    descriptions: HashMap<Subject, Cow<'a, str>>,
    /// The size of the descriptions that are not the scenario's own words.
    pub description_bytes: usize,
    /// How many more bytes this game may say.
    pub bytes_left: usize,
}

impl<'a> Narrator<'a> {
    pub fn new(scenario: &'a Scenario, bytes_left: usize) -> Self {
        let of_objects = scenario.objects().filter_map(|object| {
            let subject = match &object.kind {
                ObjectKind::Item(placed) => Subject::Item(placed.item),
                ObjectKind::State(item) => Subject::Item(*item),
                ObjectKind::Number(variable, _) => Subject::Variable(*variable),
                ObjectKind::Removal(_) | ObjectKind::Text(..) => return None,
            };
            Some((subject, &object.description))
        });
        let of_constants = scenario
            .constants
            .iter()
            .chain(&scenario.starting_values)
            .map(|c| (Subject::Variable(c.variable), &c.description));
        let descriptions = of_objects
            .chain(of_constants)
            .map(|(subject, Text { content, .. })| (subject, content.into()));
        Self {
            said: Vec::new(),
            menu: Vec::new(),
            hud: BTreeMap::new(),
            descriptions: descriptions.collect(),
            description_bytes: 0,
            bytes_left,
        }
    }

    pub fn set_description(&mut self, subject: Subject, description: Cow<'a, str>) {
        if let Cow::Owned(added) = &description {
            self.description_bytes += added.len();
        }
        if let Some(Cow::Owned(replaced)) = self.descriptions.insert(subject, description) {
            self.description_bytes -= replaced.len();
        }
    }

    pub fn description(&self, subject: Subject) -> &str {
        self.descriptions.get(&subject).map_or("...", |description| description)
    }

    /// Takes `bytes` out of what may still be said; false once that is spent.
    pub fn spend_bytes(&mut self, bytes: usize) -> bool {
        self.bytes_left = self.bytes_left.saturating_sub(bytes);
        self.bytes_left > 0
    }
}
