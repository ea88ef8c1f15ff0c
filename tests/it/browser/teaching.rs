//! A pupil's exercises, and a puzzle that is shared without its answer.

use serde_json::Value;

use super::Browser;
use crate::harness::{Sending, Server};

/// The cell that a step of an explanation fills, and its digit.
fn placed_by(step: &Value) -> (&str, String) {
    let (cell, digit) = step["placed"].as_object().unwrap().iter().next().unwrap();
    (cell, digit.to_string())
}

fn press_on(browser: &Browser, cell: &str, digit: &str) {
    browser.click(&format!("[data-zone={cell}]"));
    browser.click(&format!("[data-key='{digit}']"));
}

#[test]
fn a_pupil_errs_takes_a_hint_finds_the_move_and_goes_on() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let exercise = server.get("/api/v1/exercise?technique=hidden-single&number=1").json();
    let position = exercise["position"].as_str().unwrap().to_owned();
    let next = server.post("/api/v1/explain?next=true").body(position).reply().json();
    let (cell, digit) = placed_by(&next["steps"][0]);

    browser.visit(&format!("{}/app/help/techniques/hidden-single", server.url));
    browser.follow("#practise");
    press_on(&browser, cell, if digit == "1" { "2" } else { "1" });
    browser.sees("Try again.");
    browser.click("#hint");
    browser.sees(&format!("The digit to place is a {digit}."));
    press_on(&browser, cell, &digit);
    browser.sees("Well done!");

    browser.go_back();
    browser.wait("practise.href.endsWith('/hidden-single/2')");
    browser.wait("document.querySelectorAll('.solved').length === 1");
}

#[test]
fn a_shared_puzzle_hides_its_answer_and_becomes_the_readers_own_log() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    let puzzle =
        ".94..76.3.........6....2...8...6.5........42..32.9...8..6.....7.475.3.......4....";
    let solve = server.post("/api/v1/explain?lang=en").body(puzzle).reply().json();
    let log = server.store("", format!("The week's X-Wing\n{}", solve["log"].as_str().unwrap()));
    let placed = |step: usize| {
        let steps = solve["steps"].as_array().unwrap();
        placed_by(&steps[steps.len() - step])
    };
    browser.visit(&format!("{}{}", server.url, log.step("0")));
    browser.click("#puzzle summary");
    assert!(browser.value("#puzzle-bbcode").contains("/1/try][img]"));
    browser.visit(&browser.value("#puzzle-link"));
    browser.wait("!/Wing|Single/.test(document.documentElement.outerHTML) && board.src !== ''");

    // The reader's digits are out of the solver's order, and a hint comes between two of them.
    let (late, later) = (placed(1), placed(2));
    press_on(&browser, late.0, &late.1);
    for words in ["Look at", "Technique", "Hidden Single"] {
        browser.click("#hint");
        browser.sees(words);
    }
    browser.click("#hint");
    browser.wait("history.state.ownLog.trim().split('\\n').length === 3");
    browser.reload();
    press_on(&browser, later.0, &later.1);
    browser.follow("#make-log");
    let own = browser.value("#text");
    let lines: Vec<&str> = own.lines().collect();
    let [late, later] = [late, later].map(|(cell, digit)| format!("=> {cell}={digit}"));
    assert_eq!((lines.len(), lines[1], lines[3]), (4, &*late, &*later), "{own}");
    assert_eq!(lines[0].split(' ').count(), puzzle.matches(char::is_numeric).count());
}

#[test]
fn typos_that_are_mended_from_the_prose_one_after_another_end_in_one_draft() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/?example=scenario", server.url));
    browser.follow("#publish");
    browser.follow("#continue");
    browser.follow("#prose");
    let prose = browser.evaluate("location.href").as_str().unwrap().to_owned();
    browser.follow("a[href$='#line-11']");
    browser.wait("document.getElementById('field-name')?.value === 'hut'");
    browser.show_text();
    browser.retype("A storm", "A gale");
    browser.wait("location.search.includes('draft=')");
    browser.visit(&prose);
    browser.follow("a[href$='#line-17']");
    browser.wait("text.value.includes('A gale') && text.value.slice(0, text.selectionStart).split('\\n').length === 17");
}
