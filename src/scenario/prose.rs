//! What a scenario says, without its notation, for its author to proofread.

use std::collections::HashSet;

use super::model::markup::{Marker, Piece, pieces, replace_keywords, substitute};
use super::model::{
    Action, EffectKind, Ending, ExitTarget, HudChange, Label, ObjectKind, Room, RoomId, Rule,
    Scenario, Text,
};
use crate::limits::LARGEST_PAGE;
use crate::media::looks_like_a_medium;
use crate::source::{Span, readable};

/// When a player reads a passage. It is worded as `prose-role.{role}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Title,
    Story,
    Place,
    Taking,
    Description,
    Entering,
    Answering,
    Refusal,
    Passing,
    Event,
    Action,
    ActionRefused,
    Victory,
    Defeat,
    Menu,
    Hud,
}

#[derive(Debug)]
pub struct Passage {
    /// `None` for the title, and for what works in every room.
    pub room: Option<RoomId>,
    pub role: Role,
    /// The item, the room or the command that it is about, if there is one.
    pub subject: String,
    /// With Discord's Markdown still in them, and each variable as `⟨name⟩`.
    pub words: String,
    pub span: Span,
}

impl Passage {
    pub fn word_count(&self) -> usize {
        self.words.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
    }
}

/// In the order of the rooms. A text that YAML copies into several rooms comes once, in the first.
pub fn passages(scenario: &Scenario) -> Vec<Passage> {
    let mut collector =
        Collector { scenario, room: None, seen: HashSet::new(), passages: Vec::new() };
    collector.text(Role::Title, "", &scenario.title);
    collector.labels(scenario.options.iter().map(|option| &option.label));
    collector.labels(scenario.alias_labels.values());
    scenario.global_actions.iter().for_each(|action| collector.action(action));
    for constant in scenario.constants.iter().chain(&scenario.starting_values) {
        collector.text(
            Role::Description,
            &scenario.variables[constant.variable],
            &constant.description,
        );
    }
    for (id, room) in scenario.rooms.iter_enumerated() {
        collector.room = Some(scenario.whole_of(id));
        collector.room(room);
    }
    collector.passages.sort_by_key(|passage| passage.room);
    collector.passages
}

struct Collector<'s> {
    scenario: &'s Scenario,
    room: Option<RoomId>,
    seen: HashSet<(Span, &'s str)>,
    passages: Vec<Passage>,
}

impl<'s> Collector<'s> {
    fn room(&mut self, room: &'s Room) {
        self.text(Role::Story, "", &room.text);
        self.labels(&room.label);
        self.objects(room);
        for exit in &room.exits {
            let to = match exit.to {
                ExitTarget::Room(to) => self.scenario.rooms.get(to).map_or("", |to| &to.name),
                ExitTarget::Previous | ExitTarget::Variable(_) => "",
            };
            self.labels(exit.choice.iter().filter_map(|choice| choice.label.as_ref()));
            if let Some(gate) = &exit.gate {
                self.text(Role::Refusal, to, &gate.refused);
                self.text(Role::Passing, to, &gate.allowed);
            }
        }
        for rule in room.events().chain(room.other_rules()) {
            self.rule(rule, [Role::Event, Role::ActionRefused], "");
        }
        room.actions.iter().for_each(|action| self.action(action));
        match room.ending() {
            Some((Ending::Victory, text)) => self.text(Role::Victory, "", text),
            Some((Ending::Defeat, text)) => self.text(Role::Defeat, "", text),
            None => {}
        }
    }

    fn objects(&mut self, room: &'s Room) {
        let Scenario { items, variables, .. } = self.scenario;
        for object in &room.objects {
            let (role, name) = match &object.kind {
                ObjectKind::Item(placed) => {
                    self.text(Role::Place, &placed.location, &placed.location_text);
                    self.labels(placed.labels());
                    (Role::Taking, &items[placed.item])
                }
                ObjectKind::State(item) | ObjectKind::Removal(item) => {
                    (Role::Entering, &items[*item])
                }
                ObjectKind::Number(variable, _) => (Role::Entering, &variables[*variable]),
                ObjectKind::Text(variable, _) => (Role::Answering, &variables[*variable]),
            };
            self.text(role, name, &object.shown);
            self.text(Role::Description, name, &object.description);
        }
    }

    fn action(&mut self, action: &'s Action) {
        let command = format!("{} {}", action.verb, action.target.as_written());
        self.rule(&action.rule, [Role::Action, Role::ActionRefused], &command);
    }

    fn rule(&mut self, rule: &'s Rule, [done, refused]: [Role; 2], subject: &str) {
        self.labels(&rule.label);
        self.text(done, subject, &rule.text);
        if let Some(text) = &rule.refused {
            self.text(refused, subject, text);
        }
        for effect in &rule.effects {
            match (&effect.kind, &effect.description) {
                (EffectKind::Give(item, _), Some(text)) => {
                    self.text(Role::Description, &self.scenario.items[*item], text);
                }
                (EffectKind::Hud(change), _) => {
                    if let HudChange::Show(_, text) = &**change {
                        self.text(Role::Hud, "", text);
                    }
                }
                _ => {}
            }
        }
    }

    fn labels(&mut self, labels: impl IntoIterator<Item = &'s Label>) {
        labels.into_iter().for_each(|label| self.text(Role::Menu, "", label));
    }

    fn text(&mut self, role: Role, subject: &str, text: &'s Text) {
        let blocks = text
            .blocks()
            .iter()
            .map(|block| (block.content.as_str(), block.conditions.written.span));
        for (content, span) in blocks.chain([(text.content.as_str(), text.span)]) {
            if content == "null" || !self.seen.insert((span, content)) {
                continue;
            }
            let words = without_markers(content, self.scenario);
            if !words.is_empty() {
                let subject = readable(subject);
                self.passages.push(Passage { room: self.room, role, subject, words, span });
            }
        }
    }
}

/// Pictures, sounds and pauses are left out. So is another room's text, which is proofread in that room.
fn without_markers(content: &str, scenario: &Scenario) -> String {
    let named = |marker: &Marker| Some(format!("⟨{}⟩", scenario.variables[marker.variable]));
    let text = substitute(content, &scenario.variables, LARGEST_PAGE, named).unwrap_or_default();
    let text = replace_keywords(&text, "⟨…⟩").replace("[[split]]", "\n");
    let messages = pieces(&text).filter_map(|piece| match piece {
        Piece::Prose(words) => Some(words.trim()),
        Piece::Bare(words) if is_not_words(words) => None,
        Piece::Bare(words) => Some(words.trim()),
        Piece::Sound(_) | Piece::StopSound | Piece::Pause => None,
    });
    messages.filter(|words| !words.is_empty()).collect::<Vec<&str>>().join("\n")
}

fn is_not_words(inside_brackets: &str) -> bool {
    let starts = ["http", "SALLE:", "ROOM:"];
    starts.iter().any(|start| inside_brackets.starts_with(start))
        || looks_like_a_medium(inside_brackets)
}
