//! What someone who solves by hand writes down, short of a digit: a choice mark, or a pair or a triple.

use super::clues::{Clues, LARGEST_LISTED_SET};
use super::hatching::Hatching;
use super::instance::{Fact, Instance, Part};
use super::marks::Marks;
use super::wording::Wording;
use crate::sudoku::action::Action;
use crate::sudoku::{Board, CandidateSet, CellSet, House, HouseKind, Node, Verb, Zone, ZoneKind};

#[derive(Clone, Copy)]
pub enum Jotting {
    /// A digit's places in a box, which lie in one line.
    Mark(Node),
    /// The candidates of two or three cells that share as many digits.
    List(CandidateSet),
}

impl Jotting {
    /// How locked candidates or a subset are written down. `None` for what would not be.
    pub fn of(instance: &Instance, marks: &Marks) -> Option<Self> {
        match instance.pattern[..] {
            [Part::Digit(digit), Part::Houses(ref houses)] => {
                Some(Self::Mark(Node { cells: marks.places(digit, *houses.first()?), digit }))
            }
            [Part::Candidates(cells, digits), ..] if cells.len() <= LARGEST_LISTED_SET => {
                let list = CandidateSet::of(cells, digits) & marks.candidates;
                // A digit that is alone in its cell would be read as placed.
                cells.iter().all(|cell| list.digits_in(cell).len() >= 2).then_some(Self::List(list))
            }
            _ => None,
        }
    }

    /// What it takes to have exactly this on the board.
    pub fn actions(self, board: &Board) -> Vec<Action> {
        match self {
            Self::Mark(mark) => mark_actions(mark, board),
            Self::List(list) => list_actions(list, board),
        }
    }

    pub fn name(self, wording: Wording) -> String {
        wording.language.say(match self {
            Self::Mark(_) => "jotting-mark",
            Self::List(list) if list.cells().len() == 2 => "jotting-pair",
            Self::List(_) => "jotting-triple",
        })
    }

    /// What it says, then which of the `clues` rule out the rest.
    pub fn sentence(self, wording: Wording, clues: &Clues) -> Option<String> {
        let (key, hatching) = match self {
            Self::Mark(mark) => {
                ("jotting-mark.why", Hatching::of_mark(clues, with_gap(mark, clues))?)
            }
            Self::List(list) => {
                let hatching = Hatching::of_set(clues, list.cells(), list.digits())?;
                (
                    if hatching.house.is_some() {
                        "jotting-hidden-set"
                    } else {
                        "jotting-naked-set"
                    },
                    hatching,
                )
            }
        };
        let mut facts = vec![
            ("digits", hatching.digits.into()),
            ("cells", hatching.cells.into()),
            ("places", Fact::OneOfCells(hatching.cells)),
        ];
        facts.extend(hatching.house.map(|house| ("house", house.into())));
        let is_in_sight = hatching.house.is_none() && !hatching.rests_on_a_list();
        let reason = wording
            .clues(&hatching)
            .or_else(|| is_in_sight.then(|| wording.say("others-in-sight", &[])));
        Some(
            [wording.say(key, &facts)].into_iter().chain(reason).collect::<Vec<String>>().join(" "),
        )
    }
}

/// The borders that join a mark's first place to its last.
fn borders(Node { cells, .. }: Node) -> Vec<Zone> {
    let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else { return Vec::new() };
    let in_row = (first.column() + 1..=last.column())
        .map(|column| Zone::new(ZoneKind::LeftBorder, column, first.row()));
    let in_column = (first.row() + 1..=last.row())
        .map(|row| Zone::new(ZoneKind::TopBorder, first.column(), row));
    in_row.chain(in_column).flatten().collect()
}

/// The mark as it is read back: two borders also touch the cell between its places.
fn with_gap(mark: Node, clues: &Clues) -> Node {
    let touched: CellSet = borders(mark).into_iter().flat_map(Zone::touched_cells).collect();
    Node { cells: touched - clues.filled.cells(), ..mark }
}

/// The digit's other marks in the box are rubbed out, since all of them are read together.
fn mark_actions(mark: Node, board: &Board) -> Vec<Action> {
    let (wanted, digit) = (borders(mark), mark.digit);
    let its_box = House::around(mark.cells).find(|house| house.kind == HouseKind::Box);
    let is_in_box =
        |zone: &Zone| zone.is_within_a_box() && its_box == Some(HouseKind::Box.house_of(*zone));
    let is_marked = |zone: &Zone| {
        board.candidates(*zone).any(|held| held.digit == digit && held.sign.is_none())
    };
    let written: Vec<Zone> = Zone::marks().filter(is_marked).filter(is_in_box).collect();
    let spare = written.iter().filter(|zone| !wanted.contains(zone));
    let missing = wanted.iter().filter(|zone| !written.contains(zone));
    let removals = spare.map(|&zone| Action { zone, verb: Verb::Remove(digit) });
    removals.chain(missing.map(|&zone| Action { zone, verb: Verb::Add(digit) })).collect()
}

/// A cell gains its digits before it loses any, so that it never lacks the true one.
fn list_actions(list: CandidateSet, board: &Board) -> Vec<Action> {
    let mut actions = Vec::new();
    for zone in list.cells().iter() {
        let (wanted, written) = (list.digits_in(zone), board.digits(zone));
        let verbs = (wanted - written)
            .iter()
            .map(Verb::Add)
            .chain((written - wanted).iter().map(Verb::Remove));
        actions.extend(verbs.map(|verb| Action { zone, verb }));
    }
    actions
}
