//! Picks, along the solve of a puzzle, the positions that make good exercises.

use super::Technique;
use super::instance::Instance;
use super::marks::Marks;
use super::path::next_step;
use crate::sudoku::{CellContent, Grid, Position, Zone, to_sudokuwiki};

/// A beginner looks for a single in a grid that is neither bare nor nearly done.
const DIGITS_AROUND_A_SINGLE: std::ops::RangeInclusive<usize> = 34..=55;
/// A longer chain can be followed, but hardly found.
const MOST_LINKS_TO_FIND: usize = 9;
/// A forcing chain is only the easiest move where no short chain is left.
const MOST_FORCING_LINKS_TO_FIND: usize = 16;

pub struct FoundExercise {
    pub technique: Technique,
    /// In SudokuWiki's code.
    pub position: String,
    /// How much the reader has to find, in cells, houses or links.
    pub size: usize,
}

/// At most one for each technique.
pub fn exercises_of_puzzle(givens: Grid) -> Vec<FoundExercise> {
    let mut marks = Marks::new(givens, givens.allowed());
    let mut found: Vec<FoundExercise> = Vec::new();
    let mut has_removed_candidates = false;
    while let Some(easiest) = next_step(&marks) {
        let technique = easiest.technique;
        // A single is set with no candidates, so it must not rest on one that was removed.
        let can_be_set = !(technique.is_single() && has_removed_candidates);
        let is_new = found.iter().all(|earlier| earlier.technique != technique);
        if can_be_set && is_new && is_fair(&easiest, &marks) {
            let position = to_sudokuwiki(&position(givens, &marks, technique));
            found.push(FoundExercise { technique, position, size: easiest.size });
        }
        has_removed_candidates |= !easiest.conclusions.removed.is_empty();
        marks.apply(&easiest.conclusions);
    }
    found
}

fn is_fair(easiest: &Instance, marks: &Marks) -> bool {
    if easiest.technique.is_single() {
        return DIGITS_AROUND_A_SINGLE.contains(&marks.filled.len());
    }
    let most_links = match easiest.technique {
        Technique::ForcingChain => MOST_FORCING_LINKS_TO_FIND,
        _ => MOST_LINKS_TO_FIND,
    };
    // The reader is asked either to place or to remove, so every right answer must be of one kind.
    let places = |instance: &Instance| !instance.conclusions.placed.is_empty();
    easiest.links().len() <= most_links
        && easiest.technique.instances(marks).iter().all(|other| places(other) == places(easiest))
}

fn position(givens: Grid, marks: &Marks, technique: Technique) -> Position {
    let mut position = Position::EMPTY;
    for cell in Zone::cells() {
        let content = match (givens.get(cell), marks.filled.digits_in(cell).only()) {
            (Some(digit), _) => CellContent::Given(digit),
            (None, Some(digit)) => CellContent::Placed(digit),
            (None, None) if technique.is_single() => CellContent::Empty,
            (None, None) => CellContent::pencilled(marks.digits(cell)),
        };
        position.set(cell, content);
    }
    position
}
