//! The language switch.

use reqwest::Method;

use crate::harness::{SCENARIO, Sending, Server};

#[test]
fn switching_keeps_the_upload_form_and_stores_nothing() {
    let server = Server::start();
    let switched = server.form(&[("text", SCENARIO), ("language", "en")]).reply().expect(200);
    assert_eq!(switched.field("text"), SCENARIO);
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn the_chosen_language_wins_over_the_browsers() {
    let server = Server::start();
    let cookie = server.form(&[("language", "en")]).reply().cookie();
    let home = server.request(Method::GET, "/").header("accept-language", "fr");
    home.header("cookie", cookie).reply().says("<html lang=\"en\">");
}

#[test]
fn switching_leads_back_to_this_site_only() {
    let server = Server::start();
    for (back, expected) in
        [("/app/files", "/app/files"), ("//elsewhere.example", "/"), ("/\\elsewhere.example", "/")]
    {
        let reply =
            server.post("/app/language").form(&[("language", "fr"), ("back", back)]).reply();
        assert_eq!(reply.header("location"), expected);
    }
}
