//! Every file of `tests/cases`, held to the result that is written beside it.

use serde_json::{Value, json};

use crate::harness::{Sending, Server, Stored, project_file};

/// Uploads each case and checks its verdict. Calls `inspect` with those that are stored.
fn for_each_stored(folder: &str, inspect: impl Fn(&Server, &Value, &Stored, &[u8])) {
    let server = Server::start();
    let paths = project_file("tests/cases")
        .join(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let expectations: Vec<_> = paths.filter(|path| path.extension().unwrap() == "json").collect();
    assert!(expectations.len() > 30);
    for path in expectations {
        let name = path.file_stem().unwrap().to_str().unwrap();
        println!("case {name}");
        let case: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let bytes = std::fs::read(path.with_extension("txt")).unwrap();
        let verdict = case["verdict"].as_str().unwrap();
        let answer = server
            .upload(&format!("name={name}"), &bytes)
            .reply()
            .expect(if verdict == "error" { 422 } else { 201 })
            .json();
        let found = answer["diagnostics"].as_array().unwrap();
        let holds = match verdict {
            "error" | "warning" => found.iter().any(|d| {
                d["severity"] == verdict && (case["line"].is_null() || d["line"] == case["line"])
            }),
            "clean" => found.iter().all(|d| d["severity"] == "note"),
            "repair" => !found.is_empty(),
            _ => true,
        };
        assert!(holds, "{found:#?}");
        if verdict == "error" {
            assert_eq!(
                found.iter().filter(|d| d["severity"] == "error").count(),
                1,
                "follow-on noise: {found:#?}"
            );
            server.get(&format!("/scenarios/{name}.txt")).expect(404);
        } else {
            inspect(&server, &case, &Stored(answer), &bytes);
        }
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

#[test]
fn sudoku_logs_replay_as_expected() {
    for_each_stored("sudoku", |server, case, log, _| {
        assert_eq!(log.0["steps"], case["steps"]);
        let step =
            |number: &str| server.get(&log.step(&format!("{number}.json"))).expect(200).json();
        let describe = |mark: &Value| {
            let given = if mark["given"] == true { " given" } else { "" };
            format!(
                "{} {}{given} {}",
                mark["digit"],
                mark["color"].as_str().unwrap(),
                mark["sign"].as_str().unwrap_or("")
            )
            .trim_end()
            .to_owned()
        };
        for (number, board) in entries(&case["boards"]) {
            let step = step(number);
            let zones: Value = entries(&step["zones"])
                .map(|(zone, marks)| {
                    (
                        zone.clone(),
                        marks.as_array().unwrap().iter().map(describe).collect::<Value>(),
                    )
                })
                .collect();
            assert_eq!(
                &json!({"zones": zones, "selected": step["selected"]}),
                board,
                "step {number}"
            );
        }
        for (number, comment) in entries(&case["comments"]) {
            assert_eq!(&step(number)["comment"], comment);
        }
        for (name, value) in entries(&case["analysis"]) {
            assert_eq!(&log.0["analysis"][name], value);
        }
    });
}

#[test]
fn scenarios_are_served_and_played_as_expected() {
    for_each_stored("scenario", |server, case, scenario, uploaded| {
        assert!(server.listing("/scenarios/").contains(&format!("{}.txt", scenario.field("name"))));
        let served = server.get(scenario.field("file_url")).expect(200);
        let play = |body: Value| {
            server.post(&format!("{}/play", scenario.api())).json(&body).reply().expect(200).json()
                ["turns"]
                .as_array()
                .unwrap()
                .clone()
        };
        match case["same_as"].as_str() {
            Some(expected) => {
                let lines = served.text().replace("&&\n", "");
                assert!(
                    lines
                        .lines()
                        .filter(|line| !line.is_empty())
                        .map(|line| line.split("##").next().unwrap())
                        .eq(expected.lines()),
                    "{lines}"
                );
            }
            None => {
                assert_eq!(served.body, uploaded);
                let recorded = case["bot"].as_array().unwrap();
                let turns = play(
                    json!({"commands": recorded[1..].iter().map(|turn| &turn["command"]).collect::<Vec<_>>()}),
                );
                assert_eq!(
                    turns.iter().map(comparable).collect::<Vec<_>>(),
                    recorded.iter().map(comparable).collect::<Vec<_>>()
                );
            }
        }
        let analysis = &scenario.0["analysis"];
        assert!(case["victory"].is_null() || analysis["victory"] == case["victory"], "{analysis}");
        if analysis["victory"] == "yes" {
            assert_eq!(
                play(json!({"commands": analysis["path"], "seed": analysis["seed"]}))
                    .pop()
                    .unwrap()["ending"],
                "victory"
            );
        }
        let maps = format!("{}/1/map", scenario.field("page_url"));
        roxmltree::Document::parse(&server.get(&format!("{maps}.svg")).expect(200).text()).unwrap();
        assert!(server.get(&format!("{maps}.png")).body.starts_with(b"\x89PNG"));
    });
}

/// A recorded turn has no wording for notices, and no state once the game is over.
fn comparable(turn: &Value) -> Value {
    let said: Vec<&Value> = turn["said"]
        .as_array()
        .unwrap()
        .iter()
        .map(|message| message.get("notice").unwrap_or(message))
        .collect();
    let state = ["room", "inventory", "hidden", "variables"].map(|name| &turn[name]);
    json!([turn["command"], said, turn["over"], (turn["over"] == false).then_some(state)])
}

#[test]
fn the_built_in_examples_are_sound() {
    let server = Server::start();
    for language in ["fr", "en"] {
        for name in ["sudoku", "marks", "grid", "scenario", "two-rooms", "yaml"] {
            let text = server.get(&format!("/?example={name}&lang={language}")).field("text");
            let check = server.post("/api/v1/check").body(text).reply().json();
            assert_eq!(
                (&check["accepted"], &check["diagnostics"]),
                (&json!(true), &json!([])),
                "{language} {name}"
            );
            assert!(name != "sudoku" || check["analysis"]["solved"] == true);
            assert!(name != "scenario" || check["analysis"]["victory"] == "yes");
        }
    }
}
