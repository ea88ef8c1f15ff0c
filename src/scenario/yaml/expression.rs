//! Reads the conditions and effects of the YAML format, as far as they are documented.

use super::bare::boolean;
use super::tree::Node;
use crate::scenario::model::List;
use crate::scenario::model::markup::{marked_name, marked_variable};

/// One part of a condition.
#[derive(Clone, Copy)]
pub enum Term<'a> {
    Has(&'a str),
    Lacks(&'a str),
    /// A number variable, an operator, and a value or a range.
    Comparison([&'a str; 3]),
    /// `_max_atteint_`: the event has been used as often as it may.
    Spent,
    /// A form of the `.txt` format, or a comparison of texts. It may well work.
    Undocumented(&'a str),
}

pub fn is_operator(word: &str) -> bool {
    matches!(word, "=" | "!=" | ">" | ">=" | "<" | "<=" | "in" | "out")
}

fn is_variable(word: &str) -> bool {
    marked_name(word, 'v').is_some()
}

fn is_value(word: &str) -> bool {
    word.parse::<f64>().is_ok() || is_variable(word)
}

/// The two ends of `1-3`.
pub fn range(text: &str) -> Option<(&str, &str)> {
    let mut halves = text.match_indices('-').map(|(at, _)| (&text[..at], &text[at + 1..]));
    halves.find(|(low, high)| is_value(low) && is_value(high))
}

/// The terms of a condition, or the word at which it stops making sense.
pub fn terms(condition: &str) -> Result<Vec<Term<'_>>, &str> {
    let mut words = condition.split_whitespace().peekable();
    let mut terms = Vec::new();
    while let Some(word) = words.next() {
        if let Some(operator) = words.next_if(|next| is_operator(next)) {
            let right = words.next().ok_or(operator)?;
            let fits = if matches!(operator, "in" | "out") {
                range(right).is_some()
            } else {
                is_value(right)
            };
            if marked_name(word, 't').is_some() {
                terms.push(Term::Undocumented(word));
            } else if is_variable(word) && fits {
                terms.push(Term::Comparison([word, operator, right]));
            } else {
                return Err(if is_variable(word) { right } else { word });
            }
        } else if word == "_max_atteint_" {
            terms.push(Term::Spent);
        } else if word.contains('.') || word == "$" || word.parse::<i64>().is_ok() {
            terms.push(Term::Undocumented(word));
        } else if is_variable(word) || word.contains(['<', '>', '=']) {
            return Err(words
                .peek()
                .filter(|next| next.contains(['<', '>', '=']))
                .unwrap_or(&word));
        } else if word != "null" {
            terms.push(word.strip_prefix('-').map_or(Term::Has(word), Term::Lacks));
        }
    }
    Ok(terms)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    On,
    Off,
    Toggle,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect<'a> {
    Number {
        name: &'a str,
        operator: &'a str,
        value: &'a str,
    },
    Text {
        name: &'a str,
        value: &'a str,
    },
    Gives {
        name: &'a str,
        list: List,
        description: &'a str,
    },
    Removes(&'a str, List),
    /// Switches a global event.
    Event(&'a str, Switch),
    /// Fires a global event.
    Triggers(&'a str),
    /// A global timer, and whether this starts it.
    Timer(&'a str, bool),
    /// The spelling of an older version of the documentation.
    OldTimer(&'a str, bool),
    /// A jump to the room that this marker's variable names.
    JumpByVariable(&'a str),
    /// A lone word, which may be a room.
    Word(&'a str),
    Malformed(&'a str),
}

/// The nodes under a rule's `do` or `effect`.
pub fn effect_nodes(rule: &Node) -> impl Iterator<Item = &Node> {
    rule.list("do").iter().chain(rule.list("effect"))
}

/// The effects of one such node: a mapping is one, and a text can hold several.
pub fn effects(node: &Node) -> impl Iterator<Item = Effect<'_>> {
    let of_mapping = node.text_of("object").map(|name| {
        let list =
            if node.text_of("to") == Some("invisible") { List::Hidden } else { List::Inventory };
        if node.text_of("remove").is_some_and(|word| boolean(word) != Some(false)) {
            Effect::Removes(name, list)
        } else {
            Effect::Gives {
                name,
                list,
                description: node.text_of("description").unwrap_or_default(),
            }
        }
    });
    let texts = node.text().into_iter().flat_map(|text| text.split("@@"));
    of_mapping.into_iter().chain(texts.map(|text| effect(text.trim())))
}

fn effect(text: &str) -> Effect<'_> {
    if let Some(effect) = declaration(text).or_else(|| effect_on_a_global(text)) {
        return effect;
    }
    if text.contains("&&") {
        return Effect::Malformed(text);
    }
    if let [name, operator, value] = text.splitn(3, '.').collect::<Vec<&str>>()[..]
        && matches!(operator, "=" | "+" | "-" | "*" | "/" | "//" | "**")
        && marked_name(name, 'v').is_none()
    {
        return Effect::Number { name, operator, value };
    }
    let is_one_word = !text.contains([':', '.']);
    if is_one_word && marked_variable(text).is_some() {
        Effect::JumpByVariable(text)
    } else if is_one_word && !text.contains(['=', '+']) {
        Effect::Word(text)
    } else {
        Effect::Malformed(text)
    }
}

/// `name&&list&&description`, or `name&&variable&&value`.
fn declaration(text: &str) -> Option<Effect<'_>> {
    let [name, kind, value, ..] = text.splitn(4, "&&").collect::<Vec<&str>>()[..] else {
        return None;
    };
    let list = match kind {
        "variable" => return Some(Effect::Number { name, operator: "=", value }),
        "variable_t" => return Some(Effect::Text { name, value }),
        "inventory" | "inventaire" => List::Inventory,
        "invisible" => List::Hidden,
        _ => return None,
    };
    Some(match name.strip_prefix('-') {
        Some(name) => Effect::Removes(name, list),
        None => Effect::Gives { name, list, description: value },
    })
}

fn effect_on_a_global(text: &str) -> Option<Effect<'_>> {
    match text.splitn(4, ':').collect::<Vec<&str>>()[..] {
        ["event_global", id, "ON"] => Some(Effect::Event(id, Switch::On)),
        ["event_global", id, "OFF"] => Some(Effect::Event(id, Switch::Off)),
        ["event_global", id, "SWITCH"] => Some(Effect::Event(id, Switch::Toggle)),
        ["trigger_event", id] => Some(Effect::Triggers(id)),
        ["timer_global", id, state @ ("ON" | "OFF")] => Some(Effect::Timer(id, state == "ON")),
        ["global_timer", id, state @ ("ON" | "OFF")] => Some(Effect::OldTimer(id, state == "ON")),
        _ => None,
    }
}
