//! Two almost locked sets, which are cells of a house with one digit more than they are cells. A digit
//! that only one of them can hold leaves the other with all of its remaining digits.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, House};

struct Set {
    cells: CellSet,
    digits: DigitSet,
    /// For each digit, the cells that see all its places in the set.
    sight: CandidateSet,
    /// The cells that see at least one of its own.
    reach: CellSet,
}

pub fn find(marks: &Marks) -> Vec<Instance> {
    let sets = almost_locked_sets(marks);
    let mut found = Vec::new();
    for (index, one) in sets.iter().enumerate() {
        for other in &sets[index + 1..] {
            let shared = one.digits & other.digits;
            if one.cells.meets(other.cells) || !one.reach.meets(other.cells) || shared.len() < 2 {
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

fn almost_locked_sets(marks: &Marks) -> Vec<Set> {
    let mut sets: Vec<Set> = Vec::new();
    for house in House::all() {
        let open = marks.open_cells(house);
        let all_digits = marks.digits_among(house.cells());
        for digits in all_digits.subsets().filter(|digits| digits.len() >= 2) {
            let inside = marks.holding_only(digits, open);
            // A set that is locked already gives an almost locked one without any of its cells.
            let choices: Vec<CellSet> = match digits.len() - inside.len().min(digits.len()) {
                0 => inside.iter().map(|cell| inside - CellSet::of(cell)).collect(),
                1 => vec![inside],
                _ => continue,
            };
            for cells in choices {
                // Cells that lie in several houses are taken in the first.
                if House::around(cells).next() == Some(house) && marks.digits_among(cells) == digits
                {
                    let mut sight = CandidateSet::EMPTY;
                    for digit in digits.iter() {
                        sight[digit] = (cells & marks.candidates[digit]).common_peers();
                    }
                    sets.push(Set { cells, digits, sight, reach: cells.all_peers() });
                }
            }
        }
    }
    sets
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
            .showing(Part::Candidates(one.cells, one.digits))
            .showing(Part::Candidates(other.cells, other.digits))
            .with("one", one.cells)
            .with("other", other.cells)
            .with("x", restricted),
    )
}
