//! New revisions, and what each address then serves.

use serde_json::json;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Stored, YAML, broken, revised};

#[test]
fn the_name_follows_a_new_revision_and_a_number_does_not() {
    let server = Server::start();
    let scenario = server.store("name=phare", SCENARIO);
    // The first revision is now in the cache, under another spelling too.
    server.get("/scenarios/PHARE.txt").expect(200);
    assert_eq!(server.update(&scenario, &revised()).expect(200).json()["revision"], 2);
    assert_eq!(server.get("/scenarios/PHARE.txt").text(), revised());
    assert_eq!(server.get("/scenarios/phare/1.txt").text(), SCENARIO);
}

#[test]
fn a_revision_with_errors_changes_nothing() {
    let server = Server::start();
    let scenario = server.store("", SCENARIO);
    assert_eq!(server.update(&scenario, &broken()).expect(422).json()["diagnostics"][0]["line"], 7);
    assert_eq!(server.get(scenario.field("file_url")).text(), SCENARIO);
}

#[test]
fn a_revision_cannot_change_its_documents_kind() {
    let server = Server::start();
    let scenario = server.store("", SCENARIO);
    assert_eq!(server.update(&scenario, SOLVE).expect(422).json()["code"], "kind-changed");
    assert_eq!(server.get(scenario.field("file_url")).text(), SCENARIO);
}

#[test]
fn a_forced_scenario_is_stored_without_a_verdict() {
    let server = Server::start();
    assert_eq!(server.store("force=true", broken()).0["analysis"], json!(null));
}

fn moved_to_yaml(server: &Server) -> Stored {
    let scenario = server.store("name=a", SCENARIO);
    server.get("/scenarios/a.yaml").expect(404);
    let moved = server.update(&scenario, YAML).json();
    assert_eq!(moved["file_url"], format!("{}/scenarios/a.yaml", server.url));
    scenario
}

#[test]
fn the_last_txt_revision_stays_after_a_move_to_yaml() {
    let server = Server::start();
    moved_to_yaml(&server);
    assert_eq!(server.listing("/scenarios/"), ["a.txt"]);
    let texts = ["a.txt", "a.yaml", "a.yml", "a/2.yaml"]
        .map(|file| server.get(&format!("/scenarios/{file}")).text());
    assert_eq!(texts, [SCENARIO, YAML, YAML, YAML]);
    server.get("/scenarios/a/2.txt").expect(404);
}

#[test]
fn each_revision_is_played_in_its_own_format() {
    let server = Server::start();
    let scenario = moved_to_yaml(&server);
    server.get("/scenarios/a?lang=en").says("our reading of its wiki");
    let play = |body| server.post(&format!("{}/play", scenario.api())).json(&body).reply();
    assert!(play(json!({})).expect(200).json()["turns"][0]["hud"].is_object());
    let game = play(json!({"revision": 1, "commands": ["go 2"]})).expect(200).json();
    assert_eq!(game["turns"][1]["room"], 2);
}
