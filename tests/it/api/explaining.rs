//! Explanations, through the API and the command line.

use serde_json::{Value, json};

use crate::harness::{HARD_PUZZLE, MEDIUM_PUZZLE, Reply, Sending, Server};

const X_WING: &str = include_str!("../../cases/deductions/x-wing.txt");

fn explain(server: &Server, query: &str, text: &str) -> Reply {
    server.post(&format!("/api/v1/explain?{query}")).body(text.to_owned()).reply()
}

fn before_the_x_wing() -> &'static str {
    X_WING.split("X-Wing").next().unwrap()
}

#[test]
fn a_solve_repeats_and_is_a_log_that_passes_every_check() {
    let server = Server::start();
    let titled = format!("Monday\n{HARD_PUZZLE}");
    let answer = explain(&server, "", &titled).expect(200).json();
    assert_eq!(answer, explain(&server, "", &titled).json());
    let log = server.store("", answer["log"].as_str().unwrap());
    assert_eq!((&answer["solved"], &log.0["analysis"]["solved"]), (&json!(true), &json!(true)));
    assert_eq!((&log.0["diagnostics"], log.field("title")), (&json!([]), "Monday"));
    assert_eq!(log.0["steps"], answer["steps"].as_array().unwrap().len());
}

#[test]
fn by_hand_a_solve_writes_marks_and_goes_on_so_unless_told_otherwise() {
    let server = Server::start();
    let steps = |query: &str, text: &str| {
        explain(&server, query, text).expect(200).json()["steps"].as_array().unwrap().clone()
    };
    let removes = |step: &Value| step["removed"] != json!({});
    let by_hand = steps("style=hand&lang=en", MEDIUM_PUZZLE);
    assert!(!by_hand.iter().any(removes) && steps("", MEDIUM_PUZZLE).iter().any(removes));
    let is_explained_mark = |step: &Value| step["line"].as_str().unwrap().contains("mark it");
    let first_mark = by_hand.iter().position(is_explained_mark).unwrap();
    assert_eq!(
        (&by_hand[first_mark]["technique"], &by_hand[first_mark]["placed"]),
        (&json!("mark"), &json!({}))
    );

    let lines = by_hand[..=first_mark].iter().map(|step| step["line"].as_str().unwrap());
    let begun = format!("{MEDIUM_PUZZLE}\n{}", lines.collect::<Vec<_>>().join("\n"));
    assert_eq!(steps("lang=en", &begun), by_hand[first_mark + 1..]);
    assert!(steps("style=candidates", &begun).iter().any(removes));
    explain(&server, "style=pen", MEDIUM_PUZZLE).expect(400);
}

#[test]
fn a_technique_lists_its_instances_in_either_language_and_any_coordinates() {
    let server = Server::start();
    let step = |query: &str| {
        let query = format!("technique=fish&{query}");
        explain(&server, &query, before_the_x_wing()).expect(200).json()["steps"][0].clone()
    };
    let line = "X-Wing: 6 r27 c68 => F1,H1,F8,H9<>6 ; In rows 2 and 7, the two 6s can only go in columns \
        F and H. That is one for each, with no room for another. Strike out the 6 in F1, H1, F8 and H9.";
    let removed = json!({"F1": [6], "H1": [6], "F8": [6], "H9": [6]});
    assert_eq!(
        step("lang=en&coordinates=letters"),
        json!({"technique": "fish", "line": line, "placed": {}, "removed": removed, "reasons": []})
    );
    let french = step("lang=fr&coordinates=ligne-colonne")["line"].as_str().unwrap().to_owned();
    assert!(french.starts_with("X-Wing: 6 L27 C68 => L18C6,L19C8<>6 ; Dans les lignes 2 et 7"));
    explain(&server, "technique=guess", X_WING).expect(400);
}

#[test]
fn pencil_marks_that_a_placed_digit_rules_out_go_first() {
    let server = Server::start();
    // An original action erases nothing, so the 6s that see this one stay.
    let text = format!("{}H2d\nH2=6\n", before_the_x_wing());
    let answer = explain(&server, "", &text).expect(200).json();
    let first = &answer["steps"][0];
    assert_eq!((&first["technique"], &first["removed"]["F2"]), (&Value::Null, &json!([6])));
    assert_eq!(server.store("", answer["log"].as_str().unwrap()).0["diagnostics"], json!([]));
}

#[test]
fn a_puzzle_that_cannot_be_explained_is_told_why() {
    let server = Server::start();
    for (text, code) in [
        ("A1=5 B2=4".to_owned(), "several-solutions"),
        ("12345678.........9".to_owned() + &".".repeat(63), "no-solution"),
        (format!("{}r4c1=7\nr2c6,r2c8<>6", before_the_x_wing()), "wrong-elimination"),
        ("A1=5\nB2=".to_owned(), "digit-missing"),
    ] {
        let problem = explain(&server, "technique=unique-rectangle", &text).expect(422).json();
        let codes = problem["diagnostics"].as_array().unwrap().iter().map(|found| &found["code"]);
        assert_eq!(problem["code"], "unexplainable");
        assert!(codes.clone().any(|found| found == code), "{problem}");
    }
}

#[test]
fn a_puzzle_beyond_every_technique_is_left_unfinished_rather_than_guessed() {
    // Arto Inkala's puzzle of 2012.
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    assert_eq!(explain(&Server::start(), "", puzzle).expect(200).json()["solved"], false);
}

#[test]
fn the_command_line_explains_as_the_api_does_and_its_log_can_be_drawn() {
    let server = Server::start();
    let write =
        |name: &str, text: &[u8]| std::fs::write(server.folder.path().join(name), text).unwrap();
    write("grid.txt", HARD_PUZZLE.as_bytes());
    let json = server.run(&["explain", "grid.txt", "--json", "--lang", "en"]).stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json, explain(&server, "lang=en", HARD_PUZZLE).json());

    write("next.txt", &server.run(&["explain", "grid.txt", "--next"]).stdout);
    assert!(server.run(&["render", "next.txt", "--out", "out"]).stdout.starts_with(b"Wrote 2 "));
    write("open.txt", b"A1=5");
    let refusal = server.run(&["explain", "open.txt", "--lang", "en"]);
    assert_eq!(refusal.status.code(), Some(1));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("several-solutions"));
}
