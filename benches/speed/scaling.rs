//! How time grows with the size of a file and of the store.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pasapas::internals::{Adventure, check, check_without_search, has_verdict, random_scenario};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use crate::server::Server;
use crate::{SOLVE, medians, milliseconds, row};

fn adventure(stages: usize, rooms_per_stage: usize, open_plan: bool) -> String {
    Adventure { stages, rooms_per_stage, seed: 5, open_plan, flaw: None }.write().0
}

pub fn checking() -> Result<()> {
    let (position, actions) = SOLVE.split_once('\n').context("a log")?;
    let log = |count: usize| {
        actions.lines().cycle().take(count).fold(position.to_owned(), |log, line| log + "\n" + line)
    };
    let compare = |what: &str, texts: [String; 2], check: fn(&str) -> bool| {
        ensure!(texts.iter().all(|text| check(text)), "{what}: refused");
        let [large, small] =
            medians(41, || Ok(texts.each_ref().map(|text| milliseconds(|| check(text)))))?;
        row(
            what,
            format!("{large:.1} ms"),
            format!("a tenth of it: {small:.2} ms"),
            format!("{:.1}", large / small),
            "at most 12",
        );
        Ok(())
    };
    compare("checking a log of 20,000 actions", [log(20_000), log(2_000)], check)?;
    compare(
        "checking 900 rooms, search aside",
        [adventure(90, 10, false), adventure(9, 10, false)],
        check_without_search,
    )?;

    for (what, open_plan) in [
        ("searching 211 rooms with 30 keys in turn", false),
        ("the same, with the keys in any order", true),
    ] {
        let text = adventure(30, 7, open_plan);
        let [time] = medians(3, || Ok([milliseconds(|| check(&text))]))?;
        row(what, format!("{time:.0} ms"), String::new(), String::new(), "under 2 s");
    }
    Ok(())
}

pub fn verdicts() -> Result<()> {
    const SCENARIOS: u64 = 2_000;
    let mut unknown = 0;
    let time = milliseconds(|| {
        unknown = (0..SCENARIOS).filter(|&seed| !has_verdict(&random_scenario(seed))).count();
    });
    row(
        "“unknown” among 2,000 random scenarios",
        format!("{unknown}, at {:.0} ms a scenario", time / SCENARIOS as f64),
        String::new(),
        format!("{:.2}%", 100.0 * unknown as f64 / SCENARIOS as f64),
        "under 1%",
    );
    Ok(())
}

/// Starts a server without a cache on a store of `count` scenarios, which are copies of one upload.
fn filled(folder: &Path, count: u32) -> Result<Server> {
    let server = Server::start("0,1", folder, &["--cache-mb", "0"])?;
    server.connect()?.upload("first", include_str!("../../static/examples/fr/scenario.txt"))?;
    let copy = "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ?)
        INSERT INTO documents (id, owner, kind, shelf, name, status, latest, bytes, sequence)
        SELECT 'd' || n, owner, kind, shelf, 's' || n, status, latest, bytes, n + 2 FROM numbers, documents WHERE serial = 1;
        INSERT INTO revisions SELECT serial, number, format, title, steps, created_at, diagnostics, analysis, served, original
        FROM documents, revisions WHERE serial > 1 AND document = 1;
        INSERT INTO cards SELECT serial, summary, author, owner_words, rooms, endings, has_errors, picture, title_words,
            cover, shows_solutions
        FROM documents, cards WHERE serial > 1 AND document = 1;
        PRAGMA wal_checkpoint(TRUNCATE)";
    run_sql(folder, copy, count)?;
    Ok(server)
}

fn run_sql(folder: &Path, statements: &'static str, count: u32) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let mut database =
            SqliteConnectOptions::new().filename(folder.join("pasapas.db")).connect().await?;
        sqlx::query(statements).bind(count).execute(&mut database).await
    })?;
    Ok(())
}

pub fn shelf() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = filled(folder.path(), 10_000)?;
    let mut connection = server.connect()?;
    let mut time = |address: &str| {
        let mut outcome = Ok(());
        let time = milliseconds(|| outcome = connection.get(address).map(drop));
        outcome.map(|()| time)
    };
    let [listing, search] =
        medians(21, || Ok([time("/scenarios/")?, time("/scenarios/?search=dragon")?]))?;
    for (what, time) in
        [("a shelf of 10,000 scenarios", listing), ("a search there that finds nothing", search)]
    {
        row(what, format!("{time:.1} ms"), String::new(), String::new(), "under 50 ms");
    }
    Ok(())
}

pub fn stored_documents() -> Result<()> {
    const READS: u32 = 500;
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let servers =
        [(filled(folders[0].path(), 100_000)?, 100_000), (filled(folders[1].path(), 100)?, 100)];
    let mut position: u32 = 0;
    let mut time = |(server, count): &(Server, u32)| {
        let (mut connection, mut outcome) = (server.connect()?, Ok(()));
        let read = |_| {
            // A large prime scatters the reads over the whole store.
            position = (position + 48_611) % 100_000;
            connection.get(&format!("/scenarios/s{}.txt", position % count)).map(drop)
        };
        let total = milliseconds(|| outcome = (0..READS).try_for_each(read));
        outcome.map(|()| total / f64::from(READS))
    };
    let [large, small] = medians(11, || Ok([time(&servers[0])?, time(&servers[1])?]))?;
    row(
        "reading an uncached scenario among 100,000",
        format!("{large:.2} ms"),
        format!("among 100: {small:.2} ms"),
        format!("{:.2}", large / small),
        "at most 1.5",
    );
    Ok(())
}

/// Starts a server whose one owner has a log of `count` revisions, and returns their key.
fn revised(folder: &Path, count: u32) -> Result<(Server, String)> {
    let server = Server::start("0,1", folder, &[])?;
    let document = server.connect()?.upload_for_json("log", "A1=5")?;
    let copy = "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
        INSERT INTO revisions SELECT document, n, format, title, steps, created_at, diagnostics, analysis, served, original
        FROM numbers, revisions WHERE number = 1";
    run_sql(folder, copy, count)?;
    Ok((server, document["key"].as_str().context("no key")?.to_owned()))
}

pub fn archive() -> Result<()> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let owners = [revised(folders[0].path(), 10_000)?, revised(folders[1].path(), 1_000)?];
    let client = reqwest::blocking::Client::builder().no_proxy().build()?;
    let time = |(server, key): &(Server, String)| -> Result<f64> {
        let request = client.get(format!("http://{}/api/v1/archive", server.address));
        let start = std::time::Instant::now();
        request.bearer_auth(key).send()?.error_for_status()?.bytes()?;
        Ok(start.elapsed().as_secs_f64() * 1e3)
    };
    let [large, small] = medians(3, || Ok([time(&owners[0])?, time(&owners[1])?]))?;
    row(
        "an owner's ZIP of 10,000 revisions",
        format!("{large:.0} ms"),
        format!("a tenth of it: {small:.0} ms"),
        format!("{:.1}", large / small),
        "at most 12",
    );
    Ok(())
}
