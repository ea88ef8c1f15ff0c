//! What is shared while a YAML scenario is read into the model: its names, its weight and its guesses.

use std::collections::{HashMap, HashSet};

use super::super::tree::{Node, TextsRead};
use crate::media::Hosted;
use crate::scenario::model::{
    Certainty, Constant, Ending, INTERNAL, ItemId, OneShotId, Room, RoomId, Scenario, Text,
    Trigger, Value, VariableId, built_in,
};
use crate::source::{Code, Finding, Report, Span};

pub struct Builder<'a> {
    pub root: &'a Node,
    pub hosted: &'a Hosted,
    pub report: &'a mut Report,
    pub scenario: Scenario,
    /// The scenario's own rooms, by their `id` and their `num`.
    pub top_rooms: HashMap<&'a str, RoomId>,
    /// The tags, the models, the global events and the global timers, each by its key and its name.
    definitions: HashMap<(&'static str, &'a str), &'a Node>,
    /// The variables that the bot may keep from one game to the next.
    pub online: HashSet<VariableId>,
    /// The variables that hold a number, and so must exist from the start.
    pub numbers: HashSet<VariableId>,
    /// The room that ends the game for an event of another room, for each such room and ending.
    endings: HashMap<(RoomId, Ending), RoomId>,
    /// For a room and a global event that it fires directly, the position of its copy among the room's.
    pub triggered: HashMap<(RoomId, &'a str), usize>,
    /// How many such copies are being made, each for the one before.
    pub depth_of_triggers: usize,
    /// A line is read once for each room that has a copy of it, and is reported once.
    reported: HashSet<(&'static str, Span)>,
    /// A text that is left out is reported once, however many aliases repeat it.
    left_out: TextsRead,
    one_shots: usize,
}

/// What names mean in one call of a model. Outside any, it is empty.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    /// The model's rooms, its exits and `end_model`.
    pub rooms: HashMap<&'a str, RoomId>,
    /// The real name of each of the model's variables.
    pub variables: HashMap<&'a str, &'a str>,
    /// The models that are being called, the outermost first.
    pub callers: Vec<&'a str>,
}

impl<'a> Builder<'a> {
    pub fn new(root: &'a Node, hosted: &'a Hosted, report: &'a mut Report) -> Self {
        let mut scenario = Scenario { is_yaml: true, ..Scenario::default() };
        for name in built_in::NAMES {
            scenario.variables.add(name.to_owned());
        }
        let mut definitions = HashMap::new();
        for (key, name) in
            [("tags", "name"), ("models", "name"), ("global_events", "id"), ("global_timers", "id")]
        {
            let named = |node: &'a Node| Some(((key, node.text_of(name)?), node));
            definitions.extend(root.list(key).iter().filter_map(named));
        }
        Self {
            root,
            hosted,
            report,
            scenario,
            definitions,
            top_rooms: HashMap::new(),
            online: HashSet::new(),
            numbers: HashSet::new(),
            endings: HashMap::new(),
            triggered: HashMap::new(),
            depth_of_triggers: 0,
            reported: HashSet::new(),
            left_out: TextsRead::default(),
            one_shots: 0,
        }
    }

    pub fn finish(mut self) -> Scenario {
        let given = self.scenario.starting_values.iter();
        let given: HashSet<VariableId> = given.map(|start| start.variable).collect();
        for variable in self.scenario.variables.ids() {
            if self.numbers.contains(&variable) && !given.contains(&variable) {
                self.start_at(variable, 0);
            }
        }
        if self.scenario.is_partial() {
            self.report.add(Code::TooManyParts);
        }
        self.scenario
    }

    pub fn definition(&self, key: &'static str, name: &str) -> Option<&'a Node> {
        self.definitions.get(&(key, name)).copied()
    }

    /// The items of a list, which are paid for as parts of this size. There are none once the scenario is too
    /// heavy, so that tags and models cannot multiply without end.
    pub fn parts<Part>(&mut self, node: &'a Node, key: &str) -> &'a [Node] {
        if self.scenario.is_partial() {
            return &[];
        }
        let items = node.list(key);
        // Each look for a key goes through all the entries of its mapping.
        let entries: usize = items.iter().map(|item| item.entries().len()).sum();
        self.scenario.weight += items.len() * size_of::<Part>() + entries + node.entries().len();
        if self.scenario.is_partial() { &[] } else { items }
    }

    /// A scalar's text, which is paid for likewise.
    pub fn scalar(&mut self, node: Option<&'a Node>) -> Option<&'a str> {
        let text = node?.text()?;
        self.scenario.weight += text.len();
        (!self.scenario.is_partial()).then_some(text)
    }

    pub fn report_once(&mut self, finding: Finding, span: Span) {
        if self.reported.insert((finding.code().into(), span)) {
            self.report.add(finding.at(span));
        }
    }

    /// A note on how a line is played would be noise beside a fault that must be mended first.
    pub fn note(&mut self, finding: Finding, span: Span) {
        let is_noise = self.report.has_errors()
            || self.scenario.is_partial()
            || self.report.warns_within(span);
        if !is_noise {
            self.report_once(finding, span);
        }
    }

    /// Says that what this line does is a guess of ours.
    pub fn guess(&mut self, finding: impl Into<Finding>, span: Span) {
        self.scenario.certainty = self.scenario.certainty.max(Certainty::Guessed);
        self.note(finding.into(), span);
    }

    /// Says that the game is played without this.
    pub fn leave_out(&mut self, node: &Node, text: &str) {
        self.scenario.certainty = Certainty::Incomplete;
        if self.left_out.is_new(node) {
            self.note(Code::NotPlayed.with("text", text), node.span);
        }
    }

    pub fn item(&mut self, name: &str) -> ItemId {
        self.scenario.items.add(name.to_lowercase())
    }

    pub fn variable(&mut self, name: &str, scope: &Scope) -> VariableId {
        self.scenario.variables.add(scope.variables.get(name).unwrap_or(&name).to_string())
    }

    pub fn number(&mut self, name: &str, scope: &Scope) -> VariableId {
        let variable = self.variable(name, scope);
        self.numbers.insert(variable);
        variable
    }

    /// A number that no text can name. `purpose` tells it from all the others.
    pub fn internal_number(&mut self, purpose: std::fmt::Arguments) -> VariableId {
        self.number(&format!("{INTERNAL}{purpose}"), &Scope::default())
    }

    /// It is 1 while the global event is on.
    pub fn switch_of(&mut self, event: &Node) -> VariableId {
        self.internal_number(format_args!("switch {}", event.span.start))
    }

    pub fn start_with(&mut self, start: Constant) {
        self.scenario.weight += size_of::<Constant>();
        self.scenario.starting_values.push(start);
    }

    pub fn start_at(&mut self, variable: VariableId, number: i64) {
        let (value, description) = (Value::Number(number), Text::default());
        self.start_with(Constant { variable, value, description });
    }

    pub fn new_one_shot(&mut self) -> OneShotId {
        self.one_shots += 1;
        OneShotId::from(self.one_shots)
    }

    /// Adds a room that players and verdicts know as `host`.
    pub fn add_part_of(&mut self, host: RoomId) -> RoomId {
        let host = self.scenario.whole_of(host);
        let Room { name, span, .. } = &self.scenario.rooms[host];
        let room = Room { name: name.clone(), span: *span, host: Some(host), ..Room::default() };
        self.scenario.weight += size_of::<Room>() + room.name.len();
        self.scenario.rooms.push_and_get_key(room)
    }

    /// The search knows a game's end by its room. So an ending that waits for something gets its own.
    pub fn ending_room(&mut self, from: RoomId, ending: Ending, span: Span) -> RoomId {
        let host = self.scenario.whole_of(from);
        if let Some(&known) = self.endings.get(&(host, ending)) {
            return known;
        }
        let id = self.add_part_of(host);
        self.scenario.rooms[id]
            .triggers
            .push(Trigger::Ending(ending, Text::new(String::new(), span)));
        self.endings.insert((host, ending), id);
        id
    }

    /// The room that `to` or an effect names. A number that is no `num` is a position, as in `.txt`.
    pub fn room(&self, name: &str, scope: &Scope) -> Option<RoomId> {
        let named = scope.rooms.get(name).or(self.top_rooms.get(name)).copied();
        let at_position = || self.scenario.room_numbered(name.parse().ok()?);
        named.or_else(|| at_position().filter(|&room| self.scenario.rooms[room].host.is_none()))
    }
}
