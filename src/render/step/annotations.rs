//! What a picture points out on the board. It is data, so the painter need not know why.

use crate::render::palette::Ink;
use crate::sudoku::explain::{Clue, Ending, Hatching, Unrolled};
use crate::sudoku::{
    Board, Candidate, CandidateSet, CellSet, Deduction, DigitSet, Frame, House, Link, Node, Verb,
    Zone,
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
    /// What a single, a mark or a list rests on.
    Clue,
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
    /// Those between candidates that are on the board, each with its number.
    pub links: Vec<(usize, Link)>,
    /// What the branch of an unrolled chain starts from.
    pub supposed: CandidateSet,
    pub hatching: Option<Hatching>,
    /// A cell whose one digit is the first of a list, and so is drawn small.
    begun_list: Option<Zone>,
    /// These are drawn even if the step has rubbed them out.
    singled_out: Vec<(Zone, Entry)>,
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
            supposed: CandidateSet::EMPTY,
            hatching: None,
            begun_list: None,
            singled_out: Vec::new(),
            ringed: CandidateSet::EMPTY,
            contrasted: CandidateSet::EMPTY,
            chosen: CandidateSet::EMPTY,
        };
        if let Some(action) = frame.action().filter(|action| action.verb != Verb::SelectLine) {
            let zone = action.zone;
            annotations.single_out(
                zone,
                frame.before.digits(zone) - frame.board.digits(zone),
                Emphasis::Struck,
            );
            annotations.begun_list = Some(zone).filter(|_| frame.begins_a_list);
            annotations.highlighted.push(zone);
        } else if let Some(deduction) = frame.deduction() {
            annotations.point_out(deduction);
        }
        if let Some(hatching) = Hatching::of(frame) {
            annotations
                .hatch(hatching, frame.deduction().is_some_and(|single| !single.name().is_empty()));
        }
        annotations
    }

    /// Takes these digits of a zone from the board before the step.
    fn single_out(&mut self, zone: Zone, digits: DigitSet, emphasis: Emphasis) {
        let held = self.before.candidates(zone).filter(|held| digits.contains(held.digit));
        self.singled_out.extend(held.map(|candidate| (zone, Entry { candidate, emphasis })));
    }

    fn hatch(&mut self, hatching: Hatching, is_named: bool) {
        // Only the candidates show that a cell has one left. Whoever just places a digit expects it large.
        if hatching.house.is_none() && hatching.rests_on_a_list() {
            if is_named {
                self.board = self.before;
                self.chosen = CandidateSet::of(hatching.cells, hatching.digits);
            }
            return;
        }
        self.shaded =
            hatching.house.map_or(hatching.cells.all_peers() | hatching.cells, House::cells);
        if !hatching.cells.is_one_cell() {
            self.shaded_twice = hatching.cells;
        }
        for stroke in &hatching.strokes {
            match stroke.clue {
                Clue::Digit(cell, digit) => {
                    self.single_out(cell, DigitSet::of(digit), Emphasis::Clue)
                }
                Clue::Set(cells, digits) => {
                    for cell in (cells - hatching.cells).iter() {
                        self.single_out(cell, digits, Emphasis::Clue);
                    }
                }
                Clue::Mark(Node { cells, digit }) => {
                    let touches = |mark: &Zone| {
                        mark.is_within_a_box() && mark.touched_cells().any(|c| cells.contains(c))
                    };
                    for mark in Zone::marks().filter(touches) {
                        self.single_out(mark, DigitSet::of(digit), Emphasis::Clue);
                    }
                }
                Clue::List(_) => {}
            }
        }
        self.hatching = Some(hatching);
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
            if self.board.large_digit(cell).is_none() {
                self.single_out(cell, conclusions.removed.digits_in(cell), Emphasis::Struck);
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
        for (number, link) in (1..).zip(&pattern.links) {
            self.links.extend(drawn(link).map(|link| (number, link)));
            if link.is_within_a_set() {
                self.shaded |= link.to.cells;
            }
        }
    }

    /// Keeps only what is known by the link of this `number`, and shades the ground of that link.
    pub fn unroll(&mut self, unrolled: &Unrolled, number: usize) {
        let (shown, later) = unrolled.inferences.split_at(number);
        let Some(current) = shown.last() else { return };
        self.links.retain(|&(link, _)| link <= number);
        (self.ringed, self.contrasted) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for inference in shown {
            if inference.is_supposed {
                self.supposed = inference.premise.node.candidates() & self.before.pencil_marks();
            }
            let consequence = (!inference.waits).then_some(inference.consequence);
            // A candidate keeps the tone of the first link that it is on, as in the whole picture.
            for claim in [inference.premise].into_iter().chain(consequence) {
                if claim.is_true {
                    self.contrasted |= claim.node.candidates() - self.ringed;
                }
                self.ringed |= claim.node.candidates();
            }
        }
        self.shaded = current.ground.map_or(CellSet::EMPTY, |ground| ground.cells());
        self.shaded_twice = CellSet::EMPTY;
        if !later.is_empty() {
            self.highlighted.clear();
            self.singled_out.clear();
            self.chosen = CandidateSet::EMPTY;
        } else if let Some(Ending::DeadEnd(choice)) = unrolled.ending {
            self.shaded_twice = choice.cells();
        }
    }

    /// The borders and corners that have something to draw.
    pub fn written_marks(&self) -> impl Iterator<Item = Zone> {
        let is_singled_out = |mark: Zone| self.singled_out.iter().any(|&(zone, _)| zone == mark);
        Zone::marks()
            .filter(move |&mark| !self.board.digits(mark).is_empty() || is_singled_out(mark))
    }

    /// What a cell is filled with. Without colour, grey givens could not be told from a shaded house, and
    /// they are still bold.
    pub fn background(&self, cell: Zone) -> Ink {
        if self.highlighted.contains(&cell) {
            Ink::Highlight
        } else if self.shaded_twice.contains(cell) {
            Ink::DeepBand
        } else if self.shaded.contains(cell) || self.selected_line.contains(&cell) {
            Ink::Band
        } else if self.board.is_given(cell) && self.shaded.is_empty() && self.links.is_empty() {
            Ink::Given
        } else {
            Ink::Paper
        }
    }

    pub fn highlighted_cells(&self) -> impl Iterator<Item = Zone> {
        self.highlighted.iter().copied().filter(|zone| zone.is_cell())
    }

    /// Whether a cell's digit fills it, rather than standing at its place on the pad.
    pub fn is_large(&self, cell: Zone, entries: &[Entry]) -> bool {
        let large = self.board.large_digit(cell).or(self.before.large_digit(cell));
        entries.len() == 1 && large.is_some() && self.begun_list != Some(cell)
    }

    /// The digits to draw in a zone, in order.
    pub fn entries(&self, zone: Zone) -> Vec<Entry> {
        let singled_out = self.singled_out.iter().filter(|(place, _)| *place == zone);
        let mut entries: Vec<Entry> = singled_out.map(|&(_, entry)| entry).collect();
        entries.extend(self.board.candidates(zone).map(|candidate| {
            let emphasis = match candidate.digit {
                digit if self.chosen.contains(zone, digit) => Emphasis::Chosen,
                digit if self.contrasted.contains(zone, digit) => Emphasis::Contrasted,
                digit if self.ringed.contains(zone, digit) => Emphasis::Ringed,
                _ => Emphasis::None,
            };
            Entry { candidate, emphasis }
        }));
        // The sort is stable, so a digit that is both on the board and singled out stays so.
        entries.sort_by_key(|entry| entry.candidate.digit);
        entries.dedup_by_key(|entry| entry.candidate.digit);
        entries
    }
}
