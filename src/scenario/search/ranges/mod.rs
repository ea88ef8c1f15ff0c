//! Plays a scenario on ranges of numbers, so that a counter with no bound still gives an answer.
//!
//! The player is allowed all that the bot allows, and somewhat more: any exit or action whose
//! conditions may hold, and any answer. So what is out of reach here is out of reach in the game.

mod range;
mod situation;
mod table;

use std::collections::BTreeSet;

use super::reach::{Reach, ways_out};
use super::relevance::{Relevance, Role};
use crate::limits::{MOST_JUMPS, RANGES_EFFORT};
use crate::scenario::game::{Effort, State};
use crate::scenario::model::{
    ByRoom, Conditions, EffectKind, ExitTarget, ItemId, List, ObjectKind, Room, RoomId, Rule,
    Scenario, Trigger, VariableId, built_in,
};
use range::Range;
use situation::{Context, Situation};
use table::{Moment, Table};

/// `None` if there are too many situations, even with the items left out of them. Ranges follow neither
/// timers nor rules that set off others.
pub fn reach(scenario: &Scenario, relevance: &Relevance) -> Option<Reach> {
    if scenario.rooms.iter().any(|room| !room.timers.is_empty() || !room.triggered.is_empty()) {
        return None;
    }
    // The bot restores a constant whenever it reads any variable, which ranges do not follow.
    let mut constants: BTreeSet<VariableId> = BTreeSet::from([built_in::GAMES]);
    constants.extend(scenario.constants.iter().map(|constant| constant.variable));
    let is_changed =
        |variable: &VariableId| relevance.variables[*variable] && constants.contains(variable);
    let editable: Vec<VariableId> =
        relevance.variables_that_matter().filter(|&id| scenario.is_editable(id)).collect();
    let operated_on = scenario.operations().map(|(variable, ..)| variable);
    if operated_on.chain(editable.iter().copied()).any(|variable| is_changed(&variable)) {
        return None;
    }
    [true, false].into_iter().find_map(|tracks_items| {
        let walk = Walk {
            scenario,
            relevance,
            editable: &editable,
            may_go_back: scenario.rooms.iter().map(Room::may_go_back).collect(),
            tracks_items,
            table: Table::new(scenario),
            effort: Effort::new(RANGES_EFFORT),
            reach: Reach::nowhere(scenario),
        };
        walk.run()
    })
}

struct Walk<'a> {
    scenario: &'a Scenario,
    relevance: &'a Relevance,
    editable: &'a [VariableId],
    may_go_back: ByRoom<bool>,
    tracks_items: bool,
    table: Table,
    effort: Effort,
    reach: Reach,
}

impl<'a> Walk<'a> {
    fn run(mut self) -> Option<Reach> {
        self.enter(self.start(), RoomId::FIRST, 0, false);
        while let Some((moment, situation)) = self.table.take_pending() {
            match moment {
                Moment::Waiting => self.try_commands(&situation),
                Moment::Trigger { position, jumps, may_have_code } => {
                    self.try_trigger(situation, position, jumps, may_have_code)
                }
            }
            if self.effort.is_spent() {
                return None;
            }
        }
        Some(self.reach)
    }

    fn start(&self) -> Situation {
        let State { numbers, texts, .. } = State::new(self.scenario);
        let range_of = |(variable, number): (VariableId, &Option<i64>)| {
            number.filter(|_| self.relevance.variables[variable]).map(Range::single)
        };
        Situation {
            room: RoomId::FIRST,
            previous: None,
            held: BTreeSet::new(),
            used: BTreeSet::new(),
            texts: texts.keys().filter(|&variable| texts[variable].is_some()).collect(),
            numbers: numbers.iter_enumerated().map(range_of).collect(),
        }
    }

    fn room(&self, situation: &Situation) -> &'a Room {
        &self.scenario.rooms[situation.room]
    }

    fn context(&self, may_have_code: bool) -> Context<'a> {
        Context { names: &self.scenario.variables, tracks_items: self.tracks_items, may_have_code }
    }

    /// A copy of a situation, or `None` once the budget is spent.
    fn copy(&mut self, situation: &Situation) -> Option<Situation> {
        self.effort.spend(situation.size());
        (!self.effort.is_spent()).then(|| situation.clone())
    }

    fn passing(
        &mut self,
        situation: &Situation,
        conditions: &Conditions,
        may_have_code: bool,
    ) -> Option<Situation> {
        self.effort.spend(8 * conditions.written.content.len());
        self.copy(situation)?.passing(conditions, self.context(may_have_code))
    }

    fn add(&mut self, moment: Moment, situation: Situation) {
        let size = situation.size();
        // An entry is kept twice over, and the budget also bounds the memory.
        let is_new = self.table.add(moment, situation);
        self.effort.spend(if is_new { 12 * size } else { 3 * size });
    }

    fn run_triggers(&mut self, situation: Situation) {
        self.add(Moment::Trigger { position: 0, jumps: 0, may_have_code: false }, situation);
    }

    fn enter(&mut self, mut situation: Situation, id: RoomId, jumps: usize, may_have_code: bool) {
        let room = &self.scenario.rooms[id];
        self.reach.rooms[id] = true;
        self.effort.spend(40 * room.objects.len() + room.exits.len());
        situation.previous = self.may_go_back[id].then_some(situation.room);
        situation.room = id;
        for object in &room.objects {
            match object.kind {
                ObjectKind::Item(_) => {}
                ObjectKind::State(item) => self.give(&mut situation, item, List::Hidden),
                ObjectKind::Removal(item) => {
                    if !situation.held.remove(&(item, List::Hidden)) {
                        situation.held.remove(&(item, List::Inventory));
                    }
                }
                ObjectKind::Number(variable, ref operation) => {
                    situation.operate(variable, operation, &self.relevance.variables)
                }
                ObjectKind::Text(variable, _) => self.set_text(&mut situation, variable),
            }
        }
        if jumps > MOST_JUMPS {
            return self.add(Moment::Waiting, situation);
        }
        self.add(Moment::Trigger { position: 0, jumps, may_have_code }, situation);
    }

    fn is_tracked(&self, item: ItemId) -> bool {
        self.tracks_items && self.relevance.items[item] != Role::Ignored
    }

    fn give(&self, situation: &mut Situation, item: ItemId, list: List) {
        if self.is_tracked(item) {
            situation.held.insert((item, list));
        }
    }

    fn set_text(&self, situation: &mut Situation, variable: VariableId) {
        if self.relevance.variables[variable] {
            situation.texts.insert(variable);
        }
    }

    /// The player types some number into these variables.
    fn type_number(&self, situation: &mut Situation, variables: &[VariableId]) {
        for &variable in variables.iter().filter(|&&variable| self.relevance.variables[variable]) {
            situation.numbers[variable] = Some(Range::ALL);
        }
    }

    fn try_trigger(
        &mut self,
        situation: Situation,
        position: usize,
        jumps: usize,
        may_have_code: bool,
    ) {
        let next = Moment::Trigger { position: position + 1, jumps, may_have_code };
        let rule = match self.room(&situation).triggers.get(position) {
            None => return self.add(Moment::Waiting, situation),
            Some(Trigger::Ending(..)) => {
                self.reach.endings[situation.room] = true;
                return self.note_interruptions(&situation, position);
            }
            Some(Trigger::Event(rule)) => rule,
        };
        if rule.label.is_some() || !self.relevance.rule_matters(rule) {
            return self.add(next, situation);
        }
        // The event fails at its first condition, or passes it and fails at the second, and so on.
        let context = self.context(may_have_code);
        let mut passing = situation;
        self.effort.spend(16 * rule.conditions.written.content.len());
        for condition in rule.conditions.iter() {
            let Some(mut failing) = self.copy(&passing) else { return };
            if failing.assume(condition, false, context) {
                self.add(next, failing);
            }
            if !passing.assume(condition, true, context) {
                return;
            }
        }
        if rule.may_jump() {
            self.note_interruptions(&passing, position);
        }
        if let Some(stayed) = self.apply_rule(passing, rule, jumps + 1, may_have_code) {
            self.add(next, stayed);
        }
    }

    /// Notes the ways that are open when the trigger at `position` takes the player away.
    fn note_interruptions(&mut self, situation: &Situation, position: usize) {
        for (to, conditions) in ways_out(self.room(situation)) {
            self.effort.spend(8);
            let way = (situation.room, to);
            if !self.reach.interruptions.contains_key(&way)
                && conditions.is_none_or(|all| self.passing(situation, all, true).is_some())
            {
                self.reach.interruptions.insert(way, position);
            }
        }
    }

    /// Follows each jump that the effects may make. Returns the situation if they may make none.
    fn apply_rule(
        &mut self,
        mut situation: Situation,
        rule: &Rule,
        jumps: usize,
        may_have_code: bool,
    ) -> Option<Situation> {
        self.effort.spend(40 * rule.effects.len());
        for effect in &rule.effects {
            match effect.kind {
                EffectKind::Nothing | EffectKind::Hud(_) | EffectKind::Run(_) => {}
                EffectKind::JumpBack => {
                    let previous = situation.previous?;
                    self.enter(situation, previous, jumps, may_have_code);
                    return None;
                }
                EffectKind::Jump(room) => {
                    self.enter(situation, room, jumps, may_have_code);
                    return None;
                }
                EffectKind::JumpTo(variable) => {
                    for room in self.rooms_named_by(variable, &situation) {
                        if room != situation.room {
                            let copy = self.copy(&situation)?;
                            self.enter(copy, room, jumps, may_have_code);
                        }
                    }
                }
                EffectKind::Number(variable, ref operation) => {
                    if self.relevance.variables[variable] {
                        situation.numbers[variable].get_or_insert(Range::single(0));
                    }
                    situation.operate(variable, operation, &self.relevance.variables);
                }
                EffectKind::Text(variable, _) => self.set_text(&mut situation, variable),
                EffectKind::Give(item, list) => self.give(&mut situation, item, list),
                EffectKind::Remove(item, list) => {
                    situation.held.remove(&(item, list));
                }
            }
        }
        Some(situation)
    }

    fn rooms_named_by(&mut self, variable: VariableId, situation: &Situation) -> Vec<RoomId> {
        self.effort.spend(4 * self.scenario.rooms.len());
        let Some(range) = situation.numbers[variable].filter(|_| !self.effort.is_spent()) else {
            return Vec::new();
        };
        self.scenario.rooms.keys().filter(|room| range.contains(room.number() as i64)).collect()
    }

    fn try_commands(&mut self, situation: &Situation) {
        self.reach.stays[situation.room] = true;
        self.try_exits(situation);
        self.try_rules(situation);
        self.try_items(situation);
        self.try_answers(situation);
    }

    fn go(&mut self, situation: &Situation, room: RoomId) {
        let Some(mut moved) = self.copy(situation) else { return };
        self.type_number(&mut moved, &built_in::CODE);
        self.enter(moved, room, 0, true);
    }

    fn try_exits(&mut self, situation: &Situation) {
        self.effort.spend(8 * self.scenario.options.len());
        for (room, _) in self.scenario.rooms_open_from_anywhere() {
            self.go(situation, room);
        }
        for exit in self.room(situation).usable_exits() {
            let gate = exit.gate.as_deref();
            let latch = gate.and_then(|gate| gate.latch);
            let passing = match gate {
                Some(gate) if !latch.is_some_and(|latch| situation.used.contains(&latch)) => {
                    self.passing(situation, &gate.conditions, true)
                }
                _ => self.copy(situation),
            };
            let Some(mut passing) = passing else { continue };
            passing.used.extend(latch);
            if let Some(choice) = &exit.choice {
                let Some(after) = self.apply_rule(passing, &choice.passage, 0, false) else {
                    continue;
                };
                passing = after;
            }
            let destinations = match exit.to {
                ExitTarget::Room(room) => vec![room],
                ExitTarget::Previous => situation.previous.into_iter().collect(),
                ExitTarget::Variable(variable) => self.rooms_named_by(variable, &passing),
            };
            for room in destinations {
                self.go(&passing, room);
            }
            // A wrong code or room still opens the gate for good.
            if latch.is_some() {
                self.add(Moment::Waiting, passing);
            }
        }
    }

    /// The actions and the events of the menu.
    fn try_rules(&mut self, situation: &Situation) {
        let actions = self.scenario.actions_in(situation.room).map(|action| &action.rule);
        let events = self.room(situation).events().filter(|rule| rule.label.is_some());
        for rule in actions.chain(events) {
            self.effort.spend(8);
            if self.relevance.rule_matters(rule)
                && let Some(passing) = self.passing(situation, &rule.conditions, false)
                && let Some(stayed) = self.apply_rule(passing, rule, 1, false)
            {
                self.add(Moment::Waiting, stayed);
            }
        }
    }

    fn try_items(&mut self, situation: &Situation) {
        self.effort.spend(self.room(situation).objects.len());
        for placed in self.room(situation).placed_items() {
            if self.is_tracked(placed.item)
                && !situation.used.contains(&placed.spot)
                && let Some(mut taken) = self.copy(situation)
            {
                taken.held.insert((placed.item, List::Inventory));
                taken.used.insert(placed.spot);
                self.run_triggers(taken);
            }
        }
        for &(item, list) in &situation.held {
            if list == List::Inventory
                && self.relevance.items[item] == Role::Mixed
                && let Some(mut dropped) = self.copy(situation)
            {
                dropped.held.remove(&(item, list));
                self.add(Moment::Waiting, dropped);
            }
        }
    }

    /// Answering, editing a variable and taking any item all run the room's events again.
    fn try_answers(&mut self, situation: &Situation) {
        let room = self.room(situation);
        let mut typed_into: Vec<&[VariableId]> = self.editable.chunks(1).collect();
        if room.question().is_none() {
            typed_into.push(&built_in::ANSWER);
        }
        if room.question().is_some() || room.placed_items().next().is_some() {
            typed_into.push(&[]);
        }
        for variables in typed_into {
            let Some(mut answered) = self.copy(situation) else { return };
            self.type_number(&mut answered, variables);
            self.run_triggers(answered);
        }
    }
}
