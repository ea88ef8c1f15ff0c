use super::{Browser, ENTER};
use crate::harness::Server;

#[test]
fn an_author_mends_an_ansi_file_sets_up_a_shelf_and_updates_the_scenario() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    let file = server.folder.path().join("Le Départ.txt");
    std::fs::write(&file, b"Le d\xe9part\r\n2\r\n1 cale\r\nL\xe0.\r\n|\r\n7\r\n*****\r\n2 quai\r\nIci.\r\n|\r\n999|Gagn\xe9.\r\n*****\r\n").unwrap();
    browser.visit(&server.url);
    browser.type_in("#file", file.to_str().unwrap());
    browser.type_in("#shelf", &format!("Mon club{ENTER}"));
    browser.sees("La salle 7 n’existe pas");
    browser.follow("button[name=language]");
    browser.sees("There is no room 7");
    browser.click("button.place");
    browser.press("2");
    browser.follow("#publish");
    browser.follow("#continue");

    browser.click("#by-name-steps summary");
    let base = browser.copy("base-url");
    assert_eq!(server.listing(&base), ["le-depart.txt"]);
    let as_the_bot_loads = || server.get(&format!("{base}le-depart.txt")).text();
    assert_eq!(
        as_the_bot_loads(),
        "Le départ\n2\n1 cale\nLà.\n|\n2\n*****\n2 quai\nIci.\n|\n999|Gagné.\n*****\n"
    );
    browser.follow(".heading a[href$='/workshop']");
    browser.retype("Ici.", "Ailleurs.");
    browser.click("#tab-publish");
    browser.follow("#publish");
    browser.sees("it is what the bot loads at the next game");
    assert!(as_the_bot_loads().contains("Ailleurs."));
}

#[test]
fn the_example_is_played_to_its_end() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/?example=scenario", server.url));
    browser.follow("#publish");
    browser.follow("#continue");
    browser.follow("#play");
    browser.follow("#other-view button");
    for command in [
        "menu ✋ Prendre la clé",
        "avancer cabane",
        "avancer cave",
        "action remplir bidon",
        "avancer cabane",
        "avancer greve",
        "avancer cabane",
    ] {
        browser.follow(&format!("button[value='{command}']"));
    }
    browser.follow(".game .card > form:last-child button");
    browser.follow("button[value='avancer phare']");
    browser.sees("cle, huile");
    browser.type_in("#command", &format!("avancer lanterne 1887{ENTER}"));
    browser.follow("button[value='action allumer lampe']");
    browser.sees("Victoire");

    browser.follow(".heading .meta a");
    browser.click("#winning-path summary");
    browser.follow("#winning-path button");
    browser.sees("Victoire");
}

#[test]
fn the_narrowest_phone_shows_the_whole_key() {
    let Some(browser) = Browser::open("fr", 280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/?example=scenario", server.url));
    browser.follow("#publish");
    browser.wait(
        "key.value.length === 32 && key.scrollWidth <= key.clientWidth
            && key.scrollHeight <= key.clientHeight && key.getBoundingClientRect().right <= innerWidth",
    );
}

#[test]
fn a_line_number_brings_its_line_into_view_on_a_phone() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let file = server.folder.path().join("log.txt");
    std::fs::write(&file, format!("A1=5\n{}{}", "B2=4\n".repeat(39), "B2=0\n".repeat(12))).unwrap();
    browser.visit(&server.url);
    browser.type_in("#file", file.to_str().unwrap());
    browser.follow("#publish");
    browser.click("button.place");
    let top_of_line_41 = "text.getBoundingClientRect().top - text.scrollTop
        + 40 * parseFloat(getComputedStyle(text).lineHeight)";
    let top = browser.evaluate(top_of_line_41).as_f64().unwrap();
    assert!((0.0..450.0).contains(&top), "{top}");
}

#[test]
fn a_huge_file_is_stopped_before_it_takes_the_typed_text_with_it() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let file = server.folder.path().join("film.mp4");
    std::fs::write(&file, vec![0; 20 << 20]).unwrap();
    browser.visit(&server.url);
    browser.type_in("#text", "A1=5");
    browser.type_in("#file", file.to_str().unwrap());
    browser.click("#publish");
    browser.wait("file.validationMessage.includes('4 MiB') && text.value === 'A1=5'");
}

#[test]
fn a_text_that_replaces_a_refused_files_does_not_take_its_name() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let file = server.folder.path().join("old.txt");
    std::fs::write(&file, "A1=5\nB2=0").unwrap();
    browser.visit(&server.url);
    browser.type_in("#file", file.to_str().unwrap());
    browser.follow("#publish");
    browser.retype("A1=5\nB2=0", "New\n1\n1 a\nx\n|\n999|Won.\n*****");
    browser.follow("#publish");
    assert_eq!(server.listing("/scenarios/"), ["new.txt"]);
}
