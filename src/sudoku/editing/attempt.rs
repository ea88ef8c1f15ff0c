//! A reader's own go at a board. Their digits are kept as steps under the position, so taking one back
//! gives back exactly the candidates, the notes and the marks that it had removed.

use super::edit::Selection;
use super::{PositionEdit, Refusal};
use crate::sudoku::action::Action;
use crate::sudoku::notation::deduction_line;
use crate::sudoku::position::CellContent;
use crate::sudoku::{
    Board, CandidateSet, CellSet, Coordinates, Digit, Log, Opening, Reading, Step, Verb, Zone, load,
};

pub struct Attempt {
    /// The board without the reader's digits.
    opening: Opening,
    marks: Vec<Action>,
    placed: Vec<(Zone, Digit)>,
}

impl Attempt {
    pub fn from_board(board: &Board) -> Self {
        Self { opening: board.to_opening(), marks: board.marks_as_actions(), placed: Vec::new() }
    }

    /// The same for a board of the reader's own, who may have chosen how its small digits are taken.
    pub fn from_own_board(board: &Board) -> Self {
        let mut attempt = Self::from_board(board);
        attempt.opening.has_notes = board.has_notes();
        attempt
    }

    /// A hint that was played becomes part of the position, with the digits before it, which were all right.
    pub fn from_log(log: &Log) -> Self {
        let own = log.steps().iter().rev().map_while(placed_by_the_reader).take(81);
        let mut placed: Vec<(Zone, Digit)> = own.collect();
        placed.reverse();
        let before = log.frame(log.steps().len() - placed.len());
        let board = before.as_ref().map_or(log.last_board(), |frame| &frame.board);
        // The reader has made no choice about the first small digits, if a hint has written them.
        let had_small_digits = log.opening.reading().is_some();
        Self {
            placed,
            ..if had_small_digits { Self::from_own_board(board) } else { Self::from_board(board) }
        }
    }

    pub fn to_text(&self) -> String {
        self.written_in(Coordinates::RowColumn)
    }

    fn written_in(&self, coordinates: Coordinates) -> String {
        let marks = self.marks.iter().map(|action| format!("{action}\n"));
        let placed = self.placed.iter().map(|&(cell, digit)| {
            deduction_line("", "", &format!("{}={digit}", coordinates.name(cell))) + "\n"
        });
        let opening = Opening { coordinates, ..self.opening.clone() };
        opening.first_line() + "\n" + &marks.chain(placed).collect::<String>()
    }

    /// Brings the log of this attempt up to date. A hint joins the digits before it to the attempt's position,
    /// so only that log knows the board that the reader began with, and the order of all their digits.
    pub fn to_own_log(&self, so_far: &str, coordinates: Coordinates) -> String {
        let so_far = load(so_far);
        let digits = load(&self.to_text()).last_board().large_digits();
        let mut opening = so_far.opening.clone();
        let began_with = opening.position.large_digits();
        let is_gone = |&(cell, digit): &(Zone, Digit)| digits.get(cell) != Some(digit);
        let taken_back: CellSet =
            began_with.filled().filter(is_gone).map(|(cell, _)| cell).collect();
        if !taken_back.is_empty() {
            opening.take_back(taken_back);
        }
        let earlier: Vec<(Zone, Digit)> =
            so_far.steps().iter().filter_map(placed_by_the_reader).take(81).collect();
        let mut placed: Vec<(Zone, Digit)> = digits.filled().collect();
        placed.retain(|&(cell, digit)| began_with.get(cell) != Some(digit));
        placed.sort_by_key(|one| {
            let place_among = |list: &[(Zone, Digit)]| list.iter().position(|other| other == one);
            (place_among(&earlier).unwrap_or(usize::MAX), place_among(&self.placed))
        });
        Self { opening, marks: self.marks.clone(), placed }.written_in(coordinates)
    }

    pub fn change(&mut self, edit: &PositionEdit) -> Result<(), Refusal> {
        match *edit {
            PositionEdit::Place(cells, digit) => {
                let cells = self.not_given(cells)?;
                self.take_back(cells);
                self.placed.extend(cells.iter().map(|cell| (cell, digit)));
            }
            PositionEdit::Pencil(cells, digit) => self.pencil(self.not_given(cells)?, digit)?,
            PositionEdit::Erase(cells) => {
                let cells = self.not_given(cells)?;
                let unfilled = cells - self.take_back(cells);
                unfilled
                    .iter()
                    .for_each(|cell| self.opening.position.set(cell, CellContent::Empty));
            }
            PositionEdit::PencilAll => {
                let mut board = Board::new(&self.opening);
                board.show_candidates();
                self.opening = board.to_opening();
            }
            PositionEdit::Mark(ref zones, digit) => self.mark(&marks_among(zones)?, digit)?,
            PositionEdit::EraseMarks(ref zones) => {
                let zones = marks_among(zones)?;
                self.marks.retain(|action| !zones.contains(&action.zone));
            }
            PositionEdit::Give(..) | PositionEdit::TakeAway(_) | PositionEdit::Read(_) => {}
        }
        Ok(())
    }

    fn not_given(&self, cells: CellSet) -> Result<CellSet, Refusal> {
        let free = cells - self.opening.position.givens().filled_cells();
        if cells.is_empty() {
            Err(Refusal::NotACell)
        } else if free.is_empty() {
            Err(Refusal::Given)
        } else {
            Ok(free)
        }
    }

    fn mark(&mut self, zones: &[Zone], digit: Digit) -> Result<(), Refusal> {
        let shown = |attempt: &Self| load(&attempt.to_text()).last_board().marks_as_actions();
        let added: Vec<Action> =
            zones.iter().map(|&zone| Action { zone, verb: Verb::Add(digit) }).collect();
        let are_all_among =
            |actions: Vec<Action>| added.iter().all(|action| actions.contains(action));
        let rubs_out = are_all_among(shown(self));
        self.marks.retain(|action| {
            let is_of_digit =
                matches!(action.verb, Verb::Add(held) | Verb::Sign(_, held) if held == digit);
            !(is_of_digit && zones.contains(&action.zone))
        });
        if rubs_out {
            return Ok(());
        }
        self.marks.extend(&added);
        if are_all_among(shown(self)) { Ok(()) } else { Err(Refusal::MarkIsSettled) }
    }

    /// Takes the large digits out of these cells, and gives those that had one.
    fn take_back(&mut self, cells: CellSet) -> CellSet {
        let own: CellSet = self.placed.iter().map(|&(cell, _)| cell).collect();
        self.placed.retain(|(cell, _)| !cells.contains(*cell));
        let earlier = self.opening.position.large_digits().filled_cells() & cells;
        if !earlier.is_empty() {
            self.opening.take_back(earlier);
        }
        (own & cells) | earlier
    }

    /// Writes the digit in each cell, or rubs it out if they all have it.
    fn pencil(&mut self, cells: CellSet, digit: Digit) -> Result<(), Refusal> {
        let had_digits = !self.take_back(cells).is_empty();
        // A digit that the reader has placed would at once rub this one out.
        let seen = self.placed.iter().filter(|(_, placed)| *placed == digit);
        let cells = seen.fold(cells, |left, (cell, _)| left - cell.peers());
        if cells.is_empty() {
            return Err(Refusal::SeesItsDigit);
        }
        let (marks, these) =
            (self.opening.position.small_digits(), CandidateSet::of_digit(cells, digit));
        let rubs_out = !had_digits && (these - marks).is_empty();
        self.opening.position.set_small_digits(if rubs_out {
            marks - these
        } else {
            marks | these
        });
        if marks.is_empty() {
            self.opening.read_as(Reading::Notes);
        }
        Ok(())
    }
}

fn marks_among(selection: &Selection) -> Result<Vec<Zone>, Refusal> {
    let is_chosen = |mark: &Zone| mark.is_within_a_box() && selection.items.contains(mark);
    let marks: Vec<Zone> = Zone::marks().filter(is_chosen).collect();
    if marks.is_empty() { Err(Refusal::NotAMark) } else { Ok(marks) }
}

/// The solver names its steps, so one that only places a digit is the reader's.
fn placed_by_the_reader(step: &Step) -> Option<(Zone, Digit)> {
    let deduction = step.played.deduction().filter(|deduction| deduction.name().is_empty())?;
    deduction.conclusions.placed.iter().next()
}
