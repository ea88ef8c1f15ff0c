//! The search for alternating chains: on one digit, through cells with two candidates, or any, with groups.

use std::collections::VecDeque;

use super::Technique;
use super::chain;
use crate::limits::LONGEST_CHAIN;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, House, Node};

/// The nodes that have a strong link, and their links, by index.
#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
    /// The candidates of the board that each node rules out.
    victims: Vec<CandidateSet>,
}

pub fn find(marks: &Marks, technique: Technique) -> Vec<Instance> {
    let name = match technique {
        Technique::XChain => "x-chain",
        Technique::XyChain => "xy-chain",
        _ => "aic",
    };
    let graph = Graph::new(marks, technique);
    // By the number of links, what has been concluded with no more than that.
    let mut concluded = [CandidateSet::EMPTY; LONGEST_CHAIN + 1];
    let mut found = Vec::new();
    for start in 0..graph.nodes.len() {
        let search = Search::from(start, &graph);
        // A chain reads both ways, so it is taken from its earlier end.
        for &(end, links) in search.ends.iter().filter(|&&(end, links)| end >= start && links >= 3)
        {
            let (first, last) = (graph.nodes[start], graph.nodes[end]);
            let has_one_end_digit = first.digit == last.digit;
            // Ends with two digits rule nothing out together unless they see each other or share a cell.
            if !has_one_end_digit && !last.cells.meets(first.cells | first.cells.all_peers()) {
                continue;
            }
            let removed = graph.victims[start] & graph.victims[end];
            if (removed - concluded[links]).is_empty()
                || (technique == Technique::XyChain && (!has_one_end_digit || start == end))
            {
                continue;
            }
            let nodes = search.path_to(end, &graph);
            if !crosses_itself(&nodes) && (start != end || technique == Technique::Aic) {
                concluded[links..].iter_mut().for_each(|set| *set |= removed);
                found.extend(chain::instance(marks, technique, name, &nodes));
            }
        }
    }
    found
}

/// Such a chain is sound, but a shorter one says more. Its two ends may be one node.
fn crosses_itself(nodes: &[Node]) -> bool {
    let is_loop = nodes.first() == nodes.last();
    let mut met = CandidateSet::EMPTY;
    nodes[usize::from(is_loop)..].iter().any(|node| {
        let is_met = met[node.digit].meets(node.cells);
        met[node.digit] |= node.cells;
        is_met
    })
}

impl Graph {
    fn new(marks: &Marks, technique: Technique) -> Self {
        let mut graph = Self::default();
        if technique != Technique::XChain {
            for cell in marks.cells_with(2).iter() {
                let mut nodes = marks.digits(cell).iter().map(|digit| Node::at((cell, digit)));
                if let (Some(one), Some(other)) = (nodes.next(), nodes.next()) {
                    graph.link_strongly(one, other);
                }
            }
        }
        if technique != Technique::XyChain {
            for digit in Digit::all() {
                for places in House::all().map(|house| marks.places(digit, house)) {
                    let most_places = if technique == Technique::Aic { 6 } else { 2 };
                    if (2..=most_places).contains(&places.len()) {
                        graph.link_halves(places, digit);
                    }
                }
            }
        }
        graph.victims =
            graph.nodes.iter().map(|&node| chain::ruled_out_by(node) & marks.candidates).collect();
        for (node, victims) in graph.nodes.iter().zip(&graph.victims) {
            let is_weak = |other: &Node| {
                other.cells.is_within(victims[other.digit])
                    && (other.digit == node.digit || technique == Technique::Aic)
            };
            graph.weak.push((0..graph.nodes.len()).filter(|&i| is_weak(&graph.nodes[i])).collect());
        }
        graph
    }

    /// Links each way of cutting a digit's places in a house into two nodes. A group is what a box and
    /// a line have in common.
    fn link_halves(&mut self, places: CellSet, digit: Digit) {
        let is_node = |cells: CellSet| cells.is_one_cell() || House::around(cells).count() == 2;
        let around = House::all().filter(|house| house.cells().meets(places));
        for half in around.map(|house| house.cells() & places).filter(|&half| half != places) {
            if is_node(half) && is_node(places - half) {
                self.link_strongly(
                    Node { cells: half, digit },
                    Node { cells: places - half, digit },
                );
            }
        }
    }

    fn link_strongly(&mut self, one: Node, other: Node) {
        let [one, other] = [one, other].map(|node| {
            self.nodes.iter().position(|&known| known == node).unwrap_or_else(|| {
                self.nodes.push(node);
                self.strong.push(Vec::new());
                self.nodes.len() - 1
            })
        });
        if !self.strong[one].contains(&other) {
            self.strong[one].push(other);
            self.strong[other].push(one);
        }
    }
}

/// All that follows, breadth first, if one node is false.
struct Search {
    start: usize,
    /// For each node, the one that makes it true, and the one that makes it false.
    true_by: Vec<Option<usize>>,
    false_by: Vec<Option<usize>>,
    /// The nodes that are true, with the number of links that lead to each.
    ends: Vec<(usize, usize)>,
}

impl Search {
    fn from(start: usize, graph: &Graph) -> Self {
        let unreached = vec![None; graph.nodes.len()];
        let mut search = Self {
            start,
            true_by: unreached.clone(),
            false_by: unreached,
            ends: Vec::with_capacity(graph.nodes.len()),
        };
        search.false_by[start] = Some(start);
        let mut false_nodes = VecDeque::with_capacity(graph.nodes.len());
        false_nodes.push_back((start, 0));
        while let Some((node, links)) = false_nodes.pop_front().filter(|(_, l)| *l < LONGEST_CHAIN)
        {
            for &end in &graph.strong[node] {
                if search.true_by[end].is_some() {
                    continue;
                }
                search.true_by[end] = Some(node);
                search.ends.push((end, links + 1));
                for &next in &graph.weak[end] {
                    if search.false_by[next].is_none() {
                        search.false_by[next] = Some(end);
                        false_nodes.push_back((next, links + 2));
                    }
                }
            }
        }
        search
    }

    fn path_to(&self, end: usize, graph: &Graph) -> Vec<Node> {
        let mut path = Vec::new();
        let mut next = Some(end);
        while let Some(true_node) = next
            && let Some(false_node) = self.true_by[true_node]
        {
            path.extend([graph.nodes[true_node], graph.nodes[false_node]]);
            next = self.false_by[false_node].filter(|_| false_node != self.start);
        }
        path.reverse();
        path
    }
}
