//! A room's form: what it shows of a text, and what its changes make of that text.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::with_room;
use crate::media::Hosted;
use crate::publish::check_draft;
use crate::scenario::Search;
use crate::scenario::game::{Game, Message};
use crate::scenario::model::{Ending, RoomId};
use crate::scenario::txt::forms::{self, Blanks};
use crate::scenario::txt::{Named, load, rename};
use crate::source::{Language, Severity, text_or_empty, with_line_feeds};
use crate::testing::{cases, found, seeded};

const STARTER: &str = include_str!("../../../static/examples/fr/starter.txt");

fn form(text: &str, room: usize) -> Value {
    let open =
        forms::open(text, RoomId::from(room - 1)).unwrap_or_else(|| panic!("no form: {text}"));
    json!(open.form)
}

fn try_to_change(text: &str, room: usize, change: &Value) -> Option<String> {
    let change = serde_json::from_value(change.clone()).unwrap();
    forms::edit(text, RoomId::from(room - 1), &change, Language::Fr).map(|saved| saved.text)
}

fn set(text: &str, room: usize, path: &str, value: impl Into<Value>) -> String {
    try_to_change(text, room, &json!({"op": "replace", "path": path, "value": value.into()}))
        .unwrap()
}

fn add(text: &str, room: usize, list: &str, value: Value) -> String {
    try_to_change(text, room, &json!({"op": "add", "path": format!("{list}/-"), "value": value}))
        .unwrap()
}

fn blank(kind: &str) -> Value {
    json!(Blanks::new(Language::Fr))[kind].clone()
}

fn exit_to(to: Value, label: &str) -> Value {
    let mut exit = blank("exit");
    (exit["to"], exit["label"]) = (to, label.into());
    exit
}

/// All that the bot says in a game, and how the game ends.
fn play(text: &str, commands: &[&str]) -> (String, Option<Ending>) {
    let commands: Vec<String> = commands.iter().map(|command| (*command).to_owned()).collect();
    let scenario = load(text);
    let turns = Game::play(&scenario, 3, &commands).unwrap().turns;
    let words = turns.iter().flat_map(|turn| &turn.said).filter_map(|message| match message {
        Message::Prose(words) | Message::Bare(words) => Some(words.replace('\u{200B}', "")),
        _ => None,
    });
    (words.collect::<Vec<String>>().join("\n"), turns.last().unwrap().ending)
}

fn errors(text: &str) -> Vec<String> {
    let diagnostics = check_draft(text, &Hosted::default(), Search::Skip).diagnostics;
    let errors = diagnostics.iter().filter(|found| found.severity() == Severity::Error);
    errors.map(|error| format!("{}@{:?}", error.code, error.line)).collect()
}

fn all_cases() -> Vec<String> {
    let folders = ["scenario", "authors"].into_iter().flat_map(cases);
    folders.map(|(_, bytes)| text_or_empty(&bytes)).collect()
}

#[test]
fn opening_and_saving_any_room_of_any_case_changes_no_byte() {
    let mut opened = 0;
    for text in all_cases() {
        for room in load(&text).rooms.keys().take(12) {
            let Some(open) = forms::open(&text, room) else { continue };
            let sent_back = serde_json::from_value(json!(open.form)).unwrap();
            assert_eq!(forms::save(&text, room, sent_back, Language::En).as_ref(), Some(&text));
            opened += 1;
        }
    }
    assert!(opened > 150, "{opened}");
}

#[test]
fn a_change_keeps_the_comments_the_layout_and_the_spelling_around_it() {
    let text = "T\n2\n## La cale.\n1 cale ## ici\nUn.+n+&&## à revoir\nDeux.\ncle|Sol|a|b|c|&&\nsac|sol|d|e|f\n\n\
        ## Fermé.\n2|cle  |Non.|Oui. ## porte\n997|v_a_v.out.1-2|null|x\n*****\n2 quai\nQuai.\n|\n999|Gagné.\n*****";
    let changes = [
        ("/story", "Un.\nDeux, trois.", "Deux.", "Deux, trois."),
        ("/items/1/taken", "Pris.", "|e|", "|Pris.|"),
        ("/exits/0/refused", "Jamais.", "Non.", "Jamais."),
    ];
    for (path, value, old, new) in changes {
        assert_eq!(set(text, 1, path, value), text.replace(old, new));
    }
    assert_eq!(form(text, 1)["other_lines"], json!(["997|v_a_v.out.1-2|null|x"]));
    let shorter = set(text, 1, "/story", "Rien");
    assert!(shorter.contains("\nRien\n") && shorter.contains("\n## à revoir\n"), "{shorter}");
    let without = try_to_change(text, 1, &json!({"op": "remove", "path": "/exits/0"})).unwrap();
    assert!(without.contains("## Fermé.\n## porte\n997"), "{without}");
}

#[test]
fn whatever_is_typed_reaches_the_player() {
    let typed = "Oui/non ## 1 | 2 § 3 && a@@b +n+ ***** << bonjour >> [[ {{x}} &&";
    let story = set(STARTER, 1, "/story", typed);
    assert!(play(&story, &[]).0.ends_with(typed) && found(&story).is_empty(), "{story}");
    assert_eq!(form(&story, 1)["story"], typed);
    let ending = set(STARTER, 2, "/ending/text", typed);
    assert!(play(&ending, &["avancer 2"]).0.ends_with(&typed.replace('|', "¦").replace('§', "¶")));

    let long = "Une phrase assez longue, qui revient.\n".repeat(200);
    let text = set(STARTER, 1, "/story", long.trim());
    assert_eq!((found(&text), &form(&text, 1)["story"]), (String::new(), &json!(long.trim())));
}

#[test]
fn a_label_may_be_used_twice() {
    let mut text =
        add(STARTER, 1, "/exits", exit_to(json!({"new": "La Cave"}), "Continuer : vite"));
    text = add(&text, 3, "/exits", exit_to(json!({"room": 2}), "Continuer : vite"));
    assert_eq!(play(&text, &["menu Continuer ∶ vite"; 2]).1, Some(Ending::Victory), "{text}");
    text = add(&text, 1, "/exits", exit_to(json!({"room": 2}), "Continuer : vite"));
    text = add(&text, 1, "/actions", json!({"label": "Arrivée"}));
    assert_eq!(form(&text, 1)["exits"][2]["label"], "Continuer : vite (2)");
    assert_eq!(form(&text, 1)["actions"][0]["label"], "Arrivée (2)");
    assert_eq!(found(&text), "", "{text}");
}

#[test]
fn a_label_that_is_typed_letter_by_letter_leaves_nothing_behind() {
    let mut text = STARTER.to_owned();
    for label in ["S", "So", "Sortir", "Sortir vite"] {
        text = set(&text, 1, "/exits/0/label", label);
    }
    assert_eq!(
        text,
        STARTER.replace("|\n2\n", "|\nsortir_vite->2\n") + "sortir_vite§Sortir vite\n"
    );
    assert_eq!(set(&text, 1, "/exits/0/label", ""), STARTER);
}

#[test]
fn each_puzzle_works_as_it_is_added_and_opens_again_as_itself() {
    let closed = try_to_change(STARTER, 1, &json!({"op": "remove", "path": "/exits/0"})).unwrap();
    let mut riddle = set(&closed, 1, "/riddle", blank("riddle"));
    riddle = set(
        &set(&riddle, 1, "/riddle/to", json!({"room": 2})),
        1,
        "/riddle/answers",
        "Le Mont-Blanc, 42",
    );
    assert_eq!(
        (found(&riddle), &form(&riddle, 1)["riddle"]["answers"]),
        (String::new(), &json!("mont blanc, 42"))
    );
    for (answer, is_right) in
        [("c’est le Mont Blanc", true), ("42", true), ("142", false), ("mont", false)]
    {
        assert_eq!(
            play(&riddle, &[&format!("repondre {answer}")]).1.is_some(),
            is_right,
            "{answer}"
        );
    }
    assert_eq!(set(&riddle, 1, "/riddle", Value::Null), closed);

    let mut fight = set(&closed, 1, "/fight", blank("fight"));
    fight = set(&fight, 1, "/fight/won_to", json!({"room": 2}));
    assert_eq!(play(&fight, &["menu Frapper"; 10]).1, Some(Ending::Victory), "{fight}");
    assert_eq!((found(&fight), &form(&fight, 1)["fight"]["gift"]), (String::new(), &json!(12)));
    assert_eq!(set(&fight, 1, "/fight", Value::Null), closed);

    let mut shop = set(&set(STARTER, 1, "/shop", blank("shop")), 1, "/shop/wares/0/name", "Épée");
    shop = set(
        &add(&shop, 1, "/shop/wares", blank("shop")["wares"][0].clone()),
        1,
        "/shop/wares/0/price",
        7,
    );
    let (said, _) = play(&shop, &["menu Acheter\u{A0}: épée · 7", "action acheter article"]);
    assert!(said.contains("Marché conclu") && said.ends_with("trop cher pour vous."), "{shop}");
    assert_eq!((found(&shop), &form(&shop, 1)["actions"]), (String::new(), &json!([])));
}

#[test]
fn the_recipes_open_as_what_they_are() {
    let recipes = [
        (
            include_str!("../../../static/examples/fr/riddle.txt"),
            1,
            "/riddle/answers",
            json!("écho"),
        ),
        (include_str!("../../../static/examples/en/fight.txt"), 2, "/fight/strength", json!(10)),
        (include_str!("../../../static/examples/fr/shop.txt"), 2, "/shop/wares/1/price", json!(7)),
        (
            include_str!("../../../static/examples/en/padlock.txt"),
            1,
            "/exits/0/conditions/0/code",
            json!(1847),
        ),
    ];
    for (recipe, room, path, value) in recipes {
        assert_eq!(form(recipe, room).pointer(path), Some(&value));
    }
}

#[test]
fn a_new_name_follows_every_use_and_nothing_else() {
    let named = |room: &str, item: &str, variable: &str| {
        let spaced = item.replace("d_", "d’").replace('_', " ");
        format!(
            "T|{room}§Fuir|v_{variable}_v§Vie\n2\n1 cale\nLa cle du quai ({item}) : [[PREFIX]]prendre {item}, \
            /avancer {room}, /action donner {item}. v_{variable}_v pv. ## cle\n{item}|sol|a|b§Prendre : {spaced}|c|\
            {variable}|variable|=3|null|null\n{room}\n2|{item} -{item} v_{variable}_v.>.1|a|b\n\
            donner:{item}|null|-{item}&&inventaire&&null@@{variable}.+.v_{variable}_v|a|b\n*****\n\
            2 {room}\nQuai.\n-{item}|invisible|null|null|null\n999|Gagné.\n*****\n"
        )
    };
    let mut text = set(&named("quai", "cle", "pv"), 2, "/name", "Le Port !");
    text = set(&text, 1, "/items/0/name", "Clé d’or");
    text = rename(&text, Named::Variable, "pv", "points de vie").unwrap().0;
    assert_eq!(text, named("le_port", "clé_d_or", "points_de_vie"));
    assert_eq!(form(&set(STARTER, 2, "/name", "Départ"), 2)["label"], "Départ (2)");
    assert_eq!(form(&set(STARTER, 2, "/name", "depart"), 2)["name"], "depart_2");
}

#[test]
fn an_item_takes_the_name_that_a_door_already_asks_for() {
    let locked =
        add(STARTER, 1, "/exits/0/conditions", json!({"kind": "has", "item": "Vieille clé"}));
    assert!(found(&locked).contains("item-never-given"));
    let text = set(&add(&locked, 1, "/items", blank("item")), 1, "/items/0/name", "vieille clé");
    assert_eq!(found(&text), "");
    assert_eq!(
        play(&text, &["menu Prendre\u{A0}: vieille clé", "menu Arrivée"]).1,
        Some(Ending::Victory)
    );
}

#[test]
fn a_text_that_has_lost_its_structure_has_no_form() {
    assert!(forms::open(&with_room("|", "2").replace("2 quai", "7 quai"), RoomId::FIRST).is_none());
    assert!(forms::open(&with_room("a|b", "2"), RoomId::FIRST).is_none());
}

const TYPED: &[&str] = &[
    "",
    " ",
    "|",
    "##",
    "/n",
    "§",
    "&&",
    "@@",
    "&",
    "@",
    "+n+",
    "+n",
    "\n",
    "*****",
    "null",
    "997",
    "2",
    "->",
    ":",
    ".",
    "-",
    "$",
    "[[",
    "]]",
    "<<",
    ">>",
    "{{",
    "}}",
    "[[a.png]] [[b.png]]",
    "{{2}}",
    "[[REACTION]]",
    "v_",
    "t_",
    "é",
    "😀",
    "Sortir",
    "cave",
    "a|b|c|d|e",
    "precedent",
    "3 cave",
    "invisible",
    "\t",
    "'",
];

/// Every value of a form, with its JSON pointer.
fn fields(path: String, value: &Value, all: &mut Vec<(String, Value)>) {
    match value {
        Value::Object(map) => {
            map.iter().for_each(|(key, inner)| fields(format!("{path}/{key}"), inner, all))
        }
        Value::Array(list) => list
            .iter()
            .enumerate()
            .for_each(|(key, inner)| fields(format!("{path}/{key}"), inner, all)),
        _ => {}
    }
    all.push((path, value.clone()));
}

/// A change that the page could send about this field, if it has one. A line that stays as text is left alone.
fn change_to(
    (path, value): &(String, Value),
    typed: &str,
    choice: Index,
    rooms: usize,
) -> Option<Value> {
    let pick = |values: Value| choice.get(values.as_array().unwrap()).clone();
    let replace = |value: Value| Some(json!({"op": "replace", "path": path, "value": value}));
    let append =
        |value: Value| Some(json!({"op": "add", "path": format!("{path}/-"), "value": value}));
    let (number, room) = (pick(json!([-3, 0, 1, 2, 40])), json!({"room": 1 + choice.index(rooms)}));
    let (list, key) = path.rsplit_once('/')?;
    match (key, value) {
        _ if path.starts_with("/other_") || path.starts_with("/notes") => None,
        ("kind" | "sign" | "operator" | "test" | "mark" | "room" | "verb" | "wounds", _) => None,
        ("variable", _) if list == "/riddle" => None,
        ("ending", Value::String(_)) => replace(pick(json!(["victory", "defeat"]))),
        ("to" | "won_to" | "lost_to", _) => replace(pick(json!([room, room, {"new": typed}]))),
        ("riddle" | "fight" | "shop", Value::Null) => replace(blank(key)),
        ("ending", Value::Null) => replace(blank("defeat")),
        ("riddle" | "fight" | "shop" | "ending", _) => replace(Value::Null),
        ("exits", _) => {
            append(pick(json!([exit_to(room, typed), blank("padlock"), blank("exit")])))
        }
        ("items" | "actions" | "events", _) => append(blank(key.trim_end_matches('s'))),
        ("wares", _) => append(blank("shop")["wares"][0].clone()),
        ("conditions", _) => append(pick(json!([
            {"kind": "has", "item": typed},
            {"kind": "lacks", "item": typed},
            {"kind": "compare", "variable": typed, "sign": "less", "number": number},
            {"kind": "compare-variables", "variable": typed, "sign": "equal", "other": "pv"},
            {"kind": "between", "variable": typed, "low": number, "high": 1},
            {"kind": "text", "variable": typed, "test": "contains", "word": typed},
        ]))),
        ("effects", _) => append(pick(json!([
            {"kind": "give", "item": typed, "description": typed},
            {"kind": "take", "item": typed},
            {"kind": "remember", "item": typed, "description": ""},
            {"kind": "number", "variable": typed, "operator": "divide", "number": number},
            {"kind": "roll", "variable": typed, "operator": "add", "low": number, "high": 1},
            {"kind": "copy", "variable": typed, "operator": "set", "other": typed},
            {"kind": "text", "variable": typed, "value": typed, "description": ""},
        ]))),
        (_, Value::String(_)) => replace(typed.into()),
        (_, Value::Number(_)) => replace(number),
        (_, Value::Bool(is_on)) => replace(json!(!is_on)),
        ("1" | "2", _) => Some(json!({"op": "move", "from": path, "path": format!("{list}/0")})),
        ("0" | "3", _) if !list.ends_with("wares") => Some(json!({"op": "remove", "path": path})),
        _ => None,
    }
}

/// How many entries each list has, and which puzzles there are. The page counts on it to name a field.
fn shape(form: &Value) -> Vec<(String, usize)> {
    let mut all = Vec::new();
    fields(String::new(), form, &mut all);
    let lists = all.into_iter().filter(|(path, _)| path != "/notes");
    lists.filter_map(|(path, value)| Some((path, value.as_array()?.len()))).collect()
}

fn sound_texts() -> Vec<String> {
    let mut texts: Vec<String> = all_cases().iter().map(|text| with_line_feeds(text)).collect();
    texts.retain(|text| {
        text.len() < 1500
            && !text.contains("[[SALLE")
            && errors(text).is_empty()
            && forms::open(text, RoomId::FIRST).is_some()
    });
    texts.extend(
        [STARTER, &STARTER.replacen("\n2\n", "\n2 none\n", 1)]
            .repeat(40)
            .into_iter()
            .map(String::from),
    );
    texts
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn random_changes_to_forms_never_give_an_error(
        mut text in select(sound_texts()),
        steps in prop::collection::vec(
            (any::<[Index; 3]>(), prop::collection::vec(select(TYPED), 0..4), select(&[1, 1, 1, 1, 900][..])),
            40,
        ),
    ) {
        for ([room, field, choice], pieces, times) in steps {
            let rooms = load(&text).rooms.len();
            let (room, typed) = (1 + room.index(rooms.min(2)), pieces.concat().repeat(times));
            let (mut expected, mut all) = (form(&text, room), Vec::new());
            fields(String::new(), &expected, &mut all);
            let Some(change) = change_to(field.get(&all), &typed, choice, rooms) else { continue };
            let Some(after) = try_to_change(&text, room, &change) else {
                prop_assert!(change["path"].as_str().unwrap().ends_with("/name"), "{change} {text}");
                continue;
            };
            prop_assert_eq!(errors(&after), Vec::<String>::new(), "{}\n{}\n{}", change, text, after);
            json_patch::patch(&mut expected, &[serde_json::from_value(change.clone()).unwrap()]).unwrap();
            prop_assert_eq!(shape(&form(&after, room)), shape(&expected), "{}\n{}\n{}", change, text, after);
            text = after;
        }
    }
}
