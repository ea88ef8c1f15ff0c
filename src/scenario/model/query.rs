//! Ways to go through a scenario's parts.

use std::collections::HashSet;

use super::{
    Action, Availability, Choice, Condition, Conditions, Effect, EffectKind, Ending, Exit,
    ExitTarget, Gate, INTERNAL, ItemId, Label, List, Object, ObjectKind, Operand, Operation,
    PlacedItem, Room, RoomId, Rule, Scenario, Text, Timer, Trigger, VariableId,
};
use crate::source::Span;

impl Room {
    pub fn events(&self) -> impl Iterator<Item = &Rule> {
        self.triggers.iter().filter_map(|trigger| match trigger {
            Trigger::Event(rule) => Some(rule),
            Trigger::Ending(..) => None,
        })
    }

    /// The events that fire by themselves.
    pub fn automatic_events(&self) -> impl Iterator<Item = &Rule> {
        self.events().filter(|rule| rule.label.is_none())
    }

    pub fn has_automatic_event(&self) -> bool {
        self.automatic_events().next().is_some()
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        let actions = self.actions.iter().map(|action| &action.rule);
        self.events().chain(actions).chain(self.other_rules())
    }

    /// Those that only YAML has: of its choices, of its timers, and those that an effect sets off.
    pub fn other_rules(&self) -> impl Iterator<Item = &Rule> {
        let passages = self.choices().map(|choice| &choice.passage);
        passages.chain(self.timers.iter().flat_map(Timer::rules)).chain(&self.triggered)
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.exits.iter().filter_map(|exit| exit.choice.as_deref())
    }

    pub fn availabilities(&self) -> impl Iterator<Item = &Availability> {
        self.rules().filter_map(|rule| rule.availability.as_deref())
    }

    /// The rules that the player can only pick in the menu, and whose availability so decides whether they run.
    pub fn rules_of_the_menu(&self) -> impl Iterator<Item = &Rule> {
        let shadowed = self.choices().filter(|choice| choice.is_shadowed && choice.label.is_some());
        self.events()
            .filter(|rule| rule.label.is_some())
            .chain(shadowed.map(|choice| &choice.passage))
    }

    pub fn usable_exits(&self) -> impl Iterator<Item = &Exit> {
        self.exits.iter().filter(|exit| exit.usable)
    }

    pub fn gates(&self) -> impl Iterator<Item = &Gate> {
        self.exits.iter().filter_map(|exit| exit.gate.as_deref())
    }

    /// Those of its exits, events and actions.
    pub fn lists_of_conditions(&self) -> impl Iterator<Item = &Conditions> {
        self.gates().map(|gate| &gate.conditions).chain(self.rules().map(|rule| &rule.conditions))
    }

    /// The first ending: a later one never runs.
    pub fn ending(&self) -> Option<(Ending, &Text)> {
        self.triggers.iter().find_map(|trigger| match trigger {
            Trigger::Ending(ending, text) => Some((*ending, text)),
            Trigger::Event(_) => None,
        })
    }

    pub fn placed_items(&self) -> impl Iterator<Item = &PlacedItem> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Item(placed) => Some(&**placed),
            _ => None,
        })
    }

    /// The text variable that `repondre` sets here.
    pub fn question(&self) -> Option<(VariableId, &Object)> {
        self.objects[self.objects_before_text..].iter().rev().find_map(|object| match object.kind {
            ObjectKind::Text(variable, _) => Some((variable, object)),
            _ => None,
        })
    }

    pub fn leads_back(&self) -> bool {
        self.exits.iter().any(|exit| exit.to == ExitTarget::Previous)
    }

    /// Whether the previous room can matter to where the player goes from here.
    pub fn may_go_back(&self) -> bool {
        let mut effects = self.rules().flat_map(|rule| &rule.effects);
        self.leads_back() || effects.any(|effect| matches!(effect.kind, EffectKind::JumpBack))
    }
}

impl Exit {
    /// Whether `avancer` with its room takes it.
    pub fn answers_to_its_room(&self) -> bool {
        self.alias.is_none() || self.choice.is_some()
    }
}

impl EffectKind {
    pub fn may_jump(&self) -> bool {
        match self {
            Self::Jump(_) | Self::JumpTo(_) | Self::JumpBack | Self::Run(_) => true,
            Self::Nothing
            | Self::Number(..)
            | Self::Text(..)
            | Self::Give(..)
            | Self::Remove(..)
            | Self::Hud(_) => false,
        }
    }
}

impl Rule {
    pub fn may_jump(&self) -> bool {
        self.effects.iter().any(|effect| effect.kind.may_jump())
    }

    /// Whether it does more than show something.
    pub fn changes_something(&self) -> bool {
        self.effects
            .iter()
            .any(|effect| !matches!(effect.kind, EffectKind::Nothing | EffectKind::Hud(_)))
    }

    /// The conditions under which its menu entry is there, and those under which it is greyed.
    pub fn conditions_of_its_entry(&self) -> impl Iterator<Item = &Conditions> {
        self.availability.iter().flat_map(|availability| availability.lists_of_conditions())
    }

    /// Whether it jumps straight to a defeat.
    pub fn is_fatal(&self, scenario: &Scenario) -> bool {
        self.effects
            .iter()
            .any(|effect| matches!(effect.kind, EffectKind::Jump(to) if scenario.is_a_defeat(to)))
    }
}

impl Trigger {
    pub fn span(&self) -> Span {
        match self {
            Self::Event(rule) => rule.span,
            Self::Ending(_, text) => text.span,
        }
    }
}

impl PlacedItem {
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        [&self.location_label, &self.take_label, &self.description_label].into_iter().flatten()
    }
}

impl Conditions {
    pub fn iter(&self) -> impl Iterator<Item = &Condition> {
        self.all.iter().map(|(condition, _)| condition)
    }
}

impl Condition {
    pub fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Compare(left, _, right) => vec![left, right],
            Self::Within { value, low, high, .. } => vec![value, low, high],
            _ => Vec::new(),
        }
    }
}

impl Operation {
    pub fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Apply(_, operand) => vec![operand],
            Self::Roll(_, low, high) => vec![low, high],
            Self::Nothing | Self::Fails => Vec::new(),
        }
    }
}

impl Scenario {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.rooms
            .iter()
            .flat_map(Room::rules)
            .chain(self.global_actions.iter().map(|action| &action.rule))
    }

    /// The actions of a room, then the global ones: the order in which the bot tries them.
    pub fn actions_in(&self, room: RoomId) -> impl Iterator<Item = &Action> {
        let of_room = self.rooms.get(room).into_iter().flat_map(|room| &room.actions);
        of_room.chain(&self.global_actions)
    }

    pub fn all_actions(&self) -> impl Iterator<Item = &Action> {
        self.rooms.iter().flat_map(|room| &room.actions).chain(&self.global_actions)
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.rules().flat_map(|rule| &rule.effects)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.rooms.iter().flat_map(|room| &room.objects)
    }

    /// Those of each exit, event and action.
    pub fn lists_of_conditions(&self) -> impl Iterator<Item = &Conditions> {
        let gates = self.rooms.iter().flat_map(Room::gates).map(|gate| &gate.conditions);
        gates.chain(self.rules().map(|rule| &rule.conditions))
    }

    pub fn conditions(&self) -> impl Iterator<Item = &(Condition, Span)> {
        self.lists_of_conditions().flat_map(|conditions| &conditions.all)
    }

    /// Each item and state that something gives, with the list that it goes to.
    pub fn given_items(&self) -> impl Iterator<Item = (ItemId, List)> {
        let on_entry = self.objects().filter_map(|object| match &object.kind {
            ObjectKind::Item(placed) => Some((placed.item, List::Inventory)),
            ObjectKind::State(item) => Some((*item, List::Hidden)),
            _ => None,
        });
        on_entry.chain(self.effects().filter_map(|effect| match effect.kind {
            EffectKind::Give(item, list) => Some((item, list)),
            _ => None,
        }))
    }

    /// The number variables that exist from the start: those of the object lines, and the constants.
    pub fn declared_numbers(&self) -> impl Iterator<Item = VariableId> {
        let on_entry = self.objects().filter_map(|object| match object.kind {
            ObjectKind::Number(variable, _) => Some(variable),
            _ => None,
        });
        on_entry.chain(self.constants.iter().map(|constant| constant.variable))
    }

    /// Every change to a number variable, on an object line or in an effect.
    pub fn operations(&self) -> impl Iterator<Item = (VariableId, &Operation, Span)> {
        let on_entry = self.objects().filter_map(|object| match &object.kind {
            ObjectKind::Number(variable, operation) => Some((*variable, operation, object.span)),
            _ => None,
        });
        on_entry.chain(self.effects().filter_map(|effect| match &effect.kind {
            EffectKind::Number(variable, operation) => Some((*variable, operation, effect.span)),
            _ => None,
        }))
    }

    pub fn has_dice(&self) -> bool {
        self.operations().any(|(_, operation, _)| matches!(operation, Operation::Roll(..)))
    }

    /// Every value given to a text variable, on an object line or in an effect.
    pub fn text_assignments(&self) -> impl Iterator<Item = (VariableId, &str, Span)> {
        let on_entry = self.objects().filter_map(|object| match &object.kind {
            ObjectKind::Text(variable, value) => Some((*variable, value.as_str(), object.span)),
            _ => None,
        });
        on_entry.chain(self.effects().filter_map(|effect| match &effect.kind {
            EffectKind::Text(variable, value) => Some((*variable, value.as_str(), effect.span)),
            _ => None,
        }))
    }

    /// Every text that can be shown.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        let of_rooms = self.rooms.iter().flat_map(|room| {
            let objects =
                room.objects.iter().flat_map(|object| [&object.shown, &object.description]);
            let places = room.placed_items().map(|placed| &placed.location_text);
            let gates = room.gates().flat_map(|gate| [&gate.refused, &gate.allowed]);
            [&room.text]
                .into_iter()
                .chain(objects)
                .chain(places)
                .chain(gates)
                .chain(room.ending().map(|(_, text)| text))
        });
        let of_rules = self.rules().flat_map(|rule| [&rule.text].into_iter().chain(&rule.refused));
        let descriptions = self.effects().filter_map(|effect| effect.description.as_ref());
        [&self.title].into_iter().chain(of_rooms).chain(of_rules).chain(descriptions)
    }

    /// The room that a number or a lower-case name stands for.
    pub fn room_called(&self, word: &str) -> Option<RoomId> {
        match self.room_names.get(word) {
            Some(&room) => Some(room),
            None => self.room_numbered(word.parse().ok()?),
        }
    }

    pub fn room_numbered(&self, number: i64) -> Option<RoomId> {
        let number = usize::try_from(number).ok()?;
        (1..=self.rooms.len()).contains(&number).then(|| RoomId::from(number - 1))
    }

    /// The rooms that the title line opens from anywhere, each with the word that enters it.
    pub fn rooms_open_from_anywhere(&self) -> impl Iterator<Item = (RoomId, &str)> {
        self.options
            .iter()
            .filter_map(|option| Some((self.room_called(&option.value)?, option.value.as_str())))
    }

    /// The room that players and verdicts know this one as.
    pub fn whole_of(&self, room: RoomId) -> RoomId {
        self.rooms.get(room).and_then(|room| room.host).unwrap_or(room)
    }

    /// The rooms in which a game can end, less those whose numbers are in `unreached`.
    pub fn count_endings(&self, unreached: &[usize]) -> usize {
        let endings = self.rooms.iter_enumerated().filter(|(_, room)| room.ending().is_some());
        let numbers: HashSet<usize> = endings.map(|(id, _)| self.whole_of(id).number()).collect();
        numbers.iter().filter(|number| !unreached.contains(number)).count()
    }

    /// The variables that the author has named.
    pub fn own_variables(&self) -> impl Iterator<Item = VariableId> {
        let is_own =
            |&id: &VariableId| !id.is_built_in() && !self.variables[id].starts_with(INTERNAL);
        self.variables.ids().filter(is_own)
    }

    pub fn is_a_defeat(&self, room: RoomId) -> bool {
        matches!(self.rooms.get(room).and_then(Room::ending), Some((Ending::Defeat, _)))
    }

    /// Whether the player may set this variable with `modifier`.
    pub fn is_editable(&self, variable: VariableId) -> bool {
        self.variables[variable].contains("(M)")
    }
}
