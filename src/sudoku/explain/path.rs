//! Chooses the deductions of a solve: few, and none harder than the puzzle needs.

use super::Technique;
use super::instance::Instance;
use super::marks::Marks;
use super::techniques::apply_all_chains;
use crate::limits::{LONGEST_CHAIN, MOST_FIRST_STEPS_TRIED, MOST_HARD_STEPS};
use crate::sudoku::CandidateSet;

/// In links.
const EASILY_FOLLOWED: usize = LONGEST_CHAIN;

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
    /// The candidates of the board that it was chosen on.
    chosen_on: CandidateSet,
}

/// The easiest step on this board.
pub fn next_step(marks: &Marks) -> Option<Instance> {
    Technique::all().find_map(|technique| technique.moves(marks).into_iter().next())
}

impl PlannedStep {
    fn on(marks: &Marks, instance: Instance) -> Self {
        Self {
            needs_gone: instance.counted - marks.candidates,
            chosen_on: marks.candidates,
            instance,
        }
    }
}

/// Where a path ends.
#[derive(Clone, Copy)]
enum Goal {
    Solved,
    MoreDigitsThan(usize),
}

impl Goal {
    fn is_reached(self, marks: &Marks) -> bool {
        match self {
            Self::Solved => marks.is_solved(),
            Self::MoreDigitsThan(count) => marks.filled.len() > count,
        }
    }
}

impl Path {
    /// Always takes the easiest technique that applies, so its hardest is one that the puzzle needs.
    pub fn easiest(start: Marks) -> Self {
        Self::walk(start, Goal::Solved, |marks| best_of_easiest(marks, Technique::LockedCandidates))
    }

    /// The lighter of two solves: the easiest, and one that takes whatever opens the puzzle most.
    pub fn shortest(start: Marks) -> Self {
        let easiest = Self::easiest(start);
        let Some(hardest) = easiest.hardest().filter(|_| easiest.is_complete) else {
            return easiest;
        };
        // The techniques beyond plain chains stay last resorts. Both solves come to need them on the same
        // boards, where searching is dearest.
        let mut last_resorts = easiest.steps.clone();
        last_resorts.retain(|step| step.instance.technique > Technique::Aic);
        let last_resort = |marks: &Marks| {
            let known = last_resorts.iter().find(|step| step.chosen_on == marks.candidates);
            known.map(|step| step.instance.clone()).or_else(|| {
                best_of_easiest(marks, Technique::AlsXz).filter(|i| i.technique <= hardest)
            })
        };
        let easiest = easiest.pruned(start, Goal::Solved);
        if easiest.steps.len() == 1 {
            return easiest;
        }
        let ceiling = hardest.min(Technique::Aic);
        let greedy = Self::walk(start, Goal::Solved, |marks| {
            best(marks, instances_up_to(marks, ceiling)).or_else(|| last_resort(marks))
        });
        if !greedy.is_complete {
            return easiest;
        }
        let greedy = greedy.pruned(start, Goal::Solved);
        if greedy.effort() < easiest.effort() { greedy } else { easiest }
    }

    /// The fewest steps after which a digit can be placed, on a board that has no single. None of them is
    /// harder than the easiest way there needs, or than a whole solve would use on its way there.
    pub fn to_a_digit(start: Marks) -> Self {
        let goal = Goal::MoreDigitsThan(start.filled.len());
        let easiest =
            Self::walk(start, goal, |marks| best_of_easiest(marks, Technique::LockedCandidates));
        if !easiest.is_complete {
            return easiest;
        }
        let mut ways = vec![easiest.pruned(start, goal), Self::shortest(start).pruned(start, goal)];
        let ceiling = ways
            .iter()
            .filter_map(Self::hardest)
            .max()
            .unwrap_or(Technique::Aic)
            .min(Technique::AlsXz);
        let fewest = ways.iter().map(|way| way.steps.len()).min().unwrap_or(0);
        ways.extend(Self::shortcuts(start, goal, ceiling, fewest > 2));
        let best = ways.into_iter().min_by_key(|way| (way.steps.len(), way.effort()));
        best.unwrap_or(Self { steps: Vec::new(), is_complete: false })
    }

    /// The steps after which a digit can be placed, out of those that are `offered` on each board.
    /// There are none if these do not reach a digit.
    pub fn to_a_digit_by(start: Marks, offered: impl Fn(&Marks) -> Vec<Instance>) -> Self {
        let goal = Goal::MoreDigitsThan(start.filled.len());
        Self::walk(start, goal, |marks| best(marks, offered(marks))).pruned(start, goal)
    }

    /// The ways to the goal in one step or, if there is none and `tries_two`, in two.
    fn shortcuts(start: Marks, goal: Goal, ceiling: Technique, tries_two: bool) -> Vec<Self> {
        let after = |mut marks: Marks, step: &PlannedStep| {
            marks.apply(&step.instance.conclusions);
            marks.fill_singles();
            marks
        };
        let options = |marks: Marks| -> Vec<PlannedStep> {
            let instances = instances_up_to(&marks, ceiling).into_iter();
            instances.map(|instance| PlannedStep::on(&marks, instance)).collect()
        };
        let way = |steps: Vec<PlannedStep>| Self { steps, is_complete: true };
        let (direct, mut others): (Vec<_>, Vec<_>) =
            options(start).into_iter().partition(|step| goal.is_reached(&after(start, step)));
        let mut ways: Vec<Self> = direct.into_iter().map(|step| way(vec![step])).collect();
        if ways.is_empty() && tries_two {
            others.sort_by_key(|step| effort(&step.instance));
            for first in others.into_iter().take(MOST_FIRST_STEPS_TRIED) {
                let marks = after(start, &first);
                let seconds =
                    options(marks).into_iter().filter(|step| goal.is_reached(&after(marks, step)));
                ways.extend(seconds.map(|second| way(vec![first.clone(), second])));
            }
        }
        ways
    }

    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.instance.technique).max()
    }

    fn effort(&self) -> usize {
        self.steps.iter().map(|step| effort(&step.instance)).sum()
    }

    fn walk(mut marks: Marks, goal: Goal, choose: impl Fn(&Marks) -> Option<Instance>) -> Self {
        let mut steps = Vec::new();
        marks.fill_singles();
        while !goal.is_reached(&marks)
            && steps.len() < MOST_HARD_STEPS
            && let Some(instance) = choose(&marks)
        {
            let step = PlannedStep::on(&marks, instance);
            marks.apply(&step.instance.conclusions);
            marks.fill_singles();
            steps.push(step);
        }
        Self { steps, is_complete: goal.is_reached(&marks) }
    }

    /// Without the steps that nothing later needs. The hardest are the first to be tried without.
    fn pruned(mut self, mut start: Marks, goal: Goal) -> Self {
        start.fill_singles();
        let mut kept = self.replay(start, goal, 0..self.steps.len()).unwrap_or_default();
        let mut suspects = kept.clone();
        suspects.sort_by_key(|&index| effort(&self.steps[index].instance));
        for suspect in suspects.into_iter().rev() {
            let others = kept.iter().copied().filter(|&index| index != suspect);
            if let Some(enough) = self.replay(start, goal, others) {
                kept = enough;
            }
        }
        self.steps = kept.into_iter().map(|index| self.steps[index].clone()).collect();
        self
    }

    /// Those of these steps that still hold and still do something, if they reach the goal.
    fn replay(
        &self,
        mut marks: Marks,
        goal: Goal,
        steps: impl Iterator<Item = usize>,
    ) -> Option<Vec<usize>> {
        let mut used = Vec::new();
        for index in steps {
            let PlannedStep { instance: Instance { conclusions, .. }, needs_gone, .. } =
                &self.steps[index];
            if !goal.is_reached(&marks)
                && !marks.has_any(*needs_gone)
                && marks.has_any(conclusions.placed | conclusions.removed)
            {
                marks.apply(conclusions);
                marks.fill_singles();
                used.push(index);
            }
        }
        goal.is_reached(&marks).then_some(used)
    }
}

/// Beyond singles.
fn instances_up_to(marks: &Marks, hardest: Technique) -> Vec<Instance> {
    let techniques =
        Technique::all().filter(|&technique| !technique.is_single() && technique <= hardest);
    techniques.flat_map(|technique| technique.moves(marks)).collect()
}

/// The best instance of the first technique that applies, from `easiest` on.
fn best_of_easiest(marks: &Marks, easiest: Technique) -> Option<Instance> {
    let mut techniques = Technique::all().filter(|&technique| technique >= easiest);
    techniques.find_map(|technique| {
        let mut instances = technique.moves(marks);
        // However much a long forcing chain would open, nobody could follow its picture.
        if technique == Technique::ForcingChain {
            let shortest = instances.first()?.size;
            instances.retain(|instance| instance.size <= EASILY_FOLLOWED.max(shortest * 5 / 4));
        }
        best(marks, instances)
    })
}

/// The instance that clears the most candidates for its effort, with the singles that follow from it.
fn best(marks: &Marks, mut instances: Vec<Instance>) -> Option<Instance> {
    if instances.len() <= 1 {
        return instances.pop();
    }
    let count = marks.candidates.len();
    let worth = |instance: &Instance| {
        let mut after = *marks;
        after.apply(&instance.conclusions);
        // A net is worth most if it saves another, so it is judged by all that chains can do after it.
        if instance.technique == Technique::ForcingChain {
            apply_all_chains(&mut after);
        } else {
            after.fill_singles();
        }
        let cleared = count - after.candidates.len();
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
