//! ZIP files, as other programs read them.

use std::io::Cursor;

use reqwest::Method;
use zip::{CompressionMethod, ZipArchive};

use crate::harness::{Reply, SCENARIO, Sending, Server, Stored, sql};

fn archive(server: &Server, owner: &Stored) -> Reply {
    server.request(Method::GET, "/api/v1/archive").bearer_auth(owner.key()).reply().expect(200)
}

#[test]
fn an_entry_whose_size_comes_after_it_is_compressed_as_java_requires() {
    const SIZE_COMES_AFTER: u8 = 1 << 3;
    let server = Server::start();
    let log = server.store("", "A1=5\nB2=4");
    for reply in [archive(&server, &log), server.get(&log.step("0-1.zip"))] {
        let mut zip = ZipArchive::new(Cursor::new(&reply.body)).unwrap();
        let is_compressed = zip.by_index(0).unwrap().compression() == CompressionMethod::Deflated;
        let flags_of_first_entry = reply.body[6];
        assert!(is_compressed || flags_of_first_entry & SIZE_COMES_AFTER == 0);
    }
}

#[test]
fn an_entry_is_dated_when_its_revision_was_uploaded() {
    let server = Server::start();
    let log = server.store("", "A1=5\nB2=4");
    sql(&server.database(), "UPDATE revisions SET created_at = '2026-03-04T05:06:08Z'")();
    for reply in [archive(&server, &log), server.get(&log.step("0-1.zip"))] {
        let mut zip = ZipArchive::new(Cursor::new(&reply.body)).unwrap();
        let date = zip.by_index(0).unwrap().last_modified().unwrap();
        assert_eq!(date.to_string(), "2026-03-04 05:06:08");
    }
}

#[test]
fn an_archive_walks_the_owners_revisions_in_order_and_skips_all_others() {
    let server = Server::start();
    let first = server.store("name=a", SCENARIO);
    let upload = |name: &str, word: &str| {
        let request = server.upload(&format!("name={name}"), SCENARIO.replace("vide", word));
        Stored(request.bearer_auth(first.key()).reply().json())
    };
    server.store("name=theirs", SCENARIO);
    let deleted = upload("deleted", "un");
    server.request(Method::DELETE, &deleted.api()).bearer_auth(first.key()).reply().expect(204);
    for (name, word) in [("b", "un"), ("a", "deux"), ("b", "deux")] {
        upload(name, word);
    }
    let names: Vec<String> =
        archive(&server, &first).zip_entries().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["a/1", "a/2", "b/1", "b/2"].map(|file| format!("scenarios/{file}.txt")));
}
