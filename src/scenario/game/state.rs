//! All that a game remembers between two commands.

use std::sync::Arc;

use typed_index_collections::ti_vec;

use crate::scenario::model::markup::Marker;
use crate::scenario::model::{
    ByVariable, Condition, Conditions, Constant, Ending, Exit, ExitTarget, ItemId, List,
    ObjectKind, OneShotId, Operand, PlacedItem, Room, RoomId, Scenario, Text, Value, built_in,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub room: RoomId,
    pub previous: RoomId,
    pub inventory: Vec<ItemId>,
    pub hidden: Vec<ItemId>,
    /// The spots whose item is taken and the latches that are open, sorted.
    pub used: Vec<OneShotId>,
    /// A variable is `None` until something sets it.
    pub numbers: ByVariable<Option<i64>>,
    pub texts: ByVariable<Option<Arc<str>>>,
    pub over: bool,
    pub ending: Option<Ending>,
}

impl State {
    /// Before the first room is entered.
    pub fn new(scenario: &Scenario) -> Self {
        let count = scenario.variables.len();
        let mut state = Self {
            room: RoomId::FIRST,
            previous: RoomId::FIRST,
            inventory: Vec::new(),
            hidden: Vec::new(),
            used: Vec::new(),
            numbers: ti_vec![None; count],
            texts: ti_vec![None; count],
            over: scenario.rooms.is_empty(),
            ending: None,
        };
        let declared = scenario.objects().filter_map(|object| match object.kind {
            ObjectKind::Number(variable, _) => Some(variable),
            _ => None,
        });
        for variable in declared.chain(built_in::ROLL).chain(built_in::CODE) {
            state.numbers[variable] = Some(0);
        }
        let null: Arc<str> = "null".into();
        for variable in built_in::TARGET.into_iter().chain(built_in::MATCHED_TARGET) {
            state.texts[variable] = Some(null.clone());
        }
        for start in &scenario.starting_values {
            state.assign(start);
        }
        state.restore_constants(scenario);
        state
    }

    pub fn restore_constants(&mut self, scenario: &Scenario) {
        self.numbers[built_in::GAMES] = Some(1);
        // The first declaration of a name wins.
        for constant in scenario.constants.iter().rev() {
            self.assign(constant);
        }
    }

    fn assign(&mut self, Constant { variable, value, .. }: &Constant) {
        match value {
            Value::Number(number) => self.numbers[*variable] = Some(*number),
            Value::Text(text) => self.texts[*variable] = Some(text.as_str().into()),
        }
    }

    /// Tests conditions that only decide what is shown. They are YAML's, which has no codes and compares no texts.
    pub fn meets(&self, conditions: &Conditions) -> bool {
        let number = |operand: &Operand| match *operand {
            Operand::Number(number) => number,
            Operand::Variable(variable) => self.numbers[variable].unwrap_or(0),
            Operand::Spelled(_) => 0,
        };
        conditions.iter().all(|condition| match condition {
            Condition::Has(item) => self.holds(*item),
            Condition::Lacks(item) => !self.holds(*item),
            Condition::Compare(left, comparison, right) => {
                comparison.holds(number(left), number(right))
            }
            Condition::Within { value, low, high, inside } => {
                (number(low)..=number(high)).contains(&number(value)) == *inside
            }
            _ => false,
        })
    }

    /// What a text says now.
    pub fn words_of<'t>(&self, text: &'t Text) -> &'t str {
        let block = text.blocks().iter().find(|block| self.meets(&block.conditions));
        block.map_or(&text.content, |block| &block.content)
    }

    /// What a marker stands for. `None` if its variable has no value yet.
    pub fn text_of(&self, marker: &Marker) -> Option<String> {
        if marker.is_text {
            self.texts[marker.variable].as_deref().map(String::from)
        } else {
            self.numbers[marker.variable].map(|number| number.to_string())
        }
    }

    pub fn holds(&self, item: ItemId) -> bool {
        self.inventory.contains(&item) || self.hidden.contains(&item)
    }

    fn list(&mut self, list: List) -> &mut Vec<ItemId> {
        match list {
            List::Inventory => &mut self.inventory,
            List::Hidden => &mut self.hidden,
        }
    }

    /// Whether it changed anything.
    pub fn give(&mut self, item: ItemId, list: List) -> bool {
        let list = self.list(list);
        let is_new = !list.contains(&item);
        if is_new {
            list.push(item);
        }
        is_new
    }

    /// Whether it changed anything.
    pub fn remove(&mut self, item: ItemId, list: List) -> bool {
        let list = self.list(list);
        let Some(position) = list.iter().position(|&held| held == item) else { return false };
        list.remove(position);
        true
    }

    pub fn is_used(&self, one_shot: OneShotId) -> bool {
        self.used.binary_search(&one_shot).is_ok()
    }

    pub fn mark_used(&mut self, one_shot: OneShotId) {
        if let Err(position) = self.used.binary_search(&one_shot) {
            self.used.insert(position, one_shot);
        }
    }

    /// The items of `room` that have not been taken.
    pub fn items_left_in<'r>(&self, room: &'r Room) -> impl Iterator<Item = &'r PlacedItem> {
        room.placed_items().filter(|placed| !self.is_used(placed.spot))
    }

    /// The number of the room that an exit leads to now. There may be no such room.
    pub fn target_number(&self, exit: &Exit) -> Option<i64> {
        match exit.to {
            ExitTarget::Room(room) => i64::try_from(room.number()).ok(),
            ExitTarget::Previous => i64::try_from(self.previous.number()).ok(),
            ExitTarget::Variable(variable) => self.numbers[variable],
        }
    }

    pub fn carried(&self) -> usize {
        self.inventory.len() + self.hidden.len()
    }

    /// Roughly how many machine words this takes.
    pub fn size(&self) -> usize {
        self.carried() + self.used.len() + 4 * self.numbers.len()
    }
}
