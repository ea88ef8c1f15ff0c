use reqwest::Method;
use serde_json::{Value, json};

use super::Club;
use crate::harness::{SCENARIO, Sending, Server, Stored, Tab, revised};

const ADMIN: &str = "a-long-enough-admin-key";

#[test]
fn every_old_address_goes_on_answering_and_only_the_new_name_is_listed() {
    let club = Club::start();
    let (server, key) = (&club.server, club.owner());
    // These two are now cached.
    assert_eq!(server.listing("/shelves/club/"), ["phare.txt"]);
    server.get("/shelves/club/phare.txt").expect(200);

    club.rename(key, &club.phare, json!({"name": "Le Fanal"})).expect(200);
    assert_eq!(server.listing("/shelves/club/"), ["le-fanal.txt"]);
    let moved = club.rename(key, &club.phare, json!({"shelf": null})).expect(200).json();
    assert_eq!((&moved["shelf"], &moved["revision"]), (&Value::Null, &json!(1)));
    assert_eq!(server.listing("/scenarios/"), ["le-fanal.txt"]);
    assert!(server.listing("/shelves/club/").is_empty());

    server.update(&club.phare, &revised()).expect(200);
    server.run(&["export", "site"]);
    let exported =
        |path: &str| std::fs::read_to_string(server.folder.path().join(format!("site{path}")));
    let addresses = ["/shelves/club/phare", "/shelves/club/le-fanal", "/scenarios/le-fanal"];
    for address in addresses {
        for (file, text) in [(".txt", revised()), ("/1.txt", SCENARIO.to_owned())] {
            assert_eq!(server.get(&format!("{address}{file}")).text(), text);
            assert_eq!(exported(&format!("{address}{file}")).unwrap(), text);
        }
        for page in ["", "/play", "/1/play", "/1/map.svg", "/2/map.png"] {
            server.get(&format!("{address}{page}")).expect(200);
        }
    }
    server.delete(&club.phare).expect(204);
    for address in addresses {
        server.get(&format!("{address}/1.txt")).expect(410);
    }
}

#[test]
fn an_address_never_comes_to_mean_another_scenario() {
    let club = Club::start();
    let key = club.owner();
    let [cave, deleted] =
        ["cave", "perdu"].map(|name| Stored(club.publish(key, name, SCENARIO).json()));
    club.call(key, Method::DELETE, &deleted.api(), "").expect(204);
    club.rename(key, &club.phare, json!({"name": "fanal"})).expect(200);

    assert_eq!(club.publish(key, "phare", SCENARIO).expect(409).json()["code"], "name-retired");
    for (name, code) in
        [("fanal", "name-of-another"), ("phare", "name-retired"), ("perdu", "name-retired")]
    {
        assert_eq!(club.rename(key, &cave, json!({"name": name})).expect(409).json()["code"], code);
    }
    club.rename(key, &club.phare, json!({"name": "phare"})).expect(200);
    assert_eq!(club.server.listing("/shelves/club/"), ["cave.txt", "phare.txt"]);

    club.server.delete(&club.phare).expect(204);
    assert_eq!(club.publish(key, "fanal", SCENARIO).expect(201).json()["revision"], 2);
    club.server.get("/shelves/club/fanal/1.txt").expect(410);
    club.server.get("/shelves/club/phare.txt").expect(200);
}

#[test]
fn a_scenario_moves_only_to_a_shelf_where_its_mover_may_publish() {
    let club = Club::start();
    let own = club.server.store("name=cave", SCENARIO);
    club.rename(own.key(), &own, json!({"shelf": "club"})).expect(403).says("for an invitation");
    let invitation = json!({"token": club.invitation().field("token"), "name": "Bruno"});
    club.call(own.key(), Method::POST, "/api/v1/join", invitation).expect(200);
    club.rename(own.key(), &own, json!({"shelf": "club"})).expect(200);
    club.call(club.owner(), Method::PUT, &own.api(), revised()).expect(200);

    club.remove_member("Bruno");
    club.rename(own.key(), &own, json!({"name": "insulte"})).expect(403);
    club.rename(own.key(), &own, json!({"shelf": "maison"})).expect(200);
    club.server.update(&own, SCENARIO).expect(200);
    club.call(club.owner(), Method::PUT, &own.api(), revised()).expect(403);
}

#[test]
fn a_bad_renaming_changes_nothing_and_a_log_has_only_a_label() {
    let club = Club::start();
    for wanted in [
        json!({}),
        json!([]),
        json!({"name": " "}),
        json!({"name": "?!"}),
        json!({"name": "a", "shelf": "?"}),
        json!({"name": 7}),
    ] {
        club.rename(club.owner(), &club.phare, wanted).expect(400);
    }
    assert_eq!(club.server.listing("/shelves/club/"), ["phare.txt"]);

    let log = club.server.store("", "A1=5");
    club.rename(log.key(), &log, json!({"shelf": "maison"})).expect(422);
    let renamed =
        club.rename(log.key(), &log, json!({"name": "Grille du 3 mai", "shelf": null})).json();
    assert_eq!(
        (&renamed["name"], &renamed["page_url"]),
        (&json!("Grille du 3 mai"), &log.0["page_url"])
    );
}

#[test]
fn a_scenario_keeps_fifty_former_names_and_can_always_go_back_to_one() {
    let club = Club::start();
    let rename = |name: String| club.rename(club.owner(), &club.phare, json!({"name": name}));
    for number in 1..=50 {
        rename(format!("nom-{number}")).expect(200);
    }
    rename("nom-51".to_owned()).expect(409);
    rename("phare".to_owned()).expect(200);
}

#[test]
fn renaming_takes_the_upload_password() {
    let server = Server::with(&["--upload-password", "sésame"]);
    let stored = Stored(
        server.upload("", SCENARIO).header("upload-password", "sésame".as_bytes()).reply().json(),
    );
    let rename = || {
        server
            .request(Method::PATCH, &stored.api())
            .bearer_auth(stored.key())
            .json(&json!({"name": "a"}))
    };
    rename().reply().expect(401);
    rename().header("upload-password", "sésame".as_bytes()).reply().expect(200);
}

#[test]
fn the_form_warns_first_can_be_sent_twice_and_leaves_an_untouched_field_alone() {
    let club = Club::start();
    let bruno = club.add_member("Bruno");
    let cave = Stored(club.publish(&bruno, "cave", SCENARIO).json());
    let (tab, address) =
        (club.tab(club.owner()), format!("/app/files/{}/rename", cave.field("id")));
    let page = tab.visit(&address);
    let form = tab.form(page.says("The bot will know only the new name"), &address);
    assert_eq!(form.clone().with("name", "Phare").send().expect(409).field("name"), "Phare");

    club.rename(&bruno, &cave, json!({"name": "cellier"})).expect(200);
    for _ in 0..2 {
        form.clone().with("shelf", "").send().says("now at /scenarios/cellier");
    }
    club.tab(&bruno).visit(&address).says("/shelves/club/cave").says("/shelves/club/cellier");
}

#[test]
fn the_operator_finds_a_scenario_by_an_old_link_and_closes_all_its_names() {
    let club = Club::on(Server::with(&["--admin-key", ADMIN]), SCENARIO);
    club.rename(club.owner(), &club.phare, json!({"name": "fanal", "shelf": ""})).expect(200);
    let tab = club.tab("");
    tab.form(&tab.visit("/app/admin"), "/app/admin").with("key", ADMIN).send();
    tab.visit("/app/admin?search=/shelves/club/phare.txt").says(club.phare.field("id"));
    club.call(ADMIN, Method::DELETE, &club.phare.api(), "").expect(204);
    assert_eq!(
        club.publish(club.owner(), "phare", SCENARIO).expect(403).json()["code"],
        "name-closed"
    );
}

#[test]
fn a_file_that_still_has_the_former_name_can_update_the_scenario() {
    let club = Club::start();
    club.rename(club.owner(), &club.phare, json!({"name": "fanal"})).expect(200);
    club.publish(club.owner(), "phare", &revised()).expect(409).says("now called “fanal”");
    let tab = club.tab(club.owner());
    let question = tab.upload_form("/?shelf=club").with_file("phare.txt", revised()).send();
    let form = tab.form(question.says("now at /shelves/club/fanal"), "/upload");
    for _ in 0..2 {
        let confirmed = form.clone().with("confirm", &format!("{}/1", club.phare.field("id")));
        confirmed.send().says("The new revision is online");
    }
    assert_eq!(club.server.get("/shelves/club/fanal.txt").text(), revised());
}

#[test]
fn a_slip_in_a_shelfs_name_makes_no_shelf_unasked() {
    let club = Club::start();
    let (tab, address) = (club.tab(club.owner()), club.phare.history() + "/rename");
    let renaming = tab.form(&tab.visit(&address), &address);
    let upload = tab.upload_form("/").with("text", SCENARIO);
    renaming.clone().with("shelf", "maison").send().expect(409);
    upload.clone().with("shelf", "maison").send().expect(200);
    for (form, slip) in [(upload, "clbu"), (renaming, "cub")] {
        let form = form.with("shelf", slip);
        form.clone().with("new_shelf", "autre").send().expect(409).says("Did you mean “club”?");
        club.server.get(&format!("/shelves/{slip}/")).expect(404);
        form.with("new_shelf", slip).send().expect(200);
        assert_eq!(club.server.listing(&format!("/shelves/{slip}/")).len(), 1);
    }
}

#[test]
fn writing_together_makes_the_shelf_and_goes_straight_to_its_invitations() {
    let server = Server::start();
    let scenario = server.store("name=phare", SCENARIO);
    let (tab, address) = (Tab::of_owner(&server, &scenario), scenario.history() + "/rename");
    let form = tab.form(&tab.visit(&format!("{address}?together=true")), &address);
    let form = form.with("shelf", "Notre club");
    for _ in 0..2 {
        form.send().expect(200).says("/app/shelves/notre-club/invitations");
    }
    assert_eq!(server.listing("/shelves/notre-club/"), ["phare.txt"]);
}
