//! Makes a room of a passage.
//!
//! Twine works through a passage from top to bottom, and the bot shows a room's text before it changes
//! anything. So whatever depends on that order becomes a series of events.

use std::collections::{HashMap, HashSet};

use super::expression::{Assignment, Test, Value};
use super::node::{Branch, Link, Node, each_node};
use super::prose::{LINK_END, LINK_START, finished, markdown};
use super::twine::Passage;
use super::variables::{Alternatives, Variables};
use crate::scenario::model::markup::possible_markers;
use crate::scenario::model::{Comparison, Operator};
use crate::scenario::txt::forms::{
    ConditionForm, Destination, EffectForm, ExitForm, RoomForm, RuleForm,
};
use crate::source::{Code, Language, Report};

/// In a text, it has the bot show the menu, which otherwise only comes with the room's own text.
const MENU: &str = "[[REACTION]]";

pub struct RoomMaker<'a> {
    pub passage: &'a Passage,
    /// The position of each passage's room.
    pub positions: &'a HashMap<&'a str, usize>,
    pub variables: &'a Variables,
    pub language: Language,
    pub report: &'a mut Report,
}

/// A room as it is being made.
#[derive(Default)]
struct Making {
    room: RoomForm,
    /// The variables that the passage sets as it is shown.
    changed: HashSet<String>,
    /// How many of its `if`s keep the branch that they took in a variable.
    choices: usize,
}

/// The variable in which the nth such `if` of any passage keeps its branch.
pub fn choice_variable(number: usize, language: Language) -> String {
    format!("{}_{number}", language.say("notation-choice"))
}

impl RoomMaker<'_> {
    /// The room, and how many choice variables it uses.
    pub fn make(mut self, nodes: &[Node]) -> (RoomForm, usize) {
        let mut making = Making::default();
        each_node(nodes, &mut |node| {
            if let Node::Set(assignments, _) = node {
                making.changed.extend(assignments.iter().map(|one| one.variable.clone()));
            }
        });
        self.walk(nodes, &[], &mut making);
        let Making { mut room, changed, choices } = making;
        gather_story(&mut room, &changed);
        (room, choices)
    }

    /// `when` must hold for these nodes to be shown.
    fn walk(&mut self, nodes: &[Node], when: &[ConditionForm], making: &mut Making) {
        for node in nodes {
            match node {
                Node::Text(prose) => {
                    let text = self.markdown(prose, making);
                    making.say(&text, when);
                }
                Node::Picture(address) => making.say(&format!("[[{address}]]"), when),
                Node::Link(link) => {
                    let label = self.markdown(link.label, making);
                    making.say(&format!("{LINK_START}{label}{LINK_END}"), when);
                    self.add_link(link, when, making);
                }
                Node::Jump(target) => {
                    if let Some(to) = self.destination(target, making) {
                        let conditions = when.to_vec();
                        let jump = RuleForm { conditions, to: Some(to), ..RuleForm::default() };
                        making.room.events.push(jump);
                    }
                }
                Node::Set(assignments, source) => match self.effects(assignments) {
                    Some(effects) => making.apply(effects, when),
                    None => self.leave_out(source, making),
                },
                Node::If(branches) => self.add_branches(branches, when, making),
                Node::Comment(note) => making.room.notes.push(note.trim().to_owned()),
                Node::Unknown(source, inside) => {
                    self.leave_out(source, making);
                    self.add_links_in(inside, when, making);
                }
            }
        }
    }

    fn markdown(&mut self, prose: &str, making: &mut Making) -> String {
        let mut unknown = Vec::new();
        let text = markdown(prose, self.variables, &mut unknown);
        for variable in unknown {
            self.leave_out(&variable, making);
        }
        text
    }

    fn effects(&self, assignments: &[Assignment]) -> Option<Vec<EffectForm>> {
        assignments.iter().map(|assignment| self.variables.effect(assignment)).collect()
    }

    fn leave_out(&mut self, source: &str, making: &mut Making) {
        let Passage { name, span, .. } = self.passage;
        self.report.add(Code::NotConverted.at(*span).with("name", name).with("text", source));
        making.room.notes.push(format!("{} {source}", self.language.say("notation-not-converted")));
    }

    fn destination(&mut self, target: &str, making: &mut Making) -> Option<Destination> {
        let position = self.positions.get(target);
        if position.is_none() {
            let Passage { name, span, .. } = self.passage;
            self.report.add(Code::LinkToNowhere.at(*span).with("name", name).with("text", target));
            let note = format!("{} [[{target}]]", self.language.say("notation-not-converted"));
            making.room.notes.push(note);
        }
        position.copied().map(Destination::Room)
    }

    /// An exit cannot change a variable, so a link that does becomes an action.
    fn add_link(&mut self, link: &Link, when: &[ConditionForm], making: &mut Making) {
        let to =
            link.target.map_or(Some(Destination::Previous), |name| self.destination(name, making));
        let Some(to) = to else { return };
        let label = markdown(link.label, &Variables::default(), &mut Vec::new()).replace('*', "");
        let conditions = when.to_vec();
        let refused =
            if when.is_empty() { String::new() } else { self.language.say("blank-not-now") };
        let effects = self.effects(&link.assignments).unwrap_or_else(|| {
            self.leave_out(&format!("[[{}][…]]", link.label), making);
            Vec::new()
        });
        if effects.is_empty() {
            let exit = ExitForm { label, conditions, refused, ..ExitForm::open(to) };
            if !making.room.exits.contains(&exit) {
                making.room.exits.push(exit);
            }
        } else {
            let to = Some(to);
            let action =
                RuleForm { label, conditions, effects, to, refused, ..RuleForm::default() };
            making.room.actions.push(action);
        }
    }

    /// The rooms that these links lead to stay within reach, for the author to sort out.
    fn add_links_in(&mut self, nodes: &[Node], when: &[ConditionForm], making: &mut Making) {
        each_node(nodes, &mut |node| match node {
            Node::Link(link) => self.add_link(link, when, making),
            Node::Jump(target) => self.add_link(&Link::to(Some(target), target), when, making),
            _ => {}
        });
    }

    fn add_branches(&mut self, branches: &[Branch], when: &[ConditionForm], making: &mut Making) {
        let ways_in = |branch: &Branch| self.variables.alternatives(branch.test.as_ref()?, true);
        let Some(ways) = branches.iter().map(ways_in).collect::<Option<Vec<Alternatives>>>() else {
            for branch in branches {
                self.leave_out(branch.source, making);
                self.add_links_in(&branch.body, when, making);
            }
            return;
        };
        let conditions = match self.plain_conditions(branches, &ways, &making.changed) {
            Some(conditions) => conditions,
            None => making.choose(ways, when, self.language),
        };
        for (branch, own) in branches.iter().zip(conditions) {
            self.walk(&branch.body, &[when, &own].concat(), making);
        }
    }

    /// The conditions of an `if`, and of its `else`, if each is a single list that the passage cannot change.
    fn plain_conditions(
        &self,
        branches: &[Branch],
        ways: &[Alternatives],
        changed: &HashSet<String>,
    ) -> Option<Alternatives> {
        let test = branches[0].test.as_ref().filter(|test| !reads_any(test, changed))?;
        let mut conditions = ways[0].clone();
        match &ways[1..] {
            [] => {}
            [otherwise] if *otherwise == [[]] => {
                conditions.extend(self.variables.alternatives(test, false)?)
            }
            _ => return None,
        }
        (conditions.len() == branches.len() && ways[0].len() == 1).then_some(conditions)
    }
}

fn reads_any(test: &Test, variables: &HashSet<String>) -> bool {
    match test {
        Test::Any(tests) | Test::All(tests) => tests.iter().any(|test| reads_any(test, variables)),
        Test::Not(test) => reads_any(test, variables),
        Test::Compare(_, _, Value::Variable(other)) if variables.contains(other) => true,
        Test::Compare(variable, ..) => variables.contains(variable),
    }
}

impl Making {
    /// The last event, if it has these conditions and is one that `can_go_on`. Otherwise a new one.
    fn event(&mut self, when: &[ConditionForm], can_go_on: fn(&RuleForm) -> bool) -> &mut RuleForm {
        let events = &mut self.room.events;
        let fits =
            |last: &RuleForm| last.conditions == when && last.to.is_none() && can_go_on(last);
        if !events.last().is_some_and(fits) {
            events.push(RuleForm { conditions: when.to_vec(), ..RuleForm::default() });
        }
        let last = events.len() - 1;
        &mut events[last]
    }

    /// A text never shares an event with effects: the bot would hide it whenever they change nothing.
    fn say(&mut self, text: &str, when: &[ConditionForm]) {
        self.event(when, |last| last.effects.is_empty()).text += text;
    }

    fn apply(&mut self, effects: Vec<EffectForm>, when: &[ConditionForm]) {
        self.event(when, |last| last.text.trim().is_empty()).effects.extend(effects);
    }

    /// Adds the events that keep, in a variable, the number of the first branch that holds. Returns the
    /// condition of each branch.
    fn choose(
        &mut self,
        ways: Vec<Alternatives>,
        when: &[ConditionForm],
        language: Language,
    ) -> Alternatives {
        self.choices += 1;
        let variable = choice_variable(self.choices, language);
        let is = |number| ConditionForm::Compare {
            variable: variable.clone(),
            sign: Comparison::Equal,
            number,
        };
        let set = |number| {
            vec![EffectForm::Number { variable: variable.clone(), operator: Operator::Set, number }]
        };
        self.apply(set(0), when);
        let mut conditions = Vec::new();
        for (number, alternatives) in (1..).zip(ways) {
            for alternative in alternatives {
                self.apply(set(number), &[when, &[is(0)], &alternative].concat());
            }
            conditions.push(vec![is(number)]);
        }
        conditions
    }
}

/// Moves to the room's own text all that can be shown before any event has run.
fn gather_story(room: &mut RoomForm, changed: &HashSet<String>) {
    let shows_a_change = |text: &str| {
        let mut markers = possible_markers(text);
        markers.any(|(_, mut names)| names.any(|name| changed.contains(name)))
    };
    let mut has_effects = false;
    for event in &mut room.events {
        let says_something = !finished(&event.text).is_empty();
        if event.to.is_some() || (says_something && !event.conditions.is_empty()) {
            break;
        }
        if has_effects && shows_a_change(&event.text) {
            break;
        }
        has_effects |= !event.effects.is_empty();
        room.story += &std::mem::take(&mut event.text);
    }
    room.story = finished(&room.story);
    for event in &mut room.events {
        event.text = finished(&event.text);
    }
    room.events
        .retain(|event| !event.text.is_empty() || !event.effects.is_empty() || event.to.is_some());
    let has_a_menu = !room.exits.is_empty() || !room.actions.is_empty();
    if room.story.is_empty() && has_a_menu {
        room.events.push(RuleForm { text: MENU.to_owned(), ..RuleForm::default() });
    }
}
