//! The subcommands that work on files.

use serde_json::Value;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, YAML, project_file};

fn write(server: &Server, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = server.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
}

#[test]
fn check_shows_each_fault_and_fails_on_an_error() {
    let server = Server::start();
    write(&server, &[("good.txt", SOLVE), ("bad.txt", "A1=5\nB2=")]);
    assert!(server.run(&["check", "good.txt"]).status.success());
    let output = server.run(&["check", "--lang", "en", "bad.txt", "missing.txt", "good.txt"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        ["bad.txt:2:1", "The digit is missing", "missing.txt: refused", "good.txt: accepted"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    let json: Value =
        serde_json::from_slice(&server.run(&["check", "--json", "--lang", "fr", "bad.txt"]).stdout)
            .unwrap();
    assert_eq!(
        json["diagnostics"],
        server.post("/api/v1/check?lang=fr").body("A1=5\nB2=").reply().json()["diagnostics"]
    );
}

#[test]
fn render_draws_what_the_server_would() {
    let server = Server::start();
    write(&server, &[("log.txt", SOLVE)]);
    assert!(server.run(&["render", "log.txt", "--out", "out/steps"]).status.success());
    let folder = server.folder.path().join("out/steps");
    assert_eq!(folder.read_dir().unwrap().count(), 147);
    assert!(
        std::fs::read(folder.join("007.png")).unwrap()
            == server.get(&server.store("", SOLVE).step("7.png")).body
    );
}

#[test]
fn import_reports_on_each_file_and_prints_the_key() {
    let server = Server::start();
    write(
        &server,
        &[
            ("old/Le Phare.TXT", SCENARIO),
            ("old/new/b.yml", YAML),
            ("old/notes.txt", "Bonjour"),
            ("old/.htaccess", "x"),
        ],
    );
    let output = server.run(&["import", "old", "--shelf", "club"]);
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        !output.status.success()
            && report.contains("refused  old/notes.txt")
            && report.contains("2 stored, 1 refused"),
        "{report}"
    );
    assert_eq!(server.listing("/shelves/club/"), ["le-phare.txt"]);
    let key = report.split_whitespace().last().unwrap();
    write(&server, &[("old/Le Phare.TXT", &SCENARIO.replace("vide", "pleine"))]);
    let again =
        String::from_utf8(server.run(&["import", "old", "--shelf", "club", "--key", key]).stdout)
            .unwrap();
    assert!(
        again.contains("updated  old/Le Phare.TXT") && again.contains("unchanged old/new/b.yml"),
        "{again}"
    );
}

#[test]
fn export_writes_the_same_bytes_at_the_same_addresses() {
    let server = Server::start();
    let (scenario, log, deleted) = (
        server.store("name=a&shelf=club", SCENARIO),
        server.store("", "A1=5\nB2=4"),
        server.store("name=b", SCENARIO),
    );
    server.update(&scenario, YAML).expect(200);
    server.delete(&deleted).expect(204);
    assert!(server.run(&["export", "site"]).status.success());
    let site = server.folder.path().join("site");
    let of_scenario =
        ["a.txt", "a.yml", "a/1.txt", "a/2.yaml"].map(|file| format!("/shelves/club/{file}"));
    for address in ["0.png", "1.svg", "1-bare-2x.png", "../1.txt"]
        .map(|file| log.step(file))
        .into_iter()
        .chain(of_scenario)
    {
        assert!(
            std::fs::read(site.join(&address[1..])).unwrap() == server.get(&address).body,
            "{address}"
        );
    }
    assert!(
        std::fs::read_to_string(site.join("shelves/club/index.html"))
            .unwrap()
            .contains("<a href=\"a.txt\">")
    );
    assert!(!site.join("scenarios/b.txt").exists());
    assert!(!server.run(&["export", "site"]).status.success());
}

#[test]
fn the_manual_has_every_setting() {
    let help = String::from_utf8(Server::start().run(&["serve", "--help"]).stdout).unwrap();
    let manual = std::fs::read_to_string(project_file("docs/running.md")).unwrap();
    let flags: Vec<&str> =
        help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.len() > 10);
    for flag in flags {
        assert!(manual.contains(&format!("| `--{flag}` |")), "{flag}");
        assert!(
            help.contains(&format!("PASAPAS_{}", flag.to_uppercase().replace('-', "_"))),
            "{flag}"
        );
    }
}

/// Imports the folder `old`, and returns the report.
fn import(server: &Server, key: &str) -> String {
    String::from_utf8(server.run(&["import", "old", "--key", key]).stdout).unwrap()
}

#[test]
fn import_never_makes_one_file_a_revision_of_its_namesake() {
    let server = Server::start();
    let owner = server.store("", SOLVE);
    let namesake = SCENARIO.replace("vide", "pleine");
    for top in [SCENARIO, &SCENARIO.replace("monter->3", "monter->8")] {
        write(&server, &[("old/Phare.txt", top), ("old/Archives/phare.txt", &namesake)]);
        let report = import(&server, owner.key());
        assert!(report.contains("old/Phare.txt already has the name phare"), "{report}");
        assert_eq!(server.get("/scenarios/phare.txt").text(), SCENARIO);
        server.get("/scenarios/phare/2.txt").expect(404);
    }
}

#[test]
fn import_knows_the_logs_of_an_earlier_run() {
    let server = Server::start();
    let owner = server.store("name=renamed", "A1=3");
    write(&server, &[("old/a.txt", "A1=1"), ("old/sub/a.txt", "A1=2"), ("old/b.txt", "A1=3")]);
    import(&server, owner.key());
    write(&server, &[("old/sub/a.txt", "A1=2\nB2=4")]);
    let report = import(&server, owner.key());
    for line in ["unchanged old/a.txt", "updated  old/sub/a.txt", "unchanged old/b.txt"] {
        assert!(report.contains(line), "{report}");
    }
    let list = server.request(reqwest::Method::GET, "/api/v1/documents").bearer_auth(owner.key());
    assert_eq!(list.reply().json()["documents"].as_array().unwrap().len(), 3);
}
