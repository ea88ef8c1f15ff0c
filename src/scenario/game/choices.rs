//! What a player is offered: the scenario's own menu, a way on, and nothing that the story has not given away.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::buttons::{Look, label_of_choice};
use super::command::NO_TARGET;
use super::menu::menu;
use super::story::Story;
use super::visit::Visit;
use super::vocabulary::is_a_direction;
use super::{Command, Game};
use crate::limits::MOST_SUGGESTIONS;
use crate::scenario::model::{
    ActionTarget, Condition, Conditions, Exit, PlacedItem, Room, VariableId, built_in,
};
use crate::source::Language;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The menu's entries come first. No two do the same thing.
    pub commands: Vec<Command>,
    pub prompts: IndexSet<Prompt>,
}

/// A box to fill in, where a button would give the answer away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prompt {
    /// An exit wants a number. `exit` is what follows `avancer`, which the story may not have said.
    Code {
        exit: String,
        is_named: bool,
    },
    Answer,
    /// The story has used an action's verb, and left it to the player to find what on.
    Target {
        verb: String,
    },
    /// A variable that the player may set.
    Value {
        variable: String,
    },
}

impl Prompt {
    /// The command that comes before what is put in the box.
    pub fn typed(&self, language: Language) -> String {
        match self {
            Self::Code { exit, .. } => Command::go(exit, 0).typed(language),
            Self::Answer => Command::Reply(String::new()).typed(language),
            Self::Target { verb } => Command::act(verb, NO_TARGET).typed(language),
            Self::Value { variable } => {
                Command::translate(&format!("modifier {variable}"), language)
            }
        }
    }
}

impl Game<'_> {
    pub fn choices(&self) -> Choices {
        if self.state.over { Choices::default() } else { Scene::of(self).choices() }
    }
}

/// The room that the player is in, and what they know of it.
pub(super) struct Scene<'a, 's> {
    game: &'a Game<'s>,
    room: &'s Room,
    visit: Option<&'a Visit>,
    pub story: Story,
    pub asks_a_question: bool,
}

impl<'a, 's> Scene<'a, 's> {
    pub fn of(game: &'a Game<'s>) -> Self {
        let (room, visit) =
            (&game.scenario.rooms[game.state.room], game.visits.get(&game.state.room));
        let story = Story::of(visit.map_or(&[], |visit| &visit.texts));
        let mut scene = Self { game, room, visit, story, asks_a_question: false };
        scene.asks_a_question = room.question().is_some()
            || room
                .lists_of_conditions()
                .any(|conditions| scene.reads(conditions, built_in::ANSWER))
            || ["repondre", "reply"].iter().any(|command| scene.story.mentions(command))
            || !scene.hidden_answers().is_empty();
        scene
    }

    pub fn choices(&self) -> Choices {
        let game = self.game;
        let entries = menu(game.scenario, &game.state)
            .into_iter()
            .map(|label| Command::Menu(label.to_owned()));
        let commands = entries.filter(|entry| !self.gives_an_item_away(entry)).collect();
        let mut choices = Choices { commands, prompts: IndexSet::new() };
        self.add_exits(&mut choices);
        if self.asks_a_question {
            choices.prompts.insert(Prompt::Answer);
        }
        choices.commands.extend(self.places_and_items().take(MOST_SUGGESTIONS));
        self.add_actions(&mut choices);
        choices.prompts.extend(self.editable_variables().take(MOST_SUGGESTIONS));
        choices.commands.push(Command::Inspect(String::new()));

        let mut effects = HashSet::new();
        choices.commands.retain(|command| effects.insert(game.effect_of(command)));
        choices
    }

    fn add_exits(&self, choices: &mut Choices) {
        for exit in self.room.usable_exits().take(MOST_SUGGESTIONS) {
            let Some(word) = self.game.word_for(exit) else { continue };
            if self.is_left_to_its_button(exit) {
                continue;
            }
            let is_plain = exit.answers_to_its_room() || is_a_direction(&word);
            let is_named = is_plain
                || ((self.story.mentions(&word) || self.story.uses_verb(&word))
                    && !self.is_an_answer(exit));
            if self.is_locked(exit) {
                choices.prompts.insert(Prompt::Code { exit: word, is_named });
            } else if is_named {
                choices.commands.push(Command::go(word, 0));
            }
        }
    }

    /// A YAML choice whose button is hidden or greyed gets no other.
    fn is_left_to_its_button(&self, exit: &Exit) -> bool {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        exit.choice.as_ref().is_some_and(|choice| {
            label_of_choice(exit, scenario, state).is_some()
                || state.look_of(&choice.passage) != Look::Enabled
        })
    }

    /// The places that the story has named, and the items that were found.
    fn places_and_items(&self) -> impl Iterator<Item = Command> {
        self.game.state.items_left_in(self.room).filter_map(|placed| {
            if self.is_found(placed) {
                Some(Command::Take(self.game.scenario.items[placed.item].clone()))
            } else {
                self.story
                    .mentions(&placed.location)
                    .then(|| Command::Inspect(placed.location.clone()))
            }
        })
    }

    /// One button for the one lever that works would solve the puzzle. So an action gets one only if the
    /// story suggests it, or names several things to do it to.
    fn add_actions(&self, choices: &mut Choices) {
        let mut by_verb: IndexMap<&str, IndexSet<&ActionTarget>> = IndexMap::new();
        let actions = self
            .game
            .scenario
            .actions_in(self.game.state.room)
            .filter(|action| action.rule.label.is_none());
        for action in actions.take(MOST_SUGGESTIONS) {
            by_verb.entry(&action.verb).or_default().insert(&action.target);
        }
        for (verb, targets) in by_verb.into_iter().filter(|(verb, _)| self.story.uses_verb(verb)) {
            let named = targets.iter().filter(
                |target| matches!(target, ActionTarget::Named(name) if self.story.mentions(name)),
            );
            let are_several_named = named.count() >= 2;
            for target in &targets {
                match target {
                    ActionTarget::Named(name)
                        if name == NO_TARGET
                            || self.story.suggests(verb, name)
                            || (are_several_named && self.story.mentions(name)) =>
                    {
                        choices.commands.push(Command::act(verb, name));
                    }
                    // A line for any other target is mostly there to refuse it.
                    ActionTarget::Any if !self.reads_the_target(verb) => {
                        choices
                            .commands
                            .extend((targets.len() == 1).then(|| Command::act(verb, NO_TARGET)));
                    }
                    _ => _ = choices.prompts.insert(Prompt::Target { verb: verb.to_owned() }),
                }
            }
        }
    }

    fn reads_the_target(&self, verb: &str) -> bool {
        let mut actions = self
            .game
            .scenario
            .actions_in(self.game.state.room)
            .filter(|action| action.verb == verb);
        actions.any(|action| {
            [built_in::TARGET, built_in::MATCHED_TARGET]
                .into_iter()
                .any(|names| self.reads(&action.rule.conditions, names))
        })
    }

    /// Those that the room tests, or that its story names.
    fn editable_variables(&self) -> impl Iterator<Item = Prompt> {
        let scenario = self.game.scenario;
        let editable = scenario.variables.ids().filter(|&variable| scenario.is_editable(variable));
        editable.take(MOST_SUGGESTIONS).filter_map(|variable| {
            let name = &scenario.variables[variable];
            let is_tested = self
                .room
                .lists_of_conditions()
                .any(|conditions| self.reads(conditions, [variable; 2]));
            (is_tested || self.story.mentions(name))
                .then(|| Prompt::Value { variable: name.clone() })
        })
    }

    /// A riddle's answer may be written as an exit's word, or as an item that the room tests for.
    pub fn hidden_answers(&self) -> Vec<Command> {
        let exits = self
            .room
            .usable_exits()
            .take(MOST_SUGGESTIONS)
            .filter(|exit| self.is_an_answer(exit) && !self.is_locked(exit));
        let items = self
            .game
            .state
            .items_left_in(self.room)
            .take(MOST_SUGGESTIONS)
            .filter(|placed| self.is_a_riddles_item(placed));
        let names = &self.game.scenario.items;
        exits
            .filter_map(|exit| self.game.command_to_take(exit))
            .chain(items.map(|placed| Command::Take(names[placed.item].clone())))
            .collect()
    }

    fn is_an_answer(&self, exit: &Exit) -> bool {
        let scenario = self.game.scenario;
        let Some(alias) = exit.alias.as_deref() else { return false };
        if is_a_direction(alias)
            || exit.choice.is_some()
            || scenario.alias_labels.contains_key(alias)
            || self.story.spells_out(alias)
        {
            return false;
        }
        // Beside another way on, it is a choice like any other.
        let words: Vec<String> = self
            .room
            .usable_exits()
            .take(MOST_SUGGESTIONS)
            .filter_map(|other| self.game.word_for(other))
            .collect();
        let verbs =
            self.room.actions.iter().take(MOST_SUGGESTIONS).map(|action| action.verb.as_str());
        let others: Vec<&str> =
            words.iter().map(String::as_str).filter(|&word| word != alias).chain(verbs).collect();
        (self.story.poses_a_riddle() || self.story.offers_among_others(alias))
            && self.story.names_alone(alias, &others)
    }

    fn is_a_riddles_item(&self, placed: &PlacedItem) -> bool {
        let tests_it = |conditions: &Conditions| {
            conditions
                .iter()
                .any(|condition| matches!(condition, Condition::Has(item) if *item == placed.item))
        };
        if placed.labels().next().is_some() || self.story.mentions(&placed.location) {
            return false;
        }
        let name = &self.game.scenario.items[placed.item];
        let is_asked_for = self.story.poses_a_riddle() || self.story.offers_among_others(name);
        let ends_a_wait = !self.story.mentions(name)
            && self.room.automatic_events().any(|rule| tests_it(&rule.conditions));
        ends_a_wait || (is_asked_for && self.room.lists_of_conditions().any(tests_it))
    }

    fn has_examined(&self, placed: &PlacedItem) -> bool {
        self.visit.is_some_and(|visit| visit.has_examined(&placed.location))
    }

    /// An author can hide the answer to a riddle as an item, so beside a question it takes more proof.
    fn is_found(&self, placed: &PlacedItem) -> bool {
        let is_named = self.story.mentions(&self.game.scenario.items[placed.item]);
        if self.has_examined(placed) {
            is_named || !self.asks_a_question
        } else {
            let has_hiding_place =
                placed.location_label.is_some() || self.story.mentions(&placed.location);
            is_named && !has_hiding_place && !self.asks_a_question
        }
    }

    /// The bot offers to take an item beside the entry that finds it. Here it waits until it is found.
    fn gives_an_item_away(&self, entry: &Command) -> bool {
        let (Command::Take(name) | Command::Inspect(name)) = self.game.behind_menu(entry) else {
            return false;
        };
        self.game.state.items_left_in(self.room).any(|placed| {
            self.game.scenario.items[placed.item] == name
                && placed.location != name
                && placed.location_label.is_some()
                && !self.has_examined(placed)
        })
    }

    /// The number is tested by the exit itself, or by an event of the room behind it.
    fn is_locked(&self, exit: &Exit) -> bool {
        let (scenario, state) = (self.game.scenario, &self.game.state);
        let wants_code = |conditions: &Conditions| {
            conditions
                .iter()
                .any(|condition| matches!(condition, Condition::Code(code) if *code != 0))
                || self.reads(conditions, built_in::CODE)
        };
        if let Some(gate) = &exit.gate
            && wants_code(&gate.conditions)
        {
            return !gate.latch.is_some_and(|latch| state.is_used(latch));
        }
        let behind = state.target_number(exit).and_then(|number| scenario.room_numbered(number));
        let mut events =
            behind.into_iter().flat_map(|room| scenario.rooms[room].automatic_events());
        events.any(|event| wants_code(&event.conditions))
    }

    fn reads(&self, conditions: &Conditions, wanted: [VariableId; 2]) -> bool {
        let names = &self.game.scenario.variables;
        let mut variables = conditions.iter().flat_map(|condition| condition.variables(names));
        variables.any(|variable| wanted.contains(&variable))
    }
}
