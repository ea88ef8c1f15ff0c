//! How deep the check of a scenario goes, in either format.

use super::model::Scenario;
use super::playtest::{Playtest, playtest};
use super::search::analyse;
use super::{Analysis, Chart};
use crate::source::Report;

/// Whether to look for a victory, which can take a hundred times as long as the other checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Run,
    /// The search, and then a playtest.
    AndPlaytest,
    Skip,
}

impl Search {
    pub(super) fn analyse(
        self,
        scenario: &Scenario,
        chart: &Chart,
        report: &mut Report,
    ) -> Option<Analysis> {
        match self {
            Self::Skip => None,
            _ if scenario.is_partial() => Some(Analysis::UNKNOWN),
            _ => Some(analyse(scenario, chart, report)),
        }
    }

    pub(super) fn playtest(
        self,
        scenario: &Scenario,
        analysis: Option<&Analysis>,
    ) -> Option<Playtest> {
        analysis.filter(|_| self == Self::AndPlaytest).map(|analysis| playtest(scenario, analysis))
    }
}
