//! Makes puzzles from a seed, for the exercises, the tests and the benchmark.

use super::grid::Grid;
use super::solver::{Solutions, solve};
use super::{Digit, Zone};

/// A puzzle with one solution, from which no given can be taken. A seed always gives the same one.
pub fn puzzle(seed: u64) -> Grid {
    let mut random = SplitMix(seed);
    let mut givens: Vec<(Zone, Digit)> = Vec::new();
    let solutions = |givens: &[(Zone, Digit)]| {
        let mut grid = Grid::EMPTY;
        givens.iter().for_each(|&(cell, digit)| grid.set(cell, digit));
        (grid, solve(grid))
    };
    for cell in random.shuffled(Zone::cells()) {
        for digit in random.shuffled(Digit::all()) {
            givens.push((cell, digit));
            if matches!(solutions(&givens).1, Some(Solutions::One(_) | Solutions::Several)) {
                break;
            }
            givens.pop();
        }
        if matches!(solutions(&givens).1, Some(Solutions::One(_))) {
            break;
        }
    }
    for index in (0..givens.len()).rev() {
        let given = givens.remove(index);
        if !matches!(solutions(&givens).1, Some(Solutions::One(_))) {
            givens.push(given);
        }
    }
    solutions(&givens).0
}

/// Written out here so that no upgrade of a crate changes the benchmark's puzzles.
struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        items.sort_by_cached_key(|_| self.next());
        items
    }
}
