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

    let base = browser.copy("base-url");
    assert_eq!(server.listing(&base), ["le-depart.txt"]);
    let as_the_bot_loads = || server.get(&format!("{base}le-depart.txt")).text();
    assert_eq!(
        as_the_bot_loads(),
        "Le départ\n2\n1 cale\nLà.\n|\n2\n*****\n2 quai\nIci.\n|\n999|Gagné.\n*****\n"
    );
    browser.follow("a[href$='/edit']");
    browser.retype("Ici.", "Ailleurs.");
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
    browser.click("#map summary");
    browser.wait("document.querySelector('.map img').naturalWidth > 0");
    browser.follow("#play");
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
