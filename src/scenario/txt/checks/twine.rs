//! What authors write out of habit from Twine, and the bot posts as it stands.

use std::sync::LazyLock;

use regex::Regex;

use super::Subject;
use crate::scenario::model::{Scenario, Text};
use crate::source::{Code, Finding, Report};

/// A link, a macro of SugarCube's or of Harlowe's, or a variable.
static TWINE: LazyLock<Regex> = LazyLock::new(|| {
    let link = r"\[\[(?<link>[^\[\]\n]{1,200})\]\]";
    let macros = r"<<(?:set|if|print) \$[^<>]{1,200}>>|\((?:set|if|print): ?\$[^()]{1,200}\)";
    Regex::new(&format!(r"{link}|{macros}|\$(?<variable>\w{{1,64}})"))
        .expect("a pattern that the tests have tried")
});

pub fn check(&Subject { scenario, source, .. }: &Subject, report: &mut Report) {
    let may_have_some = |text: &&Text| text.content.contains(['$', '[']);
    for text in scenario.texts().filter(may_have_some) {
        for found in TWINE.captures_iter(&text.content) {
            if report.is_full(Code::TwineLink) {
                return;
            }
            let written = &found[0];
            let finding: Option<Finding> = if let Some(link) = found.name("link") {
                is_a_link(link.as_str(), scenario).then(|| Code::TwineLink.into())
            } else if let Some(name) = found.name("variable") {
                marker_of(name.as_str(), scenario)
                    .map(|marker| Finding::from(Code::TwineVariable).replacing(written, marker))
            } else {
                Some(Code::TwineVariable.into())
            };
            if let Some(finding) = finding {
                report
                    .add(finding.at(text.span.narrowed_to(written, source)).with("text", written));
            }
        }
    }
}

/// The same brackets hold Markdown, so only what names a room as its target counts.
fn is_a_link(inside: &str, scenario: &Scenario) -> bool {
    let after = |sign: &str| inside.rsplit_once(sign).map(|(_, target)| target);
    let target = after("->").or(after("|")).or(inside.split_once("<-").map(|(target, _)| target));
    target.is_some_and(|target| scenario.room_called(&target.trim().to_lowercase()).is_some())
}

/// `None` if the scenario has no such variable: the `$` is then more likely money.
fn marker_of(name: &str, scenario: &Scenario) -> Option<String> {
    let variable = scenario.variables.find(name).filter(|variable| !variable.is_built_in())?;
    let is_text = scenario.text_assignments().any(|(assigned, ..)| assigned == variable);
    Some(if is_text { format!("t_{name}_t") } else { format!("v_{name}_v") })
}
