//! What any release stored opens in this one.

use reqwest::Method;
use serde_json::Value;

use crate::harness::{SCENARIO, Sending, Server, Stored, project_file, sql};

#[test]
fn a_database_of_the_first_format_opens_whole() {
    assert_opens_whole("format-1");
}

#[test]
fn a_database_of_the_second_format_opens_whole() {
    assert_opens_whole("format-2");
}

#[test]
fn a_database_of_the_third_format_opens_whole() {
    assert_opens_whole("format-3");
}

/// Never make a fixture again: it stands for what users have on their disks.
fn assert_opens_whole(fixture: &str) {
    let server = Server::on_database(&project_file(&format!("tests/fixtures/{fixture}.db")));
    let expected: Value = serde_json::from_slice(
        &std::fs::read(project_file(&format!("tests/fixtures/{fixture}.json"))).unwrap(),
    )
    .unwrap();
    for (address, text) in expected["files"].as_object().unwrap() {
        assert_eq!(&server.get(address).expect(200).text(), text);
    }
    for (address, bytes) in expected["media"].as_object().into_iter().flatten() {
        assert_eq!(&hex::encode(server.get(address).expect(200).body), bytes);
    }
    for (address, words) in expected["words"].as_object().into_iter().flatten() {
        server.get(address).says(words.as_str().unwrap());
    }
    for (address, status) in expected["statuses"].as_object().unwrap() {
        assert_eq!(&server.get(address).status, status, "{address}");
    }
    let owner = Stored(expected.clone());
    let listed = server
        .request(Method::GET, "/api/v1/documents")
        .bearer_auth(owner.key())
        .reply()
        .expect(200)
        .json();
    for (index, document) in expected["documents"].as_array().unwrap().iter().enumerate() {
        for (pointer, value) in document.as_object().unwrap() {
            assert_eq!(listed["documents"][index].pointer(pointer), Some(value), "{pointer}");
        }
    }
    assert_eq!(
        server
            .upload("name=phare&shelf=club", SCENARIO)
            .bearer_auth(owner.key())
            .reply()
            .expect(200)
            .json()["revision"],
        3
    );
}

#[test]
fn what_a_later_version_said_of_a_revision_does_not_stop_it_being_served() {
    let server = Server::start();
    let log = server.store("", "A1=5\nB2s4");
    server.upload("name=a", SCENARIO).bearer_auth(log.key()).reply().expect(201);
    sql(
        &server.database(),
        r#"UPDATE revisions SET analysis = '{"victory": "probably"}',
            diagnostics = json_insert(diagnostics, '$[#]', json('{"code": "from-the-future"}'))"#,
    )();
    let pages = ["/scenarios/a", "/scenarios/a/play", "/app/files", &log.step("1")];
    for address in pages.into_iter().chain(["/scenarios/a.txt", &log.step("1.png")]) {
        server.request(Method::GET, address).header("cookie", log.cookie()).reply().expect(200);
    }
    let list = server.request(Method::GET, "/api/v1/documents").bearer_auth(log.key()).reply();
    assert_eq!(list.expect(200).json()["documents"][1]["diagnostics"], log.0["diagnostics"]);
}
