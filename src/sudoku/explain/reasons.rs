//! The sentence that gives the reason for each link of a chain.

use super::instance::Fact;
use super::marks::Choice;
use super::unrolled::{Claim, Ending, Ground, Inference, Unrolled};
use super::wording::Wording;
use crate::source::Language;
use crate::sudoku::{CandidateSet, Frame, Node};

/// One for each link of the step, which may have none.
pub fn reasons(frame: &Frame, language: Language) -> Vec<String> {
    let wording = Wording { language, coordinates: frame.coordinates };
    let Some((unrolled, deduction)) = Unrolled::of(frame).zip(frame.deduction()) else {
        return Vec::new();
    };
    wording.reasons(&unrolled, deduction.conclusions.removed & frame.before.pencil_marks())
}

impl Wording {
    /// A supposition goes with the link that starts from it, and the last link has the ending and what
    /// the step has `removed`.
    pub fn reasons(self, unrolled: &Unrolled, removed: CandidateSet) -> Vec<String> {
        let mut reasons = Vec::new();
        for inference in &unrolled.inferences {
            let mut reason = self.reason(inference);
            if inference.is_supposed {
                reason =
                    format!("{} {reason}", self.supposition(inference.premise, reasons.is_empty()));
            }
            reasons.push(reason);
        }
        if let Some((last, ending)) = reasons.last_mut().zip(unrolled.ending) {
            *last = format!("{last} {}", self.ending(ending));
        }
        if let Some(last) = reasons.last_mut().filter(|_| !removed.is_empty()) {
            let victims = |node: Node| node.victims(&node.candidates());
            let is_ruled_out_by_both = matches!(unrolled.ending, Some(Ending::OneEndIsTrue(one, other))
                if (removed - (victims(one) & victims(other))).is_empty());
            let key = if is_ruled_out_by_both { "ending.either-way" } else { "ending.removed" };
            *last = format!("{last} {}", self.say(key, &[("removed", Box::new(removed).into())]));
        }
        reasons
    }

    fn supposition(self, Claim { node, is_true }: Claim, is_first: bool) -> String {
        let claim = self.say(if is_true { "claim-true" } else { "claim-false" }, &facts_of(node));
        self.say(
            if is_first { "supposition" } else { "supposition.next" },
            &[("claim", claim.into())],
        )
    }

    fn reason(self, &Inference { premise, consequence, waits, ground, .. }: &Inference) -> String {
        let mut facts = facts_of(consequence.node);
        facts.extend([
            ("x", premise.node.digit.into()),
            ("from", Fact::OneOfCells(premise.node.cells)),
        ]);
        let place = match ground {
            Some(Ground::Cell(_)) => "cell",
            Some(Ground::House(house)) => {
                facts.push(("house", house.into()));
                "house"
            }
            Some(Ground::Set(cells, digits)) => {
                facts.extend([("set", cells.into()), ("digits", digits.into())]);
                "set"
            }
            None => "unknown",
        };
        let kind = match ground {
            _ if !consequence.is_true => "weak",
            Some(Ground::Cell(_) | Ground::House(_)) if waits => "waiting",
            _ => "strong",
        };
        self.say(&format!("{kind}-link.{place}"), &facts)
    }

    fn ending(self, ending: Ending) -> String {
        let dead_end = |key: &str, facts: &[(&str, Fact)]| {
            format!("{} {}", self.say(key, facts), self.say("ending.dead-end", &[]))
        };
        match ending {
            Ending::DeadEnd(Choice::Cell(cell)) => {
                dead_end("dead-end-cell", &[("cell", cell.into())])
            }
            Ending::DeadEnd(Choice::Place(house, digit)) => {
                dead_end("dead-end-house", &[("digit", digit.into()), ("house", house.into())])
            }
            Ending::Contradiction => self.say("ending.contradiction", &[]),
            Ending::Loop => self.say("ending.loop", &[]),
            Ending::OneEndIsTrue(first, last) => self.say(
                "ending.one-end",
                &[("first", vec![first].into()), ("last", vec![last].into())],
            ),
        }
    }
}

fn facts_of(Node { cells, digit }: Node) -> Vec<(&'static str, Fact)> {
    vec![
        ("digit", digit.into()),
        ("count", Fact::Count(cells.len())),
        ("to", Fact::OneOfCells(cells)),
        ("cells", cells.into()),
    ]
}
