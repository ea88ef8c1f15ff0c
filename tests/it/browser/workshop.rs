use super::{Browser, CONTROL, ENTER};
use crate::harness::Server;

#[test]
fn a_scenario_is_written_from_two_recipes_mended_played_and_published_once() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/editor", server.url));
    browser.follow("#other-editor");
    browser.show_text();
    browser.click("#tab-recipes");
    browser.click("#recipe-door");
    browser.sees("2 lounge");
    browser.click("#outline li:last-child button");
    browser.click("#recipe-padlock");
    browser.sees("4 pantry");

    browser.click("#outline li:first-child button");
    browser.click("#add-room");
    browser.wait("text.value.includes('\\n3|key $|') && text.value.includes('\\n5|1847 $|')");
    browser.sees("No way leads from the start to the room “2 unnamed”");
    let selected = browser.evaluate("text.value.slice(text.selectionStart, text.selectionEnd)");
    assert_eq!(selected, "unnamed");
    browser.retype("3|key $", "Closet->2\n3|key $");
    browser.click("#tab-checks");
    browser.click("#findings .fix:not([hidden])");
    browser.wait("text.value.includes('\\ncloset->2\\n')");
    browser.sees("Nothing to report.");
    browser.sees("Yes: a winning game");

    browser.click("#outline li:nth-child(4) button");
    browser.click("#start-here");
    browser.sees("Room 4");
    browser.reload();
    browser.sees("Room 4");
    browser.type_in("#command", &format!("go pantry 1847{ENTER}"));
    browser.sees("Victory!");
    browser.retype("with jam", "with honey");
    browser.wait("game.innerText.includes('groan with honey')");
    assert!(server.listing("/scenarios/").is_empty());

    let written = browser.value("#text");
    browser.click("#tab-publish");
    browser.follow("#publish");
    browser.follow("#continue");
    assert_eq!(server.get("/scenarios/the-locked-door/1.txt").expect(200).text(), written);
    server.get("/scenarios/the-locked-door/2.txt").expect(404);
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.wait("document.getElementById('drafts').hidden && outline.children.length === 2");
}

#[test]
fn on_a_phone_a_room_is_found_on_the_map_opened_deleted_and_brought_back() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/?example=scenario", server.url));
    browser.follow("#publish");
    browser.follow("#continue");
    browser.follow("#map");
    browser.type_in("[type=search]", "CAVÉ");
    browser.wait("document.querySelector('.map-room').innerText.includes('7 noyade')");
    browser.wait("document.querySelector('.map .chosen rect').getBoundingClientRect().height > 28");
    browser.follow(".map-room .open-line");
    browser.wait("document.getElementById('field-name')?.value === 'cave'");
    browser.show_text();
    browser.wait("text.value.slice(text.selectionStart).startsWith('3 cave')");

    // The box and the coloured lines under it must wrap alike, or the cursor is drawn elsewhere.
    browser.wait(
        "(text.style.height = 0, text.scrollHeight === text.previousElementSibling.offsetHeight)",
    );
    browser.evaluate("text.style.height = ''");

    let published = browser.value("#text");
    browser.click("#tab-rooms");
    browser.click("#delete-room");
    assert!(browser.question().contains("2 cabane"));
    browser.answer(true);
    browser.sees("Ingagnable");
    browser.type_in("#text", &format!("{CONTROL}z"));
    browser.has_text(&published);
    browser.sees("Gagnable");
    browser.wait("document.documentElement.scrollWidth <= innerWidth");
}

#[test]
fn a_draft_with_errors_is_not_sent_and_survives_a_change_of_language() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.retype("999|", "7\n999|");
    browser.sees("À corriger");
    let draft = browser.value("#text");
    browser.follow("button[name=language]");
    browser.reload();
    browser.has_text(&draft);
    browser.sees("To mend");
    browser.click("#tab-publish");
    browser.click("#publish");
    browser.wait("document.getElementById('pane-checks').innerText.includes('There is no room 7')");
    assert!(server.listing("/scenarios/").is_empty());
}

#[test]
fn a_late_answer_does_not_replace_a_button_that_may_be_under_the_finger() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/workshop", server.url));
    browser.retype("999|", "7\n999|");
    browser.sees("To mend");
    browser.evaluate("void (window.pressed = document.querySelector('#findings button'))");
    browser.retype("999|", "999|At last! ");
    browser.wait("verdict.ariaBusy === 'false'");
    assert_eq!(browser.evaluate("pressed.isConnected"), true);
}

#[test]
fn a_playtest_leads_to_its_lines_its_games_and_its_fix_and_an_author_gives_themselves_an_item() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    let story = "Dog\n3\n1 gate\nWhat follows you?\nword|variable_t|none|null|a\n997|t_word_t.=.shadow|2|Yes.\n*****\n\
        2 yard\nA dog, and a kennel.\nbone|kennel|a|b|c\ngive:bone|bone|3|It wags.|With what?\n*****\n\
        3 end\nx\n|\n999|Home.\n*****\n";
    let stored = server.store("name=dog", story);
    browser.visit(&format!("{}/app/files", server.url));
    browser.type_in("[name=key]", stored.key());
    browser.follow("form[action='/app/key'] button");
    browser.visit(&format!("{}/app/files/{}/workshop", server.url, stored.field("id")));
    browser.click("#tab-checks");
    browser.sees("Yes: a winning game");
    browser.click("#run-playtest");
    browser.sees("“action give bone” is needed to win");
    browser.click("#playtest-report [data-line]");
    browser.wait("text.value.slice(text.selectionStart).startsWith('give:bone')");
    browser.click("#playtest-report [data-fix]");
    browser.wait("text.value.includes('997|t_word_t.=.Shadow|2|Yes.')");
    browser.sees("The text has changed since this playtest.");
    browser.click("#shade");
    browser.wait(
        "document.querySelectorAll('.map-sheet [data-room] rect')[1]?.style.fill.includes('0.6')",
    );

    browser.click("#tab-checks");
    browser.click("#playtest-report form button");
    browser.wait("game.querySelector('.player')?.innerText.includes('A dog')");
    browser.click("#restart");
    browser.click("#other-view");
    browser.click("#cheats summary");
    browser.click("#cheat-give");
    browser.sees("✎");
    browser.click("#outline li:nth-child(2) button");
    browser.click("#start-here");
    browser.wait("game.innerText.includes('A dog')");
    browser.click("#other-view");
    browser.wait("game.querySelector('.player') !== null");
    browser.type_in("#command", &format!("Give the bone to the dog{ENTER}"));
    browser.wait("game.innerText.includes('Home.')");
}
