//! Reproduces the table in `docs/speed.md`. It needs Linux, two cores, nginx, wrk and rsvg-convert.

mod drawing;
mod explaining;
mod quests;
mod scaling;
mod scanning;
mod server;
mod serving;

use std::time::Instant;

use anyhow::Result;

const SOLVE: &str = include_str!("../../tests/cases/sudoku/full-solve.txt");

/// A name to run it alone, and what prints its rows.
type Part = (&'static str, fn() -> Result<()>);

fn main() -> Result<()> {
    let parts: [Part; 14] = [
        ("drawing", drawing::in_process),
        ("chain", drawing::annotated),
        ("http", drawing::over_http),
        ("nginx", serving::against_nginx),
        ("late-step", drawing::late_step),
        ("explaining", explaining::run),
        ("scanning", scanning::run),
        ("checking", scaling::checking),
        ("verdicts", scaling::verdicts),
        ("quests", quests::run),
        ("stored", scaling::stored_documents),
        ("archive", scaling::archive),
        ("shelf", scaling::shelf),
        ("memory", serving::memory),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| what | measured | against | result | target |\n| --- | --- | --- | --- | --- |");
    for (_, part) in parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        part()?;
    }
    Ok(())
}

fn row(what: &str, measured: String, against: String, result: String, target: &str) {
    println!("| {what} | {measured} | {against} | {result} | {target} |");
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// The median of each figure over several rounds, after one to warm up.
/// The figures of a round are taken one after the other, so that a slow spell touches them all.
fn medians<const N: usize>(
    rounds: usize,
    mut round: impl FnMut() -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    round()?;
    let samples: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|figure| {
        let mut values: Vec<f64> = samples.iter().map(|sample| sample[figure]).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    }))
}
