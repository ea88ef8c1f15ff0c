//! `POST /convert`, and the command that does the same.

use crate::harness::{Sending, Server, project_file};

#[test]
fn a_story_is_refused_as_it_is_and_stored_once_it_is_converted() {
    let server = Server::start();
    let file = project_file("tests/cases/stories/sugarcube-key.txt");
    let story = std::fs::read(&file).unwrap();
    let refusal = server.upload("name=story", &story).reply().expect(422).json();
    assert_eq!(refusal["diagnostics"][0]["code"], "story-to-convert");

    let answer = server.post("/api/v1/convert?lang=en").body(story).reply().expect(200).json();
    let left_out = answer["diagnostics"].as_array().unwrap().last().unwrap();
    assert_eq!((&left_out["code"], &left_out["line"]), (&"not-converted".into(), &18.into()));
    assert!(server.listing("/scenarios/").is_empty());
    let text = answer["text"].as_str().unwrap();
    assert_eq!(server.store("name=story", text).0["analysis"]["victory"], "yes");

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pasapas"));
    let output = command.args(["convert", "--lang", "en"]).arg(file).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), text);
    server.post("/api/v1/convert").body("Dear diary").reply().expect(422);
}
