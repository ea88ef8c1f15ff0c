//! Walkthroughs and positions, as text for a forum.

use crate::harness::{Reply, STUCK_POST, Sending, Server, Stored};

fn share(server: &Server, log: &Stored, query: &str) -> Reply {
    server.get(&format!("/app/share/{}/1?lang=en&{query}", log.field("id"))).expect(200)
}

fn posts(page: &Reply) -> Vec<String> {
    let count = page.text().matches("<textarea id=\"post-").count();
    (1..=count).map(|number| page.field(&format!("post-{number}"))).collect()
}

#[test]
fn a_walkthrough_has_its_ends_its_comments_and_its_patterns_each_linked_to_its_step() {
    let server = Server::start();
    let log = server.store("", "A1=5\nB1=4\nC1=2 so\nr5c5=1\nr6c6<>3\nD1=3\nE1=1");
    let page = |step: usize| format!("{}{}", server.url, log.step(&step.to_string()));
    let paragraph = |(step, words): (usize, &str)| {
        format!("{words}\n[url={0}][img]{0}-bare.png[/img][/url]", page(step))
    };
    let expected = [
        (0, "[b]Starting position[/b]"),
        (2, "[b]Step 2[/b] — C1=2 — so"),
        (4, "[b]Step 4[/b] — r6c6<>3"),
        (6, "[b]Step 6[/b] — E1=1"),
    ];
    assert_eq!(posts(&share(&server, &log, "bare=true")), [expected.map(paragraph).join("\n\n")]);
    let range = share(&server, &log, "from=3&to=1&every=true").field("post-1");
    assert_eq!(range.matches("[img]").count(), 3);
}

#[test]
fn a_comment_is_no_markup_in_any_forum() {
    let server = Server::start();
    let log = server.store("", "A1=5\nC1=2 [/b][url=x]<b>\"*a*\"</b> @all");
    for (forum, expected) in [
        ("phpbb", "［/b］［url=x］＜b>\"*a*\"＜/b> @all"),
        ("xenforo", "[plain]［/b］［url=x］＜b>\"*a*\"＜/b> @all[/plain]"),
        ("discourse", "\\[/b\\]\\[url=x\\]&lt;b&gt;\"\\*a\\*\"&lt;/b&gt; \\@all"),
        ("discord", "\\[/b\\]\\[url=x\\]\\<b>\"\\*a\\*\"\\</b> @\u{2060}all"),
        ("website", "[/b][url=x]&#60;b&#62;&#34;*a*&#34;&#60;/b&#62; @all"),
    ] {
        let post = share(&server, &log, &format!("forum={forum}")).field("post-1");
        assert!(post.contains(expected), "{post}");
    }
}

#[test]
fn a_chain_copied_from_bbcode_has_no_smiley_and_reads_as_before() {
    let server = Server::start();
    let log = server.store("", "A1=5\n(4=8)r5c1 - (8)r5c9 => r3c1<>4, -(38)r2c2");
    let post = share(&server, &log, "from=1").field("post-1");
    let line = post.lines().next().unwrap().split(" — ").nth(1).unwrap();
    assert!(line.contains("=> r3c1<>4") && !line.contains("8)"), "{line}");
    let again = server.store("", format!("A1=5\n{line}"));
    let deduction = |log: &Stored| server.get(&log.step("1.json")).json()["deduction"].clone();
    assert_eq!(deduction(&again), deduction(&log));
}

#[test]
fn a_long_walkthrough_is_split_into_posts_that_fit() {
    let server = Server::start();
    let steps = format!("B2=4 a word\n{}", format!("B2=4 {}\n", "*é😀<<< ".repeat(900)).repeat(9));
    let log = server.store("", format!("A1=5\n{}{steps}", "B2=4 short\n".repeat(49)));
    for (forum, characters, pictures) in [
        ("phpbb", 60_000, 60),
        ("xenforo", 10_000, 20),
        ("discourse", 32_000, 60),
        ("discord", 2_000, 5),
    ] {
        let posts = posts(&share(&server, &log, &format!("forum={forum}")));
        let counts: Vec<usize> = posts.iter().map(|post| post.matches(".png").count()).collect();
        assert_eq!(counts.iter().sum::<usize>(), 60, "{forum}");
        assert!(counts.iter().all(|&count| count <= pictures), "{forum}");
        let stored =
            |post: &String| if forum == "phpbb" { post.replace('<', "&lt;") } else { post.clone() };
        let sent =
            posts.iter().map(|post| stored(post).replace('\n', "\r\n").encode_utf16().count());
        assert!(sent.max().unwrap() <= characters, "{forum}");
    }
}

#[test]
fn each_form_of_a_steps_position_uploads_to_its_candidates() {
    let server = Server::start();
    let log = server.store("", "A1=5\nr2c2=4\nr5c5<>37");
    let page = server.get(&log.step("2"));
    let digits = |log: &Stored, step: &str| {
        let zones = server.get(&log.step(step)).json()["zones"].clone();
        ["A1", "B2", "E5", "C3"].map(|cell| zones[cell].as_array().unwrap().len())
    };
    for form in ["candidates", "hodoku", "sudokuwiki"] {
        assert_eq!(digits(&server.store("", page.field(form)), "0.json"), [1, 1, 7, 7], "{form}");
    }
}

#[test]
fn a_logs_page_places_a_mistake_by_its_step() {
    let server = Server::start();
    let puzzle =
        "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    let log = server.store("", format!("A title\n\n{puzzle}\n\nr1c1=4\nr1c2=7"));
    let page = server.get(&format!("{}?lang=en", log.step("0"))).text();
    assert!(page.contains("<span class=\"place\">Step 2</span>") && !page.contains("Line 6"));
    assert!(page.contains("<code>r1c2=8</code>"));
}

#[test]
fn a_run_of_singles_is_one_picture() {
    let server = Server::start();
    let steps = "Single: r2c2=4\nSingle: r1c2=3\nSingle: r3c3=1\nr5c5<>2\nSingle: r9c9=1";
    let log = server.store("", format!("A1=5\n{steps}"));
    let post = share(&server, &log, "").field("post-1");
    let files: Vec<&str> = post
        .split("[/img]")
        .filter_map(|part| part.rsplit_once("[img]")?.1.rsplit('/').next())
        .collect();
    assert_eq!(files, ["0.png", "1-3.png", "4.png", "5.png"]);
    assert!(post.contains("[b]Steps 1 to 3[/b] — Singles, in order: r2c2=4, r1c2=3, r3c3=1\n"));
    for file in ["0-3.png", "3-3.png", "3-1.png", "1-6.png"] {
        server.get(&log.step(file)).expect(404);
    }
}

#[test]
fn an_address_in_a_comment_is_still_a_link_and_a_word_is_no_smiley() {
    let server = Server::start();
    let address = "https://example.org/~a_b/X_(wing)?c=1&d=*8#e";
    let log = server.store("", format!("A1=5\nC1=2 (see {address}). :lol: :!:"));
    for (forum, expected) in [
        ("phpbb", format!("(see {address}). :\u{2060}lol: :\u{2060}!:")),
        ("xenforo", format!("(see {address}).")),
        ("discourse", format!("(see <{address}>).")),
        ("discord", format!("(see <{address}>).")),
    ] {
        let post = share(&server, &log, &format!("forum={forum}")).field("post-1");
        assert!(post.contains(&expected), "{post}");
    }
    share(&server, &log, "forum=discourse").says("Post the GIF instead.");
}

#[test]
fn a_single_whose_sentence_was_reworded_keeps_its_words_in_a_post() {
    let server = Server::start();
    let puzzle = STUCK_POST.lines().nth(2).unwrap();
    let solve = server.post("/api/v1/explain").body(puzzle).reply().json();
    let sentence = solve["steps"][5]["line"].as_str().unwrap().split(" ; ").nth(1).unwrap();
    let log =
        server.store("", solve["log"].as_str().unwrap().replace(sentence, "Look here first."));
    let post = share(&server, &log, "").field("post-1");
    assert!(post.contains("Look here first."), "{post}");
    assert_eq!(post.matches("[img]").count(), 4);
}

#[test]
fn a_single_that_has_its_sentence_is_posted_without_its_pattern() {
    let server = Server::start();
    let log = server.store("", "r1c1=5\nLast one: b5 => r6c5=4 ; Only there.\nOther: b1 => r2c2=3");
    let post = server.get(&format!("/app/share/{}/1?every=true", log.field("id"))).field("post-1");
    assert!(post.contains("Last one ⇒ r6c5=4") && post.contains("b1 => r2c2=3"), "{post}");
}
