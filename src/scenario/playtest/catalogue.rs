//! The moves that the player's view has offered in any game so far. Working out a room's choices reads its
//! whole story, so that is done once for all the players.

use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;

use derive_more::{From, Into};
use foldhash::HashMap;
use foldhash::fast::FixedState;
use typed_index_collections::TiVec;

use crate::scenario::game::{Command, Effort, Game, Prompt, State};
use crate::scenario::model::{Condition, ExitTarget, ItemId, RoomId, Scenario, VariableId};

#[derive(Clone, Copy, PartialEq, Eq, From, Into)]
pub struct MoveId(usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Offer {
    Button(Command),
    Box(Prompt),
}

pub struct Move {
    pub room: RoomId,
    pub offer: Offer,
    /// What the conditions behind it read.
    items: Vec<ItemId>,
    variables: Vec<VariableId>,
}

impl Move {
    /// It changes when something that the move depends on does, which is when to try it again.
    pub fn circumstances(&self, state: &State) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.items.iter().for_each(|&item| state.holds(item).hash(&mut hasher));
        self.variables.iter().for_each(|&variable| {
            (state.numbers[variable], &state.texts[variable]).hash(&mut hasher)
        });
        hasher.finish()
    }

    pub fn effort(&self) -> usize {
        4 + 8 * (self.items.len() + self.variables.len())
    }
}

pub struct Catalogue<'s> {
    scenario: &'s Scenario,
    pub moves: TiVec<MoveId, Move>,
    ids: HashMap<(RoomId, Offer), MoveId>,
    by_key: HashMap<u64, Rc<[MoveId]>>,
}

impl<'s> Catalogue<'s> {
    pub fn new(scenario: &'s Scenario) -> Self {
        Self { scenario, moves: TiVec::new(), ids: HashMap::default(), by_key: HashMap::default() }
    }

    /// What the view offers now, less what only shows again what the player has seen.
    pub fn offered(&mut self, game: &Game, effort: &mut Effort) -> Rc<[MoveId]> {
        let key = game.key_of_choices();
        if let Some(known) = self.by_key.get(&key) {
            return Rc::clone(known);
        }
        effort.spend(game.effort_of_choices());
        let choices = game.choices();
        let tells_nothing = [Command::Inspect(String::new()), Command::Inventory];
        let buttons = choices
            .commands
            .into_iter()
            .filter(|command| !tells_nothing.contains(&game.effect_of(command)));
        let offers = buttons.map(Offer::Button).chain(choices.prompts.into_iter().map(Offer::Box));
        let ids: Rc<[MoveId]> = offers.map(|offer| self.id_of(game, offer)).collect();
        self.by_key.insert(key, Rc::clone(&ids));
        ids
    }

    fn id_of(&mut self, game: &Game, offer: Offer) -> MoveId {
        let (scenario, room) = (self.scenario, game.state().room);
        if let Some(&id) = self.ids.get(&(room, offer.clone())) {
            return id;
        }
        let commands = match &offer {
            Offer::Button(command) => vec![command.clone()],
            Offer::Box(prompt) => game.right_answers(prompt),
        };
        let (mut items, mut variables) = (Vec::new(), Vec::new());
        for condition in commands
            .iter()
            .flat_map(|command| game.conditions_behind(command))
            .flat_map(|conditions| conditions.iter())
        {
            if let Condition::Has(item) | Condition::Lacks(item) = *condition {
                items.push(item);
            }
            variables.extend(condition.variables(&scenario.variables));
        }
        // Where an exit leads may have changed too.
        for exit in scenario.rooms[room].usable_exits() {
            if let ExitTarget::Variable(variable) = exit.to {
                variables.push(variable);
            }
        }
        let answered = scenario.rooms[room].question().map(|(variable, _)| variable);
        variables.retain(|&variable| !variable.is_built_in() && Some(variable) != answered);
        items.sort_unstable();
        items.dedup();
        variables.sort_unstable();
        variables.dedup();
        let id = self.moves.push_and_get_key(Move { room, offer: offer.clone(), items, variables });
        self.ids.insert((room, offer), id);
        id
    }
}
