//! Two almost locked sets, and a digit that only one of them can hold. The other then holds all of its
//! remaining digits.

use super::Technique;
use super::almost_locked::{self, AlmostLocked};
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet};

struct Set {
    cells: CellSet,
    /// Those of its digits that it could rule out somewhere. No other can link it to a set, or be removed.
    digits: DigitSet,
    /// For each digit, the cells that see all its places in the set.
    sight: CandidateSet,
}

pub fn find(marks: &Marks) -> Vec<Instance> {
    let sets = almost_locked::sets(marks, 8).into_iter().map(|set| Set::new(marks, set));
    let sets: Vec<Set> = sets.filter(|set| set.digits.len() >= 2).collect();
    let mut found = Vec::new();
    for (index, one) in sets.iter().enumerate() {
        for other in &sets[index + 1..] {
            let shared = one.digits & other.digits;
            if shared.is_empty() || shared.only().is_some() || one.cells.meets(other.cells) {
                continue;
            }
            let is_restricted = |&digit: &Digit| {
                (other.cells & marks.candidates[digit]).is_within(one.sight[digit])
            };
            let restricted: DigitSet = shared.iter().filter(is_restricted).collect();
            if !restricted.is_empty() {
                found.extend(instance(marks, one, other, restricted));
            }
        }
    }
    found
}

impl Set {
    fn new(marks: &Marks, AlmostLocked { cells, digits }: AlmostLocked) -> Self {
        let mut sight = CandidateSet::EMPTY;
        for digit in digits.iter() {
            sight[digit] = (cells & marks.candidates[digit]).common_peers();
        }
        let is_seen = |&digit: &Digit| sight[digit].meets(marks.candidates[digit]);
        Self { cells, digits: digits.iter().filter(is_seen).collect(), sight }
    }
}

fn instance(marks: &Marks, one: &Set, other: &Set, restricted: DigitSet) -> Option<Instance> {
    // Nearly every pair of sets with one link stops here, before anything larger is built.
    let has_victim =
        |digit: Digit| (one.sight[digit] & other.sight[digit]).meets(marks.candidates[digit]);
    if restricted.len() == 1 && !((one.digits & other.digits) - restricted).iter().any(has_victim) {
        return None;
    }
    let seen_by_both = one.sight & other.sight;
    let in_restricted = CandidateSet::of(CellSet::ALL, restricted);
    let (name, removed) = if restricted.len() == 1 {
        ("als-xz", seen_by_both - in_restricted)
    } else {
        // Each set takes one of the two digits, so both are locked.
        ("als-xz-double", seen_by_both | ((one.sight | other.sight) - in_restricted))
    };
    if !marks.has_any(removed) {
        return None;
    }
    let cells = one.cells | other.cells;
    Some(
        Instance::removing(Technique::AlsXz, name, removed)
            .counting(cells, DigitSet::ALL)
            .sized(2 * cells.len())
            .showing(Part::Candidates(one.cells, marks.digits_among(one.cells)))
            .showing(Part::Candidates(other.cells, marks.digits_among(other.cells)))
            .with("one", one.cells)
            .with("other", other.cells)
            .with("x", restricted)
            .with("z", (removed & marks.candidates).digits()),
    )
}
