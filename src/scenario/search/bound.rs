//! A quick bound on where a player can go: as if nothing were ever lost, and a variable that can rise
//! above zero could take any value. It proves that a key or a flag is behind its own door at any size.

use foldhash::{HashMap, HashSet};

use crate::scenario::model::{
    ByRoom, Comparison, Condition, Conditions, EffectKind, ExitTarget, ItemId, ObjectKind, Operand,
    Operation, Operator, Room, RoomId, Rule, Scenario, Value, VariableId,
};

/// False for each room that no game can enter.
pub fn possible_rooms(scenario: &Scenario) -> ByRoom<bool> {
    let mut implications = Implications::new(scenario);
    for (id, room) in scenario.rooms.iter_enumerated() {
        implications.add_room(id, room);
    }
    for action in &scenario.global_actions {
        implications.add_rule(RoomId::FIRST, &action.rule);
    }
    let every_room = scenario.rooms.keys().map(Fact::Entered).collect();
    implications.add(vec![Fact::ComputedJumpMade], every_room);

    let possible = implications.deduce(facts_at_the_start(scenario));
    scenario.rooms.keys().map(|room| possible.contains(&Fact::Entered(room))).collect()
}

/// Something that may come true in some game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Entered(RoomId),
    /// The player goes to the room that a variable names, which may be any room.
    ComputedJumpMade,
    Held(ItemId),
    AboveZero(VariableId),
}

fn facts_at_the_start(scenario: &Scenario) -> Vec<Fact> {
    let mut facts = vec![Fact::Entered(RoomId::FIRST)];
    facts.extend(scenario.rooms_open_from_anywhere().map(|(room, _)| Fact::Entered(room)));
    facts.extend(scenario.constants.iter().map(|constant| Fact::AboveZero(constant.variable)));
    let above_zero =
        scenario.starting_values.iter().filter(|start| matches!(start.value, Value::Number(1..)));
    facts.extend(above_zero.map(|start| Fact::AboveZero(start.variable)));
    for variable in scenario.variables.ids() {
        if variable.is_built_in() || scenario.is_editable(variable) {
            facts.push(Fact::AboveZero(variable));
        }
    }
    facts
}

/// Once all the facts that it needs are possible, so are its results.
struct Implication {
    needs_missing: usize,
    results: Vec<Fact>,
}

struct Implications {
    all: Vec<Implication>,
    /// For each fact, the positions in `all` of the implications that need it.
    needed_by: HashMap<Fact, Vec<usize>>,
    /// The scenario's own variables that some line gives a number.
    assigned: HashSet<VariableId>,
}

impl Implications {
    fn new(scenario: &Scenario) -> Self {
        let operated_on = scenario.operations().map(|(variable, ..)| variable);
        let constants = scenario
            .constants
            .iter()
            .chain(&scenario.starting_values)
            .map(|constant| constant.variable);
        Self {
            all: Vec::new(),
            needed_by: HashMap::default(),
            assigned: operated_on.chain(constants).collect(),
        }
    }

    fn add(&mut self, needs: Vec<Fact>, results: Vec<Fact>) {
        for &fact in &needs {
            self.needed_by.entry(fact).or_default().push(self.all.len());
        }
        self.all.push(Implication { needs_missing: needs.len(), results });
    }

    fn add_room(&mut self, id: RoomId, room: &Room) {
        let found_here = room.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Item(placed) => Some(Fact::Held(placed.item)),
            ObjectKind::State(item) => Some(Fact::Held(*item)),
            ObjectKind::Number(variable, operation) if may_raise(operation) => {
                Some(Fact::AboveZero(*variable))
            }
            _ => None,
        });
        self.add(vec![Fact::Entered(id)], found_here.collect());

        for exit in room.usable_exits() {
            let arrival = match exit.to {
                ExitTarget::Room(to) => Fact::Entered(to),
                ExitTarget::Variable(_) => Fact::ComputedJumpMade,
                ExitTarget::Previous => continue,
            };
            match &exit.gate {
                Some(gate) => self.add_conditional(id, &gate.conditions, vec![arrival]),
                None => self.add(vec![Fact::Entered(id)], vec![arrival]),
            }
        }
        for rule in room.rules() {
            self.add_rule(id, rule);
        }
    }

    fn add_rule(&mut self, room: RoomId, rule: &Rule) {
        let results = rule.effects.iter().filter_map(|effect| match effect.kind {
            EffectKind::Jump(to) => Some(Fact::Entered(to)),
            EffectKind::JumpTo(_) => Some(Fact::ComputedJumpMade),
            EffectKind::Give(item, _) => Some(Fact::Held(item)),
            EffectKind::Number(variable, ref operation) => {
                may_raise(operation).then_some(Fact::AboveZero(variable))
            }
            // The previous room was entered already, and a rule that is run is among the room's own.
            EffectKind::JumpBack | EffectKind::Run(_) => None,
            EffectKind::Nothing
            | EffectKind::Text(..)
            | EffectKind::Remove(..)
            | EffectKind::Hud(_) => None,
        });
        self.add_conditional(room, &rule.conditions, results.collect());
    }

    /// A condition that no fact stands for is taken to hold, so the bound errs on the safe side.
    fn add_conditional(&mut self, room: RoomId, conditions: &Conditions, results: Vec<Fact>) {
        if conditions.iter().any(|condition| self.never_holds(condition)) {
            return;
        }
        let mut needs = vec![Fact::Entered(room)];
        needs.extend(conditions.iter().filter_map(fact_needed_by));
        self.add(needs, results);
    }

    fn never_holds(&self, condition: &Condition) -> bool {
        let is_never_set = |operand: &Operand| match operand {
            Operand::Variable(variable) => {
                !variable.is_built_in() && !self.assigned.contains(variable)
            }
            Operand::Number(_) | Operand::Spelled(_) => false,
        };
        matches!(condition, Condition::Never | Condition::Malformed | Condition::UnknownOperator)
            || condition.operands().into_iter().any(is_never_set)
    }

    /// Every fact that follows from these.
    fn deduce(mut self, mut pending: Vec<Fact>) -> HashSet<Fact> {
        let mut possible = HashSet::default();
        while let Some(fact) = pending.pop() {
            if !possible.insert(fact) {
                continue;
            }
            for position in self.needed_by.remove(&fact).unwrap_or_default() {
                let implication = &mut self.all[position];
                implication.needs_missing -= 1;
                if implication.needs_missing == 0 {
                    pending.append(&mut implication.results);
                }
            }
        }
        possible
    }
}

fn fact_needed_by(condition: &Condition) -> Option<Fact> {
    match *condition {
        Condition::Has(item) => Some(Fact::Held(item)),
        Condition::Compare(Operand::Variable(variable), comparison, Operand::Number(number)) => {
            let needs_above_zero = match comparison {
                Comparison::Greater => number >= 0,
                Comparison::Equal | Comparison::AtLeast => number >= 1,
                _ => false,
            };
            needs_above_zero.then_some(Fact::AboveZero(variable))
        }
        _ => None,
    }
}

/// Whether it can take a variable from zero or less to above zero.
fn may_raise(operation: &Operation) -> bool {
    match operation {
        Operation::Apply(Operator::Set, Operand::Number(number)) => *number > 0,
        Operation::Apply(Operator::Subtract, Operand::Number(number)) => *number < 0,
        Operation::Nothing | Operation::Fails => false,
        _ => true,
    }
}
