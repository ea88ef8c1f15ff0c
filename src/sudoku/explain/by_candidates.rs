//! Explains a board as the forums do: anything beyond a single removes candidates from a pencilled grid.

use super::clues::Clues;
use super::instance::{Instance, Part};
use super::marks::Marks;
use super::path::{Path, next_step};
use super::techniques::next_single;
use super::unrolled::Unrolled;
use super::wording::Wording;
use super::{Explained, Hint, Purpose, Solve, Technique, replacing_notes};
use crate::sudoku::deduction::read_deduction;
use crate::sudoku::{Board, CandidateSet, Conclusions};

pub struct ByCandidates {
    pub marks: Marks,
    /// Pencil marks that see their own digit.
    stale: CandidateSet,
    /// Whether the board shows notes, in place of the candidates of `marks`.
    has_notes: bool,
    wording: Wording,
}

impl ByCandidates {
    pub fn new(board: &Board, wording: Wording) -> Self {
        let mut pencilled = board.clone();
        pencilled.show_candidates();
        let marks = Marks::new(pencilled.large_digits(), pencilled.pencil_marks());
        let stale = pencilled.pencil_marks() - marks.candidates;
        Self { marks, stale, has_notes: board.has_notes(), wording }
    }

    /// For a board that shows exactly these candidates.
    pub fn of_marks(marks: Marks, wording: Wording) -> Self {
        Self { marks, stale: CandidateSet::EMPTY, has_notes: false, wording }
    }

    pub fn solve(&self) -> Solve {
        let mut marks = self.marks;
        let mut steps: Vec<Explained> = self.clean_up().into_iter().collect();
        let mut has_notes = self.has_notes;
        let mut planned = Path::shortest(marks).steps.into_iter().map(|step| step.instance);
        while let Some(instance) = next_single(&marks).or_else(|| planned.next()) {
            if has_notes && !instance.technique.is_single() {
                steps.push(replacing_notes(self.wording.language));
                has_notes = false;
            }
            steps.push(self.on(&marks, &instance));
            marks.apply(&instance.conclusions);
        }
        Solve { steps, is_solved: marks.is_solved() }
    }

    pub fn until_a_digit(&self) -> Solve {
        let mut marks = self.marks;
        let path = next_single(&marks).is_none().then(|| Path::to_a_digit(marks));
        let planned =
            path.filter(|path| path.is_complete).map(|path| path.steps).unwrap_or_default();
        let mut planned = planned.into_iter().map(|step| step.instance);
        let mut steps = Vec::new();
        while marks.filled == self.marks.filled
            && let Some(instance) = planned.next().or_else(|| next_single(&marks))
        {
            if steps.is_empty() {
                steps.extend(self.preparation(&instance));
            }
            steps.push(self.on(&marks, &instance));
            marks.apply(&instance.conclusions);
        }
        Solve { steps, is_solved: marks.is_solved() }
    }

    pub fn hint(&self) -> Option<Hint> {
        let instance = next_step(&self.marks)?;
        let steps = self.preparation(&instance).into_iter().collect();
        Some(Hint::new(self.wording, &instance, steps, self.on_this_board(&instance)))
    }

    pub fn instances(&self, technique: Technique) -> Solve {
        let instances = technique.instances(&self.marks);
        let steps = instances.iter().map(|instance| self.on_this_board(instance)).collect();
        Solve { steps, is_solved: self.marks.is_solved() }
    }

    pub fn proof_of(&self, conclusions: &Conclusions) -> Option<Explained> {
        let wanted = self.marks.effect_of(conclusions);
        if wanted == Conclusions::default() {
            return None;
        }
        let proves = |Instance { conclusions, .. }: &Instance| {
            (wanted.placed - conclusions.placed).is_empty()
                && (wanted.removed - conclusions.removed).is_empty()
        };
        let mut instances = Technique::all().flat_map(|technique| technique.instances(&self.marks));
        Some(self.explained(&self.marks, &instances.find(proves)?, wanted))
    }

    pub fn on_this_board(&self, instance: &Instance) -> Explained {
        self.on(&self.marks, instance)
    }

    fn on(&self, marks: &Marks, instance: &Instance) -> Explained {
        self.explained(marks, instance, marks.effect_of(&instance.conclusions))
    }

    fn explained(&self, marks: &Marks, instance: &Instance, conclusions: Conclusions) -> Explained {
        let mut step = self.wording.explained(instance, conclusions, &Clues::of_candidates(marks));
        // The links are numbered as the line has them, which for a net is branch by branch.
        if !instance.links().is_empty()
            && let Ok((line, _)) = read_deduction(&step.played)
        {
            step.reasons = self
                .wording
                .reasons(&Unrolled::new(&line.pattern().links, marks), step.conclusions.removed);
        }
        step
    }

    /// What must come first, or else the picture of `instance` would show other candidates than it rests on.
    fn preparation(&self, instance: &Instance) -> Option<Explained> {
        if instance.technique.is_single() && (self.stale & instance.counted).is_empty() {
            None
        } else if self.has_notes {
            Some(replacing_notes(self.wording.language))
        } else {
            self.clean_up()
        }
    }

    fn clean_up(&self) -> Option<Explained> {
        (!self.stale.is_empty()).then(|| self.striking_out("clean-up", self.stale))
    }

    /// A step that removes these candidates with no technique.
    pub fn striking_out(&self, name: &'static str, removed: CandidateSet) -> Explained {
        let instance = Instance::removing(Technique::LockedCandidates, name, removed);
        let instance = instance.showing(Part::Cells(removed.cells()));
        let explained = self.explained(&self.marks, &instance, instance.conclusions.clone());
        Explained { purpose: Purpose::Preparation, ..explained }
    }
}
