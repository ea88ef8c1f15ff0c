//! The pages that are made to be printed.

use crate::harness::{Sending, Server, Tab, between};

const PUZZLE: &str =
    "094007603000000000600002000800060500000000420032090008006000007047503000000040000";

#[test]
fn a_sheet_has_its_exercises_their_addresses_and_then_their_answers() {
    let server = Server::start();
    let sheet = |query: &str| server.get(&format!("/app/sheet?lang=en&{query}")).expect(200).text();
    let page = sheet("technique=xy-wing&first=3&count=2");
    let (questions, answers) = page.split_once("id=\"answers\"").unwrap();
    for number in [3, 4] {
        let address = format!("<span>{}/exercises/xy-wing/{number}<", server.url);
        assert!(questions.replace("<wbr>", "").contains(&address));
    }
    assert_eq!([questions, answers].map(|part| part.matches("<figure>").count()), [2, 2]);
    assert_eq!([questions, answers].map(|part| part.matches("</b> XY-Wing. ").count()), [0, 2]);

    let past_the_end = sheet("technique=bug&first=999&count=99");
    assert!(past_the_end.contains("/bug/25\"") && past_the_end.contains("/bug/30\""));
}

#[test]
fn ones_own_grids_are_read_in_any_form_and_each_has_an_address_to_try() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
    let form = tab.form(&tab.visit("/app/sheet"), "/app/sheet");
    let sent =
        form.with("grid_2", &rows.join("\r\n")).with("grid_5", &PUZZLE.replace('0', ".")).send();
    let page = sent.expect(200);
    page.says(&format!("/puzzle/{PUZZLE}"));
    assert!(page.text().contains(&format!("value=\"/app/sheet?grids={PUZZLE}-{PUZZLE}\"")));
    server.get(&format!("/puzzle/{PUZZLE}")).expect(200).says("r1c2=9 r1c3=4");
}

#[test]
fn a_grid_that_cannot_be_printed_comes_back_with_its_reason() {
    let server = Server::start();
    let tab = Tab::new(&server);
    let form = tab.form(&tab.visit("/app/sheet"), "/app/sheet");
    let form = form.with("grid_1", PUZZLE).with("grid_2", &PUZZLE.replacen("94", "00", 1));
    let page = form.with("grid_3", &PUZZLE.replacen('0', "9", 1)).with("grid_4", "<b>").send();
    let page = page.expect(422);
    assert_eq!([page.field("grid-1"), page.field("grid-4")], [PUZZLE, "<b>"]);
    let text = page.text();
    let problem = |number: usize| between(&text, &format!("<p id=\"problem-{number}\""), "</p>");
    assert!(problem(2).contains("several solutions") && problem(3).contains("already given in"));
    assert!(problem(4).len() > 60 && !text.contains("problem-1") && !text.contains("<figure>"));
}

#[test]
fn a_printed_walkthrough_has_each_deduction_with_a_picture_that_is_served() {
    let server = Server::start();
    let exercise = server.get("/api/v1/exercise?technique=aic&number=1").json();
    let position = exercise["position"].as_str().unwrap().to_owned();
    let solve = server.post("/api/v1/explain?lang=en").body(position).reply().json();
    let log = server.store("", solve["log"].as_str().unwrap());
    let page = server.get(&format!("/app/print/{}/1?lang=en", log.field("id")));
    page.says(solve["steps"][0]["line"].as_str().unwrap().split_once(" ; ").unwrap().1);
    let text = page.text();
    let pictures: Vec<&str> = text.split("<img class=\"grid\" src=\"").skip(1).collect();
    assert!(pictures.len() > 2 && pictures.len() < solve["steps"].as_array().unwrap().len());
    for picture in pictures {
        server.get(picture.split('"').next().unwrap()).expect(200);
    }
}

#[test]
fn a_scenarios_writers_get_its_prose_and_its_answers_with_their_words_as_text() {
    let server = Server::start();
    let text = "T\n3\n1 a\nUn <i>mot</i> **fort**.\n|\n2|1789|Non.|null\n3\n*****\n\
        2 b\nx\n|\n999|Fin.\n*****\n3 c\nx\n|\n998|Fin.\n*****\n";
    let scenario = server.store("name=a", text);
    let tab = Tab::of_owner(&server, &scenario);
    let prose = tab.visit(&format!("{}/prose?lang=en", scenario.history())).expect(200);
    prose.says("9 words").says(&format!("{}/workshop#line-6", scenario.history()));
    assert!(prose.text().contains("class=\"bold\">fort<") && !prose.text().contains("<i>mot"));
    let answers = tab.visit(&format!("{}/answers?lang=en", scenario.history())).expect(200);
    answers.says("/scenarios/a/1/map.svg").says("<b>1789</b>").says("2 1789").says("go 3");

    let log = server.store("", PUZZLE);
    Tab::of_owner(&server, &log).visit(&format!("{}/prose", log.history())).expect(404);
}

#[test]
fn digits_that_are_placed_without_a_comment_are_printed_together() {
    let server = Server::start();
    let log = server.store("", format!("{PUZZLE}\nr1c1=2\nr1c4=8\nr1c5=1\nr1c8=5"));
    let page = server.get(&format!("/app/print/{}/1?lang=en", log.field("id")));
    page.says("Steps 1 to 3").says("r1c1=2, r1c4=8, r1c5=1").says("Step 4");
}
