//! What an author may do to the game of a draft, to try a room without earning all that it takes.

use super::{Game, TooLarge};
use crate::scenario::model::{EffectKind, ItemId, List, RoomId, Scenario, Value, VariableId};

/// It is written `!+ key`, `!- key`, `!hp = 3` or `!go 5`.
pub enum Cheat {
    Give(ItemId),
    Remove(ItemId),
    Set(VariableId, Value),
    Enter(RoomId),
}

impl Cheat {
    pub const SIGN: char = '!';

    pub fn entering(room: RoomId) -> String {
        format!("{}go {}", Self::SIGN, room.number())
    }

    /// For a transcript, in no language.
    pub fn shown(line: &str) -> String {
        let line = line.trim_start_matches(Self::SIGN);
        line.strip_prefix("go ").map_or(format!("✎ {line}"), |room| format!("✎ → {room}"))
    }

    /// `None` if it is none, or names something that the scenario no longer has.
    pub fn parse(line: &str, scenario: &Scenario) -> Option<Self> {
        let line = line.strip_prefix(Self::SIGN)?;
        if let Some((name, value)) = line.split_once(" = ") {
            let variable = scenario.variables.find(name)?;
            let is_text = scenario.text_assignments().any(|(assigned, ..)| assigned == variable);
            let value = if is_text {
                Value::Text(value.to_owned())
            } else {
                Value::Number(value.trim().parse().ok()?)
            };
            return Some(Self::Set(variable, value));
        }
        match line.split_once(' ')? {
            ("+", name) => scenario.items.find(name).map(Self::Give),
            ("-", name) => scenario.items.find(name).map(Self::Remove),
            ("go", number) => scenario.room_numbered(number.parse().ok()?).map(Self::Enter),
            _ => None,
        }
    }
}

impl Game<'_> {
    /// `line` is how the turn is shown.
    pub fn cheat(&mut self, line: &str, cheat: Cheat) -> Result<(), TooLarge> {
        self.turn(line, |engine| match cheat {
            Cheat::Give(item) => _ = engine.state.give(item, list_of(item, engine.scenario)),
            Cheat::Remove(item) => {
                _ = engine.state.remove(item, List::Inventory)
                    | engine.state.remove(item, List::Hidden)
            }
            Cheat::Set(variable, Value::Number(number)) => {
                engine.state.numbers[variable] = Some(number)
            }
            Cheat::Set(variable, Value::Text(text)) => {
                engine.state.texts[variable] = Some(text.into())
            }
            Cheat::Enter(room) => {
                (engine.state.over, engine.state.ending) = (false, None);
                engine.enter(room);
                engine.run_events();
            }
        })
    }
}

/// The list in which a player would have it.
fn list_of(item: ItemId, scenario: &Scenario) -> List {
    let is_placed = scenario
        .rooms
        .iter()
        .flat_map(|room| room.placed_items())
        .any(|placed| placed.item == item);
    let is_given = scenario.effects().any(
        |effect| matches!(effect.kind, EffectKind::Give(given, List::Inventory) if given == item),
    );
    if is_placed || is_given { List::Inventory } else { List::Hidden }
}
