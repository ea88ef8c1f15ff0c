//! The rooms of a scenario and the ways between them, whatever its format.

mod of_model;

use typed_index_collections::ti_vec;

use super::graph::mark_reachable;
use super::model::{ByRoom, Ending, RoomId};
use crate::source::{Code, Report, Span};

#[derive(Debug, Default)]
pub struct Chart {
    /// Play starts in the first.
    pub rooms: ByRoom<ChartRoom>,
    pub links: Vec<Link>,
    /// Whether every room has a way out whose end only a game can tell.
    pub has_global_computed_exit: bool,
    /// How the game can end in any room.
    pub endings_anywhere: Endings,
    /// Whether a line that could not be read may be an ending.
    pub may_have_other_endings: bool,
}

#[derive(Debug, Default)]
pub struct ChartRoom {
    pub name: String,
    pub span: Span,
    /// The ending that entering it brings, unless something takes the player away first.
    pub ending: Option<Ending>,
    /// Those that wait for a condition, a click or a timer.
    pub possible_endings: Endings,
    /// A title option or a global rule leads here from any room.
    pub entered_from_anywhere: bool,
    /// It has an exit to the previous room.
    pub leads_back: bool,
    /// It has a way out whose end only a game can tell.
    pub has_computed_exit: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Endings {
    pub victory: bool,
    pub defeat: bool,
}

impl Endings {
    pub fn add(&mut self, ending: Ending) {
        match ending {
            Ending::Victory => self.victory = true,
            Ending::Defeat => self.defeat = true,
        }
    }

    fn any(self) -> bool {
        self.victory || self.defeat
    }
}

/// What can be told of a scenario without spoiling it.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub rooms: usize,
    pub endings: usize,
}

impl Chart {
    pub fn size(&self, unreached: &[usize]) -> Size {
        Size { rooms: self.rooms.len(), endings: self.count_endings(unreached) }
    }

    /// The rooms in which a game can end, less those whose numbers are in `unreached`.
    fn count_endings(&self, unreached: &[usize]) -> usize {
        let endings = self.rooms.iter_enumerated().filter(|(_, room)| room.may_end());
        endings.filter(|(id, _)| !unreached.contains(&id.number())).count()
    }
}

impl ChartRoom {
    fn may_end(&self) -> bool {
        self.ending.is_some() || self.possible_endings.any()
    }
}

#[derive(Debug)]
pub struct Link {
    pub from: RoomId,
    pub to: RoomId,
    pub kind: LinkKind,
    /// Its conditions or its command, in the author's words.
    pub label: String,
    /// The word that the player types to take it, if it has one.
    pub alias: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
    Open,
    Conditional,
    /// An event, a custom action or a timer.
    Jump,
}

impl Chart {
    pub fn successors(&self) -> ByRoom<Vec<RoomId>> {
        let mut successors: ByRoom<Vec<RoomId>> = ti_vec![Vec::new(); self.rooms.len()];
        for link in &self.links {
            successors[link.from].push(link.to);
        }
        successors
    }

    /// Which rooms have a way in, if every condition could hold.
    pub fn reachable(&self) -> ByRoom<bool> {
        let mut reached = ti_vec![false; self.rooms.len()];
        let is_entrance =
            |&id: &RoomId| id == RoomId::FIRST || self.rooms[id].entered_from_anywhere;
        mark_reachable(&self.successors(), self.rooms.keys().filter(is_entrance), &mut reached);
        let may_go_anywhere = self.has_global_computed_exit
            || self.rooms.iter_enumerated().any(|(id, room)| reached[id] && room.has_computed_exit);
        if may_go_anywhere {
            reached.fill(true);
        }
        reached
    }

    pub fn may_be_won(&self) -> bool {
        let wins = |room: &ChartRoom| {
            room.ending == Some(Ending::Victory) || room.possible_endings.victory
        };
        self.endings_anywhere.victory || self.rooms.iter().any(wins)
    }

    /// Warns of unreachable rooms, dead ends and the lack of an ending.
    pub fn check(&self, may_stay_unreached: impl Fn(RoomId) -> bool, report: &mut Report) {
        let successors = self.successors();
        let reachable = self.reachable();
        let has_global_exit = self.has_global_computed_exit
            || self.endings_anywhere.any()
            || self.rooms.iter().any(|room| room.entered_from_anywhere);
        // The rooms behind an unreachable one are the same fault.
        let mut accounted_for = reachable.clone();
        for (id, room) in self.rooms.iter_enumerated() {
            let has_way_out = has_global_exit
                || room.leads_back
                || room.has_computed_exit
                || !successors[id].is_empty();
            if !accounted_for[id] && !may_stay_unreached(id) {
                report.add(Code::UnreachableRoom.at(room.span).with("name", &room.name));
                mark_reachable(&successors, [id], &mut accounted_for);
            } else if reachable[id] && !has_way_out && !room.may_end() {
                report.add(Code::DeadEnd.at(room.span).with("name", &room.name));
            }
        }
        let has_ending = self.endings_anywhere.any() || self.rooms.iter().any(ChartRoom::may_end);
        if !has_ending && !self.may_have_other_endings {
            report.add(Code::NoEnding);
        }
    }
}
