//! A shelf, a scenario's page, and a game.

use crate::harness::{SCENARIO, Sending, Server, between};

#[test]
fn a_scenarios_page_gives_commands_that_the_bot_understands() {
    let server = Server::with(&["--public-url", "https://example.org/jeux/"]);
    for (name, typed) in [("phare", "phare"), ("1984", "1984.txt"), ("http-land", "http-land.txt")]
    {
        server.store(&format!("name={name}"), SCENARIO);
        let page = server.get(&format!("/scenarios/{name}"));
        assert_eq!(page.field("by-name-old"), format!("j!jouer {typed}"));
        assert_eq!(
            page.field("by-url"),
            format!("/jouer nom_scenario:https://example.org/jeux/scenarios/{name}.txt")
        );
        assert_eq!(page.field("base-url"), "http://example.org/jeux/scenarios/");
    }
}

#[test]
fn a_shelf_warns_when_the_bot_could_not_list_it() {
    let server = Server::start();
    for number in 1..=30 {
        server.store(&format!("name={number:060}"), SCENARIO);
        assert_eq!(server.listing("/scenarios/").len(), number);
        assert_eq!(
            server.get("/scenarios/").text().contains("liste_scenarios"),
            number > 28,
            "{number}"
        );
    }
}

#[test]
fn a_link_replays_a_game_on_the_revision_that_it_names() {
    let server = Server::start();
    let scenario = server.store(
        "name=a",
        SCENARIO.replace("Une cabane vide.\n|", "v_d_v\nd|variable|%=1:1000000|Tirage v_d_v.|a"),
    );
    let page = server.get("/scenarios/a/play?command=avancer+2").expect(200);
    server.update(&scenario, SCENARIO).expect(200);
    let replay = server.get(&page.field("game-link")).expect(200);
    assert_eq!(between(&replay.text(), "Tirage ", "."), between(&page.text(), "Tirage ", "."));
}

#[test]
fn a_game_too_long_for_a_link_goes_on_by_post() {
    let server = Server::start();
    server.store("name=a", SCENARIO);
    let long_game = server
        .post("/scenarios/a/1/play")
        .form(&[("commands", "avancer 2\nreculer\n".repeat(1_000))])
        .reply()
        .expect(200);
    assert!(long_game.text().contains("method=\"post\" action=\"/scenarios/a/1/play\""));
}

#[test]
fn a_scenarios_page_gives_a_path_to_each_ending_in_its_own_language() {
    let server = Server::start();
    let stored = server.store("name=a", server.get("/?example=scenario").field("text"));
    let page = crate::harness::Tab::of_owner(&server, &stored).visit("/scenarios/a?lang=en").text();
    assert!(between(&page, "id=\"winning-path\"", "</ol>").contains("<code>take cle</code>"));
    assert!(between(&page, "id=\"ending-7\"", "</ol>").contains("<code>go 3</code>"));
}

#[test]
fn a_maps_page_lists_each_rooms_ways_as_text() {
    let server = Server::start();
    server.store(
        "name=a",
        "T\n2\n1 <b>🐉\nx\n|\n<i>->2|-cle|a|b\n*****\n2 fin\nx\n|\n999|x\n*****\n",
    );
    let page = server.get("/app/map/scenarios/a/1?lang=en").expect(200).text();
    let room = between(&page, "<li id=\"room-1\">", "</ul>");
    assert!(room.contains("1 &#60;b&#62;🐉") && room.contains("2 fin"), "{room}");
    assert!(room.contains("by typing “&#60;i&#62;”, with “-cle”"), "{room}");
    assert!(!page.contains("/workshop#room"), "only its owner can open its text");
}
