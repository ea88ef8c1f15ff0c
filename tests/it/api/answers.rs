//! What the API answers, whole. A released field may be added to, and never changed.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{SCENARIO, Sending, Server, YAML, broken};

const LOG_WITH_A_MISTAKE: &str = "Un titre\n\
    E1=4 I1=5 A2=8 B2=9 E2=1 C3=2 A4=3 C4=4 F4=6 H4=8 I4=1 F5=5 H5=6 I6=4 E7=6 G7=1 I7=7 A8=5 F8=9 A9=9 B9=7 D9=3 G9=2\n\
    I9=6\nA1=1\n";

#[test]
fn a_new_log() {
    let server = Server::start();
    assert_snapshot!(server.upload("lang=en", LOG_WITH_A_MISTAKE).reply().snapshot(&server));
}

#[test]
fn a_new_scenario() {
    let server = Server::start();
    assert_snapshot!(server.upload("lang=en&shelf=club", SCENARIO).reply().snapshot(&server));
}

#[test]
fn a_new_yaml_scenario() {
    let server = Server::start();
    assert_snapshot!(server.upload("lang=en", YAML).reply().snapshot(&server));
}

#[test]
fn a_check_that_finds_a_trap() {
    let server = Server::start();
    let text = "T\n3\n1 a\nx\n|\n2\n3\n*****\n2 b\nx\n|\n999|G\n*****\n3 c\nx\n|\n3\n*****\n";
    assert_snapshot!(server.post("/api/v1/check?lang=en").body(text).reply().snapshot(&server));
}

#[test]
fn a_refused_file() {
    let server = Server::start();
    assert_snapshot!(server.upload("lang=en", broken()).reply().snapshot(&server));
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn a_game() {
    let server = Server::start();
    let scenario = server.store("", include_str!("../../../static/examples/en/scenario.txt"));
    let game = json!({"commands": ["take key", "go nowhere"]});
    let reply = server.post(&format!("{}/play?lang=en", scenario.api())).json(&game).reply();
    assert_snapshot!(reply.snapshot(&server));
}

#[test]
fn the_description() {
    let server = Server::start();
    assert_snapshot!(server.get("/api/v1/openapi.json").snapshot(&server));
}

#[test]
fn an_empty_body_is_checked_as_an_empty_file() {
    let server = Server::start();
    let check = server.post("/api/v1/check").reply().expect(200).json();
    assert_eq!(check["diagnostics"][0]["code"], "empty-file");
}

#[test]
fn the_description_defines_every_schema_that_it_names() {
    let server = Server::start();
    let description = server.get("/api/v1/openapi.json");
    for reference in description.text().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(description.json()["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn messages_follow_the_parameter_then_the_header_then_french() {
    let server = Server::start();
    let message = |query: &str, header: &str| {
        let check = server
            .post(&format!("/api/v1/check?{query}"))
            .header("accept-language", header)
            .body("A1=5\nB2=0")
            .reply()
            .expect(200)
            .json();
        assert_eq!((&check["accepted"], &check["kind"]), (&json!(false), &json!("sudoku")));
        check["diagnostics"][0]["message"].clone()
    };
    assert_eq!(message("", "en-US"), "0 is not a sudoku digit.");
    assert_eq!(message("lang=fr", "en-US"), "0 n’est pas un chiffre de sudoku.");
    assert_eq!(message("", "de"), message("lang=fr", "en"));
}
