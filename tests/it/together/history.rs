use reqwest::Method;
use serde_json::json;

use super::Club;
use crate::harness::{Reply, SCENARIO, SOLVE, Sending, Server, Tab, between, broken, revised};
use crate::media::{picture, sound};

/// What the history says of one revision.
fn entry(history: &Reply, number: u32) -> String {
    between(&history.text(), &format!("<b>Revision {number}</b>"), "</li>").to_owned()
}

#[test]
fn the_history_says_who_why_and_with_what_verdict() {
    let club = Club::start();
    let (bruno, history) = (club.add_member("Bruno"), club.phare.history());
    let (alice, tab) = (club.tab(club.owner()), club.tab(&bruno));
    let form = tab.upload_form(&club.phare.edit_page()).with("text", &revised());
    assert_eq!(
        form.clone().with("note", &"é".repeat(201)).send().expect(400).field("text"),
        revised()
    );
    form.with("note", "<b>la cave se remplit").send().expect(200);
    club.call(&bruno, Method::PUT, &format!("{}?force=true&note=oups", club.phare.api()), broken())
        .expect(200);
    alice
        .form(&alice.visit(&history), &format!("{history}/restore"))
        .with("revision", "2")
        .send()
        .expect(200);
    let members = alice.visit("/app/shelves/club/members");
    alice.form(&members, "/app/shelves/club/invitations").with("name", "Alice").send();

    let page = tab.visit(&history);
    for (number, words) in [
        (1, ["Alice", "Winnable", "UTC"]),
        (2, ["You", "Winnable", "&#60;b&#62;la cave se remplit"]),
        (3, ["You", "Has errors", "oups"]),
        (4, ["Alice", "Winnable", "Back to revision 2"]),
    ] {
        let entry = entry(&page, number);
        assert!(words.iter().all(|word| entry.contains(word)), "{entry}");
    }

    club.remove_member("Bruno");
    club.rename(club.owner(), &club.phare, json!({"shelf": null})).expect(200);
    assert!(entry(&alice.visit(&history), 2).contains("Bruno"));
    for public in ["/scenarios/phare", &club.phare.api()] {
        let text = club.server.get(public).expect(200).text();
        assert!(!text.contains("Bruno") && !text.contains("se remplit"));
    }
    club.server.delete(&club.phare).expect(204);
    assert!(!club.server.has_on_disk("la cave se remplit"));
}

#[test]
fn a_logs_history_has_the_verdict_of_its_logic_check() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    server.update(&log, "A1=5").expect(200);
    let page = Tab::of_owner(&server, &log).visit(&log.history());
    assert!(entry(&page, 1).contains("Solved") && entry(&page, 2).contains("Several solutions"));
}

#[test]
fn any_two_revisions_are_compared_by_word_whatever_their_encoding() {
    let club = Club::start();
    let as_windows: Vec<u8> =
        encoding_rs::WINDOWS_1252.encode(&SCENARIO.replace('\n', "\r\n")).0.into();
    let update = club.server.request(Method::PUT, &club.phare.api()).bearer_auth(club.owner());
    update.body(as_windows).reply().expect(200);
    club.server.update(&club.phare, &SCENARIO.replace("vide", "<i>pleine")).expect(200);

    let tab = club.tab(club.owner());
    let compare = |from: u32, to: u32| {
        tab.visit(&format!("{}/compare?from={from}&to={to}", club.phare.history()))
    };
    compare(1, 2).says("No line of the text changes");
    assert!(compare(1, 3).text().contains("<del>vide</del><ins>&#60;i&#62;pleine</ins>"));
    compare(3, 2).says("<ins>vide</ins>");
    compare(1, 4).expect(404);
}

#[test]
fn a_comparison_names_the_media_that_differ_and_their_addresses_survive_a_rename() {
    let server = Server::start();
    let story = server.store_story("name=nuit");
    let media = [("horloge é.png", &picture(9)[..]), ("vent.wav", &sound(100))];
    let second =
        server.send_media("name=nuit", &media).bearer_auth(story.key()).reply().expect(200).json();
    let tab = Tab::of_owner(&server, &story);
    let compare = |query: &str| tab.visit(&format!("{}/compare?{query}", story.history()));
    compare("from=1&to=2").says("“horloge é.png” is replaced").says("“vent.wav” is added");
    compare("from=2&to=1").says("“vent.wav” is removed");

    let rename = server.request(Method::PATCH, &story.api()).bearer_auth(story.key());
    assert_eq!(rename.json(&json!({"name": "jour"})).reply().json()["media"], second["media"]);
    server.get(story.medium(0)).expect(200);
}
