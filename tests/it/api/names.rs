//! Names and shelves, and how the bot finds a scenario by them.

use reqwest::blocking::multipart::{Form, Part};
use serde_json::json;

use crate::harness::{SCENARIO, Sending, Server, between, revised};

#[test]
fn a_scenario_is_listed_on_its_own_shelf_and_no_other() {
    let server = Server::start();
    let scenario = server.store("name=phare&shelf=Mon%20Club", SCENARIO);
    assert_eq!(scenario.field("base_url"), format!("{}/shelves/mon-club/", server.url));
    assert_eq!(server.listing(scenario.field("base_url")), ["phare.txt"]);
    assert!(server.listing("/scenarios/").is_empty());
    server.get("/shelves/other/").expect(404);
}

#[test]
fn a_shelf_without_its_slash_redirects_as_the_bot_can_follow() {
    let server = Server::start();
    server.store("shelf=club", SCENARIO);
    assert_eq!(server.get("/shelves/club").expect(301).header("location"), "/shelves/club/");
}

#[test]
fn a_file_is_plain_text_in_any_letter_case_and_is_always_revalidated() {
    let server = Server::start();
    server.store("name=phare&shelf=club", SCENARIO);
    let file = server.get("/shelves/Club/PHARE.TXT").expect(200);
    assert_eq!(file.text(), SCENARIO);
    assert_eq!(file.header("content-type"), "text/plain; charset=utf-8");
    assert_eq!(file.header("cache-control"), "no-cache");
}

#[test]
fn a_name_comes_from_the_parameter_then_the_file_then_the_title() {
    let server = Server::start();
    let with_file = |query: &str, file_name: &'static str| {
        let form = Form::new()
            .percent_encode_noop()
            .part("file", Part::text(SCENARIO).file_name(file_name));
        server
            .post(&format!("/api/v1/documents?{query}"))
            .multipart(form)
            .reply()
            .expect(201)
            .json()["name"]
            .clone()
    };
    assert_eq!(with_file("name=L%27%C5%93il_2.txt", "a.txt"), "l-oeil_2");
    assert_eq!(with_file("name=", "Château Hanté (1).TXT"), "chateau-hante-1");
    assert_eq!(with_file("", "???.txt"), "le-phare");
    server.upload("name=%3F%3F", SCENARIO).reply().expect(400);
}

#[test]
fn only_an_explicit_name_replaces_the_owners_scenario() {
    let server = Server::start();
    let first = server.store("", SCENARIO);
    let again =
        |query: &str, text: &str| server.upload(query, text).bearer_auth(first.key()).reply();
    again("", &revised()).expect(409);
    assert_eq!(again("name=le-phare", SCENARIO).expect(200).json()["revision"], 1);
    let second = again("name=le-phare", &revised()).expect(200).json();
    assert_eq!((&second["revision"], second.get("key")), (&json!(2), None));
}

#[test]
fn a_repaired_link_to_this_service_still_leads_there() {
    let server = Server::start();
    server.store("name=navire&shelf=nord", SCENARIO);
    for file in ["navire.txt", "navire/1/map.svg", "navire/play?seed=1"] {
        let link = format!("{}/shelves/nord/{file}", server.url);
        let linking = server.store(
            &format!("name=lien-{}", file.len()),
            SCENARIO.replace("Une cabane vide.", &format!("[[{link}]]")),
        );
        let served = server.get(linking.field("file_url")).text();
        let repaired = between(&served, "[[", "]]");
        assert!(repaired.contains("/%6Eord/%6Eavire"), "{repaired}");
        assert_eq!(server.get(repaired).expect(200).body, server.get(&link).body);
    }
}
