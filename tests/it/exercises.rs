//! Exercises, from the API, the command line and their pages.

use serde_json::{Value, json};

use crate::harness::{Sending, Server, between};

fn position(server: &Server, query: &str) -> String {
    let answer = server.get(&format!("/api/v1/exercise?{query}")).expect(200).json();
    answer["position"].as_str().unwrap().to_owned()
}

fn first_move(server: &Server, position: String) -> Value {
    let answer = server.post("/api/v1/explain?next=true").body(position).reply().json();
    answer["steps"][0].clone()
}

#[test]
fn an_exercise_uploads_and_its_technique_is_the_next_move() {
    let server = Server::start();
    let third = position(&server, "technique=xy-wing&number=3");
    assert_eq!(server.store("", &third).0["diagnostics"], json!([]));
    assert_eq!(first_move(&server, third.clone())["technique"], "xy-wing");
    let mut command = crate::harness::clean(env!("CARGO_BIN_EXE_pasapas"));
    let printed = command.args(["exercise", "--technique", "xy-wing", "--number", "3"]).output();
    assert_eq!(printed.unwrap().stdout, format!("{third}\n").into_bytes());
}

#[test]
fn an_exercise_that_does_not_exist_is_a_clear_error() {
    let server = Server::start();
    for (query, status) in [
        ("technique=fish&number=0", 404),
        ("technique=fish&number=9999", 404),
        ("technique=fish&number=-1", 400),
        ("technique=guessing&number=1", 400),
        ("number=1", 400),
    ] {
        server.get(&format!("/api/v1/exercise?{query}")).expect(status);
    }
    for address in ["fish/0", "fish/01", "fish/x", "guessing/1"] {
        server.get(&format!("/exercises/{address}")).expect(404);
    }
}

#[test]
fn hints_give_the_digit_then_the_place_then_the_move() {
    let server = Server::start();
    let ask = |question: Value| {
        server.post("/app/exercises/fish/1?lang=en").json(&question).reply().expect(200).json()
    };
    let [digit, place, shown] = ["digit", "place", "move"].map(|hint| ask(json!({"hint": hint})));
    assert!(digit["text"].as_str().unwrap().starts_with("The candidate to remove is a "));
    assert!(place["text"].as_str().unwrap().contains("Look at "));
    assert_eq!([&digit["outcome"], &shown["outcome"]], ["hinted", "shown"]);
    assert!(digit["svg"].is_null() && place["svg"] != shown["svg"]);
    let on_a_border = json!({"answer": ["hB2", "1"]});
    server.post("/app/exercises/fish/1").json(&on_a_border).reply().expect(400);
}

#[test]
fn a_named_step_leads_to_its_technique_and_another_step_nowhere() {
    let server = Server::start();
    let puzzle = position(&server, "technique=naked-subset&number=1");
    let solve = server.post("/api/v1/explain?lang=fr").body(puzzle).reply().json();
    let log = server.store("", solve["log"].as_str().unwrap());
    let link = |step: &str| {
        between(&server.get(&log.step(step)).text(), "<a id=\"practise\"", ">").to_owned()
    };
    let steps = solve["steps"].as_array().unwrap();
    for (number, step) in (1..).zip(steps).take(4) {
        let technique = step["technique"].as_str().unwrap();
        let wanted = format!("/app/help/techniques/{technique}\"");
        assert!(link(&number.to_string()).contains(&wanted), "{technique}");
    }
    assert!(!link("0").contains("href"));
    server.get("/app/help/techniques/naked-subset").says("/exercises/naked-subset/30");
}
