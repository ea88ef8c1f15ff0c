//! The workshop's forms, and stories that are brought from elsewhere.

use super::{Browser, ENTER};
use crate::harness::{Server, project_file};

impl Browser {
    fn shows_room(&self, name: &str) {
        self.wait(&format!(
            "document.getElementById('field-name')?.value === '{name}' && !document.querySelector('#room-form [inert]')"
        ));
    }

    /// Makes a new room the destination that this list chooses.
    fn lead_to_new_room(&self, list: &str, name: &str) {
        self.pick(list, "Une nouvelle salle…");
        self.reply(name);
    }
}

#[test]
fn on_a_phone_a_whole_game_is_written_playtested_and_published_without_a_sign() {
    let Some(browser) = Browser::open("fr", 320) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.fill("#field-title", "Le donjon");
    browser.fill("#field-story", &format!("Un banc, et une porte.{ENTER}Au mur est gravé 1847."));
    browser.click("#add-item");
    browser.fill("#field-items-0-name", "Clé");
    browser.fill("#field-items-0-place", "banc");
    browser.lead_to_new_room("#field-exits-0-to", "Le couloir");
    browser.wait("document.getElementById('open-field-exits-0-to') !== null");
    browser.pick("#add-field-exits-0-conditions", "Si le joueur a");
    browser.click("#open-field-exits-0-to");

    browser.shows_room("le couloir");
    browser.lead_to_new_room("#add-padlock", "Arène");
    browser.fill("#field-exits-1-conditions-0-code", "1847");
    browser.click("#open-field-exits-1-to");

    browser.shows_room("arène");
    browser.click("#add-fight");
    browser.fill("#field-fight-enemy_die", "8");
    browser.pick("#field-fight-won_to", "arrivee");
    browser.lead_to_new_room("#field-fight-lost_to", "Cachot");
    browser.click("#open-field-fight-lost_to");

    browser.shows_room("cachot");
    browser.wait("document.querySelector('#at-field-name .findings') !== null");
    browser.click("#add-defeat");
    browser.wait("text.value.includes('998|')");
    browser.type_in("#field-name", " d'honneur");
    browser.reload();
    browser.shows_room("cachot d’honneur");
    browser.pick("#form-room", "4 arène");
    browser.wait("document.getElementById('field-fight-enemy_die')?.value === '8'");
    browser.wait("document.documentElement.scrollWidth <= innerWidth");

    browser.click("#tab-checks");
    browser.sees("Rien à signaler.");
    browser.click("#run-playtest");
    browser.sees("Victoire dans");
    browser.sees("Défaite dans");
    browser.click("#tab-publish");
    browser.follow("#publish");
    let served = server.get("/scenarios/le-donjon.txt").expect(200).text();
    assert!(served.contains("\n3|clé|") && served.contains("\n4|1847 $|"), "{served}");
}

#[test]
fn a_pasted_picture_is_attached_and_undo_brings_back_the_form_and_the_game() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.shows_room("start");
    let paste = "(data => (data.items.add(new File(['x'], 'image.png')), document.getElementById('field-story')
        .dispatchEvent(new ClipboardEvent('paste', {clipboardData: data, bubbles: true}))))(new DataTransfer())";
    for name in ["image.png", "image-2.png"] {
        browser.evaluate(paste);
        browser.wait(&format!("text.value.includes('[[{name}]]')"));
    }

    browser.click("#other-view");
    browser.sees("Variables");
    browser.type_in("#command", &format!("go 2{ENTER}"));
    browser.sees("Victory!");
    browser.click("#add-room");
    browser.shows_room("unnamed");
    browser.sees("/go 3");
    browser.click("#undo");
    browser.sees("/go 2");
    browser.sees("Victory!");

    browser.show_text();
    browser.evaluate("text.setSelectionRange(0, 0)");
    browser.click("#delete-room");
    browser.sees("The cursor is in no room.");
}

#[test]
fn a_twine_page_that_is_uploaded_is_converted_and_its_ending_made_a_defeat() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&server.url);
    browser
        .type_in("#file", project_file("tests/cases/stories/published-page.txt").to_str().unwrap());
    browser.follow("#publish");
    browser.follow("#convert");
    browser.sees("2 passages with no link have become victories: Stay, Land.");
    browser.click("#outline li:nth-child(3) button");
    browser.shows_room("stay");
    browser.pick("#field-ending-ending", "Defeat");
    browser.sees("3 stay ✖");

    browser.retype(&browser.value("#text"), "1\nGo to 2.\n2\nThe end.");
    browser.wait("!document.getElementById('story-offer').hidden");
    browser.follow("#convert");
    browser.sees("Turn to 2");
}

#[test]
fn a_map_finds_the_best_name_rings_only_exits_and_shows_a_room_s_neighbours() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let exits: String = (3..=42).map(|number| format!("{number}\n")).collect();
    let cells: String =
        (3..=42).map(|number| format!("{number} cell{number}\nx\n|\n999|x\n*****\n")).collect();
    let text = format!("T\n42\n1 stairwell\nx\n|\n2\n*****\n2 well\nx\n|\n{exits}*****\n{cells}");
    server.store("name=wide", &text);
    browser.visit(&format!("{}/app/map/scenarios/wide/1", server.url));
    browser.type_in("[type=search]", &format!("well{}", super::ENTER));
    browser
        .wait("document.querySelector('.neighbourhood:not([hidden]) > b')?.innerText === '2 well'");
    browser.wait("document.querySelectorAll('.neighbourhood a').length === 41");
    browser.wait("document.querySelectorAll('.map .next').length === 40");
    browser.click(".neighbourhood a");
    browser.wait("document.querySelector('.neighbourhood > b').innerText === '1 stairwell'");
}
