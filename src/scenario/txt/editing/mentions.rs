//! The rooms' numbers that a story gives its player, as in "le salon (4)" or `[[PREFIX]]go 3`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::scenario::txt::line_shapes::natural;
use crate::scenario::txt::outline::RoomLines;

static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"(?:\[\[PREFIX\]\]|[!/])(?:avancer|go)|\b(?:avancer|[Ss]alle|[Rr]oom|[Pp]ièce)";
    Regex::new(&format!(r"\((?<one>[0-9]+)\)|(?:{words}) (?<other>[0-9]+)\b"))
        .expect("a pattern that the tests have tried")
});

/// Each exit of a room, as its word if it has one, and its target.
fn exits<'a>(room: &RoomLines<'a>) -> impl Iterator<Item = (Option<&'a str>, &'a str)> {
    let first_fields = room.exits.iter().filter_map(|line| line.split('|').next());
    first_fields.map(|field| match field.split_once("->") {
        Some((word, target)) => (Some(word), target),
        None => (None, field),
    })
}

/// The digits of each mention in a room. A number counts only if typing it there takes the exit to the room
/// that has it: any other is a price, a code, or the word of an exit.
pub fn mentions<'a>(room: &RoomLines<'a>) -> Vec<&'a str> {
    let mut typed: HashSet<&str> =
        exits(room).filter(|(word, _)| word.is_none()).map(|(_, target)| target).collect();
    for word in exits(room).filter_map(|(word, _)| word).chain(["997", "998", "999"]) {
        typed.remove(word);
    }
    let lines = room.text.iter().chain(&room.objects).chain(&room.exits);
    // A label may end in a number that tells it from another.
    let texts = lines.flat_map(|line| line.split('|')).filter_map(|field| field.split('§').next());
    let found = texts.flat_map(|text| MENTION.captures_iter(text));
    let digits =
        found.filter_map(|found| Some(found.name("one").or(found.name("other"))?.as_str()));
    digits.filter(|digits| typed.contains(digits)).collect()
}

/// The words of a room's exits that are numbers, and that a plain exit to another room answers to as well.
pub fn ambiguous_words<'a>(room: &RoomLines<'a>) -> Vec<&'a str> {
    let plain: HashSet<&str> =
        exits(room).filter(|(word, _)| word.is_none()).map(|(_, target)| target).collect();
    let leading_elsewhere =
        exits(room).filter_map(|(word, target)| word.filter(|word| *word != target));
    leading_elsewhere.filter(|word| natural(word).is_some() && plain.contains(word)).collect()
}
