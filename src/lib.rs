mod scenario;
mod source;
mod sudoku;
