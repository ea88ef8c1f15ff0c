mod render;
mod scenario;
mod source;
mod sudoku;
