//! A model is a group of rooms. Each call gets its own copy of them, with the caller's variables and exits.

use super::super::tree::Node;
use super::builder::{Builder, Scope};
use super::effects::effect;
use crate::limits::DEEPEST_MODEL;
use crate::scenario::model::{EffectKind, Room, RoomId, Rule, Trigger};
use crate::source::Code;

/// The entries of a mapping of names.
fn pairs<'a>(node: &'a Node, key: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let entries = node.get(key).map_or(&[][..], Node::entries);
    entries.iter().filter_map(|(name, value)| Some((name.text()?, value.text()?)))
}

impl<'a> Builder<'a> {
    /// The caller's last event leads into the first model. Each hands on to the next, and the last to `stay`.
    pub fn call_models(
        &mut self,
        calls: &'a [Node],
        (caller, stay): (RoomId, RoomId),
        scope: &Scope<'a>,
    ) {
        let Some(first) = calls.first() else { return };
        let mut next = stay;
        for call in calls.iter().rev() {
            self.guess(Code::GuessedModel, call.span);
            next = self.copy_model(call, caller, next, scope).unwrap_or(next);
        }
        let effects = [effect(EffectKind::Jump(next), first.span)].into();
        let entry = Rule { effects, span: first.span, ..Rule::default() };
        self.scenario.rooms[caller].triggers.push(Trigger::Event(entry));
    }

    /// Returns the room that the copy starts in.
    fn copy_model(
        &mut self,
        call: &'a Node,
        caller: RoomId,
        after: RoomId,
        outer: &Scope<'a>,
    ) -> Option<RoomId> {
        let name = call.text_of("name")?;
        let model = self.definition("models", name)?;
        if outer.callers.contains(&name) {
            let chain = [&outer.callers[..], &[name]].concat().join(" → ");
            self.report_once(
                Code::ModelCallsItself.with("name", name).with("text", chain),
                call.span,
            );
            return None;
        }
        if outer.callers.len() >= DEEPEST_MODEL {
            self.leave_out(call, name);
            return None;
        }
        let mut scope =
            Scope { callers: [&outer.callers[..], &[name]].concat(), ..Scope::default() };
        let nodes = self.parts::<Room>(model, "rooms");
        let ids = self.add_rooms(nodes, Some(self.scenario.whole_of(caller)), &mut scope);
        scope.rooms.insert("end_model", after);
        // The call's own come last, and so replace the model's defaults.
        for (inner, real) in pairs(model, "variables").chain(pairs(call, "variables")) {
            self.scenario.weight += size_of::<(&str, &str)>();
            scope.variables.insert(inner, outer.variables.get(real).unwrap_or(&real));
        }
        for (exit, room) in pairs(model, "exits").chain(pairs(call, "exits")) {
            self.scenario.weight += size_of::<(&str, RoomId)>();
            if let Some(room) = self.room(room, outer).or((room == "end_model").then_some(after)) {
                scope.rooms.insert(exit, room);
            }
        }
        for (node, &id) in nodes.iter().zip(&ids) {
            self.fill_room(id, node, &scope);
        }
        ids.first().copied()
    }
}
