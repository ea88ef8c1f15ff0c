//! Reads what people write at school or at a gaming table, and writes it as the bot wants it.
//! Each function gives `None` unless the meaning is certain.

use crate::scenario::model::markup::{marked_name, marked_variable};

/// Each sign that people use, and the bot's. Longer ones come first.
const COMPARISONS: [(&str, &str); 13] = [
    ("<=", "<="),
    (">=", ">="),
    ("!=", "!="),
    ("==", "="),
    ("=<", "<="),
    ("=>", ">="),
    ("<>", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
];

pub fn comparison_sign(written: &str) -> Option<&'static str> {
    COMPARISONS.iter().find(|(sign, _)| *sign == written).map(|(_, sign)| *sign)
}

/// `pv<1`, `pv < 1` or `pv.<.1`, as `v_pv_v.<.1`.
pub fn comparison(written: &str) -> Option<String> {
    let (left, sign, right) = COMPARISONS.iter().find_map(|(theirs, ours)| {
        let (left, right) = written.split_once(theirs)?;
        Some((left.trim_matches([' ', '.']), *ours, right.trim_matches([' ', '.'])))
    })?;
    if !is_name(left) || !(is_name(right) || is_integer(right)) {
        return None;
    }
    let is_number = |side: &str| is_integer(side) || marked_name(side, 'v').is_some();
    let is_equality = matches!(sign, "=" | "!=");
    let is_text = marked_name(left, 't').is_some() || !(is_number(left) || is_number(right));
    if is_equality && is_text {
        return Some(format!("t_{}_t.{sign}.{right}", bare(left)));
    }
    if is_integer(left) && is_integer(right) {
        return None;
    }
    Some(format!("{}.{sign}.{}", as_number(left), as_number(right)))
}

/// The third field of a `variable` group: `10` as `=10`, and `1d6` as `%=1:6`.
pub fn operation(written: &str) -> Option<String> {
    let written = written.replace(' ', "");
    let signed = written.strip_prefix('%').unwrap_or(&written);
    let (sign, value) = split_sign(signed).unwrap_or(("=", signed));
    if let Some((low, high)) = die(value) {
        return matches!(sign, "=" | "+" | "-").then(|| format!("%{sign}{low}:{high}"));
    }
    let is_plain = is_integer(value) || marked_name(value, 'v').is_some_and(is_name);
    let divides_by_zero = sign == "/" && value.parse() == Ok(0);
    (is_plain && signed == written && !divides_by_zero).then(|| format!("{sign}{value}"))
}

/// `pv-1`, `pv -= 1` or `pv=pv-1` as `pv.-.1`, and `pv.-.1d6` as `pv.-.%1:6`.
pub fn effect(written: &str) -> Option<String> {
    if let [name, list] = written.trim().split("&&").collect::<Vec<&str>>()[..] {
        let is_item = !name.is_empty() && matches!(list, "inventaire" | "inventory" | "invisible");
        return is_item.then(|| format!("{name}&&{list}&&null"));
    }
    let written = written.replace(' ', "");
    let (name, rest) = written.split_at(written.find(['.', '%', '=', '+', '-', '*', '/'])?);
    let name = bare(name);
    let (mut sign, mut value) = split_sign(rest.trim_start_matches(['.', '%']))?;
    value = value.trim_start_matches('.');
    // In `pv=pv-1`, the true operation follows the repeated name.
    let after_name = value.strip_prefix(name).or(value.strip_prefix(&format!("v_{name}_v")));
    if sign == "="
        && let Some(own) = after_name.and_then(split_sign)
    {
        (sign, value) = own;
    }
    let value = match die(value.trim_start_matches(['%', '='])) {
        Some((low, high)) => format!("%{low}:{high}"),
        None if sign == "/" && value.parse() == Ok(0) => return None,
        None if is_integer(value) || marked_name(value, 'v').is_some() => value.to_owned(),
        None => return None,
    };
    (is_name(name) && !is_integer(name)).then(|| format!("{name}.{sign}.{value}"))
}

/// The sign that a text starts with, and the rest. `+=` is read as `+`.
fn split_sign(text: &str) -> Option<(&'static str, &str)> {
    let sign = ["=", "+", "-", "*", "/"].into_iter().find(|sign| text.starts_with(sign))?;
    Some((sign, text[1..].strip_prefix('=').unwrap_or(&text[1..])))
}

/// The lowest and the highest roll of `1:6`, `d6`, `1d6` or `1d6+2`. Several dice are not one roll
/// between two bounds, since their middle values come up more often.
fn die(text: &str) -> Option<(i32, i32)> {
    let (low, high) = match text.split_once(':') {
        Some((low, high)) => (low.parse().ok()?, high.parse().ok()?),
        None => {
            let rest = text.strip_prefix('1').unwrap_or(text).strip_prefix(['d', 'D'])?;
            let (faces, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let bonus: i32 = if bonus.is_empty() { 0 } else { bonus.parse().ok()? };
            (bonus.checked_add(1)?, bonus.checked_add(faces.parse().ok()?)?)
        }
    };
    (low <= high).then_some((low, high))
}

fn is_integer(text: &str) -> bool {
    text.parse::<i64>().is_ok()
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_()".contains(c))
}

/// A variable's name, whether it was written with its marks or not.
fn bare(name: &str) -> &str {
    marked_variable(name).unwrap_or(name)
}

fn as_number(side: &str) -> String {
    if is_integer(side) { side.to_owned() } else { format!("v_{}_v", bare(side)) }
}
