//! What the bot would load and then get wrong. A false alarm costs more than a missed one.

mod flow;
mod menus;
mod messages;
mod names;

pub use messages::check_messages;

use crate::scenario::Chart;
use crate::scenario::model::Scenario;
use crate::source::Report;

pub fn check(scenario: &Scenario, chart: &Chart, report: &mut Report) {
    flow::check(scenario, chart, report);
    names::check(scenario, report);
    menus::check(scenario, report);
}
