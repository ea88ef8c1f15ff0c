//! The basics that a poster applies without writing them down: singles, locked candidates and subsets.

use super::Technique;
use super::instance::Instance;
use super::marks::Marks;
use super::wording::Wording;
use crate::source::{Code, Finding, Language};
use crate::sudoku::deduction::BrokenLink;
use crate::sudoku::{Board, Coordinates};

/// The steps that remove the candidates which break some links.
pub struct Basics(Vec<Instance>);

impl Basics {
    /// Takes out of `broken` the links that hold once the basics are applied to `board`, which is pencilled.
    pub fn that_mend(broken: &mut Vec<BrokenLink>, board: &Board) -> Option<Self> {
        let mut marks = Marks::new(board.large_digits(), board.pencil_marks());
        // For each link: its fault on the board so far, and the steps that removed its earlier faults.
        let mut links: Vec<(Option<BrokenLink>, Vec<Instance>)> =
            broken.iter().map(|fault| (Some(*fault), Vec::new())).collect();
        let may_be_mended = |fault: &BrokenLink| fault.code == Code::StrongLinkBroken;
        while links.iter().any(|(fault, _)| fault.as_ref().is_some_and(may_be_mended))
            && let Some(step) = next_basic(&marks)
        {
            marks.apply(&step.conclusions);
            let left = marks.candidates | marks.filled;
            for (current, steps) in &mut links {
                if let Some(fault) = current.filter(may_be_mended)
                    && !left.contains(fault.cell, fault.digit)
                {
                    steps.push(step.clone());
                    *current = fault.link.fault(&left);
                }
            }
        }
        let mut outcomes = links.iter();
        broken.retain(|_| outcomes.next().is_some_and(|(fault, _)| fault.is_some()));
        let mended = links.into_iter().filter(|(fault, _)| fault.is_none());
        let steps: Vec<Instance> = mended.flat_map(|(_, steps)| steps).collect();
        (!steps.is_empty()).then_some(Self(steps))
    }

    pub fn finding(&self, coordinates: Coordinates) -> Finding {
        let names = |language: Language| {
            let wording = Wording { language, coordinates };
            let mut names: Vec<String> = Vec::new();
            for step in &self.0 {
                let name = format!("{} {}", wording.name(step), wording.clue(step).1);
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            names.join(", ")
        };
        Code::BasicsLeftOut
            .with("basics", names(Language::Fr))
            .with("basics.en", names(Language::En))
    }
}

fn next_basic(marks: &Marks) -> Option<Instance> {
    let mut basics = Technique::all().take_while(|technique| *technique <= Technique::HiddenSubset);
    basics.find_map(|technique| technique.moves(marks).into_iter().next())
}
