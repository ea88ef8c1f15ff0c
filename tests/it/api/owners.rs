//! What an owner's key allows, and nobody else's does.

use reqwest::Method;
use serde_json::json;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Stored, YAML, revised};

const ANSI: &[u8] = include_bytes!("../../cases/scenario/windows-1252.txt");

#[test]
fn someone_elses_name_is_refused() {
    let server = Server::start();
    server.store("name=a", SCENARIO);
    let stranger = server.store("", SOLVE);
    let refusal = server.upload("name=a", revised()).bearer_auth(stranger.key()).reply();
    assert_eq!(refusal.expect(409).json()["code"], "name-taken");
    assert_eq!(server.get("/scenarios/a.txt").text(), SCENARIO);
}

#[test]
fn someone_elses_shelf_is_refused() {
    let server = Server::start();
    server.store("name=a&shelf=club", SCENARIO);
    let stranger = server.store("", SOLVE);
    let refusal = server.upload("name=b&shelf=club", SCENARIO).bearer_auth(stranger.key()).reply();
    assert_eq!(refusal.expect(403).json()["code"], "shelf-taken");
    assert_eq!(server.listing("/shelves/club/"), ["a.txt"]);
}

#[test]
fn an_unknown_key_does_not_make_a_new_owner() {
    let server = Server::start();
    let refusal = server.upload("", SCENARIO).bearer_auth("unknown").reply();
    assert_eq!(refusal.expect(401).json()["code"], "unknown-key");
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn only_the_owner_revises_deletes_or_reads_an_original() {
    let server = Server::start();
    let (scenario, stranger) = (server.store("", SCENARIO), server.store("", SOLVE));
    let original = format!("{}/revisions/1/original", scenario.api());
    for (method, address) in
        [(Method::PUT, scenario.api()), (Method::DELETE, scenario.api()), (Method::GET, original)]
    {
        let request = || server.request(method.clone(), &address).body(revised());
        request().reply().expect(401);
        request().bearer_auth(stranger.key()).reply().expect(403);
    }
    assert_eq!(server.get(&scenario.api()).json()["revision"], 1);
}

#[test]
fn an_original_comes_back_byte_for_byte() {
    let server = Server::start();
    let scenario = server.store("name=a", ANSI);
    let address = format!("{}/revisions/1/original", scenario.api());
    let original = server.request(Method::GET, &address).bearer_auth(scenario.key()).reply();
    assert_eq!(original.body, ANSI);
    assert_eq!(original.header("content-disposition"), "attachment; filename=\"a.txt\"");
}

#[test]
fn the_archive_holds_every_original_of_its_owner() {
    let server = Server::start();
    let scenario = server.store("name=a&shelf=club", ANSI);
    server.update(&scenario, YAML).expect(200);
    server.store("", SOLVE);
    let archive =
        server.request(Method::GET, "/api/v1/archive").bearer_auth(scenario.key()).reply();
    let expected = [
        ("shelves/club/a/1.txt".to_owned(), ANSI.to_vec()),
        ("shelves/club/a/2.yaml".to_owned(), YAML.into()),
    ];
    assert_eq!(archive.zip_entries(), expected);
}

#[test]
fn a_replaced_key_stops_working_at_once() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let new = Stored(server.post("/api/v1/key").bearer_auth(log.key()).reply().expect(200).json());
    server.delete(&log).expect(401);
    server.request(Method::DELETE, &log.api()).bearer_auth(new.key()).reply().expect(204);
}

#[test]
fn an_owner_pages_through_their_own_documents() {
    let server = Server::start();
    let first = server.store("name=0", "A1=1");
    server.store("name=theirs", "A1=1");
    for number in 1..=100 {
        server
            .upload(&format!("name={number}"), "A1=1")
            .bearer_auth(first.key())
            .reply()
            .expect(201);
    }
    let page = |address: &str| {
        server.request(Method::GET, address).bearer_auth(first.key()).reply().expect(200).json()
    };
    let newest = page("/api/v1/documents");
    let oldest = page(newest["next"].as_str().unwrap());
    assert_eq!(
        [
            &newest["documents"][0]["name"],
            &newest["documents"][99]["name"],
            &oldest["documents"][0]["name"]
        ],
        ["100", "1", "0"]
    );
    assert_eq!((oldest["documents"].as_array().unwrap().len(), &oldest["next"]), (1, &json!(null)));
    server.get("/api/v1/documents").expect(401);
}
