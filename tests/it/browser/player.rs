use super::{Browser, ENTER};
use crate::harness::{SCENARIO, Server};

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
