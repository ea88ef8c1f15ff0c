use super::{Browser, ENTER};
use crate::harness::{SCENARIO, Server};
use crate::media::{picture, sound};

#[test]
fn a_long_game_survives_a_return_a_change_of_language_and_its_link() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    server.store("name=a", SCENARIO);
    let address = format!("{}/scenarios/a/play", server.url);
    browser.visit(&format!("{address}#seed=1&commands={}", "go+2%0Aback%0A".repeat(400)));
    browser.wait("now.dataset.turn === '800' && document.activeElement.id === 'command'");
    browser.press(&format!("go 2{ENTER}"));
    browser.wait("now.dataset.turn === '801' && document.activeElement.id === 'command'");
    browser.wait("command.value === '' && now.getBoundingClientRect().bottom < innerHeight");

    browser.visit(&server.url);
    browser.visit(&address);
    browser.wait("now.dataset.turn === '801'");
    browser.follow("button[name=language]");
    browser.wait("now.dataset.turn === '801' && document.documentElement.lang === 'fr'");
    let link = browser.value("#game-link");

    browser.follow("#new-game");
    browser.reload();
    browser.wait("now.dataset.turn === '0'");
    browser.visit(&server.url);
    browser.visit(&link);
    browser.wait("now.dataset.turn === '801'");
}

#[test]
fn on_a_phone_a_scenario_with_media_is_uploaded_found_on_its_shelf_and_played_to_the_end() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    server.store("name=autre", SCENARIO);
    let story = "La réserve\n2\n1 bureau\n[[Horloge.png]]Un cadenas, et un calendrier de 1847.\n|\n\
        2|1847|Le cadenas résiste.|<<carillon.wav>>Il s’ouvre.\n*****\n\
        2 reserve\nDes confitures.\n|\n999|Gagné.\n*****\n";
    browser.visit(&server.url);
    browser.attach(&server, "#file", "reserve.txt", story.as_bytes());
    browser.attach(&server, "#media", "horloge.png", &picture(90));
    browser.attach(&server, "#media", "carillon.wav", &sound(16_000));
    browser.sees("carillon.wav");
    browser.follow("#publish");
    browser.follow("#continue");
    browser.follow("#edit-card");
    browser.type_in("#summary", "Un goûter sous clé.");
    browser.follow("#save");

    browser.follow("nav a[href='/scenarios/']");
    browser.type_in("#search", &format!("gouter{ENTER}"));
    browser.wait("document.querySelectorAll('.shelf li').length === 1");
    browser.wait("document.querySelector('.cover').naturalWidth === 64");
    browser.follow(".shelf .button");
    browser.wait("now.querySelector('img').naturalWidth === 64");
    browser.type_in("#code-1", &format!("1789{ENTER}"));
    browser.sees("Le cadenas résiste.");
    browser.reload();
    browser.sees("Le cadenas résiste.");
    browser.type_in("#code-1", &format!("1847{ENTER}"));
    browser.sees("Cette histoire n’a qu’une fin.");
    browser.wait("now.querySelector('audio').duration === 2");
    browser.wait("document.documentElement.scrollWidth <= innerWidth");
    browser.follow("#play-again");
    browser.wait("now.dataset.turn === '0'");
}
