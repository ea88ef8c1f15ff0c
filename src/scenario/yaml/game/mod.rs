//! Reads a YAML scenario into the model that the game, the search and the playtest use.
//!
//! The bot's engine for YAML is not public, so this is a reading of its wiki. Whatever can be said with the
//! parts of a `.txt` scenario is: a use that is counted and an event that is switched become variables, and
//! each room gets its own copy of its tags and of all that is global. A model's rooms, and an ending that
//! waits for something, become rooms that are part of another.

mod builder;
mod effects;
mod models;
mod order;
mod rooms;
mod rules;
mod texts;

use super::bare::boolean;
use super::tree::Node;
use crate::limits::MOST_ROOMS;
use crate::media::Hosted;
use crate::scenario::model::{Certainty, Constant, RoomId, Scenario, Value};
use crate::source::{Code, Report};
use builder::{Builder, Scope};

/// The values of `markdown` that are no language of a code fence.
const UNFENCED: [&str; 6] = ["none", "null", "bold", "italic", "quote", "story"];

/// The report gets a note for each guess, and for whatever is not played.
pub fn build(root: &Node, hosted: &Hosted, report: &mut Report) -> Scenario {
    let rooms = &root.list("rooms")[..root.list("rooms").len().min(MOST_ROOMS)];
    let mut builder = Builder::new(root, hosted, report);
    let mut scope = Scope::default();
    builder.scenario.title = builder.text(root.get("title"), &scope);
    let style = root.text_of("markdown").unwrap_or("fix");
    builder.scenario.fence = (!UNFENCED.contains(&style)).then(|| style.to_owned());
    if let Some(options) = root.get("options") {
        builder.leave_out(options, "options");
    }
    builder.add_rooms(rooms, None, &mut scope);
    builder.top_rooms = std::mem::take(&mut scope.rooms);
    for (id, room) in builder.scenario.rooms.iter_enumerated() {
        builder.scenario.room_names.entry(room.name.clone()).or_insert(id);
    }
    builder.starting_values(&scope);
    for (position, room) in rooms.iter().enumerate() {
        builder.fill_room(RoomId::from(position), room, &scope);
    }
    builder.finish()
}

impl<'a> Builder<'a> {
    fn starting_values(&mut self, scope: &Scope<'a>) {
        for key in ["vars", "text_vars", "online_vars"] {
            for (name, node) in self.root.get(key).map_or(&[][..], Node::entries) {
                let written = node.text().or(node.text_of("value")).unwrap_or_default();
                let value = match written.trim().parse() {
                    Ok(number) if key != "text_vars" => Value::Number(number),
                    _ if key == "text_vars" => Value::Text(written.to_owned()),
                    _ if written.is_empty() => Value::Number(0),
                    _ => {
                        self.leave_out(node, written);
                        Value::Number(0)
                    }
                };
                let variable = self.variable(name.text().unwrap_or_default(), scope);
                if key == "online_vars" {
                    self.online.insert(variable);
                }
                let description = self.description(node.get("description"), scope);
                self.start_with(Constant { variable, value, description });
            }
        }
        let is_on = |global: &&Node| global.text_of("state").and_then(boolean) == Some(true);
        for event in self.root.list("global_events").iter().filter(is_on) {
            let switch = self.switch_of(event);
            self.start_at(switch, 1);
        }
        for timer in self.root.list("global_timers").iter().filter(is_on) {
            let (seconds, duration) = (self.seconds_of(timer, scope), self.duration(timer));
            self.start_at(seconds, duration);
        }
        if self.report.has(Code::UnknownKey) {
            self.scenario.certainty = Certainty::Incomplete;
        }
    }
}
