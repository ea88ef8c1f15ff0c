//! A room, with its tags and its copy of all that is global.

use std::collections::HashMap;

use super::super::bare::boolean;
use super::super::tree::Node;
use super::builder::{Builder, Scope};
use super::rules::Origin;
use crate::scenario::model::{
    Action, Choice, Effect, Exit, ExitTarget, Gate, Object, ObjectKind, PlacedItem, Room, RoomId,
    Rule, Text, Timer, Trigger,
};

impl<'a> Builder<'a> {
    /// Adds empty rooms, and their names to the scope, so that a choice can lead to one that is yet to be read.
    pub fn add_rooms(
        &mut self,
        nodes: &'a [Node],
        host: Option<RoomId>,
        scope: &mut Scope<'a>,
    ) -> Vec<RoomId> {
        let mut ids = Vec::new();
        for node in nodes {
            let (name, span) =
                (node.text_of("id").unwrap_or_default(), node.get("id").unwrap_or(node).span);
            let label = self.label(node.get("button"));
            self.scenario.weight += size_of::<Room>() + name.len();
            let room = Room { name: name.to_lowercase(), label, span, host, ..Room::default() };
            let id = self.scenario.rooms.push_and_get_key(room);
            scope.rooms.entry(name).or_insert(id);
            ids.push(id);
        }
        for (node, &id) in nodes.iter().zip(&ids) {
            if let Some(number) = node.text_of("num") {
                scope.rooms.entry(number).or_insert(id);
            }
        }
        ids
    }

    /// A room that calls models is in two parts: what happens on entering, and what the player can do once the
    /// models have handed back.
    pub fn fill_room(&mut self, id: RoomId, node: &'a Node, scope: &Scope<'a>) {
        let sources = self.with_tags(node);
        let calls = self.parts::<Room>(node, "models");
        let stay = if calls.is_empty() { id } else { self.add_part_of(id) };
        for room in [id, stay].into_iter().take(if stay == id { 1 } else { 2 }) {
            for timer in self.parts::<Timer>(self.root, "global_timers") {
                let timer = self.global_timer(timer, room);
                self.scenario.rooms[room].timers.push(timer);
            }
        }
        self.scenario.rooms[id].text = self.text(node.get("text"), scope);
        self.add_objects(&sources, (id, stay), scope);
        self.add_events(node, &sources, (id, stay), scope);
        for source in sources {
            for choice in self.parts::<(Exit, Gate, Choice)>(source, "choices") {
                let exit = self.choice(choice, stay, scope);
                self.scenario.rooms[stay].exits.extend(exit);
            }
            for action in self.parts::<Action>(source, "actions") {
                let actions = self.actions(action, stay, scope);
                self.scenario.rooms[stay].actions.extend(actions);
            }
        }
        for action in self.parts::<Action>(self.root, "global_actions") {
            let actions = self.actions(action, stay, &Scope::default());
            self.scenario.rooms[stay].actions.extend(actions);
        }
        mark_shadowed(&mut self.scenario.rooms[stay].exits);
        self.call_models(calls, (id, stay), scope);
    }

    /// The room's tags and the room itself, in the order in which their parts come.
    fn with_tags(&mut self, node: &'a Node) -> Vec<&'a Node> {
        let mut tags = |key: &str| -> Vec<&'a Node> {
            let names = self.parts::<&Node>(node, key).iter().filter_map(Node::text);
            names.filter_map(|name| self.definition("tags", name)).collect()
        };
        [tags("tag_before"), vec![node], tags("tag_after")].concat()
    }

    fn add_objects(
        &mut self,
        sources: &[&'a Node],
        (id, stay): (RoomId, RoomId),
        scope: &Scope<'a>,
    ) {
        for source in sources {
            for entry in self.parts::<Object>(source, "init") {
                let object = self.init(entry, scope);
                self.scenario.rooms[id].objects.extend(object);
            }
        }
        self.scenario.rooms[id].objects_before_text = self.scenario.rooms[id].objects.len();
        for source in sources {
            for node in self.parts::<(Object, PlacedItem)>(source, "objects") {
                let Some(object) = self.object(node, scope) else { continue };
                let room = if matches!(object.kind, ObjectKind::Item(_)) { stay } else { id };
                self.scenario.rooms[room].objects.push(object);
            }
        }
    }

    fn init(&mut self, entry: &'a Node, scope: &Scope<'a>) -> Option<Object> {
        let kind = if let Some(name) = self.scalar(entry.get("text_var")) {
            ObjectKind::Text(
                self.variable(name, scope),
                self.description(entry.get("value"), scope).content,
            )
        } else {
            let (name, value) = (self.scalar(entry.get("var"))?, entry.get("value")?);
            let Some(operation) = self.operation(value, scope) else {
                self.leave_out(value, value.text().unwrap_or("value"));
                return None;
            };
            ObjectKind::Number(self.number(name, scope), operation)
        };
        let description = self.description(entry.get("description"), scope);
        Some(Object { kind, span: entry.span, shown: Text::default(), description })
    }

    fn object(&mut self, node: &'a Node, scope: &Scope<'a>) -> Option<Object> {
        let name = self.scalar(node.get("name"))?;
        let item = self.item(name);
        let is_removed = node.text_of("remove").and_then(boolean) == Some(true);
        let kind = match self.scalar(node.get("location")).unwrap_or("invisible") {
            _ if is_removed => ObjectKind::Removal(item),
            "invisible" => ObjectKind::State(item),
            location => ObjectKind::Item(Box::new(PlacedItem {
                item,
                spot: self.new_one_shot(),
                location: location.to_lowercase(),
                location_text: self
                    .text(node.get("furniture_description").or(node.get("description")), scope),
                location_label: self.label(node.get("furniture_reaction")),
                take_label: self.label(node.get("pickup_reaction")),
                description_label: self.label(node.get("object_reaction")),
            })),
        };
        Some(Object {
            kind,
            span: node.span,
            shown: self
                .text(node.get(if is_removed { "remove_text" } else { "pickup_text" }), scope),
            description: self.description(node.get("description"), scope),
        })
    }

    fn add_events(
        &mut self,
        node: &'a Node,
        sources: &[&'a Node],
        (id, stay): (RoomId, RoomId),
        scope: &Scope<'a>,
    ) {
        let hud: Vec<Effect> = self.hud_effects(node, scope);
        if !hud.is_empty() {
            self.scenario.weight += size_of::<Trigger>();
            let rule = Rule { effects: hud.into(), ..Rule::default() };
            self.scenario.rooms[id].triggers.push(Trigger::Event(rule));
        }
        let mut lists: Vec<(&Node, &str, Origin)> =
            sources.iter().map(|&source| (source, "events", Origin::Room)).collect();
        let globals_come_first = self.root.text_of("global_events_order") == Some("before");
        lists.insert(
            if globals_come_first { 0 } else { lists.len() },
            (self.root, "global_events", Origin::Global),
        );

        let (outside, mut ends_of_lists) = (Scope::default(), Vec::new());
        for (source, key, origin) in lists {
            let scope = if origin == Origin::Global { &outside } else { scope };
            for event in self.parts::<Trigger>(source, key) {
                let room = if event.get("button").is_some() { stay } else { id };
                let triggers = self.event(event, room, origin, scope);
                self.scenario.rooms[room].triggers.extend(triggers);
            }
            ends_of_lists.push(self.scenario.rooms[id].triggers.len());
        }
        self.check_order(id, &ends_of_lists);
    }
}

/// Marks the choices whose typed command another choice of the room answers to as well.
fn mark_shadowed(exits: &mut [Exit]) {
    let mut by_word: HashMap<Option<String>, usize> = HashMap::new();
    let mut by_target: HashMap<ExitTarget, usize> = HashMap::new();
    for exit in exits.iter() {
        *by_word.entry(exit.alias.clone()).or_default() += 1;
        *by_target.entry(exit.to).or_default() += 1;
    }
    let mut choices = exits.iter().filter_map(|exit| exit.choice.as_deref());
    // The way back may be any other choice's room, which matters if taking one or the other changes something.
    let is_back_ambiguous = by_target.contains_key(&ExitTarget::Previous)
        && exits.len() > 1
        && choices.any(|choice| choice.passage.changes_something());
    for exit in exits {
        let is_shadowed = match &exit.alias {
            Some(_) => by_word[&exit.alias] > 1,
            None => by_target[&exit.to] > 1 || is_back_ambiguous,
        };
        if let Some(choice) = &mut exit.choice {
            choice.is_shadowed = is_shadowed;
        }
    }
}
