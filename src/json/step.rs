//! The board at one step of a log.

use indexmap::IndexMap;
use serde::Serialize;

use crate::sudoku::{Frame, Sign, Zone};

#[derive(Serialize)]
pub struct StepJson<'a> {
    step: usize,
    action: Option<String>,
    comment: &'a str,
    selected: Vec<String>,
    zones: IndexMap<String, Vec<CandidateJson>>,
}

#[derive(Serialize)]
struct CandidateJson {
    digit: u8,
    color: &'static str,
    given: bool,
    sign: Option<char>,
}

impl<'a> StepJson<'a> {
    pub fn of(frame: &Frame<'a>) -> Self {
        let zones = Zone::all().filter_map(|zone| {
            let candidates = frame.board.candidates(zone).map(|candidate| CandidateJson {
                digit: candidate.digit.get(),
                color: candidate.color.into(),
                given: frame.board.is_given(zone),
                sign: candidate.sign.map(Sign::as_char),
            });
            let candidates: Vec<CandidateJson> = candidates.collect();
            (!candidates.is_empty()).then(|| (zone.to_string(), candidates))
        });
        Self {
            step: frame.number,
            action: frame.action.map(|action| action.to_string()),
            comment: frame.comment,
            selected: frame.selected().into_iter().map(|zone| zone.to_string()).collect(),
            zones: zones.collect(),
        }
    }
}
