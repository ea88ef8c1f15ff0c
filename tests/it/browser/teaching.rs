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
