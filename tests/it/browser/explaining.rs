//! The solver, on the screens.

use super::Browser;
use crate::harness::{HARD_PUZZLE, MEDIUM_PUZZLE, Sending, Server};

const X_WING: &str = include_str!("../../cases/deductions/x-wing.txt");

fn editor_before_the_x_wing(server: &Server, steps: &str) -> Option<Browser> {
    let browser = Browser::open("en", 1280)?;
    browser.visit(&format!("{}/app/editor", server.url));
    browser.paste(&format!("{}{steps}", X_WING.split("X-Wing").next().unwrap()));
    Some(browser)
}

#[test]
fn a_pasted_hard_grid_is_a_published_walkthrough_in_three_clicks() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    browser.visit(&server.url);
    browser.paste(HARD_PUZZLE);
    browser.wait("!document.getElementById('explain-walkthrough').hidden");
    for button in ["#explain-walkthrough", "#publish", "#continue"] {
        browser.follow(button);
    }
    browser.sees("La grille est résolue");
    browser.follow("#walkthrough");
    let post = browser.value("#post-1");
    assert!((5..=14).contains(&post.matches("[img]").count()), "{post}");
}

#[test]
fn the_next_move_is_written_once_despite_a_reload_and_is_shown_once_published() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(server.store("", HARD_PUZZLE).field("page_url"));
    browser.follow("#explain-next-move");
    browser.wait("steps.children.length === 2");
    browser.reload();
    browser.wait("steps.children.length === 2");
    browser.follow("#publish");
    browser.follow("#continue");
    browser.wait("slider.value === '1'");
}

#[test]
fn the_next_move_comes_in_three_stages() {
    let server = Server::start();
    let Some(browser) = editor_before_the_x_wing(&server, "") else { return };
    browser.click("#hint");
    browser.sees("Look at rows 2 and 7 and columns 6 and 8.");
    browser.click("#hint");
    browser.sees("Technique: X-Wing.");
    assert!(!browser.value("#text").contains("X-Wing"));
    browser.click("#hint");
    browser.has_text(X_WING);
}

#[test]
fn a_technique_is_found_and_a_bare_conclusion_is_offered_its_proof() {
    let server = Server::start();
    let Some(browser) = editor_before_the_x_wing(&server, "r1c6<>6 ; mine") else { return };
    browser.sees("This pattern proves your conclusion");
    browser.click("#offers button");
    browser.wait("text.value.endsWith('\\nX-Wing: 6 r27 c68 => r1c6<>6 ; mine\\n')");
    browser.click("#sought [value=bug]");
    browser.sees("This technique gives nothing here.");
    browser.click("#sought [value=fish]");
    browser.click("#offers button");
    browser.wait("text.value.includes('=> r19c8,r8c6<>6 ; ')");
}

#[test]
fn a_reader_is_given_a_hint_and_can_have_it_played() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(server.store("", X_WING).field("page_url"));
    browser.follow("#try");
    for words in ["Look at rows 2 and 7", "Technique: X-Wing.", "Strike out the 6"] {
        browser.click("#hint");
        browser.sees(words);
    }
    browser.click("#hint");
    browser.click("#hint");
    browser.wait("/^Look at (?!rows 2 and 7)/.test(notice.textContent)");
}

#[test]
fn a_fresh_walkthrough_is_written_again_by_hand_and_the_choice_is_remembered() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    let log = server.store("", MEDIUM_PUZZLE);
    browser.visit(log.field("page_url"));
    browser.follow("#explain-walkthrough");
    browser.wait("text.value.includes('<>')");
    browser.click("#style [value=hand]");
    browser.wait("text.value.includes('hI1=7') && !text.value.includes('<>')");

    browser.visit(log.field("page_url"));
    browser.wait("style.value === 'hand'");
    browser.follow("#explain-walkthrough");
    browser.wait("text.value.includes('hI1=7')");
}

#[test]
fn a_reader_writes_marks_which_are_checked_and_which_hints_lean_on() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let solve = server.post("/api/v1/explain?style=hand").body(MEDIUM_PUZZLE).reply().json();
    browser
        .visit(&(server.url.clone() + &server.store("", solve["log"].as_str().unwrap()).step("8")));
    browser.follow("#try");
    browser.wait("style.value === 'hand' && document.documentElement.scrollWidth <= innerWidth");
    let mark = |zone: &str, digit: char| {
        for button in
            [&format!("[data-zone={zone}]"), &format!("[data-key='{digit}']"), "[data-key=check]"]
        {
            browser.click(button);
        }
    };
    browser.click("[data-key=mark]");
    mark("hB2", '9');
    browser.sees("The mark of the 9 beside B2 is wrong");
    mark("hB2", '9');
    browser.sees("Everything is right so far.");
    mark("hI1", '7');
    for words in ["Look at the top-middle box", "Hidden Single", "the 7 marked in H1 or I1"] {
        browser.click("#hint");
        browser.sees(words);
    }
}

#[test]
fn the_viewer_goes_through_a_chain_link_by_link_and_a_reload_keeps_the_link() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(server.store("", crate::chains::NET).field("page_url"));
    browser.click("[data-go=next]");
    for _ in 0..2 {
        browser.click("[data-link=next]");
    }
    let shows_second = "board.src.endsWith('/1-link-2.png') && caption.textContent.includes(chain.querySelector('[aria-current]').textContent)";
    browser.wait(shows_second);
    browser.reload();
    browser.wait(shows_second);
    for _ in 0..2 {
        browser.click("[data-link=previous]");
    }
    browser.wait("board.src.endsWith('/1.png') && location.hash === ''");
    browser.click("[data-go=previous]");
    browser.wait("chain.children.length === 0");
}
