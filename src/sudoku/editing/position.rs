//! Changes to a position: its givens in the editor, and a reader's digits when they try a step.

use super::{PositionEdit, Refusal};
use crate::sudoku::position::CellContent;
use crate::sudoku::{Board, CellSet, Digit, DigitSet, Position};

pub fn change(position: &mut Position, edit: &PositionEdit) -> Result<(), Refusal> {
    match *edit {
        PositionEdit::Give(cells, _) if cells.is_empty() => return Err(Refusal::NotACell),
        PositionEdit::Give(cells, digit) => fill(position, cells, CellContent::Given(digit)),
        PositionEdit::TakeAway(cells) => fill(position, cells, CellContent::Empty),
        PositionEdit::Place(cells, digit) => place(position, not_given(position, cells)?, digit),
        PositionEdit::Pencil(cells, digit) => pencil(position, not_given(position, cells)?, digit),
        PositionEdit::Erase(cells) => {
            fill(position, not_given(position, cells)?, CellContent::Empty)
        }
        PositionEdit::PencilAll => {
            let mut board = Board::new(position);
            board.pencil();
            *position = board.position();
        }
    }
    Ok(())
}

fn not_given(position: &Position, cells: CellSet) -> Result<CellSet, Refusal> {
    let free = cells - position.givens().filled().map(|(cell, _)| cell).collect();
    if free.is_empty() { Err(Refusal::Given) } else { Ok(free) }
}

fn fill(position: &mut Position, cells: CellSet, content: CellContent) {
    cells.iter().for_each(|cell| position.set(cell, content));
}

fn place(position: &mut Position, cells: CellSet, digit: Digit) {
    fill(position, cells, CellContent::Placed(digit));
    for peer in cells.all_peers().iter() {
        if let CellContent::Pencilled(digits) = position.get(peer) {
            position.set(peer, CellContent::pencilled(digits - DigitSet::of(digit)));
        }
    }
}

/// Writes the digit in each cell, or rubs it out if they all have it.
fn pencil(position: &mut Position, cells: CellSet, digit: Digit) {
    let marks = |content: CellContent| match content {
        CellContent::Pencilled(digits) => digits,
        _ => DigitSet::EMPTY,
    };
    let rubs_out = cells.iter().all(|cell| marks(position.get(cell)).contains(digit));
    for cell in cells.iter() {
        let (held, digit) = (marks(position.get(cell)), DigitSet::of(digit));
        position
            .set(cell, CellContent::pencilled(if rubs_out { held - digit } else { held | digit }));
    }
}
