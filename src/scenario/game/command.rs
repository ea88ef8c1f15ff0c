//! What a player types, read into a [`Command`] and written back.

use super::Cheat;
use crate::scenario::model::{RoomId, Scenario};
use crate::source::{Language, readable};

/// The target of an action when none is typed.
pub const NO_TARGET: &str = "...";

/// The commands whose name is another in English.
const ENGLISH: [(&str, &str); 9] = [
    ("avancer", "go"),
    ("prendre", "take"),
    ("jeter", "throw"),
    ("examiner", "inspect"),
    ("repondre", "reply"),
    ("modifier", "edit"),
    ("attendre", "wait"),
    ("inventaire", "inventory"),
    ("abandonner", "giveup"),
];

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
    /// Lets so many seconds pass. Only a YAML game knows it.
    Wait(u32),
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

    pub fn act(verb: &str, target: &str) -> Self {
        Self::Act { verb: verb.to_owned(), target: target.to_owned() }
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
            Self::Wait(_) | Self::Inventory | Self::GiveUp | Self::Incomplete | Self::Unknown => 0,
        }
    }

    /// On Discord each argument has its own box. Here the room tells where a name with spaces ends.
    pub fn parse(line: &str, scenario: &Scenario, room: RoomId) -> Self {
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
            "attendre" | "wait" if scenario.is_yaml => {
                rest.parse().map_or(Self::Incomplete, Self::Wait)
            }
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
            "modifier" | "edit" => Self::parse_edit(rest),
            "action" => Self::parse_action(rest, scenario, room),
            "menu" => Self::Menu(rest.to_owned()),
            _ => Self::Unknown,
        }
    }

    fn parse_edit(words: &str) -> Self {
        if let Some((name, value)) = words.rsplit_once(' ')
            && let Ok(value) = value.parse()
        {
            return Self::Edit(name.trim_end().to_owned(), value);
        }
        Self::Incomplete
    }

    /// The last word is a code, unless it ends the name of a room or of an exit.
    fn parse_go(choice: String, scenario: &Scenario, room: RoomId) -> Self {
        let mut exits = scenario.rooms.get(room).into_iter().flat_map(|room| &room.exits);
        if let Some((name, code)) = choice.rsplit_once(' ')
            && !scenario.room_names.contains_key(&choice)
            && !exits.any(|exit| exit.alias.as_ref() == Some(&choice))
        {
            return Self::Go { choice: name.trim_end().to_owned(), code: code.parse().ok() };
        }
        Self::go(choice, 0)
    }

    /// The verb is the longest one that the room knows, or else the first word.
    fn parse_action(words: &str, scenario: &Scenario, room: RoomId) -> Self {
        let begins_with = |verb: &str| {
            words.strip_prefix(verb).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        let known_verbs = scenario.actions_in(room).map(|action| action.verb.as_str());
        let longest_known = known_verbs.filter(|verb| begins_with(verb)).map(str::len).max();
        let first_word = words.find(' ').unwrap_or(words.len());
        let (verb, target) = words.split_at(longest_known.unwrap_or(first_word));
        match target.trim_start() {
            "" => Self::act(verb, NO_TARGET),
            target => Self::act(verb, target),
        }
    }

    /// As it is typed. The bot takes both languages in any channel.
    pub fn typed(&self, language: Language) -> String {
        let french = match self {
            Self::Go { choice, code: Some(code) } if *code != 0 => {
                format!("avancer {choice} {code}")
            }
            Self::Go { choice, .. } => format!("avancer {choice}"),
            Self::Take(item) => format!("prendre {item}"),
            Self::Drop(item) => format!("jeter {item}"),
            Self::Inspect(target) => format!("examiner {target}"),
            Self::Reply(answer) => format!("repondre {answer}"),
            Self::Edit(name, value) => format!("modifier {name} {value}"),
            Self::Act { verb, target } if target == NO_TARGET => format!("action {verb}"),
            Self::Act { verb, target } => format!("action {verb} {target}"),
            Self::Menu(label) => format!("menu {label}"),
            Self::Wait(seconds) => format!("attendre {seconds}"),
            Self::Inventory => "inventaire".to_owned(),
            Self::GiveUp => "abandonner".to_owned(),
            Self::Incomplete | Self::Unknown => String::new(),
        };
        Self::translate(french.trim_end(), language)
    }

    /// A typed line, with the room that it goes to under the number that `moved` gives it.
    pub fn following_rooms(line: &str, moved: impl Fn(usize) -> Option<usize>) -> String {
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        if let [verb, room, ..] = &mut words[..]
            && matches!(
                verb.trim_start_matches("j!").trim_start_matches(['/', Cheat::SIGN]),
                "avancer" | "go"
            )
            && let Some(number) = room.parse().ok().and_then(moved)
        {
            *room = number.to_string();
        }
        words.join(" ")
    }

    /// A typed line, with a name that has changed. A menu entry has it after a colon, and with spaces.
    pub fn following_name(line: &str, from: &str, to: &str) -> String {
        if line.starts_with("menu ") {
            let in_label = |name: &str| format!(": {}", readable(name));
            return line.replace(&in_label(from), &in_label(to));
        }
        let mut words: Vec<&str> = line.split(' ').collect();
        for word in words.iter_mut().skip(1).filter(|word| **word == from) {
            *word = to;
        }
        words.join(" ")
    }

    /// A line that was typed in French, as paths are stored, with its first word in `language`.
    pub fn translate(french: &str, language: Language) -> String {
        let (word, rest) = french.split_at(french.find(' ').unwrap_or(french.len()));
        match ENGLISH.iter().find(|(known, _)| *known == word) {
            Some((_, english)) if language == Language::En => format!("{english}{rest}"),
            _ => french.to_owned(),
        }
    }
}
