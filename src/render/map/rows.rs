//! Sorts a map's rooms into rows, and orders each row so that few arrows cross, with dagre.

use std::collections::BTreeMap;

use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, Ranker};

use super::arrows::Arrow;
use super::style::ROOM_HEIGHT;
use crate::scenario::model::{ByRoom, RoomId};

/// What takes up room in a row. An arrow has a place of its own in every row that it crosses.
#[derive(Clone, Copy)]
pub enum Occupant {
    Room(RoomId),
    /// An arrow, by its position in the list.
    Line(usize),
    /// The place where an arrow has its label.
    Label(usize),
}

/// Each occupant, with the abscissa that dagre suggests for its middle.
pub type Row = Vec<(Occupant, f64)>;

/// The rows from top to bottom, each from left to right.
pub fn rows(widths: &ByRoom<i32>, arrows: &[Arrow]) -> Option<Vec<Row>> {
    let graph = run_dagre(widths, arrows);
    let mut by_height: BTreeMap<i64, Row> = BTreeMap::new();
    let mut add = |occupant, x: f64, y: f64| {
        by_height.entry(y.round() as i64).or_default().push((occupant, x))
    };
    for room in widths.keys() {
        let node = graph.node(&node_name(room))?;
        add(Occupant::Room(room), node.x?, node.y?);
    }
    for (index, arrow) in arrows.iter().enumerate() {
        let edge = graph.edge(
            &node_name(arrow.upper),
            &node_name(arrow.lower),
            Some(&index.to_string()),
        )?;
        // The first point and the last are on the two rooms.
        let [_, between @ .., _] = &edge.points[..] else { return None };
        let distance_to_label = |at: &usize| (between[*at].y - edge.y.unwrap_or(0.0)).abs() as i64;
        let labelled =
            (0..between.len()).min_by_key(distance_to_label).filter(|_| !arrow.label.is_empty());
        for (at, point) in between.iter().enumerate() {
            let occupant =
                if labelled == Some(at) { Occupant::Label(index) } else { Occupant::Line(index) };
            add(occupant, point.x, point.y);
        }
    }
    let mut rows: Vec<Row> = by_height.into_values().collect();
    for row in &mut rows {
        row.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    }
    Some(rows)
}

/// An edge is named by its arrow's position in the list.
fn run_dagre(widths: &ByRoom<i32>, arrows: &[Arrow]) -> Graph<NodeLabel, EdgeLabel> {
    let mut graph =
        Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: false });
    for (room, &width) in widths.iter_enumerated() {
        let node =
            NodeLabel { width: width.into(), height: ROOM_HEIGHT.into(), ..NodeLabel::default() };
        graph.set_node(node_name(room), Some(node));
    }
    for (index, arrow) in arrows.iter().enumerate() {
        let label = EdgeLabel {
            width: arrow.label_box.width.into(),
            height: arrow.label_box.height.into(),
            labelpos: LabelPos::Center,
            ..EdgeLabel::default()
        };
        graph.set_edge(
            node_name(arrow.upper),
            node_name(arrow.lower),
            Some(label),
            Some(&index.to_string()),
        );
    }
    let options = LayoutOptions {
        nodesep: 22.0,
        edgesep: 12.0,
        ranker: Ranker::TightTree,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut graph, Some(options));
    graph
}

/// dagre knows its nodes by name.
fn node_name(room: RoomId) -> String {
    usize::from(room).to_string()
}
