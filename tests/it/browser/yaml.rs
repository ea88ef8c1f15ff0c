//! A YAML scenario in the player's view and in the workshop.

use super::Browser;
use crate::harness::Server;

const FUSE: &str = "title: Fuse\nvars: {sparks: 0}\nrooms:
- id: yard
  text: A yard.
  hud: {position: top, text: 'Sparks: v_sparks_v'}
  choices: [{to: shed, button: Light the fuse}]
- id: shed
  text: It hisses.
  events:
  - {timer: fuse, duration: '5', end: defeat, tick: [{do: sparks.+.1}, {if: v_fuse_v = 0, text: Boom.}]}
  - {button: Blow, text: It burns on.}
  choices: [{to: out, button: Run, if: v_sparks_v > 9, disabled-if: v_sparks_v <= 9}]
- {id: out, events: [{end: victory}]}
";

#[test]
fn a_timer_counts_down_can_be_paused_and_ends_the_game() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    server.store("name=fuse", FUSE);
    browser.visit(&format!("{}/scenarios/", server.url));
    browser.follow("a[href='fuse/play']");
    browser.sees("This is our reading of its wiki");
    browser.sees("Sparks: 0");
    browser.click("button[value='menu Light the fuse']");
    browser.click("#pause");
    browser.wait("pause.textContent === 'Resume' && document.querySelector('.choices :disabled').textContent === 'Run'");
    browser.click("button[value='menu Blow']");
    browser.sees("It burns on.");
    let paused_at = browser.evaluate("clock.dataset.seconds");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    assert_eq!(browser.evaluate("clock.dataset.seconds"), paused_at);
    let shown = browser.evaluate("clock.querySelector('[role=timer]').textContent");
    browser.reload();
    browser.sees("It burns on.");
    browser.wait(&format!("pause.textContent === 'Resume' && clock.querySelector('[role=timer]').textContent === {shown}"));

    browser.click("#pause");
    browser.sees("Boom.");
    browser.sees("Sparks: 5");
    browser.wait(
        "document.getElementById('outcome') !== null && document.getElementById('clock') === null",
    );
    browser.reload();
    browser.sees("Boom.");
}

#[test]
fn the_workshop_plays_yaml_and_keeps_it_yaml_through_a_syntax_error() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.click("#tab-recipes");
    browser.follow("#start-yaml");
    browser.sees("Winnable");
    browser.click("#outline li:last-child button");
    browser.click("#start-here");
    browser.sees("Victory!");

    browser.retype("title: \"My", "title: [\"My");
    browser.sees("To mend");
    browser.wait("document.getElementById('game-problem').textContent.startsWith('Line ')");
    browser.click("#tab-map");
    browser.sees("There is no room to draw yet.");
    browser.wait("workshop.classList.contains('is-yaml') && document.getElementById('add-room').offsetParent === null");
}
