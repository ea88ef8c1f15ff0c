//! Places a map's rooms and arrows, with dagre.

use std::collections::{BTreeMap, VecDeque};

use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, Ranker};
use indexmap::IndexSet;
use typed_index_collections::ti_vec;

use super::room::caption;
use super::style::{LABEL_FONT, LABEL_LINE_HEIGHT, ROOM_FONT, ROOM_HEIGHT};
use crate::limits::{MOST_ARROWS_LAID_OUT, MOST_ROOMS_LAID_OUT, MOST_ROWS_CROSSED};
use crate::render::path::Point;
use crate::render::scene::Rect;
use crate::scenario::model::{ByRoom, RoomId};
use crate::scenario::{Chart, LinkKind};

const MARGIN: i32 = 16;

pub struct Plan {
    pub width: i32,
    pub height: i32,
    pub rooms: ByRoom<Rect>,
    pub arrows: Vec<Arrow>,
}

pub struct Arrow {
    from: RoomId,
    to: RoomId,
    pub kind: LinkKind,
    pub both_ways: bool,
    pub label: Vec<String>,
    pub label_box: Rect,
    pub points: Vec<Point>,
}

type Dagre = Graph<NodeLabel, EdgeLabel>;

/// `None` if the chart is too large.
pub fn lay_out(chart: &Chart) -> Option<Plan> {
    if !(1..=MOST_ROOMS_LAID_OUT).contains(&chart.rooms.len()) {
        return None;
    }
    let mut arrows = arrows(chart)?;
    // With every edge pointing away from the start there is no cycle, and the start stays on top.
    let order = discovery_order(chart);
    let edges: Vec<(RoomId, RoomId)> = arrows
        .iter()
        .map(
            |&Arrow { from, to, .. }| {
                if order[from] <= order[to] { (from, to) } else { (to, from) }
            },
        )
        .collect();
    if rows_crossed(edges.clone(), &order) > MOST_ROWS_CROSSED {
        return None;
    }

    let graph = run_dagre(chart, &arrows, &edges);
    let mut rooms = ByRoom::new();
    for room in chart.rooms.keys() {
        let node = graph.node(&node_name(room))?;
        rooms.push(Rect::around((node.x? as i32, node.y? as i32), node.width as i32, ROOM_HEIGHT));
    }
    for (index, (arrow, (upper, lower))) in arrows.iter_mut().zip(edges).enumerate() {
        let edge = graph.edge(&node_name(upper), &node_name(lower), Some(&index.to_string()))?;
        arrow.points = edge.points.iter().map(|point| (point.x, point.y)).collect();
        if upper != arrow.from {
            arrow.points.reverse();
        }
        if let (Some(x), Some(y)) = (edge.x, edge.y) {
            arrow.label_box =
                Rect::around((x as i32, y as i32), arrow.label_box.width, arrow.label_box.height);
        }
    }
    let (right, bottom) = farthest_corner(&rooms, &arrows);
    Some(Plan { width: right + MARGIN, height: bottom + MARGIN, rooms, arrows })
}

/// `edges` has the upper and the lower room of each arrow. An edge is named by its position there.
fn run_dagre(chart: &Chart, arrows: &[Arrow], edges: &[(RoomId, RoomId)]) -> Dagre {
    let mut graph: Dagre =
        Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: false });
    for room in chart.rooms.keys() {
        let width = (f64::from(ROOM_FONT.width(&caption(chart, room))) + 22.0).ceil();
        graph.set_node(
            node_name(room),
            Some(NodeLabel { width, height: ROOM_HEIGHT.into(), ..NodeLabel::default() }),
        );
    }
    for (index, (arrow, &(upper, lower))) in arrows.iter().zip(edges).enumerate() {
        let label = EdgeLabel {
            width: arrow.label_box.width.into(),
            height: arrow.label_box.height.into(),
            labelpos: LabelPos::Center,
            ..EdgeLabel::default()
        };
        graph.set_edge(node_name(upper), node_name(lower), Some(label), Some(&index.to_string()));
    }
    let margin = f64::from(MARGIN);
    let options = LayoutOptions {
        nodesep: 26.0,
        edgesep: 14.0,
        ranksep: 40.0,
        marginx: margin,
        marginy: margin,
        ranker: Ranker::TightTree,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut graph, Some(options));
    graph
}

fn farthest_corner(rooms: &ByRoom<Rect>, arrows: &[Arrow]) -> (i32, i32) {
    let boxes = rooms.iter().chain(arrows.iter().map(|arrow| &arrow.label_box));
    let points = arrows.iter().flat_map(|arrow| &arrow.points).map(|&(x, y)| (x as i32, y as i32));
    let corners = boxes.map(|rect| (rect.x + rect.width, rect.y + rect.height)).chain(points);
    corners.fold((0, 0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)))
}

/// One arrow for each pair of rooms and kind of link. Two open exits that mirror each other make one.
/// `None` if there are too many.
fn arrows(chart: &Chart) -> Option<Vec<Arrow>> {
    let mut labels: BTreeMap<(RoomId, RoomId, LinkKind), IndexSet<&str>> = BTreeMap::new();
    for link in chart.links.iter().filter(|link| link.from != link.to) {
        labels.entry((link.from, link.to, link.kind)).or_default().insert(&link.label);
    }
    let mut arrows = Vec::new();
    for (&(from, to, kind), texts) in &labels {
        let both_ways = kind == LinkKind::Open && labels.contains_key(&(to, from, kind));
        if both_ways && from > to {
            continue;
        }
        if arrows.len() == MOST_ARROWS_LAID_OUT {
            return None;
        }
        let texts: Vec<&str> =
            texts.iter().copied().filter(|text| !text.is_empty()).take(4).collect();
        let label = LABEL_FONT.wrap(&texts.join(" | "), 150.0, 3);
        let label_box = box_for(&label);
        arrows.push(Arrow { from, to, kind, both_ways, label, label_box, points: Vec::new() });
    }
    Some(arrows)
}

/// A box at the origin, of the size that these lines need.
fn box_for(label: &[String]) -> Rect {
    let widths = label.iter().map(|line| LABEL_FONT.width(line.trim_end()).ceil() as i32);
    match widths.max() {
        Some(width) => Rect::new(0, 0, width + 10, label.len() as i32 * LABEL_LINE_HEIGHT + 4),
        None => Rect::new(0, 0, 0, 0),
    }
}

/// For each room, when a breadth-first walk from the start meets it.
fn discovery_order(chart: &Chart) -> ByRoom<usize> {
    let successors = chart.successors();
    let mut met: IndexSet<RoomId> = IndexSet::new();
    for start in successors.keys() {
        let mut queue = VecDeque::from([start]);
        while let Some(room) = queue.pop_front() {
            if met.insert(room) {
                queue.extend(&successors[room]);
            }
        }
    }
    successors.keys().filter_map(|room| met.get_index_of(&room)).collect()
}

/// dagre adds a node wherever an edge crosses a row, so this is what its time depends on.
fn rows_crossed(mut edges: Vec<(RoomId, RoomId)>, order: &ByRoom<usize>) -> usize {
    edges.sort_by_key(|&(upper, _)| order[upper]);
    let mut rows: ByRoom<usize> = ti_vec![0; order.len()];
    for &(upper, lower) in &edges {
        rows[lower] = rows[lower].max(rows[upper] + 1);
    }
    edges.iter().map(|&(upper, lower)| rows[lower] - rows[upper]).sum()
}

/// dagre knows its nodes by name.
fn node_name(room: RoomId) -> String {
    usize::from(room).to_string()
}
