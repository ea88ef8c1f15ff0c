//! The walk on ranges, held to real games.

use super::explore::{Goal, Strategy, explore};
use super::*;
use crate::internals::random_scenario;
use crate::scenario::txt::load;

#[test]
fn ranges_never_rule_out_what_a_game_does() {
    for text in (0..200).map(random_scenario) {
        let scenario = load(&text);
        let relevance = Relevance::of(&scenario);
        let on_ranges = ranges::reach(&scenario, &relevance).expect(&text);
        if on_ranges.is_everything(&scenario) {
            continue;
        }
        let moves = Moves::new(&scenario, &relevance);
        let seen = explore(&scenario, &relevance, &moves, Strategy::Seeded, Goal::Everything).seen;
        for room in scenario.rooms.keys() {
            assert!(on_ranges.rooms[room] || !seen.rooms[room], "{room:?} of {text}");
            assert!(on_ranges.stays[room] || !seen.stays[room], "{room:?} of {text}");
            assert!(on_ranges.endings[room] || !seen.endings[room], "{room:?} of {text}");
        }
    }
}
