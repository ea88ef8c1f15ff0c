//! A stuck player, on a phone.

use super::{BACKSPACE, Browser, CONTROL};
use crate::harness::{HARD_PUZZLE, STUCK_POST, Server};

#[test]
fn a_pasted_post_with_a_wrong_digit_is_a_copied_answer_in_five_taps() {
    let Some(browser) = Browser::open("fr", 360) else { return };
    let server = Server::start();
    browser.visit(&server.url);
    browser.follow("#stuck");
    browser.paste(STUCK_POST);
    browser.follow("#ask");
    browser.sees("Un chiffre est faux\u{A0}: le 5 en L1C1.");
    browser.follow("#take-back");
    let post = browser.copy("post-1");
    assert!(post.contains("[b]Correction[/b]") && post.contains("[code]"), "{post}");

    browser.type_in("#forum", "Discord");
    browser.wait("document.getElementById('post-1').value.includes('**Correction**')");
}

#[test]
fn a_grid_is_typed_from_cell_to_cell_despite_a_slip_and_a_reload() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/editor", server.url));
    browser.sees("Or type it on the board");
    browser.type_in("#surface", &format!("5.0 97{BACKSPACE}{BACKSPACE}1"));
    browser.has_text("A1=5 E1=1\n");
    browser.reload();
    for key in ["0", "0", "0", "0", "2"] {
        browser.click(&format!("[data-key='{key}']"));
    }
    browser.has_text("A1=5 E1=1 A2=2\n");
    // A French keyboard has `-` on the key of the 6.
    browser.evaluate(
        "surface.dispatchEvent(new KeyboardEvent('keydown', {key: '-', code: 'Digit6'}))",
    );
    browser.has_text("A1=5 E1=1 A2=2 B2=6\n");
}

#[test]
fn a_reader_notes_a_digit_in_two_cells_and_is_still_given_hints() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(server.store("", STUCK_POST.lines().nth(2).unwrap()).field("page_url"));
    browser.follow("#try");
    for button in [
        "[data-key=pencil]",
        "[data-zone=A1]",
        "[data-key='4']",
        "[data-zone=B1]",
        "[data-key='4']",
    ] {
        browser.click(button);
    }
    browser.click("[data-key=check]");
    browser.wait("notice.classList.contains('success') && reading.value === 'notes'");
    browser.click("#hint");
    browser.sees("Look at");
    browser.wait("notice.getBoundingClientRect().top >= hint.getBoundingClientRect().bottom");
    browser.follow("#ask");
    browser.sees("Your small digits are taken as mere notes");
}

#[test]
fn a_range_past_the_end_or_with_no_end_says_why() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let log = server.store("", format!("{HARD_PUZZLE}\nr1c1<>1\nr1c1<>2"));
    browser.visit(&format!("{}/app/share/{}/1?to=1", server.url, log.field("id")));
    browser.type_in("#to", &format!("{CONTROL}a"));
    browser.press("10");
    browser.sees("steps go from 0 to 2.");
    browser.wait("!results.inert && location.search.includes('to=2')");
    drop(server);
    browser.press(BACKSPACE);
    browser.sees("The server is not answering.");
}
