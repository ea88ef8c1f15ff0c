//! Documents, owners, revisions and shelves, through the JSON API.

use reqwest::Method;
use reqwest::blocking::multipart::{Form, Part};
use serde_json::json;

use crate::harness::{SCENARIO, SOLVE, Sending, Server, Stored, YAML, between};

fn revised() -> String {
    SCENARIO.replace("vide", "pleine")
}

#[test]
fn the_bot_finds_a_scenario_by_name_and_loads_its_latest_revision() {
    let server = Server::start();
    let scenario = server.store("name=phare&shelf=Mon%20Club", SCENARIO);
    let base = format!("{}/shelves/mon-club/", server.url);
    assert_eq!(
        (scenario.field("base_url"), server.listing(&base)),
        (&*base, vec!["phare.txt".to_owned()])
    );
    assert_eq!(
        server.get("/shelves/mon-club").expect(301).header("location"),
        "/shelves/mon-club/"
    );
    let file = server.get("/shelves/Mon-Club/PHARE.TXT").expect(200);
    assert_eq!(
        (file.text(), file.header("content-type"), file.header("cache-control")),
        (SCENARIO.into(), "text/plain; charset=utf-8", "no-cache")
    );

    assert_eq!(server.update(&scenario, &revised()).expect(200).json()["revision"], 2);
    assert_eq!(server.get("/shelves/Mon-Club/PHARE.TXT").text(), revised());
    assert_eq!(server.get("/shelves/mon-club/phare/1.txt").text(), SCENARIO);
    assert!(server.listing("/scenarios/").is_empty());
    server.get("/shelves/other/").expect(404);
}

#[test]
fn a_name_comes_from_the_parameter_then_the_file_then_the_title() {
    let server = Server::start();
    let with_file = |query: &str, file_name: &'static str| {
        let form = Form::new()
            .percent_encode_noop()
            .part("file", Part::text(SCENARIO).file_name(file_name));
        server
            .post(&format!("/api/v1/documents?{query}"))
            .multipart(form)
            .reply()
            .expect(201)
            .json()["name"]
            .clone()
    };
    assert_eq!(with_file("name=L%27%C5%93il_2.txt", "a.txt"), "l-oeil_2");
    assert_eq!(with_file("name=", "Château Hanté (1).TXT"), "chateau-hante-1");
    assert_eq!(with_file("", "???.txt"), "le-phare");
    server.upload("name=%3F%3F", SCENARIO).reply().expect(400);
}

#[test]
fn only_an_explicit_name_replaces_the_owners_scenario() {
    let server = Server::start();
    let first = server.store("", SCENARIO);
    let again =
        |query: &str, text: &str| server.upload(query, text).bearer_auth(first.key()).reply();
    again("", &revised()).expect(409);
    assert_eq!(again("name=le-phare", SCENARIO).expect(200).json()["revision"], 1);
    let second = again("name=le-phare", &revised()).expect(200).json();
    assert_eq!((&second["revision"], second.get("key")), (&json!(2), None));
}

#[test]
fn only_the_owner_writes() {
    let server = Server::start();
    let (mine, theirs) =
        (server.store("name=a&shelf=club", SCENARIO), server.store("name=b", SCENARIO));
    server.upload("name=b", revised()).bearer_auth(mine.key()).reply().expect(409);
    server.upload("name=c&shelf=club", SCENARIO).bearer_auth(theirs.key()).reply().expect(403);
    server.upload("", SOLVE).bearer_auth("unknown").reply().expect(401);
    let original = format!("{}/revisions/1/original", mine.api());
    for (method, address) in
        [(Method::PUT, mine.api()), (Method::DELETE, mine.api()), (Method::GET, original)]
    {
        server.request(method.clone(), &address).body(revised()).reply().expect(401);
        server
            .request(method, &address)
            .bearer_auth(theirs.key())
            .body(revised())
            .reply()
            .expect(403);
    }
    assert_eq!(server.get(&mine.api()).json()["revision"], 1);
}

#[test]
fn a_refused_revision_changes_nothing() {
    let server = Server::start();
    let scenario = server.store("", SCENARIO);
    let broken = SCENARIO.replace("monter->3", "monter->8");
    let refusal = server.update(&scenario, &broken).expect(422);
    assert_eq!(
        (refusal.header("content-type"), &refusal.json()["diagnostics"][0]["line"]),
        ("application/problem+json", &json!(7))
    );
    assert_eq!(server.update(&scenario, SOLVE).expect(422).json()["code"], "kind-changed");
    assert_eq!(server.get(scenario.field("file_url")).text(), SCENARIO);
    assert_eq!(server.store("name=draft&force=true", &broken).0["analysis"], json!(null));
}

#[test]
fn messages_follow_the_parameter_then_the_header_then_french() {
    let server = Server::start();
    let message = |query: &str, header: &str| {
        let check = server
            .post(&format!("/api/v1/check?{query}"))
            .header("accept-language", header)
            .body("A1=5\nB2=0")
            .reply()
            .expect(200)
            .json();
        assert_eq!((&check["accepted"], &check["kind"]), (&json!(false), &json!("sudoku")));
        check["diagnostics"][0]["message"].clone()
    };
    assert_eq!(message("", "en-US"), "0 is not a sudoku digit.");
    assert_eq!(message("lang=fr", "en-US"), "0 n’est pas un chiffre de sudoku.");
    assert_eq!(message("", "de"), message("lang=fr", "en"));
}

#[test]
fn a_deleted_document_is_gone_from_every_address_and_from_the_disk() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO.replace("vide", "secret-word"));
    let log = server.store("name=secret-word", "A1=5\nB2=4 secret-word");
    let addresses = [
        "/scenarios/a.txt",
        "/scenarios/a",
        "/scenarios/a/1.txt",
        "/scenarios/a/1/map.svg",
        "/scenarios/a/play",
        &scenario.api(),
        &log.step("1.png"),
        &log.step("0-1.gif"),
        &log.step("1"),
    ]
    .map(String::from);
    addresses.iter().for_each(|address| drop(server.get(address).expect(200)));
    server.delete(&scenario).expect(204);
    server.delete(&log).expect(204);
    addresses.iter().for_each(|address| drop(server.get(address).expect(410)));
    assert!(server.listing("/scenarios/").is_empty());
    assert!(!server.has_on_disk("secret-word"));

    server.upload("name=a", SCENARIO).reply().expect(409);
    assert_eq!(
        server.upload("name=a", SCENARIO).bearer_auth(scenario.key()).reply().expect(201).json()["revision"],
        2
    );
    server.get("/scenarios/a/1.txt").expect(410);
    server.get("/scenarios/a/3.txt").expect(404);
}

#[test]
fn the_last_txt_revision_stays_after_a_move_to_yaml() {
    let server = Server::start();
    let scenario = server.store("name=a", SCENARIO);
    server.get("/scenarios/a.yaml").expect(404);
    assert_eq!(
        server.update(&scenario, YAML).json()["file_url"],
        format!("{}/scenarios/a.yaml", server.url)
    );
    assert_eq!(server.listing("/scenarios/"), ["a.txt"]);
    let texts = ["a.txt", "a.yaml", "a.yml", "a/2.yaml"]
        .map(|file| server.get(&format!("/scenarios/{file}")).text());
    assert_eq!(texts, [SCENARIO, YAML, YAML, YAML]);
    server.get("/scenarios/a/2.txt").expect(404);
    assert!(server.get("/scenarios/a?lang=en").text().contains("for .txt scenarios only"));
    let play = |body| server.post(&format!("{}/play", scenario.api())).json(&body).reply();
    play(json!({})).expect(422);
    assert_eq!(
        play(json!({"revision": 1, "commands": ["go 2"]})).expect(200).json()["turns"][1]["room"],
        2
    );
}

#[test]
fn an_owner_pages_through_their_own_documents() {
    let server = Server::start();
    let first = server.store("name=0", "A1=1");
    server.store("name=theirs", "A1=1");
    for number in 1..=100 {
        server
            .upload(&format!("name={number}"), "A1=1")
            .bearer_auth(first.key())
            .reply()
            .expect(201);
    }
    let page = |address: &str| {
        server.request(Method::GET, address).bearer_auth(first.key()).reply().expect(200).json()
    };
    let newest = page("/api/v1/documents");
    let oldest = page(newest["next"].as_str().unwrap());
    assert_eq!(
        [
            &newest["documents"][0]["name"],
            &newest["documents"][99]["name"],
            &oldest["documents"][0]["name"]
        ],
        ["100", "1", "0"]
    );
    assert_eq!((oldest["documents"].as_array().unwrap().len(), &oldest["next"]), (1, &json!(null)));
    server.get("/api/v1/documents").expect(401);
}

#[test]
fn an_owner_gets_their_originals_back_and_can_replace_their_key() {
    let server = Server::start();
    let ansi = include_bytes!("../cases/scenario/windows-1252.txt");
    let scenario = server.store("name=a&shelf=club", ansi);
    server.update(&scenario, YAML).expect(200);
    server.store("", SOLVE);
    let fresh =
        Stored(server.post("/api/v1/key").bearer_auth(scenario.key()).reply().expect(200).json());
    server.delete(&scenario).expect(401);

    let download = |address: &str| {
        server.request(Method::GET, address).bearer_auth(fresh.key()).reply().expect(200)
    };
    let original = download(&format!("{}/revisions/1/original", scenario.api()));
    assert_eq!(
        (&original.body[..], original.header("content-disposition")),
        (&ansi[..], "attachment; filename=\"a.txt\"")
    );
    let expected = [
        ("shelves/club/a/1.txt".to_owned(), ansi.to_vec()),
        ("shelves/club/a/2.yaml".to_owned(), YAML.into()),
    ];
    assert_eq!(download("/api/v1/archive").zip_entries(), expected);
}

#[test]
fn the_description_names_every_route_and_schema() {
    let server = Server::start();
    let description = server.get("/api/v1/openapi.json").expect(200);
    assert_eq!(
        description.json()["paths"]["/api/v1/check"]["post"]["requestBody"]["required"],
        false
    );
    assert_eq!(
        server.post("/api/v1/check").reply().expect(200).json()["diagnostics"][0]["code"],
        "empty-file"
    );
    assert_eq!(description.json()["paths"].as_object().unwrap().len(), 7);
    for reference in description.text().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(description.json()["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn a_repaired_link_to_this_service_still_leads_there() {
    let server = Server::start();
    server.store("name=navire&shelf=nord", SCENARIO);
    for file in ["navire.txt", "navire/1/map.svg", "navire/play?seed=1"] {
        let link = format!("{}/shelves/nord/{file}", server.url);
        let linking = server.store(
            &format!("name=lien-{}", file.len()),
            SCENARIO.replace("Une cabane vide.", &format!("[[{link}]]")),
        );
        let served = server.get(linking.field("file_url")).text();
        let repaired = between(&served, "[[", "]]");
        assert!(repaired.contains("/%6Eord/%6Eavire"), "{repaired}");
        assert_eq!(server.get(repaired).expect(200).body, server.get(&link).body);
    }
}
