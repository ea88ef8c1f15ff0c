//! A pupil's exercises, and a puzzle that is shared without its answer.

use super::Browser;
use crate::harness::{Sending, Server};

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
    let (cell, digit) = next["steps"][0]["placed"][0].as_str().unwrap().split_once('=').unwrap();

    browser.visit(&format!("{}/app/help/techniques/hidden-single", server.url));
    browser.follow("#practise");
    press_on(&browser, cell, if digit == "1" { "2" } else { "1" });
    browser.sees("Try again.");
    browser.click("#hint");
    browser.sees(&format!("The digit to place is a {digit}."));
    press_on(&browser, cell, digit);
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
    let placed = |step: usize| solve["steps"][step]["placed"][0].as_str().unwrap();
    browser.visit(&format!("{}{}", server.url, log.step("0")));
    browser.click("#puzzle summary");
    assert!(browser.value("#puzzle-bbcode").contains("/1/try][img]"));
    browser.visit(&browser.value("#puzzle-link"));
    browser.wait("!/Wing|Single/.test(document.documentElement.outerHTML) && board.src !== ''");

    // The reader's digits are out of the solver's order, and a hint comes between two of them.
    let (late, later) = (placed(20), placed(15));
    press_on(&browser, &late[..2], &late[3..]);
    for words in ["Look at", "Technique", "Hidden Single"] {
        browser.click("#hint");
        browser.sees(words);
    }
    browser.click("#hint");
    browser.wait("history.state.ownLog.trim().split('\\n').length === 3");
    browser.reload();
    press_on(&browser, &later[..2], &later[3..]);
    browser.follow("#make-log");
    let own = browser.value("#text");
    let lines: Vec<&str> = own.lines().collect();
    assert_eq!((lines.len(), lines[1], lines[3]), (4, late, later), "{own}");
    assert_eq!(lines[0].split(' ').count(), puzzle.matches(char::is_numeric).count());
}
