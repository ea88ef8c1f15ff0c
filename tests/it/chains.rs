//! A chain, link by link: its pictures, its reasons and its posts.

use std::collections::HashSet;

use crate::harness::{HARD_PUZZLE, Sending, Server, Stored};

const EUREKA: &str = include_str!("../cases/deductions/eureka.txt");
pub const NET: &str = include_str!("../reference/net.txt");

fn posts(server: &Server, log: &Stored, query: &str) -> Vec<String> {
    let page = server.get(&format!("/app/share/{}/1?lang=en&{query}", log.field("id"))).expect(200);
    let ids = (1..).map(|number| format!("post-{number}"));
    ids.take_while(|id| page.text().contains(&format!("id=\"{id}\"")))
        .map(|id| page.field(&id))
        .collect()
}

fn link_count(server: &Server, log: &Stored) -> usize {
    server.get(&log.step("1.json")).json()["deduction"]["links"].as_array().unwrap().len()
}

#[test]
fn each_link_has_its_own_picture_at_one_address() {
    let server = Server::start();
    let log = server.store("", EUREKA);
    let file = |name: &str| server.get(&log.step(name));
    for ending in [".png", "-bare.png", "-bare-2x.svg"] {
        let pictures: HashSet<Vec<u8>> =
            (1..=7).map(|link| file(&format!("1-link-{link}{ending}")).expect(200).body).collect();
        assert_eq!(pictures.len(), 7);
    }
    for name in [
        "1-link-0.png",
        "1-link-8.png",
        "1-link-01.png",
        "0-link-1.png",
        "2-link-1.png",
        "0-links.gif",
        "1-link-1.gif",
    ] {
        file(name).expect(404);
    }
    let gif = file("1-links.gif").expect(200).body;
    assert_eq!(gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().count(), 7);
}

#[test]
fn the_solver_gives_a_reason_for_each_link_and_none_for_other_steps() {
    let server = Server::start();
    let solve = server.post("/api/v1/explain?lang=en").body(HARD_PUZZLE).reply().json();
    let log = server.store("", solve["log"].as_str().unwrap());
    let mut chains = 0;
    for (number, step) in (1..).zip(solve["steps"].as_array().unwrap()) {
        let links = &server.get(&log.step(&format!("{number}.json"))).json()["deduction"]["links"];
        let reasons = step["reasons"].as_array().unwrap();
        assert_eq!(reasons.len(), links.as_array().unwrap().len());
        if let Some(last) = reasons.last() {
            server.get(&log.step(&format!("{number}?lang=en"))).says(last.as_str().unwrap());
            chains += 1;
        }
    }
    assert!(chains > 0);
}

#[test]
fn a_post_carries_the_reasons_the_gif_or_a_picture_for_each_link() {
    let server = Server::start();
    let log = server.store("", EUREKA);
    let post = |chains: &str| posts(&server, &log, chains).concat();
    let reason = "\n2. The 5 in r2c5 rules out the 5 in r8c5, in column 5.\n";
    assert!(post("").contains(reason) && post("").contains("/1.png"));
    assert!(post("chains=gif").contains(reason) && post("chains=gif").contains("/1-links.gif"));
    assert!(!post("chains=picture").contains("Suppose"));
    let alone = server.get(&format!("/app/share/{}/1?from=1&to=1", log.field("id")));
    assert!(alone.field("gif-snippet").contains("/1-links.gif"));
    let by_link = post("chains=links&bare=true");
    assert!(
        by_link.contains("/1#link-7][img]") && by_link.contains("/1-link-7-bare.png"),
        "{by_link}"
    );
}

#[test]
fn the_reasons_of_a_net_are_split_to_fit_discord_and_none_is_lost() {
    let server = Server::start();
    let position = NET.lines().next().unwrap();
    let nets = server.post("/api/v1/explain?technique=forcing-chain").body(position).reply().json();
    let longest = nets["steps"].as_array().unwrap().last().unwrap()["line"].as_str().unwrap();
    let log = server.store("", format!("{position}\n{longest}"));
    let posts = posts(&server, &log, "forum=discord");
    assert!(posts.len() > 1 && posts.iter().all(|post| post.chars().count() <= 2000));
    let lines: Vec<&str> = posts.iter().flat_map(|post| post.lines()).collect();
    for number in 1..=link_count(&server, &log) {
        assert!(lines.iter().any(|line| line.starts_with(&format!("{number}. "))), "{number}");
    }
}
