//! What the bot would load and then get wrong. A false alarm costs more than a missed one.

mod answers;
mod codes;
mod damage;
mod exits;
mod flow;
mod item_labels;
mod items;
mod media;
mod menus;
mod messages;
mod twine;
mod variables;

pub use damage::Damage;
pub use messages::check_messages;

use crate::scenario::Chart;
use crate::scenario::model::Scenario;
use crate::source::Report;

/// What every check looks at.
pub struct Subject<'a> {
    pub scenario: &'a Scenario,
    /// The text that the scenario's spans point into.
    pub source: &'a str,
    pub damage: &'a Damage,
}

pub fn check(subject: &Subject, chart: &Chart, report: &mut Report) {
    flow::check(subject.scenario, chart, report);
    exits::check(subject.scenario, report);
    items::check(subject, report);
    variables::check(subject, report);
    codes::check(subject.scenario, report);
    menus::check(subject, report);
    item_labels::check(subject.scenario, report);
    media::check(subject, report);
    answers::check(subject.scenario, report);
    twine::check(subject, report);
}
