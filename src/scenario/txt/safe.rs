//! Makes what someone has typed fit to stand in the notation, which has no way to escape a sign.
//!
//! A sign of two characters is parted by a space that has no width. A sign of one character gives way
//! to one that looks like it.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::limits::{LONGEST_MENU_LABEL, LONGEST_MESSAGE};
use crate::scenario::model::markup::replace_keywords;
use crate::source::{clip, with_line_feeds};

const NO_WIDTH: char = '\u{200B}';
/// A pause of no length, which ends a message.
const CUT: &str = "{{0}}";
/// It leaves room for the code fence, and for variables that are longer than their markers.
const LONGEST_PIECE: usize = LONGEST_MESSAGE - 100;
/// In characters. With its accents, it is still short enough for a variable's marker.
const LONGEST_NAME: usize = 24;
const RESERVED_NAMES: [&str; 7] =
    ["null", "invisible", "variable", "variable_t", "precedent", "previous", "all"];

/// A doubled bracket, or a keyword whose brackets do not cut the text.
static BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
    let keyword = r"\[\[(?:PREFIX|INVENTAIRE|INVENTORY|REACTION|(?:SALLE|ROOM):[0-9]+)\]\]";
    Regex::new(&format!(r"{keyword}|\[\[|\]\]|<<|>>|\{{\{{|\}}\}}"))
        .expect("a pattern that the tests have tried")
});

/// The signs that the bot looks for anywhere, and an address, whose `/n` has another spelling.
static SIGNS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?<address>https?://[^\s#&@*+]*)|##+|&&+|@@+|\*{5,}|/n|\+n|[&@]$")
        .expect("a pattern that the tests have tried")
});

/// A room's own text, in which `|` and `§` mean nothing.
pub fn story(typed: &str) -> String {
    let text = tidy(typed);
    match text.as_str() {
        "" => return "null".to_owned(),
        "null" => return format!("null{NO_WIDTH}"),
        _ => {}
    }
    let mut written = String::new();
    let mut rest_start = 0;
    for (start, end) in markers(&text) {
        written += &words(&text[rest_start..start]);
        written += &marker(&text[start..end]);
        rest_start = end;
    }
    written += &words(&text[rest_start..]);
    written.replace('\n', "+n+")
}

/// A text that is one field of a line.
pub fn prose(typed: &str) -> String {
    story(&without_separators(typed))
}

/// What a form shows of a text that the bot reads. It undoes [`story`].
pub fn as_typed(content: &str) -> String {
    if content == "null" { String::new() } else { content.replace(CUT, "").replace(NO_WIDTH, "") }
}

/// A label as players will read it. It leaves room for a number that tells it from another.
pub fn label(typed: &str) -> String {
    let words = without_separators(&tidy(typed)).replace('\n', " ");
    clip(&words, LONGEST_MENU_LABEL - 10)
}

/// Parts the signs that a text on one line holds.
pub fn escaped(text: &str) -> String {
    let part = |found: &Captures| match found.name("address") {
        Some(address) => address.as_str().replace("/n", "/%6E").replace("://%6E", "://N"),
        None if matches!(&found[0], "/n" | "+n") => found[0].replace('n', &format!("{NO_WIDTH}n")),
        None => parted(&found[0]),
    };
    SIGNS.replace_all(text, part).into_owned()
}

/// One word in lower case, for a room, an item, a variable or an exit. `None` if it would be empty.
pub fn name(typed: &str) -> Option<String> {
    let lower = typed.to_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let joined: String = words.join("_").chars().take(LONGEST_NAME).collect();
    let name = joined.trim_end_matches('_');
    if name.is_empty() {
        None
    } else if name.chars().all(char::is_numeric) || name.starts_with("v_") || name.starts_with("t_")
    {
        // A number would be taken for a code or a room's position, and the others for variables.
        Some(format!("n{name}"))
    } else if RESERVED_NAMES.contains(&name) {
        Some(format!("{name}_1"))
    } else {
        Some(name.to_owned())
    }
}

/// Whether a name that an author wrote by hand can stand in a condition or an effect.
pub fn is_usable_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_-'’()".contains(c);
    let is_a_word = name.starts_with(char::is_alphanumeric) && name.parse::<i64>().is_err();
    is_a_word && name.chars().all(is_plain) && name != "null"
}

/// `name`, or else the first of `name_2`, `name_3` and so on that is free.
pub fn distinct_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    first_free(name, |number| format!("{name}_{number}"), is_taken)
}

/// `label`, or else the first of `label (2)`, `label (3)` and so on that is free.
pub fn distinct_label(label: &str, is_taken: impl Fn(&str) -> bool) -> String {
    first_free(label, |number| format!("{label} ({number})"), is_taken)
}

fn first_free(
    wanted: &str,
    numbered: impl Fn(usize) -> String,
    is_taken: impl Fn(&str) -> bool,
) -> String {
    let (mut candidate, mut number) = (wanted.to_owned(), 1);
    while is_taken(&candidate) {
        number += 1;
        candidate = numbered(number);
    }
    candidate
}

/// The word that a condition compares a text with.
pub fn compared_word(typed: &str) -> String {
    let is_a_sign = |c: char| c.is_whitespace() || ".|§".contains(c);
    let word = tidy(typed).replace(is_a_sign, "_");
    match word.trim_start_matches(['-', '$']) {
        "" => "…".to_owned(),
        word => escaped(word),
    }
}

fn tidy(typed: &str) -> String {
    let text = with_line_feeds(typed).replace(NO_WIDTH, "");
    text.replace(|c: char| c.is_control() && c != '\n', " ").trim().to_owned()
}

fn without_separators(typed: &str) -> String {
    typed.replace('|', "¦").replace('§', "¶")
}

fn parted(sign: &str) -> String {
    sign.chars().flat_map(|character| [character, NO_WIDTH]).collect()
}

/// Where each whole picture, sound, pause or message of its own starts and ends.
fn markers(text: &str) -> Vec<(usize, usize)> {
    let brackets: Vec<_> = BRACKETS.find_iter(text).filter(|found| found.len() == 2).collect();
    let mut markers = Vec::new();
    for [opening, closing] in brackets.array_windows() {
        let inside = &text[opening.end()..closing.start()];
        let is_short = !is_blank(inside) && inside.len() <= LONGEST_PIECE / 2;
        let is_a_marker = match (opening.as_str(), closing.as_str()) {
            ("[[", "]]") => is_short,
            // With spaces inside, these are French quotation marks.
            ("<<", ">>") => is_short && inside.trim() == inside,
            ("{{", "}}") => inside.parse::<u16>().is_ok(),
            _ => false,
        };
        if is_a_marker {
            markers.push((opening.start(), closing.end()));
        }
    }
    markers
}

/// A file's name has to stay as it is, and becomes an address before the bot looks for `/n`.
fn marker(text: &str) -> String {
    let is_a_path = !text.contains(char::is_whitespace) && text.contains('.');
    let written = escaped(text);
    if is_a_path { written.replace(&escaped("/n"), "/n") } else { written }
}

fn is_blank(words: &str) -> bool {
    replace_keywords(words, "an item").trim().is_empty()
}

/// What lies between two markers, cut into messages that Discord takes. It refuses a blank one.
fn words(text: &str) -> String {
    let part_brackets = |found: &Captures| match &found[0] {
        bracket if bracket.len() == 2 => parted(bracket),
        keyword => keyword.to_owned(),
    };
    let text = escaped(&BRACKETS.replace_all(text, part_brackets));
    let mut messages = Vec::new();
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (message, after) = rest.split_at(length_of_first_message(rest));
        if !is_blank(message) {
            messages.push(message.to_owned());
        } else if message.contains("[[") {
            messages.push(message.split_whitespace().collect());
        }
        rest = after;
    }
    messages.join(CUT).replace(&format!("{{{CUT}"), &format!("{{{NO_WIDTH}{CUT}"))
}

/// A message ends with a paragraph if it can, or else with a sentence, or else with a word.
fn length_of_first_message(text: &str) -> usize {
    let Some((limit, _)) = text.char_indices().nth(LONGEST_PIECE) else { return text.len() };
    for end in ["\n", ". ", " "] {
        if let Some(at) = text[..limit].rfind(end).filter(|&at| at > limit / 2) {
            return at + end.len();
        }
    }
    limit
}
