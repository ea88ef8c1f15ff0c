//! Tries every route as every kind of person, against the table in `rights.txt`.

use std::path::Path;

use data_encoding::HEXLOWER;
use reqwest::blocking::multipart;
use serde_json::json;

use crate::harness::{SCENARIO, Sending, Server, Stored, project_file, revised};

const ADMIN: &str = "a-long-enough-admin-key";
const PEOPLE: [&str; 8] = [
    "no-key",
    "stranger",
    "removed",
    "member",
    "removed-author",
    "author",
    "shelf-owner",
    "operator",
];

struct Row {
    statuses: Vec<u16>,
    method: &'static str,
    address: &'static str,
    body: &'static str,
}

fn table() -> Vec<Row> {
    let lines = include_str!("rights.txt").lines();
    let row = |line: &'static str| {
        let mut columns = line.split("  ");
        let statuses = columns.next().unwrap().split(' ').map(|status| status.parse().unwrap());
        let (method, address) = columns.next().unwrap().split_once(' ').unwrap();
        let statuses = statuses.cycle().take(PEOPLE.len()).collect();
        Row { statuses, method, address, body: columns.next().unwrap_or_default() }
    };
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(row).collect()
}

/// A shelf with one of each kind of person.
struct Cast {
    shelf: String,
    /// Each is the document that made a key.
    owner: Stored,
    stranger: Stored,
    member: String,
    member_id: String,
    /// Each is a scenario at its second revision, with its author's key.
    author: Stored,
    removed: Stored,
    token: String,
}

impl Cast {
    fn new(server: &Server, shelf: String) -> Self {
        let owner = server.store_story(&format!("shelf={shelf}"));
        let as_owner = |method, path: &str| {
            let request = server.request(method, &format!("/api/v1/shelves/{shelf}/{path}"));
            request.bearer_auth(owner.key()).reply()
        };
        let invite = || {
            Stored(as_owner(reqwest::Method::POST, "invitations").json()).field("token").to_owned()
        };
        let join = || {
            Stored(server.post("/api/v1/join").json(&json!({"token": invite()})).reply().json())
                .key()
                .to_owned()
        };
        let write = |name: &str| {
            let (key, query) = (join(), format!("shelf={shelf}&name={name}"));
            let mut stored =
                Stored(server.upload(&query, SCENARIO).bearer_auth(&key).reply().json());
            stored.0["key"] = key.into();
            server.update(&stored, &revised()).expect(200);
            stored
        };
        let (member, author, removed) = (join(), write("cave"), write("grenier"));
        let members = as_owner(reqwest::Method::GET, "members").json();
        let id = |position: usize| members["members"][position]["id"].as_str().unwrap().to_owned();
        as_owner(reqwest::Method::DELETE, &format!("members/{}", id(2))).expect(204);
        let (member_id, token, stranger) = (id(0), invite(), server.store("", "A1=5"));
        Self { shelf, owner, stranger, member, member_id, author, removed, token }
    }

    fn key_of(&self, person: &str) -> Option<&str> {
        match person {
            "stranger" => Some(self.stranger.key()),
            "removed" | "removed-author" => Some(self.removed.key()),
            "member" => Some(&self.member),
            "author" => Some(self.author.key()),
            "shelf-owner" => Some(self.owner.key()),
            "operator" => Some(ADMIN),
            _ => None,
        }
    }

    fn fill(&self, pattern: &str, person: &str) -> String {
        let scenario = if person == "removed-author" { &self.removed } else { &self.author };
        let values = [
            ("{id}", scenario.field("id")),
            ("{name}", scenario.field("name")),
            ("{shelf}", &self.shelf),
            ("{member}", &self.member_id),
            ("{token}", &self.token),
            ("{log}", self.stranger.field("id")),
            ("{medium}", self.owner.medium(0).rsplit('/').next().unwrap()),
            ("{revision}", "1"),
            ("{step}", "0"),
            ("{topic}", "scenario"),
            ("{technique}", "fish"),
            ("{number}", "1"),
        ];
        values.iter().fold(pattern.to_owned(), |text, (name, value)| text.replace(name, value))
    }

    fn status(&self, server: &Server, row: &Row, person: &str) -> u16 {
        let request = server.request(row.method.parse().unwrap(), &self.fill(row.address, person));
        let request = match self.key_of(person) {
            None => request,
            Some(key) if row.address.starts_with("/api/") => request.bearer_auth(key),
            Some(ADMIN) => request
                .header("cookie", format!("pasapas_admin={}", HEXLOWER.encode(ADMIN.as_bytes()))),
            Some(key) => request.header("cookie", format!("pasapas_key={key}")),
        };
        let (body, text) = (self.fill(row.body, person), SCENARIO.replace("éteinte", "fêlée"));
        let request = if let Some(fields) = body.strip_prefix("multipart:") {
            let fields = url::form_urlencoded::parse(fields.as_bytes()).into_owned();
            let form = multipart::Form::new().text("text", text);
            request.multipart(fields.fold(form, |form, (name, value)| form.text(name, value)))
        } else if body == "file" {
            request.body(text)
        } else if body.starts_with('{') {
            request.header("content-type", "application/json").body(body)
        } else {
            request.header("content-type", "application/x-www-form-urlencoded").body(body)
        };
        request.reply().status
    }
}

#[test]
fn every_route_gives_each_person_their_rights_and_no_more() {
    let server = Server::with(&["--admin-key", ADMIN]);
    let mut casts = (0..).map(|number| Cast::new(&server, format!("club-{number}")));
    let (mut cast, mut faults) = (casts.next().unwrap(), Vec::new());
    for row in table() {
        for (person, wanted) in PEOPLE.iter().zip(&row.statuses) {
            let status = cast.status(&server, &row, person);
            if status != *wanted {
                faults.push(format!(
                    "{} {} {}: {status} for {person}",
                    row.method, row.address, row.body
                ));
            }
            // A refusal must change nothing, so the next person meets the same shelf.
            if row.method != "GET" && status < 400 {
                cast = casts.next().unwrap();
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_table_has_every_route() {
    // The table and the router need not give a parameter the same name.
    let shape = |address: &str| -> Vec<String> {
        let segments = address.split('?').next().unwrap().split('/');
        segments.map(|part| if part.starts_with('{') { "{}" } else { part }.to_owned()).collect()
    };
    let listed: Vec<_> = table().iter().map(|row| shape(row.address)).collect();
    let mut routes = routes_under(&project_file("src/web"));
    assert!(routes.len() > 60, "the routes are no longer written in a way that this test can find");
    // Scripts and styles are in no one's keeping, and `/panic` and `/fine` are a unit test's.
    routes.retain(|route| {
        !route.starts_with("/app/static/") && route != "/panic" && route != "/fine"
    });
    routes.retain(|route| !listed.contains(&shape(route)));
    assert_eq!(routes, Vec::<String>::new());
}

/// The routes that are written out. A scenario's public addresses are made in a loop, and listed by hand.
fn routes_under(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| routes_under(&entry.unwrap().path()))
            .collect();
    }
    let source: String = std::fs::read_to_string(path).unwrap().split_whitespace().collect();
    let rests = [".route(\"", ".route_by_file_name(\"", ",path=\""]
        .into_iter()
        .flat_map(|start| source.split(start).skip(1));
    rests.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}
