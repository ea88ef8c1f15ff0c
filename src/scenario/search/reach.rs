//! Where a game can go.

use foldhash::HashMap;
use typed_index_collections::ti_vec;

use crate::scenario::model::{
    ByRoom, Conditions, EffectKind, Ending, ExitTarget, Room, RoomId, Rule, Scenario,
};

/// What is false here is proven impossible; what is true may only be possible.
#[derive(Clone)]
pub struct Reach {
    pub rooms: ByRoom<bool>,
    /// Whether the player gets to type a command in each room, before anything takes them away.
    pub stays: ByRoom<bool>,
    pub endings: ByRoom<bool>,
    /// For a way from one room to another, the position among the first room's triggers of one that
    /// can take the player away just when that way is open.
    pub interruptions: HashMap<(RoomId, RoomId), usize>,
}

impl Reach {
    pub fn nowhere(scenario: &Scenario) -> Self {
        Self::of_rooms(ti_vec![false; scenario.rooms.len()])
    }

    /// When all that is known is which rooms can be entered.
    pub fn of_rooms(rooms: ByRoom<bool>) -> Self {
        Self {
            stays: rooms.clone(),
            endings: rooms.clone(),
            rooms,
            interruptions: HashMap::default(),
        }
    }

    /// Combines what two sources say of each room.
    pub fn combine(&mut self, other: &Self, combined: fn(bool, bool) -> bool) {
        for room in other.rooms.keys() {
            self.rooms[room] = combined(self.rooms[room], other.rooms[room]);
            self.stays[room] = combined(self.stays[room], other.stays[room]);
            self.endings[room] = combined(self.endings[room], other.endings[room]);
        }
    }

    pub fn may_win(&self, scenario: &Scenario) -> bool {
        scenario.rooms.iter_enumerated().any(|(id, room)| self.endings[id] && is_victory(room))
    }

    /// Whether it holds every room and every ending.
    pub fn is_everything(&self, scenario: &Scenario) -> bool {
        let is_reached = |(id, room): (RoomId, &Room)| {
            self.rooms[id] && (self.endings[id] || room.ending().is_none())
        };
        scenario.rooms.iter_enumerated().all(is_reached)
    }

    pub fn unreached_numbers(&self, scenario: &Scenario) -> Vec<usize> {
        let whole_rooms = self.rooms.keys().filter(|&room| scenario.rooms[room].host.is_none());
        whole_rooms.filter(|&room| !self.rooms[room]).map(RoomId::number).collect()
    }
}

pub fn is_victory(room: &Room) -> bool {
    matches!(room.ending(), Some((Ending::Victory, _)))
}

/// Each exit and rule that leads to a fixed room: that room, and the conditions if it has any.
pub fn ways_out(room: &Room) -> impl Iterator<Item = (RoomId, Option<&Conditions>)> {
    let exits = room.usable_exits().filter_map(|exit| match exit.to {
        ExitTarget::Room(to) => Some((to, exit.gate.as_ref().map(|gate| &gate.conditions))),
        _ => None,
    });
    exits.chain(room.rules().filter_map(jump_of))
}

pub fn jump_of(rule: &Rule) -> Option<(RoomId, Option<&Conditions>)> {
    match rule.effects.last()?.kind {
        EffectKind::Jump(to) => Some((to, Some(&rule.conditions))),
        _ => None,
    }
}
