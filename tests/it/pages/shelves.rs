//! A shelf's cards, and its search.

use crate::harness::{
    SCENARIO, Sending, Server, Stored, Tab, YAML, between, broken, eventually, project_file,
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
fn a_card_says_when_a_scenario_has_errors_and_offers_to_play_yaml() {
    let server = Server::start();
    server.store("name=a&force=true", broken());
    server.store("name=b", YAML);
    let shelf = server.get("/scenarios/?lang=en");
    shelf.says("Has errors").says("b/play");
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

#[test]
fn the_cover_is_the_chosen_picture_and_never_one_from_a_comment() {
    let server = Server::start();
    let stored = server.store_story("");
    let (tab, picture) =
        (Tab::of_owner(&server, &stored), stored.medium(0).replace(&server.url, ""));
    let has_cover = || server.get("/scenarios/").text().contains(&picture);
    let card = format!("/app/files/{}/card", stored.field("id"));
    let choose = |cover: &str| tab.form(&tab.visit(&card), &card).with("cover", cover).send();
    server.update(&stored, &crate::media::STORY.replace("noir. ", "noir. ## ")).expect(200);
    assert!(!has_cover());
    choose(stored.0["media"][0]["name"].as_str().unwrap());
    assert!(has_cover());
    server.update(&stored, crate::media::STORY).expect(200);
    choose("-");
    assert!(!has_cover());
}

#[test]
fn solutions_are_offered_to_the_writers_until_they_choose_otherwise() {
    let server = Server::start();
    let stored = server.store("name=a", SCENARIO);
    let (writer, pupil) = (Tab::of_owner(&server, &stored), Tab::new(&server));
    let offered = |tab: &Tab| {
        let (page, game) =
            (tab.visit("/scenarios/a").text(), tab.visit("/scenarios/a/play").text());
        [
            page.contains("winning-path"),
            page.contains("/app/map/"),
            page.contains("href=\"/scenarios/a/1.txt"),
            game.contains("value=\"author\""),
        ]
    };
    assert_eq!((offered(&writer), offered(&pupil)), ([true; 4], [false; 4]));
    for address in
        ["/app/map/scenarios/a/1", "/scenarios/a/1/map.svg", "/scenarios/a/play?view=author"]
    {
        server.get(address).expect(200);
    }
    let card = format!("/app/files/{}/card", stored.field("id"));
    writer.form(&writer.visit(&card), &card).with("shows_solutions", "true").send();
    assert_eq!(offered(&pupil), [true; 4]);
}

#[test]
fn a_shelf_is_listed_only_while_its_owner_wants_it_and_the_bot_sees_no_difference() {
    let server = Server::start();
    let stored = server.store("shelf=club&name=a", SCENARIO);
    for is_listed in [false, true, true, false] {
        let request = server.post("/app/shelves/club/listing").header("cookie", stored.cookie());
        request.form(&[("listed", is_listed)]).reply().expect(303);
        assert_eq!(server.get("/scenarios/").text().contains("href=\"/shelves/club/\""), is_listed);
        assert!(server.listing("/scenarios/").is_empty());
    }
}
