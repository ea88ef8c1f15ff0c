mod address;
mod publish;
mod render;
mod scenario;
mod source;
mod store;
mod sudoku;
