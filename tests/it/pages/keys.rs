//! Nobody ends up with a key that they never saw.

use reqwest::Method;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Tab, sql};

/// How many documents this key has, or `None` if it does not work.
fn documents_of(server: &Server, key: &str) -> Option<usize> {
    let list = server.request(Method::GET, "/api/v1/documents").bearer_auth(key).reply();
    list.json()["documents"].as_array().map(Vec::len)
}

#[test]
fn a_first_upload_sent_again_shows_the_same_key_and_stores_nothing_more() {
    for text in [SCENARIO, SOLVE] {
        let server = Server::start();
        let tab = Tab::new(&server);
        let form = tab.upload_form("/").with("text", text).with("shelf", "club");
        form.send_and_lose_the_answer();
        let (second, third) = (form.send().expect(200), form.send());
        assert_eq!(second.text(), third.text());
        assert_eq!(documents_of(&server, &second.field("key")), Some(1));
    }
}

#[test]
fn a_client_without_cookies_gets_the_same_key_by_sending_the_form_again() {
    let server = Server::start();
    let ticket = Tab::new(&server).visit("/").cookie().replace("pasapas_ticket=", "");
    let send = || server.form(&[("text", SOLVE), ("ticket", &ticket)]).reply().expect(201);
    let key = send().field("key");
    assert_eq!((send().field("key"), documents_of(&server, &key)), (key, Some(1)));
}

#[test]
fn after_a_lost_answer_any_page_leads_back_to_the_key() {
    let server = Server::start();
    let tab = Tab::new(&server);
    tab.upload_form("/").with("text", SCENARIO).with("shelf", "club").send_and_lose_the_answer();
    let from_the_editor = tab.upload_form("/app/editor").with("text", SOLVE).send();
    assert_eq!(documents_of(&server, &from_the_editor.field("key")), Some(2));

    let tab = Tab::new(&server);
    tab.upload_form("/").with("text", SCENARIO).send_and_lose_the_answer();
    tab.visit("/app/files").says("Le phare").says("not yet confirmed");
    assert_eq!(documents_of(&server, &tab.visit("/app/key/new").field("key")), Some(1));
}

#[test]
fn the_key_comes_as_a_file_and_is_never_stored() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let ticket = tab.visit("/").cookie().replace("pasapas_ticket=", "");
    let key = tab.upload_form("/").with("text", SOLVE).send().field("key");
    let file = tab.visit("/app/key/file").expect(200);
    assert_eq!(file.text().lines().next(), Some(&*key));
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"pasapas-key.txt\"");
    for secret in [key, ticket] {
        assert!(!server.has_on_disk(&secret) && !server.log().contains(&secret));
    }
}

#[test]
fn the_next_person_at_a_computer_cannot_get_the_key_from_its_history() {
    for is_confirmed in [true, false] {
        let server = Server::start();
        let tab = Tab::new(&server);
        let form = tab.upload_form("/").with("text", SOLVE);
        let key_page = form.send();
        if is_confirmed {
            tab.form(&key_page, "/app/key").send().says("Your log is online.");
            assert!(!tab.visit("/app/key/new").text().contains(&key_page.field("key")));
        }
        tab.form(&tab.visit("/app/files"), "/app/key/forget").send();
        assert_ne!(form.send().field("key"), key_page.field("key"));
    }
}

#[test]
fn a_key_that_nobody_confirms_is_not_shown_for_ever() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let key = tab.upload_form("/").with("text", SOLVE).send().field("key");
    sql(&server.database(), "UPDATE key_offers SET expires_at = expires_at - 8 * 86400")();
    assert!(!tab.visit("/app/key/new").text().contains(&key));
    assert_eq!(documents_of(&server, &key), Some(1));
}

#[test]
fn the_old_key_works_until_the_new_one_is_confirmed() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let tab = Tab::of_owner(&server, &log);
    let replace = tab.form(&tab.visit("/app/files"), "/app/key/replace");
    replace.send_and_lose_the_answer();
    let key_page = replace.send();
    let new_key = key_page.field("key");
    assert_eq!(replace.send().field("key"), new_key);
    let counts = || [log.key(), &new_key].map(|key| documents_of(&server, key));
    assert_eq!(counts(), [Some(1), None]);

    let confirm = tab.form(&key_page, "/app/key");
    confirm.send_and_lose_the_answer();
    confirm.send().says("Your key is replaced.");
    assert_eq!(counts(), [None, Some(1)]);
}

#[test]
fn replacing_a_stolen_key_cancels_the_thiefs_own_replacement() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let thief = Tab::of_owner(&server, &log);
    let key_page = thief.form(&thief.visit("/app/files"), "/app/key/replace").send();
    server.post("/api/v1/key").bearer_auth(log.key()).reply().expect(200);
    thief.form(&key_page, "/app/key").send().expect(401);
}

fn with_replaced_key(server: &Server) -> (Tab<'_>, String) {
    let log = server.store("", "A1=5");
    let replaced = server.post("/api/v1/key").bearer_auth(log.key()).reply().json();
    (Tab::of_owner(server, &log), replaced["key"].as_str().unwrap().to_owned())
}

#[test]
fn a_browser_with_a_replaced_key_is_told_so() {
    let server = Server::start();
    let (tab, _) = with_replaced_key(&server);
    for address in ["/", "/app/files", "/app/files.zip"] {
        let page = tab.visit(address);
        assert!(!page.says("Your key has been replaced").text().contains("no files"));
    }
}

#[test]
fn a_browser_with_a_replaced_key_publishes_once_it_enters_the_new_one() {
    let server = Server::start();
    let (tab, new_key) = with_replaced_key(&server);
    let refusal = tab.upload_form("/app/editor").with("text", SOLVE).send().expect(401);
    tab.form(&refusal, "/upload").with("key", &new_key).send().says("Your log is online.");
    assert_eq!(documents_of(&server, &new_key), Some(2));
}

#[test]
fn a_browser_with_a_replaced_key_starts_afresh_only_if_it_asks_to() {
    let server = Server::start();
    let (tab, new_key) = with_replaced_key(&server);
    let key_page = tab.upload_form("/").with("text", SOLVE).with("new_key", "true").send();
    assert_eq!(
        [&new_key, &key_page.field("key")].map(|key| documents_of(&server, key)),
        [Some(1); 2]
    );
}

#[test]
fn a_page_that_needs_the_key_asks_for_it_and_then_opens() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let tab = Tab::new(&server);
    let refusal = tab.visit(&format!("/app/files/{}/edit", log.field("id"))).expect(401);
    assert!(!refusal.text().contains("Authorization"));
    let page = tab.form(&refusal, "/app/key").with("key", log.key()).send();
    assert_eq!(page.field("text"), SOLVE);
}

#[test]
fn a_key_is_taken_in_capitals_and_with_spaces() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let typed = format!(" {} {} ", &log.key()[..16], &log.key()[16..]).to_uppercase();
    let reply = server.post("/app/key").form(&[("key", typed)]).reply();
    assert_eq!(reply.expect(303).cookie(), log.cookie());
}

#[test]
fn a_wrong_key_sets_no_cookie() {
    let server = Server::start();
    assert_eq!(server.post("/app/key").form(&[("key", "wrong")]).reply().expect(401).cookie(), "");
}
