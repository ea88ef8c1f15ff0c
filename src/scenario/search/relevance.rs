//! Which parts of a game's state can change where the player goes. The search ignores the rest.

use std::collections::{HashMap, HashSet};

use typed_index_collections::ti_vec;

use super::needs::{Part, parts_that_matter, unset_answers};
use crate::scenario::model::{
    Action, ActionTarget, ByItem, ByVariable, Condition, Conditions, EffectKind, ExitTarget,
    ItemId, ObjectKind, Room, Rule, Scenario, Timer, VariableId, built_in,
};
use crate::source::Span;

/// What an item means to the search. The later its role, the more the search must know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// No condition that matters tests it.
    Ignored,
    /// It is never lost and never harms, so a state with it is as good as one without.
    Asset,
    /// It never harms, but can be lost.
    Perishable,
    /// It may be better not to hold it.
    Mixed,
}

pub struct Relevance {
    pub items: ByItem<Role>,
    /// Whether each variable matters.
    pub variables: ByVariable<bool>,
    /// The rules that matter, by their place in the file.
    rules: HashSet<Span>,
}

impl Relevance {
    pub fn of(scenario: &Scenario) -> Self {
        let mut relevance = Self {
            items: ti_vec![Role::Ignored; scenario.items.len()],
            variables: ti_vec![false; scenario.variables.len()],
            rules: HashSet::new(),
        };
        for part in parts_that_matter(scenario) {
            match part {
                Part::Item(item) => relevance.items[item] = Role::Asset,
                Part::Variable(variable) => relevance.variables[variable] = true,
                Part::Rule(span) => {
                    relevance.rules.insert(span);
                }
                Part::Course | Part::Verb(_) => {}
            }
        }
        relevance.assign_roles(scenario);
        relevance
    }

    pub fn rule_matters(&self, rule: &Rule) -> bool {
        self.rules.contains(&rule.span)
    }

    pub fn variables_that_matter(&self) -> impl Iterator<Item = VariableId> {
        self.variables.keys().filter(|&variable| self.variables[variable])
    }

    /// Whether a built-in variable matters under either of its names.
    pub fn either_matters(&self, names: [VariableId; 2]) -> bool {
        names.into_iter().any(|variable| self.variables[variable])
    }

    pub fn roll_matters(&self, variable: VariableId) -> bool {
        self.variables[variable] || self.either_matters(built_in::ROLL)
    }

    /// Every condition that can change the course of a game.
    pub fn conditions<'s>(&self, scenario: &'s Scenario) -> impl Iterator<Item = &'s Condition> {
        let gates = scenario.rooms.iter().flat_map(Room::gates).map(|gate| &gate.conditions);
        let rules =
            scenario.rules().filter(|rule| self.rule_matters(rule)).map(|rule| &rule.conditions);
        let of_menus = scenario.rooms.iter().flat_map(Room::rules_of_the_menu);
        let entries = of_menus.flat_map(Rule::conditions_of_its_entry);
        gates.chain(rules).chain(entries).flat_map(Conditions::iter)
    }

    fn raise(&mut self, item: ItemId, role: Role) {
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
        let answer_can_be_unset =
            unset_answers(scenario).into_iter().any(|variable| self.variables[variable]);
        for room in &scenario.rooms {
            let has_rival_exits = has_rival_exits(room);
            for gate in room.gates() {
                self.weigh(&gate.conditions, has_rival_exits, None);
            }
            for rule in room.events() {
                self.weigh_rule(rule, rule.label.is_none());
            }
            for rule in room.timers.iter().flat_map(Timer::rules).chain(&room.triggered) {
                self.weigh_rule(rule, true);
            }
            for conditions in room.rules_of_the_menu().flat_map(Rule::conditions_of_its_entry) {
                self.weigh(conditions, true, None);
            }
            let local = Overlaps::of(&room.actions);
            for action in &room.actions {
                self.weigh_rule(&action.rule, local.matching(action) + global.matching(action) > 1);
            }
            if answer_can_be_unset && room.has_automatic_event() {
                for placed in room.placed_items() {
                    self.raise(placed.item, Role::Mixed);
                }
            }
        }
    }

    /// `imposed` says that the rule, when it holds, takes a choice away from the player.
    fn weigh_rule(&mut self, rule: &Rule, imposed: bool) {
        if !self.rule_matters(rule) {
            return;
        }
        // "Give the nail unless it is held" is no reason to drop the nail.
        let mut only_gift = None;
        if !imposed
            && let [effect] = &rule.effects[..]
            && let EffectKind::Give(item, _) = effect.kind
        {
            only_gift = Some(item);
        }
        self.weigh(&rule.conditions, imposed, only_gift);
    }

    /// Marks the items that these conditions give a reason not to hold.
    fn weigh(&mut self, conditions: &Conditions, imposed: bool, only_gift: Option<ItemId>) {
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
    room.choices().any(|choice| choice.is_shadowed)
        || room.exits.iter().any(|exit| {
            exit.alias.as_deref().is_some_and(|alias| {
                *destinations.entry(alias).or_insert(exit.to) != exit.to
                    || (has_plain_exit && alias.parse::<i64>().is_ok())
            })
        })
}

/// How many actions there are for each verb, and for each verb and target.
#[derive(Default)]
struct Overlaps<'s> {
    by_verb: HashMap<&'s str, usize>,
    by_target: HashMap<(&'s str, &'s ActionTarget), usize>,
}

impl<'s> Overlaps<'s> {
    fn of(actions: &'s [Action]) -> Self {
        let mut overlaps = Self::default();
        for action in actions {
            *overlaps.by_verb.entry(&action.verb).or_default() += 1;
            *overlaps.by_target.entry((&action.verb, &action.target)).or_default() += 1;
        }
        overlaps
    }

    /// How many of these actions answer to a command that `action` answers to.
    fn matching(&self, action: &Action) -> usize {
        let verb = action.verb.as_str();
        let with_target = |target| self.by_target.get(&(verb, target)).copied().unwrap_or(0);
        match &action.target {
            ActionTarget::Any => self.by_verb.get(verb).copied().unwrap_or(0),
            named => with_target(named) + with_target(&ActionTarget::Any),
        }
    }
}
