//! The techniques, easiest first. Each module finds the instances of one that change the board.

mod almost_locked;
mod als_xz;
mod bug;
mod chain;
mod chains;
mod empty_rectangle;
mod finned_fish;
mod fish;
mod forcing_chain;
mod hidden_single;
mod hidden_subset;
mod link_graph;
mod locked_candidates;
mod naked_single;
mod naked_subset;
mod names;
mod skyscraper;
mod two_string_kite;
mod unique_rectangle;
mod w_wing;
mod xy_wing;
mod xyz_wing;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::instance::Instance;
use super::marks::Marks;
use crate::sudoku::CandidateSet;
pub(super) use chains::apply_all as apply_all_chains;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    Serialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    utoipa::ToSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    LockedCandidates,
    NakedSubset,
    HiddenSubset,
    Fish,
    Skyscraper,
    TwoStringKite,
    EmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle,
    Bug,
    FinnedFish,
    XChain,
    XyChain,
    Aic,
    AlsXz,
    AlsChain,
    ForcingChain,
}

pub(super) fn next_single(marks: &Marks) -> Option<Instance> {
    hidden_single::easiest(marks).or_else(|| naked_single::find(marks).into_iter().next())
}

impl Technique {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }

    pub fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }

    /// The shortest instance for each thing that this technique can conclude, shortest first.
    pub(super) fn instances(self, marks: &Marks) -> Vec<Instance> {
        let effect = |instance: &Instance| {
            (instance.conclusions.placed | instance.conclusions.removed) & marks.candidates
        };
        let mut instances = self.find(marks);
        instances.sort_by_cached_key(|instance| (instance.size, Reverse(effect(instance).len())));
        let mut concluded = CandidateSet::EMPTY;
        instances.retain(|instance| {
            let before = concluded;
            concluded |= effect(instance);
            concluded != before
        });
        instances
    }

    /// The instances that a solve may take, each under its simplest name. The cells that a naked subset
    /// leaves in its house are a hidden one, which may be smaller.
    pub(super) fn moves(self, marks: &Marks) -> Vec<Instance> {
        let mut instances = self.instances(marks);
        if self == Self::NakedSubset && instances.iter().any(|naked| naked.size > 2) {
            let hidden = Self::HiddenSubset.instances(marks);
            for naked in &mut instances {
                let is_simpler = |hidden: &&Instance| {
                    hidden.size < naked.size
                        && !marks.has_any(naked.conclusions.removed - hidden.conclusions.removed)
                };
                if let Some(simpler) = hidden.iter().find(is_simpler) {
                    naked.clone_from(simpler);
                }
            }
            instances.sort_by_key(|instance| instance.size);
        }
        instances
    }

    pub(super) fn find(self, marks: &Marks) -> Vec<Instance> {
        match self {
            Self::HiddenSingle => hidden_single::find(marks),
            Self::NakedSingle => naked_single::find(marks),
            Self::LockedCandidates => locked_candidates::find(marks),
            Self::NakedSubset => naked_subset::find(marks),
            Self::HiddenSubset => hidden_subset::find(marks),
            Self::Fish => fish::find(marks),
            Self::Skyscraper => skyscraper::find(marks),
            Self::TwoStringKite => two_string_kite::find(marks),
            Self::EmptyRectangle => empty_rectangle::find(marks),
            Self::XyWing => xy_wing::find(marks),
            Self::XyzWing => xyz_wing::find(marks),
            Self::WWing => w_wing::find(marks),
            Self::UniqueRectangle => unique_rectangle::find(marks),
            Self::Bug => bug::find(marks).into_iter().collect(),
            Self::FinnedFish => finned_fish::find(marks),
            Self::XChain | Self::XyChain | Self::Aic | Self::AlsChain => chains::find(marks, self),
            Self::AlsXz => als_xz::find(marks),
            Self::ForcingChain => forcing_chain::find(marks),
        }
    }
}
