//! A shelf's cards, and its search.

use crate::harness::{
    SCENARIO, Sending, Server, Stored, YAML, between, broken, eventually, project_file,
};

fn write_card(server: &Server, stored: &Stored, summary: &str) -> crate::harness::Reply {
    let request = server.post(&format!("/app/files/{}/card", stored.field("id")));
    let fields = [("summary", summary), ("author", "Les Veilleurs")];
    request.header("cookie", stored.cookie()).form(&fields).reply()
}

fn cards(server: &Server, query: &str) -> Vec<String> {
    let page = server.get(&format!("/scenarios/{query}")).expect(200).text();
    page.split("<h2><a href=\"").skip(1).map(|rest| between(rest, "", "\"").to_owned()).collect()
}

#[test]
fn a_card_and_a_links_preview_show_the_owners_words_and_the_first_picture() {
    let server = Server::start();
    let stored = server.store_story("");
    write_card(&server, &stored, "Une <b>nuit</b>\r\nsans lune.").expect(303);
    server.update(&stored, &crate::media::STORY.replace("noir", "nuit")).expect(200);
    let shelf = server.get("/scenarios/?lang=en");
    shelf.says("By Les Veilleurs").says("Une <b>nuit</b> sans lune.").says("2 rooms · 1 ending");
    shelf.says(&stored.medium(0).replace(&server.url, "")).says("href=\"nuit/play\"");
    assert!(!shelf.text().contains("<b>nuit") && !shelf.text().contains("Has errors"));
    for page in ["/scenarios/nuit", "/scenarios/nuit/play"] {
        let image = format!("og:image\" content=\"{}\"", stored.medium(0));
        server.get(page).says(&image).says("og:description\" content=\"Une <b>nuit");
    }

    server.delete(&stored).expect(204);
    eventually("the summary is off the disk", || !server.has_on_disk("sans lune"));
}

#[test]
fn only_its_owner_writes_on_a_card_and_a_refusal_keeps_the_words() {
    let server = Server::start();
    let (stored, other) = (server.store("name=a", SCENARIO), server.store("name=b", SCENARIO));
    let address = format!("/app/files/{}/card", stored.field("id"));
    server.post(&address).form(&[("summary", "x")]).reply().expect(401);
    server
        .post(&address)
        .header("cookie", other.cookie())
        .form(&[("summary", "x")])
        .reply()
        .expect(403);
    let long = "é".repeat(401);
    assert_eq!(write_card(&server, &stored, &long).expect(400).field("summary"), long);
    write_card(&server, &server.store("", "A1=5"), "x").expect(404);
}

#[test]
fn a_card_says_when_a_scenario_has_errors_or_cannot_be_played_here() {
    let server = Server::start();
    server.store("name=a&force=true", broken());
    server.store("name=b", YAML);
    let shelf = server.get("/scenarios/?lang=en");
    assert!(!shelf.says("Has errors").says("Played on Discord").text().contains("b/play"));
}

#[test]
fn cards_are_paged_and_searched_while_the_bot_gets_every_file() {
    let server = Server::start();
    let first = server.store_story("name=premier");
    write_card(&server, &first, "L’Été à Noël").expect(303);
    for number in 0..30 {
        server.store(&format!("name=s{number}"), SCENARIO);
    }
    assert_eq!(server.listing("/scenarios/").len(), 31);
    assert_eq!(server.listing("/scenarios/?before=x").len(), 31);
    assert_eq!((cards(&server, "").len(), cards(&server, "")[0].as_str()), (24, "s29"));
    let next = format!("?before={}", between(&server.get("/scenarios/").text(), "?before=", "\""));
    assert_eq!(cards(&server, &next), ["s5", "s4", "s3", "s2", "s1", "s0", "premier"]);
    for search in ["noel+ETE", "veilleur", "Nuit", "prem"] {
        assert_eq!(cards(&server, &format!("?search={search}")), ["premier"], "{search}");
    }
    server.get("/scenarios/?lang=en&search=noel+dragon").says("No scenario matches");
}

#[test]
fn the_scenarios_of_the_first_format_get_their_cards() {
    let server = Server::on_database(&project_file("tests/fixtures/format-1.db"));
    eventually("the card is worked out", || {
        server.get("/shelves/club/?lang=en").text().contains(" rooms · ")
    });
}
