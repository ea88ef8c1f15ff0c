//! The states that a search has met, and the moves between them.

use derive_more::{From, Into};
use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::route::{Route, RouteStep};
use super::summary::{Assets, StateSummary};
use crate::scenario::game::Command;
use crate::scenario::graph::mark_reachable;
use crate::scenario::model::RoomId;

/// A state. Those met earlier have smaller ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, From, Into)]
pub struct NodeId(usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash, From, Into)]
struct FamilyId(usize);

struct Node {
    /// The state from which it was first reached, by `step`. The start of the game has none.
    parent: Option<NodeId>,
    step: RouteStep,
    depth: usize,
    room: RoomId,
    family: FamilyId,
    assets: Assets,
    /// Whether the player dropped an item on the way here.
    has_dropped: bool,
    /// A move from here ends the game, or not all its moves are known.
    may_end: bool,
}

/// The states that differ only in their assets.
struct Family {
    members: Vec<NodeId>,
    richest: NodeId,
}

#[derive(Default)]
pub struct StateGraph {
    nodes: TiVec<NodeId, Node>,
    predecessors: TiVec<NodeId, Vec<NodeId>>,
    families: TiVec<FamilyId, Family>,
    family_by_core: HashMap<Box<[i64]>, FamilyId>,
    node_by_assets: HashMap<(FamilyId, Assets), NodeId>,
}

impl StateGraph {
    pub fn add(
        &mut self,
        parent: Option<NodeId>,
        step: RouteStep,
        room: RoomId,
        summary: StateSummary,
    ) -> NodeId {
        let id = self.nodes.next_key();
        let StateSummary { core, assets, .. } = summary;
        let family = self.join_family(id, core, &assets);
        self.node_by_assets.insert((family, assets.clone()), id);
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        let has_dropped = matches!(step.command, Some(Command::Drop(_)))
            || parent.is_some_and(|parent| self.nodes[parent].has_dropped);
        self.nodes.push(Node {
            parent,
            step,
            depth,
            room,
            family,
            assets,
            has_dropped,
            may_end: true,
        });
        self.predecessors.push(Vec::new());
        id
    }

    fn join_family(&mut self, node: NodeId, core: Vec<i64>, assets: &Assets) -> FamilyId {
        let id = *self.family_by_core.entry(core.into()).or_insert(self.families.next_key());
        match self.families.get_mut(id) {
            None => self.families.push(Family { members: vec![node], richest: node }),
            Some(family) => {
                family.members.push(node);
                if assets.count() > self.nodes[family.richest].assets.count() {
                    family.richest = node;
                }
            }
        }
        id
    }

    pub fn add_move(&mut self, from: NodeId, to: NodeId) {
        self.predecessors[to].push(from);
    }

    pub fn set_may_end(&mut self, node: NodeId, may_end: bool) {
        self.nodes[node].may_end = may_end;
    }

    /// How many commands lead to this state.
    pub fn depth(&self, node: NodeId) -> usize {
        self.nodes[node].depth
    }

    /// A known state that has all that this one has.
    pub fn find_as_good(&self, summary: &StateSummary) -> Option<NodeId> {
        // Looking through a whole family would take too long. Missing one only costs a state more.
        const RECENT_MEMBERS: usize = 8;
        let id = *self.family_by_core.get(summary.core.as_slice())?;
        if let Some(&same) = self.node_by_assets.get(&(id, summary.assets.clone())) {
            return Some(same);
        }
        let family = &self.families[id];
        let recent = family.members.iter().rev().take(RECENT_MEMBERS).copied();
        let mut likely = std::iter::once(family.richest).chain(recent);
        likely.find(|&node| self.nodes[node].assets.includes(&summary.assets))
    }

    /// The richest state of this one's family, if that is another and has all that this one has.
    pub fn find_better(&self, id: NodeId) -> Option<NodeId> {
        let node = &self.nodes[id];
        let richest = self.families[node.family].richest;
        (richest != id && self.nodes[richest].assets.includes(&node.assets)).then_some(richest)
    }

    /// The route to `None`, which is before the game starts, is empty.
    pub fn route_to(&self, mut next: Option<NodeId>) -> Route {
        let mut steps = Vec::new();
        while let Some(node) = next {
            steps.push(self.nodes[node].step.clone());
            next = self.nodes[node].parent;
        }
        steps.reverse();
        Route(steps)
    }

    /// The nearest state from which no ending can be reached, though nothing was dropped.
    pub fn nearest_trap(&self) -> Option<(RoomId, Route)> {
        let mut leads_to_an_end = ti_vec![false; self.nodes.len()];
        let ends = self.nodes.keys().filter(|&id| self.nodes[id].may_end);
        mark_reachable(&self.predecessors, ends, &mut leads_to_an_end);
        let traps = self
            .nodes
            .iter_enumerated()
            .filter(|(id, node)| !leads_to_an_end[*id] && !node.has_dropped);
        let (id, node) = traps.min_by_key(|(_, node)| node.depth)?;
        Some((node.room, self.route_to(Some(id))))
    }
}
