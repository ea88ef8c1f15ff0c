//! What the player's view offers: always a way on, and never an answer.

use std::collections::HashMap;

use super::with_room;
use crate::internals::random_scenario;
use crate::scenario::game::{Command, Game, Prompt};
use crate::scenario::txt::load;
use crate::source::Language;

/// The buttons but for "look around", then each box with dots after it.
fn offered(story: &str, objects: &str, exits: &str) -> String {
    let scenario = load(&with_room(objects, exits).replacen("Texte.", story, 1));
    let choices = Game::play(&scenario, 0, &[]).unwrap().choices();
    let buttons =
        choices.commands.iter().filter(|command| **command != Command::Inspect(String::new()));
    let boxes =
        choices.prompts.iter().map(|prompt| format!("{}…", prompt.typed(Language::En).trim()));
    buttons
        .map(|command| command.typed(Language::En))
        .chain(boxes)
        .collect::<Vec<String>>()
        .join(", ")
}

#[test]
fn a_riddle_gets_a_box_and_not_its_answer_as_a_button() {
    assert_eq!(
        offered("Pull a lever: red, green or blue.", "|", "pull:blue|null|2|a|b"),
        "action pull…"
    );
    assert_eq!(offered("What has keys and no lock: a piano or a map?", "|", "piano->2"), "reply…");
    assert_eq!(
        offered("Who walks on four legs, man or beast?", "man|riddle|a|b|c", "997|man|2|a"),
        "reply…"
    );
}

#[test]
fn an_action_that_the_story_suggests_gets_a_button() {
    assert_eq!(
        offered("Vous pourriez donner un os.", "|", "donner:os|null|2|a|b"),
        "action donner os"
    );
    assert_eq!(offered("Un chien.", "|", "donner:os|null|2|a|b"), "");
}

#[test]
fn every_padlock_has_its_box_and_a_menu_hides_no_exit() {
    assert_eq!(offered("Texte.", "|", "safe->2|1234|a|b\nnord->1|99|a|b"), "go safe…, go nord…");
    assert_eq!(offered("Texte.", "|", "2\n997|null§Crier|null|a"), "menu Crier, go quai");
}

/// A playtest works the choices out once for each key.
#[test]
fn moments_with_the_same_key_have_the_same_choices() {
    for seed in 0..60 {
        let scenario = load(&random_scenario(seed));
        let mut known = HashMap::new();
        for player in 0..6 {
            let mut game = Game::play(&scenario, player as u64, &[]).unwrap();
            for turn in 0..20 {
                let choices = game.choices();
                if choices.commands.is_empty() {
                    break;
                }
                let answers =
                    choices.prompts.iter().flat_map(|prompt: &Prompt| game.right_answers(prompt));
                let moves: Vec<Command> = choices.commands.iter().cloned().chain(answers).collect();
                assert_eq!(
                    *known.entry(game.key_of_choices()).or_insert_with(|| game.choices()),
                    choices,
                    "seed {seed}"
                );
                game.run_as("", &moves[(player * 7 + turn * (player + 1)) % moves.len()]).unwrap();
            }
        }
    }
}

#[test]
fn only_the_beginning_of_an_endless_story_is_searched_for_hints() {
    let story = format!("Un lit. {} Un puits.", "Rien. ".repeat(3_000));
    assert_eq!(offered(&story, "a|lit|a|b|c|b|puits|a|b|c", "2"), "go quai, inspect lit");
}
