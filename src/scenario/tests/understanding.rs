//! What the player's view makes of a line in plain French or English.

use super::with_room;
use crate::scenario::game::{Command, Game};
use crate::scenario::txt::load;
use crate::source::Language;

const YARD: &str = "Cour\n3\n1 cour\nUn chien garde la cuisine. Il y a une niche, et une porte vers le jardin.\n\
    os|niche|Un os y traîne.|Pris.|Rongé.|clé|plinthe|a|b|c\n\
    2\n3\nsesame->3\ndonner:os|os|null|Il remue la queue.|Quel os ?\n*****\n\
    2 cuisine\nVide.\n|\n1\n*****\n3 jardin\nFin.\n|\n999|Gagné.\n*****\n";

/// The command that is played, or else the kind of doubt and its options.
fn meaning(text: &str, before: &[&str], line: &str) -> String {
    let scenario = load(text);
    let before: Vec<String> = before.iter().map(|line| line.to_string()).collect();
    let typed = |command: &Command| command.typed(Language::Fr);
    match Game::play(&scenario, 0, &before).unwrap().understand(line) {
        Ok(command) => command.as_ref().map_or(line.to_owned(), typed),
        Err(doubt) => {
            let options: Vec<String> = doubt.options.iter().map(typed).collect();
            format!("{:?}: {}", doubt.kind, options.join(", "))
        }
    }
}

fn assert_meanings(text: &str, before: &[&str], table: &[(&str, &str)]) {
    let found: Vec<(&str, String)> =
        table.iter().map(|&(line, _)| (line, meaning(text, before, line))).collect();
    let wrong: Vec<_> = found
        .iter()
        .zip(table)
        .filter(|((_, found), (_, wanted))| found != wanted)
        .map(|(found, _)| found)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn verbs_articles_forms_capitals_and_accents_are_forgiven() {
    assert_meanings(
        YARD,
        &["examiner niche"],
        &[
            ("donner os", "action donner os"),
            ("Je donne l’os au chien", "action donner os"),
            ("offrez un os", "action donner os"),
            ("aller dans la cuisine", "avancer cuisine"),
            ("Va à la CUISINE !", "avancer cuisine"),
            ("cuisine", "avancer cuisine"),
            ("je sors dans le jardin", "avancer jardin"),
            ("go to the jardin", "avancer jardin"),
            ("regarder la niche", "examiner niche"),
            ("look at niche", "examiner niche"),
            ("je vais prendre l'os", "prendre os"),
            ("Ramasse la cle", "prendre clé"),
            ("regarder autour de moi", "examiner"),
            ("mon inventaire", "inventaire"),
            ("Sésame", "avancer sesame"),
        ],
    );
}

#[test]
fn a_line_that_is_not_understood_suggests_only_what_the_player_knows() {
    assert_meanings(
        YARD,
        &[],
        &[
            ("cuisne", "NotUnderstood: avancer cuisine"),
            ("caresser la niche", "NotUnderstood: examiner niche"),
            ("plinte", "NotUnderstood: "),
            ("sezame", "NotUnderstood: "),
            ("prendre", "NotUnderstood: "),
        ],
    );
}

#[test]
fn when_two_things_fit_the_player_is_asked() {
    let keys = with_room("cle_rouge|sol|a|b|c|cle_bleue|sol|a|b|c", "2");
    assert_meanings(
        &keys,
        &["examiner sol"],
        &[
            ("prendre la clé", "Ambiguous: prendre cle_rouge, prendre cle_bleue"),
            ("prendre la clé bleue", "prendre cle_bleue"),
        ],
    );
    let padlocks = with_room("|", "nord->2|12|a|b\nsud->1|34|a|b");
    assert_meanings(
        &padlocks,
        &[],
        &[
            ("34", "Ambiguous: avancer nord 34, avancer sud 34"),
            ("aller au sud 34", "avancer sud 34"),
        ],
    );
}

#[test]
fn an_answer_is_spelt_as_the_scenario_spells_it() {
    let riddle = with_room("mot|variable_t|rien|null|a", "997|t_mot_t.=.ombre|2|Oui.");
    assert_meanings(
        &riddle,
        &[],
        &[
            ("Ombre", "repondre ombre"),
            ("C’est l’ombre", "repondre ombre"),
            ("Soleil", "repondre Soleil"),
        ],
    );
}

#[test]
fn what_is_no_move_of_the_scenarios_does_no_harm() {
    assert_meanings(
        YARD,
        &["prendre os"],
        &[
            ("je jette l'os au chien", "NotUnderstood: examiner os, jeter os"),
            ("je lance l'os au chien", "action donner os"),
            ("je jette l'os", "jeter os"),
            ("je passe la porte", "NotUnderstood: avancer cuisine, avancer jardin"),
            ("je regarde le chien", "Scenery: "),
            ("je regarde le chat", "examiner chat"),
            ("je sais pas", "AsksForHelp: "),
            ("qu'est-ce que je dois faire ?", "AsksForHelp: "),
            ("j'ai quoi dans mon sac ?", "inventaire"),
        ],
    );
    let riddle = with_room("mot|variable_t|rien|null|a", "997|t_mot_t.=.sac|2|Oui.");
    assert_meanings(
        &riddle,
        &[],
        &[("un indice stp", "AsksForHelp: "), ("un sac", "repondre sac")],
    );
    let padlock = with_room("|", "2|1847|a|b");
    assert_meanings(
        &padlock,
        &[],
        &[("je tape 1 8 4 7", "avancer quai 1847"), ("aller au quai 18 47", "avancer quai 1847")],
    );
}

#[test]
fn a_key_opens_its_door_in_any_words_and_looking_at_the_door_does_not() {
    let hall = "T\n2\n1 hall\nUne porte, un coffre et un tapis.\nclé_rouillée|tapis|Une clé rouillée.|b|c\n\
        ouvrir_porte->2|clé_rouillée|Fermée.|null\n*****\n2 cave\nFin.\n|\n999|Gagné.\n*****\n\
        ouvrir_porte§Ouvrir la porte en chêne\n";
    let through = "avancer ouvrir_porte";
    assert_meanings(
        hall,
        &["prendre clé_rouillée"],
        &[
            ("j'ouvre la porte avec la clé", through),
            ("j'utilise la clef sur la serrure", through),
            ("utiliser la clé rouillée", through),
            ("je déverrouille la porte", through),
            ("je regarde la porte", "NotUnderstood: menu Ouvrir la porte en chêne"),
            ("j'utilise la clé sur le coffre", "NotUnderstood: examiner clé_rouillée"),
            ("qu'est-ce que je peux faire ?", "AsksForHelp: "),
        ],
    );
}
