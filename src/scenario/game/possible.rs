//! All that can be done in a room, each as a verb and a name, and how well a typed line fits each.

use super::choices::{Choices, Scene};
use super::command::NO_TARGET;
use super::vocabulary::{
    Intent, are_synonyms, is_filler, is_same_noun, is_same_verb, key_words, key_words_of,
};
use super::{Command, Game};
use crate::limits::MOST_MOVES_COMPARED;
use crate::scenario::model::ActionTarget;

pub struct Possible {
    pub command: Command,
    pub verb: Verb,
    /// `None` if anything may follow the verb.
    pub name: Option<Vec<String>>,
    /// Whether the player has been told of it. Only then can it be guessed at, or suggested.
    pub is_known: bool,
}

pub enum Verb {
    Bot(Intent),
    /// The scenario's own, which may be several words.
    Own(Vec<String>),
}

/// A line, without the fillers that it begins with.
pub struct Typed {
    pub words: Vec<String>,
    /// What its first word may mean.
    pub intents: Vec<Intent>,
}

/// How well the words after the verb fit a name, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    VerbAlone,
    PartOfTheName,
    Anything,
    NameAmongOthers,
    Name,
}

/// How well the verb fits, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum VerbFit {
    Synonym,
    Itself,
}

impl Possible {
    /// The name counts for more than the verb.
    pub fn fit(&self, Typed { words, intents }: &Typed) -> Option<(Fit, VerbFit)> {
        let (first, rest) = words.split_first()?;
        let (verb_fit, rest) = match &self.verb {
            Verb::Bot(intent) => {
                (intents.contains(intent).then_some(VerbFit::Synonym)?, rest.to_vec())
            }
            Verb::Own(verb) => {
                let (head, tail) = verb.split_first()?;
                let verb_fit = if is_same_verb(first, head) {
                    VerbFit::Itself
                } else {
                    (self.is_known_or_named() && are_synonyms(first, head))
                        .then_some(VerbFit::Synonym)?
                };
                let others = rest.iter().filter(|word| !tail.contains(word)).cloned().collect();
                (tail.iter().all(|word| rest.contains(word)).then_some(verb_fit)?, others)
            }
        };
        let says_nothing_more = rest.iter().all(|word| is_filler(word));
        let (name, rest) = match &self.name {
            None if says_nothing_more => return Some((Fit::NameAmongOthers, verb_fit)),
            None => return Some((Fit::Anything, verb_fit)),
            Some(name) => (name, key_words(&rest)),
        };
        let fit = match (has_all(&rest, name), has_all(name, &rest)) {
            (true, true) => Fit::Name,
            // "Throw the bone to the dog" is not a wish to lose it for good.
            (true, false) if matches!(self.verb, Verb::Bot(Intent::Drop)) => return None,
            (true, false) => Fit::NameAmongOthers,
            _ if !self.is_known => return None,
            _ if says_nothing_more && verb_fit == VerbFit::Itself => Fit::VerbAlone,
            (false, true) if !says_nothing_more => Fit::PartOfTheName,
            _ => return None,
        };
        Some((fit, verb_fit))
    }

    /// A synonym alone must not stumble on a secret word.
    fn is_known_or_named(&self) -> bool {
        self.is_known || self.name.is_some()
    }

    pub fn is_called(&self, words: &[String]) -> bool {
        self.name.as_ref().is_some_and(|name| has_all(words, name) && has_all(name, words))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let verb = if let Verb::Own(verb) = &self.verb { &verb[..] } else { &[] };
        verb.iter().chain(self.name.iter().flatten()).map(String::as_str)
    }
}

fn has_all(words: &[String], wanted: &[String]) -> bool {
    !wanted.is_empty()
        && wanted.iter().all(|wanted| words.iter().any(|word| is_same_noun(word, wanted)))
}

pub fn possible_moves(game: &Game, scene: &Scene, offered: &Choices) -> Vec<Possible> {
    let (scenario, state) = (game.scenario, &game.state);
    let room = &scenario.rooms[state.room];
    let offered_effects: Vec<Command> =
        offered.commands.iter().map(|command| game.effect_of(command)).collect();
    let behind_buttons: Vec<Command> =
        offered.commands.iter().map(|command| game.behind_menu(command)).collect();
    let is_offered = |command: &Command| match command {
        // A password stays a secret, even if a plain exit leads to the same room.
        Command::Go { choice, .. }
            if game.exits_called(choice).any(|exit| exit.alias.is_some()) =>
        {
            behind_buttons
                .iter()
                .any(|button| matches!(button, Command::Go { choice: word, .. } if word == choice))
        }
        _ => offered_effects.contains(&game.effect_of(command)),
    };
    let mut moves = Vec::new();
    let mut add = |command: Command, verb: Verb, name: Option<&str>, is_held: bool| {
        let is_known = is_held || is_offered(&command);
        moves.push(Possible { command, verb, name: name.map(key_words_of), is_known });
    };
    for exit in room.usable_exits().take(MOST_MOVES_COMPARED) {
        let Some(word) = game.word_for(exit) else { continue };
        let go = Command::go(&word, 0);
        let behind = state.target_number(exit).and_then(|number| scenario.room_numbered(number));
        add(go.clone(), Verb::Bot(Intent::Go), Some(game.name_of_exit(&word)), false);
        if exit.alias.is_none() {
            add(
                go,
                Verb::Bot(Intent::Go),
                behind.map(|room| room.number().to_string()).as_deref(),
                false,
            );
            continue;
        }
        // An exit's word is often a verb. Unless that word is a secret, the name of its room will do too.
        add(go.clone(), Verb::Own(key_words_of(&word)), None, false);
        if let Some(behind) = behind.filter(|&behind| behind != state.room && is_offered(&go)) {
            add(go, Verb::Bot(Intent::Go), Some(&scenario.rooms[behind].name), false);
        }
    }
    for (to, word) in scenario.rooms_open_from_anywhere().take(MOST_MOVES_COMPARED) {
        add(
            Command::go(word.to_lowercase(), 0),
            Verb::Bot(Intent::Go),
            Some(&scenario.rooms[to].name),
            false,
        );
    }
    for placed in state.items_left_in(room).take(MOST_MOVES_COMPARED) {
        let (item, place) = (&scenario.items[placed.item], &placed.location);
        let is_in_sight = offered_effects.contains(&Command::Take(item.clone()));
        add(Command::Take(item.clone()), Verb::Bot(Intent::Take), Some(item), false);
        add(Command::Inspect(item.clone()), Verb::Bot(Intent::Inspect), Some(item), is_in_sight);
        add(
            Command::Inspect(place.clone()),
            Verb::Bot(Intent::Inspect),
            Some(place),
            scene.story.mentions(place),
        );
    }
    for item in state.inventory.iter().take(MOST_MOVES_COMPARED).map(|&item| &scenario.items[item])
    {
        add(Command::Inspect(item.clone()), Verb::Bot(Intent::Inspect), Some(item), true);
        add(Command::Drop(item.clone()), Verb::Bot(Intent::Drop), Some(item), true);
    }
    for action in scenario.actions_in(state.room).take(MOST_MOVES_COMPARED) {
        let (target, name) = match &action.target {
            ActionTarget::Named(target) if target != NO_TARGET => {
                (target.as_str(), Some(target.as_str()))
            }
            _ => (NO_TARGET, None),
        };
        add(Command::act(&action.verb, target), Verb::Own(key_words_of(&action.verb)), name, false);
    }
    for command in &offered.commands {
        if let Command::Menu(label) = command
            && let Some((verb, name)) = key_words_of(label).split_first()
        {
            let name = Some(name.join(" ")).filter(|name| !name.is_empty());
            add(command.clone(), Verb::Own(vec![verb.clone()]), name.as_deref(), true);
        }
    }
    moves
}
