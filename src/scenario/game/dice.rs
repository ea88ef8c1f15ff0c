//! Seeded dice. Links to games hold seeds, so what a seed rolls must never change.
//!
//! A seed is read as a number whose digits, each in the base of one roll, shift the rolls away
//! from a fixed sequence. The seed that gives a wanted series of rolls can so be computed.

use crate::scenario::model::VariableId;

/// Larger integers do not survive JSON in a browser.
pub const LARGEST_SEED: u64 = (1 << 53) - 1;

pub trait Luck {
    /// A face from 0 to `faces - 1`, for a roll that goes into `variable`.
    fn roll(&mut self, variable: VariableId, low: i64, faces: u64) -> u64;
}

#[derive(Clone, Copy, Debug)]
pub struct Dice {
    unread: u64,
    /// A hash of the rolls so far, so that late rolls depend on the seed too.
    history: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { unread: seed, history: 0 }
    }

    /// A number from 0 up to `bound`, which is left out, for a choice that no variable records.
    pub fn below(&mut self, bound: usize) -> usize {
        self.roll(VariableId::default(), 0, bound as u64) as usize
    }

    /// Changes at every roll.
    pub fn history(&self) -> u64 {
        self.history
    }

    fn unshifted(&self, faces: u64) -> u64 {
        mix(self.history) % faces
    }

    fn remember(&mut self, face: u64) -> u64 {
        self.history = mix(self.history).wrapping_add(face);
        face
    }
}

impl Luck for Dice {
    fn roll(&mut self, _: VariableId, _: i64, faces: u64) -> u64 {
        let shift = self.unread % faces;
        self.unread /= faces;
        self.remember(add_modulo(self.unshifted(faces), shift, faces))
    }
}

/// Works out the seed that rolls the faces that it is told.
pub struct SeedBuilder {
    dice: Dice,
    seed: Option<u64>,
    place_value: u64,
}

impl SeedBuilder {
    pub fn new() -> Self {
        Self { dice: Dice::new(0), seed: Some(0), place_value: 1 }
    }

    /// Rolls `wanted`, or with `None` whichever face leaves the seed as it is.
    pub fn roll(&mut self, wanted: Option<u64>, faces: u64) -> u64 {
        let unshifted = self.dice.unshifted(faces);
        let face = wanted.unwrap_or(unshifted);
        let shift = add_modulo(face, faces - unshifted, faces);
        self.seed =
            self.seed.and_then(|seed| seed.checked_add(shift.checked_mul(self.place_value)?));
        self.place_value = self.place_value.saturating_mul(faces);
        self.dice.remember(face)
    }

    /// `None` if that takes more luck than a seed can hold.
    pub fn seed(&self) -> Option<u64> {
        self.seed.filter(|&seed| seed <= LARGEST_SEED)
    }
}

fn add_modulo(left: u64, right: u64, modulus: u64) -> u64 {
    ((u128::from(left) + u128::from(right)) % u128::from(modulus)) as u64
}

/// One round of SplitMix64.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
