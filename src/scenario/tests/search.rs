use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::select;

use super::with_room;
use crate::internals::{Adventure, Flaw, quest};
use crate::scenario::game::{Command, Effort, Engine, Game, Luck, State};
use crate::scenario::model::{RoomId, Scenario, VariableId, built_in};
use crate::scenario::search::{Victory, analyse};
use crate::scenario::txt::load;
use crate::scenario::{Analysis, Ending, ReachedEnding, game_to};
use crate::source::{Code, Language, Report};
use crate::testing::{assert_found, diagnostics, seeded};

/// The analysis of a text, once each path in it has been seen to end as it says.
fn analysis(text: &str) -> Analysis {
    let scenario = load(text);
    let analysis = analyse(&scenario, &scenario.chart(), &mut Report::default());
    if let Some((path, seed)) = analysis.path.as_ref().zip(analysis.seed) {
        assert_eq!(
            Game::play(&scenario, seed, path).unwrap().turns.pop().unwrap().ending,
            Some(Ending::Victory)
        );
    }
    for ReachedEnding { room, ending, game } in analysis.endings.iter().flatten() {
        let last = Game::play(&scenario, game.seed, &game.path).unwrap().turns.pop().unwrap();
        assert_eq!((last.room, last.ending), (*room, Some(*ending)));
    }
    analysis
}

fn path(text: &str) -> String {
    analysis(text).path.unwrap().join(", ")
}

fn adventure(open_plan: bool, flaw: Option<Flaw>) -> (String, usize) {
    Adventure { stages: 30, rooms_per_stage: 7, seed: 5, open_plan, flaw }.write()
}

#[test]
fn a_large_adventure_gets_its_shortest_path() {
    let (text, shortest) = adventure(false, None);
    let analysis = analysis(&text);
    assert_eq!((analysis.path.unwrap().len(), analysis.shortest), (shortest, true));
}

#[test]
fn thirty_keys_in_any_order_still_get_an_answer() {
    assert_eq!(analysis(&adventure(true, None).0).victory, Victory::Yes);
}

#[test]
fn a_large_adventure_with_a_flaw_is_proven_lost() {
    for (open_plan, flaw) in
        [(false, Flaw::KeyBehindItsDoor), (false, Flaw::CounterTooLow), (true, Flaw::CounterTooLow)]
    {
        assert_eq!(
            analysis(&adventure(open_plan, Some(flaw)).0).victory,
            Victory::No,
            "{open_plan} {flaw:?}"
        );
    }
}

#[test]
fn the_search_types_what_conditions_ask_for() {
    assert_eq!(
        path(&with_room("|", "997|v_reponse_v.>.41 v_reponse_v.<.43|2|null")),
        "repondre 42"
    );
    assert_eq!(
        path(&with_room("m|variable_t|a|null|a", "997|t_m_t.=.Sésame|2|null")),
        "repondre Sésame"
    );
    assert_eq!(
        path(&with_room("n(M)|variable|=0|null|a", "997|v_n(M)_v.in.7-9|2|null")),
        "modifier n(M) 7"
    );
    assert_eq!(
        path(&with_room("|", "dire:all|t_action_cible_t.=.ami|2|null|null")),
        "action dire ami"
    );
    assert_eq!(
        path(&with_room("cle|sol|a|b|c", "997|null|sac&&inventaire&&a|null\n2|-sac|a|b")),
        "jeter sac, avancer 2"
    );
}

#[test]
fn the_search_finds_a_seed_for_the_dice() {
    let three_sixes =
        "a|variable|%=1:6|null|a|b|variable|%=1:6|null|a|c|variable|%=1:1000000|null|a";
    assert_eq!(
        path(&with_room(three_sixes, "2|v_a_v.=.6 v_b_v.=.6 v_c_v.=.4321|a|b")),
        "avancer 2"
    );
    let secret = with_room("s|variable|%=1000:9999|v_s_v|a", "997|v_reponse_v.=.v_s_v|2|null");
    assert_eq!(analysis(&secret).victory, Victory::Yes);
    let long_fight = with_room(
        "n|variable|=0|null|a",
        "frapper:all|null|n.+.%0:9|null|null\n2|v_n_v.>=.300|a|b",
    );
    let analysis = analysis(&long_fight);
    assert_eq!((analysis.victory, analysis.shortest), (Victory::Yes, false));
}

#[test]
fn no_is_said_only_when_it_is_proven() {
    let victory = |objects, exits| analysis(&with_room(objects, exits)).victory;
    assert_eq!(
        victory("n|variable|=0|null|a", "a:b|null|n.+.2|null|null\n2|v_n_v.=.7|a|b"),
        Victory::No
    );
    assert_eq!(
        victory(
            "n|variable|=0|null|a",
            "a:b|null|n.+.2|null|null\nc:d|null|n.-.4|null|null\n2|v_n_v.=.7|a|b"
        ),
        Victory::No
    );
    assert_eq!(
        victory("|", "997|v_reponse_v.>.0|n.=.v_reponse_v@@n.*.7|null\n2|v_n_v.=.8638|a|b"),
        Victory::Unknown
    );
}

#[test]
fn a_flag_behind_its_own_door_is_proven_among_endless_states() {
    let wandering =
        "a:b|null|n.+.2|null|null\nc:d|null|n.-.4|null|null\n2|v_n_v.=.8 v_drapeau_v.=.1|a|b";
    let text = with_room("drapeau|variable|=0|null|a", wandering).replacen(
        "Quai.\n|",
        "Quai.\ndrapeau|variable|=1|null|a",
        1,
    );
    assert_eq!(analysis(&text).victory, Victory::No);
}

#[test]
fn the_search_names_what_is_out_of_reach() {
    let three_rooms = |exits: &str, last: &str| {
        with_room("pv|variable|=1|null|a", exits).replacen("2\n", "3\n", 1)
            + &format!("3 puits\nNoir.\n{last}\n*****\n")
    };
    assert_found([
        (three_rooms("2|cle|a|b\n3|v_pv_v.>.1|a|b", "cle|sol|a|b|c\n1"), "victory-blocked@6"),
        (three_rooms("2\n3|v_pv_v.>.1|a|b", "|\n1"), "room-never-entered@14"),
        (three_rooms("2\n3", "|\n997|v_pv_v.=.1|1|null\n998|Perdu."), "ending-never-reached@18"),
        (three_rooms("2\n3", "|\n1|v_pv_v.>.1|a|b"), "trap@14"),
        (three_rooms("2\n3", "|\n997|v_pv_v.=.1|3|null\n1"), "event-loop@14"),
    ]);
    assert_eq!(
        analysis(&three_rooms("2\n3", "|\n1|v_pv_v.>.1|a|b")).trap.unwrap().path,
        ["avancer 3"]
    );
}

/// As `with_room`, with a defeat in room 3.
fn with_defeat(objects: &str, exits: &str) -> String {
    with_room(objects, exits).replacen("2\n", "3\n", 1) + "3 puits\nNoir.\n|\n998|Perdu.\n*****\n"
}

#[test]
fn the_line_that_takes_the_player_away_is_blamed_and_not_the_door() {
    const KEY: &str = "cle|sol|a|b|c";
    assert_found([
        (with_defeat("|", "997|null|3|null\n2"), "victory-blocked-by-event@6"),
        (with_defeat(KEY, "997|cle|3|null\n2|cle|a|b"), "victory-blocked-by-event@6"),
        (
            with_defeat(KEY, "997|cle|3|null\n997|-cle|3|null\n997|cle|2|null"),
            "victory-blocked-by-event@6",
        ),
        (with_room(KEY, "2|cle|a|b\n998|Perdu."), "victory-blocked-by-defeat@7"),
        (with_defeat(KEY, "997|cle|3|null\n2|v_valeur_v.<.0|a|b"), "victory-blocked@7"),
        (with_room("|", "997|v_valeur_v.<.0|2|null\n998|Perdu."), "victory-blocked@6"),
    ]);
}

#[test]
fn each_ending_gets_a_path_even_one_that_needs_many_rolls() {
    let fight = "frapper:all|null|n.+.%0:9@@1|null|null\n997|v_n_v.>=.300|3|null\n2";
    let endings = analysis(&with_defeat("|", fight)).endings.unwrap();
    let found: Vec<_> = endings.iter().map(|found| (found.room, found.ending)).collect();
    assert_eq!(found, [(2, Ending::Victory), (3, Ending::Defeat)]);
}

#[test]
fn dice_that_are_rolled_in_a_loop_do_not_hide_the_next_exit() {
    let text = with_defeat("de|variable|%=1:6|null|a", "3|v_de_v.>.0|a|b\n2");
    assert_eq!(path(&text.replacen("998|Perdu.", "997|null|de.=.%1:6@@3|null", 1)), "avancer 2");
}

#[test]
fn a_path_picks_only_from_a_menu_that_the_bot_has_shown() {
    let text = with_room("|", "997|null§Sauter|2|null|null");
    assert_eq!(path(&text), "menu Sauter");
    assert_eq!(path(&text.replacen("Texte.", "null", 1)), "examiner, menu Sauter");
    let dropped = text.replace("Sauter", &"x".repeat(101));
    assert_eq!(analysis(&dropped).victory, Victory::No);
}

#[test]
fn a_trap_is_told_in_the_readers_language() {
    let text = with_defeat("|", "2\n3").replacen("998|Perdu.", "1|v_valeur_v.<.0 7|a|b", 1);
    let [trap] = &diagnostics(text)[..] else { panic!("one diagnostic") };
    assert!(trap.message(Language::Fr).ends_with("avancer 3"));
    assert!(trap.message(Language::En).ends_with("go 3"));
}

#[test]
fn a_game_is_found_into_any_room_that_can_be_entered() {
    let scenario = load(&adventure(true, None).0);
    let game = game_to(&scenario, RoomId::from(210), 5).unwrap();
    let last = Game::play(&scenario, game.seed, &game.path).unwrap().turns.pop().unwrap();
    assert_eq!((last.room, last.inventory.len(), game.seed), (211, 30, 5));
    let locked = load(&with_room("|", "2|cle|a|b"));
    assert_eq!(game_to(&locked, RoomId::from(1), 0), None);
    assert_eq!(game_to(&locked, RoomId::FIRST, 0).unwrap().path, [""; 0]);
}

/// Rolls the faces that a number spells in binary, and counts its rolls.
struct Coins(u32, u32);

impl Luck for Coins {
    fn roll(&mut self, _: VariableId, _: i64, _: u64) -> u64 {
        self.1 += 1;
        u64::from(self.0.checked_shr(self.1 - 1).unwrap_or(0) & 1)
    }
}

/// Tries every command in every whole state. Gives the length of a shortest victory and the rooms entered.
fn play_exhaustively(scenario: &Scenario) -> Option<(Option<usize>, HashSet<usize>)> {
    let lines = "avancer 1,avancer 2,avancer 3,avancer 4,avancer 1 7,avancer 2 7,avancer 3 7,avancer 4 7,avancer sud,avancer sud 7,prendre a,prendre b,\
        jeter a,jeter b,repondre 0,repondre 5,repondre oui,action x,action x y,menu M";
    let commands: Vec<Command> =
        lines.split(',').map(|line| Command::parse(line, scenario, RoomId::FIRST)).collect();
    let (mut seen, mut entered, mut shortest) = (HashSet::new(), HashSet::new(), None);
    let mut queue = VecDeque::from([(State::new(scenario), None, 0)]);
    while let Some((state, command, depth)) = queue.pop_front() {
        let (mut outcome, mut rolls) = (0, 0);
        while outcome < 1 << rolls {
            let (mut next, mut coins, mut effort) =
                (state.clone(), Coins(outcome, 0), Effort::new(usize::MAX));
            let mut engine = Engine::new(scenario, &mut next, &mut coins, &mut effort);
            match command {
                Some(command) => engine.run(command),
                None => engine.start(),
            }
            entered.extend(engine.entered.into_iter().map(RoomId::number));
            (outcome, rolls) = (outcome + 1, rolls.max(coins.1));
            if rolls > 4 || seen.len() > 2_000 {
                return None;
            }
            shortest = shortest.or((next.ending == Some(Ending::Victory)).then_some(depth));
            // Nothing in these scenarios reads the last code or the last targets.
            for unread in [built_in::CODE, built_in::TARGET, built_in::MATCHED_TARGET].concat() {
                (next.numbers[unread], next.texts[unread]) = (None, None);
            }
            if !next.over && seen.insert(next.clone()) {
                queue.extend(
                    commands.iter().map(|command| (next.clone(), Some(command), depth + 1)),
                );
            }
        }
    }
    Some((shortest, entered))
}

fn small_scenario() -> impl Strategy<Value = String> {
    let condition = select(vec![
        "null",
        "a",
        "b",
        "-a",
        "-b",
        "a b",
        "a $",
        "7",
        "v_n_v.=.1",
        "v_n_v.>=.2",
        "v_n_v.<.1 b",
        "v_reponse_v.=.5",
        "v_reponse_v.!=.5",
        "t_m_t.=.oui",
    ]);
    let effect = select(vec![
        "1",
        "2",
        "3",
        "4",
        "n.=.2",
        "n.=.%0:1",
        "n.+.1",
        "v_n_v",
        "a&&inventaire&&d",
        "b&&invisible&&d",
        "-a&&inventaire&&d",
        "b&&inventaire&&d@@2",
    ]);
    let line =
        (0..9, condition, effect, 1..=4).prop_map(|(form, condition, effect, room)| match form {
            0 if room < 4 => format!("{room}\n"),
            0 => "precedent\n".to_owned(),
            1..=3 => format!("{room}|{condition}|r|p\n"),
            4 => format!("sud->{room}|{condition}|r|p\n"),
            5 => format!("997|{condition}|{effect}|t\n"),
            6 => format!("997|{condition} §M|{effect}|t|r\n"),
            7 => format!("x:y|{condition}|{effect}|t|r\n"),
            _ => format!("x:all|{condition}|{effect}|t|r\n"),
        });
    let objects = select(vec![
        "|",
        "a|sol|p|t|d",
        "b|sol|p|t|d",
        "a|sol|p|t|d|b|sol|p|t|d",
        "-a|invisible|p|t|d",
        "b|invisible|p|t|d",
        "n|variable|=1|t|d",
        "n|variable|%=0:1|t|d",
        "m|variable_t|non|t|d",
    ]);
    prop::collection::vec((objects, prop::collection::vec(line, 2..5)), 3).prop_map(|rooms| {
        let rooms = rooms.iter().zip(1..).map(|((objects, lines), number)| {
            format!("{number} s{number}\nT\n{objects}\n{}*****\n", lines.concat())
        });
        format!("T\n4\n{}4 fin\nT\n|\n999|G\n*****\n", rooms.collect::<String>())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_search_agrees_with_exhaustive_play(text in small_scenario()) {
        let exhaustive = play_exhaustively(&load(&text));
        prop_assume!(exhaustive.is_some());
        let ((shortest, entered), analysis) = (exhaustive.unwrap(), analysis(&text));
        prop_assert_eq!(analysis.victory, if shortest.is_some() { Victory::Yes } else { Victory::No }, "{}", text);
        prop_assert_eq!(analysis.path.map(|path| path.len()), shortest, "{}", text);
        let unreached: Vec<usize> = (1..=4).filter(|number| !entered.contains(number)).collect();
        prop_assert_eq!(analysis.unreached_rooms, unreached, "{}", text);
    }
}

#[test]
fn the_example_in_the_manual_is_clean_and_won_as_it_says() {
    let manual = include_str!("../../../docs/scenarios.md");
    let (_, from_example) = manual.split_once("```text\n").unwrap();
    let (example, after) = from_example.split_once("```").unwrap();
    assert_found([(example.to_owned(), "")]);
    let commands = analysis(example).path.unwrap().join("`, `");
    assert!(after.contains(&format!("win: `{commands}`.")), "{commands}");
}

#[test]
fn a_long_quest_with_fights_and_a_shop_is_won_with_real_dice() {
    assert_eq!(analysis(&quest(10, 1)).victory, Victory::Yes);
}

#[test]
fn an_unknown_verdict_points_at_the_line_that_stopped_every_game() {
    let text = with_room(
        "n|variable|=1|null|a",
        "tourner:roue|null|n.*.3@@n.+.1@@n.//.2|a|b\n2|v_n_v.=.v_m_v v_n_v.>.5|a|b\nposer:roue|null|m.=.v_n_v@@m.+.1|a|b",
    );
    let found = diagnostics(&text);
    let farthest = found.iter().find(|found| found.code == Code::FarthestGame).unwrap();
    assert_eq!((farthest.line, &*farthest.arguments["count"]), (Some(7), "1"));
}
