//! The search for alternating chains: on one digit, through cells with two candidates, or any, with groups
//! and then with almost locked sets. A candidate is false if, taken as true, it starts a chain that rules it out.

use std::collections::VecDeque;

use super::Technique;
use super::chain;
use super::link_graph::Graph;
use crate::limits::LONGEST_CHAIN;
use crate::sudoku::explain::instance::Instance;
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, Node, Zone};

pub fn find(marks: &Marks, technique: Technique) -> Vec<Instance> {
    let name = match technique {
        Technique::XChain => "x-chain",
        Technique::XyChain => "xy-chain",
        Technique::Aic => "aic",
        _ => "als-chain",
    };
    let graph = Graph::new(marks, technique);
    // By the number of links, what has been concluded with no more than that.
    let mut concluded = [CandidateSet::EMPTY; LONGEST_CHAIN + 1];
    let mut found = Vec::new();
    for (cell, digit) in refutable(&graph).iter() {
        let Some(nodes) = shortest_chain(&graph, technique, cell, digit) else { continue };
        let links = nodes.len() - 1;
        if concluded[links].contains(cell, digit) {
            continue;
        }
        let instance = chain::continuous_loop(marks, technique, &nodes)
            .or_else(|| chain::instance(marks, technique, name, &nodes));
        if let Some(instance) = instance {
            concluded[links..].iter_mut().for_each(|set| *set |= instance.conclusions.removed);
            found.push(instance);
        }
    }
    found
}

/// Takes out all that singles and chains would, without saying why: this is for looking ahead.
pub fn apply_all(marks: &mut Marks) {
    loop {
        marks.fill_singles();
        let refuted = refutable(&Graph::new(marks, Technique::Aic));
        if refuted.is_empty() {
            return;
        }
        marks.candidates = marks.candidates - refuted;
    }
}

/// The candidates that some chain rules out. All are followed at once, which costs far less than a search
/// from each.
fn refutable(graph: &Graph) -> CandidateSet {
    // For each node, the candidates that make it false, and those that make it true.
    let mut false_if = graph.victims.clone();
    let mut true_if = vec![CandidateSet::EMPTY; graph.nodes.len()];
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (node, strong) in graph.strong.iter().enumerate() {
            let mut causes = CandidateSet::EMPTY;
            strong.iter().for_each(|&other| causes |= false_if[other]);
            if causes != true_if[node] {
                graph.weak[node].iter().for_each(|&other| false_if[other] |= causes);
                (true_if[node], has_grown) = (causes, true);
            }
        }
    }
    let refuted = true_if.iter().zip(&graph.victims).map(|(&causes, &victims)| causes & victims);
    refuted.fold(CandidateSet::EMPTY, |all, more| all | more)
}

/// Both its ends rule the candidate out. The search is breadth first, from all the nodes that do.
fn shortest_chain(
    graph: &Graph,
    technique: Technique,
    cell: Zone,
    digit: Digit,
) -> Option<Vec<Node>> {
    let is_an_end = |&node: &usize| {
        graph.victims[node].contains(cell, digit)
            && (technique >= Technique::Aic || graph.nodes[node].digit == digit)
    };
    // For each node, the one that makes it true, and the one that makes it false. A start is its own cause.
    let mut true_by: Vec<Option<usize>> = vec![None; graph.nodes.len()];
    let mut false_by = true_by.clone();
    let mut false_nodes = VecDeque::with_capacity(graph.nodes.len());
    for start in (0..graph.nodes.len()).filter(is_an_end) {
        false_by[start] = Some(start);
        false_nodes.push_back((start, 0));
    }
    while let Some((node, links)) =
        false_nodes.pop_front().filter(|&(_, links)| links < LONGEST_CHAIN)
    {
        for &end in &graph.strong[node] {
            if true_by[end].is_some() {
                continue;
            }
            true_by[end] = Some(node);
            if is_an_end(&end) {
                let nodes = path_to(end, &true_by, &false_by, graph);
                if is_worth_showing(&nodes, technique) {
                    return Some(nodes);
                }
            }
            for &next in &graph.weak[end] {
                if false_by[next].is_none() {
                    false_by[next] = Some(end);
                    false_nodes.push_back((next, links + 2));
                }
            }
        }
    }
    None
}

fn path_to(
    end: usize,
    true_by: &[Option<usize>],
    false_by: &[Option<usize>],
    graph: &Graph,
) -> Vec<Node> {
    let mut path = Vec::new();
    let mut next = Some(end);
    while let Some(true_node) = next
        && let Some(false_node) = true_by[true_node]
    {
        path.extend([graph.nodes[true_node], graph.nodes[false_node]]);
        next = false_by[false_node].filter(|&cause| cause != false_node);
    }
    path.reverse();
    path
}

/// One link alone is a simpler technique. A chain that crosses itself, or whose sets overlap, is sound, but
/// hard to follow. The two ends of a general chain may be one node.
fn is_worth_showing(nodes: &[Node], technique: Technique) -> bool {
    let has_one_end = technique >= Technique::Aic && nodes.first() == nodes.last();
    let mut met = CandidateSet::EMPTY;
    for node in &nodes[usize::from(has_one_end)..] {
        if met[node.digit].meets(node.cells) {
            return false;
        }
        met[node.digit] |= node.cells;
    }
    let mut sets = CellSet::EMPTY;
    for &[from, _] in nodes.as_chunks().0.iter().filter(|&&[from, to]| chain::is_a_set(from, to)) {
        if sets.meets(from.cells) {
            return false;
        }
        sets |= from.cells;
    }
    nodes.len() >= 4 && sets.is_empty() != (technique == Technique::AlsChain)
}
