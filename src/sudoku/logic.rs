//! The logic check: how many solutions there are, and where the log first goes wrong.

use std::collections::{BTreeMap, HashSet};

use super::action::Action;
use super::board::Board;
use super::position::Position;
use super::solver::{Solutions, solve};
use super::{Digit, Log, Verb, Zone};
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

#[derive(Clone, Copy)]
struct Mistake {
    step: usize,
    code: Code,
    digit: Digit,
    true_cell: Zone,
}

/// A list that is written one line at a time: a cell's digits, or a digit's marks in a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    Cell(usize),
    Marks(usize, Digit),
}

fn first_mistake(log: &Log, solution: Position) -> Option<Mistake> {
    let signed = signed_marks(log);
    let mut board = Board::new(log.givens());
    // Lists that lack the truth so far. A later `=` clears them, and a removal confirms them.
    let mut open: BTreeMap<List, Mistake> = BTreeMap::new();
    let mut confirmed: Vec<Mistake> = Vec::new();
    let mut judged_marks: HashSet<(usize, usize)> = HashSet::new();

    for (step, Action { zone, verb }) in (1..).zip(log.steps().iter().map(|step| step.action)) {
        let before: Vec<Digit> = board.candidates(zone).map(|candidate| candidate.digit).collect();
        if board.apply(Action { zone, verb }).is_err() {
            continue;
        }
        let list = |digit: Digit| {
            if zone.is_cell() {
                List::Cell(zone.index())
            } else {
                List::Marks(zone.box_index(), digit)
            }
        };
        let holds_truth =
            solution.get(zone).is_some_and(|truth| board.candidate(zone, truth).is_some());

        for digit in before.into_iter().filter(|&digit| board.candidate(zone, digit).is_none()) {
            if zone.is_cell() || judged_marks.remove(&(zone.index(), digit.index())) {
                confirmed.extend(open.remove(&list(digit)));
            }
            if solution.get(zone) == Some(digit) && board.candidates(zone).next().is_some() {
                confirmed.push(Mistake {
                    step,
                    code: Code::WrongElimination,
                    digit,
                    true_cell: zone,
                });
            }
        }

        let Verb::Add(digit) = verb else { continue };
        let (code, true_cell, covered) = if zone.is_cell() {
            (Code::WrongDigit, zone, holds_truth)
        } else if !signed.contains(&step)
            && zone.touched_cells().all(|cell| cell.box_index() == zone.box_index())
        {
            judged_marks.insert((zone.index(), digit.index()));
            let (true_cell, _) = solution
                .filled()
                .find(|&(cell, held)| held == digit && cell.box_index() == zone.box_index())?;
            let covered = Zone::all()
                .filter(|mark| {
                    mark.box_index() == zone.box_index()
                        && mark.touched_cells().any(|cell| cell == true_cell)
                })
                .any(|mark| judged_marks.contains(&(mark.index(), digit.index())));
            (Code::WrongMark, true_cell, covered)
        } else {
            continue;
        };
        if covered {
            open.remove(&list(digit));
        } else {
            open.entry(list(digit)).or_insert(Mistake { step, code, digit, true_cell });
        }
    }
    confirmed.into_iter().chain(open.into_values()).min_by_key(|mistake| mistake.step)
}

/// The steps that add a mark which is given a sign before it is removed.
fn signed_marks(log: &Log) -> HashSet<usize> {
    let mut added_at: Vec<[Option<usize>; 9]> = vec![[None; 9]; Zone::SLOTS];
    let mut signed = HashSet::new();
    for (number, step) in (1..).zip(log.steps()) {
        let zone = &mut added_at[step.action.zone.index()];
        match step.action.verb {
            Verb::Add(digit) => zone[digit.index()] = Some(number),
            Verb::Sign(_, digit) => signed.extend(zone[digit.index()]),
            Verb::Remove(digit) => zone[digit.index()] = None,
            Verb::Clear => *zone = [None; 9],
            Verb::Paint(..) | Verb::SelectLine => {}
        }
    }
    signed
}

/// Says why when the board shows a clash, and never gives the true digit away.
fn explain(log: &Log, &Mistake { step, code, digit, .. }: &Mistake) -> Finding {
    let line = &log.steps()[step - 1];
    let zone = line.action.zone;
    let clashes: Option<Vec<String>> =
        log.frame(step).filter(|_| code != Code::WrongElimination).and_then(|frame| {
            let position = frame.board.position();
            zone.touched_cells()
                .map(|cell| Some(position.clash(cell, digit)?.to_string()))
                .collect()
        });
    let finding = match clashes {
        Some(mut cells) => {
            cells.sort();
            cells.dedup();
            Code::DigitClashes.with("other", cells.join(", "))
        }
        None => code.into(),
    };
    finding.at(line.span).with("zone", zone).with("digit", digit)
}
