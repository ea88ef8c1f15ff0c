//! What a player types.

use crate::scenario::model::Scenario;
use crate::source::Language;

/// The target of an action when none is typed.
pub const NO_TARGET: &str = "...";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// `choice` is in lower case. `code` is `None` if it is not a number.
    Go {
        choice: String,
        code: Option<i64>,
    },
    Take(String),
    Drop(String),
    Inspect(String),
    Reply(String),
    Edit(String, i64),
    Act {
        verb: String,
        target: String,
    },
    Menu(String),
    Inventory,
    GiveUp,
    /// A known command that lacks its argument.
    Incomplete,
    Unknown,
}

impl Command {
    pub fn go(choice: impl ToString, code: i64) -> Self {
        Self::Go { choice: choice.to_string(), code: Some(code) }
    }

    pub fn text_length(&self) -> usize {
        match self {
            Self::Go { choice: text, .. }
            | Self::Take(text)
            | Self::Drop(text)
            | Self::Inspect(text)
            | Self::Reply(text)
            | Self::Edit(text, _)
            | Self::Menu(text) => text.len(),
            Self::Act { verb, target } => verb.len() + target.len(),
            Self::Inventory | Self::GiveUp | Self::Incomplete | Self::Unknown => 0,
        }
    }

    /// On Discord each argument has its own box. Here the room tells where a name with spaces ends.
    pub fn parse(line: &str, scenario: &Scenario, room: usize) -> Self {
        let line = line.trim_start();
        let line = line.strip_prefix("j!").or_else(|| line.strip_prefix('/')).unwrap_or(line);
        let (word, untrimmed) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = untrimmed.trim();
        match word.to_lowercase().as_str() {
            "reculer" | "back" => Self::Go {
                choice: "0".to_owned(),
                code: if rest.is_empty() { Some(0) } else { rest.parse().ok() },
            },
            "examiner" | "inspect" => Self::Inspect(rest.to_owned()),
            "inventaire" | "inventory" => Self::Inventory,
            "abandonner" | "giveup" => Self::GiveUp,
            "avancer" | "go" | "prendre" | "take" | "jeter" | "throw" | "repondre" | "répondre"
            | "reply" | "action" | "menu"
                if rest.is_empty() =>
            {
                Self::Incomplete
            }
            "avancer" | "go" => Self::parse_go(rest.to_lowercase(), scenario, room),
            "prendre" | "take" => Self::Take(rest.to_lowercase()),
            "jeter" | "throw" => Self::Drop(rest.to_owned()),
            "repondre" | "répondre" | "reply" => Self::Reply(rest.to_owned()),
            "modifier" | "edit" => rest
                .rsplit_once(' ')
                .and_then(|(name, value)| {
                    Some(Self::Edit(name.trim_end().to_owned(), value.parse().ok()?))
                })
                .unwrap_or(Self::Incomplete),
            "action" => Self::parse_action(rest, scenario, room),
            "menu" => Self::Menu(rest.to_owned()),
            _ => Self::Unknown,
        }
    }

    fn parse_go(choice: String, scenario: &Scenario, room: usize) -> Self {
        let exits = scenario.rooms.get(room).map_or(&[][..], |room| &room.exits);
        let is_whole = || {
            scenario.room_names.contains_key(&choice)
                || exits.iter().any(|exit| exit.alias.as_ref() == Some(&choice))
        };
        match choice.rsplit_once(' ') {
            Some((name, code)) if !is_whole() => {
                Self::Go { choice: name.trim_end().to_owned(), code: code.parse().ok() }
            }
            _ => Self::go(choice, 0),
        }
    }

    fn parse_action(words: &str, scenario: &Scenario, room: usize) -> Self {
        let local = scenario.rooms.get(room).into_iter().flat_map(|room| &room.actions);
        let known = local.chain(&scenario.global_actions).map(|action| action.verb.as_str());
        let begins_with = |verb: &&str| {
            words.strip_prefix(verb).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        let length = known
            .filter(begins_with)
            .map(str::len)
            .max()
            .or(words.find(' '))
            .unwrap_or(words.len());
        let (verb, target) = words.split_at(length);
        let target =
            Some(target.trim_start()).filter(|target| !target.is_empty()).unwrap_or(NO_TARGET);
        Self::Act { verb: verb.to_owned(), target: target.to_owned() }
    }

    /// As it is typed. The bot takes both languages in any channel.
    pub fn typed(&self, language: Language) -> String {
        let ([french, english], argument) = match self {
            Self::Go { choice, code: Some(code) } if *code != 0 => {
                (["avancer", "go"], format!("{choice} {code}"))
            }
            Self::Go { choice, .. } => (["avancer", "go"], choice.clone()),
            Self::Take(item) => (["prendre", "take"], item.clone()),
            Self::Drop(item) => (["jeter", "throw"], item.clone()),
            Self::Inspect(target) => (["examiner", "inspect"], target.clone()),
            Self::Reply(answer) => (["repondre", "reply"], answer.clone()),
            Self::Edit(name, value) => (["modifier", "edit"], format!("{name} {value}")),
            Self::Act { verb, target } if target == NO_TARGET => (["action"; 2], verb.clone()),
            Self::Act { verb, target } => (["action"; 2], format!("{verb} {target}")),
            Self::Menu(label) => (["menu"; 2], label.clone()),
            Self::Inventory => (["inventaire", "inventory"], String::new()),
            Self::GiveUp => (["abandonner", "giveup"], String::new()),
            Self::Incomplete | Self::Unknown => ([""; 2], String::new()),
        };
        let word = if language == Language::Fr { french } else { english };
        format!("{word} {argument}").trim_end().to_owned()
    }
}
