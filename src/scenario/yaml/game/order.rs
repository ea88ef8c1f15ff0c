//! Finds the lines whose result depends on the order in which a room's parts run, which the wiki does not give.

use std::collections::HashSet;

use super::builder::Builder;
use crate::scenario::model::markup::markers;
use crate::scenario::model::{
    Certainty, Condition, Conditions, Effect, EffectKind, INTERNAL, ItemId, Object, ObjectKind,
    Operation, Operator, Room, RoomId, Rule, Scenario, Trigger, VariableId,
};
use crate::source::{Code, Span};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Thing {
    Item(ItemId),
    Variable(VariableId),
}

/// What a line, or a group of lines, reads and changes as the room is entered.
#[derive(Default)]
struct Footprint {
    reads: HashSet<Thing>,
    writes: HashSet<Thing>,
    /// Whether it may take the player away, so that what comes later does not run.
    leaves: bool,
}

impl Footprint {
    fn of_object(object: &Object) -> Self {
        let written = match object.kind {
            ObjectKind::Item(_) => return Self::default(),
            ObjectKind::State(item) | ObjectKind::Removal(item) => Thing::Item(item),
            ObjectKind::Number(variable, _) | ObjectKind::Text(variable, _) => {
                Thing::Variable(variable)
            }
        };
        Self { writes: [written].into(), ..Self::default() }
    }

    fn of_trigger(trigger: &Trigger, scenario: &Scenario) -> Self {
        let rule = match trigger {
            Trigger::Ending(..) => return Self { leaves: true, ..Self::default() },
            Trigger::Event(rule) if rule.label.is_some() => return Self::default(),
            Trigger::Event(rule) => rule,
        };
        let mut footprint = Self { leaves: rule.may_jump(), ..Self::default() };
        footprint.read(&rule.conditions, scenario);
        footprint.writes.extend(rule.effects.iter().filter_map(|effect| match effect.kind {
            EffectKind::Give(item, _) | EffectKind::Remove(item, _) => Some(Thing::Item(item)),
            EffectKind::Number(variable, _) | EffectKind::Text(variable, _) => {
                Some(Thing::Variable(variable))
            }
            _ => None,
        }));
        footprint
    }

    fn read(&mut self, conditions: &Conditions, scenario: &Scenario) {
        for condition in conditions.iter() {
            if let Condition::Has(item) | Condition::Lacks(item) = *condition {
                self.reads.insert(Thing::Item(item));
            }
            self.reads
                .extend(condition.variables(&scenario.variables).into_iter().map(Thing::Variable));
        }
    }

    fn acts(&self) -> bool {
        self.leaves || !self.writes.is_empty()
    }

    /// Something that one of the two changes, and the other reads.
    fn shared_with(&self, earlier: &Self, scenario: &Scenario) -> Option<String> {
        let read_later = self.reads.iter().filter(|thing| earlier.writes.contains(thing));
        let read_earlier = self.writes.iter().filter(|thing| earlier.reads.contains(thing));
        let name = |thing: &Thing| match *thing {
            Thing::Item(item) => scenario.items[item].clone(),
            Thing::Variable(variable) if scenario.variables[variable].starts_with(INTERNAL) => {
                "state".to_owned()
            }
            Thing::Variable(variable) => scenario.variables[variable].clone(),
        };
        read_later.chain(read_earlier).map(name).min()
    }
}

impl Builder<'_> {
    /// The order within one list is the author's. `ends_of_lists` say where each list of the room's triggers ends.
    pub fn check_order(&mut self, id: RoomId, ends_of_lists: &[usize]) {
        let (scenario, room) = (&self.scenario, &self.scenario.rooms[id]);
        let of_objects = |objects: &[Object]| -> Vec<(Footprint, Span)> {
            objects.iter().map(|object| (Footprint::of_object(object), object.span)).collect()
        };
        let (init, objects) = room.objects.split_at(room.objects_before_text);
        let mut text = Footprint::default();
        text.reads.extend(
            markers(&room.text.content, &scenario.variables)
                .map(|marker| Thing::Variable(marker.variable)),
        );
        for block in room.text.blocks() {
            text.read(&block.conditions, scenario);
        }
        let mut groups = vec![of_objects(init), vec![(text, room.text.span)], of_objects(objects)];
        let mut start = 0;
        for &end in ends_of_lists {
            let footprint =
                |trigger: &Trigger| (Footprint::of_trigger(trigger, scenario), trigger.span());
            groups.push(room.triggers[start..end].iter().map(footprint).collect());
            start = end;
        }

        let (mut earlier, mut guesses, mut groups_that_act) = (Footprint::default(), Vec::new(), 0);
        for group in groups {
            groups_that_act += usize::from(group.iter().any(|(line, _)| line.acts()));
            for (line, span) in &group {
                if let Some(name) = line.shared_with(&earlier, scenario) {
                    guesses.push((Code::GuessedOrder.with("name", name), *span));
                } else if line.leaves && earlier.leaves {
                    guesses.push((Code::GuessedDeparture.into(), *span));
                }
            }
            for (line, _) in group {
                earlier.reads.extend(line.reads);
                earlier.writes.extend(line.writes);
                earlier.leaves |= line.leaves;
            }
        }
        guesses
            .extend(repeated_event(room, scenario).map(|span| (Code::GuessedRepeat.into(), span)));
        if groups_that_act > 1 {
            self.scenario.certainty = self.scenario.certainty.max(Certainty::Guessed);
        }
        for (finding, span) in guesses.into_iter().filter(|(_, span)| *span != Span::default()) {
            self.guess(finding, span);
        }
    }
}

/// Taking an item runs the room's events again in `.txt`, and so here. This is the first event that it matters
/// to: one that tests such an item, or that counts something.
fn repeated_event(room: &Room, scenario: &Scenario) -> Option<Span> {
    let lying: HashSet<Thing> =
        room.placed_items().map(|placed| Thing::Item(placed.item)).collect();
    let counts = |effect: &Effect| match &effect.kind {
        EffectKind::Number(_, Operation::Apply(Operator::Set, _)) => false,
        kind => matches!(kind, EffectKind::Number(..)),
    };
    let is_affected = |rule: &&Rule| {
        let mut footprint = Footprint::default();
        footprint.read(&rule.conditions, scenario);
        !footprint.reads.is_disjoint(&lying) || rule.effects.iter().any(counts)
    };
    room.automatic_events().filter(|_| !lying.is_empty()).find(is_affected).map(|rule| rule.span)
}
