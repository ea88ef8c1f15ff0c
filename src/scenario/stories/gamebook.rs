//! Converts a gamebook: numbered paragraphs that send their reader to one another, in French or English.
//!
//! Each number stays as the word of its exit, so the prose is still right and needs no change.

use std::collections::HashMap;
use std::sync::LazyLock;

use indexmap::IndexSet;
use regex::Regex;

use super::write;
use crate::limits::{LONGEST_TITLE, MOST_PARTS_IN_A_FORM, MOST_PASSAGES};
use crate::scenario::txt::forms::{Destination, ExitForm, RoomForm, RuleForm};
use crate::source::{Code, Language, Report, Span, lines, with_line_feeds};

const PARAGRAPH: &str = r"(?:paragraphe?|section|chapitre|chapter|page|numéro|number|n\s?[°º]|§|#)";

/// A number alone on its line, such as `12`, `- 12 -` or `§ 12`, and one that starts its paragraph: `12. You…`.
static HEADINGS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let ornament = r"[\s#*_\[\]()=.:–—-]*";
    let alone = format!(r"(?i)^{ornament}{PARAGRAPH}?\s*(?<number>[0-9]{{1,4}}){ornament}$");
    let leading = format!(r"(?i)^[\s*]*{PARAGRAPH}?\s*(?<number>[0-9]{{1,4}})\**\s?[.):–—-]\**\s+");
    [alone, leading]
        .map(|pattern| Regex::new(&pattern).expect("a pattern that the tests have tried"))
});

/// "Va au 12", "turn to paragraph 12", "→ 12", and the "sinon au 7" that follows one of those.
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    let verbs = "va|vas|allez|aller|rends[- ]toi|rendez[- ]vous|(?:re)?tourne[zr]?|passe[zr]?|\
                 continue[zr]?|poursui(?:s|vez)|reviens|revenez|file[zr]?|cour(?:s|ez)|reporte[z]?[- ](?:toi|vous)|\
                 lis|lisez|voir|rdv|go|turn|proceed|return|head|skip|jump|move";
    let adverbs = r"(?:\s+(?:alors|donc|vite|maintenant|directement|ensuite|back|on|now|straight|immediately))?";
    let sure = format!(r"\b(?:{verbs}){adverbs}\s+(?:au|à la|à|en|le|to)\s+(?:{PARAGRAPH}\s*)?");
    let named = r"(?:\bparagraphe?|\bsection|§|→|->|=>)\s*";
    Regex::new(&format!(
        r"(?i)(?:{sure}|{named}|(?<bare>\b(?:au|to)\s+))\**(?<number>[0-9]{{1,4}})\b"
    ))
    .expect("a pattern that the tests have tried")
});

/// Words of the rules that a reader applies alone, with dice and a pencil.
static RULES: LazyLock<Regex> = LazyLock::new(|| {
    let french =
        "si (?:tu (?:as|possèdes)|vous (?:avez|possédez))|dés?|points? d|inventaire|feuille d";
    Regex::new(&format!(
        r"(?i)\b(?:{french}|if you (?:have|own|carry)|dice|a die|stamina|points|inventory)\b"
    ))
    .expect("a pattern that the tests have tried")
});

struct Paragraph<'a> {
    number: usize,
    heading: Span,
    text: &'a str,
}

/// Numbers that stand alone come first, since a paragraph may hold a numbered list.
fn paragraphs(book: &str) -> Vec<Paragraph<'_>> {
    let [alone, leading] = HEADINGS.each_ref().map(|heading| paragraphs_under(heading, book));
    if alone.len() >= 2 { alone } else { leading }
}

fn paragraphs_under<'a>(heading: &Regex, book: &'a str) -> Vec<Paragraph<'a>> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut seen = IndexSet::new();
    for line in lines(book) {
        let Some(found) = heading.captures(line.text) else { continue };
        // A number that comes again is a page's, or that of an item in a list.
        let Some(number) =
            found["number"].parse().ok().filter(|&number| number > 0 && seen.insert(number))
        else {
            continue;
        };
        let span = Span::of(found.get_match().as_str(), book);
        if let Some(before) = paragraphs.last_mut() {
            before.text = &book[before.heading.end..span.start];
        }
        paragraphs.push(Paragraph { number, heading: span, text: &book[span.end..] });
        if paragraphs.len() > MOST_PASSAGES {
            break;
        }
    }
    paragraphs
}

/// A bare "to 7" counts only after a sure reference in its block, and if no noun follows: not "up to 7 coins".
fn references(text: &str) -> IndexSet<usize> {
    let mut numbers = IndexSet::new();
    // A line may wrap between "turn to" and its number.
    for block in with_line_feeds(text).split("\n\n") {
        let mut follows_a_reference = false;
        for found in REFERENCE.captures_iter(block).take(MOST_PARTS_IN_A_FORM + 1) {
            let next = block[found.get_match().end()..].trim_start_matches([' ', '*']);
            let next_word = next.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            let stands_alone =
                matches!(next_word, "" | "ou" | "or" | "si" | "if" | "sinon" | "pour");
            if found.name("bare").is_none() || (follows_a_reference && stands_alone) {
                numbers.extend(found["number"].parse::<usize>());
                follows_a_reference = true;
            }
        }
    }
    numbers
}

pub fn is_a_gamebook(book: &str) -> bool {
    let paragraphs = paragraphs(book);
    let numbers: IndexSet<usize> = paragraphs.iter().map(|paragraph| paragraph.number).collect();
    let leads_on = |paragraph: &Paragraph| !references(paragraph.text).is_disjoint(&numbers);
    paragraphs.len() >= 2 && paragraphs.iter().any(leads_on)
}

pub fn convert(book: &str, language: Language, report: &mut Report) -> Option<String> {
    let mut paragraphs = paragraphs(book);
    let above = with_line_feeds(book[..paragraphs.first()?.heading.start].trim());
    let (title, introduction) = match above.split_once('\n').unwrap_or((&above, "")) {
        (title, _) if title.chars().count() > LONGEST_TITLE => ("", above.as_str()),
        (title, rest) => (title.trim_matches(['#', '*', ' ']), rest.trim()),
    };
    if let Some(position) = paragraphs.iter().position(|paragraph| paragraph.number == 1) {
        paragraphs[..=position].rotate_right(1);
    }
    let mut rooms = Vec::new();
    if !introduction.is_empty() {
        rooms.push(RoomForm {
            name: language.say("blank-prologue"),
            story: introduction.to_owned(),
            events: vec![RuleForm { to: Some(Destination::Room(2)), ..RuleForm::default() }],
            ..RoomForm::default()
        });
    }
    let numbers = paragraphs.iter().map(|paragraph| paragraph.number);
    let positions: HashMap<usize, usize> = numbers.zip(rooms.len() + 1..).collect();
    for Paragraph { number, heading, text } in paragraphs {
        let name = format!("p{number}");
        let mut room = RoomForm { name, story: with_line_feeds(text), ..RoomForm::default() };
        if RULES.is_match(text) {
            report.add(Code::RuleLeftAsText.at(heading).with("name", number));
        }
        for target in references(text) {
            let word = target.to_string();
            match positions.get(&target) {
                Some(&position) => {
                    let label = language.say_with("blank-turn-to", [("number", word.as_str())]);
                    room.exits.push(ExitForm {
                        label,
                        word,
                        ..ExitForm::open(Destination::Room(position))
                    });
                }
                None => report
                    .add(Code::LinkToNowhere.at(heading).with("name", number).with("text", word)),
            }
        }
        rooms.push(room);
    }
    write(title, rooms, &[], language, report)
}
