//! The codes and the answers that a scenario waits for, for its answer sheet.

use indexmap::IndexSet;

use super::model::{
    Comparison, Condition, Conditions, Operand, RoomId, Rule, Scenario, VariableId, built_in,
};

/// It is worded as `secret.{kind}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum SecretKind {
    Code,
    Answer,
    /// The word of an exit that has no menu entry.
    Password,
    /// A custom action that has no menu entry.
    Command,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Secret {
    pub room: RoomId,
    pub kind: SecretKind,
    pub words: String,
}

/// In the order of the rooms. What only leads straight to a defeat is left out.
pub fn secrets(scenario: &Scenario) -> IndexSet<Secret> {
    let asked: IndexSet<VariableId> =
        scenario.rooms.iter().filter_map(|room| Some(room.question()?.0)).collect();
    // A variable's value before any answer, and any that the story gives it, is no answer.
    let set_by_the_story: IndexSet<(VariableId, &str)> =
        scenario.text_assignments().map(|(variable, value, _)| (variable, value)).collect();
    let is_safe = |rule: &&Rule| !rule.is_fatal(scenario);
    let mut secrets = IndexSet::new();
    for (id, room) in scenario.rooms.iter_enumerated() {
        let mut add =
            |kind, words| secrets.insert(Secret { room: scenario.whole_of(id), kind, words });
        let of_gates = room.gates().map(|gate| &gate.conditions);
        let of_rules = room.rules().filter(is_safe).map(|rule| &rule.conditions);
        for condition in of_gates.chain(of_rules).flat_map(Conditions::iter) {
            if let Some((kind, words)) = number_wanted(condition, scenario) {
                add(kind, words);
            } else if let Some((variable, word)) = condition.compared_word(&scenario.variables)
                && asked.contains(&variable)
                && !set_by_the_story.contains(&(variable, word))
            {
                add(SecretKind::Answer, word.to_owned());
            }
        }
        for exit in room.usable_exits() {
            let is_in_a_menu = exit.choice.as_ref().is_some_and(|choice| choice.label.is_some());
            if let Some(alias) = &exit.alias
                && !is_in_a_menu
                && !scenario.alias_labels.contains_key(alias)
            {
                add(SecretKind::Password, alias.clone());
            }
        }
        for action in &room.actions {
            if action.rule.label.is_none() && is_safe(&&action.rule) {
                add(SecretKind::Command, format!("{} {}", action.verb, action.target.as_written()));
            }
        }
    }
    secrets
}

/// A number that is rolled during the game is given as the name of its variable.
fn number_wanted(condition: &Condition, scenario: &Scenario) -> Option<(SecretKind, String)> {
    let (typed, wanted) = match condition {
        Condition::Code(code) if *code != 0 => return Some((SecretKind::Code, code.to_string())),
        Condition::Compare(Operand::Variable(typed), Comparison::Equal, wanted)
            if typed.is_built_in() =>
        {
            (typed, wanted)
        }
        Condition::Compare(wanted, Comparison::Equal, Operand::Variable(typed)) => (typed, wanted),
        _ => return None,
    };
    let words = match wanted {
        Operand::Number(0) | Operand::Spelled(_) => return None,
        Operand::Number(number) => number.to_string(),
        Operand::Variable(variable) => format!("⟨{}⟩", scenario.variables[*variable]),
    };
    if built_in::CODE.contains(typed) {
        Some((SecretKind::Code, words))
    } else {
        built_in::ANSWER.contains(typed).then_some((SecretKind::Answer, words))
    }
}
