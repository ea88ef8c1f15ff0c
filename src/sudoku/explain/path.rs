//! Chooses the deductions of a whole solve: few, and none harder than the puzzle needs.

use super::Technique;
use super::instance::Instance;
use super::marks::Marks;
use crate::limits::MOST_HARD_STEPS;
use crate::sudoku::CandidateSet;

/// In links.
const EASILY_FOLLOWED: usize = 20;

/// The steps of a solve beyond its singles, which are placed before each and after the last.
pub struct Path {
    pub steps: Vec<PlannedStep>,
    pub is_complete: bool,
}

#[derive(Clone)]
pub struct PlannedStep {
    pub instance: Instance,
    /// The step holds on any board from which these are gone.
    needs_gone: CandidateSet,
}

/// The easiest step on this board.
pub fn next_step(marks: &Marks) -> Option<Instance> {
    Technique::all().find_map(|technique| technique.instances(marks).into_iter().next())
}

impl Path {
    /// Always takes the easiest technique that applies, so its hardest is one that the puzzle needs.
    pub fn easiest(start: Marks) -> Self {
        Self::walk(start, |marks| best_of_easiest(marks, Technique::LockedCandidates))
    }

    /// The lighter of two solves: the easiest, and one that takes whatever opens the puzzle most.
    pub fn shortest(start: Marks) -> Self {
        let easiest = Self::easiest(start);
        let Some(hardest) = easiest.hardest().filter(|_| easiest.is_complete) else {
            return easiest;
        };
        let easiest = easiest.pruned(start);
        if easiest.steps.len() == 1 {
            return easiest;
        }
        // The two techniques beyond chains stay last resorts.
        let ceiling = hardest.min(Technique::Aic);
        let greedy = Self::walk(start, |marks| {
            let techniques = Technique::all().filter(|&t| !t.is_single() && t <= ceiling);
            best(marks, techniques.flat_map(|technique| technique.instances(marks)).collect())
                .or_else(|| {
                    best_of_easiest(marks, Technique::AlsXz).filter(|i| i.technique <= hardest)
                })
        });
        if !greedy.is_complete {
            return easiest;
        }
        let greedy = greedy.pruned(start);
        if greedy.effort() < easiest.effort() { greedy } else { easiest }
    }

    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.instance.technique).max()
    }

    fn effort(&self) -> usize {
        self.steps.iter().map(|step| effort(&step.instance)).sum()
    }

    fn walk(mut marks: Marks, choose: impl Fn(&Marks) -> Option<Instance>) -> Self {
        let mut steps = Vec::new();
        marks.fill_singles();
        while !marks.is_solved()
            && steps.len() < MOST_HARD_STEPS
            && let Some(instance) = choose(&marks)
        {
            let needs_gone = instance.counted - marks.candidates;
            marks.apply(&instance.conclusions);
            marks.fill_singles();
            steps.push(PlannedStep { instance, needs_gone });
        }
        Self { steps, is_complete: marks.is_solved() }
    }

    /// Without the steps that nothing later needs. The hardest are the first to be tried without.
    fn pruned(mut self, mut start: Marks) -> Self {
        start.fill_singles();
        let mut kept: Vec<usize> = (0..self.steps.len()).collect();
        let mut suspects = kept.clone();
        suspects.sort_by_key(|&index| effort(&self.steps[index].instance));
        for suspect in suspects.into_iter().rev() {
            let others = kept.iter().copied().filter(|&index| index != suspect);
            if let Some(enough) = self.replay(start, others) {
                kept = enough;
            }
        }
        self.steps = kept.into_iter().map(|index| self.steps[index].clone()).collect();
        self
    }

    /// Those of these steps that still hold and still do something, if they finish the puzzle.
    fn replay(&self, mut marks: Marks, steps: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
        let mut used = Vec::new();
        for index in steps {
            let PlannedStep { instance: Instance { conclusions, .. }, needs_gone } =
                &self.steps[index];
            if !marks.has_any(*needs_gone)
                && marks.has_any(conclusions.placed | conclusions.removed)
            {
                marks.apply(conclusions);
                marks.fill_singles();
                used.push(index);
            }
        }
        marks.is_solved().then_some(used)
    }
}

/// The best instance of the first technique that applies, from `easiest` on.
fn best_of_easiest(marks: &Marks, easiest: Technique) -> Option<Instance> {
    let mut techniques = Technique::all().filter(|&technique| technique >= easiest);
    techniques.find_map(|technique| {
        let mut instances = technique.instances(marks);
        // However much a long forcing chain would open, nobody could follow its picture.
        if technique == Technique::ForcingChain {
            let shortest = instances.first()?.size;
            instances.retain(|instance| instance.size <= EASILY_FOLLOWED.max(shortest * 5 / 4));
        }
        best(marks, instances)
    })
}

/// The instance that clears the most candidates for its effort, with the singles that follow from it.
fn best(marks: &Marks, instances: Vec<Instance>) -> Option<Instance> {
    let worth = |instance: &Instance| {
        let mut after = *marks;
        after.apply(&instance.conclusions);
        after.fill_singles();
        let cleared = marks.candidates.len() - after.candidates.len();
        1000 * cleared / effort(instance)
    };
    // Among equals the last is taken, and it should be the shortest.
    instances.into_iter().rev().max_by_key(worth)
}

/// What a step costs its reader: a picture to look at, a technique to know, and a pattern to follow.
fn effort(instance: &Instance) -> usize {
    const PICTURE: usize = 12;
    let resort = if instance.technique == Technique::ForcingChain { 20 } else { 0 };
    PICTURE + instance.technique as usize / 2 + resort + instance.size
}
