//! A position as the grid of candidates that forums show in a code block.

use crate::sudoku::{Position, Zone};

/// Each column is as wide as its widest cell.
pub fn to_forum_grid(position: &Position) -> String {
    let mut widths = [1; 9];
    for (cell, content) in position.cells() {
        let width = &mut widths[usize::from(cell.column())];
        *width = content.digits().len().max(*width);
    }
    let mut border = String::from("+");
    for stack in widths.chunks(3) {
        border += &"-".repeat(stack.iter().sum::<usize>() + 6);
        border += "+";
    }

    let mut grid = border.clone();
    for cell in Zone::cells() {
        let digits = position.get(cell).digits();
        let text = if digits.is_empty() { ".".to_owned() } else { digits.to_string() };
        let before = match cell.column() {
            0 => "\n| ",
            3 | 6 => " | ",
            _ => "  ",
        };
        grid += &format!("{before}{text:<width$}", width = widths[usize::from(cell.column())]);
        if cell.column() == 8 {
            grid += " |";
        }
        if cell.index() % 27 == 26 {
            grid += &format!("\n{border}");
        }
    }
    grid
}
