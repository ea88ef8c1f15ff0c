//! The codes and the answers that a scenario's conditions are waiting for.

use indexmap::IndexSet;

use super::choices::{Prompt, Scene};
use super::command::NO_TARGET;
use super::vocabulary::{is_same_noun, key_words_of};
use super::{Command, Game};
use crate::limits::{MOST_ANSWERS_TRIED, MOST_GAME_BYTES};
use crate::scenario::model::markup::{Marker, substitute};
use crate::scenario::model::{
    ActionTarget, Comparison, Condition, Conditions, Object, ObjectKind, Operand, TextComparison,
    VariableId, built_in,
};

/// For a question that any answer will do for, such as the player's name.
const ANY_WORD: &str = "Camille";

impl<'s> Game<'s> {
    /// What someone who knows the scenario would put in a box, as whole commands.
    pub fn right_answers(&self, prompt: &Prompt) -> Vec<Command> {
        let (scenario, room) = (self.scenario, &self.scenario.rooms[self.state.room]);
        match prompt {
            Prompt::Code { exit, .. } => {
                let behind = self.conditions_behind(&Command::go(exit, 0));
                let codes = behind.iter().flat_map(|conditions| conditions.iter()).filter_map(
                    |condition| match condition {
                        Condition::Code(code) if *code != 0 => Some(*code),
                        _ => None,
                    },
                );
                codes
                    .chain(self.right_numbers(&behind, &built_in::CODE))
                    .map(|code| Command::go(exit, code))
                    .collect()
            }
            Prompt::Answer => {
                let answers: Vec<String> = match room.question() {
                    Some((variable, _)) => self.right_words(&[variable], ANY_WORD),
                    None => {
                        let here: Vec<&Conditions> = room.lists_of_conditions().collect();
                        self.right_numbers(&here, &built_in::ANSWER)
                            .iter()
                            .map(i64::to_string)
                            .collect()
                    }
                };
                let mut answers: Vec<Command> = answers.into_iter().map(Command::Reply).collect();
                answers.extend(Scene::of(self).hidden_answers());
                if answers.is_empty() {
                    // The story asks for a reply, and the bot can then only take it as an item's name.
                    answers.extend(
                        self.state
                            .items_left_in(room)
                            .map(|placed| Command::Take(scenario.items[placed.item].clone())),
                    );
                }
                answers
            }
            Prompt::Target { verb } => {
                let actions = scenario
                    .actions_in(self.state.room)
                    .filter(|action| action.verb == *verb && !action.rule.is_fatal(scenario));
                let targets =
                    actions.take(MOST_ANSWERS_TRIED).flat_map(|action| match &action.target {
                        ActionTarget::Named(target) => vec![target.clone()],
                        ActionTarget::Any => self.right_words(
                            &[built_in::TARGET, built_in::MATCHED_TARGET].concat(),
                            NO_TARGET,
                        ),
                    });
                targets
                    .collect::<IndexSet<String>>()
                    .iter()
                    .map(|target| Command::act(verb, target))
                    .collect()
            }
            Prompt::Value { variable: name } => {
                let everywhere: Vec<&Conditions> = scenario.lists_of_conditions().collect();
                let values =
                    self.right_numbers(&everywhere, scenario.variables.find(name).as_slice());
                values.into_iter().map(|value| Command::Edit(name.clone(), value)).collect()
            }
        }
    }

    /// The spelling that the scenario has for what was typed into one of these variables, whatever its
    /// capitals, its accents and its articles. Any other text stays as it is.
    pub(super) fn as_the_scenario_spells(&self, typed: &str, variables: &[VariableId]) -> String {
        let typed_words = key_words_of(typed);
        let mut forgiven = None;
        for (word, may_be_a_part) in self.compared_words(variables) {
            if typed == word || (may_be_a_part && typed.contains(&word)) {
                return typed.to_owned();
            }
            let words = key_words_of(&word);
            let has_them =
                words.iter().all(|word| typed_words.iter().any(|typed| is_same_noun(typed, word)));
            if has_them && !words.is_empty() && (may_be_a_part || words.len() == typed_words.len())
            {
                forgiven.get_or_insert(word);
            }
        }
        forgiven.unwrap_or_else(|| typed.to_owned())
    }

    /// Each word that these variables are compared with, and whether it may be only a part of the answer. The
    /// room's own come first, and the others only count if it has none.
    fn compared_words(&self, variables: &[VariableId]) -> Vec<(String, bool)> {
        let here = self.scenario.rooms[self.state.room].lists_of_conditions();
        let words = self.words_among(here, variables);
        if words.is_empty() {
            self.words_among(self.scenario.lists_of_conditions(), variables)
        } else {
            words
        }
    }

    fn words_among(
        &self,
        lists: impl Iterator<Item = &'s Conditions>,
        variables: &[VariableId],
    ) -> Vec<(String, bool)> {
        let names = &self.scenario.variables;
        let value_of = |marker: &Marker| self.state.text_of(marker);
        let compared = lists.flat_map(Conditions::iter).filter_map(|condition| {
            let (_, word) = condition.compared_word(names).filter(|(variable, _)| variables.contains(variable))?;
            let may_be_a_part = matches!(condition, Condition::Texts { left, comparison: TextComparison::In | TextComparison::NotIn, .. } if left == word);
            Some((word, may_be_a_part))
        });
        let spelled = |(word, may_be_a_part)| {
            Some((
                substitute(word, names, MOST_GAME_BYTES / MOST_ANSWERS_TRIED, value_of)?,
                may_be_a_part,
            ))
        };
        compared.take(MOST_ANSWERS_TRIED).filter_map(spelled).collect()
    }

    /// Without the value that a variable has before any answer, nor an answer that kills.
    fn right_words(&self, variables: &[VariableId], otherwise: &str) -> Vec<String> {
        let (scenario, room) = (self.scenario, &self.scenario.rooms[self.state.room]);
        let mut wrong: Vec<&str> = Vec::new();
        if let Some((_, Object { kind: ObjectKind::Text(_, unanswered), .. })) = room.question() {
            wrong.push(unanswered);
        }
        for condition in room
            .rules()
            .filter(|rule| rule.is_fatal(scenario))
            .flat_map(|rule| rule.conditions.iter())
        {
            if let Condition::Texts {
                comparison: TextComparison::Equal | TextComparison::In, ..
            } = condition
            {
                wrong.extend(condition.compared_word(&scenario.variables).map(|(_, word)| word));
            }
        }
        let words = self.compared_words(variables).into_iter().map(|(word, _)| word);
        let words: IndexSet<String> = words
            .filter(|word| !word.trim().is_empty() && !wrong.contains(&word.as_str()))
            .collect();
        if words.is_empty() { vec![otherwise.to_owned()] } else { words.into_iter().collect() }
    }

    /// The exact numbers that these conditions name. If they name none, one that passes each bound.
    fn right_numbers(&self, lists: &[&Conditions], variables: &[VariableId]) -> Vec<i64> {
        let is_ours = |operand: &Operand| matches!(operand, Operand::Variable(variable) if variables.contains(variable));
        let value_of = |operand: &Operand| match operand {
            Operand::Number(number) => Some(*number),
            Operand::Variable(variable) => self.state.numbers[*variable],
            Operand::Spelled(_) => None,
        };
        let (mut exact, mut bounds) = (IndexSet::new(), IndexSet::new());
        for condition in lists.iter().flat_map(|conditions| conditions.iter()) {
            let (comparison, other, side) = match condition {
                Condition::Compare(left, comparison, right) if is_ours(left) => {
                    (*comparison, right, 1)
                }
                Condition::Compare(left, comparison, right) if is_ours(right) => {
                    (*comparison, left, -1)
                }
                Condition::Within { value, low, .. } if is_ours(value) => {
                    (Comparison::Equal, low, 1)
                }
                _ => continue,
            };
            let Some(number) = value_of(other) else { continue };
            match comparison {
                Comparison::Equal => exact.insert(number),
                // A variable is 0 before any answer.
                Comparison::NotEqual if number == 0 => bounds.insert(1),
                Comparison::NotEqual => exact.insert(number),
                Comparison::AtLeast | Comparison::AtMost => bounds.insert(number),
                Comparison::Greater => bounds.insert(number.saturating_add(side)),
                Comparison::Less => bounds.insert(number.saturating_sub(side)),
            };
        }
        let numbers = if exact.is_empty() { bounds } else { exact };
        numbers.into_iter().take(MOST_ANSWERS_TRIED).collect()
    }
}
