//! `pasapas recheck` changes what is said of a revision, and nothing that is served.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{SCENARIO, Sending, Server, broken, project_file, sql};

fn recheck(server: &Server) -> String {
    let output = server.run(&["recheck"]);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_card_counts_the_endings_of_todays_verdict() {
    let server = Server::start();
    server.store("name=a", SCENARIO);
    let today = server.get("/scenarios/a").text();
    let outdate = "UPDATE revisions SET analysis = 'null'; UPDATE cards SET endings = 9";
    sql(&server.database(), outdate)();
    server.get("/scenarios/a?lang=en").says("9 endings");
    recheck(&server);
    assert_eq!(server.get("/scenarios/a").text(), today);
}

#[test]
fn outdated_diagnostics_and_verdicts_are_refreshed_while_the_service_runs() {
    let server = Server::start();
    let documents = [
        server.store("name=a", SCENARIO.replace("vide", "oui/non")),
        server.store("name=b&force=true", broken()),
        server.store("", "A1=5\nB2s4"),
    ];
    let answers = || documents.each_ref().map(|document| server.get(&document.api()).json());
    let today = answers();
    sql(&server.database(), "UPDATE revisions SET diagnostics = '[]', analysis = 'null'")();
    assert_ne!(answers(), today);

    assert!(recheck(&server).ends_with("3 checked, 3 changed\n"));
    assert_eq!(answers(), today);
    assert_eq!(recheck(&server), "3 checked, 0 changed\n");
}

#[test]
fn the_verdict_is_about_the_served_text_even_if_today_would_serve_another() {
    let server = Server::start();
    let scenario = server.store("name=a", "T\n1\n1 a\nx\n|\n999|Fin.\n*****\n");
    // As if an earlier release had repaired the file into this.
    let earlier_repair =
        "UPDATE revisions SET served = CAST(replace(CAST(original AS TEXT), '999', '998') AS BLOB)";
    sql(&server.database(), earlier_repair)();
    recheck(&server);
    assert!(server.get("/scenarios/a.txt").text().contains("998|Fin."));
    assert_eq!(server.get(&scenario.api()).json()["analysis"]["victory"], json!("no"));
}

#[test]
fn a_database_of_the_first_format_serves_the_same_bytes_afterwards() {
    let server = Server::on_database(&project_file("tests/fixtures/format-1.db"));
    recheck(&server);
    let expected = std::fs::read(project_file("tests/fixtures/format-1.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    for (address, text) in expected["files"].as_object().unwrap() {
        assert_eq!(&server.get(address).text(), text);
    }
}

#[test]
fn a_yaml_scenario_of_an_earlier_release_gains_its_verdict() {
    let server = Server::start();
    let text = "title: T\r\nrooms:\r\n- {id: a, text: A, events: [{end: victory}]}\r\n";
    let scenario = server.store("name=a", text);
    sql(&server.database(), "UPDATE revisions SET analysis = 'null'")();
    let page = server.request(Method::GET, "/scenarios/a?lang=en");
    page.header("cookie", scenario.cookie()).reply().says("no verdict yet");
    recheck(&server);
    assert_eq!(server.get(&scenario.api()).json()["analysis"]["victory"], json!("yes"));
    assert_eq!(server.get("/scenarios/a.yaml").text(), text);
}
