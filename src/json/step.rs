//! The board at one step of a log.

use indexmap::IndexMap;
use serde::Serialize;

use crate::sudoku::{CandidateSet, CellSet, Conclusions, Deduction, Frame, Node, Sign, Zone};

#[derive(Serialize)]
pub struct StepJson<'a> {
    step: usize,
    action: Option<String>,
    comment: &'a str,
    selected: Vec<String>,
    zones: IndexMap<String, Vec<CandidateJson>>,
    deduction: Option<DeductionJson<'a>>,
}

#[derive(Serialize)]
struct CandidateJson {
    digit: u8,
    color: &'static str,
    given: bool,
    /// Whether it fills its cell without being a given. A cell's last candidate does not.
    placed: bool,
    sign: Option<char>,
}

#[derive(Serialize)]
pub struct DeductionJson<'a> {
    name: &'a str,
    #[serde(flatten)]
    conclusions: ConclusionsJson,
    ringed: IndexMap<String, Vec<u8>>,
    shaded: Vec<String>,
    links: Vec<LinkJson>,
}

#[derive(Serialize, utoipa::ToSchema)]
#[schema(as = Conclusions)]
pub struct ConclusionsJson {
    #[schema(value_type = std::collections::HashMap<String, u8>)]
    placed: IndexMap<String, u8>,
    #[schema(value_type = std::collections::HashMap<String, Vec<u32>>)]
    removed: IndexMap<String, Vec<u8>>,
}

#[derive(Serialize)]
struct LinkJson {
    from: NodeJson,
    to: NodeJson,
    strong: bool,
}

#[derive(Serialize)]
struct NodeJson {
    cells: Vec<String>,
    digit: u8,
}

impl<'a> StepJson<'a> {
    pub fn of(frame: &Frame<'a>) -> Self {
        let zones = Zone::all().filter_map(|zone| {
            let candidates = frame.board.candidates(zone).map(|candidate| CandidateJson {
                digit: candidate.digit.get(),
                color: candidate.color.into(),
                given: frame.board.is_given(zone),
                placed: frame.board.large_digit(zone).is_some() && !frame.board.is_given(zone),
                sign: candidate.sign.map(Sign::as_char),
            });
            let candidates: Vec<CandidateJson> = candidates.collect();
            (!candidates.is_empty()).then(|| (zone.to_string(), candidates))
        });
        Self {
            step: frame.number,
            action: frame.played.map(ToString::to_string),
            comment: frame.comment,
            selected: frame.selected().into_iter().map(|zone| zone.to_string()).collect(),
            zones: zones.collect(),
            deduction: frame.deduction().map(|deduction| DeductionJson::of(deduction, frame)),
        }
    }
}

impl<'a> DeductionJson<'a> {
    fn of(deduction: &'a Deduction, frame: &Frame) -> Self {
        let pattern = deduction.pattern();
        let node = |Node { cells, digit }| NodeJson { cells: names(cells), digit: digit.get() };
        let links = pattern.links.iter().map(|link| LinkJson {
            from: node(link.from),
            to: node(link.to),
            strong: link.is_strong,
        });
        Self {
            name: deduction.name(),
            conclusions: ConclusionsJson::of(&deduction.conclusions),
            ringed: digits_by_cell(pattern.ringed & frame.before.pencil_marks()),
            shaded: names(pattern.shaded()),
            links: links.collect(),
        }
    }
}

impl ConclusionsJson {
    pub fn of(conclusions: &Conclusions) -> Self {
        let placed = conclusions.placed.iter().map(|(cell, digit)| (cell.to_string(), digit.get()));
        Self { placed: placed.collect(), removed: digits_by_cell(conclusions.removed) }
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn digits_by_cell(candidates: CandidateSet) -> IndexMap<String, Vec<u8>> {
    let digits = |cell| candidates.digits_in(cell).iter().map(|digit| digit.get()).collect();
    candidates.cells().iter().map(|cell| (cell.to_string(), digits(cell))).collect()
}
