//! The logic check: how many solutions there are, and where the log first goes wrong.

use super::mistakes::{Mistake, first_mistake};
use super::position::Position;
use super::solver::{Solutions, solve};
use super::{Digit, Log, Zone};
use crate::source::{Code, Finding, Report};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// 0, 1, or 2 for two or more.
    pub solutions: u8,
    /// The step of the first mistake. Looked for only when there is one solution.
    pub first_mistake: Option<usize>,
    /// What the solution holds where the first mistake is, such as `A1=6`.
    pub correction: Option<String>,
    /// Whether each cell holds its true digit alone at the last step.
    pub solved: bool,
}

/// `None` if the solver ran out of budget.
pub fn analyse(log: &Log, report: &mut Report) -> Option<Analysis> {
    let mut unsolved = |code: Code, solutions: u8| {
        report.add(code.at(log.position_span));
        Analysis { solutions, first_mistake: None, correction: None, solved: false }
    };
    let solution = match solve(log.givens()) {
        Some(Solutions::One(solution)) => solution,
        Some(Solutions::None) => return Some(unsolved(Code::NoSolution, 0)),
        Some(Solutions::Several) => return Some(unsolved(Code::SeveralSolutions, 2)),
        None => {
            report.add(Code::SolverGaveUp);
            return None;
        }
    };
    let mistake = first_mistake(log, solution);
    if let Some(mistake) = &mistake {
        report.add(explain(log, mistake));
    }
    Some(Analysis {
        solutions: 1,
        first_mistake: mistake.as_ref().map(|mistake| mistake.step),
        correction: mistake.and_then(|Mistake { true_cell, .. }| {
            Some(format!("{true_cell}={}", solution.get(true_cell)?))
        }),
        solved: log.last_board().position() == solution,
    })
}

/// Says why when the board shows a clash, and never gives the true digit away.
fn explain(log: &Log, &Mistake { step, code, digit, .. }: &Mistake) -> Finding {
    let line = &log.steps()[step - 1];
    let zone = line.action.zone;
    let mut finding = Finding::from(code);
    if code != Code::WrongElimination
        && let Some(frame) = log.frame(step)
        && let Some(cells) = clashes(frame.board.position(), zone, digit)
    {
        finding = Code::DigitClashes.with("other", cells.join(", "));
    }
    finding.at(line.span).with("zone", zone).with("digit", digit)
}

/// The cells that keep `digit` out of the zone. `None` if some cell of the zone could still hold it.
fn clashes(position: Position, zone: Zone, digit: Digit) -> Option<Vec<String>> {
    let mut names = Vec::new();
    for cell in zone.touched_cells() {
        names.push(position.clash(cell, digit)?.to_string());
    }
    names.sort();
    names.dedup();
    Some(names)
}
