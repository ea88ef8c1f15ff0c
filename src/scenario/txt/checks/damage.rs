//! The lines that have an error. What they would have given or led to is unknown, so the other
//! checks must not warn of what mending them may well put right.

use std::collections::HashSet;

use crate::limits::MOST_DAMAGED_BYTES;
use crate::scenario::Chart;
use crate::source::{Code, Report, Span};

pub struct Damage {
    errors: Vec<Span>,
    /// Those of their lines, in lower case.
    words: HashSet<String>,
}

impl Damage {
    /// `None` if too little of the file is understood for any other check to be trusted.
    pub fn of(source: &str, report: &Report) -> Option<Self> {
        if report.has(Code::RoomNumber) || report.has(Code::TooManyRooms) {
            return None;
        }
        let errors = report.places_of_errors()?;
        let (mut words, mut bytes) = (HashSet::new(), 0);
        for error in &errors {
            let start = source[..error.start].rfind('\n').map_or(0, |at| at + 1);
            let end = source[error.end..].find('\n').map_or(source.len(), |at| error.end + at);
            bytes += end - start;
            if bytes > MOST_DAMAGED_BYTES {
                return None;
            }
            words.extend(words_of(&source[start..end]));
        }
        Some(Self { errors, words })
    }

    pub fn mentions(&self, name: &str) -> bool {
        !self.words.is_empty() && words_of(name).all(|word| self.words.contains(&word))
    }

    /// Takes each room that has an error to lead anywhere, and to be able to end the game.
    pub fn blur(&self, chart: &mut Chart) {
        for error in &self.errors {
            let rooms_above =
                chart.rooms.raw.partition_point(|room| room.span.start <= error.start);
            if let Some(room) = chart.rooms.raw[..rooms_above].last_mut() {
                room.has_computed_exit = true;
            }
            // An error after the last room's header may be in a global action.
            chart.has_global_computed_exit |= rooms_above == chart.rooms.len();
            chart.may_have_other_endings = true;
        }
    }
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}
