//! Values without quotes that PyYAML reads as something other than what is written.
//! It follows YAML 1.1, which has more booleans and more kinds of number than today's YAML.

use super::tree::Node;
use crate::source::{Code, Finding};

pub fn boolean(word: &str) -> Option<bool> {
    match word {
        "on" | "On" | "ON" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" => Some(true),
        "off" | "Off" | "OFF" | "no" | "No" | "NO" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

/// What to say of a value that is meant to be kept as it is written, if it would not be.
pub fn misreading(key: &str, node: &Node, source: &str) -> Option<Finding> {
    let word = node.bare_text()?;
    let finding = if boolean(word).is_some() {
        Code::BareBoolean.into()
    } else if let Some(number) = other_number(word) {
        Code::YamlNumber.with("number", number)
    } else if matches!(word, "=" | "<<") {
        Code::NeedsQuotes.into()
    } else {
        return cut_at_hash(node, source);
    };
    let finding = finding.at(node.span).with("name", key).with("text", word);
    Some(finding.replacing(word, format_args!("\"{word}\"")))
}

/// `Room #3` is cut before its `#`. With a space after it too, a comment is more likely meant.
fn cut_at_hash(node: &Node, source: &str) -> Option<Finding> {
    let after = source[node.span.end..].trim_start_matches(' ').strip_prefix('#')?;
    let is_comment = after.is_empty() || after.starts_with(|c: char| c.is_whitespace() || c == '#');
    let word = node.bare_text().filter(|_| !is_comment)?;
    Some(Code::YamlCutAtHash.at(node.span).with("text", word))
}

/// The number that a word is read as, if it is not written that way: `0451` is in base 8, and
/// `12:30` in base 60.
fn other_number(word: &str) -> Option<i64> {
    let is_negative = word.starts_with('-');
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) || digits.contains(['+', '-']) {
        return None;
    }
    let plain = digits.replace('_', "");
    let number = if let Some(hexadecimal) = plain.strip_prefix("0x") {
        i64::from_str_radix(hexadecimal, 16).ok()?
    } else if let Some(binary) = plain.strip_prefix("0b") {
        i64::from_str_radix(binary, 2).ok()?
    } else if plain.starts_with('0') {
        i64::from_str_radix(&plain, 8).ok()?
    } else {
        in_base_sixty(&plain)?
    };
    (number.to_string() != digits).then_some(if is_negative { -number } else { number })
}

/// Without a colon, it is the number as it is written.
fn in_base_sixty(text: &str) -> Option<i64> {
    let mut places = text.split(':');
    let mut number: i64 = places.next()?.parse().ok()?;
    for place in places {
        let value = place.parse::<i64>().ok().filter(|value| *value < 60 && place.len() <= 2)?;
        number = number.checked_mul(60)?.checked_add(value)?;
    }
    Some(number)
}
