//! "What unblocks me?", from a pasted text to a post.

use crate::harness::{HARD_PUZZLE, Reply, STUCK_POST, Sending, Server, Tab, between};

const X_WING: &str = include_str!("../../cases/deductions/x-wing.txt");

fn ask(server: &Server, text: &str) -> Reply {
    let tab = Tab::new(server);
    tab.form(&tab.visit("/app/ask"), "/app/ask").with("text", text).send().expect(200)
}

fn follow(server: &Server, page: &Reply, id: &str) -> Reply {
    let html = page.text();
    let link = between(between(&html, &format!("<a id=\"{id}\""), ">"), "href=\"", "\"");
    server.get(&format!("{}&lang=en", link.replace("&#38;", "&"))).expect(200)
}

#[test]
fn a_wrong_digit_is_named_shown_to_fail_and_taken_back() {
    let server = Server::start();
    let page = ask(&server, STUCK_POST);
    page.says("One digit is wrong: the 5 in r1c1.").says("<ol id=\"refutation\">");
    let post = follow(&server, &page, "take-back").field("post-1");
    assert!(post.contains("[b]Correction[/b]\nTake back the 5 in r1c1, which is wrong."), "{post}");
    assert!(post.contains("[code]\n") && post.contains(" Single[/b]: "), "{post}");
}

#[test]
fn with_nothing_to_tell_givens_from_the_players_digits_each_suspect_is_offered() {
    let server = Server::start();
    let page = ask(&server, &STUCK_POST[STUCK_POST.find("[code]").unwrap()..]);
    page.says("Take back the 5 in r1c1 and go on");
}

#[test]
fn digits_that_clash_are_a_question_and_no_error() {
    let server = Server::start();
    ask(&server, &HARD_PUZZLE.replacen('.', &HARD_PUZZLE.replace('.', "")[..1], 1))
        .says("is twice in");
}

#[test]
fn the_answer_ends_with_a_digit_and_is_published_with_its_pictures() {
    let server = Server::start();
    let page = ask(&server, X_WING.split("X-Wing").next().unwrap());
    let post = page.field("post-1");
    assert!(post.contains("[b]X-Wing[/b]: 6 r27 c68 => "), "{post}");
    assert!(post.lines().nth_back(1).unwrap().contains(" Single[/b]"), "{post}");
    let as_a_forum_shows_it = post.replace("[b]", "").replace("[/b]", "");
    assert_eq!(server.store("", as_a_forum_shows_it).0["steps"], post.matches("[/b]: ").count());
    let tab = Tab::new(&server);
    let key_page = tab.form(&page, "/upload").with("post_for", "discourse").send();
    let illustrated = tab.form(&key_page, "/app/key").send().field("post-1");
    assert!(illustrated.contains("[![") && illustrated.contains("X-Wing"), "{illustrated}");
    assert_ne!(follow(&server, &page, "next-digit").field("post-1"), post);
}

#[test]
fn a_candidate_that_was_lost_is_not_named_and_the_marks_can_be_left_out() {
    let server = Server::start();
    let page = ask(&server, &format!("{}\n=> r1c1<>4", STUCK_POST.lines().nth(2).unwrap()));
    page.says("A candidate that r1c1 needs has been rubbed out.");
    follow(&server, &page, "ignore-marks").says("Your small digits are left out.").says("post-1");
}

#[test]
fn a_grid_that_lacks_a_given_is_said_to_have_several_solutions() {
    ask(&Server::start(), "A1=5 B2=4").says("This grid has several solutions.");
}

#[test]
fn a_line_that_cannot_be_read_comes_back_in_the_form_and_can_be_kept_as_a_comment() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let text = format!("> {HARD_PUZZLE}\n\nr1c1 => nothing much\n");
    let refused =
        tab.form(&tab.visit("/app/ask"), "/app/ask").with("text", &text).send().expect(422);
    refused.says("id=\"keep-as-comments\"");
    tab.form(&refused, "/app/ask").with("language", "fr").send().says("nothing much");
    tab.form(&refused, "/app/ask").with("keep_as_comments", "true").send().says("post-1");

    let refused = tab.upload_form("/").with("text", &text).send().expect(422);
    let kept = tab.form(&refused, "/upload").with("keep_as_comments", "true").send().expect(200);
    let log = server.store("", kept.field("text"));
    assert_eq!(server.get(&log.step("1.json")).json()["comment"], "r1c1 => nothing much");
}

#[test]
fn a_step_of_a_solve_by_hand_is_answered_by_hand_even_in_the_middle_of_a_pair() {
    let server = Server::start();
    let solve = server
        .post("/api/v1/explain?style=hand")
        .body(crate::harness::MEDIUM_PUZZLE)
        .reply()
        .json();
    let log = server.store("", solve["log"].as_str().unwrap());
    let answer_at = |step: usize| {
        let redirect = server.get(&format!("/app/answer/{}/1/{step}", log.field("id")));
        server.get(&format!("{}&lang=en", redirect.header("location"))).expect(200)
    };
    let post = answer_at(8).says("1. To write down").field("post-1");
    assert!(post.contains("mark it between them") && !post.contains("Strike out"), "{post}");
    // Step 20 writes the first digit of a pair, which is not the cell's own.
    answer_at(20).says("Hidden Single");
}
