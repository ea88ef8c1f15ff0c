//! The commands that are worth trying in a state.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::inputs::{Uses, representatives, room_variables, uses};
use super::relevance::{Relevance, Role};
use crate::limits::MOST_ANSWERS_TRIED;
use crate::scenario::game::{Command, Effort, NO_TARGET, State, menu};
use crate::scenario::model::{
    ActionTarget, ByVariable, Condition, Conditions, Label, Room, Scenario, VariableId, built_in,
};

/// What making and comparing one command costs.
const COMMAND_EFFORT: usize = 30;

pub struct Moves<'s> {
    scenario: &'s Scenario,
    relevance: &'s Relevance,
    pub uses: ByVariable<Uses<'s>>,
    /// The numbers and words of all conditions, for inputs that are computed on.
    pub every_use: Uses<'s>,
    /// The codes that events look for, since they see the code of the move that led to them.
    event_codes: BTreeSet<i64>,
    editable: Vec<VariableId>,
    relevant: Vec<VariableId>,
    open_from_anywhere: Vec<&'s str>,
    /// How many timers the scenario has.
    timers: usize,
}

/// The moves of one state.
pub struct Choices {
    pub commands: IndexSet<Command>,
    /// Whether every other command does the same as one of these, or nothing that matters.
    pub are_complete: bool,
}

fn codes(conditions: &Conditions) -> impl Iterator<Item = i64> {
    conditions.iter().filter_map(|condition| match condition {
        Condition::Code(code) => Some(*code),
        _ => None,
    })
}

/// What a path calls a room. YAML has no numbers, so there it is the room's id, unless that room is a model's.
fn word_of_room(scenario: &Scenario, number: i64) -> String {
    match scenario.room_numbered(number).map(|room| &scenario.rooms[room]) {
        Some(room) if scenario.is_yaml && room.host.is_none() && room.name != "0" => {
            room.name.clone()
        }
        _ => number.to_string(),
    }
}

impl<'s> Moves<'s> {
    pub fn new(scenario: &'s Scenario, relevance: &'s Relevance) -> Self {
        let uses = uses(scenario, relevance);
        let mut every_use = Uses::default();
        every_use
            .numbers
            .extend(uses.iter().flat_map(|uses| &uses.numbers).take(MOST_ANSWERS_TRIED));
        if room_variables(scenario).next().is_some() {
            // What is typed may end up as a room's number.
            every_use.numbers.extend((1..).take(scenario.rooms.len()));
        }
        every_use.words.extend(uses.iter().flat_map(|uses| &uses.words).take(MOST_ANSWERS_TRIED));
        let events = scenario
            .rooms
            .iter()
            .flat_map(Room::automatic_events)
            .filter(|rule| relevance.rule_matters(rule));
        let relevant: Vec<VariableId> = relevance.variables_that_matter().collect();
        let timers = scenario.rooms.iter().flat_map(|room| &room.timers).map(|timer| timer.seconds);
        Self {
            timers: timers.collect::<BTreeSet<VariableId>>().len(),
            scenario,
            relevance,
            uses,
            every_use,
            event_codes: events.flat_map(|rule| codes(&rule.conditions)).collect(),
            editable: relevant
                .iter()
                .copied()
                .filter(|&variable| scenario.is_editable(variable))
                .collect(),
            relevant,
            open_from_anywhere: scenario.rooms_open_from_anywhere().map(|(_, word)| word).collect(),
        }
    }

    /// Whether the player sets this variable by typing.
    pub fn is_input(&self, variable: VariableId) -> bool {
        built_in::CODE.contains(&variable)
            || built_in::ANSWER.contains(&variable)
            || self.scenario.is_editable(variable)
    }

    pub fn choices(&self, state: &State, effort: &mut Effort) -> Choices {
        let room = &self.scenario.rooms[state.room];
        let choices = Choices { commands: IndexSet::new(), are_complete: true };
        let mut lister = Lister { moves: self, state, room, choices, effort };
        lister.effort.spend(
            room.objects.len()
                + room.triggers.len()
                + room.actions.len()
                + self.scenario.global_actions.len(),
        );
        lister.items();
        lister.exits();
        lister.actions();
        lister.menu_events();
        lister.answers();
        lister.waits();
        lister.choices
    }
}

/// Lists the moves of one state.
struct Lister<'a, 's> {
    moves: &'a Moves<'s>,
    state: &'a State,
    room: &'s Room,
    choices: Choices,
    effort: &'a mut Effort,
}

impl Lister<'_, '_> {
    fn add(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.effort.spend(COMMAND_EFFORT + command.text_length());
            if self.effort.is_spent() {
                return;
            }
            self.choices.commands.insert(command);
        }
    }

    fn items(&mut self) {
        let (scenario, roles, state) =
            (self.moves.scenario, &self.moves.relevance.items, self.state);
        let wanted = self.room.placed_items().filter(|placed| match roles[placed.item] {
            Role::Ignored => false,
            Role::Asset => !state.holds(placed.item),
            Role::Perishable | Role::Mixed => !state.is_used(placed.spot),
        });
        self.effort.spend(self.room.objects.len() * state.carried() / 8);
        self.add(wanted.map(|placed| Command::Take(scenario.items[placed.item].clone())));
        let burdens = state.inventory.iter().filter(|&&item| roles[item] == Role::Mixed);
        self.add(burdens.map(|&item| Command::Drop(scenario.items[item].clone())));
    }

    fn exits(&mut self) {
        let (moves, state) = (self.moves, self.state);
        let gate_codes = self.room.gates().flat_map(|gate| codes(&gate.conditions));
        let mentioned: BTreeSet<i64> =
            gate_codes.chain(moves.event_codes.iter().copied()).collect();
        self.effort.spend(COMMAND_EFFORT * (mentioned.len() + self.room.exits.len()));
        let mut tried: IndexSet<i64> = IndexSet::from([0]);
        // A code of 0 is then a choice, so one that no condition names must be tried too.
        if mentioned.contains(&0) {
            tried.extend((1..).find(|code| !mentioned.contains(code)));
        }
        if moves.relevance.either_matters(built_in::CODE) {
            tried.extend(self.numbers(&built_in::CODE, &mentioned));
        }
        tried.extend(mentioned);

        let words = self.room.usable_exits().filter_map(|exit| match &exit.alias {
            Some(alias) => Some(alias.clone()),
            None => Some(word_of_room(moves.scenario, state.target_number(exit)?)),
        });
        for word in words.chain(moves.open_from_anywhere.iter().map(|word| word.to_lowercase())) {
            // A room called "3" answers to that word, wherever room 3 is.
            let names = &moves.scenario.room_names;
            if word.parse::<i64>().is_ok() && names.contains_key(&word) && !moves.scenario.is_yaml {
                self.choices.are_complete = false;
            }
            self.add(tried.iter().map(|&code| Command::go(&word, code)));
        }
    }

    fn actions(&mut self) {
        let (scenario, relevance) = (self.moves.scenario, self.moves.relevance);
        let names = [built_in::TARGET, built_in::MATCHED_TARGET].concat();
        let target_matters = names.iter().any(|&variable| relevance.variables[variable]);
        let free_targets =
            if target_matters { self.words(&names) } else { vec![NO_TARGET.to_owned()] };
        for action in scenario.actions_in(self.state.room) {
            if !relevance.rule_matters(&action.rule) {
                continue;
            }
            let act = |target: &String| Command::act(&action.verb, target);
            match &action.target {
                ActionTarget::Any => self.add(free_targets.iter().map(act)),
                ActionTarget::Named(target) => self.add([act(target)]),
            }
        }
        if relevance.either_matters(built_in::TARGET) {
            // Even an action that matches nothing sets the target.
            self.add(free_targets.iter().map(|target| Command::act("?", target)));
        }
    }

    /// A menu event and a shadowed choice cannot also be typed, so they are lost if Discord drops their menu.
    fn menu_events(&mut self) {
        let (scenario, relevance) = (self.moves.scenario, self.moves.relevance);
        let events = self.room.events().filter(|rule| relevance.rule_matters(rule));
        let shadowed = self.room.choices().filter(|choice| choice.is_shadowed);
        let of_choices = shadowed.filter_map(|choice| choice.label.as_ref());
        let labels: Vec<&Label> =
            events.filter_map(|rule| rule.label.as_ref()).chain(of_choices).collect();
        if labels.is_empty() {
            return;
        }
        let shared_lines = scenario.options.len() + scenario.global_actions.len();
        self.effort.spend(8 * (shared_lines + self.room.exits.len() + self.room.objects.len()));
        if !menu(scenario, self.state).is_empty() {
            self.add(labels.into_iter().map(|label| Command::Menu(label.content.clone())));
        } else if self.room.placed_items().any(|placed| placed.labels().next().is_some()) {
            // Taking an item that does not matter otherwise could make the menu short enough.
            self.choices.are_complete = false;
        }
    }

    /// Waiting for the next timer to run out is enough, unless something happens, or can be done, on the way.
    fn waits(&mut self) {
        let Some(seconds) = self.state.seconds_left(self.room) else { return };
        let (moves, mut running) = (self.moves, self.state.running_timers(self.room));
        let counts_each_second = running.any(|(timer, _)| {
            timer.ticks.iter().any(|tick| moves.relevance.rule_matters(tick))
                || !moves.uses[timer.seconds].numbers.is_empty()
        });
        self.add([Command::Wait(seconds)]);
        if counts_each_second {
            self.add([Command::Wait(1)]);
        } else if moves.timers > 1 {
            // A shorter wait could change which of two timers runs out first.
            self.choices.are_complete = false;
        }
    }

    /// Any answer also runs the room's events again.
    fn answers(&mut self) {
        let (moves, relevance) = (self.moves, self.moves.relevance);
        let answers: Vec<String> = match self.room.question() {
            Some((variable, _)) if relevance.variables[variable] => self.words(&[variable]),
            None if relevance.either_matters(built_in::ANSWER) => self
                .numbers(&built_in::ANSWER, &BTreeSet::new())
                .iter()
                .map(i64::to_string)
                .collect(),
            _ if self.room.automatic_events().any(|rule| relevance.rule_matters(rule)) => {
                vec!["0".to_owned()]
            }
            _ => Vec::new(),
        };
        self.add(answers.into_iter().map(Command::Reply));
        for &variable in &moves.editable {
            if self.effort.is_spent() {
                break;
            }
            let name = &moves.scenario.variables[variable];
            let values = self.numbers(&[variable], &BTreeSet::new());
            self.add(values.into_iter().map(|value| Command::Edit(name.clone(), value)));
        }
    }

    /// The numbers worth typing into these variables, given that those in `also` are tested too.
    fn numbers(&mut self, names: &[VariableId], also: &BTreeSet<i64>) -> Vec<i64> {
        let (moves, state) = (self.moves, self.state);
        let uses = || names.iter().map(|&variable| &moves.uses[variable]);
        let mentioned = uses().flat_map(|uses| &uses.numbers).chain(also).copied();
        let mut numbers: BTreeSet<i64> = mentioned.take(MOST_ANSWERS_TRIED).collect();
        let mention_count = uses().map(|uses| uses.numbers.len()).sum::<usize>() + also.len();
        if mention_count > MOST_ANSWERS_TRIED || !uses().all(Uses::is_covered_by_constants) {
            // No list is sure to be enough, so guess: the variables' values, and any other number.
            self.choices.are_complete = false;
            let counters = moves.relevant.iter().filter(|&&variable| !moves.is_input(variable));
            let current = counters.filter_map(|&variable| state.numbers[variable]);
            let guesses = current.chain(moves.every_use.numbers.iter().copied()).chain([0]);
            numbers.extend(guesses.take(MOST_ANSWERS_TRIED));
        }
        self.effort.spend(COMMAND_EFFORT * numbers.len() + moves.relevant.len());
        if numbers.is_empty() { vec![0] } else { representatives(&numbers).collect() }
    }

    /// The words worth typing into these variables.
    fn words(&mut self, names: &[VariableId]) -> Vec<String> {
        let (moves, state) = (self.moves, self.state);
        let uses = || names.iter().map(|&variable| &moves.uses[variable]);
        let mentioned = uses().flat_map(|uses| &uses.words).take(MOST_ANSWERS_TRIED);
        let mut words: IndexSet<String> = mentioned.map(|&word| word.to_owned()).collect();
        if words.len() >= MOST_ANSWERS_TRIED || uses().any(|uses| uses.is_computed_on) {
            self.choices.are_complete = false;
            let current =
                moves.relevant.iter().filter_map(|&variable| match &state.texts[variable] {
                    Some(text) => Some(text.to_string()),
                    None => Some(state.numbers[variable]?.to_string()),
                });
            let elsewhere = moves.every_use.words.iter().map(|&word| word.to_owned());
            words.extend(current.chain(elsewhere).take(MOST_ANSWERS_TRIED));
        }
        // One wrong answer stands for all the others.
        words.extend((1..).map(|length| "?".repeat(length)).find(|other| !words.contains(other)));
        let bytes: usize = words.iter().map(String::len).sum();
        self.effort.spend(COMMAND_EFFORT * words.len() + bytes + moves.relevant.len());
        words.into_iter().filter(|word| !word.trim().is_empty()).collect()
    }
}
