mod source;
mod sudoku;
