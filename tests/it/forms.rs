//! The pages and their forms, as a browser without JavaScript uses them.

use reqwest::Method;
use reqwest::blocking::multipart::{Form, Part};

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Tab, between};

#[test]
fn a_refused_file_comes_back_in_the_form_with_its_faults_marked() {
    let server = Server::start();
    let ansi = b"\nD\xe9part\n1\n1 cale\nL\xe0.\n|\n7\n*****\n".to_vec();
    let form = Form::new()
        .part("file", Part::bytes(ansi).file_name("a.txt"))
        .text("name", "mon nom")
        .text("shelf", "club");
    let page = server.post("/upload").multipart(form).reply().expect(422);
    assert_eq!(
        ["text", "name", "shelf"].map(|id| page.field(id)),
        ["\nDépart\n1\n1 cale\nLà.\n|\n7\n*****\n", "mon nom", "club"]
    );
    assert!(
        page.text().contains("Ligne 7")
            && page.text().contains("<mark>7</mark>")
            && page.text().contains("name=\"force\"")
    );
    assert_eq!(page.header("set-cookie"), "");
    server.get("/shelves/club/").expect(404);
}

#[test]
fn the_first_upload_shows_the_key_once_and_pasted_text_keeps_its_lf() {
    let server = Server::start();
    let first = server.form(&[("text", &SCENARIO.replace('\n', "\r\n"))]).reply().expect(201);
    let (key, cookie) = (first.field("key"), first.cookie());
    assert_eq!(
        (&*cookie, first.header("cache-control")),
        (&*format!("pasapas_key={key}"), "no-store")
    );
    assert!(first.header("set-cookie").contains("HttpOnly; SameSite=Lax"));
    assert_eq!(server.get("/scenarios/le-phare.txt").text(), SCENARIO);

    let second = server.form(&[("text", SOLVE)]).header("cookie", &cookie).reply().expect(303);
    for address in [second.header("location"), "/app/files"] {
        assert!(
            !server
                .request(Method::GET, address)
                .header("cookie", &cookie)
                .reply()
                .expect(200)
                .text()
                .contains(&key)
        );
    }
    assert_eq!(
        server
            .post("/app/key")
            .form(&[("key", format!(" {} ", key.to_uppercase()))])
            .reply()
            .expect(303)
            .cookie(),
        cookie
    );
    assert_eq!(server.post("/app/key").form(&[("key", "wrong")]).reply().expect(401).cookie(), "");
}

#[test]
fn an_owner_edits_restores_downloads_and_deletes() {
    let server = Server::start();
    let log = server.store("name=Mon%20essai", "a1=5\nb2=4 premier");
    let here = format!("/app/files/{}", log.field("id"));
    let visit = |method: Method, address: &str| {
        server.request(method, address).header("cookie", log.cookie())
    };
    assert!(visit(Method::GET, "/app/files").reply().text().contains("Mon essai"));

    let text = visit(Method::GET, &format!("{here}/edit"))
        .reply()
        .field("text")
        .replace("premier", "second");
    let updated = server
        .form(&[("document", log.field("id")), ("text", &text)])
        .header("cookie", log.cookie())
        .reply()
        .expect(303);
    assert!(
        visit(Method::GET, updated.header("location"))
            .reply()
            .text()
            .contains("Les images déjà postées restent telles quelles")
    );
    visit(Method::POST, &format!("{here}/restore")).form(&[("revision", 1)]).reply().expect(303);
    assert!(visit(Method::GET, &here).reply().text().contains("Version 3"));
    assert_eq!(
        visit(Method::GET, &format!("{here}/original/3")).reply().text(),
        "a1=5\nb2=4 premier"
    );
    assert_eq!(visit(Method::GET, "/app/files.zip").reply().zip_entries().len(), 3);

    server.get(&format!("{here}/edit")).expect(401);
    visit(Method::GET, &format!("{here}/delete")).reply().expect(200);
    server.get(&log.step("1.png")).expect(200);
    visit(Method::POST, &format!("{here}/delete")).reply().expect(303);
    server.get(&log.step("1.png")).expect(410);
}

#[test]
fn another_site_cannot_write_with_the_owners_cookie() {
    let server = Server::start();
    let scenario = server.store("", SCENARIO);
    let delete = format!("/app/files/{}/delete", scenario.field("id"));
    for (name, value) in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "https://elsewhere.example"),
    ] {
        for request in
            [server.post(&delete), server.post("/app/key/replace"), server.form(&[("text", SOLVE)])]
        {
            request.header("cookie", scenario.cookie()).header(name, value).reply().expect(403);
        }
    }
    server
        .request(Method::DELETE, &scenario.api())
        .header("cookie", scenario.cookie())
        .reply()
        .expect(401);
    server
        .post(&delete)
        .header("cookie", scenario.cookie())
        .header("origin", &server.url)
        .reply()
        .expect(303);
}

#[test]
fn switching_language_keeps_the_form_and_stores_nothing() {
    let server = Server::start();
    let switched = server.form(&[("text", SCENARIO), ("language", "en")]).reply().expect(200);
    assert_eq!(switched.field("text"), SCENARIO);
    assert!(server.listing("/scenarios/").is_empty());
    let page = server
        .request(Method::GET, "/")
        .header("cookie", switched.cookie())
        .header("accept-language", "fr")
        .reply();
    assert!(page.text().contains("<html lang=\"en\">"));
    for (back, expected) in
        [("/app/files", "/app/files"), ("//elsewhere.example", "/"), ("/\\elsewhere.example", "/")]
    {
        assert_eq!(
            server
                .post("/app/language")
                .form(&[("language", "fr"), ("back", back)])
                .reply()
                .header("location"),
            expected
        );
    }
}

#[test]
fn a_scenarios_page_gives_commands_that_the_bot_understands() {
    let server = Server::with(&["--public-url", "https://example.org/jeux/"]);
    for (name, typed) in [("phare", "phare"), ("1984", "1984.txt"), ("http-land", "http-land.txt")]
    {
        server.store(&format!("name={name}"), SCENARIO);
        let page = server.get(&format!("/scenarios/{name}"));
        assert_eq!(page.field("by-name-old"), format!("j!jouer {typed}"));
        assert_eq!(
            page.field("by-url"),
            format!("/jouer https://example.org/jeux/scenarios/{name}.txt")
        );
        assert_eq!(page.field("base-url"), "http://example.org/jeux/scenarios/");
    }
}

#[test]
fn a_shelf_warns_when_the_bot_could_not_list_it() {
    let server = Server::start();
    for number in 1..=30 {
        server.store(&format!("name={number:060}"), SCENARIO);
        assert_eq!(server.listing("/scenarios/").len(), number);
        assert_eq!(
            server.get("/scenarios/").text().contains("liste_scenarios"),
            number > 28,
            "{number}"
        );
    }
}

#[test]
fn a_link_replays_a_game_on_the_revision_that_it_names() {
    let server = Server::start();
    let scenario = server.store(
        "name=a",
        SCENARIO.replace("Une cabane vide.\n|", "v_d_v\nd|variable|%=1:1000000|Tirage v_d_v.|a"),
    );
    let page = server.get("/scenarios/a/play?command=avancer+2").expect(200);
    server.update(&scenario, SCENARIO).expect(200);
    let replay = server.get(&page.field("game-link")).expect(200);
    assert_eq!(between(&replay.text(), "Tirage ", "."), between(&page.text(), "Tirage ", "."));

    let long_game = server
        .post("/scenarios/a/2/play")
        .form(&[("commands", "avancer 2\nreculer\n".repeat(1_000))])
        .reply()
        .expect(200);
    assert!(long_game.text().contains("method=\"post\" action=\"/scenarios/a/2/play#now\""));
}

#[test]
fn users_text_stays_text_on_every_page() {
    const TAG: &str = "\"><script>x()</script>";
    let server = Server::start();
    let scenario = server.store(
        "name=a",
        SCENARIO
            .replace("Le phare", TAG)
            .replace("cabane", TAG)
            .replace("la grève.", &format!("[[https://a/{TAG} {TAG}]]")),
    );
    let log = server
        .upload("name=%3Cscript%3Ex()", format!("{TAG}\nA1=5\nB2s4 {TAG} \x0B]]>"))
        .bearer_auth(scenario.key())
        .reply()
        .json();
    let id = log["id"].as_str().unwrap();
    let of_log = [
        "/sudoku/ID/1/1",
        "/sudoku/ID/1/1.svg",
        "/app/share/ID/1",
        "/app/files/ID",
        "/app/files/ID/edit",
        "/app/files/ID/delete",
        "/app/editor?log=ID",
    ];
    let others = [
        "/scenarios/",
        "/scenarios/a",
        "/scenarios/a/play?command=%3Cscript%3Ex()",
        "/scenarios/a/1/map.svg",
        "/app/files",
        "/?shelf=%22%3E%3Cscript%3Ex()",
    ];
    for address in of_log.into_iter().chain(others) {
        let page = server
            .request(Method::GET, &address.replace("ID", id))
            .header("cookie", scenario.cookie())
            .reply()
            .expect(200);
        assert!(!page.text().contains("<script>x"), "{address}");
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    }
    assert!(
        !server
            .post("/app/editor/preview")
            .body(format!("A1=5\n{TAG}"))
            .reply()
            .expect(200)
            .text()
            .contains("<script>")
    );
}

#[test]
fn every_help_page_and_its_pictures_load_in_both_languages() {
    let server = Server::start();
    for (language, topic) in ["fr", "en"]
        .into_iter()
        .flat_map(|language| ["sudoku", "scenario", "yaml"].map(|topic| (language, topic)))
    {
        let page = server.get(&format!("/app/help/{topic}?lang={language}")).expect(200).text();
        assert!(!between(&page, "<pre tabindex=\"0\">", "</pre>").is_empty());
        for source in page.split(" src=\"").skip(1) {
            server.get(source.split('"').next().unwrap()).expect(200);
        }
    }
}

#[test]
fn logs_with_one_title_are_told_apart_by_their_names() {
    let server = Server::start();
    let log = server.store("name=lundi", "Grille du jour\nA1=5");
    server.upload("name=mardi", "Grille du jour\nA1=6").bearer_auth(log.key()).reply().expect(201);
    let tab = Tab::of_owner(&server, &log);
    tab.visit("/app/files").says("lundi").says("mardi");
    tab.visit(&format!("/app/files/{}/delete", log.field("id"))).says("lundi");
}

#[test]
fn only_its_owner_is_told_that_a_file_is_online() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO);
    let address = "/scenarios/a?done=created";
    Tab::of_owner(&server, &scenario).visit(address).says("Your scenario is online.");
    assert!(!Tab::new(&server).visit(address).expect(200).text().contains("is online"));
}

#[test]
fn a_deletion_says_that_it_is_done_even_when_it_is_sent_twice() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let tab = Tab::of_owner(&server, &log);
    let address = format!("/app/files/{}/delete", log.field("id"));
    let form = tab.form(&tab.visit(&address), &address);
    for _ in 0..2 {
        form.send().expect(200).says("The file has been deleted.");
    }
}
