//! All that a game remembers between two commands.

use std::sync::Arc;

use crate::scenario::model::{Ending, Item, List, ObjectKind, Scenario, built_in};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub room: usize,
    pub previous: usize,
    pub inventory: Vec<Item>,
    pub hidden: Vec<Item>,
    /// The spots whose item is taken and the latches that are open, sorted.
    pub spent: Vec<usize>,
    /// By variable; `None` until it exists.
    pub numbers: Vec<Option<i64>>,
    pub texts: Vec<Option<Arc<str>>>,
    pub over: bool,
    pub ending: Option<Ending>,
}

impl State {
    /// Before the first room is entered.
    pub fn new(scenario: &Scenario) -> Self {
        let count = scenario.variables.len();
        let mut state = Self {
            room: 0,
            previous: 0,
            inventory: Vec::new(),
            hidden: Vec::new(),
            spent: Vec::new(),
            numbers: vec![None; count],
            texts: vec![None; count],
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
        state.restore_constants(scenario);
        state
    }

    pub fn restore_constants(&mut self, scenario: &Scenario) {
        self.numbers[built_in::GAMES] = Some(1);
        // The first declaration of a name wins.
        for constant in scenario.constants.iter().rev() {
            match &constant.value {
                Ok(number) => self.numbers[constant.variable] = Some(*number),
                Err(text) => self.texts[constant.variable] = Some(text.as_str().into()),
            }
        }
    }

    pub fn holds(&self, item: Item) -> bool {
        self.inventory.contains(&item) || self.hidden.contains(&item)
    }

    fn list(&mut self, list: List) -> &mut Vec<Item> {
        match list {
            List::Inventory => &mut self.inventory,
            List::Hidden => &mut self.hidden,
        }
    }

    /// Whether it changed anything.
    pub fn give(&mut self, item: Item, list: List) -> bool {
        let list = self.list(list);
        let is_new = !list.contains(&item);
        list.extend(is_new.then_some(item));
        is_new
    }

    /// Whether it changed anything.
    pub fn remove(&mut self, item: Item, list: List) -> bool {
        let list = self.list(list);
        list.iter().position(|&held| held == item).map(|at| list.remove(at)).is_some()
    }

    pub fn is_spent(&self, serial: usize) -> bool {
        self.spent.binary_search(&serial).is_ok()
    }

    pub fn spend(&mut self, serial: usize) {
        if let Err(at) = self.spent.binary_search(&serial) {
            self.spent.insert(at, serial);
        }
    }

    pub fn carried(&self) -> usize {
        self.inventory.len() + self.hidden.len()
    }

    /// Roughly how many machine words this takes.
    pub fn size(&self) -> usize {
        self.carried() + self.spent.len() + 4 * self.numbers.len()
    }
}
