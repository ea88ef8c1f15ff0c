//! SudokuWiki's `S9B` code: two base-36 characters a cell. It keeps all three kinds of digit in 165
//! characters, so it is also how a served text writes a position that is more than givens.

use super::code_after;
use crate::sudoku::position::{CellContent, Position};
use crate::sudoku::{Digit, DigitSet};

const MARKER: &str = "S9B";
const BASE: u16 = 36;
const PLACED_OFFSET: u16 = 9;
const CANDIDATES_OFFSET: u16 = 18;

pub fn find(line: &str) -> Option<&str> {
    /// A title may well hold these three letters by chance, but not a long code after them.
    const SHORTEST_CODE: usize = 20;
    code_after(MARKER, line).filter(|code| code.len() >= SHORTEST_CODE)
}

pub fn read(code: &str) -> Option<Position> {
    let (pairs, []) = code.as_bytes().as_chunks::<2>() else { return None };
    Position::from_cells(pairs.iter().map(read_cell).collect::<Option<_>>()?)
}

fn read_cell(pair: &[u8; 2]) -> Option<CellContent> {
    let digit = |number: u16| Digit::from_index(usize::from(number) - 1);
    match u16::from_str_radix(str::from_utf8(pair).ok()?, BASE.into()).ok()? {
        0 => Some(CellContent::Empty),
        number @ ..=PLACED_OFFSET => digit(number).map(CellContent::Given),
        number @ ..=CANDIDATES_OFFSET => digit(number - PLACED_OFFSET).map(CellContent::Placed),
        number => {
            let bits = number - CANDIDATES_OFFSET;
            let digits = DigitSet::from_bits(bits);
            (digits.bits() == bits).then_some(CellContent::Pencilled(digits))
        }
    }
}

pub fn to_sudokuwiki(position: &Position) -> String {
    let mut code = MARKER.to_owned();
    for (_, content) in position.cells() {
        let number = match content {
            CellContent::Empty => 0,
            CellContent::Given(digit) => u16::from(digit.get()),
            CellContent::Placed(digit) => u16::from(digit.get()) + PLACED_OFFSET,
            CellContent::Pencilled(digits) => digits.bits() + CANDIDATES_OFFSET,
        };
        for part in [number / BASE, number % BASE] {
            code.extend(char::from_digit(part.into(), BASE.into()));
        }
    }
    code
}

pub fn to_sudokuwiki_link(position: &Position) -> String {
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", to_sudokuwiki(position))
}
