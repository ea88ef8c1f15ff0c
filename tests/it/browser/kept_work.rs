//! What someone has typed outlasts a reload, Back, and a slip of the hand.

use super::slow_link::SlowLink;
use super::{BACKSPACE, Browser, CONTROL, ENTER};
use crate::harness::{SCENARIO, Server, Stored, broken, revised};
use crate::media::picture;

impl Browser {
    fn enter_key_of(&self, server: &Server, document: &Stored) {
        self.visit(&format!("{}/app/files", server.url));
        self.type_in("#key", &format!("{}{ENTER}", document.key()));
        self.sees(document.field("name"));
    }

    fn replace_text(&self, text: &str) {
        self.show_text();
        self.type_in("#text", &format!("{CONTROL}a"));
        self.press(text);
    }
}

#[test]
fn a_text_that_was_mended_in_the_form_is_there_after_a_dropped_link_and_back() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let link = SlowLink::to(&server, std::time::Duration::ZERO);
    browser.visit(&link.url);
    browser.attach(&server, "#file", "crypt.txt", broken().as_bytes());
    browser.follow("#publish");
    browser.evaluate(&format!("text.value = {}", serde_json::json!(SCENARIO)));
    link.lose_next_answer();
    browser.follow("#publish");
    browser.sees("Answer was lost");
    browser.go_back();
    browser.has_text(SCENARIO);
    assert_eq!(browser.value("#file-name"), "crypt.txt");
}

#[test]
fn the_form_keeps_its_text_its_names_its_file_and_its_media_through_a_reload() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(&server.url);
    browser.attach(&server, "#media", "lune.png", &picture(0));
    browser.sees("lune.png");
    browser.type_in("#shelf", "club");
    browser.type_in("#text", "Some notes");
    browser.reload();
    browser.has_text("Some notes");
    browser.sees("lune.png");

    browser.attach(&server, "#file", "crypt.txt", SCENARIO.as_bytes());
    browser.wait("Boolean(history.state.upload.file)");
    browser.reload();
    browser.wait("file.files[0].name === 'crypt.txt'");
    browser.follow("#publish");
    assert_eq!(server.get("/shelves/club/crypt.txt").text(), SCENARIO);

    browser.visit(&server.url);
    browser.has_text("");
}

#[test]
fn a_file_that_is_opened_in_the_workshop_updates_the_scenario_of_its_name() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.enter_key_of(&server, &server.store("name=crypt&shelf=club", SCENARIO));
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.click("#tab-publish");
    browser.attach(&server, "#file", "Crypt.txt", revised().as_bytes());
    browser.follow("#open-file");
    browser.click("#tab-publish");
    browser.follow("#publish");
    browser.follow("#confirm");
    assert_eq!(server.get("/shelves/club/crypt.txt").text(), revised());
}

#[test]
fn back_after_publishing_shows_the_published_text() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.enter_key_of(&server, &server.store("name=other", SCENARIO));
    browser.visit(&format!("{}/app/workshop?example=scenario", server.url));
    for words in ["999|Hooray! ", "999|Bravo! "] {
        browser.retype("999|", words);
        let typed = browser.value("#text");
        browser.click("#tab-publish");
        browser.follow("#publish");
        browser.go_back();
        browser.wait("location.pathname.startsWith('/app/files/') && location.search === ''");
        browser.has_text(&typed);
    }
    assert_eq!(browser.value("#upload [name=base]"), "2");
}

#[test]
fn emptying_the_text_does_not_erase_the_draft() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.replace_text("A long story");
    browser.replace_text(BACKSPACE);
    browser.has_text("");
    browser.reload();
    browser.has_text("A long story");

    browser.replace_text(&format!("{BACKSPACE}Another"));
    browser.reload();
    browser.has_text("Another");
    browser.click("#drafts summary");
    browser.follow("#drafts a");
    browser.has_text("A long story");
}

#[test]
fn the_browser_is_asked_once_to_keep_the_drafts() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser
        .evaluate("window.asked = 0, navigator.storage.persist = async () => (asked += 1), null");
    browser.evaluate("navigator.storage.persisted = async () => asked > 0, null");
    browser.replace_text("A story");
    browser.click("#tab-publish");
    browser.sees("This browser has agreed to keep your drafts");
    assert_eq!(browser.evaluate("asked"), 1);
}
