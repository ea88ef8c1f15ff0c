//! The rooms of a scenario and the ways between them, whatever its format.

mod of_txt;

use super::Ending;
use crate::source::{Code, Report, Span};

#[derive(Debug, Default)]
pub struct Chart {
    /// Play starts in the first.
    pub rooms: Vec<ChartRoom>,
    pub links: Vec<Link>,
    /// Whether some way out of every room may lead anywhere.
    pub has_global_computed_exit: bool,
    /// Whether the game can end in any room.
    pub ends_anywhere: bool,
}

#[derive(Debug, Default)]
pub struct ChartRoom {
    pub name: String,
    pub span: Span,
    pub ending: Option<Ending>,
    /// A title option or a global rule leads here from any room.
    pub entered_from_anywhere: bool,
    /// It has an exit to the previous room.
    pub leads_back: bool,
    /// It has a way out whose end only a game can tell.
    pub has_computed_exit: bool,
}

#[derive(Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub kind: LinkKind,
    /// Its conditions or its command, in the author's words.
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
    Open,
    Conditional,
    /// An event, a custom action or a timer.
    Jump,
}

impl Chart {
    pub fn successors(&self) -> Vec<Vec<usize>> {
        let mut successors = vec![Vec::new(); self.rooms.len()];
        for link in &self.links {
            successors[link.from].push(link.to);
        }
        successors
    }

    /// Which rooms have a way in, if every condition could hold.
    pub fn reachable(&self) -> Vec<bool> {
        let mut reached = vec![false; self.rooms.len()];
        let entrances = (0..self.rooms.len())
            .filter(|&room| room == 0 || self.rooms[room].entered_from_anywhere);
        flood(&self.successors(), entrances, &mut reached);
        if self.has_global_computed_exit
            || self
                .rooms
                .iter()
                .zip(&reached)
                .any(|(place, reached)| place.has_computed_exit && *reached)
        {
            reached.fill(true);
        }
        reached
    }

    /// Warns of unreachable rooms, dead ends and the lack of an ending.
    pub fn check(&self, may_stay_unreached: impl Fn(usize) -> bool, report: &mut Report) {
        let successors = self.successors();
        let reachable = self.reachable();
        let has_global_exit = self.has_global_computed_exit
            || self.ends_anywhere
            || self.rooms.iter().any(|place| place.entered_from_anywhere);
        // The rooms behind an unreachable one are the same fault.
        let mut accounted_for = reachable.clone();
        for (room, place) in self.rooms.iter().enumerate() {
            let has_way_out = has_global_exit
                || place.leads_back
                || place.has_computed_exit
                || !successors[room].is_empty();
            if !accounted_for[room] && !may_stay_unreached(room) {
                report.add(Code::UnreachableRoom.at(place.span).with("name", &place.name));
                flood(&successors, [room], &mut accounted_for);
            } else if reachable[room] && !has_way_out && place.ending.is_none() {
                report.add(Code::DeadEnd.at(place.span).with("name", &place.name));
            }
        }
        if !self.ends_anywhere && self.rooms.iter().all(|place| place.ending.is_none()) {
            report.add(Code::NoEnding);
        }
    }
}

/// Marks every node that `starts` lead to.
pub fn flood(
    successors: &[Vec<usize>],
    starts: impl IntoIterator<Item = usize>,
    marked: &mut [bool],
) {
    let mut pending: Vec<usize> = starts.into_iter().collect();
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut marked[node], true) {
            pending.extend(&successors[node]);
        }
    }
}
