//! Turns what a person types into one of the bot's commands. A game keeps only that command, so its link
//! and the API know nothing of this.

use std::collections::HashSet;

use super::choices::{Choices, Prompt, Scene};
use super::command::NO_TARGET;
use super::possible::{Possible, Typed, Verb, possible_moves};
use super::tools::with_a_tool;
use super::vocabulary::{
    Intent, asks_for_help, intents_of, is_filler, is_same_noun, is_same_verb, key_words,
    key_words_of,
};
use super::{Command, Game};
use crate::limits::{LONGEST_TYPED_LINE, MOST_GUESSES_OFFERED};
use crate::scenario::model::{ActionTarget, built_in};
use crate::source::{nearest, plain_words};

/// Why a line was not played, and what could be meant by it. None of that is a secret.
#[derive(Debug)]
pub struct Doubt {
    pub typed: String,
    pub kind: DoubtKind,
    pub options: Vec<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    /// Each of the options fits the line.
    Ambiguous,
    NotUnderstood,
    AsksForHelp,
    /// It looks at something that the story names, and that the scenario has no line for.
    Scenery,
}

impl Game<'_> {
    /// `None` if the line is to be played as it is.
    pub fn understand(&self, line: &str) -> Result<Option<Command>, Doubt> {
        let line = line.trim();
        let as_it_is = Command::parse(line, self.scenario, self.state.room);
        if self.state.over || line.len() > LONGEST_TYPED_LINE {
            return Ok(None);
        }
        let scene = Scene::of(self);
        let offered = scene.choices();
        let moves = possible_moves(self, &scene, &offered);
        let listener = Listener { game: self, scene, offered, moves, line, as_it_is };
        Ok(Some(listener.understand()?).filter(|meant| *meant != listener.as_it_is))
    }
}

struct Listener<'a, 's> {
    game: &'a Game<'s>,
    scene: Scene<'a, 's>,
    offered: Choices,
    moves: Vec<Possible>,
    line: &'a str,
    /// What the bot would make of the line.
    as_it_is: Command,
}

impl Listener<'_, '_> {
    fn understand(&self) -> Result<Command, Doubt> {
        if self.bot_would_act() {
            return Ok(self.as_it_is.clone());
        }
        let typed = self.typed();
        let mut fitting = match &self.as_it_is {
            Command::Reply(answer) => self.as_an_answer(answer),
            _ if plain_words(self.line).concat().bytes().all(|byte| byte.is_ascii_digit()) => {
                self.as_an_answer(self.line)
            }
            _ => self.best_moves(&typed),
        };
        if fitting.is_empty() {
            fitting = with_a_tool(self.game, &self.moves, &typed);
        }
        if fitting.is_empty() && asks_for_help(&typed.words) {
            return Err(self.doubt(DoubtKind::AsksForHelp, Vec::new()));
        } else if fitting.is_empty() {
            fitting = self.with_no_move_named(&typed);
        }
        let mut effects = HashSet::new();
        fitting.retain(|command| effects.insert(self.game.effect_of(command)));
        if fitting.len() > 1 {
            return Err(self.doubt(DoubtKind::Ambiguous, fitting));
        }
        fitting.pop().map_or_else(|| self.when_nothing_fits(&typed), Ok)
    }

    fn doubt(&self, kind: DoubtKind, mut options: Vec<Command>) -> Doubt {
        options.truncate(MOST_GUESSES_OFFERED);
        // The player knows a move by its menu entry, if it has one.
        let entries =
            self.offered.commands.iter().filter(|offered| matches!(offered, Command::Menu(_)));
        for option in &mut options {
            if let Some(entry) =
                entries.clone().find(|entry| self.game.behind_menu(entry) == *option)
            {
                option.clone_from(entry);
            }
        }
        Doubt { typed: self.line.to_owned(), kind, options }
    }

    fn when_nothing_fits(&self, typed: &Typed) -> Result<Command, Doubt> {
        let mut guesses = self.guesses(typed);
        if guesses.is_empty() && typed.intents.contains(&Intent::Go) {
            // "Go through the door" names no exit, but the player wants one.
            guesses = self.known_moves(|possible| matches!(possible.verb, Verb::Bot(Intent::Go)));
        }
        match self.to_be_refused(typed).filter(|_| guesses.is_empty()) {
            Some(Command::Inspect(name))
                if self.scene.story.mentions(&key_words_of(&name).join(" ")) =>
            {
                Err(self.doubt(DoubtKind::Scenery, guesses))
            }
            Some(command) => Ok(command),
            None => Err(self.doubt(DoubtKind::NotUnderstood, guesses)),
        }
    }

    /// Such a line stays as it is.
    fn bot_would_act(&self) -> bool {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        match &self.as_it_is {
            Command::Go { choice, code } => {
                code.is_some() && (choice == "0" || self.game.exits_called(choice).next().is_some())
            }
            Command::Inspect(name)
                if name.is_empty() || scenario.variables.find(name).is_some() =>
            {
                true
            }
            Command::Inspect(name)
                if scenario.items.find(name).is_some_and(|item| state.holds(item)) =>
            {
                true
            }
            Command::Menu(_)
            | Command::Wait(_)
            | Command::Edit(..)
            | Command::Inventory
            | Command::GiveUp => true,
            command => self.moves.iter().any(|possible| possible.command == *command),
        }
    }

    fn typed(&self) -> Typed {
        let mut words: Vec<String> =
            plain_words(self.line).into_iter().skip_while(|word| is_filler(word)).collect();
        let is_a_verb =
            |word: &String| !intents_of(word).is_empty() || self.is_an_actions_verb(word);
        // In "je vais prendre la clé" and in "action donner os", it is the second verb that counts.
        if let [first, second, ..] = &words[..]
            && (first == "action" || (is_same_verb(first, "aller") && is_a_verb(second)))
        {
            words.remove(0);
        }
        Typed { intents: words.first().map(|verb| intents_of(verb)).unwrap_or_default(), words }
    }

    fn is_an_actions_verb(&self, word: &str) -> bool {
        let mut actions =
            self.moves.iter().filter(|possible| matches!(possible.command, Command::Act { .. }));
        actions.any(|action| action.words().next().is_some_and(|verb| is_same_verb(word, verb)))
    }

    /// The moves that the line's verb and name fit best, or else those that it names with no verb.
    fn best_moves(&self, typed: &Typed) -> Vec<Command> {
        let best = self.moves.iter().filter_map(|possible| possible.fit(typed)).max();
        if best.is_some() {
            let fitting = self.moves.iter().filter(|possible| possible.fit(typed) == best);
            return fitting.map(|possible| self.completed(possible, typed)).collect();
        }
        let name = key_words_of(self.line);
        let named = self.moves.iter().filter(|possible| possible.is_called(&name));
        let is_meant = |possible: &&Possible| match possible.verb {
            Verb::Bot(Intent::Go) => true,
            Verb::Bot(Intent::Take | Intent::Inspect) => {
                possible.is_known && !self.scene.asks_a_question
            }
            _ => false,
        };
        named.filter(is_meant).map(|possible| possible.command.clone()).collect()
    }

    /// With the code that follows an exit, or the words that follow a verb which takes any.
    fn completed(&self, possible: &Possible, typed: &Typed) -> Command {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        match &possible.command {
            Command::Go { choice, .. } => {
                let others =
                    typed.words.iter().filter(|word| !possible.words().any(|own| own == *word));
                Command::go(choice, code_among(others).unwrap_or(0))
            }
            Command::Act { verb, .. } if possible.name.is_none() => {
                let takes_any = scenario
                    .actions_in(state.room)
                    .any(|action| action.verb == *verb && action.target == ActionTarget::Any);
                let rest = self.after_verb(typed, possible.words().count());
                let variables = [built_in::TARGET, built_in::MATCHED_TARGET].concat();
                if takes_any && !rest.is_empty() {
                    Command::act(verb, &self.game.as_the_scenario_spells(&rest, &variables))
                } else {
                    Command::act(verb, NO_TARGET)
                }
            }
            command => command.clone(),
        }
    }

    /// As it was typed, after a verb of so many words.
    fn after_verb(&self, typed: &Typed, length: usize) -> String {
        let is_the_verb =
            |word: &&str| typed.words.first().is_some_and(|verb| plain_words(word).contains(verb));
        let rest = self.line.split_whitespace().skip_while(|word| !is_the_verb(word)).skip(length);
        rest.collect::<Vec<&str>>().join(" ")
    }

    /// A code for each padlock, the move that is written as a riddle's answer, or else a reply.
    fn as_an_answer(&self, answer: &str) -> Vec<Command> {
        let number: Option<i64> = answer.replace(' ', "").parse().ok();
        let is_a_reply = matches!(self.as_it_is, Command::Reply(_)) && self.scene.asks_a_question;
        let mut commands = number
            .filter(|_| !is_a_reply)
            .map(|code| self.at_each_padlock(code))
            .unwrap_or_default();
        let (room, name) = (&self.game.scenario.rooms[self.game.state.room], key_words_of(answer));
        if let Some((variable, _)) = room.question() {
            commands.push(Command::Reply(self.game.as_the_scenario_spells(answer, &[variable])));
            return commands;
        }
        let is_meant = |possible: &&Possible| match (&possible.verb, &possible.command) {
            // Beside a padlock or a question, a number is not that of a room.
            (Verb::Bot(Intent::Go), Command::Go { choice, .. }) if number.is_some() => {
                *choice == answer || (commands.is_empty() && !self.scene.asks_a_question)
            }
            (Verb::Bot(Intent::Go), _) => !possible.is_known,
            (Verb::Bot(Intent::Take), _) => true,
            _ => false,
        };
        let named: Vec<&Possible> = self
            .moves
            .iter()
            .filter(|possible| possible.is_called(&name))
            .filter(is_meant)
            .collect();
        commands.extend(named.iter().map(|possible| possible.command.clone()));
        if named.is_empty() && self.scene.asks_a_question {
            commands.push(Command::Reply(
                number.map_or_else(|| answer.to_owned(), |number| number.to_string()),
            ));
        }
        commands
    }

    fn at_each_padlock(&self, code: i64) -> Vec<Command> {
        let exits = self.offered.prompts.iter().filter_map(|prompt| match prompt {
            Prompt::Code { exit, .. } => Some(Command::go(exit, code)),
            _ => None,
        });
        exits.collect()
    }

    /// A verb that needs no name, a code within a sentence, or an answer.
    fn with_no_move_named(&self, typed: &Typed) -> Vec<Command> {
        let means = |intent: Intent| typed.intents.contains(&intent);
        let is_alone = typed.words.iter().skip(1).all(|word| is_filler(word));
        let code = code_among(typed.words.iter());
        let at_padlocks = code.map(|code| self.at_each_padlock(code)).unwrap_or_default();
        let names_the_bag =
            typed.words.iter().any(|word| intents_of(word).contains(&Intent::Inventory));
        // Beside a question, "a bag" may be the answer.
        if names_the_bag && !self.scene.asks_a_question {
            vec![Command::Inventory]
        } else if means(Intent::GoBack) && is_alone
            || typed.words.iter().any(|word| word == "arriere" || word == "back")
        {
            vec![Command::go(0, 0)]
        } else if means(Intent::Inspect) && !means(Intent::Go) && is_alone {
            vec![Command::Inspect(String::new())]
        } else if !at_padlocks.is_empty() {
            at_padlocks
        } else if means(Intent::Reply) && !is_alone {
            self.as_an_answer(&self.after_verb(typed, 1))
        } else if self.scene.asks_a_question
            && (typed.intents.is_empty() || is_alone)
            && self.as_it_is == Command::Unknown
        {
            self.as_an_answer(self.line)
        } else {
            Vec::new()
        }
    }

    /// The known moves that have one of the line's words, or nearly. A verb alone gets all that it could go with.
    fn guesses(&self, typed: &Typed) -> Vec<Command> {
        let words = key_words(&typed.words);
        let is_alike = |possible: &Possible| match possible.verb {
            Verb::Bot(intent) if words.len() == 1 && typed.intents.contains(&intent) => true,
            Verb::Bot(Intent::Drop) if !typed.intents.contains(&Intent::Drop) => false,
            _ => words.iter().any(|word| {
                possible.words().any(|own| is_same_noun(own, word))
                    || nearest(word, possible.words()).is_some()
            }),
        };
        self.known_moves(is_alike)
    }

    /// Each once, whatever its names.
    fn known_moves(&self, is_wanted: impl Fn(&Possible) -> bool) -> Vec<Command> {
        let mut effects = HashSet::new();
        let wanted = self.moves.iter().filter(|possible| possible.is_known && is_wanted(possible));
        wanted
            .map(|possible| possible.command.clone())
            .filter(|command| effects.insert(self.game.effect_of(command)))
            .collect()
    }

    /// The command whose refusal says that there is no such thing here, if the verb is one that the bot has.
    fn to_be_refused(&self, typed: &Typed) -> Option<Command> {
        if !matches!(self.as_it_is, Command::Unknown | Command::Incomplete) {
            return Some(self.as_it_is.clone());
        }
        let rest = self.after_verb(typed, 1).to_lowercase();
        let is_an_article = |word: &&str| plain_words(word).iter().all(|word| is_filler(word));
        let name =
            rest.split([' ', '\'', '’']).skip_while(is_an_article).collect::<Vec<&str>>().join(" ");
        match typed.intents.last() {
            _ if name.is_empty() => None,
            Some(Intent::Take) => Some(Command::Take(name)),
            Some(Intent::Drop) => Some(Command::Drop(name)),
            Some(Intent::Inspect) => Some(Command::Inspect(name)),
            Some(Intent::Go) => Some(Command::go(name.replace(' ', "_"), 0)),
            _ => typed
                .words
                .first()
                .filter(|verb| self.is_an_actions_verb(verb))
                .map(|verb| Command::act(verb, &name)),
        }
    }
}

/// The last number, which may be typed a digit at a time.
fn code_among<'a>(words: impl DoubleEndedIterator<Item = &'a String>) -> Option<i64> {
    let is_a_number = |word: &&String| word.bytes().all(|byte| byte.is_ascii_digit());
    let last_run = words.rev().skip_while(|word| !is_a_number(word)).take_while(is_a_number);
    last_run.fold(String::new(), |code, digits| format!("{digits}{code}")).parse().ok()
}
