//! What the workshop's script asks the server, and the recipes.

use serde_json::{Value, json};

use crate::harness::{Sending, Server};

const RECIPES: [&str; 7] = ["door", "padlock", "riddle", "fight", "shop", "menus", "media"];

fn ask(server: &Server, topic: &str, question: Value) -> Value {
    server
        .post(&format!("/app/workshop/{topic}?lang=en"))
        .json(&question)
        .reply()
        .expect(200)
        .json()
}

fn example(server: &Server, name: &str, language: &str) -> String {
    server.get(&format!("/app/workshop?example={name}&lang={language}")).field("text")
}

/// An example has no diagnostic, but the one about media names two files for its author to attach.
#[track_caller]
pub fn assert_only_lacks_its_media(example: &str, checked: &serde_json::Value) {
    let codes: Vec<_> =
        checked["diagnostics"].as_array().unwrap().iter().map(|one| &one["code"]).collect();
    assert_eq!(codes, vec!["local-file"; if example == "media" { 2 } else { 0 }], "{example}");
}

#[test]
fn each_recipe_is_clean_and_plays_as_it_says() {
    let server = Server::start();
    for (name, language, commands) in [
        ("door", "fr", "avancer salon,prendre cle,avancer salon"),
        ("door", "en", "go lounge,take key,go lounge"),
        ("padlock", "fr", "avancer reserve,avancer reserve 1234,avancer reserve 1847"),
        ("padlock", "en", "go pantry,go pantry 1847"),
        ("riddle", "fr", "repondre le vent,repondre L’Écho"),
        ("riddle", "fr", "repondre un echo"),
        ("riddle", "en", "reply the wind,reply An Echo"),
        (
            "shop",
            "fr",
            "avancer boutique,action acheter corde,action acheter corde,avancer grotte,action acheter lanterne,avancer grotte",
        ),
        ("shop", "en", "go shop,action buy rope,go cave,action buy lantern,go cave"),
        (
            "menus",
            "fr",
            "menu Entrer dans l’écurie,menu Nourrir le cheval,menu Sortir de l’écurie,menu Cueillir la pomme,menu Entrer dans l’écurie,menu Nourrir le cheval",
        ),
        (
            "menus",
            "en",
            "menu Enter the stable,menu Leave the stable,menu Pick the apple,menu Enter the stable,menu Feed the horse",
        ),
        ("media", "fr", "avancer parvis"),
        ("media", "en", "go square"),
    ] {
        let recipe = server
            .store(&format!("name={name}-{}", commands.len()), example(&server, name, language));
        assert_only_lacks_its_media(name, &recipe.0);
        let game = json!({"commands": commands.split(',').collect::<Vec<&str>>()});
        let played = server.post(&format!("{}/play", recipe.api())).json(&game).reply().json();
        let (last, before) = played["turns"].as_array().unwrap().split_last().unwrap();
        assert!(
            last["ending"] == "victory" && before.iter().all(|turn| turn["over"] == false),
            "{played}"
        );
    }
}

#[test]
fn the_fight_can_be_won_and_lost() {
    let server = Server::start();
    for language in ["fr", "en"] {
        let fight = server.store(&format!("name={language}"), example(&server, "fight", language));
        assert_eq!(fight.0["diagnostics"], json!([]));
        let endings = fight.0["analysis"]["endings"].as_array().unwrap();
        assert_eq!(
            endings.iter().map(|found| &found["ending"]).collect::<Vec<_>>(),
            ["defeat", "victory"]
        );
        for ending in endings {
            let game = json!({"commands": ending["path"], "seed": ending["seed"]});
            let played = server.post(&format!("{}/play", fight.api())).json(&game).reply().json();
            assert_eq!(
                played["turns"].as_array().unwrap().last().unwrap()["ending"],
                ending["ending"]
            );
        }
    }
}

#[test]
fn all_the_recipes_one_after_the_other_make_one_clean_story() {
    let server = Server::start();
    let mut text = json!(example(&server, "starter", "fr"));
    for recipe in RECIPES {
        let answer = ask(
            &server,
            "preview",
            json!({"text": text, "line": 1000, "edit": {"recipe": recipe}}),
        );
        text = answer["edited"]["text"].clone();
    }
    let verdict =
        ask(&server, "verdict", json!({"text": text, "media": ["belfry.png", "chimes.mp3"]}));
    assert_eq!((&verdict["victory"], &verdict["findings"]), (&json!("yes"), &json!([])), "{text}");
    assert_eq!(text.as_str().unwrap().matches("\n999|").count(), 1);
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn a_game_starts_in_a_room_with_what_a_real_path_gives_and_follows_that_room() {
    let server = Server::start();
    let text = example(&server, "scenario", "fr");
    let game = ask(&server, "start", json!({"text": text, "line": 36}));
    let shown =
        ask(&server, "preview", json!({"text": text, "game": game, "line": 3, "edit": "add-room"}));
    let html = shown["game"].as_str().unwrap();
    assert!(
        html.contains("Room 7") && html.contains("Victory!") && html.contains("<p>cle</p>"),
        "{html}"
    );
}

#[test]
fn an_edit_that_cannot_be_made_says_why_and_changes_nothing() {
    let server = Server::start();
    let text = example(&server, "door", "en");
    for (text, edit, why) in [
        (text.replace("2 lounge", "1 lounge"), json!("renumber"), "Two rooms have the number 1"),
        (text.clone(), json!({"move-room": 9}), "no such place"),
        (
            text.clone(),
            json!({"fix": {"code": "room-count", "line": 2, "column": 1}}),
            "has changed",
        ),
        (example(&server, "yaml", "en"), json!("add-room"), "not a .txt scenario"),
        (String::new(), json!("delete-room"), "no room"),
    ] {
        let answer = ask(&server, "preview", json!({"text": text, "line": 3, "edit": edit}));
        assert!(
            answer["edited"].is_null() && answer["notice"].as_str().unwrap().contains(why),
            "{answer}"
        );
    }
}

#[test]
fn a_draft_is_read_with_the_line_ends_that_it_would_be_published_with() {
    let server = Server::start();
    let blank_text = "T\n1\n1 a\n\n|\n999|x\n*****\n";
    let findings = |line_ends| {
        ask(&server, "preview", json!({"text": blank_text, "line_ends": line_ends}))["findings"]
            .take()
    };
    assert_eq!((findings("crlf"), &findings("lf")[0]["code"]), (json!([]), &json!("text-missing")));
}

#[test]
fn without_its_script_the_workshop_checks_a_text_and_stores_nothing() {
    let server = Server::start();
    let text = example(&server, "door", "en").replace("2|key", "2|pliers");
    let form =
        reqwest::blocking::multipart::Form::new().text("text", text.clone()).text("check", "true");
    let page = server.post("/app/workshop?lang=en").multipart(form).reply().expect(200);
    assert_eq!(page.field("text"), text);
    assert!(
        page.text().contains("“pliers” is not in any room") && page.text().contains("No: no game")
    );
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn a_number_that_is_an_exit_s_word_stays_in_the_game_when_rooms_move() {
    let server = Server::start();
    let text = "T\n3\n1 a\nx\n|\n2->3\n*****\n2 b\nx\n|\n999|x\n*****\n3 c\nx\n|\n2\n*****\n";
    let game = json!({"commands": "go 2\ngo 2"});
    let question = json!({"text": text, "game": game, "line": 3, "edit": "add-room"});
    assert_eq!(ask(&server, "preview", question)["edited"]["commands"], "go 2\ngo 3");
}

#[test]
fn a_picture_that_is_opened_as_a_text_leaves_the_workshop_open() {
    let server = Server::start();
    let file =
        reqwest::blocking::multipart::Part::bytes(b"\x89PNG\r\n\x1A\n".to_vec()).file_name("a.png");
    let form = reqwest::blocking::multipart::Form::new().part("file", file);
    let page = server.post("/app/workshop?lang=en").multipart(form).reply().expect(200).text();
    assert!(page.contains("id=\"opening-problem\"") && page.contains("PNG"), "{page}");
}

#[test]
fn yaml_keeps_its_crlf_in_the_workshop() {
    let server = Server::start();
    let text = example(&server, "yaml-starter", "en").replace('\n', "\r\n");
    let file = reqwest::blocking::multipart::Part::text(text).file_name("a.yaml");
    let form = reqwest::blocking::multipart::Form::new().part("file", file);
    server.post("/app/workshop").multipart(form).reply().says(r#"name="line_ends" value="crlf""#);
}

#[test]
fn a_room_that_still_has_its_placeholder_is_named_before_publishing() {
    let server = Server::start();
    let unwritten = |text: &str| {
        let preview = server.post("/app/workshop/preview?lang=en").json(&json!({"text": text}));
        preview.reply().json()["unwritten"].as_str().map(str::to_owned)
    };
    let starter = example(&server, "starter", "fr");
    assert!(unwritten(&starter).unwrap().starts_with("2 rooms"));
    let half_written = starter.replace("Décrivez ici le premier lieu.", "Un quai.");
    assert!(unwritten(&half_written).unwrap().contains("“arrivee”"));
    assert_eq!(unwritten(&half_written.replace("Racontez ici", "Voici")), None);
}
