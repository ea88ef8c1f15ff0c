//! Nothing that was acknowledged is lost.

use std::io::{Read, Write};
use std::sync::Mutex;

use reqwest::Method;
use serde_json::Value;

use crate::harness::{
    BINARY, SCENARIO, SOLVE, Sending, Server, clean, eventually, project_file, sql,
};

#[test]
fn every_acknowledged_revision_survives_sigkill() {
    let mut server = Server::start();
    let acknowledged = Mutex::new(Vec::new());
    for round in 1..=3 {
        let writers: Vec<_> = (0..4)
            .map(|_| server.store("", "A1=5"))
            .map(|log| server.request(Method::PUT, &log.api()).bearer_auth(log.key()))
            .collect();
        std::thread::scope(|scope| {
            for writer in writers {
                let acknowledged = &acknowledged;
                scope.spawn(move || {
                    for number in 0..10_000 {
                        let text = format!("A1=5\nB2=4 {number} {}\n", "a".repeat(20_000));
                        let Ok(answer) = writer
                            .try_clone()
                            .unwrap()
                            .body(text.clone())
                            .send()
                            .and_then(|reply| reply.json::<Value>())
                        else {
                            break;
                        };
                        acknowledged.lock().unwrap().push((
                            format!(
                                "/sudoku/{}/{}.txt",
                                answer["id"].as_str().unwrap(),
                                answer["revision"]
                            ),
                            text,
                        ));
                    }
                });
            }
            eventually("enough uploads", || acknowledged.lock().unwrap().len() >= 40 * round);
            server.process.0.kill().unwrap();
        });
        server = server.crash_and_restart();
    }
    for (address, text) in acknowledged.into_inner().unwrap() {
        assert!(server.get(&address).text() == text, "{address}");
    }
}

#[test]
fn of_those_who_race_for_a_name_one_gets_it() {
    let server = Server::start();
    let mut statuses = std::thread::scope(|scope| {
        [(); 6]
            .map(|()| scope.spawn(|| server.upload("name=a", SCENARIO).reply().status))
            .map(|racer| racer.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409, 409, 409, 409]);
}

#[test]
fn a_locked_database_refuses_writes_serves_reads_and_recovers() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    let unlock = sql(&server.database(), "BEGIN IMMEDIATE");
    assert_eq!(server.upload("", SCENARIO).reply().expect(503).header("retry-after"), "2");
    server.get(&log.step("3.png")).expect(200);
    unlock();
    server.store("", SCENARIO);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_writes_serves_reads_and_recovers() {
    // A limit on the size of files stands in for the disk.
    let script = format!("trap '' XFSZ; ulimit -f 1024; exec {BINARY}");
    let server = Server::launch(clean("sh").args(["-c", &script]), tempfile::tempdir().unwrap());
    let log = server.store("", SOLVE);
    let refusal =
        server.upload("", format!("A1=5\nB2=4 {}", "a".repeat(2 << 20))).reply().expect(507);
    assert_eq!(refusal.json()["code"], "store-full");
    server.send_media("", &[("a.wav", &crate::media::sound(2 << 20))]).reply().expect(507);
    server.get(&log.step("3.png")).expect(200);
    server.store("", SCENARIO);
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut server = Server::start();
    server.store("", SOLVE);
    assert!(server.process.terminate().success());
    sql(
        &server.database(),
        "INSERT INTO _sqlx_migrations VALUES (9999, 'future', '2036-01-01', 1, x'00', 0)",
    )();
    let before = std::fs::read(server.database()).unwrap();
    let refusal = server.run(&["serve", "--listen", "127.0.0.1:0"]);
    assert!(
        !refusal.status.success()
            && String::from_utf8_lossy(&refusal.stderr).contains("newer version")
    );
    assert!(std::fs::read(server.database()).unwrap() == before);
}

#[test]
fn an_upload_under_way_finishes_before_a_shutdown() {
    let mut server = Server::start();
    let mut stream = server.connect();
    stream.write_all(b"POST /api/v1/documents HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\nExpect: 100-continue\r\n\r\n").unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    let log = server.folder.path().join("log");
    std::thread::scope(|scope| {
        let exit = scope.spawn(|| server.process.terminate());
        eventually("the signal", || std::fs::read_to_string(&log).unwrap().contains("stopping"));
        stream.write_all(b"A1=5").unwrap();
        assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 201"));
        assert!(exit.join().unwrap().success());
    });
}

#[test]
fn a_backup_before_an_upgrade_migrates_neither_the_database_nor_its_copy() {
    let folder = tempfile::TempDir::new().unwrap();
    let (old, database) =
        (project_file("tests/fixtures/format-1.db"), folder.path().join("pasapas.db"));
    std::fs::copy(&old, &database).unwrap();
    let backup =
        clean(BINARY).current_dir(&folder).args(["backup", "copy.db", "--data", "."]).output();
    assert!(backup.unwrap().status.success());
    assert!(std::fs::read(database).unwrap() == std::fs::read(old).unwrap());

    let copy = folder.path().join("copy.db");
    // A later migration makes this table, so this fails on a migrated copy.
    sql(&copy, "CREATE TABLE members (id); DROP TABLE members")();
    Server::on_database(&copy).get("/shelves/club/phare.txt").expect(200);
}

#[test]
fn a_backup_taken_while_serving_restores() {
    let server = Server::start();
    let log = server.store("", SOLVE);
    assert!(server.run(&["backup", "copy.db"]).status.success());
    assert!(!server.run(&["backup", "copy.db"]).status.success(), "a backup is never overwritten");
    let restored = Server::on_database(&server.folder.path().join("copy.db"));
    assert!(restored.get(&log.step("9.png")).body == server.get(&log.step("9.png")).body);
    restored.update(&log, "A1=5").expect(200);
}
