//! What a thousand players find.

use super::with_room;
use crate::publish::{Playtested, playtest};
use crate::scenario::game::Game;
use crate::scenario::model::Ending;
use crate::scenario::playtest::Tally;
use crate::scenario::txt::{load, looks_like_scenario};

fn report(text: &str) -> Playtested {
    playtest(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn total(tallies: &[Tally]) -> usize {
    tallies.iter().map(|tally| tally.games).sum()
}

#[test]
fn every_recipe_and_example_is_won_by_games_that_replay() {
    let mut tried = 0;
    for language in ["fr", "en"] {
        for file in std::fs::read_dir(format!("static/examples/{language}")).unwrap() {
            let path = file.unwrap().path();
            let text = std::fs::read_to_string(&path).unwrap();
            if !text.contains("\n999|") || !looks_like_scenario(&text) {
                continue;
            }
            let playtest = report(&text).playtest;
            assert!(playtest.unhinted.is_empty() && playtest.gave_up.is_empty(), "{path:?}");
            assert_eq!(total(&playtest.victories) + total(&playtest.defeats), 1000, "{path:?}");
            let (scenario, win) = (load(&text), playtest.victories[0].example.as_ref().unwrap());
            let last = Game::play(&scenario, win.seed, &win.path).unwrap().turns.pop().unwrap();
            assert_eq!(last.ending, Some(Ending::Victory), "{path:?}");
            tried += 1;
        }
    }
    assert!(tried >= 18, "{tried}");
}

#[test]
fn a_command_that_nothing_hints_at_is_named_with_its_line_until_the_story_has_it() {
    let text = with_room("|", "donner:os|null|2|a|b");
    let silent = report(&text);
    assert_eq!(total(&silent.playtest.gave_up), 1000);
    assert_eq!(
        (&*silent.playtest.unhinted[0].command, silent.unhinted_lines[0]),
        ("action donner os", 6)
    );
    let hinted = report(&text.replace("Texte.", "Donnez-lui un os.")).playtest;
    assert_eq!((total(&hinted.victories), hinted.unhinted.len()), (1000, 0));
}

#[test]
fn the_odds_of_a_dangerous_room_are_those_of_its_die() {
    let text = "T\n4\n1 rive\nx\n|\n2\n*****\n2 pont\nx\nde|variable|%=1:6|null|a\n997|v_de_v.<=.2|4|a\n997|null|3|a\n*****\n\
        3 fin\nx\n|\n999|a\n*****\n4 eau\nx\n|\n998|a\n*****\n";
    let playtest = report(text).playtest;
    let [danger] = &playtest.dangers[..] else { panic!("one dangerous room") };
    assert_eq!((danger.room.number(), playtest.entered[danger.room]), (2, 1000));
    assert!((290..380).contains(&danger.games), "{}", danger.games);
}

#[test]
fn players_come_back_to_a_door_once_they_have_its_key() {
    let text = "T\n3\n1 hall\nx\n|\n2\n3|cle|a|b\n*****\n2 cave\nUn tonneau.\ncle|tonneau|a|b|c\n1\n*****\n3 fin\nx\n|\n999|a\n*****\n";
    assert_eq!(total(&report(text).playtest.victories), 1000);
    let hidden = report(&text.replace("Un tonneau.", "Rien.")).playtest;
    assert_eq!((hidden.gave_up[0].room.number(), &*hidden.unhinted[0].command), (2, "prendre cle"));
}
