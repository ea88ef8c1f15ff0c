//! YAML scenarios, played and searched.

use proptest::prelude::*;
use serde_json::Value;

use crate::media::Hosted;
use crate::publish::{self, check_draft};
use crate::scenario::game::{Dice, Game, Message};
use crate::scenario::model::{Ending, Scenario};
use crate::scenario::{Analysis, Search, Victory, txt, yaml};
use crate::testing::{cases, found, seeded};

const ALL_KEYS: &str = include_str!("../../../tests/cases/yaml/all-keys.yaml");

/// Room `a` has these keys, from line 4, and `b` is a victory. `root` comes after the rooms.
fn with(keys: &str, root: &str) -> String {
    let keys = keys.replace('\n', "\n    ");
    format!(
        "title: T\nrooms:\n  - id: a\n    {keys}\n  - {{id: b, text: B, events: [{{end: victory}}]}}\n{root}"
    )
}

/// `commands` have ` ; ` between them.
fn play<'s>(scenario: &'s Scenario, commands: &str) -> Game<'s> {
    let commands: Vec<String> =
        commands.split(" ; ").filter(|line| !line.is_empty()).map(String::from).collect();
    Game::play(scenario, 1, &commands).unwrap()
}

/// What is said after the title.
fn said(text: &str, commands: &str) -> String {
    let scenario = yaml::load(text);
    let game = play(&scenario, commands);
    let messages =
        game.turns.iter().flat_map(|turn| &turn.said).skip(1).map(|message| match message {
            Message::Prose(words) | Message::Bare(words) => words.clone(),
            Message::Notice(notice, _) => notice.to_string(),
            other => format!("{other:?}"),
        });
    messages.collect::<Vec<String>>().join(" ")
}

fn analysis(text: &str) -> Analysis {
    check_draft(text, &Hosted::default(), Search::Run)
        .analysis
        .unwrap_or_else(|| panic!("{}", found(text)))
}

#[test]
fn each_case_has_its_verdict_and_says_its_words_in_order() {
    for (name, bytes) in cases("yamlgames") {
        let path = format!("{}/tests/cases/yamlgames/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let case: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let words =
            |key: &str| case[key].as_array().unwrap().iter().map(|words| words.as_str().unwrap());
        let text = str::from_utf8(&bytes).unwrap();
        assert_eq!(analysis(text).victory.to_string(), case["victory"], "{name}");
        let story = said(text, &words("commands").collect::<Vec<&str>>().join(" ; "));
        let mut rest = story.as_str();
        for wanted in words("says") {
            rest = rest.split_once(wanted).unwrap_or_else(|| panic!("{wanted} in {story}")).1;
        }
    }
}

#[test]
fn every_documented_key_is_played_to_both_endings() {
    let (scenario, analysis) = (yaml::load(ALL_KEYS), analysis(ALL_KEYS));
    let endings = analysis.endings.unwrap();
    assert_eq!(
        Vec::from_iter(endings.iter().map(|end| (end.room, end.ending))),
        [(4, Ending::Victory), (5, Ending::Defeat)]
    );
    for reached in endings {
        let game = Game::play(&scenario, reached.game.seed, &reached.game.path).unwrap();
        assert_eq!(game.turns.last().unwrap().ending, Some(reached.ending));
    }
    let start = &play(&scenario, "").turns[0];
    assert_eq!(start.hud[0].1, ["Life 9", "Oil 0"]);
    assert!(start.variables.keys().all(|name| ALL_KEYS.contains(name)), "{:?}", start.variables);
}

#[test]
fn a_room_runs_its_init_its_text_its_objects_and_then_each_list_of_events() {
    let room = "text: [{if: v_n_v > 5, text: big}, {text: n=v_n_v}]\ninit: [{var: n, value: '+3'}]\n\
        objects: [{name: wet, pickup_text: wet}]\nevents: [{text: own}]\ntag_before: x\ntag_after: [y]\nchoices: [{to: a}]";
    let root = "tags: [{name: x, events: [{text: before}]}, {name: y, events: [{text: after}]}]\n\
        global_events: [{id: g, state: ON, text: global}]\n";
    assert_eq!(
        said(&with(room, root), "go a"),
        "n=3 wet before own after global big before own after global"
    );
    let first = with(room, &format!("{root}global_events_order: before"));
    assert_eq!(said(&first, ""), "n=3 wet global before own after");
}

#[test]
fn buttons_hide_grey_and_run_out() {
    let text = with(
        "events: [{button: Dig, max: 2, do: n.+.1, text: [{if: _max_atteint_, text: dry}, {text: dug}]}]\n\
        choices:\n- {to: b, button: Out, visible-if: v_n_v >= 1, disabled-if: v_n_v < 2}",
        "",
    );
    let scenario = yaml::load(&text);
    let turns = play(&scenario, "menu Dig ; menu Dig").turns;
    let menus = turns.iter().map(|turn| (turn.menu.join(" "), turn.greyed.join(" ")));
    assert!(
        menus.eq([("Dig", ""), ("Dig", "Out"), ("Out Dig", "")]
            .map(|(on, off)| (on.to_owned(), off.to_owned())))
    );
    assert_eq!(
        said(&text, "menu Out ; menu Dig ; menu Out ; menu Dig ; menu Dig ; menu Out"),
        "impossible_choice dug impossible_choice dug dry B"
    );
    assert_eq!((said(&text, "go b").as_str(), found(&text).as_str()), ("B", "guessed-typing@6"));
}

#[test]
fn two_choices_into_one_room_each_have_their_own_effect() {
    let text = "title: T\nrooms:\n- {id: a, choices: [{to: b, button: Flee}, {to: b, button: Fight, effect: sword&&inventory&&x}]}\n\
        - {id: b, events: [{if: sword, end: victory}, {end: defeat}]}";
    let analysis = analysis(text);
    assert_eq!(analysis.path.unwrap(), ["menu Fight"]);
    assert_eq!(Vec::from_iter(analysis.endings.unwrap().iter().map(|end| end.room)), [2, 2]);
}

#[test]
fn global_events_are_switched_and_triggered() {
    let text = with(
        "choices: [{to: a, command: wait, effect: 'event_global:g:SWITCH'}]\nactions: [{verb: call, target: all, alias: c, do: 'trigger_event:h'}]",
        "global_events: [{id: g, text: on}, {id: h, text: called, to: b}]",
    );
    assert_eq!(said(&text, "go wait ; go wait ; go wait ; action c"), "on on called B");
    assert_eq!(analysis(&text).path.unwrap().len(), 1);
    let endless = with(
        "events: [{do: 'trigger_event:g'}]\nchoices: [{to: b}]",
        "global_events: [{id: g, do: 'trigger_event:g'}]",
    );
    assert!(found(endless).contains("event-loop"));
}

#[test]
fn a_timer_ticks_is_cancelled_by_leaving_and_a_global_one_is_not() {
    let text = with(
        "text: A\nevents: [{timer: fuse, duration: '3', to: b, tick: [{if: v_fuse_v = 1, text: last}]}]\nchoices: [{to: c}]",
        "  - {id: c, text: v_tide_v, choices: [{to: a}]}\nglobal_timers: [{id: tide, duration: 9, state: ON, text: flood, end: defeat}]",
    );
    assert_eq!(
        said(&text, "wait 2 ; go c ; wait 4 ; go a ; wait 1 ; wait 1 ; go c ; wait 60"),
        "A last 7 A last 1 flood"
    );
    assert_eq!(said(&text, "attendre 99"), "A last B");
    assert_eq!(analysis(&text).path.unwrap(), ["attendre 3"]);
    let in_txt = txt::load("T\n1\n1 a\nx\n|\n1\n*****");
    assert!(matches!(play(&in_txt, "wait 1").turns[1].said[..], [Message::Notice(..)]));
}

#[test]
fn each_call_of_a_model_has_its_own_variables_and_hands_back_to_its_room() {
    let models = "vars: {rat: 2, wolf: 4}\nmodels:\n- name: fight\n  variables: {foe: rat}\n  rooms:\n  \
        - {id: swing, text: v_foe_v, events: [{if: v_foe_v <= 0, to: end_model}], choices: [{to: swing, button: Hit, effect: foe.-.2}]}";
    let text = with(
        "text: A\nmodels: [{name: fight}, {name: fight, variables: {foe: wolf}}]\nchoices: [{to: b, button: Out}]",
        models,
    );
    assert_eq!(
        said(&text, "menu Out ; menu Hit ; go swing ; menu Hit ; menu Out"),
        "A 2 impossible_choice 0 4 2 0 B"
    );
    assert!(play(&yaml::load(&text), "menu Hit").turns.iter().all(|turn| turn.room == 1));
    assert_eq!(
        (analysis(&text).victory, analysis(&text).unreached_rooms),
        (Victory::Yes, Vec::new())
    );
}

#[test]
fn a_model_that_calls_itself_is_an_error_and_models_that_multiply_are_bounded() {
    let model = |name: usize, calls: &str| {
        format!("- {{name: m{name}, rooms: [{{id: r, models: [{calls}]}}]}}\n")
    };
    let circle = format!("models:\n{}{}", model(0, "{name: m1}"), model(1, "{name: m0}"));
    assert!(found(with("models: [{name: m0}]", &circle)).contains("model-calls-itself@8"));
    let levels: String = (0..15)
        .map(|level| model(level, &vec![format!("{{name: m{}}}", level + 1); 9].join(", ")))
        .collect();
    let bomb = with("models: [{name: m0}]", &format!("models:\n{levels}{}", model(15, "")));
    assert!(found(&bomb).contains("too-many-parts"));
    assert_eq!(analysis(&bomb).victory, Victory::Unknown);
}

#[test]
fn a_no_never_rests_on_a_guess() {
    let behind_its_door = with(
        "choices: [{to: b, if: key}, {to: c, if: key}]",
        "  - {id: c, objects: [{name: key}], choices: [{to: a}]}\n",
    );
    let too_poor = with("choices: [{to: b, if: v_n_v > 5}]", "vars: {n: 2}\n");
    let by_the_order = with(
        "init: [{var: n, value: 0}]\nevents: [{if: v_n_v > 0, to: b}]\nchoices: [{to: a, effect: n.=.1}]",
        "",
    );
    for (text, victory, codes) in [
        (behind_its_door.clone(), Victory::No, "victory-blocked@4"),
        (
            behind_its_door + "options: [x]",
            Victory::Unknown,
            "lost-in-our-reading farthest-game@4 not-played@7",
        ),
        (too_poor.clone(), Victory::No, "victory-blocked@4"),
        (
            too_poor.replace("vars: {n", "online_vars: {n_o").replace("v_n_v", "v_n_o_v"),
            Victory::Unknown,
            "lost-in-our-reading guessed-value@4 farthest-game@4",
        ),
        (by_the_order, Victory::Unknown, "lost-in-our-reading guessed-order@5 farthest-game@5"),
    ] {
        assert_eq!((analysis(&text).victory, found(&text).as_str()), (victory, codes), "{text}");
    }
}

#[test]
fn simulated_players_race_a_timer_and_wait_for_one() {
    let race = |seconds: u32| {
        let room = format!(
            "events: [{{timer: t, duration: '{seconds}', end: defeat}}]\nchoices: [{{to: b, button: Run}}]"
        );
        let playtest = publish::playtest(with(&room, "").as_bytes()).unwrap().playtest;
        (
            playtest.victories.len(),
            Vec::from_iter(playtest.defeats.iter().map(|lost| lost.room.number())),
        )
    };
    assert_eq!((race(60), race(1)), ((1, Vec::new()), (0, vec![1])));
    let patience = with("events: [{timer: t, duration: '600', to: b}]", "");
    assert_eq!(publish::playtest(patience.as_bytes()).unwrap().playtest.victories[0].games, 1000);
}

/// Each in the `.txt` format, then in YAML.
const CONDITIONS: [(&str, &str); 8] = [
    ("null", "null"),
    ("cle", "cle"),
    ("-cle vu", "-cle vu"),
    ("-vu", "-vu"),
    ("v_pv_v.<.1", "v_pv_v < 1"),
    ("v_pv_v.in.2-4", "v_pv_v in 2-4"),
    ("v_or_v.>=.5 sac", "v_or_v >= 5 sac"),
    ("v_or_v.>.v_pv_v", "v_or_v > v_pv_v"),
];
const EFFECTS: [&str; 8] = [
    "pv.+.1",
    "pv.-.2",
    "pv.=.%1:4",
    "or.+.3",
    "or.=.v_pv_v",
    "cle&&inventory&&d",
    "-sac&&inventory&&null",
    "vu&&invisible&&d",
];
const OBJECTS: [(&str, &str); 7] = [
    ("", ""),
    (
        "cle|sol|p|t|d|",
        "objects: [{name: cle, location: sol, furniture_description: p, pickup_text: t}], ",
    ),
    (
        "sac|sol|p|t|d|",
        "objects: [{name: sac, location: sol, furniture_description: p, pickup_text: t}], ",
    ),
    ("vu|invisible|p|t|d|", "objects: [{name: vu, pickup_text: t}], "),
    ("-cle|invisible|p|t|d|", "objects: [{name: cle, remove: true, remove_text: t}], "),
    ("pv|variable|=3|null|d|", "init: [{var: pv, value: 3}], "),
    ("or|variable|%+1:2|null|d|", "init: [{var: or, value: '%+1:2'}], "),
];

/// One random scenario, as `.txt` and as YAML.
fn twins(seed: u64) -> (String, String) {
    let mut dice = Dice::new(seed);
    let rooms = 3 + dice.below(3);
    let (mut txt, mut yaml) =
        (format!("T\n{rooms}\n"), "title: T\nvars: {pv: 0, or: 0}\nrooms:\n".to_owned());
    for number in 1..rooms {
        let (group, objects) = OBJECTS[dice.below(OBJECTS.len())];
        txt += &format!(
            "{number} s{number}\nS{number}\n{group}pv|variable|0|null|d|or|variable|0|null|d\n"
        );
        let [mut choices, mut events, mut actions] = [(); 3].map(|()| Vec::new());
        for line in 0..2 + dice.below(4) {
            let ((conditions, test), to) =
                (CONDITIONS[dice.below(CONDITIONS.len())], 1 + dice.below(rooms));
            let effect = EFFECTS[dice.below(EFFECTS.len())];
            let (jump, goes) = if dice.below(3) == 0 {
                (format!("@@{to}"), format!(", s{to}"))
            } else {
                Default::default()
            };
            let rule = format!("if: '{test}', do: ['{effect}'{goes}]");
            match dice.below(7) {
                0 => {
                    txt += "precedent\n";
                    choices.push("{to: previous}".to_owned());
                }
                1..=3 => {
                    txt += &format!("{to}|{conditions}|r|p\n");
                    choices.push(format!("{{to: s{to}, if: '{test}', text_ko: r, text_ok: p}}"));
                }
                4 => {
                    txt += &format!("997|{conditions}|{effect}{jump}|v_pv_v\n");
                    events.push(format!("{{{rule}, text: v_pv_v}}"));
                }
                5 => {
                    txt += &format!("997|{conditions}§M{line}|{effect}{jump}|t|null\n");
                    events.push(format!("{{{rule}, button: M{line}, text: t}}"));
                }
                _ => {
                    txt += &format!("x:y|{conditions}|{effect}{jump}|t|r\n");
                    actions.push(format!("{{verb: x, target: y, {rule}, text_ok: t, text_ko: r}}"));
                }
            }
        }
        if number > 1 && dice.below(8) == 0 {
            txt += "998|P\n";
            events.push("{end: defeat, text: P}".to_owned());
        }
        txt += "*****\n";
        let [choices, events, actions] = [choices, events, actions].map(|list| list.join(", "));
        yaml += &format!(
            "- {{id: s{number}, text: S{number}, {objects}choices: [{choices}], events: [{events}], actions: [{actions}]}}\n"
        );
    }
    let end = format!("- {{id: s{rooms}, text: F, events: [{{end: victory, text: G}}]}}\n");
    (txt + &format!("{rooms} s{rooms}\nF\n|\n999|G\n*****\n"), yaml + &end)
}

const COMMANDS: &[&str] = &[
    "go s1",
    "go s2",
    "go 2",
    "go s3",
    "go s4",
    "back",
    "take cle",
    "take sac",
    "throw cle",
    "inspect sol",
    "inspect",
    "action x y",
    "menu M0",
    "menu M1",
    "menu M2",
    "reply 1",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_game_has_the_same_turns_and_verdict_in_both_formats(
        seed in 0..1_000_000u64,
        commands in prop::collection::vec(prop::sample::select(COMMANDS), 30),
    ) {
        let (as_txt, as_yaml) = twins(seed);
        let scenarios = [txt::load(&as_txt), yaml::load(&as_yaml)];
        let [one, other] = scenarios.each_ref().map(|scenario| play(scenario, &commands.join(" ; ")).turns);
        for (one, other) in one.into_iter().zip(other) {
            prop_assert_eq!(
                (one.said, one.room, one.inventory, one.hidden, one.variables, one.ending),
                (other.said, other.room, other.inventory, other.hidden, other.variables, other.ending),
                "{}\n{}\n{}", one.command, as_txt, as_yaml
            );
        }
        let (wanted, given) = (analysis(&as_txt).victory, analysis(&as_yaml).victory);
        // Where a "no" would rest on a guess, YAML leaves the verdict open and says why.
        let is_left_open = given == Victory::Unknown && wanted == Victory::No && found(&as_yaml).contains("lost-in-our-reading");
        prop_assert!(given == wanted || is_left_open, "{} {}\n{}", wanted, given, as_yaml);
    }
}
