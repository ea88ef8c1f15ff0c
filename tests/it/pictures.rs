//! Pictures, compared pixel by pixel with those in `tests/reference`.

use std::io::Cursor;
use std::path::Path;

use crate::harness::{SOLVE, Server, YAML, project_file};

const EVERY_ACTION: &str = include_str!("../cases/sudoku/every-action.txt");
const CROWDED: &str = include_str!("../cases/sudoku/crowded.txt");

fn decode(png: &[u8]) -> ((u32, u32), Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().size(), pixels)
}

/// With `UPDATE_REFERENCES=1`, a picture that differs replaces its reference. The test fails all
/// the same, so that no picture changes without someone having looked at it.
#[track_caller]
fn assert_looks_like(name: &str, png: &[u8]) {
    /// Processors may round an edge differently.
    const TOLERANCE: u8 = 1;
    let reference = project_file(&format!("tests/reference/{name}.png"));
    if let Ok(expected) = std::fs::read(&reference) {
        let ((size, pixels), (expected_size, expected_pixels)) = (decode(png), decode(&expected));
        let mut channels = pixels.iter().zip(&expected_pixels);
        if size == expected_size && channels.all(|(one, other)| one.abs_diff(*other) <= TOLERANCE) {
            return;
        }
    }
    let written = match std::env::var_os("UPDATE_REFERENCES") {
        Some(_) => reference,
        None => Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png")),
    };
    std::fs::write(&written, png).unwrap();
    panic!("{name} has changed: look at {}", written.display());
}

fn step(log: &str, file: &str) -> Vec<u8> {
    let server = Server::start();
    server.get(&server.store("", log).step(file)).expect(200).body
}

fn last_step(log: &str, ending: &str) -> Vec<u8> {
    step(log, &format!("{}{ending}", log.lines().count() - 1))
}

fn map(scenario: &str) -> Vec<u8> {
    let server = Server::start();
    server.store("name=a", scenario);
    server.get("/scenarios/a/1/map.png").expect(200).body
}

#[test]
fn a_starting_position() {
    assert_looks_like("starting-position", &step(SOLVE, "0.png"));
}

#[test]
fn a_removed_candidate_with_its_comment() {
    let log =
        "F1=1 G1=6\nE2=2\nE2=7\nE2=9\nE2r2\nE2s7 C2 et H2 se partagent le 7 : « aucun » autre.\n";
    assert_looks_like("removed-candidate", &last_step(log, ".png"));
}

#[test]
fn colours_signs_and_marks() {
    assert_looks_like("every-action", &last_step(EVERY_ACTION, ".png"));
}

#[track_caller]
fn assert_deduction_looks_right(name: &str) {
    let log = std::fs::read_to_string(project_file(&format!("tests/cases/deductions/{name}.txt")));
    assert_looks_like(name, &step(&log.unwrap(), "1.png"));
}

#[test]
fn an_x_wing() {
    assert_deduction_looks_right("x-wing");
}

#[test]
fn an_xy_wing() {
    assert_deduction_looks_right("xy-wing");
}

#[test]
fn a_unique_rectangle() {
    assert_deduction_looks_right("unique-rectangle");
}

#[test]
fn a_grouped_chain() {
    assert_deduction_looks_right("grouped-chain");
}

#[test]
fn a_chain_of_twelve_links() {
    assert_deduction_looks_right("twelve-links");
}

#[test]
fn a_chain_up_to_one_of_its_links() {
    assert_looks_like(
        "unrolled-chain",
        &step(include_str!("../cases/deductions/twelve-links.txt"), "1-link-7.png"),
    );
}

#[test]
fn a_net() {
    assert_looks_like("net", &step(crate::chains::NET, "1.png"));
}

const PUZZLE: &str =
    "004500700020800060060071400000000006006417200300000000007130090080006050003004100";

#[test]
fn a_hidden_single_of_an_original_log() {
    assert_looks_like("hidden-single", &last_step(&format!("{PUZZLE}\nB1=3\nA2=7"), ".png"));
}

#[test]
fn a_naked_single() {
    assert_looks_like(
        "naked-single",
        &last_step(&format!("{PUZZLE}\nG7=6\nNaked Single: r8c7=3"), ".png"),
    );
}

#[test]
fn a_single_that_leans_on_a_choice_mark() {
    assert_looks_like(
        "marked-single",
        &last_step(include_str!("../../static/examples/en/marked-single.txt"), ".png"),
    );
}

#[test]
fn a_run_of_steps() {
    assert_looks_like("run", &step("A1=5\nr2c2=4\nr9c9=1\nr1c2=3\nr5c5=8", "2-4.png"));
}

#[test]
fn a_selected_line_of_borders() {
    assert_looks_like("selected-line", &last_step("A1=5\nvB4=3\nvB4+3\nvC4L\n", "-bare.png"));
}

#[test]
fn a_crowded_grid_at_twice_the_size() {
    assert_looks_like("crowded", &last_step(CROWDED, "-bare-2x.png"));
}

#[test]
fn a_map_with_every_kind_of_room_and_arrow() {
    let scenario = "Le phare|5§Carte\n6\n\
        1 grève\nx\ncle|sol|a|b|c\n2\n3|cle|Non.|Oui.\n*****\n\
        2 cabane\nx\n|\n1\n2\nsauter:all|null|4|Hop.|Non.\n*****\n\
        3 lanterne\nx\n|\n999|Gagné.\n*****\n\
        4 falaise\nx\n|\n998|Perdu.\n*****\n\
        5 carte\nx\n|\nprecedent\n*****\n\
        6 oubliette\nx\n|\n1\n*****\n";
    assert_looks_like("map", &map(scenario));
}

#[test]
fn a_map_of_a_yaml_scenario() {
    assert_looks_like("map-of-yaml", &map(YAML));
}
