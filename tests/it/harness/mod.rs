//! A running server, and a client for it.

mod tab;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use reqwest::Method;
use reqwest::blocking::{Client, RequestBuilder, multipart};
use reqwest::header::HeaderMap;
use serde_json::Value;
use tempfile::TempDir;

pub use tab::{Form, Tab};

pub const SCENARIO: &str = include_str!("../../cases/scenario/exits.txt");
/// It needs an alternating chain.
pub const HARD_PUZZLE: &str =
    "...9218.5........1.8265......82..47..7..8.9.6......2....73.41....18.....3........";
/// By hand, it needs a choice mark and then a pair.
pub const MEDIUM_PUZZLE: &str =
    "2..3..5......9..841....4..65....2......41...9..6.7......2...73........95..86.....";
/// A whole post from a player whose 5 in r1c1 is wrong.
pub const STUCK_POST: &str = "Hello all, I am stuck on this one:\n\n\
    ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..\n\n\
    Here is where I am. Any hint?\n[code]\n\
    5 8 3 | . 2 . | 6 . .\n9 . . | 3 . 5 | . . 1\n. . 1 | 8 . 6 | 4 . .\n------+-------+------\n\
    . . 8 | 1 . 2 | 9 . .\n7 . . | . . . | . . 8\n. . 6 | 7 . 8 | 2 . .\n------+-------+------\n\
    . . 2 | 6 . 9 | 5 . .\n8 . . | 2 . 3 | . . 9\n. . 5 | . 1 . | 3 . .\n[/code]\n\nThanks!\n";
pub const SOLVE: &str = include_str!("../../cases/sudoku/full-solve.txt");
pub const YAML: &str = include_str!("../../cases/yaml/all-keys.yaml");
pub const BINARY: &str = env!("CARGO_BIN_EXE_pasapas");

/// [`SCENARIO`] with one word changed.
pub fn revised() -> String {
    SCENARIO.replace("vide", "pleine")
}

/// [`SCENARIO`] with an exit, on line 7, to a room that does not exist.
pub fn broken() -> String {
    SCENARIO.replace("monter->3", "monter->8")
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A command that ignores the settings of whoever runs the tests.
pub fn clean(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PASAPAS_")) {
        command.env_remove(name);
    }
    command
}

/// It is killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn terminate(&mut self) -> std::process::ExitStatus {
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().unwrap();
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Server {
    pub process: Process,
    pub url: String,
    pub folder: TempDir,
    client: Client,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// Rate limits are off unless the flags say otherwise.
    pub fn with(flags: &[&str]) -> Self {
        Self::launch(clean(BINARY).args(flags), TempDir::new().unwrap())
    }

    pub fn on_database(file: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("data")).unwrap();
        std::fs::copy(file, folder.path().join("data/pasapas.db")).unwrap();
        Self::launch(&mut clean(BINARY), folder)
    }

    pub fn launch(command: &mut Command, folder: TempDir) -> Self {
        Self::launch_as_is(command.env("PASAPAS_UPLOADS_PER_MINUTE", "0"), folder)
    }

    pub fn with_default_rates() -> Self {
        Self::launch_as_is(&mut clean(BINARY), TempDir::new().unwrap())
    }

    fn launch_as_is(command: &mut Command, folder: TempDir) -> Self {
        command.current_dir(&folder).env("PASAPAS_LISTEN", "127.0.0.1:0");
        let log = File::create(folder.path().join("log")).unwrap();
        let mut process = Process(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = line.split_whitespace().last().expect("the server prints its address").to_owned();
        let client = Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .build()
            .unwrap();
        Self { process, url, folder, client }
    }

    /// Kills it with SIGKILL, and starts another on the same folder.
    pub fn crash_and_restart(self) -> Self {
        drop(self.process);
        Self::launch(&mut clean(BINARY), self.folder)
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("data/pasapas.db")
    }

    /// Whether any file of the data folder holds these words.
    pub fn has_on_disk(&self, words: &str) -> bool {
        self.database().parent().unwrap().read_dir().unwrap().any(|file| {
            let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
            String::from_utf8_lossy(&bytes).contains(words)
        })
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Runs a subcommand on this server's data.
    pub fn run(&self, arguments: &[&str]) -> Output {
        clean(BINARY).current_dir(&self.folder).args(arguments).output().unwrap()
    }

    /// `address` is a path or a whole URL.
    pub fn request(&self, method: Method, address: &str) -> RequestBuilder {
        self.client.request(
            method,
            if address.starts_with('/') {
                format!("{}{address}", self.url)
            } else {
                address.to_owned()
            },
        )
    }

    pub fn get(&self, address: &str) -> Reply {
        self.request(Method::GET, address).reply()
    }

    pub fn post(&self, address: &str) -> RequestBuilder {
        self.request(Method::POST, address)
    }

    pub fn upload(&self, query: &str, body: impl AsRef<[u8]>) -> RequestBuilder {
        self.post(&format!("/api/v1/documents?{query}")).body(body.as_ref().to_vec())
    }

    /// Stores a document for a new owner.
    #[track_caller]
    pub fn store(&self, query: &str, body: impl AsRef<[u8]>) -> Stored {
        Stored(self.upload(query, body).reply().expect(201).json())
    }

    pub fn update(&self, document: &Stored, body: &str) -> Reply {
        self.request(Method::PUT, &document.api())
            .bearer_auth(document.key())
            .body(body.to_owned())
            .reply()
    }

    pub fn delete(&self, document: &Stored) -> Reply {
        self.request(Method::DELETE, &document.api()).bearer_auth(document.key()).reply()
    }

    pub fn form(&self, fields: &[(&'static str, &str)]) -> RequestBuilder {
        let form = fields.iter().fold(multipart::Form::new(), |form, (name, value)| {
            form.text(*name, value.to_string())
        });
        self.post("/upload").multipart(form)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream
    }

    /// The scenarios of a base URL, read as the bot reads them.
    pub fn listing(&self, base: &str) -> Vec<String> {
        let page = self.get(base).expect(200).text();
        let tags = page.split("<a ").skip(1).map(|rest| rest.split('>').next().unwrap());
        let links = tags.map(|tag| between(tag, "href=\"", "\"").to_owned());
        assert!(!page.contains("<a>"), "an <a> without href hides the shelf from the bot");
        links.filter(|link| link.ends_with(".txt")).collect()
    }
}

pub struct Stored(pub Value);

impl Stored {
    pub fn field(&self, name: &str) -> &str {
        self.0[name].as_str().unwrap()
    }

    pub fn key(&self) -> &str {
        self.field("key")
    }

    pub fn cookie(&self) -> String {
        format!("pasapas_key={}", self.key())
    }

    pub fn api(&self) -> String {
        format!("/api/v1/documents/{}", self.field("id"))
    }

    pub fn history(&self) -> String {
        format!("/app/files/{}", self.field("id"))
    }

    pub fn edit_page(&self) -> String {
        self.history() + "/edit"
    }

    /// A file of a log's first revision.
    pub fn step(&self, file: &str) -> String {
        format!("/sudoku/{}/1/{file}", self.field("id"))
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

pub trait Sending {
    fn reply(self) -> Reply;
}

impl Sending for RequestBuilder {
    fn reply(self) -> Reply {
        let response = self.send().unwrap();
        Reply {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            body: response.bytes().unwrap().into(),
        }
    }
}

impl Reply {
    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{:.600}", self.text());
        self
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The status and the JSON, with a placeholder for whatever changes from one run to the next.
    pub fn snapshot(&self, server: &Server) -> String {
        let json = self.json();
        let mut text = serde_json::to_string_pretty(&json).unwrap().replace(&server.url, "[site]");
        for field in ["id", "key", "updated_at"] {
            if let Some(value) = json[field].as_str() {
                text = text.replace(value, &format!("[{field}]"));
            }
        }
        format!("{} {}\n{text}", self.status, self.header("content-type"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The `name=value` of the cookie that it sets.
    pub fn cookie(&self) -> String {
        self.header("set-cookie").split(';').next().unwrap().to_owned()
    }

    /// What the field with this id shows, as a browser would read it.
    pub fn field(&self, id: &str) -> String {
        let page = self.text();
        let element =
            page.split_once(&format!(" id=\"{id}\"")).unwrap_or_else(|| panic!("no #{id}"));
        let escaped = if element.0.ends_with("<textarea") {
            between(element.1, ">", "</textarea>")
        } else {
            between(element.1, "value=\"", "\"")
        };
        unescape(escaped.strip_prefix('\n').unwrap_or(escaped))
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let page = unescape(&self.text());
        assert!(page.contains(words), "no {words:?} in {}", between(&page, "<main", "</main>"));
        self
    }

    pub fn zip_entries(&self) -> Vec<(String, Vec<u8>)> {
        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&self.body)).unwrap();
        let count = zip.len();
        let entry = |index| {
            let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            std::io::copy(&mut file, &mut bytes).unwrap();
            (String::from_utf8_lossy(file.name_raw()).into_owned(), bytes)
        };
        (0..count).map(entry).collect()
    }
}

fn unescape(html: &str) -> String {
    let entities =
        [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    entities.into_iter().fold(html.to_owned(), |text, (entity, plain)| text.replace(entity, plain))
}

#[track_caller]
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start)
        .unwrap_or_else(|| panic!("no {start} in {text:.200}"))
        .1
        .split(end)
        .next()
        .unwrap()
}

#[track_caller]
pub fn eventually(what: &str, holds: impl FnMut() -> bool) {
    assert!(holds_in_time(holds), "never happened: {what}");
}

/// Tries again and again, for far longer than even a slow machine needs.
pub fn holds_in_time(mut holds: impl FnMut() -> bool) -> bool {
    for _ in 0..1_000 {
        if holds() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(40));
    }
    false
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn on_the_path(program: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).map(|folder| folder.join(program)).find(|file| file.is_file())
}

/// The path of a program that some tests need. Without it they are skipped.
pub fn tool(name: &str) -> Option<PathBuf> {
    let found = on_the_path(name);
    if found.is_none() {
        skip(&format!("{name} is not installed"));
    }
    found
}

/// Says that the running test stops early, and why. With `REQUIRE_TOOLS` set, the test fails instead.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("REQUIRE_TOOLS").is_none(), "{reason}");
    // The test runner would capture `eprintln!`.
    let line = format!("SKIPPED {}: {reason}\n", std::thread::current().name().unwrap());
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Runs statements on a database from outside the server. Calling the result closes the connection.
pub fn sql(database: &Path, statements: &'static str) -> impl FnOnce() + use<> {
    use sqlx::{ConnectOptions, Connection};
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut connection = runtime
        .block_on(sqlx::sqlite::SqliteConnectOptions::new().filename(database).connect())
        .unwrap();
    runtime.block_on(sqlx::raw_sql(statements).execute(&mut connection)).unwrap();
    move || runtime.block_on(connection.close()).unwrap()
}
