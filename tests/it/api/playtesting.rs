//! `POST /playtest`, and the command that does the same.

use crate::harness::{Sending, Server, YAML, broken};

const KENNEL: &str =
    "T\n2\n1 cour\nUn chien.\n|\ndonner:os|null|2|a|b\n*****\n2 fin\nx\n|\n999|x\n*****\n";

#[test]
fn a_playtest_repeats_stores_nothing_and_is_the_same_on_the_command_line() {
    let server = Server::start();
    let answer = server.post("/api/v1/playtest?lang=en").body(KENNEL).reply().expect(200).json();
    assert_eq!((&answer["games"], &answer["gave_up"][0]["games"]), (&1000.into(), &1000.into()));
    assert_eq!(answer["unhinted"][0]["command"], "action donner os");
    assert!(server.listing("/scenarios/").is_empty());

    let file = server.database().with_file_name("kennel.txt");
    std::fs::write(&file, KENNEL.replace('\n', "\r\n")).unwrap();
    let file = file.to_str().unwrap();
    let as_json = server.run(&["playtest", "--json", "--lang", "en", file]);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&as_json.stdout).unwrap(), answer);
    let in_words = server.run(&["playtest", "--lang", "en", file]);
    assert!(!in_words.status.success());
    assert!(
        String::from_utf8(in_words.stdout)
            .unwrap()
            .contains("kennel.txt:6: “action donner os” is needed")
    );
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason() {
    let server = Server::start();
    let refusal =
        |text: String| server.post("/api/v1/playtest").body(text).reply().expect(422).json();
    assert_eq!(
        refusal(":: Start\n[[End]]\n:: End\nBye".to_owned())["diagnostics"][0]["code"],
        "not-playtestable"
    );
    assert_eq!(refusal(broken())["diagnostics"][0]["severity"], "error");
}

#[test]
fn a_yaml_scenario_is_playtested_too() {
    let report = Server::start().post("/api/v1/playtest").body(YAML).reply().expect(200).json();
    assert_eq!([&report["endings"][0]["room"], &report["endings"][0]["games"]], [4, 1000]);
}
