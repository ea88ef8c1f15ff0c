//! The operator's password, key and commands.

use reqwest::Method;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Stored, eventually};

const ADMIN: &str = "an admin key; 16+";

#[test]
fn an_upload_password_guards_writes_and_not_reads() {
    let server = Server::with(&["--upload-password", "sésame"]);
    server.upload("", SCENARIO).reply().expect(401);
    assert_eq!(
        server.form(&[("text", SCENARIO), ("password", "non")]).reply().expect(401).field("text"),
        SCENARIO
    );
    server.form(&[("text", SCENARIO), ("password", "sésame")]).reply().expect(201);
    let log = Stored(
        server
            .upload("", SOLVE)
            .header("upload-password", "sésame".as_bytes())
            .reply()
            .expect(201)
            .json(),
    );
    server.update(&log, "A1=5").expect(401);
    server.get("/scenarios/le-phare.txt").expect(200);
}

#[test]
fn the_admin_key_lists_and_removes_any_upload() {
    let server = Server::with(&["--admin-key", ADMIN]);
    let (scenario, log) = (server.store("name=a", SCENARIO), server.store("", SOLVE));
    let listed = server.request(Method::GET, "/api/v1/documents").bearer_auth(ADMIN).reply().json();
    assert_eq!(
        [&listed["documents"][0]["id"], &listed["documents"][1]["id"]],
        [log.field("id"), scenario.field("id")]
    );
    server.request(Method::DELETE, &scenario.api()).bearer_auth(ADMIN).reply().expect(204);
    server.upload("name=a", SCENARIO).bearer_auth(scenario.key()).reply().expect(403);

    let remove = format!("/app/admin/{}/remove", log.field("id"));
    server.post(&remove).header("cookie", log.cookie()).reply().expect(401);
    server.post("/app/admin").form(&[("key", log.key())]).reply().expect(401);
    let cookie = server.post("/app/admin").form(&[("key", ADMIN)]).reply().expect(303).cookie();
    assert!(
        server
            .request(Method::GET, "/app/admin")
            .header("cookie", &cookie)
            .reply()
            .text()
            .contains(&remove)
    );
    server.post(&remove).header("cookie", &cookie).reply().expect(303);
    server.get(&log.api()).expect(410);
    Server::start().get("/app/admin").expect(404);
}

#[test]
fn remove_reaches_the_caches_of_a_running_server() {
    let server = Server::start();
    let (scenario, log) = (server.store("name=a", SCENARIO), server.store("", SOLVE));
    for (document, address) in [(&scenario, "/scenarios/a.txt"), (&log, &log.step("3.png"))] {
        server.get(address).expect(200);
        assert!(server.run(&["remove", document.field("id")]).status.success());
        eventually("a 410", || server.get(address).status == 410);
    }
    assert!(!server.run(&["remove", "nothing"]).status.success());
}

#[test]
fn transfer_gives_a_shelf_or_a_document_to_a_new_key() {
    let server = Server::start();
    let scenario = server.store("name=a&shelf=club", SCENARIO);
    let transfer = |what: &str| {
        String::from_utf8(server.run(&["transfer", what]).stdout).unwrap().trim().to_owned()
    };
    let key = transfer("club");
    server.update(&scenario, SCENARIO).expect(403);
    server.upload("name=b&shelf=club", SCENARIO).bearer_auth(&key).reply().expect(201);
    server
        .request(Method::PUT, &scenario.api())
        .bearer_auth(&key)
        .body(SCENARIO)
        .reply()
        .expect(200);
    server
        .request(Method::DELETE, &scenario.api())
        .bearer_auth(transfer(scenario.field("id")))
        .reply()
        .expect(204);
}

#[test]
fn health_says_whether_the_service_answers() {
    let mut server = Server::start();
    let is_healthy = |server: &Server| {
        server
            .run(&["health", "--listen", server.url.trim_start_matches("http://")])
            .status
            .success()
    };
    assert!(is_healthy(&server));
    server.process.terminate();
    assert!(!is_healthy(&server));
}

#[test]
fn requests_are_logged_and_keys_are_not_kept() {
    let server = Server::with(&["--admin-key", ADMIN]);
    let log = server.store("", SOLVE);
    server.update(&log, "A1=5").expect(200);
    server.post("/app/key").form(&[("key", log.key())]).reply().expect(303);
    server.request(Method::GET, "/api/v1/documents").bearer_auth(ADMIN).reply().expect(200);
    assert!(server.log().contains("POST /api/v1/documents 201"));
    let files = server
        .database()
        .parent()
        .unwrap()
        .read_dir()
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    for bytes in files.chain([server.log().into_bytes()]) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains(log.key()) && !text.contains(ADMIN));
    }
}
