//! Every form that changes something, over a slow link: tapped twice, or sent again after its answer was lost.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::Browser;
use super::slow_link::SlowLink;
use crate::harness::{SCENARIO, Sending, Server, Stored};

const ADMIN: &str = "a-long-enough-admin-key";

#[derive(Clone, Copy)]
enum Mishap {
    DoubleTap,
    LostAnswer,
}

/// Someone to whom the same mishap happens at every form.
struct Unlucky {
    browser: Browser,
    server: Server,
    link: SlowLink,
    mishap: Mishap,
}

impl Unlucky {
    fn start(mishap: Mishap) -> Option<Self> {
        let browser = Browser::open("en", 360)?;
        let server = Server::with(&["--admin-key", ADMIN]);
        let link = SlowLink::to(&server, Duration::from_millis(600));
        Some(Self { browser, server, link, mishap })
    }

    fn visit(&self, path: &str) {
        self.browser.visit(&format!("{}{path}", self.link.url));
    }

    fn fill(&self, text: &str) {
        self.browser.value("#text");
        self.browser.evaluate(&format!("text.value = {}", json!(text)));
    }

    #[track_caller]
    fn send(&self, button: &str, then_sees: &str) {
        let (browser, before) = (&self.browser, self.link.forms_sent());
        match self.mishap {
            Mishap::DoubleTap => {
                browser.find(button);
                let tap = format!("document.querySelector({}).click()", json!(button));
                browser.evaluate(&format!(
                    "(window.isOld = true, setTimeout(() => {tap}, 200), {tap})"
                ));
                browser.wait("!window.isOld && document.readyState === 'complete'");
            }
            Mishap::LostAnswer => {
                self.link.lose_next_answer();
                browser.click(button);
                browser.sees("Answer was lost.");
                browser.reload();
            }
        }
        browser.sees(then_sees);
        assert_eq!(self.link.forms_sent() - before, 2, "{button}");
    }

    /// The latest revision of each of this key's documents, or null if the key does not work.
    fn revisions(&self, key: &str) -> Value {
        let list = self.server.request(Method::GET, "/api/v1/documents").bearer_auth(key).reply();
        match list.json()["documents"].as_array() {
            Some(documents) => {
                documents.iter().map(|document| document["revision"].clone()).collect()
            }
            None => Value::Null,
        }
    }

    fn sign_in(&self, key: &str) {
        self.visit("/app/files");
        self.browser.type_in("#key", key);
        self.send("form[action='/app/key'] button", "This browser knows your key");
    }
}

fn publishes_and_revises(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    user.visit("/?example=scenario&shelf=club");
    user.send("#publish", "Keep your key");
    let key = user.browser.value("#key");
    let forms_sent = user.link.forms_sent();
    user.browser.reload();
    assert_eq!((user.browser.value("#key"), user.link.forms_sent()), (key.clone(), forms_sent));
    user.send("#continue", "Your scenario is online.");
    assert_eq!(user.revisions(&key), json!([1]));

    user.browser.follow(".heading a[href$='/workshop']");
    user.fill(SCENARIO);
    user.browser.click("#tab-publish");
    user.send("#publish", "The new revision is online");
    assert_eq!(user.revisions(&key), json!([2]));

    user.visit("/?example=scenario&shelf=club");
    user.browser.retype("*****", "******");
    user.send("#publish", "There is already a scenario of this name");
    user.send("#confirm", "The new revision is online");
    assert_eq!(user.revisions(&key), json!([3]));

    user.visit("/app/editor");
    user.browser.type_in("#text", "A1=5\nB2=4");
    user.send("#publish", "Your log is online.");
    assert_eq!(user.revisions(&key), json!([1, 3]));
}

fn publishes_a_first_log_from_the_editor(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    user.visit("/app/editor");
    user.browser.type_in("#text", "A1=5\nB2=4");
    user.send("button[name=language]", "Écrire une résolution");
    user.send("#publish", "Gardez votre clé");
    assert_eq!(user.revisions(&user.browser.value("#key")), json!([1]));
    assert_eq!(user.revisions(ADMIN), json!([1]));
    user.send("button[name=language]", "Keep your key");
}

fn restores_and_deletes(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    let scenario = user.server.store("force=true", SCENARIO.replace("monter->3", "monter->8"));
    for word in ["pleine", "sombre"] {
        user.server.update(&scenario, &SCENARIO.replace("vide", word)).expect(200);
    }
    let history = format!("/app/files/{}", scenario.field("id"));
    user.sign_in(scenario.key());
    user.visit(&history);
    user.send("button[name=revision][value='2']", "The new revision is online");
    user.visit(&history);
    user.send("button[name=revision][value='1']", "This text has errors");
    user.send("#confirm", "The new revision is online");
    assert_eq!(user.revisions(scenario.key()), json!([5]));

    user.visit(&format!("{history}/delete"));
    user.send("#confirm", "The file has been deleted.");
    assert_eq!(user.revisions(scenario.key()), json!([]));
}

fn replaces_and_forgets_a_key(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    let log = user.server.store("", "A1=5");
    user.sign_in(log.key());
    user.browser.click("details:has(#replace-key) summary");
    user.send("#replace-key", "Keep your new key");
    let new_key = user.browser.value("#key");
    assert_eq!(user.revisions(log.key()), json!([1]));
    user.send("#continue", "Your key is replaced.");
    assert_eq!([log.key(), &new_key].map(|key| user.revisions(key)), [json!(null), json!([1])]);

    user.browser.click("details:has(#forget-key) summary");
    user.send("#forget-key", "Enter the key that you got");
}

fn joins_and_leaves_a_shelf(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    let scenario = user.server.store("name=a&shelf=club", SCENARIO);
    let invite = user.server.post("/api/v1/shelves/club/invitations").bearer_auth(scenario.key());
    user.visit(&format!("/app/join?token={}", Stored(invite.reply().json()).field("token")));
    user.browser.type_in("#name", "Bruno");
    user.send("#join", "Keep your key");
    user.send("#continue", "You are now a member");

    user.visit(&format!("/app/files/{}/edit", scenario.field("id")));
    user.server.update(&scenario, &SCENARIO.replace("vide", "pleine")).expect(200);
    user.browser.retype("éteinte", "fêlée");
    user.send("#publish", "they can be merged");
    user.send("#merge", "The new revision is online");
    assert_eq!(user.revisions(scenario.key()), json!([3]));

    user.visit("/app/shelves/club/members");
    user.browser.click("details:has(#leave) summary");
    user.send("#leave", "You have left the shelf.");
}

fn invites_and_renames(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    let scenario = user.server.store("name=a&shelf=club", SCENARIO);
    user.sign_in(scenario.key());
    user.visit("/app/shelves/club/members");
    user.browser.type_in("#name", "Alice");
    user.send("#invite", "1 invitation is waiting");
    user.send("#cancel-invitations", "no longer work");

    user.visit(&format!("/app/files/{}/rename", scenario.field("id")));
    user.browser.type_in("#name", "b");
    user.send("#save", "The old links still work.");
    assert_eq!(user.revisions(scenario.key()), json!([1]));
}

fn removes_as_the_operator(mishap: Mishap) {
    let Some(user) = Unlucky::start(mishap) else { return };
    user.server.store("name=a", SCENARIO);
    user.visit("/app/admin");
    user.browser.type_in("#key", ADMIN);
    user.send("form[action='/app/admin'] button", "Le phare");
    user.visit("/scenarios/a");
    user.browser.follow("a[href$='/remove']");
    user.send("#confirm", "The file has been deleted.");
    assert_eq!(user.revisions(ADMIN), json!([]));
    user.send("#leave", "Admin key");
}

macro_rules! with_each_mishap {
    ($($journey:ident),*) => {$(
        mod $journey {
            #[test]
            fn tapping_twice() {
                super::$journey(super::Mishap::DoubleTap);
            }

            #[test]
            fn losing_each_answer() {
                super::$journey(super::Mishap::LostAnswer);
            }
        }
    )*};
}

with_each_mishap!(
    publishes_and_revises,
    publishes_a_first_log_from_the_editor,
    restores_and_deletes,
    replaces_and_forgets_a_key,
    joins_and_leaves_a_shelf,
    invites_and_renames,
    removes_as_the_operator
);
