//! Cross-hatching: the fewest clues that prove a single, a choice mark or a listed pair. It follows from
//! the board alone, so any log has it, whoever wrote it.

use super::clues::{Clue, Clues};
use crate::sudoku::{
    CandidateSet, CellSet, Deduction, Digit, DigitSet, Frame, House, HouseKind, Move, Node, Verb,
    Zone,
};

/// The proof that some digits are in some cells.
#[derive(Clone, Debug)]
pub struct Hatching {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The house in which the digits have no other place. With `None`, it is the cells that can take no
    /// other digit.
    pub house: Option<House>,
    pub strokes: Vec<Stroke>,
}

/// A clue, and the cells from which it rules out a digit. No two strokes rule out the same candidate.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub clue: Clue,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Hatching {
    /// `None` unless the step places one digit or ends a mark or a list, and the board shows why.
    pub fn of(frame: &Frame) -> Option<Self> {
        let action = match frame.played? {
            Move::Deduction(deduction) => {
                return Self::of_deduction(deduction, || Clues::of(&frame.before));
            }
            Move::Action(action) => action,
        };
        let zone = action.zone;
        let (Verb::Add(digit) | Verb::Remove(digit)) = action.verb else { return None };
        if !zone.is_cell() {
            let its_box = HouseKind::Box.house_of(zone).cells();
            let is_this = |mark: &Node| {
                mark.digit == digit && mark.cells.meets(its_box) && zone.is_within_a_box()
            };
            let mark = frame.board.choice_marks().into_iter().find(is_this)?;
            Self::of_mark(&Clues::of(&frame.board).without_mark(mark), mark)
        } else if frame.board.large_digit(zone).is_none() {
            let clues = Clues::of(&frame.board);
            let (cells, digits) = clues.set_around(zone)?;
            Self::of_set(&clues.without_lists(cells), cells, digits)
        } else if frame.begins_a_list || action.verb != Verb::Add(digit) {
            None
        } else {
            Self::of_single(&Clues::of(&frame.before), zone, digit, single_proofs(zone))
        }
    }

    /// A single's name or its shaded house says which proof its author meant. A digit that is placed under
    /// another name has a reason of its own.
    pub(super) fn of_deduction(
        deduction: &Deduction,
        clues: impl FnOnce() -> Clues,
    ) -> Option<Self> {
        let placed = deduction.conclusions.placed;
        let (cell, digit) =
            placed.iter().next().filter(|_| placed.len() == 1 && !deduction.shows_candidates)?;
        let name = deduction.name().to_lowercase();
        let has = |words: &[&str]| name.split([' ', '-']).any(|word| words.contains(&word));
        let pattern = deduction.pattern();
        let mut proofs = single_proofs(cell);
        if !pattern.cells.is_empty()
            || !(name.is_empty() || has(&["single", "singleton", "house", "dernière", "last"]))
        {
            return None;
        } else if has(&["naked", "nu"]) {
            proofs = vec![None];
        } else if !pattern.houses.is_empty() {
            proofs.retain(|house| house.is_some_and(|house| pattern.houses.contains(&house)));
        } else if has(&["hidden", "caché"]) {
            proofs.retain(Option::is_some);
        }
        Self::of_single(&clues(), cell, digit, proofs)
    }

    pub(super) fn of_single(
        clues: &Clues,
        cell: Zone,
        digit: Digit,
        proofs: Vec<Option<House>>,
    ) -> Option<Self> {
        // A digit that the board rules out is a mistake, and nothing proves it.
        let cells = CellSet::of(cell);
        if clues.filled.cells().contains(cell) || clues.against(digit, cells).next().is_some() {
            return None;
        }
        Self::easiest(clues, cells, DigitSet::of(digit), proofs)
    }

    pub(super) fn of_mark(clues: &Clues, Node { cells, digit }: Node) -> Option<Self> {
        // Two borders also touch the cell between them, which may well see the digit.
        let places = cells - clues.filled[digit].all_peers();
        let houses = House::around(cells).filter(|_| !places.is_empty());
        Self::easiest(clues, places, DigitSet::of(digit), houses.map(Some).collect())
    }

    pub(super) fn of_set(clues: &Clues, cells: CellSet, digits: DigitSet) -> Option<Self> {
        Self::easiest(clues, cells, digits, House::around(cells).map(Some).chain([None]).collect())
    }

    /// Whether it needs the candidates of some cell, which hide their own reasons.
    pub fn rests_on_a_list(&self) -> bool {
        self.strokes.iter().any(|stroke| matches!(stroke.clue, Clue::List(_)))
    }

    /// Of these proofs, the first that needs the least beyond large digits. One that needs no clue at all,
    /// as a house's last cell, comes before any other.
    fn easiest(
        clues: &Clues,
        cells: CellSet,
        digits: DigitSet,
        proofs: Vec<Option<House>>,
    ) -> Option<Self> {
        let proved = proofs.into_iter().filter_map(|house| Self::new(clues, cells, digits, house));
        proved.min_by_key(|hatching| {
            let (lists, others, all) = cost(&hatching.strokes);
            (lists, others, all > 0)
        })
    }

    fn new(clues: &Clues, cells: CellSet, digits: DigitSet, house: Option<House>) -> Option<Self> {
        let to_rule_out = match house {
            Some(house) => CandidateSet::of(house.cells() - cells - clues.filled.cells(), digits),
            None => CandidateSet::of(cells, DigitSet::ALL - digits),
        };
        let mut strokes = Vec::new();
        for digit in to_rule_out.digits().iter() {
            let options = clues.against(digit, to_rule_out[digit]);
            let options: Vec<Stroke> =
                options.map(|(clue, cells)| Stroke { clue, digit, cells }).collect();
            strokes.extend(fewest(&options, to_rule_out[digit])?);
        }
        Some(Self { cells, digits, house, strokes })
    }
}

/// As people look for a single: in its box, its row and its column, then in its own cell.
fn single_proofs(cell: Zone) -> Vec<Option<House>> {
    cell.houses().into_iter().map(Some).chain([None]).collect()
}

/// The cheapest strokes that rule out all these cells. A house has few cells, and a cell few clues
/// against one digit, so every way is tried.
fn fewest(options: &[Stroke], cells: CellSet) -> Option<Vec<Stroke>> {
    let Some(first) = cells.first() else { return Some(Vec::new()) };
    let mut against_first = options.iter().filter(|option| option.cells.contains(first)).peekable();
    // A list is the last clue to be offered, and is of use only where there is no other.
    let has_a_better_clue = !matches!(against_first.peek()?.clue, Clue::List(_));
    let useful =
        against_first.filter(|option| !(has_a_better_clue && matches!(option.clue, Clue::List(_))));
    let ways = useful.filter_map(|&option| {
        let mut strokes = fewest(options, cells - option.cells)?;
        strokes.push(Stroke { cells: option.cells & cells, ..option });
        Some(strokes)
    });
    ways.min_by_key(|strokes| cost(strokes))
}

/// The number of lists, of marks and sets, and of strokes. A large digit is the plainest of clues.
fn cost(strokes: &[Stroke]) -> (usize, usize, usize) {
    let count = |is_counted: fn(Clue) -> bool| {
        strokes.iter().filter(|stroke| is_counted(stroke.clue)).count()
    };
    let lists = count(|clue| matches!(clue, Clue::List(_)));
    (lists, count(|clue| matches!(clue, Clue::Mark(_) | Clue::Set(..))), strokes.len())
}
