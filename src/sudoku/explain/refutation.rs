//! Shows that a grid cannot be finished: a short run of singles, then a rule that is broken.

use super::Technique;
use super::instance::Fact;
use super::marks::{Choice, Marks};
use super::wording::Wording;
use crate::source::Language;
use crate::sudoku::grid::Grid;
use crate::sudoku::{CandidateSet, CellSet, Coordinates, Digit, House, Zone};

pub struct Refutation {
    /// The digits that the grid forces, in order.
    pub forced: Vec<(Zone, Digit)>,
    /// Where the rule is broken.
    pub cells: CellSet,
    /// One for each forced digit, and a last one for the broken rule.
    pub sentences: Vec<String>,
}

impl Refutation {
    /// `None` if singles alone come to no broken rule.
    pub fn of(grid: Grid, language: Language, coordinates: Coordinates) -> Option<Self> {
        let wording = Wording { language, coordinates };
        let mut refutation =
            Self { forced: Vec::new(), cells: CellSet::EMPTY, sentences: Vec::new() };
        if let Some((cell, other, digit)) = clash(grid) {
            let cells = CellSet::of(cell) | CellSet::of(other);
            let facts = [
                ("digit", digit.into()),
                ("cells", cells.into()),
                ("house", House::around(cells).next()?.into()),
            ];
            return Some(refutation.ending(wording, cells, "dead-end-clash", &facts));
        }
        let mut marks = Marks::new(grid, grid.allowed());
        let mut needed = singles_to_a_dead_end(&marks)?.into_iter();
        loop {
            match needs(&marks).into_iter().find(|need| !marks.has_any(need.candidates())) {
                Some(Choice::Cell(cell)) => {
                    return Some(refutation.ending(
                        wording,
                        CellSet::of(cell),
                        "dead-end-cell",
                        &[("cell", cell.into())],
                    ));
                }
                Some(Choice::Place(house, digit)) => {
                    let facts = [("digit", digit.into()), ("house", house.into())];
                    return Some(refutation.ending(
                        wording,
                        house.cells(),
                        "dead-end-house",
                        &facts,
                    ));
                }
                None => {}
            }
            let (cell, digit) = needed.next()?;
            let singles = [Technique::HiddenSingle, Technique::NakedSingle].into_iter();
            let mut singles = singles.flat_map(|technique| technique.instances(&marks));
            let single = singles.find(|single| single.conclusions.placed.contains(cell, digit))?;
            refutation.sentences.push(wording.sentence(&single, &single.conclusions));
            refutation.forced.push((cell, digit));
            marks.apply(&single.conclusions);
        }
    }

    fn ending(
        mut self,
        wording: Wording,
        cells: CellSet,
        key: &str,
        facts: &[(&str, Fact)],
    ) -> Self {
        self.sentences.push(wording.say(key, facts));
        Self { cells, ..self }
    }
}

fn clash(grid: Grid) -> Option<(Zone, Zone, Digit)> {
    grid.filled().find_map(|(cell, digit)| Some((cell, grid.clash(cell, digit)?, digit)))
}

/// What the rules still ask of a board.
fn needs(marks: &Marks) -> Vec<Choice> {
    let cells = (CellSet::ALL - marks.filled.cells()).iter().map(Choice::Cell);
    let places =
        House::all().flat_map(|house| Digit::all().map(move |digit| Choice::Place(house, digit)));
    cells.chain(places).filter(|need| (need.candidates() & marks.filled).is_empty()).collect()
}

/// The singles that a dead end rests on, in the order in which they follow.
///
/// A proof is the set of singles that it needs. As in a search for a shortest path, the single with the
/// smallest proof is taken next, until a dead end has a smaller one than any single that is left.
fn singles_to_a_dead_end(marks: &Marks) -> Option<Vec<(Zone, Digit)>> {
    let options = |need: Choice| Vec::from_iter((need.candidates() & marks.candidates).iter());
    let needs: Vec<Vec<(Zone, Digit)>> = needs(marks).into_iter().map(options).collect();
    let mut disproofs: Vec<[Option<CandidateSet>; 9]> = vec![[None; 9]; 81];
    let mut singles: Vec<(Zone, Digit)> = Vec::new();
    let mut taken = CandidateSet::EMPTY;
    loop {
        let disproof = |&(cell, digit): &(Zone, Digit)| disproofs[cell.index()][digit.index()];
        // A proof, and the single that it gives. One that gives none is of a dead end.
        let mut proofs: Vec<(CandidateSet, Option<(Zone, Digit)>)> = Vec::new();
        for options in &needs {
            let proof = options
                .iter()
                .filter_map(disproof)
                .fold(CandidateSet::EMPTY, |all, more| all | more);
            let mut left = options.iter().filter(|option| disproof(option).is_none());
            match (left.next(), left.next()) {
                (None, _) => proofs.push((proof, None)),
                (Some(&(cell, digit)), None) if !taken.contains(cell, digit) => proofs.push((
                    proof | CandidateSet::of_digit(CellSet::of(cell), digit),
                    Some((cell, digit)),
                )),
                _ => {}
            }
        }
        let (proof, single) =
            proofs.into_iter().min_by_key(|(proof, single)| (proof.len(), single.is_some()))?;
        let Some((cell, digit)) = single else {
            singles.retain(|&(cell, digit)| proof.contains(cell, digit));
            return Some(singles);
        };
        let own = CandidateSet::of_digit(CellSet::of(cell), digit);
        let ruled_out =
            (Choice::Cell(cell).candidates() - own) | CandidateSet::of_digit(cell.peers(), digit);
        for (cell, digit) in ruled_out.iter() {
            disproofs[cell.index()][digit.index()].get_or_insert(proof);
        }
        singles.push((cell, digit));
        taken |= own;
    }
}
