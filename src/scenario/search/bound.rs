//! A quick bound on where a player can go: as if nothing were ever lost, and a variable that can rise
//! above zero could take any value. It proves that a key or a flag is behind its own door at any size.

use crate::scenario::model::{
    Comparison, Condition, Conditions, EffectKind, ExitTarget, ObjectKind, Operand, Operation,
    Operator, Rule, Scenario, Variable, built_in,
};

/// False for each room that no game can enter.
pub fn possible_rooms(scenario: &Scenario) -> Vec<bool> {
    let mut facts = Facts::new(scenario);
    for (index, room) in scenario.rooms.iter().enumerate() {
        let found = room.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Item(placed) => Some(facts.item(placed.item)),
            ObjectKind::State(item) => Some(facts.item(*item)),
            ObjectKind::Number(variable, operation) => facts.raised_by(*variable, operation),
            _ => None,
        });
        facts.imply(index, &Conditions::default(), found.collect());
        for exit in room.exits.iter().filter(|exit| exit.usable) {
            let to = match exit.to {
                ExitTarget::Room(to) => to,
                ExitTarget::Variable(_) => facts.anywhere(),
                ExitTarget::Previous => continue,
            };
            facts.imply(
                index,
                exit.gate.as_ref().map_or(&Conditions::default(), |gate| &gate.conditions),
                vec![to],
            );
        }
        room.rules().for_each(|rule| facts.add_rule(index, rule));
    }
    scenario.global_actions.iter().for_each(|action| facts.add_rule(0, &action.rule));
    facts.imply(
        0,
        &Conditions::default(),
        scenario.rooms_open_from_anywhere().map(|(room, _)| room).collect(),
    );
    facts.imply(facts.anywhere(), &Conditions::default(), (0..scenario.rooms.len()).collect());

    let set_from_outside = (0..scenario.variables.len())
        .filter(|&variable| variable < built_in::NAMES.len() || scenario.is_editable(variable))
        .chain(scenario.constants.iter().map(|constant| constant.variable));
    facts.imply(
        0,
        &Conditions::default(),
        set_from_outside.map(|variable| facts.positive(variable)).collect(),
    );

    let mut known = facts.deduce();
    known.truncate(scenario.rooms.len());
    known
}

/// Facts are numbered: each room is entered, then "any room is entered", then each item is held,
/// then each variable is above zero.
struct Facts {
    rooms: usize,
    items: usize,
    is_ever_set: Vec<bool>,
    /// For each fact, the implications that wait for it.
    awaited_by: Vec<Vec<usize>>,
    /// How many facts each implication still waits for, and those that follow from it.
    implications: Vec<(usize, Vec<usize>)>,
}

impl Facts {
    fn new(scenario: &Scenario) -> Self {
        let mut is_ever_set = vec![false; scenario.variables.len()];
        let assigned = scenario.operations().map(|(variable, ..)| variable);
        let constants = scenario.constants.iter().map(|constant| constant.variable);
        for variable in assigned.chain(constants).chain(0..built_in::NAMES.len()) {
            is_ever_set[variable] = true;
        }
        let rooms = scenario.rooms.len();
        Self {
            rooms,
            items: scenario.items.len(),
            is_ever_set,
            awaited_by: vec![
                Vec::new();
                rooms + 1 + scenario.items.len() + scenario.variables.len()
            ],
            implications: Vec::new(),
        }
    }

    fn anywhere(&self) -> usize {
        self.rooms
    }

    fn item(&self, item: usize) -> usize {
        self.rooms + 1 + item
    }

    fn positive(&self, variable: Variable) -> usize {
        self.item(self.items) + variable
    }

    fn raised_by(&self, variable: Variable, operation: &Operation) -> Option<usize> {
        match operation {
            Operation::Apply(Operator::Set, Operand::Number(..=0))
            | Operation::Apply(Operator::Subtract, Operand::Number(0..))
            | Operation::Nothing
            | Operation::Fails => None,
            _ => Some(self.positive(variable)),
        }
    }

    fn add_rule(&mut self, room: usize, rule: &Rule) {
        let results = rule.effects.iter().filter_map(|effect| match effect.kind {
            EffectKind::Jump(to) => Some(to),
            EffectKind::JumpTo(_) => Some(self.anywhere()),
            EffectKind::Give(item, _) => Some(self.item(item)),
            EffectKind::Number(variable, ref operation) => self.raised_by(variable, operation),
            _ => None,
        });
        self.imply(room, &rule.conditions, results.collect());
    }

    fn imply(&mut self, room: usize, conditions: &Conditions, results: Vec<usize>) {
        let is_unset = |operand: &&Operand| matches!(operand, Operand::Variable(variable) if !self.is_ever_set[*variable]);
        let mut needs = vec![room];
        for condition in conditions.iter() {
            match condition {
                Condition::Has(item) => needs.push(self.item(*item)),
                Condition::Never | Condition::Malformed | Condition::UnknownOperator => return,
                _ if condition.operands().iter().any(is_unset) => return,
                Condition::Compare(
                    Operand::Variable(variable),
                    Comparison::Greater,
                    Operand::Number(0..),
                )
                | Condition::Compare(
                    Operand::Variable(variable),
                    Comparison::Equal | Comparison::AtLeast,
                    Operand::Number(1..),
                ) => needs.push(self.positive(*variable)),
                _ => {}
            }
        }
        for &fact in &needs {
            self.awaited_by[fact].push(self.implications.len());
        }
        self.implications.push((needs.len(), results));
    }

    fn deduce(mut self) -> Vec<bool> {
        let mut known = vec![false; self.awaited_by.len()];
        let mut pending = vec![0];
        while let Some(fact) = pending.pop() {
            if std::mem::replace(&mut known[fact], true) {
                continue;
            }
            for &implication in &self.awaited_by[fact] {
                let (waiting, results) = &mut self.implications[implication];
                *waiting -= 1;
                if *waiting == 0 {
                    pending.append(results);
                }
            }
        }
        known
    }
}
