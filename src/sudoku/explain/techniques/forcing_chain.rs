//! The last resort: a candidate is false if, taken as true, it leads by singles alone to a cell with no
//! digit or a house with no place for one. Only the implications that lead there are kept.

use std::collections::VecDeque;

use super::Technique;
use crate::limits::MOST_LINKS;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::{Choice, Marks};
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet, Link, Node, Zone};

type Candidate = (Zone, Digit);

/// Something that follows from the assumption.
#[derive(Clone, Copy)]
enum Event {
    /// It is the last of its choice, unless it is the assumption itself.
    True(Candidate, Option<Choice>),
    False {
        candidate: Candidate,
        by: Candidate,
    },
}

pub fn find(marks: &Marks) -> Vec<Instance> {
    let digits: Vec<DigitSet> = Zone::cells().map(|cell| marks.digits(cell)).collect();
    let count = marks.candidates.len();
    let refute = |assumed: Candidate| {
        let mut trial = Trial {
            left: marks.candidates,
            digits: digits.clone(),
            known: CandidateSet::EMPTY,
            waiting: VecDeque::with_capacity(81),
            events: Vec::with_capacity(count),
        };
        let dead_end = trial.follow(assumed).err()?;
        instance(marks, assumed, &trial.events, dead_end)
    };
    marks.candidates.iter().filter_map(refute).collect()
}

/// Breadth first, so that the first dead end is a near one.
struct Trial {
    /// The candidates that are not false yet, and the same by cell.
    left: CandidateSet,
    digits: Vec<DigitSet>,
    /// The true ones.
    known: CandidateSet,
    waiting: VecDeque<Candidate>,
    events: Vec<Event>,
}

impl Trial {
    /// Fails with the choice that has nothing left.
    fn follow(&mut self, assumed: Candidate) -> Result<(), Choice> {
        self.make_true(assumed, None);
        while let Some(by @ (cell, digit)) = self.waiting.pop_front() {
            for other in (self.digits[cell.index()] - DigitSet::of(digit)).iter() {
                self.make_false((cell, other), by)?;
            }
            for peer in (self.left[digit] & cell.peers()).iter() {
                self.make_false((peer, digit), by)?;
            }
        }
        Ok(())
    }

    fn make_true(&mut self, candidate @ (cell, digit): Candidate, choice: Option<Choice>) {
        if !self.known.contains(cell, digit) {
            self.known[digit] |= CellSet::of(cell);
            self.events.push(Event::True(candidate, choice));
            self.waiting.push_back(candidate);
        }
    }

    fn make_false(&mut self, candidate: Candidate, by: Candidate) -> Result<(), Choice> {
        let (cell, digit) = candidate;
        self.events.push(Event::False { candidate, by });
        self.left[digit] = self.left[digit] - CellSet::of(cell);
        let digits = self.digits[cell.index()] - DigitSet::of(digit);
        self.digits[cell.index()] = digits;
        if digits.is_empty() {
            return Err(Choice::Cell(cell));
        } else if let Some(last) = digits.only() {
            self.make_true((cell, last), Some(Choice::Cell(cell)));
        }
        for house in cell.houses() {
            let places = self.left[digit] & house.cells();
            if places.is_empty() {
                return Err(Choice::Place(house, digit));
            } else if let Some(last) = places.only() {
                self.make_true((last, digit), Some(Choice::Place(house, digit)));
            }
        }
        Ok(())
    }
}

fn instance(
    marks: &Marks,
    assumed: Candidate,
    events: &[Event],
    dead_end: Choice,
) -> Option<Instance> {
    let (links, counted) = proof(marks, events, dead_end);
    if links.len() > MOST_LINKS {
        return None;
    }
    // In a net, some candidate is true only because several others are false.
    let strong = links.iter().filter(|link| link.is_strong);
    let is_net = strong.clone().zip(strong.skip(1)).any(|(one, next)| one.to == next.to);
    let name = match (dead_end, is_net) {
        (Choice::Cell(_), false) => "forcing-chain-cell",
        (Choice::Cell(_), true) => "forcing-net-cell",
        (Choice::Place(..), false) => "forcing-chain-house",
        (Choice::Place(..), true) => "forcing-net-house",
    };
    let refuted = Instance::removing(Technique::ForcingChain, name, Node::at(assumed).candidates());
    let refuted = Instance { counted, ..refuted.sized(links.len()) };
    let refuted = match dead_end {
        Choice::Cell(cell) => refuted.showing(Part::Cells(CellSet::of(cell))).with("end", cell),
        Choice::Place(house, digit) => {
            refuted.showing(Part::Houses(vec![house])).with("house", house).with("x", digit)
        }
    };
    Some(refuted.showing(Part::Net(links)).with("cell", assumed.0).with("digit", assumed.1))
}

/// The links that the dead end rests on, in the order in which they follow, and the choices that they use.
fn proof(marks: &Marks, events: &[Event], dead_end: Choice) -> (Vec<Link>, CandidateSet) {
    let link = |from: Candidate, to: Candidate, is_strong: bool| Link {
        from: Node::at(from),
        to: Node::at(to),
        is_strong,
        is_plain: true,
    };
    let mut counted = dead_end.candidates();
    let (mut needed_false, mut needed_true) = (counted, CandidateSet::EMPTY);
    let mut links = Vec::new();
    for &event in events.iter().rev() {
        match event {
            Event::False { candidate, by } if needed_false.contains(candidate.0, candidate.1) => {
                links.push(link(by, candidate, false));
                needed_true[by.1] |= CellSet::of(by.0);
            }
            Event::True(last, Some(choice)) if needed_true.contains(last.0, last.1) => {
                let rivals = (choice.candidates() & marks.candidates) - Node::at(last).candidates();
                links.extend(rivals.iter().map(|rival| link(rival, last, true)));
                needed_false |= rivals;
                counted |= choice.candidates();
            }
            _ => {}
        }
    }
    links.reverse();
    (links, counted)
}
