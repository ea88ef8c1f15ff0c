//! Serving what is cached, and what the cache costs.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use anyhow::{Context, Result, ensure};

use crate::server::{Process, Server, on_cores};
use crate::{SOLVE, medians, row};

const SCENARIO: &str = include_str!("../../static/examples/fr/scenario.txt");

fn requests_per_second(address: &str, path: &str) -> Result<f64> {
    let output = on_cores("1", "wrk")
        .args(["-t1", "-c64", "-d2s", &format!("http://{address}{path}")])
        .output()?;
    let report = String::from_utf8(output.stdout)?;
    ensure!(!report.contains("Non-2xx"), "{report}");
    Ok(report
        .lines()
        .find_map(|line| line.strip_prefix("Requests/sec:"))
        .context("wrk did not run")?
        .trim()
        .parse()?)
}

pub fn against_nginx() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o755))?;
    let server = Server::start("0", folder.path(), &[])?;
    let mut connection = server.connect()?;
    connection.upload("phare", SCENARIO)?;
    let picture = format!("/sudoku/{}/1/70.png", connection.upload("solve", SOLVE)?);
    let files = [("a cached PNG", picture.as_str()), ("a scenario file", "/scenarios/phare.txt")];
    for (_, path) in files {
        let file = folder.path().join(format!("site{path}"));
        std::fs::create_dir_all(file.parent().context("a folder")?)?;
        std::fs::write(file, connection.get(path)?)?;
    }

    let nginx_address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
    std::fs::write(
        folder.path().join("nginx.conf"),
        include_str!("nginx.conf").replace("ADDRESS", &nginx_address),
    )?;
    let _nginx = Process(
        on_cores("0", "nginx")
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()?,
    );
    for (what, path) in files {
        let [ours, theirs] = medians(5, || {
            Ok([
                requests_per_second(&server.address, path)?,
                requests_per_second(&nginx_address, path)?,
            ])
        })?;
        row(
            what,
            format!("{ours:.0} requests/s"),
            format!("nginx: {theirs:.0}"),
            format!("{:.2}", ours / theirs),
            "at least 1.0",
        );
    }
    Ok(())
}

pub fn memory() -> Result<()> {
    const CRAWLERS: usize = 8;
    const IMAGES: usize = 100_000;
    let folder = tempfile::tempdir()?;
    let server = Server::start("0,1", folder.path(), &[])?;
    let crawl = || -> Result<()> {
        let (mut connection, mut id) = (server.connect()?, String::new());
        for step in (0..SOLVE.lines().count()).cycle().take(IMAGES / CRAWLERS) {
            if step == 0 {
                id = connection.upload("solve", SOLVE)?;
            }
            connection.get(&format!("/sudoku/{id}/1/{step}.png"))?;
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let crawlers = [(); CRAWLERS].map(|()| scope.spawn(crawl));
        crawlers
            .into_iter()
            .try_for_each(|crawler| crawler.join().ok().context("a crawler panicked")?)
    })?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.0.id()))?;
    let peak: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))
        .context("no VmHWM")?
        .parse()?;
    row(
        "peak memory over 100,000 different images",
        format!("{:.0} MB", peak * 1024.0 / 1e6),
        String::new(),
        String::new(),
        "under 150 MB",
    );
    Ok(())
}
