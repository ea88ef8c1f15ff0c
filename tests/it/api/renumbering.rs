//! `POST /renumber`, and the command that does the same.

use crate::harness::{Sending, Server};

fn scenario([first, second]: [u32; 2]) -> String {
    format!("T\n2\n{first} a\nx\n|\n{second}\nv_valeur_v\n*****\n{second} b\nx\n|\n999|x\n*****\n")
}

#[test]
fn renumbering_answers_the_new_text_and_stores_nothing() {
    let server = Server::start();
    let renumber = |numbers| server.post("/api/v1/renumber").body(scenario(numbers)).reply();
    let answer = renumber([20, 10]).expect(200).json();
    assert_eq!(answer["text"], scenario([1, 2]));
    assert_eq!(answer["diagnostics"][0]["code"], "computed-destination");
    assert_eq!(renumber([7, 7]).expect(422).json()["diagnostics"][0]["code"], "room-number-twice");
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn the_command_prints_the_new_text_and_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    let run = |numbers| {
        std::fs::write(&file, scenario(numbers)).unwrap();
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_pasapas"))
            .arg("renumber")
            .arg(&file)
            .output()
            .unwrap();
        assert_eq!(std::fs::read_to_string(&file).unwrap(), scenario(numbers));
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(run([20, 10]), (true, scenario([1, 2])));
    assert_eq!(run([7, 7]), (false, String::new()));
}
