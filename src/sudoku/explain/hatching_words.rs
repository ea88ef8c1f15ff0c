//! Names the clues of a cross-hatching, as the sentence that follows a single's or a mark's.

use super::Technique;
use super::clues::{Clue, Clues};
use super::hatching::Hatching;
use super::instance::{Fact, Instance};
use super::wording::Wording;
use crate::source::Language;
use crate::sudoku::{Board, CandidateSet, CellSet, Deduction, House};

impl Wording {
    /// What is concluded, then what rules out the rest.
    pub fn single(self, single: &Instance, clues: &Clues) -> String {
        let house = single.facts.iter().find_map(|(_, fact)| match fact {
            Fact::House(house) => Some(*house),
            _ => None,
        });
        let placed = single.conclusions.placed.iter().next();
        let hatching =
            placed.and_then(|(cell, digit)| Hatching::of_single(clues, cell, digit, vec![house]));
        self.with_clues(single, hatching.as_ref())
    }

    fn with_clues(self, single: &Instance, hatching: Option<&Hatching>) -> String {
        let Some((hatching, clues)) = hatching.and_then(|h| Some((h, self.clues(h)?))) else {
            return self.sentence(single, &single.conclusions);
        };
        match hatching.house {
            Some(_) => format!("{} {clues}", self.sentence(single, &single.conclusions)),
            None => format!("{} {clues}", self.say("single-by-marks", &single.facts)),
        }
    }

    /// `None` if there is nothing to name. What a cell sees is ringed, and would make a long list.
    pub fn clues(self, hatching: &Hatching) -> Option<String> {
        let (mut large, mut listed, mut names) = (CandidateSet::EMPTY, CellSet::EMPTY, Vec::new());
        for stroke in &hatching.strokes {
            let name = match stroke.clue {
                Clue::Digit(cell, digit) => {
                    large[digit] |= CellSet::of(cell);
                    continue;
                }
                Clue::List(cell) => {
                    listed |= CellSet::of(cell);
                    continue;
                }
                Clue::Mark(mark) => self.say(
                    "clue-mark",
                    &[("digit", mark.digit.into()), ("cells", Fact::OneOfCells(mark.cells))],
                ),
                Clue::Set(cells, _) => self.say(
                    "clue-set",
                    &[("count", Fact::Count(cells.len())), ("cells", cells.into())],
                ),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let key = if hatching.house.is_some() {
            let of_digit = large.digits().iter().map(|digit| {
                let count = Fact::Count(large[digit].len());
                self.say(
                    "clue-digits",
                    &[("count", count), ("digit", digit.into()), ("cells", large[digit].into())],
                )
            });
            names.splice(0..0, of_digit);
            names.extend(
                (!listed.is_empty()).then(|| self.say("clue-lists", &[("cells", listed.into())])),
            );
            "ruled-out-elsewhere"
        } else if listed.is_empty() {
            "others-ruled-out"
        } else {
            return None;
        };
        let last = names.pop()?;
        let clues = if names.is_empty() {
            last
        } else {
            self.say("clues-and-last", &[("first", names.join(", ").into()), ("last", last.into())])
        };
        Some(
            self.say(
                key,
                &[("count", Fact::Count(hatching.digits.len())), ("clues", clues.into())],
            ),
        )
    }
}

/// Whether a single's comment is what the solver writes for it on the board `before` it, and not its
/// author's own words. Earlier releases named no clue.
pub fn is_our_sentence(single: &Deduction, comment: &str, before: &Board) -> bool {
    let Some((cell, digit)) = single.conclusions.placed.iter().next() else { return false };
    let hatching = Hatching::of_deduction(single, || Clues::of(before));
    let coordinates = single.coordinates.unwrap_or_default();
    let is_worded_as = |language: Language, name: &'static str| {
        let wording = Wording { language, coordinates };
        let instance = Instance::placing(Technique::HiddenSingle, name, cell, digit);
        let is_in = |house: House| {
            let instance = instance.clone().with("house", house);
            [None, hatching.as_ref()]
                .into_iter()
                .any(|hatching| wording.with_clues(&instance, hatching) == comment)
        };
        wording.name(&instance) == single.name() && cell.houses().into_iter().any(is_in)
    };
    let names = ["hidden-single", "full-house", "naked-single", "last-candidate"];
    [Language::Fr, Language::En]
        .into_iter()
        .any(|language| names.iter().any(|name| is_worded_as(language, name)))
}
