//! Writes a part as the fields of its line. Its names and its labels are settled beforehand.

use super::directory::Directory;
use super::model::{
    ArrivalForm, ConditionForm, Destination, EffectForm, ExitForm, ItemForm, RuleForm, TextTest,
};
use super::parts::Part;
use crate::scenario::game::{Command, NO_TARGET};
use crate::scenario::model::Ending;
use crate::scenario::txt::line_shapes::STARS;
use crate::scenario::txt::safe::{self, prose};
use crate::source::Language;

/// It stands for an empty text where the bot would print the word `null`.
pub const NO_WORDS: &str = "…";
/// After the last room, the bot takes a line with a real colon for an action.
pub const ALIAS_COLON: &str = "∶";
/// It ends the command that a padlock's refusal gives, since a menu cannot take a code.
const CODE_HINT_END: &str = " CODE";

pub fn without_code_hint(refusal: &str) -> &str {
    let (words, last_line) = refusal.rsplit_once('\n').unwrap_or(("", refusal));
    let is_a_hint = last_line.starts_with("[[PREFIX]]") && last_line.ends_with(CODE_HINT_END);
    if is_a_hint { words } else { refusal }
}

/// `words§label`, or the words alone.
pub fn labelled(words: String, label: &str) -> String {
    if label.is_empty() { words } else { format!("{words}§{}", safe::escaped(label)) }
}

impl Part {
    /// The field of the form that each field of the line stands for.
    pub fn field_names(&self) -> &'static [&'static str] {
        match self {
            Self::Item(_) => &["name", "place", "seen", "taken", "description"],
            Self::Arrival(_) => &["effect", "effect", "effect", "text", "description"],
            Self::Exit(_) => &["to", "conditions", "refused", "allowed"],
            Self::Action(_) | Self::Event(_) => {
                &["command", "conditions", "effects", "text", "refused"]
            }
            Self::Ending(_) => &["ending", "text"],
            Self::Declaration(_) | Self::OtherObject(_) | Self::OtherLine(_) => &[],
        }
    }

    pub fn fields(&self, directory: &Directory) -> Vec<String> {
        let language = directory.language;
        match self {
            Self::Item(item) => item_fields(item),
            Self::Arrival(arrival) => arrival_fields(arrival),
            Self::Declaration(variable) => vec![format!("{variable}|variable|0|null|null")],
            Self::Exit(exit) => exit_fields(exit, directory),
            Self::Action(rule) => {
                let (verb, target) =
                    rule.command.split_once(' ').unwrap_or((&rule.command, NO_TARGET));
                rule_fields(format!("{verb}:{target}"), rule, language)
            }
            Self::Event(rule) => {
                let mut fields = rule_fields("997".to_owned(), rule, language);
                if rule.label.is_empty() {
                    fields.pop();
                }
                fields
            }
            Self::Ending(form) => {
                let number = if form.ending == Ending::Victory { "999" } else { "998" };
                vec![number.to_owned(), prose(&form.text)]
            }
            // The notation is the author's own business here, as long as the room stays whole.
            Self::OtherObject(text) | Self::OtherLine(text) => {
                vec![
                    text.replace(['\r', '\n'], " ").replace(STARS, "").trim_end_matches('&').into(),
                ]
            }
        }
    }
}

/// A text that `examiner` prints.
fn printed(text: &str) -> String {
    let written = prose(text);
    if written == "null" { NO_WORDS.to_owned() } else { written }
}

fn item_fields(item: &ItemForm) -> Vec<String> {
    // The bot breaks no line in a field that has a label.
    let field = |text: &str, label: &str, write: fn(&str) -> String| {
        let text = if label.is_empty() { text.to_owned() } else { text.replace(['\r', '\n'], " ") };
        labelled(write(&text), label)
    };
    vec![
        item.name.clone(),
        item.place.clone(),
        field(&item.seen, &item.look_label, printed),
        field(&item.taken, &item.take_label, prose),
        field(&item.description, &item.description_label, printed),
    ]
}

fn arrival_fields(arrival: &ArrivalForm) -> Vec<String> {
    let (name, kind, operation) = match &arrival.effect {
        EffectForm::Give { item, .. } | EffectForm::Remember { item, .. } => {
            (item.clone(), "invisible", "null".to_owned())
        }
        EffectForm::Take { item } | EffectForm::Forget { item } => {
            (format!("-{item}"), "invisible", "null".to_owned())
        }
        EffectForm::Number { variable, operator, number } => {
            (variable.clone(), "variable", format!("{}{number}", operator.sign()))
        }
        EffectForm::Roll { variable, operator, low, high } => {
            (variable.clone(), "variable", format!("%{}{low}:{high}", operator.sign()))
        }
        EffectForm::Copy { variable, operator, other } => {
            (variable.clone(), "variable", format!("{}v_{other}_v", operator.sign()))
        }
        EffectForm::Text { variable, value, .. } => (variable.clone(), "variable_t", prose(value)),
    };
    vec![name, kind.to_owned(), operation, prose(&arrival.text), printed(&arrival.description)]
}

fn exit_fields(exit: &ExitForm, directory: &Directory) -> Vec<String> {
    let language = directory.language;
    let (target, typed) = match exit.to {
        Destination::Room(number) if !exit.word.is_empty() => {
            (format!("{}->{number}", exit.word), exit.word.as_str())
        }
        Destination::Room(number) => (number.to_string(), directory.name_of_room(number)),
        Destination::Previous | Destination::New(_) => (language.say("notation-previous"), "0"),
    };
    let mut conditions: Vec<String> = exit.conditions.iter().map(condition).collect();
    if exit.stays_open {
        conditions.push("$".to_owned());
    }
    if conditions.is_empty() && exit.refused.is_empty() && exit.allowed.is_empty() {
        return vec![target];
    }
    let mut refused = exit.refused.clone();
    if exit.conditions.iter().any(|condition| matches!(condition, ConditionForm::Code { .. })) {
        let command = Command::go(typed, 0).typed(language);
        refused += &format!("\n[[PREFIX]]{command}{CODE_HINT_END}");
    }
    vec![target, joined(&conditions, " "), prose(&refused), prose(&exit.allowed)]
}

fn rule_fields(first: String, rule: &RuleForm, language: Language) -> Vec<String> {
    let mut conditions: Vec<String> = rule.conditions.iter().map(condition).collect();
    let mut effects: Vec<String> = rule.effects.iter().map(|one| effect(one, language)).collect();
    if rule.once {
        conditions.insert(0, format!("-{}", rule.mark));
        effects.push(format!("{}&&invisible&&null", rule.mark));
    }
    if let Some(Destination::Room(number)) = rule.to {
        effects.push(number.to_string());
    }
    let conditions = labelled(joined(&conditions, " "), &rule.label);
    vec![first, conditions, joined(&effects, "@@"), prose(&rule.text), prose(&rule.refused)]
}

fn joined(list: &[String], separator: &str) -> String {
    if list.is_empty() { "null".to_owned() } else { list.join(separator) }
}

fn condition(condition: &ConditionForm) -> String {
    match condition {
        ConditionForm::Has { item } => item.clone(),
        ConditionForm::Lacks { item } => format!("-{item}"),
        ConditionForm::Code { code } => code.to_string(),
        ConditionForm::Compare { variable, sign, number } => {
            format!("v_{variable}_v.{}.{number}", sign.sign())
        }
        ConditionForm::CompareVariables { variable, sign, other } => {
            format!("v_{variable}_v.{}.v_{other}_v", sign.sign())
        }
        ConditionForm::Between { variable, low, high } => format!("v_{variable}_v.in.{low}-{high}"),
        ConditionForm::Text { variable, test, word } => {
            let word = safe::compared_word(word);
            match test {
                TextTest::Is => format!("t_{variable}_t.=.{word}"),
                TextTest::IsNot => format!("t_{variable}_t.!=.{word}"),
                TextTest::Contains => format!("{word}.in.t_{variable}_t"),
            }
        }
    }
}

fn effect(effect: &EffectForm, language: Language) -> String {
    let inventory = language.say("notation-inventory");
    match effect {
        EffectForm::Give { item, description } => {
            format!("{item}&&{inventory}&&{}", printed(description))
        }
        EffectForm::Take { item } => format!("-{item}&&{inventory}&&null"),
        EffectForm::Remember { item, description } => {
            format!("{item}&&invisible&&{}", prose(description))
        }
        EffectForm::Forget { item } => format!("-{item}&&invisible&&null"),
        EffectForm::Number { variable, operator, number } => {
            format!("{variable}.{}.{number}", operator.sign())
        }
        EffectForm::Roll { variable, operator, low, high } => {
            format!("{variable}.{}.%{low}:{high}", operator.sign())
        }
        EffectForm::Copy { variable, operator, other } => {
            format!("{variable}.{}.v_{other}_v", operator.sign())
        }
        EffectForm::Text { variable, value, description } => {
            format!("{variable}&&variable_t&&{}&&{}", prose(value), prose(description))
        }
    }
}
