//! What a picture points out on the board. It is data, so the painter need not know why.

use crate::sudoku::{Candidate, Digit, Frame, Verb, Zone};

#[derive(Default)]
pub struct Annotations {
    /// The zones of one row, all of one kind, to put a band behind.
    pub selected_line: Vec<Zone>,
    pub highlighted: Vec<Zone>,
    /// Digits that the board no longer holds, to show struck through.
    pub struck: Vec<(Zone, Candidate)>,
    pub links: Vec<ChainLink>,
}

/// An arrow between two candidates, each a cell and a digit, as in a chain.
pub struct ChainLink {
    pub from: (Zone, Digit),
    pub to: (Zone, Digit),
    /// A strong link is solid, and a weak one dashed.
    pub is_strong: bool,
}

impl Annotations {
    /// Points out what the frame's action did.
    pub fn of(frame: &Frame) -> Self {
        let Some(action) = frame.action else { return Self::default() };
        if action.verb == Verb::SelectLine {
            return Self { selected_line: frame.selected(), ..Self::default() };
        }
        Self {
            highlighted: vec![action.zone],
            struck: frame.removed.iter().map(|&candidate| (action.zone, candidate)).collect(),
            ..Self::default()
        }
    }

    pub fn highlighted_cells(&self) -> impl Iterator<Item = Zone> {
        self.highlighted.iter().copied().filter(|zone| zone.is_cell())
    }
}
