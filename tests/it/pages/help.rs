//! The help, and the examples that it offers.

use super::workshop::assert_only_lacks_its_media;
use crate::harness::{HARD_PUZZLE, Sending, Server, between};

#[test]
fn every_help_page_and_its_pictures_load_in_both_languages() {
    let server = Server::start();
    for (language, topic) in ["fr", "en"].into_iter().flat_map(|language| {
        ["sudoku", "scenario", "recipes", "yaml"].map(|topic| (language, topic))
    }) {
        let page = server.get(&format!("/app/help/{topic}?lang={language}")).expect(200).text();
        assert!(!between(&page, " tabindex=\"0\">", "</pre>").is_empty());
        for source in page.split(" src=\"").skip(1) {
            server.get(source.split('"').next().unwrap()).expect(200);
        }
    }
}

#[test]
fn the_home_page_shows_both_jobs_unless_its_form_is_filled() {
    let server = Server::start();
    for language in ["fr", "en"] {
        let page = server.get(&format!("/?lang={language}")).text();
        let teasers: Vec<&str> = page.split("class=\"teaser").skip(1).collect();
        let picture = |teaser| server.get(between(teaser, "src=\"", "\"")).expect(200).body;
        assert!(picture(teasers[0]).starts_with(b"\x89PNG"));
        assert!(picture(teasers[1]).starts_with(b"<svg"));

        let example = server.get(&format!("/?example=scenario&lang={language}"));
        assert!(example.field("text").contains(between(teasers[1], "<p>", "</p>")));
        assert!(!example.text().contains("teaser"));
        assert!(server.get(between(teasers[0], "href=\"", "\"")).field("text").contains("=>"));
    }
}

#[test]
fn the_built_in_examples_are_sound() {
    let server = Server::start();
    for language in ["fr", "en"] {
        for name in [
            "sudoku",
            "marks",
            "choice-mark",
            "marked-single",
            "listed-pair",
            "grid",
            "deduction",
            "chain",
            "scenario",
            "two-rooms",
            "starter",
            "yaml",
            "yaml-starter",
        ] {
            let text = server.get(&format!("/?example={name}&lang={language}")).field("text");
            let check = server.post("/api/v1/check").body(text).reply().json();
            assert_eq!(check["accepted"], true, "{language} {name}");
            assert_only_lacks_its_media(name, &check);
            assert!(name != "sudoku" || check["analysis"]["solved"] == true);
            assert!(!matches!(name, "scenario" | "yaml") || check["analysis"]["victory"] == "yes");
        }
    }
}

#[test]
fn each_technique_has_a_page_with_a_picture_and_a_logs_page_leads_to_its_hardest() {
    let server = Server::start();
    let list = server.get("/app/help/techniques").expect(200).text();
    let pages: Vec<&str> =
        list.split("<li><a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(pages.len(), 21);
    for (page, language) in pages.into_iter().flat_map(|page| [(page, "fr"), (page, "en")]) {
        let page = server.get(&format!("{page}?lang={language}")).expect(200).text();
        server.get(between(&page, "<div class=\"board\"><img src=\"", "\"")).expect(200);
    }
    let log = server.get(&server.store("", HARD_PUZZLE).step("0")).text();
    assert_eq!(between(&log, "id=\"hardest\" href=\"", "\""), "/app/help/techniques/aic");
}
