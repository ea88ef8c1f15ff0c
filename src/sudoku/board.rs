//! The digits of every zone, and what a step does to them.

use super::action::Action;
use super::deduction::Conclusions;
use super::grid::Grid;
use super::opening::Opening;
use super::position::{CellContent, Position};
use super::step::Move;
use super::{
    CandidateSet, CellSet, Color, Digit, DigitSet, House, HouseKind, Node, Sign, Verb, Zone,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub digit: Digit,
    pub color: Color,
    pub sign: Option<Sign>,
}

impl Candidate {
    /// Whether it is as an action first writes it: black, and with no sign.
    pub fn is_plain(self) -> bool {
        self.color == Color::Black && self.sign.is_none()
    }
}

/// Why a step changed nothing.
#[derive(Clone, Copy, Debug)]
pub enum Ignored {
    Given(Zone),
    Absent(Zone, Digit),
}

/// How a digit is written. One that is not on the board has the default style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Style {
    color: Color,
    sign: Option<Sign>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: CellSet,
    /// The cells whose digits are pencil marks however few are left. In any other cell, a digit
    /// that stands alone is placed.
    pencilled: CellSet,
    /// Whether the small digits are still the position's notes, which no step has replaced by candidates.
    has_notes: bool,
    digits: [DigitSet; Zone::SLOTS],
    styles: Box<[[Style; 9]; Zone::SLOTS]>,
}

impl Board {
    /// Roughly how many bytes of memory a board takes.
    pub const WEIGHT: usize = size_of::<Self>() + size_of::<[[Style; 9]; Zone::SLOTS]>();

    pub fn new(&Opening { ref position, has_notes, .. }: &Opening) -> Self {
        let mut board = Self {
            has_notes,
            givens: CellSet::EMPTY,
            pencilled: CellSet::EMPTY,
            digits: [DigitSet::EMPTY; Zone::SLOTS],
            styles: Box::new([[Style::default(); 9]; Zone::SLOTS]),
        };
        for (cell, content) in position.cells() {
            board.digits[cell.index()] = content.digits();
            match content {
                CellContent::Given(_) => board.givens |= CellSet::of(cell),
                CellContent::Pencilled(_) => board.pencilled |= CellSet::of(cell),
                CellContent::Empty | CellContent::Placed(_) => {}
            }
        }
        board
    }

    pub fn has_notes(&self) -> bool {
        self.has_notes
    }

    pub fn is_full(&self) -> bool {
        Zone::cells().all(|cell| self.large_digit(cell).is_some())
    }

    /// Whether every open cell shows its candidates.
    pub fn is_pencilled(&self) -> bool {
        !self.has_notes && Zone::cells().all(|cell| !self.digits(cell).is_empty())
    }

    pub fn is_given(&self, zone: Zone) -> bool {
        self.givens.contains(zone)
    }

    pub fn digits(&self, zone: Zone) -> DigitSet {
        self.digits[zone.index()]
    }

    pub fn candidates(&self, zone: Zone) -> impl Iterator<Item = Candidate> + Clone {
        self.digits(zone).iter().map(move |digit| {
            let Style { color, sign } = self.styles[zone.index()][digit.index()];
            Candidate { digit, color, sign }
        })
    }

    /// The digit that fills a cell, given or placed.
    pub fn large_digit(&self, zone: Zone) -> Option<Digit> {
        self.digits(zone).only().filter(|_| zone.is_cell() && !self.pencilled.contains(zone))
    }

    pub fn large_digits(&self) -> Grid {
        self.position().large_digits()
    }

    /// The small digits of the cells.
    pub fn pencil_marks(&self) -> CandidateSet {
        let open_cells = Zone::cells().filter(|&cell| self.large_digit(cell).is_none());
        open_cells.flat_map(|cell| self.digits(cell).iter().map(move |d| (cell, d))).collect()
    }

    /// The cells, without their colours or the marks between them.
    pub fn position(&self) -> Position {
        let mut position = Position::EMPTY;
        for cell in Zone::cells() {
            let content = match self.large_digit(cell) {
                Some(digit) if self.is_given(cell) => CellContent::Given(digit),
                Some(digit) => CellContent::Placed(digit),
                None => CellContent::pencilled(self.digits(cell)),
            };
            position.set(cell, content);
        }
        position
    }

    /// The cells, as the start of another log. Lists that were written in a few cells are notes there.
    pub fn to_opening(&self) -> Opening {
        let position = self.position();
        let has_notes =
            self.has_notes || (position.has_a_bare_cell() && position.seems_to_have_notes());
        Opening { position, has_notes, ..Opening::EMPTY }
    }

    /// The borders and the corners that hold a digit.
    pub fn written_marks(&self) -> impl Iterator<Item = Zone> {
        Zone::marks().filter(|&mark| !self.digits(mark).is_empty())
    }

    /// What the choice marks say: for a digit that a box still needs, the open cells that its marks touch.
    /// What a mark claims is unknown if it has a sign, or lies between two boxes.
    pub fn choice_marks(&self) -> Vec<Node> {
        let mut touched = CandidateSet::EMPTY;
        for mark in self.written_marks().filter(|mark| mark.is_within_a_box()) {
            for held in self.candidates(mark).filter(|held| held.sign.is_none()) {
                touched[held.digit] |= mark.touched_cells().collect();
            }
        }
        let mut marks = Vec::new();
        for digit in touched.digits().iter() {
            for house in HouseKind::Box.houses() {
                let open = (house.cells() & touched[digit])
                    .iter()
                    .filter(|&cell| self.large_digit(cell).is_none());
                let cells: CellSet = open.collect();
                if !cells.is_empty() && !self.box_has(house, digit) {
                    marks.push(Node { cells, digit });
                }
            }
        }
        marks
    }

    fn box_has(&self, house: House, digit: Digit) -> bool {
        house.cells().iter().any(|cell| self.large_digit(cell) == Some(digit))
    }

    /// The actions that write the marks between cells, without their colours. A mark whose cells are all
    /// filled, or whose box has its digit, has nothing left to say.
    pub fn marks_as_actions(&self) -> Vec<Action> {
        let is_open =
            |mark: &Zone| mark.touched_cells().any(|cell| self.large_digit(cell).is_none());
        let mut actions = Vec::new();
        for zone in Zone::marks().filter(is_open) {
            for Candidate { digit, sign, .. } in self.candidates(zone) {
                if zone.is_within_a_box() && self.box_has(HouseKind::Box.house_of(zone), digit) {
                    continue;
                }
                actions.push(Action { zone, verb: Verb::Add(digit) });
                actions.extend(sign.map(|sign| Action { zone, verb: Verb::Sign(sign, digit) }));
            }
        }
        actions
    }

    /// Puts every candidate on the board, in place of any notes.
    pub fn show_candidates(&mut self) {
        if self.has_notes { self.pencil_afresh() } else { self.pencil() }
    }

    fn pencil_afresh(&mut self) {
        for cell in Zone::cells() {
            if self.large_digit(cell).is_none() {
                self.erase(cell, DigitSet::ALL);
            }
        }
        (self.pencilled, self.has_notes) = (CellSet::EMPTY, false);
        self.pencil();
    }

    /// Writes in each empty cell the digits that the large ones allow.
    pub fn pencil(&mut self) {
        let unpencilled = (CellSet::ALL - self.pencilled - self.givens).iter();
        let empty: CellSet = unpencilled.filter(|&cell| self.digits(cell).is_empty()).collect();
        if empty.is_empty() {
            return;
        }
        let allowed = self.large_digits().allowed();
        for cell in empty.iter() {
            self.digits[cell.index()] = allowed.digits_in(cell);
        }
        self.pencilled |= empty;
    }

    /// Pencils the board if this move removes or draws a candidate.
    pub fn prepare_for(&mut self, played: &Move) {
        if played.deduction().is_some_and(|deduction| deduction.shows_candidates) {
            self.pencil();
        }
    }

    pub fn apply(&mut self, played: &Move) -> Result<(), Ignored> {
        self.prepare_for(played);
        match played {
            Move::Action(action) => self.act(*action),
            Move::Deduction(deduction) if deduction.replaces_notes => {
                self.pencil_afresh();
                Ok(())
            }
            Move::Deduction(deduction) => self.conclude(&deduction.conclusions),
        }
    }

    fn act(&mut self, Action { zone, verb }: Action) -> Result<(), Ignored> {
        match verb {
            Verb::SelectLine => return Ok(()),
            Verb::Paint(color, digit) => self.style(zone, digit)?.color = color,
            _ if self.is_given(zone) => return Err(Ignored::Given(zone)),
            Verb::Add(digit) => {
                self.erase(zone, DigitSet::of(digit));
                self.digits[zone.index()] |= DigitSet::of(digit);
            }
            Verb::Sign(sign, digit) => self.style(zone, digit)?.sign = Some(sign),
            Verb::Remove(digit) => {
                self.style(zone, digit)?;
                self.erase(zone, DigitSet::of(digit));
            }
            Verb::Clear => self.erase(zone, DigitSet::ALL),
        }
        // In a cell that was wiped, the next digit is written large again.
        if self.digits(zone).is_empty() {
            self.pencilled = self.pencilled - CellSet::of(zone);
        }
        Ok(())
    }

    /// People name a whole run of cells when only some hold the digit, so removals are ignored only
    /// if none of them finds its candidate.
    fn conclude(&mut self, &Conclusions { placed, removed }: &Conclusions) -> Result<(), Ignored> {
        let mut removed_any = false;
        for (cell, digit) in removed.iter() {
            removed_any |= self.remove_pencil_mark(cell, digit);
        }
        for digit in Digit::all() {
            self.place(placed[digit] - self.givens, digit);
        }
        if let Some(given) = (placed.cells() & self.givens).first() {
            return Err(Ignored::Given(given));
        }
        match removed.iter().next() {
            Some((cell, digit)) if !removed_any => Err(Ignored::Absent(cell, digit)),
            _ => Ok(()),
        }
    }

    fn place(&mut self, cells: CellSet, digit: Digit) {
        if cells.is_empty() {
            return;
        }
        for cell in cells.iter() {
            self.erase(cell, DigitSet::ALL);
            self.digits[cell.index()] = DigitSet::of(digit);
        }
        self.pencilled = self.pencilled - cells;
        let peers = cells.all_peers();
        for peer in peers.iter() {
            self.remove_pencil_mark(peer, digit);
        }
        // A mark says that its digit is in a cell that it touches, which is now settled or impossible.
        for mark in Zone::marks() {
            if self.digits(mark).contains(digit)
                && mark.touched_cells().all(|cell| (cells | peers).contains(cell))
            {
                self.erase(mark, DigitSet::of(digit));
            }
        }
    }

    /// Returns whether it was there. A last candidate stays small.
    fn remove_pencil_mark(&mut self, cell: Zone, digit: Digit) -> bool {
        let is_there = self.digits(cell).contains(digit) && self.large_digit(cell).is_none();
        if is_there {
            self.erase(cell, DigitSet::of(digit));
            self.pencilled |= CellSet::of(cell);
        }
        is_there
    }

    fn erase(&mut self, zone: Zone, digits: DigitSet) {
        for digit in (self.digits(zone) & digits).iter() {
            self.styles[zone.index()][digit.index()] = Style::default();
        }
        self.digits[zone.index()] = self.digits(zone) - digits;
    }

    fn style(&mut self, zone: Zone, digit: Digit) -> Result<&mut Style, Ignored> {
        if self.digits(zone).contains(digit) {
            Ok(&mut self.styles[zone.index()][digit.index()])
        } else {
            Err(Ignored::Absent(zone, digit))
        }
    }
}
