//! Media in an import, an export, an owner's archive and the operator's pages.

use reqwest::Method;

use super::{STORY, form, picture, sound, zip_of};
use crate::harness::{Sending, Server, between};

#[test]
fn an_import_gives_each_scenario_the_nearest_files_that_it_names() {
    let server = Server::start();
    let zip = zip_of(&[("trois.txt", STORY.as_bytes()), ("nocturne.wav", &sound(30))]);
    for (path, bytes) in [
        ("un/un.txt", STORY.into()),
        ("un/sons/nocturne.wav", sound(10)),
        ("deux/deux.txt", STORY.replace("Nuit", "GIF party").into()),
        ("deux/nocturne.wav", sound(20)),
        ("oubliee.png", picture(0)),
        ("archive.zip", zip),
    ] {
        let path = server.folder.path().join("site").join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let output = server.run(&["import", "site"]);
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("unused   site/oubliee.png"), "{printed}");
    for (name, samples) in [("un", 10), ("deux", 20), ("trois", 30)] {
        let text = server.get(&format!("/scenarios/{name}.txt")).text();
        assert_eq!(server.get(between(&text, "<<", ">>")).body, sound(samples));
    }
}

#[test]
fn an_export_holds_the_media_and_links_to_them() {
    let server = Server::start();
    server.store_story("");
    assert!(
        server.run(&["export", "out", "--public-url", "https://example.org/jeux"]).status.success()
    );
    let read = |path: &str| std::fs::read(server.folder.path().join("out").join(path)).unwrap();
    let text = String::from_utf8(read("scenarios/nuit.txt")).unwrap();
    assert!(read(between(&text, "<<https://example.org/jeux/", ">>")) == sound(200_000));

    let unlinked = server.run(&["export", "again"]);
    assert!(String::from_utf8_lossy(&unlinked.stderr).contains("--public-url"));
}

#[test]
fn an_owners_archive_has_each_medium_once() {
    let server = Server::start();
    let stored = server.store_story("");
    server.revise_media(&stored, form(STORY, &[("nocturne.wav", &sound(10))])).expect(200);
    let archive = server.request(Method::GET, "/api/v1/archive").bearer_auth(stored.key()).reply();
    let entries = archive.zip_entries();
    let names: Vec<&str> =
        entries.iter().map(|(name, _)| &name["scenarios/nuit/".len()..]).collect();
    assert_eq!(names, ["1.txt", "1/horloge é.png", "1/nocturne.wav", "2.txt", "2/nocturne.wav"]);
    assert!(entries[2].1 == sound(200_000));
}

#[test]
fn the_operator_finds_a_scenario_from_a_mediums_address_and_sees_all_its_media() {
    let key = "sixteen-characters-or-more";
    let server = Server::with(&["--admin-key", key]);
    let stored = server.store_story("");
    server.revise_media(&stored, form(STORY, &[]).text("remove_media", "nocturne.wav")).expect(200);
    let cookie = server.post("/app/admin").form(&[("key", key)]).reply().cookie();
    let visit =
        |address: &str| server.request(Method::GET, address).header("cookie", &cookie).reply();
    visit(&format!("/app/admin?search={}", stored.medium(1))).says(stored.field("id"));
    let path = stored.medium(1).replace(&server.url, "");
    visit("/scenarios/nuit").says(&path);
    assert!(!server.get("/scenarios/nuit").text().contains(&path));
}

#[test]
fn a_recheck_knows_a_revisions_media() {
    let server = Server::start();
    server.store_story("");
    assert_eq!(String::from_utf8_lossy(&server.run(&["recheck"]).stdout), "1 checked, 0 changed\n");
}
