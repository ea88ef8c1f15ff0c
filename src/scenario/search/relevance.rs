//! Which parts of a game's state can change where the player goes. The search ignores the rest.

use std::collections::{HashMap, HashSet};

use crate::scenario::chart::flood;
use crate::scenario::game::State;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{
    Action, Condition, Conditions, EffectKind, ExitTarget, Item, ObjectKind, Operation, Room, Rule,
    Scenario, Variable, built_in,
};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Ignored,
    /// It is never lost and never harms, so a state with it is as good as one without.
    Asset,
    /// It never harms, but can be lost.
    Perishable,
    /// It may be better not to hold it.
    Mixed,
}

pub struct Relevance {
    pub items: Vec<Role>,
    pub variables: Vec<bool>,
    /// The rules that matter, by their place in the file.
    rules: HashSet<Span>,
}

impl Relevance {
    pub fn of(scenario: &Scenario) -> Self {
        let (matters, rules) = Needs::of(scenario).solve();
        let (items, rest) = matters[1..].split_at(scenario.items.len());
        let mut relevance = Self {
            items: items
                .iter()
                .map(|&matters| if matters { Role::Asset } else { Role::Ignored })
                .collect(),
            variables: rest[..scenario.variables.len()].to_vec(),
            rules,
        };
        relevance.assign_roles(scenario);
        relevance
    }

    pub fn rule_matters(&self, rule: &Rule) -> bool {
        self.rules.contains(&rule.span)
    }

    pub fn either_matters(&self, names: [Variable; 2]) -> bool {
        names.into_iter().any(|variable| self.variables[variable])
    }

    pub fn roll_matters(&self, variable: Variable) -> bool {
        self.variables[variable] || self.either_matters(built_in::ROLL)
    }

    /// Every condition that can change the course of a game.
    pub fn conditions<'s>(&self, scenario: &'s Scenario) -> impl Iterator<Item = &'s Condition> {
        let gates = scenario.rooms.iter().flat_map(Room::gates).map(|gate| &gate.conditions);
        let rules =
            scenario.rules().filter(|rule| self.rule_matters(rule)).map(|rule| &rule.conditions);
        gates.chain(rules).flat_map(Conditions::iter)
    }

    fn raise(&mut self, item: Item, role: Role) {
        if self.items[item] != Role::Ignored {
            self.items[item] = self.items[item].max(role);
        }
    }

    fn assign_roles(&mut self, scenario: &Scenario) {
        for object in scenario.objects() {
            if let ObjectKind::Removal(item) = object.kind {
                self.raise(item, Role::Perishable);
            }
        }
        for effect in scenario.effects() {
            if let EffectKind::Remove(item, _) = effect.kind {
                self.raise(item, Role::Perishable);
            }
        }
        let global = Overlaps::of(&scenario.global_actions);
        for action in &scenario.global_actions {
            self.weigh_rule(&action.rule, global.matching(action) > 1);
        }
        let answer_can_be_unset = unset_answers(scenario).any(|variable| self.variables[variable]);
        for room in &scenario.rooms {
            let has_rival_exits = has_rival_exits(room);
            for gate in room.gates() {
                self.weigh(&gate.conditions, has_rival_exits, None);
            }
            for rule in room.events() {
                self.weigh_rule(rule, rule.label.is_none());
            }
            let local = Overlaps::of(&room.actions);
            for action in &room.actions {
                self.weigh_rule(&action.rule, local.matching(action) + global.matching(action) > 1);
            }
            if answer_can_be_unset && room.automatic_events().next().is_some() {
                room.placed_items().for_each(|placed| self.raise(placed.item, Role::Mixed));
            }
        }
    }

    /// `imposed` says that the rule, when it holds, takes a choice away from the player.
    fn weigh_rule(&mut self, rule: &Rule, imposed: bool) {
        if self.rule_matters(rule) {
            // "Give the nail unless it is held" is no reason to drop the nail.
            let only_gift = match rule.effects[..] {
                [ref effect] if !imposed => match effect.kind {
                    EffectKind::Give(item, _) => Some(item),
                    _ => None,
                },
                _ => None,
            };
            self.weigh(&rule.conditions, imposed, only_gift);
        }
    }

    fn weigh(&mut self, conditions: &Conditions, imposed: bool, only_gift: Option<Item>) {
        for condition in conditions.iter() {
            match *condition {
                Condition::Lacks(item) if only_gift != Some(item) => self.raise(item, Role::Mixed),
                Condition::Has(item) if imposed => self.raise(item, Role::Mixed),
                _ => {}
            }
        }
    }
}

/// Whether one word can match exits that lead to different rooms, so that opening one hides another.
pub fn has_rival_exits(room: &Room) -> bool {
    let mut destinations: HashMap<&str, ExitTarget> = HashMap::new();
    let has_plain_exit = room.exits.iter().any(|exit| exit.alias.is_none());
    room.exits.iter().any(|exit| {
        exit.alias.as_deref().is_some_and(|alias| {
            *destinations.entry(alias).or_insert(exit.to) != exit.to
                || (has_plain_exit && alias.parse::<i64>().is_ok())
        })
    })
}

/// Answering again runs a room's events again and changes nothing, unless there was no answer yet.
/// Then taking an item is the only way to do just that, and any item may matter.
fn unset_answers(scenario: &Scenario) -> impl Iterator<Item = Variable> {
    let start = State::new(scenario);
    built_in::ANSWER.into_iter().filter(move |&variable| start.numbers[variable].is_none())
}

/// How many actions there are for each verb, and for each verb and target.
struct Overlaps<'s>(HashMap<(&'s str, Option<&'s str>), usize>);

impl<'s> Overlaps<'s> {
    fn of(actions: &'s [Action]) -> Self {
        let mut counts = HashMap::new();
        for action in actions {
            for target in [None, Some(action.target.as_str())] {
                *counts.entry((action.verb.as_str(), target)).or_default() += 1;
            }
        }
        Self(counts)
    }

    /// How many of these actions answer to a command that `action` answers to.
    fn matching(&self, action: &Action) -> usize {
        let count = |target: Option<&str>| {
            self.0.get(&(action.verb.as_str(), target)).copied().unwrap_or(0)
        };
        if action.target == "all" {
            count(None)
        } else {
            count(Some(&action.target)) + count(Some("all"))
        }
    }
}

/// A graph in which an edge reads "if this matters, so does that".
/// Its nodes are the root, the items, the variables, then the rules and the verbs.
struct Needs<'s> {
    scenario: &'s Scenario,
    edges: Vec<Vec<usize>>,
    rules: Vec<(usize, Span)>,
}

const ROOT: usize = 0;

impl<'s> Needs<'s> {
    fn of(scenario: &'s Scenario) -> Self {
        let edges = vec![Vec::new(); 1 + scenario.items.len() + scenario.variables.len()];
        let mut needs = Self { scenario, edges, rules: Vec::new() };
        let unset_answers: Vec<Variable> = unset_answers(scenario).collect();
        for room in &scenario.rooms {
            for exit in &room.exits {
                exit.gate.iter().for_each(|gate| needs.reads(ROOT, &gate.conditions));
                if let ExitTarget::Variable(variable) = exit.to {
                    needs.link(ROOT, needs.variable(variable));
                }
            }
            for rule in room.events() {
                needs.add_rule(rule);
            }
            for placed in room.placed_items().filter(|_| room.automatic_events().next().is_some()) {
                unset_answers
                    .iter()
                    .for_each(|&answer| needs.link(needs.variable(answer), 1 + placed.item));
            }
        }
        needs.add_actions();
        needs.add_flows();
        needs
    }

    fn variable(&self, variable: Variable) -> usize {
        1 + self.scenario.items.len() + variable
    }

    fn node(&mut self) -> usize {
        self.edges.push(Vec::new());
        self.edges.len() - 1
    }

    fn link(&mut self, from: usize, to: usize) {
        self.edges[from].push(to);
    }

    fn reads(&mut self, reader: usize, conditions: &Conditions) {
        for condition in conditions.iter() {
            if let Condition::Has(item) | Condition::Lacks(item) = condition {
                self.link(reader, 1 + item);
            }
            for variable in variables_read(condition, self.scenario) {
                self.link(reader, self.variable(variable));
            }
        }
    }

    fn add_rule(&mut self, rule: &Rule) -> usize {
        let node = self.node();
        self.rules.push((node, rule.span));
        self.reads(node, &rule.conditions);
        for effect in &rule.effects {
            match &effect.kind {
                EffectKind::Nothing => {}
                EffectKind::Jump(_) => self.link(ROOT, node),
                EffectKind::JumpTo(variable) => {
                    self.edges[ROOT].extend([node, 1 + self.scenario.items.len() + variable])
                }
                EffectKind::Give(item, _) | EffectKind::Remove(item, _) => {
                    self.link(1 + item, node)
                }
                EffectKind::Number(variable, _) | EffectKind::Text(variable, _) => {
                    self.link(self.variable(*variable), node)
                }
            }
            if let EffectKind::Number(_, Operation::Roll(..)) = effect.kind {
                built_in::ROLL.into_iter().for_each(|roll| self.link(self.variable(roll), node));
            }
        }
        node
    }

    /// An action can hide another with the same verb, so they matter together.
    fn add_actions(&mut self) {
        let scenario = self.scenario;
        let mut verbs: HashMap<&str, usize> = HashMap::new();
        for action in
            scenario.rooms.iter().flat_map(|room| &room.actions).chain(&scenario.global_actions)
        {
            let verb = *verbs.entry(&action.verb).or_insert_with(|| self.node());
            let rule = self.add_rule(&action.rule);
            self.link(rule, verb);
            self.link(verb, rule);
            built_in::MATCHED_TARGET
                .into_iter()
                .for_each(|target| self.link(self.variable(target), verb));
        }
    }

    fn add_flows(&mut self) {
        let (scenario, names) = (self.scenario, &self.scenario.variables);
        for (variable, operation, _) in scenario.operations() {
            for source in operation.operands().iter().flat_map(|operand| operand.variables(names)) {
                self.link(self.variable(variable), self.variable(source));
                if matches!(operation, Operation::Roll(..)) {
                    built_in::ROLL
                        .into_iter()
                        .for_each(|roll| self.link(self.variable(roll), self.variable(source)));
                }
            }
        }
        for (variable, value, _) in scenario.text_assignments() {
            markers(value, names).for_each(|source| {
                self.link(self.variable(variable), self.variable(source.variable))
            });
        }
    }

    fn solve(self) -> (Vec<bool>, HashSet<Span>) {
        let mut matters = vec![false; self.edges.len()];
        flood(&self.edges, [ROOT], &mut matters);
        let rules = self
            .rules
            .into_iter()
            .filter(|(node, _)| matters[*node])
            .map(|(_, span)| span)
            .collect();
        (matters, rules)
    }
}

pub fn variables_read(condition: &Condition, scenario: &Scenario) -> Vec<Variable> {
    let names = &scenario.variables;
    match condition {
        Condition::Texts { left, right, .. } => {
            markers(left, names).chain(markers(right, names)).map(|m| m.variable).collect()
        }
        _ => condition.operands().iter().flat_map(|operand| operand.variables(names)).collect(),
    }
}
