//! Stories from Twine and gamebooks, converted and then played.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::Value;

use crate::internals::invariants;
use crate::publish::{self, Error};
use crate::scenario::game::{Game, Message};
use crate::scenario::txt::load;
use crate::source::Language;
use crate::testing::{cases, found, mutated, seeded};

fn convert(story: &str) -> (String, String) {
    let (text, diagnostics) = match publish::convert(story.as_bytes(), Language::En) {
        Ok(converted) => (converted.text, converted.diagnostics),
        Err(Error::Refused(refusal)) => (String::new(), refusal.diagnostics),
        Err(error) => panic!("{error}"),
    };
    let codes =
        diagnostics.iter().map(|found| format!("{}@{}", found.code, found.line.unwrap_or(0)));
    (text, codes.filter(|code| !code.starts_with("endings-")).collect::<Vec<String>>().join(" "))
}

/// What is said in a game that picks these menu entries, and the menu that it ends on.
fn play(text: &str, picks: &[String]) -> (String, Vec<String>) {
    let commands: Vec<String> = picks.iter().map(|label| format!("menu {label}")).collect();
    let scenario = load(text);
    let mut turns = Game::play(&scenario, 1, &commands).unwrap().turns;
    let said = turns.iter().flat_map(|turn| &turn.said).skip(1).map(|message| match message {
        Message::Prose(words) | Message::Bare(words) => words.replace('\u{200B}', ""),
        other => format!("{other:?}"),
    });
    let said = said.collect::<Vec<String>>().join(" / ");
    (said, turns.pop().filter(|turn| !turn.over).map_or(Vec::new(), |turn| turn.menu))
}

fn said(story: &str, picks: &[&str]) -> String {
    let picks: Vec<String> = picks.iter().map(|label| (*label).to_owned()).collect();
    play(&convert(story).0, &picks).0
}

#[test]
fn each_case_becomes_a_clean_scenario_that_tells_its_story() {
    for (name, bytes) in cases("stories") {
        let path = format!("{}/tests/cases/stories/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let case: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let words = |key: &str| {
            case[key].as_array().into_iter().flatten().map(|words| words.as_str().unwrap())
        };
        let (text, left_out) = convert(str::from_utf8(&bytes).unwrap());
        assert_eq!(
            (found(&text), left_out.is_empty()),
            (String::new(), case["flagged"].is_null()),
            "{text}"
        );
        assert_eq!(found(&bytes), "story-to-convert");

        let (mut waiting, mut games) = (vec![Vec::new()], HashSet::new());
        while let Some(picks) = waiting.pop() {
            let (story, menu) = play(&text, &picks);
            games.insert(story);
            let next = menu.into_iter().filter(|_| picks.len() < 5);
            waiting.extend(next.map(|label| [&picks[..], &[label]].concat()));
        }
        let is_said = |words: &str| games.iter().any(|game| game.contains(words));
        assert!(words("says").all(is_said) && !words("never").any(is_said), "{text}");
        if let [first, then] = words("before").collect::<Vec<&str>>()[..] {
            assert!(
                games.iter().all(|game| game.contains(first) || !game.contains(then)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_passage_is_told_in_its_own_order_in_both_formats() {
    let harlowe = ":: Start\n(set: $n to it + 1)Visit $n. (if: $seen)[Again.](else:)[(set: $seen to true)First.]\n\
        (if: $n is 2 or $n > 1)[Twice.](else-if: not $seen)[Never.]\n[[Stay->Start]]";
    let sugarcube = ":: Start\n<<set $n++>>Visit $n. <<if $seen>>Again.<<else>><<set $seen = true>>First.<</if>>\n\
        <<if $n eq 2 || $n gt 1>>Twice.<<elseif !$seen>>Never.<</if>>\n[[Stay->Start]]";
    for story in [harlowe, sugarcube] {
        assert_eq!(said(story, &["Stay"]), "Visit 1. / First. / Visit 2. / Again. / Twice.");
    }
}

#[test]
fn a_link_may_set_a_variable_and_a_macro_may_be_a_link() {
    let end = "\n:: End\nYou have $gold.";
    for start in [
        "<<set $gold to 1>>[[Go|End][$gold += 4]]",
        "<<link \"Go\" \"End\">><<set $gold to 5>><</link>>",
        "<<button [[Go|End]]>><<set $gold to 5>><</button>>",
        "(link: \"Go\")[(set: $gold to 5)(go-to: \"End\")]",
        "(set: $gold to (random: 5, 5))(text-colour: red)+(if: $gold >= 5)[[Go->End]]",
    ] {
        assert_eq!(said(&format!(":: Start\n{start}{end}"), &["Go"]), "You have 5.", "{start}");
    }
}

#[test]
fn emphasis_and_pictures_are_kept() {
    let story = ":: Start\n''Bold'', //soft//, <em>too</em> &amp; http://a.example/b.<br>\
        <img alt=x src=\"http://a.example/navire.png\">\n[img[map.png]]";
    let wanted =
        "**Bold**, *soft*, *too* & http://a.example/b.\n / http://a.example/%6Eavire.png / map.png";
    assert_eq!(said(story, &[]), wanted);
}

#[test]
fn what_cannot_be_converted_is_listed_and_kept_as_a_comment() {
    let story = ":: Start\nHi.(if: $bag contains \"a\")[Secret [[End]]] [[Lost]]<img src=\"data:image/png;base64,AAAA\">\n\
        :: End\n(cycling-link: \"a\", \"b\")Bye $name.\n:: Code [script]\nalert(1);\nalert(2);";
    let (text, left_out) = convert(story);
    assert_eq!(
        left_out,
        "not-converted@1 link-to-nowhere@1 not-converted@1 not-converted@3 not-converted@3 not-converted@5"
    );
    assert!(
        text.contains("## Not converted: (if: $bag contains \"a\")[Secret [[End]]]\n"),
        "{text}"
    );
    assert!(text.contains("\n## alert(2);\n") && !text.contains("AAAA"), "{text}");
    assert_eq!(said(story, &["End"]), "Hi. Lost / Bye $name.");
}

#[test]
fn a_gamebook_is_read_as_people_type_it() {
    for (heading, way) in [
        ("{}\n", "Rendez-vous au 12"),
        ("- {} -\n", "va vite au paragraphe 12"),
        ("§ {}\n\n", "→ 12"),
        ("## {}\n", "turn to\n12"),
        ("{}. ", "Go to section **12**"),
    ] {
        let at = |number: usize| heading.replace("{}", &number.to_string());
        let book = format!(
            "Title\n{}Count to 7 now. {way}, or else to 30.\n{}Seven.\n{}Twelve.\n{}Thirty.",
            at(1),
            at(7),
            at(12),
            at(30)
        );
        let (text, left_out) = convert(&book.replace('\n', "\r\n"));
        assert_eq!(
            (play(&text, &[]).1, left_out),
            (vec!["Turn to 12".to_owned(), "Turn to 30".to_owned()], String::new()),
            "{book}"
        );
        assert!(said(&book, &["Turn to 12"]).ends_with("Twelve."));
    }
}

#[test]
fn a_gamebook_s_rules_are_said_to_stay_as_words() {
    let book = "1\nSi tu as la lanterne, va au 2.\n2\nRoll a die. Turn to 3.\n3\nFin du dédale.";
    assert_eq!(convert(book).1, "rule-left-as-text@1 rule-left-as-text@3");
}

#[test]
fn only_the_first_story_of_an_archive_is_converted() {
    let story = |name: &str| {
        format!(
            "<tw-storydata name='{name}' startnode=2><tw-passagedata pid=1 name=B>End.</tw-passagedata>\n\
            <tw-passagedata pid=2 name=A>{name} [[B]]</tw-passagedata></tw-storydata>\n"
        )
    };
    let archive = story("One") + &story("Two");
    assert_eq!(
        (said(&archive, &["B"]).as_str(), convert(&archive).1.as_str()),
        ("One B / End.", "other-stories@0")
    );
}

#[test]
fn a_story_past_the_limits_is_refused() {
    let passages: String = (0..3000).map(|number| format!(":: P{number}\nx\n")).collect();
    let paragraphs: String = (1..3000).map(|number| format!("{number}\nGo to 1.\n")).collect();
    for story in [passages, paragraphs, format!(":: A\n{}", "[[A]]".repeat(100_000))] {
        assert_eq!(convert(&story).1, "story-too-large@0");
    }
    assert_eq!(convert("Dear diary").1, "not-a-story@0");
    assert_eq!(convert(&format!(":: A\n{}", "(font: 'a')[".repeat(100_000))).1, "not-converted@1");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_is_converted_has_no_error(
        bytes in mutated("stories", &["[", "]", "[[", "]]", "(", ")", "<<", ">>", "<</if>>", "(else:)", "$", "\"", "|", "\n", "\r", "é", "::", "\n3\n", "##", "&&"]),
    ) {
        invariants::story(&bytes);
    }
}

#[test]
fn a_story_cannot_include_one_room_in_another() {
    let waves = "The waves go on. ".repeat(100);
    let book = format!("Sea\n\n1\n{waves}[[SALLE:2]] Turn to 2.\n\n2\n{waves}");
    invariants::story(book.as_bytes());
    assert!(convert(&book).0.contains("(SALLE:2) Turn to 2."));
}
