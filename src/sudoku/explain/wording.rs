//! Writes an instance as a line of a log, with a sentence about this board.

use super::clues::Clues;
use super::instance::{Fact, Instance, Part};
use super::{Explained, Purpose};
use crate::source::Language;
use crate::sudoku::notation::{deduction_line, in_few_groups};
use crate::sudoku::{CandidateSet, CellSet, Conclusions, Coordinates, Digit, DigitSet};
use crate::sudoku::{House, HouseKind, Node};

#[derive(Clone, Copy)]
pub struct Wording {
    pub language: Language,
    pub coordinates: Coordinates,
}

impl Wording {
    /// `conclusions` are those that change the board, on which a single finds its `clues`.
    pub fn explained(
        self,
        instance: &Instance,
        conclusions: Conclusions,
        clues: &Clues,
    ) -> Explained {
        let is_single = instance.technique.is_single();
        Explained {
            purpose: Purpose::Deduction(instance.technique),
            name: self.name(instance),
            played: self.deduction(instance, &conclusions),
            sentence: if is_single {
                self.single(instance, clues)
            } else {
                self.sentence(instance, &conclusions)
            },
            conclusions,
            reasons: Vec::new(),
        }
    }

    pub fn name(self, instance: &Instance) -> String {
        self.language.say(&format!("deduction-{}", instance.name))
    }

    /// The line without its comment.
    fn deduction(self, instance: &Instance, conclusions: &Conclusions) -> String {
        let parts: Vec<String> = instance.pattern.iter().map(|part| self.part(part)).collect();
        let conclusions = self.coordinates.conclusions(conclusions);
        deduction_line(&self.name(instance), &parts.join(" "), &conclusions)
    }

    pub fn sentence(self, instance: &Instance, conclusions: &Conclusions) -> String {
        let mut facts = instance.facts.clone();
        facts.push(("count", Fact::Count(instance.links().len())));
        if !conclusions.removed.is_empty() {
            facts.push(("removed", Fact::Candidates(Box::new(conclusions.removed))));
        }
        self.say(&format!("deduction-{}.why", instance.name), &facts)
    }

    pub fn say(self, key: &str, facts: &[(&str, Fact)]) -> String {
        let words: Vec<(&str, String)> =
            facts.iter().map(|(name, fact)| (*name, self.fact(fact))).collect();
        self.language.say_with(key, words.iter().map(|(name, words)| (*name, words.as_str())))
    }

    /// Where a hint tells the reader to look, and the same as the pattern of a remark.
    pub fn clue(self, instance: &Instance) -> (String, String) {
        let coordinates = self.coordinates.in_patterns();
        let mut cells = instance.conclusions.placed.cells();
        for part in &instance.pattern {
            match part {
                Part::Houses(houses) => return (self.houses(houses), coordinates.houses(houses)),
                Part::Cells(more) | Part::Candidates(more, _) | Part::Fins(more) => cells |= *more,
                Part::Chain(links, _) => {
                    links.iter().for_each(|link| cells |= link.from.cells | link.to.cells)
                }
                Part::Digit(_) | Part::Net(_) => {}
            }
        }
        (self.cells(cells, "and"), coordinates.cells(cells))
    }

    fn part(self, part: &Part) -> String {
        let coordinates = self.coordinates.in_patterns();
        match part {
            Part::Digit(digit) => digit.to_string(),
            Part::Houses(houses) => coordinates.houses(houses),
            Part::Cells(cells) => coordinates.cells(*cells),
            Part::Candidates(cells, digits) => coordinates.candidates((*cells, *digits)),
            Part::Fins(cells) => format!("f{}", coordinates.cells(*cells)),
            Part::Chain(links, sets) => coordinates.chains(links, sets),
            Part::Net(links) => coordinates.net(links),
        }
    }

    fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Digit(digit) => digit.to_string(),
            Fact::Digits(digits) => self.digits(*digits, "and"),
            Fact::OneOfDigits(digits) => self.digits(*digits, "or"),
            Fact::Number(number) => self.language.say(&format!("number-{number}")),
            Fact::Count(count) => count.to_string(),
            Fact::Words(words) => words.clone(),
            Fact::Candidates(candidates) => self.candidates(**candidates),
            Fact::Cell(cell) => self.coordinates.name(*cell),
            Fact::Cells(cells) => self.cells(*cells, "and"),
            Fact::OneOfCells(cells) => self.cells(*cells, "or"),
            Fact::House(house) => self.houses(&[*house]),
            Fact::Houses(houses) => self.houses(houses),
            Fact::Nodes(nodes) => self.nodes(nodes),
        }
    }

    fn digits(self, digits: DigitSet, conjunction: &str) -> String {
        self.language.list(digits.iter().map(|digit| digit.to_string()), conjunction)
    }

    fn cells(self, cells: CellSet, conjunction: &str) -> String {
        self.language.list(cells.iter().map(|cell| self.coordinates.name(cell)), conjunction)
    }

    /// As in "rows 2 and 6 and column D".
    fn houses(self, houses: &[House]) -> String {
        let of_kind = |run: &[House]| {
            let label = |house: &House| match (house.kind, self.coordinates) {
                (HouseKind::Box, _) => self.language.say(&format!("box-{}", house.index + 1)),
                (HouseKind::Column, Coordinates::Letters) => {
                    self.coordinates.column_label(house.index)
                }
                _ => (house.index + 1).to_string(),
            };
            let (labels, count) =
                (self.language.list(run.iter().map(label), "and"), run.len().to_string());
            let arguments = [("labels", labels.as_str()), ("count", &count)];
            match run[0].kind {
                HouseKind::Row => self.language.say_with("some-rows", arguments),
                HouseKind::Column => self.language.say_with("some-columns", arguments),
                HouseKind::Box => labels,
            }
        };
        self.language.list(houses.chunk_by(|one, next| one.kind == next.kind).map(of_kind), "and")
    }

    fn digits_in(self, digits: DigitSet, cells: &str) -> String {
        let named =
            |digit: Digit| self.language.say_with("the-digit", [("digit", &*digit.to_string())]);
        let digits = self.language.list(digits.iter().map(named), "and");
        self.language.say_with("digits-in", [("digits", &*digits), ("cells", cells)])
    }

    /// As in "the 4 in A1 and B1, and the 6 in B1".
    fn candidates(self, candidates: CandidateSet) -> String {
        let mut groups: Vec<String> = in_few_groups(candidates)
            .into_iter()
            .map(|(cells, digits)| self.digits_in(digits, &self.cells(cells, "and")))
            .collect();
        if let [_, .., last] = &mut groups[..] {
            *last = format!("{} {last}", self.language.say("word-also"));
        }
        groups.join(", ")
    }

    fn nodes(self, nodes: &[Node]) -> String {
        let told =
            |node: &Node| self.digits_in(DigitSet::of(node.digit), &self.cells(node.cells, "or"));
        self.language.list(nodes.iter().map(told), "then")
    }
}
