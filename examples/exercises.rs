//! Prints the lines that `src/sudoku/exercises/bank.txt` needs for each technique to have so many exercises.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let wanted = std::env::args().nth(1).context("how many exercises for each technique?")?;
    print!("{}", pasapas::internals::more_exercises(wanted.parse()?));
    Ok(())
}
