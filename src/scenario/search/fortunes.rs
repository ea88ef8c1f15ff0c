//! Tells a good state from a poor one, for the player who seeks a victory: more hit points and more gold
//! are better, and so is a weaker enemy. That is only a guess, so it finds games and proves nothing.

use foldhash::{HashMap, HashSet};

use super::moves::Moves;
use super::relevance::Relevance;
use super::summary::{Assets, Summariser};
use crate::limits::MOST_FORTUNES_IN_A_PLACE;
use crate::scenario::game::State;
use crate::scenario::model::{
    Comparison, Condition, Conditions, EffectKind, ExitTarget, Operand, Operation, Operator,
    Scenario, VariableId,
};

/// A coin counts for so many hit points. The player then rests only when a fight has been lost, and has
/// money left for what a later door wants.
const WORTH_OF_A_COIN: i64 = 16;

/// What each resource is worth.
type Fortune = Vec<i64>;

pub struct Fortunes {
    /// Each with what one more of it is worth, which is negative if less is better.
    resources: Vec<(VariableId, i64)>,
    /// Those that were met in each place, which is all of a state but its resources.
    by_place: HashMap<(Vec<i64>, Assets), Vec<Fortune>>,
}

impl Fortunes {
    pub fn new(scenario: &Scenario, relevance: &Relevance, moves: &Moves) -> Self {
        let votes = votes(scenario);
        let counters =
            relevance.variables_that_matter().filter(|&variable| !moves.is_input(variable));
        let currencies = currencies(scenario);
        let weighted = |variable: VariableId| {
            let sign = (*votes.get(&variable)?)?.signum();
            let weight = if currencies.contains(&variable) { WORTH_OF_A_COIN } else { 1 };
            (sign != 0).then_some((variable, sign * weight))
        };
        Self { resources: counters.filter_map(weighted).collect(), by_place: HashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.resources.is_empty()
    }

    /// How good the state is. `None` if one that was at least as good in every way has been in its place,
    /// or too many others have.
    pub fn record(&mut self, state: &State, summariser: &mut Summariser) -> Option<i64> {
        let mut place = state.clone();
        let value = |&(variable, weight): &(VariableId, i64)| {
            place.numbers[variable].take().unwrap_or(0).saturating_mul(weight)
        };
        let fortune: Fortune = self.resources.iter().map(value).collect();
        let summary = summariser.summarise(&place);
        let known = self.by_place.entry((summary.core, summary.assets)).or_default();
        let is_as_good =
            |other: &Fortune| other.iter().zip(&fortune).all(|(theirs, ours)| theirs >= ours);
        if known.len() >= MOST_FORTUNES_IN_A_PLACE || known.iter().any(is_as_good) {
            return None;
        }
        let worth = fortune.iter().fold(0_i64, |sum, &value| sum.saturating_add(value));
        known.push(fortune);
        Some(worth)
    }

    /// What one [`Self::record`] costs at most.
    pub fn effort(&self) -> usize {
        MOST_FORTUNES_IN_A_PLACE * self.resources.len() / 4
    }
}

/// The variables that the player pays with: a rule tests one, and then takes from it.
fn currencies(scenario: &Scenario) -> HashSet<VariableId> {
    let mut found = HashSet::default();
    for rule in scenario.rules() {
        for effect in &rule.effects {
            if let EffectKind::Number(variable, Operation::Apply(Operator::Subtract, _)) =
                effect.kind
                && rule.conditions.iter().any(|condition| {
                    condition
                        .variables(&scenario.variables)
                        .into_iter()
                        .any(|tested| tested == variable)
                })
            {
                found.insert(variable);
            }
        }
    }
    found
}

/// For each variable, the conditions that reward more of it, less those that reward less. `None` if one
/// wants an exact value.
fn votes(scenario: &Scenario) -> HashMap<VariableId, Option<i64>> {
    let mut wanted: Vec<(&Conditions, bool)> = Vec::new();
    for exit in scenario.rooms.iter().flat_map(|room| &room.exits) {
        let is_fatal = matches!(exit.to, ExitTarget::Room(to) if scenario.is_a_defeat(to));
        wanted.extend(exit.gate.as_ref().map(|gate| (&gate.conditions, !is_fatal)));
    }
    wanted.extend(scenario.rules().map(|rule| (&rule.conditions, !rule.is_fatal(scenario))));

    let mut votes: HashMap<VariableId, Option<i64>> = HashMap::default();
    for (conditions, is_wanted) in wanted {
        for condition in conditions.iter() {
            let more = match condition {
                Condition::Compare(_, Comparison::Greater | Comparison::AtLeast, _) => Some(1),
                Condition::Compare(_, Comparison::Less | Comparison::AtMost, _) => Some(-1),
                _ => None,
            };
            let vote = more.map(|more: i64| if is_wanted { more } else { -more });
            // What is good for the left side of a comparison is bad for its right side.
            for (operand, side) in condition.operands().into_iter().zip([1, -1, -1]) {
                if let Operand::Variable(variable) = operand {
                    let total = votes.entry(*variable).or_insert(Some(0));
                    *total = total.zip(vote).map(|(total, vote)| total + vote * side);
                }
            }
        }
    }
    votes
}
