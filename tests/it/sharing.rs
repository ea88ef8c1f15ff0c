//! Step images, and what a forum needs of them.

use reqwest::Method;
use serde_json::json;

use crate::harness::{SOLVE, Sending, Server, between};

fn size(png: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size()
}

#[test]
fn a_posted_image_stays_as_it_was_after_an_update_and_a_crash() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let address =
        between(&server.get(&log.step("7")).field("bbcode"), "[img]", "[/img]").to_owned();
    let posted = server.get(&address).expect(200).body;
    assert_eq!(server.update(&log, "A1=5\nB2=4").expect(200).json()["steps"], 1);
    assert!(
        server
            .get(&format!("{}?lang=en", log.step("7")))
            .text()
            .contains("This is an older revision.")
    );
    assert!(server.crash_and_restart().get(&log.step("7.png")).body == posted);
}

#[test]
fn every_file_can_be_cached_and_fetched_from_anywhere() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let files = [
        ("3.png", "image/png"),
        ("3-bare.svg", "image/svg+xml"),
        ("3.json", "application/json"),
        ("0-3-fast.gif", "image/gif"),
        ("0-3.zip", "application/zip"),
        ("../1.txt", "text/plain; charset=utf-8"),
    ];
    // The second round comes from the cache.
    for (file, media_type) in files.into_iter().chain(files) {
        let reply = server.get(&log.step(file)).expect(200);
        let headers = [
            "content-type",
            "cache-control",
            "access-control-allow-origin",
            "x-content-type-options",
            "set-cookie",
            "vary",
        ]
        .map(|name| reply.header(name));
        assert_eq!(
            headers,
            [media_type, "public, max-age=31536000, immutable", "*", "nosniff", "", ""]
        );
        let tags = format!("\"other\", W/{}", reply.header("etag"));
        server
            .request(Method::GET, &log.step(file))
            .header("if-none-match", tags)
            .reply()
            .expect(304);
        let head = server.request(Method::HEAD, &log.step(file)).reply().expect(200);
        assert_eq!(
            (head.header("content-length"), head.body.len()),
            (&*reply.body.len().to_string(), 0)
        );
    }
    assert!(
        server
            .get(&log.step("3.svg"))
            .header("content-security-policy")
            .contains("default-src 'none'")
    );
}

#[test]
fn each_image_has_one_address() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let sizes = ["7.png", "7-2x.png", "7-bare.png", "7-bare-2x.png"]
        .map(|file| size(&server.get(&log.step(file)).body));
    assert_eq!(sizes, [(690, 500), (1380, 1000), (500, 500), (1000, 1000)]);
    for file in [
        "007.png",
        "+7.png",
        "%37.png",
        "7.PNG",
        "7-2x-bare.png",
        "7-1x.png",
        "7-2x.json",
        "147.png",
        "147",
        "0-147.gif",
        "../01/7.png",
        "../2/7.png",
    ] {
        server.get(&log.step(file)).expect(404);
    }
}

#[test]
fn a_step_as_json_leaves_empty_zones_out() {
    let server = Server::start();
    let log = server.store("", format!("{}\nvA2=2\nvA2-2", ".".repeat(81)));
    let expected = json!({"step": 2, "action": "vA2-2", "comment": "", "selected": [], "zones": {"vA2": [{"digit": 2, "color": "black", "given": false, "placed": false, "sign": "-"}]}, "deduction": null});
    assert_eq!(server.get(&log.step("2.json")).json(), expected);
}

#[test]
fn a_range_holds_up_to_300_steps() {
    let server = Server::start();
    let log = server.store("", format!("A1=5\n{}", "B2=4\n".repeat(20_000)));
    let entries = server.get(&log.step("19701-20000.zip")).expect(200).zip_entries();
    assert_eq!((entries.len(), &*entries[0].0), (300, "19701.png"));
    assert!(entries[299].1 == server.get(&log.step("20000.png")).body);
    for file in ["0-300.gif", "0-300.zip", "40-2.gif"] {
        server.get(&log.step(file)).expect(400);
    }
    assert_eq!(server.get(&log.step("10000")).text().matches("<li><a").count(), 200);
}

#[test]
fn a_step_page_previews_its_step_and_gives_its_position() {
    let server = Server::start();
    let log = server.store("", "A1=5\nB1=4 un mot\nC1=2\nC1=3");
    let page = server.get(&log.step("3")).expect(200);
    assert_eq!(
        between(&page.text(), "og:image\" content=\"", "\""),
        format!("{}{}", server.url, log.step("3.png"))
    );
    assert_eq!(page.field("characters"), format!("54{}", ".".repeat(79)));
    assert!(
        page.field("grid").starts_with("+-------+-------+-------+\n| 5 4 . | . . . | . . . |\n")
    );
    assert_eq!(page.header("vary"), "Accept-Language, Cookie");
}

#[test]
fn a_whole_thread_of_images_is_served_at_once() {
    let server = Server::with(&["--uploads-per-minute", "1"]);
    let log = server.store("", SOLVE);
    std::thread::scope(|scope| {
        for step in 0..=146 {
            let (server, log) = (&server, &log);
            scope.spawn(move || server.get(&log.step(&format!("{step}.png"))).expect(200));
        }
    });
}
