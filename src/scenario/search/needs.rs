//! Traces back from the player's way through the rooms to all that it depends on.

use foldhash::{HashMap, HashSet};

use crate::scenario::game::State;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{
    Action, Condition, Conditions, EffectKind, ExitTarget, ItemId, Operation, Room, Rule, Scenario,
    VariableId, built_in,
};
use crate::source::Span;

/// A part of a scenario that can matter, or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part<'s> {
    /// Where the player goes, which is what the search is about.
    Course,
    Item(ItemId),
    Variable(VariableId),
    /// An event or an action, by its place in the file.
    Rule(Span),
    /// All the actions that have this verb.
    Verb(&'s str),
}

pub fn parts_that_matter(scenario: &Scenario) -> HashSet<Part<'_>> {
    let mut needs = Needs { scenario, of_part: HashMap::default() };
    let unset_answers = unset_answers(scenario);
    for room in &scenario.rooms {
        needs.add_room(room, &unset_answers);
    }
    for action in scenario.all_actions() {
        needs.add_action(action);
    }
    needs.add_assignments();

    let mut matters = HashSet::default();
    let mut pending = vec![Part::Course];
    while let Some(part) = pending.pop() {
        matters.insert(part);
        // Each part's needs are taken out as they are followed, so a cycle ends.
        pending.extend(needs.of_part.remove(&part).unwrap_or_default());
    }
    matters
}

/// Answering again runs a room's events again and changes nothing, unless there was no answer yet.
/// Then taking an item is the only way to do just that, and any item may matter.
pub fn unset_answers(scenario: &Scenario) -> Vec<VariableId> {
    let start = State::new(scenario);
    built_in::ANSWER.into_iter().filter(|&variable| start.numbers[variable].is_none()).collect()
}

struct Needs<'s> {
    scenario: &'s Scenario,
    /// For each part, those that matter if it does.
    of_part: HashMap<Part<'s>, Vec<Part<'s>>>,
}

impl<'s> Needs<'s> {
    fn add(&mut self, part: Part<'s>, needed: Part<'s>) {
        self.of_part.entry(part).or_default().push(needed);
    }

    fn add_room(&mut self, room: &Room, unset_answers: &[VariableId]) {
        for exit in &room.exits {
            if let Some(gate) = &exit.gate {
                self.add_conditions(Part::Course, &gate.conditions);
            }
            if let ExitTarget::Variable(variable) = exit.to {
                self.add(Part::Course, Part::Variable(variable));
            }
        }
        for rule in room.events().chain(room.other_rules()) {
            self.add_rule(rule);
        }
        for rule in room.rules_of_the_menu() {
            // A choice always leads somewhere, whatever its effects are.
            let reader = if rule.label.is_some() { Part::Rule(rule.span) } else { Part::Course };
            for conditions in rule.conditions_of_its_entry() {
                self.add_conditions(reader, conditions);
            }
        }
        for timer in &room.timers {
            self.add(Part::Course, Part::Variable(timer.seconds));
        }
        if room.has_automatic_event() {
            for placed in room.placed_items() {
                for &answer in unset_answers {
                    self.add(Part::Variable(answer), Part::Item(placed.item));
                }
            }
        }
    }

    fn add_conditions(&mut self, reader: Part<'s>, conditions: &Conditions) {
        for condition in conditions.iter() {
            if let Condition::Has(item) | Condition::Lacks(item) = *condition {
                self.add(reader, Part::Item(item));
            }
            for variable in condition.variables(&self.scenario.variables) {
                self.add(reader, Part::Variable(variable));
            }
        }
    }

    /// A rule needs what its conditions read, and is needed by what its effects change.
    fn add_rule(&mut self, rule: &Rule) {
        let part = Part::Rule(rule.span);
        self.add_conditions(part, &rule.conditions);
        for effect in &rule.effects {
            match effect.kind {
                EffectKind::Nothing | EffectKind::Hud(_) => {}
                EffectKind::Jump(_) | EffectKind::JumpBack | EffectKind::Run(_) => {
                    self.add(Part::Course, part)
                }
                EffectKind::JumpTo(variable) => {
                    self.add(Part::Course, part);
                    self.add(Part::Course, Part::Variable(variable));
                }
                EffectKind::Give(item, _) | EffectKind::Remove(item, _) => {
                    self.add(Part::Item(item), part)
                }
                EffectKind::Number(variable, ref operation) => {
                    self.add_operation(variable, operation, part)
                }
                EffectKind::Text(variable, _) => self.add(Part::Variable(variable), part),
            }
        }
    }

    /// The variables that an operation sets need `cause`. A roll also sets the bot's own.
    fn add_operation(&mut self, variable: VariableId, operation: &Operation, cause: Part<'s>) {
        self.add(Part::Variable(variable), cause);
        if matches!(operation, Operation::Roll(..)) {
            for roll in built_in::ROLL {
                self.add(Part::Variable(roll), cause);
            }
        }
    }

    /// An action can hide another with the same verb, so they matter together.
    fn add_action(&mut self, action: &'s Action) {
        let (rule, verb) = (Part::Rule(action.rule.span), Part::Verb(&action.verb));
        self.add_rule(&action.rule);
        self.add(rule, verb);
        self.add(verb, rule);
        for target in built_in::MATCHED_TARGET {
            self.add(Part::Variable(target), verb);
        }
    }

    /// A variable needs those that its value is made from.
    fn add_assignments(&mut self) {
        let (scenario, names) = (self.scenario, &self.scenario.variables);
        for (variable, operation, _) in scenario.operations() {
            for source in operation.operands().iter().flat_map(|operand| operand.variables(names)) {
                self.add_operation(variable, operation, Part::Variable(source));
            }
        }
        for (variable, value, _) in scenario.text_assignments() {
            for source in markers(value, names) {
                self.add(Part::Variable(variable), Part::Variable(source.variable));
            }
        }
    }
}
