//! "Open the door with the key" and "use the key on the door" mean the move that needs the key.

use super::possible::{Possible, Typed};
use super::vocabulary::{Intent, are_synonyms, is_a_door, is_filler, is_same_noun, key_words_of};
use super::{Command, Game};
use crate::limits::MOST_MOVES_COMPARED;
use crate::scenario::model::{Condition, ItemId};

/// The known moves that need an item which the player holds and names, and that the line's other words fit.
pub fn with_a_tool(game: &Game, moves: &[Possible], typed: &Typed) -> Vec<Command> {
    let Some((verb, rest)) = typed.words.split_first() else { return Vec::new() };
    if !typed.intents.contains(&Intent::Go) && !are_synonyms(verb, "utiliser") {
        return Vec::new();
    }
    let names = |item: ItemId, word: &str| {
        key_words_of(&game.scenario.items[item]).iter().any(|own| is_same_noun(own, word))
    };
    let mut held = game.state.inventory.iter().copied().take(MOST_MOVES_COMPARED);
    let Some(tool) = held.find(|&item| rest.iter().any(|word| names(item, word))) else {
        return Vec::new();
    };
    let target: Vec<&String> =
        rest.iter().filter(|word| !is_filler(word) && !names(tool, word)).collect();
    let needs_the_tool = |possible: &Possible| {
        let lists = game.conditions_behind(&possible.command);
        let mut conditions = lists.iter().flat_map(|conditions| conditions.iter());
        conditions.any(|condition| matches!(*condition, Condition::Has(item) if item == tool))
    };
    let is_its_target = |possible: &Possible, word: &str| {
        let is_an_exit = matches!(game.behind_menu(&possible.command), Command::Go { .. });
        possible.words().any(|own| is_same_noun(own, word)) || (is_an_exit && is_a_door(word))
    };
    let fitting = moves.iter().filter(|possible| {
        possible.is_known
            && needs_the_tool(possible)
            && target.iter().all(|word| is_its_target(possible, word))
    });
    fitting.map(|possible| possible.command.clone()).collect()
}
