//! Converts a Twine story, once it is cut into passages.

use std::collections::HashMap;

use super::cursor::Cursor;
use super::node::Node;
use super::rooms::{RoomMaker, choice_variable};
use super::variables::Variables;
use super::{harlowe, sugarcube, write};
use crate::limits::{MOST_PASSAGES, MOST_ROOMS_BEFORE_THE_ENDINGS, MOST_STORY_SIGNS};
use crate::scenario::txt::forms::{Destination, RoomForm, RuleForm};
use crate::source::{Code, Language, Report, Span};

#[derive(Default)]
pub struct Story {
    pub title: String,
    /// Such as `Harlowe`. It may be empty.
    pub format: String,
    /// The name of the first passage, if the story gives it.
    pub start: Option<String>,
    pub passages: Vec<Passage>,
}

pub struct Passage {
    pub name: String,
    /// With spaces between them.
    pub tags: String,
    pub text: String,
    /// Where it starts in the file.
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Room,
    /// It runs once, before the first passage.
    Setup,
    /// A script, or something that is shown around every passage.
    Other,
    Style,
}

impl Passage {
    fn role(&self) -> Role {
        const AROUND_EVERY_PASSAGE: [&str; 12] = [
            "PassageDone",
            "PassageFooter",
            "PassageHeader",
            "PassageReady",
            "StoryAuthor",
            "StoryBanner",
            "StoryCaption",
            "StoryDisplayTitle",
            "StoryInterface",
            "StoryMenu",
            "StorySettings",
            "StorySubtitle",
        ];
        let has_tag = |wanted: &[&str]| self.tags.split(' ').any(|tag| wanted.contains(&tag));
        if has_tag(&["stylesheet"]) {
            Role::Style
        } else if self.name == "StoryInit" || has_tag(&["startup", "init"]) {
            Role::Setup
        } else if has_tag(&["script", "widget", "header", "footer"])
            || AROUND_EVERY_PASSAGE.contains(&self.name.as_str())
        {
            Role::Other
        } else {
            Role::Room
        }
    }
}

impl Story {
    fn with_role(&self, role: Role) -> Vec<&Passage> {
        self.passages.iter().filter(|passage| passage.role() == role).collect()
    }

    /// A story that does not name its format is told by its macros.
    fn is_sugarcube(&self) -> bool {
        let has_a_macro = |passage: &Passage| {
            ["<<set ", "<</", "<<goto "].iter().any(|sign| passage.text.contains(sign))
        };
        match self.format.to_lowercase().as_str() {
            "" => self.passages.iter().any(has_a_macro),
            format => !format.starts_with("harlowe"),
        }
    }

    /// The passages that become rooms, with the one that the story starts at first.
    fn rooms(&self) -> Vec<&Passage> {
        let mut rooms = self.with_role(Role::Room);
        let start = self.start.as_deref().unwrap_or("Start");
        if let Some(position) = rooms.iter().position(|passage| passage.name == start) {
            rooms[..=position].rotate_right(1);
        }
        rooms
    }
}

pub fn convert(story: &Story, language: Language, report: &mut Report) -> Option<String> {
    let (setup, passages) = (story.with_role(Role::Setup), story.rooms());
    if passages.is_empty() {
        report.add(Code::NotAStory);
        return None;
    }
    // A room of its own runs the setup, since a player may come back to the first passage.
    let first_position = if setup.is_empty() { 1 } else { 2 };
    let is_too_long = first_position + passages.len() > MOST_ROOMS_BEFORE_THE_ENDINGS + 1;
    let all: Vec<&Passage> = setup.iter().chain(&passages).copied().collect();
    let read = || read_all(&all, story.is_sugarcube());
    let Some(nodes) = (!is_too_long && story.passages.len() <= MOST_PASSAGES).then(read).flatten()
    else {
        report.add(Code::StoryTooLarge.with("limit", MOST_ROOMS_BEFORE_THE_ENDINGS));
        return None;
    };
    let is_known =
        ["harlowe", "sugarcube"].iter().any(|name| story.format.to_lowercase().starts_with(name));
    if !story.format.is_empty() && !is_known {
        report.add(Code::OtherStoryFormat.with("name", &story.format));
    }
    let mut variables = Variables::default();
    for nodes in &nodes {
        variables.learn(nodes);
    }
    let mut positions: HashMap<&str, usize> = HashMap::new();
    for (position, passage) in (first_position..).zip(&passages) {
        positions.entry(passage.name.trim()).or_insert(position);
    }

    let (mut rooms, mut most_choices) = (Vec::new(), 0);
    for (passage, nodes) in all.iter().zip(&nodes) {
        let maker =
            RoomMaker { passage, positions: &positions, variables: &variables, language, report };
        let (room, choices) = maker.make(nodes);
        most_choices = most_choices.max(choices);
        rooms.push(RoomForm { name: passage.name.clone(), label: passage.name.clone(), ..room });
    }
    if !setup.is_empty() {
        let prologue = prologue(rooms.drain(..setup.len()), language);
        rooms.insert(0, prologue);
    }
    for Passage { name, text, span, .. } in story.with_role(Role::Other) {
        if !text.trim().is_empty() {
            report.add(Code::NotConverted.at(*span).with("name", name).with("text", text.trim()));
            let note =
                format!("{} {name}\n{}", language.say("notation-not-converted"), text.trim());
            rooms[0].notes.push(note);
        }
    }
    let choices = (1..=most_choices).map(|number| choice_variable(number, language));
    let numbers: Vec<String> = variables.numbers().cloned().chain(choices).collect();
    write(&story.title, rooms, &numbers, language, report)
}

/// `None` if they have more macros and links than can be converted quickly.
fn read_all<'a>(passages: &[&'a Passage], is_sugarcube: bool) -> Option<Vec<Vec<Node<'a>>>> {
    let (mut all, mut budget) = (Vec::new(), MOST_STORY_SIGNS);
    for passage in passages {
        let mut cursor = Cursor::new(&passage.text, budget);
        all.push(if is_sugarcube {
            sugarcube::read(&mut cursor)
        } else {
            harlowe::read(&mut cursor)
        });
        budget = cursor.budget;
    }
    (budget > 0).then_some(all)
}

/// A silent room that sets the variables, and leads straight on.
fn prologue(setup: impl Iterator<Item = RoomForm>, language: Language) -> RoomForm {
    let mut room = RoomForm { name: language.say("blank-prologue"), ..RoomForm::default() };
    for passage in setup {
        room.events.extend(passage.events.into_iter().filter(|event| !event.effects.is_empty()));
        room.notes.extend(passage.notes);
    }
    room.events.push(RuleForm { to: Some(Destination::Room(2)), ..RuleForm::default() });
    room
}
