//! The variables that the bot sets itself. They are the first of every scenario, and most have a
//! French and an English name.

use super::ids::VariableId;

pub const NAMES: [&str; 11] = [
    "resultat",
    "result",
    "valeur",
    "value",
    "reponse",
    "answer",
    "action_cible",
    "action_target",
    "action_cible_ok",
    "action_target_ok",
    "nb_parties_o",
];

/// The last roll of the dice.
pub const ROLL: [VariableId; 2] = [VariableId(0), VariableId(1)];
/// The number typed after the room in the last `avancer`.
pub const CODE: [VariableId; 2] = [VariableId(2), VariableId(3)];
/// The last number given to `repondre`.
pub const ANSWER: [VariableId; 2] = [VariableId(4), VariableId(5)];
/// The target of the last `action`.
pub const TARGET: [VariableId; 2] = [VariableId(6), VariableId(7)];
/// The target of the last `action` that the scenario had a line for.
pub const MATCHED_TARGET: [VariableId; 2] = [VariableId(8), VariableId(9)];
/// How many games of the scenario have been started.
pub const GAMES: VariableId = VariableId(10);

impl VariableId {
    pub fn is_built_in(self) -> bool {
        self.0 < NAMES.len()
    }
}
