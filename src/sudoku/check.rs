//! The two ways to read a log: as an upload, and as a text that is already served.

use super::logic::analyse;
use super::parse::parse;
use super::{Analysis, Log};
use crate::source::Report;

pub struct Checked {
    /// As far as it could be read.
    pub log: Log,
    /// `None` if the log has errors, or if the solver ran out of budget.
    pub analysis: Option<Analysis>,
}

pub fn check(text: &str, report: &mut Report) -> Checked {
    let log = parse(text, report);
    let analysis = if report.has_errors() { None } else { analyse(&log, report) };
    Checked { log, analysis }
}

/// Reads a served text, whatever today's checks would say of it.
pub fn load(served: &str) -> Log {
    parse(served, &mut Report::default())
}
