//! The one graph algorithm that the chart and the search share.

use typed_index_collections::TiVec;

/// Marks every node that `starts` lead to. It does not go on from a node that was marked before.
pub fn mark_reachable<Id: Copy + From<usize>>(
    successors: &TiVec<Id, Vec<Id>>,
    starts: impl IntoIterator<Item = Id>,
    marked: &mut TiVec<Id, bool>,
) where
    usize: From<Id>,
{
    let mut pending: Vec<Id> = starts.into_iter().collect();
    while let Some(node) = pending.pop() {
        if !marked[node] {
            marked[node] = true;
            pending.extend(&successors[node]);
        }
    }
}
