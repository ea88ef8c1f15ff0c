//! Explains a board as one solves it with a pen: singles, choice marks, and pairs or triples in their
//! cells. Only when those run out is the grid pencilled.

use super::by_candidates::ByCandidates;
use super::clues::Clues;
use super::instance::Instance;
use super::jotting::Jotting;
use super::marks::Marks;
use super::path::Path;
use super::techniques::next_single;
use super::wording::Wording;
use super::{Explained, Hint, Purpose, Solve, Technique};
use crate::sudoku::action::Action;
use crate::sudoku::{
    Board, CandidateSet, CellSet, Conclusions, Coordinates, Deduction, Move, Verb,
};

pub struct ByHand {
    board: Board,
    /// The cells whose small digits are all that they can hold. A note is not known to be so.
    listed: CellSet,
    truth: CandidateSet,
    wording: Wording,
}

impl ByHand {
    pub fn new(board: Board, truth: CandidateSet, wording: Wording) -> Self {
        let listed = if board.has_notes() { CellSet::EMPTY } else { CellSet::ALL };
        Self { board, listed, truth, wording }
    }

    pub fn solve(mut self) -> Solve {
        let mut steps = Vec::new();
        while let Some(hint) = self.play() {
            steps.extend(hint.into_steps());
        }
        if self.board.is_full() {
            return Solve { steps, is_solved: true };
        }
        self.then_pencilled(steps, ByCandidates::solve)
    }

    pub fn until_a_digit(mut self) -> Solve {
        let mut steps = Vec::new();
        while let Some(hint) = self.play() {
            let places_a_digit = hint.step.purpose != Purpose::Mark;
            steps.extend(hint.into_steps());
            if places_a_digit {
                return Solve { steps, is_solved: self.board.is_full() };
            }
        }
        self.then_pencilled(steps, ByCandidates::until_a_digit)
    }

    pub fn hint(mut self) -> Option<Hint> {
        self.play().or_else(|| {
            let (pencilling, by_candidates) = self.pencilled();
            let mut hint = by_candidates.hint()?;
            hint.preparation.splice(0..0, pencilling);
            Some(hint)
        })
    }

    /// A grid is not pencilled for nothing.
    fn then_pencilled(self, mut steps: Vec<Explained>, go_on: fn(&ByCandidates) -> Solve) -> Solve {
        let (pencilling, by_candidates) = self.pencilled();
        let rest = go_on(&by_candidates);
        if !rest.steps.is_empty() {
            steps.extend(pencilling.into_iter().chain(rest.steps));
        }
        Solve { steps, is_solved: rest.is_solved }
    }

    /// The steps that write every candidate and keep what the marks and the lists have ruled out, and
    /// what goes on from there.
    fn pencilled(&self) -> (Vec<Explained>, ByCandidates) {
        if self.board.is_pencilled() {
            return (Vec::new(), ByCandidates::new(&self.board, self.wording));
        }
        let left = self.clues().left();
        let by_candidates = ByCandidates::of_marks(left, self.wording);
        let mut steps = vec![Explained::pencilling(self.wording.language, "marks-run-out")];
        let ruled_out = self.board.large_digits().allowed() - left.candidates;
        if !ruled_out.is_empty() {
            steps.push(by_candidates.striking_out("marks-applied", ruled_out));
        }
        // Marks would take room from the candidates, which a chain needs.
        let erasures: Vec<Action> =
            self.board.written_marks().map(|zone| Action { zone, verb: Verb::Clear }).collect();
        steps.extend(steps_of(&erasures, "", self.wording.language.say("marks-rubbed-out")));
        (steps, by_candidates)
    }

    fn clues(&self) -> Clues {
        Clues::with_lists_in(&self.board, self.listed).true_to(&self.truth)
    }

    /// Makes the next move on the board: a single, or else the first jotting on the way to one.
    fn play(&mut self) -> Option<Hint> {
        while !self.board.is_pencilled() {
            let clues = self.clues();
            let left = clues.left();
            if let Some(single) = next_single(&left) {
                return Some(self.place(&single, &clues));
            }
            let instance =
                Path::to_a_digit_by(left, easiest_to_jot).steps.into_iter().next()?.instance;
            let jotting = Jotting::of(&instance, &left)?;
            let mut steps = self.write(jotting, &clues);
            let listed_before = self.listed;
            if let Jotting::List(list) = jotting {
                self.listed |= list.cells();
            }
            match steps.pop() {
                Some(last) => return Some(Hint::new(self.wording, &instance, steps, last)),
                // The reader's notes had this list already, and now it is proved.
                None if self.listed != listed_before => {}
                None => return None,
            }
        }
        None
    }

    fn place(&mut self, single: &Instance, clues: &Clues) -> Hint {
        let placing = Deduction::placing(single.conclusions.placed);
        self.board.apply(&Move::Deduction(Box::new(placing))).ok();
        let step = self.wording.explained(single, single.conclusions.clone(), clues);
        Hint::new(self.wording, single, Vec::new(), step)
    }

    fn write(&mut self, jotting: Jotting, clues: &Clues) -> Vec<Explained> {
        // An action is always written in letters, and so are the axes of its picture.
        let wording = Wording { coordinates: Coordinates::Letters, ..self.wording };
        let actions = jotting.actions(&self.board);
        for &action in &actions {
            self.board.apply(&Move::Action(action)).ok();
        }
        steps_of(
            &actions,
            &jotting.name(wording),
            jotting.sentence(wording, clues).unwrap_or_default(),
        )
    }
}

/// The sentence goes with the last action.
fn steps_of(actions: &[Action], name: &str, sentence: String) -> Vec<Explained> {
    let step = |action: &Action| Explained {
        purpose: Purpose::Mark,
        name: name.to_owned(),
        played: action.to_string(),
        sentence: String::new(),
        conclusions: Conclusions::default(),
        reasons: Vec::new(),
    };
    let mut steps: Vec<Explained> = actions.iter().map(step).collect();
    if let Some(last) = steps.last_mut() {
        last.sentence = sentence;
    }
    steps
}

/// The instances that can be written down, of the easiest technique that has some.
fn easiest_to_jot(marks: &Marks) -> Vec<Instance> {
    for technique in [Technique::LockedCandidates, Technique::NakedSubset, Technique::HiddenSubset]
    {
        let mut instances = technique.moves(marks);
        instances.retain(|instance| Jotting::of(instance, marks).is_some());
        if !instances.is_empty() {
            return instances;
        }
    }
    Vec::new()
}
