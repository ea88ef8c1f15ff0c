//! Takes away every way into a room, so that deleting it leaves no error behind.

use super::changes::{Change, splice};
use super::located::Located;
use super::numbering::whole_lines;
use crate::scenario::model::markup::inclusions;
use crate::scenario::model::{EffectKind, ExitTarget, RoomId};
use crate::source::Span;

/// An exit goes with its whole line. An event or an action stays, and no longer leads anywhere.
pub fn without_ways_into(text: &str, room: RoomId) -> String {
    let located = Located::of(text);
    let scenario = &located.scenario;
    let cut = |span: Span| (located.origin(span), String::new());
    let mut changes: Vec<Change> = Vec::new();
    for exit in scenario.rooms.iter().flat_map(|room| &room.exits) {
        if exit.to == ExitTarget::Room(room) {
            changes.push((whole_lines(text, located.origin(exit.span)), String::new()));
        }
    }
    for effect in scenario.effects() {
        if matches!(effect.kind, EffectKind::Jump(to) if to == room) {
            changes.push((located.origin(effect.span), "null".to_owned()));
        }
    }
    for option in &scenario.options {
        if scenario.room_called(&option.value) == Some(room) {
            let start = option.label.span.start - format!("|{}§", option.value).len();
            changes.push(cut(Span { start, end: option.label.span.end }));
        }
    }
    for (span, number) in inclusions(located.reading.text()) {
        if scenario.room_numbered(number) == Some(room) {
            changes.push((located.origin(span), "…".to_owned()));
        }
    }
    splice(text, changes)
}
