//! Behind a proxy, under a path.

use std::collections::BTreeSet;
use std::net::TcpStream;
use std::process::Command;

use reqwest::Method;
use reqwest::blocking::multipart::Form;

use crate::harness::{
    Process, SCENARIO, SOLVE, Sending, Server, between, eventually, free_port, project_file, tool,
};

#[test]
fn a_forged_host_reaches_nobody_else() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    for address in [log.step("3"), "/scenarios/".to_owned(), log.api()] {
        let forged = server.request(Method::GET, &address).header("host", "forged.example").reply();
        assert!(forged.header("cache-control").contains("private"));
        let honest = server
            .request(Method::GET, &address)
            .header("x-forwarded-host", "forged.example")
            .reply();
        assert!(honest.text().contains(&server.url) && !honest.text().contains("forged.example"));
    }
}

/// nginx needs SIGTERM to take its workers with it.
struct Nginx(Process);

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

#[test]
fn every_link_works_under_a_path_through_the_manuals_nginx_configuration() {
    let Some(nginx) = tool("nginx") else { return };
    let port = free_port();
    let origin = format!("http://127.0.0.1:{port}");
    let server = Server::with(&[
        "--public-url",
        &format!("{origin}/jeux"),
        "--trusted-proxies",
        "127.0.0.1",
    ]);
    let manual = std::fs::read_to_string(project_file("docs/running.md")).unwrap();
    let location =
        between(&manual, "```nginx\n", "```").replace("http://127.0.0.1:8080", &server.url);
    let folders: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|name| format!("{name}_temp_path {name};"))
        .concat();
    let settings = format!(
        "daemon off; pid nginx.pid; events {{}} http {{ access_log off; gzip on; {folders} proxy_max_temp_file_size 0; server {{ listen 127.0.0.1:{port}; {location} }} }}"
    );
    std::fs::write(server.folder.path().join("nginx.conf"), settings).unwrap();
    let _nginx = Nginx(Process(
        Command::new(nginx)
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(server.folder.path())
            .spawn()
            .unwrap(),
    ));
    eventually("nginx listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());

    let upload = |text: &'static str| {
        server
            .post(&format!("{origin}/jeux/upload"))
            .header("origin", &origin)
            .multipart(Form::new().text("text", text))
    };
    let first = upload(SCENARIO).header("accept-encoding", "gzip").reply().expect(201);
    assert_eq!(first.header("content-encoding"), "", "the page that shows a key is compressed");
    assert!(first.header("set-cookie").contains("Path=/jeux/"));
    let second = upload("A1=5\nB2=4 un mot").header("cookie", first.cookie()).reply().expect(303);

    let mut seen = BTreeSet::new();
    let start = reqwest::Url::parse(&origin).unwrap();
    let mut pending = ["/jeux/", "/jeux/scenarios", second.header("location")]
        .map(|path| start.join(path).unwrap())
        .to_vec();
    while let Some(mut url) = pending.pop() {
        url.set_fragment(None);
        // One exercise of each technique stands for them all.
        let is_another_exercise = url.path().contains("/exercises/") && !url.path().ends_with("/1");
        if url.scheme() == "data" || is_another_exercise || !seen.insert(url.clone()) {
            continue;
        }
        assert!(url.as_str().starts_with(&format!("{origin}/jeux/")), "{url}");
        let reply =
            server.request(Method::GET, url.as_str()).header("cookie", first.cookie()).reply();
        // A form's address may take only POST.
        assert!(reply.status < 400 || reply.status == 405, "{url}: {}", reply.status);
        let page = if reply.header("content-type").starts_with("text/html") {
            reply.text()
        } else {
            String::new()
        };
        let attributes =
            [" href=\"", " src=\"", " action=\"", " data-preview=\"", "og:image\" content=\""];
        let links = attributes
            .into_iter()
            .flat_map(|attribute| page.split(attribute).skip(1))
            .map(|rest| rest.split('"').next().unwrap());
        pending.extend(
            links
                .chain([reply.header("location")])
                .map(|link| url.join(&link.replace("&amp;", "&")).unwrap()),
        );
    }
    assert!(seen.len() > 40, "{seen:#?}");
}

#[test]
fn a_shelfs_plain_address_keeps_only_a_plain_port() {
    for (public_url, plain) in [
        ("https://example.org:8443/jeux", "http://example.org/jeux/scenarios/"),
        ("https://[2001:db8::1]:8443", "http://[2001:db8::1]/scenarios/"),
        ("http://example.org:8080", "http://example.org:8080/scenarios/"),
    ] {
        let server = Server::with(&["--public-url", public_url]);
        assert_eq!(server.get("/scenarios/").field("base-url"), plain);
    }
}

#[test]
fn the_compose_file_lets_visitors_in_over_ipv6_and_http3() {
    let compose = std::fs::read_to_string(project_file("docker-compose.yml")).unwrap();
    let https = between(&compose, "\n  https:\n", "\nnetworks:");
    assert!(https.contains("- 443:443/udp") && https.contains("      public:"));
    assert!(between(&compose, "\n  public:\n", "\n\n").contains("enable_ipv6: true"));
}

#[test]
fn the_proxies_of_the_compose_file_compress_nothing() {
    let read = |file: &str| std::fs::read_to_string(project_file(file)).unwrap();
    assert!(read("deploy/Caddyfile").lines().all(|line| !line.trim().starts_with("encode")));
    assert!(read("deploy/cache.conf").contains("gzip off;"));
}
