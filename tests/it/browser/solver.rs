use super::{Browser, ENTER, RIGHT};
use crate::harness::{Server, between};

#[test]
fn a_solver_posts_a_walkthrough_and_later_corrects_a_comment() {
    let Some(browser) = Browser::open("fr", 1280) else { return };
    let server = Server::start();
    browser.visit(&server.url);
    browser.follow("a[href*='example=sudoku']");
    browser.follow("#publish");
    browser.sees("Gardez votre clé");
    browser.follow("#continue");
    browser.follow("#walkthrough");
    let post = browser.copy("bbcode");
    let images: Vec<&str> =
        post.split("[img]").skip(1).map(|rest| rest.split("[/img]").next().unwrap()).collect();
    let posted = server.get(images[1]).expect(200).body;
    assert!(images.len() > 20 && post.contains("On cherche d’abord"));

    browser.follow("nav a[href$='/app/files']");
    browser.follow(".rows a[href$='/edit']");
    browser.retype("On cherche", "Cherchons");
    browser.follow("#publish");
    browser.sees("Les images déjà postées restent telles quelles");
    browser.sees("Cherchons d’abord");
    assert!(server.get(images[1]).body == posted);
    assert!(server.get(&images[1].replace("/1/", "/2/")).expect(200).body != posted);
}

#[test]
fn a_log_is_written_in_the_editor_published_and_shared() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let server = Server::start();
    browser.visit(&format!("{}/app/editor", server.url));
    browser.click("[data-zone=A1]");
    browser.press(&format!("5{RIGHT}7{RIGHT}=49s9{ENTER}"));
    browser.press(&format!("not a nine{ENTER}"));
    browser.has_text("A1=5 B1=7\nC1=4\nC1=9\nC1s9 not a nine\n");
    browser.click("[data-zone=hE5]");
    for key in ["2", "r", "2", "d", "undo"] {
        browser.click(&format!("[data-key='{key}']"));
    }
    let written = "A1=5 B1=7\nC1=4\nC1=9\nC1s9 not a nine\nhE5=2\nhE5r2\n";
    browser.has_text(written);
    browser.reload();
    browser.has_text(written);
    browser.retype("hE5r2", "hE5x2");
    browser.sees("no known action");
    browser.retype("hE5x2", "hE5b2");
    browser.follow("#publish");
    browser.follow("#continue");

    browser.wait("'ready' in viewer.dataset");
    browser.click("[data-go=comment]");
    browser.press(RIGHT);
    browser.wait("location.pathname.endsWith('/1/4') && board.src.endsWith('/4.png') && board.naturalWidth > 0");
    let snippet = browser.copy("markdown");
    assert!(snippet.starts_with("![Step 4 (hE5=2)]"), "{snippet}");
    assert_eq!(
        server.get(between(&snippet, "](", ")")).expect(200).header("content-type"),
        "image/png"
    );
    browser.follow("#continue");
    browser.has_text("A1=5 B1=7\nC1=4\nC1=9\nC1s9 not a nine\nhE5=2\n");
}

#[test]
fn the_viewer_moves_through_twenty_thousand_steps_with_a_short_list() {
    let Some(browser) = Browser::open("en", 1280) else { return };
    let server = Server::start();
    let log = server.store("", format!("A1=5\n{}", "B2=4\nB2s4\n".repeat(10_000)));
    browser.visit(log.field("page_url"));
    browser.wait("'ready' in viewer.dataset");
    browser.click("[data-go=last]");
    browser.wait("board.src.endsWith('/20000.png') && steps.children.length === 200 && steps.querySelector('[aria-current]').dataset.go === '20000'");
    browser.click("#autoplay");
    browser.wait("/\\/1\\/[2-9]$/.test(location.pathname)");
}
