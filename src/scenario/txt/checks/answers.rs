//! Answers that the bot takes otherwise than their author thinks.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::limits::LONGEST_MISSPELT_WORD;
use crate::scenario::game::State;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{Room, Scenario, VariableId, built_in};
use crate::source::{Code, Report, Span, capitalised, folded};

pub fn check(scenario: &Scenario, report: &mut Report) {
    undeclared(scenario, report);
    // An answer that a space has cut short is not yet the one that its author means.
    if !report.has(Code::SpaceInAnswer) {
        spellings(scenario, report);
    }
}

/// An event is tested on entering, which is before any answer.
fn undeclared(scenario: &Scenario, report: &mut Report) {
    let start = State::new(scenario);
    let is_set = |variable: VariableId| {
        start.numbers[variable].is_some() || scenario.operations().any(|(set, ..)| set == variable)
    };
    let unset: Vec<VariableId> =
        built_in::ANSWER.into_iter().filter(|&variable| !is_set(variable)).collect();
    for rule in scenario.rooms.iter().flat_map(Room::automatic_events) {
        let Some((condition, span)) = rule.conditions.all.first() else { continue };
        let mut read = condition
            .operands()
            .into_iter()
            .flat_map(|operand| operand.variables(&scenario.variables));
        if let Some(variable) = read.find(|variable| unset.contains(variable)) {
            report.add_once(
                Code::AnswerNotDeclared.at(*span).with("name", &scenario.variables[variable]),
            );
        }
    }
}

fn spellings(scenario: &Scenario, report: &mut Report) {
    let questions: HashSet<VariableId> =
        scenario.rooms.iter().filter_map(Room::question).map(|(variable, _)| variable).collect();
    let set_by_the_story: HashSet<(VariableId, &str)> =
        scenario.text_assignments().map(|(variable, value, _)| (variable, value)).collect();
    let mut answers: Vec<(VariableId, &str, Span)> = Vec::new();
    for (condition, span) in scenario.conditions() {
        if let Some((variable, word)) = condition.compared_word(&scenario.variables)
            && questions.contains(&variable)
            && !set_by_the_story.contains(&(variable, word))
            && word.len() <= LONGEST_MISSPELT_WORD
            && markers(word, &scenario.variables).next().is_none()
        {
            answers.push((variable, word, *span));
        }
    }
    let accepted: HashSet<(VariableId, &str)> =
        answers.iter().map(|&(variable, word, _)| (variable, word)).collect();
    let mut reported = HashSet::new();
    for &(variable, word, span) in &answers {
        let mut refused = as_people_type(word);
        refused.retain(|spelling| !accepted.contains(&(variable, spelling.as_str())));
        if !refused.is_empty() && reported.insert((variable, folded(word))) {
            let refused = Vec::from_iter(refused).join(", ");
            let finding = Code::AnswerSpelling.at(span).with("name", &scenario.variables[variable]);
            report.add(finding.with("text", word).with("other", refused));
        }
    }
}

/// With and without its accents, and with and without a capital. There are none unless it is a word in Latin letters.
fn as_people_type(word: &str) -> IndexSet<String> {
    const FIRST_PAST_LATIN: char = '\u{250}';
    let lower = word.to_lowercase();
    let mut spellings = IndexSet::new();
    if word.chars().all(|letter| letter.is_alphabetic() && letter < FIRST_PAST_LATIN) {
        for plain in [folded(&lower), lower] {
            let with_a_capital = capitalised(&plain);
            spellings.extend([plain, with_a_capital]);
        }
    }
    spellings
}
