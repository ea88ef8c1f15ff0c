//! What is left of a deleted document.

use crate::harness::{SCENARIO, Sending, Server};

#[test]
fn a_deleted_scenario_is_gone_from_every_address_that_was_cached() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO);
    let files =
        [".txt", "", "/1.txt", "/1/map.svg", "/play"].map(|end| format!("/scenarios/a{end}"));
    let statuses = || {
        files
            .iter()
            .chain([&scenario.api()])
            .map(|file| server.get(file).status)
            .collect::<Vec<u16>>()
    };
    assert_eq!(statuses(), [200; 6]);
    server.delete(&scenario).expect(204);
    assert_eq!(statuses(), [410; 6]);
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn a_deleted_log_is_gone_from_every_address_that_was_cached() {
    let server = Server::start();
    let log = server.store("", "A1=5\nB2=4");
    let statuses =
        || ["1.png", "0-1.gif", "1", "../1.txt"].map(|file| server.get(&log.step(file)).status);
    assert_eq!(statuses(), [200; 4]);
    server.delete(&log).expect(204);
    assert_eq!(statuses(), [410; 4]);
}

#[test]
fn neither_its_text_nor_a_logs_name_stays_on_the_disk() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO.replace("vide", "secret-word"));
    let log = server.store("name=secret-word", "A1=5\nB2=4 secret-word");
    server.delete(&scenario).expect(204);
    server.delete(&log).expect(204);
    assert!(!server.has_on_disk("secret-word"));
}

#[test]
fn its_name_stays_its_owners_and_its_numbers_go_on() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO);
    server.delete(&scenario).expect(204);
    server.upload("name=a", SCENARIO).reply().expect(409);
    let again = server.upload("name=a", SCENARIO).bearer_auth(scenario.key()).reply().expect(201);
    assert_eq!(again.json()["revision"], 2);
    server.get("/scenarios/a/1.txt").expect(410);
    server.get("/scenarios/a/3.txt").expect(404);
}

#[test]
fn the_other_documents_stay_cached() {
    let server = Server::with(&["--uploads-per-minute", "2"]);
    let (kept, deleted) = (server.store("", "A1=5\nB2=4"), server.store("", "A1=5"));
    let gif = kept.step("0-1.gif");
    server.get(&gif).expect(200);
    // Past the rate, only a GIF that is still cached can be served.
    while server.get(&deleted.step("0-9.gif")).status != 429 {}
    server.delete(&deleted).expect(204);
    server.get(&gif).expect(200);
}
