//! Finds the deductions that a person would make from a board, and writes them as lines of a log.

mod basics;
mod clues;
mod hatching;
#[cfg(test)]
mod hatching_tests;
mod hatching_words;
mod instance;
mod marks;
mod path;
mod refutation;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

use super::logic::analyse;
use super::notation::deduction_line;
use super::solver::{Solutions, solve};
use super::{CandidateSet, Conclusions, Coordinates, Log};
use crate::source::{Code, Language, Report};
pub use basics::Basics;
pub use clues::Clue;
use clues::Clues;
pub use hatching::{Hatching, Stroke};
pub use hatching_words::is_our_sentence;
use instance::{Instance, Part};
use marks::Marks;
use path::{Path, next_step};
pub use refutation::Refutation;
pub use techniques::Technique;
use techniques::next_single;
use wording::Wording;

/// One step, ready to be added to the log.
#[derive(Clone, Debug)]
pub struct Explained {
    /// `None` for a step that only prepares the candidates.
    pub technique: Option<Technique>,
    /// In the reader's language, and more exact than the technique: "Swordfish" for a fish.
    pub name: String,
    pub deduction: String,
    pub sentence: String,
    pub conclusions: Conclusions,
}

impl Explained {
    pub fn line(&self) -> String {
        format!("{} ; {}", self.deduction, self.sentence)
    }
}

/// The next step, with what gives less of it away.
pub struct Hint {
    /// As in "row 2".
    pub place: String,
    /// A remark that shades that place.
    pub remark: String,
    /// What the board needs before the step: its candidates, or a clean-up.
    pub preparation: Option<Explained>,
    pub step: Explained,
}

impl Hint {
    pub fn into_steps(self) -> Vec<Explained> {
        self.preparation.into_iter().chain([self.step]).collect()
    }
}

pub struct Solve {
    pub steps: Vec<Explained>,
    pub is_solved: bool,
}

/// A board that is known to have one solution and no mistake, which every technique counts on.
pub struct Explainer {
    marks: Marks,
    /// Pencil marks that see their own digit.
    stale: CandidateSet,
    /// Whether the board shows notes, in place of the candidates of `marks`.
    has_notes: bool,
    wording: Wording,
}

impl Explainer {
    /// For the board after `step`. `None` if the text has an error, a mistake by then, or other than
    /// one solution: the report then says which.
    pub fn new(log: &Log, step: usize, language: Language, report: &mut Report) -> Option<Self> {
        if report.has_errors() {
            return None;
        }
        let analysis = analyse(log, report)?;
        // No deduction rests on a note, right or wrong.
        let has_mistake =
            analysis.first_mistake.is_some_and(|at| at <= step) && !report.has(Code::WrongNote);
        if analysis.solutions != 1 || has_mistake {
            return None;
        }
        let mut board = log.frame(step)?.board;
        let has_notes = board.has_notes();
        board.show_candidates();
        let marks = Marks::new(board.large_digits(), board.pencil_marks());
        // A list that is still being written may lack its true digit without being a mistake yet.
        let Solutions::One(solution) = solve(log.position().givens())? else { return None };
        let truth: CandidateSet = solution.filled().collect();
        if let Some((cell, digit)) = (truth - marks.filled - marks.candidates).iter().next() {
            let zone = log.coordinates().name(cell);
            report.add(Code::LostCandidate.with("zone", zone).with("digit", digit).in_step(step));
            return None;
        }
        let wording = Wording { language, coordinates: log.coordinates() };
        Some(Self { marks, stale: board.pencil_marks() - marks.candidates, has_notes, wording })
    }

    /// With `None`, cells are named as the log names them.
    pub fn with_coordinates(mut self, coordinates: Option<Coordinates>) -> Self {
        self.wording.coordinates = coordinates.unwrap_or(self.wording.coordinates);
        self
    }

    pub fn is_solved(&self) -> bool {
        self.marks.is_solved()
    }

    /// As far as the techniques go, with no step that is not needed.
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

    /// The fewest and easiest steps that end by placing one digit. There are none if the techniques
    /// reach no digit.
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

    /// The easiest next step, after whatever prepares the board for it.
    pub fn next(&self) -> Solve {
        let steps = self.hint().map(Hint::into_steps).unwrap_or_default();
        let mut marks = self.marks;
        steps.iter().for_each(|step| marks.apply(&step.conclusions));
        Solve { steps, is_solved: marks.is_solved() }
    }

    pub fn hint(&self) -> Option<Hint> {
        let instance = next_step(&self.marks)?;
        let (place, pattern) = self.wording.clue(&instance);
        Some(Hint {
            place,
            remark: deduction_line("", &pattern, ""),
            preparation: self.preparation(&instance),
            step: self.on_this_board(&instance),
        })
    }

    /// The shortest instance for each thing that the technique can conclude on this board.
    pub fn instances(&self, technique: Technique) -> Solve {
        let instances = technique.instances(&self.marks);
        let steps = instances.iter().map(|instance| self.on_this_board(instance)).collect();
        Solve { steps, is_solved: self.marks.is_solved() }
    }

    /// The easiest pattern from which all of these conclusions follow.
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
        Some(self.wording.explained(
            &instances.find(proves)?,
            wanted,
            &Clues::of_candidates(&self.marks),
        ))
    }

    fn on_this_board(&self, instance: &Instance) -> Explained {
        self.on(&self.marks, instance)
    }

    fn on(&self, marks: &Marks, instance: &Instance) -> Explained {
        self.wording.explained(
            instance,
            marks.effect_of(&instance.conclusions),
            &Clues::of_candidates(marks),
        )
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
        if self.stale.is_empty() {
            return None;
        }
        let instance = Instance::removing(Technique::LockedCandidates, "clean-up", self.stale);
        let instance = instance.showing(Part::Cells(self.stale.cells()));
        let explained = self.wording.explained(
            &instance,
            instance.conclusions.clone(),
            &Clues::of_candidates(&self.marks),
        );
        Some(Explained { technique: None, ..explained })
    }
}

/// The step that writes every candidate in place of a position's notes.
pub fn replacing_notes(language: Language) -> Explained {
    let [name, conclusion, sentence] =
        ["", ".conclusion", ".why"].map(|part| language.say(&format!("replacing-notes{part}")));
    let deduction = deduction_line(&name, "", &conclusion);
    Explained { technique: None, name, deduction, sentence, conclusions: Conclusions::default() }
}

/// The hardest technique that a log's puzzle needs, from its givens. `None` if it does not have one
/// solution, or needs more than the techniques can do.
pub fn hardest_technique(log: &Log) -> Option<Technique> {
    let givens = log.position().givens();
    let Solutions::One(_) = solve(givens)? else { return None };
    let mut marks = Marks::new(givens, givens.allowed());
    let path = Path::easiest(marks);
    if !path.steps.is_empty() || !path.is_complete {
        return path.hardest().filter(|_| path.is_complete);
    }
    let mut hardest = None;
    while let Some(single) = next_single(&marks) {
        hardest = hardest.max(Some(single.technique));
        marks.apply(&single.conclusions);
    }
    hardest
}
