//! Explaining puzzles that the project generates.

use anyhow::Result;
use pasapas::internals::{difficulty, explain, puzzle};

use crate::{medians, milliseconds, row};

/// Most random puzzles need only singles, so each band of difficulty gets its share. A band ends
/// with: singles; subsets; wings and fish; chains; the last resorts.
const BANDS: [(usize, usize); 5] = [(1, 60), (4, 60), (14, 60), (18, 100), (20, 20)];

fn puzzles() -> Vec<String> {
    let mut wanted = BANDS;
    let mut puzzles = Vec::new();
    for puzzle in (0..).map(puzzle) {
        let Some(difficulty) = difficulty(&puzzle) else { continue };
        if let Some((_, left @ 1..)) = wanted.iter_mut().find(|(hardest, _)| difficulty <= *hardest)
        {
            *left -= 1;
            puzzles.push(puzzle);
        }
        if wanted.iter().all(|(_, left)| *left == 0) {
            break;
        }
    }
    puzzles
}

pub fn run() -> Result<()> {
    let puzzles = puzzles();
    let times = |texts: &[String], only_next: bool| -> Vec<f64> {
        texts.iter().map(|text| milliseconds(|| explain(text, only_next))).collect()
    };
    // The next move is hardest to find just before each step that is not a single.
    let mut stuck = Vec::new();
    for log in puzzles.iter().map(|puzzle| explain(puzzle, false)) {
        let starts = log.match_indices('\n').map(|(at, _)| at + 1);
        let is_hard =
            |&at: &usize| log[at..].lines().next().is_some_and(|line| line.contains("<>"));
        stuck.extend(starts.filter(is_hard).map(|at| log[..at].to_owned()));
    }
    let longest = |times: Vec<f64>| times.into_iter().fold(0.0, f64::max);
    let [all, slowest, next] = medians(5, || {
        let solves = times(&puzzles, false);
        Ok([solves.iter().sum(), longest(solves), longest(times(&stuck, true))])
    })?;
    for (what, time, target) in [
        ("the walkthroughs of 300 puzzles", all, "towards 0.6 s"),
        ("the slowest of them", slowest, "under 500 ms"),
        ("the slowest next move in them", next, "under 50 ms"),
    ] {
        row(what, format!("{time:.0} ms"), String::new(), String::new(), target);
    }
    Ok(())
}
