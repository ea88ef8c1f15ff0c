//! What a picture points out on the board. It is data, so the painter need not know why.

use crate::sudoku::{
    Board, Candidate, CandidateSet, CellSet, Deduction, Frame, Link, Node, Verb, Zone,
};

/// How one digit is singled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// Part of a pattern. Along a chain, these are the candidates that are taken to be false.
    Ringed,
    /// Part of a pattern, in its second tone.
    Contrasted,
    /// Removed by this step.
    Struck,
    /// About to be placed by this step.
    Chosen,
}

/// A digit to draw: one that is there, or one that this step removed.
#[derive(Clone, Copy)]
pub struct Entry {
    pub candidate: Candidate,
    pub emphasis: Emphasis,
}

pub struct Annotations<'a> {
    /// The board to draw.
    pub board: &'a Board,
    before: &'a Board,
    /// The zones of one row, all of one kind, to put a band behind.
    pub selected_line: Vec<Zone>,
    pub highlighted: Vec<Zone>,
    pub shaded: CellSet,
    /// Where houses cross, or a cell is named inside one.
    pub shaded_twice: CellSet,
    /// Between candidates that are on the board.
    pub links: Vec<Link>,
    struck: Vec<(Zone, Candidate)>,
    ringed: CandidateSet,
    contrasted: CandidateSet,
    chosen: CandidateSet,
}

impl<'a> Annotations<'a> {
    /// Points out what the frame's step did.
    pub fn of(frame: &'a Frame) -> Self {
        let mut annotations = Self {
            board: &frame.board,
            before: &frame.before,
            selected_line: frame.selected(),
            highlighted: Vec::new(),
            shaded: CellSet::EMPTY,
            shaded_twice: CellSet::EMPTY,
            links: Vec::new(),
            struck: Vec::new(),
            ringed: CandidateSet::EMPTY,
            contrasted: CandidateSet::EMPTY,
            chosen: CandidateSet::EMPTY,
        };
        if let Some(action) = frame.action().filter(|action| action.verb != Verb::SelectLine) {
            let zone = action.zone;
            let is_gone = |held: &Candidate| !frame.board.digits(zone).contains(held.digit);
            let gone = frame.before.candidates(zone).filter(is_gone);
            annotations.struck = gone.map(|candidate| (zone, candidate)).collect();
            annotations.highlighted.push(zone);
        } else if let Some(deduction) = frame.deduction() {
            annotations.point_out(deduction);
        }
        annotations
    }

    fn point_out(&mut self, deduction: &Deduction) {
        let before = self.before;
        let (pattern, marks) = (deduction.pattern(), before.pencil_marks());
        let conclusions = &deduction.conclusions;
        self.highlighted = conclusions.placed.cells().iter().collect();
        self.ringed = pattern.ringed & marks;
        self.contrasted = pattern.contrasted & marks;
        // A placed digit would wipe candidates of the very pattern that proves it.
        if !self.ringed.is_empty() {
            self.board = before;
            self.chosen = conclusions.placed & marks;
        }
        for cell in (conclusions.removed & marks).cells().iter() {
            let is_removed = |held: &Candidate| conclusions.removed.contains(cell, held.digit);
            if self.board.large_digit(cell).is_none() {
                self.struck.extend(before.candidates(cell).filter(is_removed).map(|c| (cell, c)));
            }
        }
        for cells in pattern.houses.iter().map(|house| house.cells()).chain([pattern.cells]) {
            self.shaded_twice |= self.shaded & cells;
            self.shaded |= cells;
        }
        let present = |node: Node| {
            let cells = node.cells & marks[node.digit];
            (!cells.is_empty()).then_some(Node { cells, ..node })
        };
        let drawn =
            |link: &Link| Some(Link { from: present(link.from)?, to: present(link.to)?, ..*link });
        self.links = pattern.links.iter().filter_map(drawn).collect();
    }

    pub fn highlighted_cells(&self) -> impl Iterator<Item = Zone> {
        self.highlighted.iter().copied().filter(|zone| zone.is_cell())
    }

    /// Whether a cell's digit fills it, rather than standing at its place on the pad.
    pub fn is_large(&self, cell: Zone, entries: &[Entry]) -> bool {
        let large = self.board.large_digit(cell).or(self.before.large_digit(cell));
        entries.len() == 1 && large.is_some()
    }

    /// The digits to draw in a zone, in order.
    pub fn entries(&self, zone: Zone) -> Vec<Entry> {
        let struck = self.struck.iter().filter(|(struck_in, _)| *struck_in == zone);
        let mut entries: Vec<Entry> =
            struck.map(|&(_, candidate)| Entry { candidate, emphasis: Emphasis::Struck }).collect();
        entries.extend(self.board.candidates(zone).map(|candidate| {
            let emphasis = match candidate.digit {
                digit if self.chosen.contains(zone, digit) => Emphasis::Chosen,
                digit if self.contrasted.contains(zone, digit) => Emphasis::Contrasted,
                digit if self.ringed.contains(zone, digit) => Emphasis::Ringed,
                _ => Emphasis::None,
            };
            Entry { candidate, emphasis }
        }));
        // The sort is stable, so a digit that is both on the board and struck stays struck.
        entries.sort_by_key(|entry| entry.candidate.digit);
        entries.dedup_by_key(|entry| entry.candidate.digit);
        entries
    }
}
