//! The bot's arithmetic and comparisons, which are Python's.

use std::cmp::Ordering;

use crate::scenario::model::{Comparison, Operator, TextComparison};

impl Comparison {
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    /// The one that holds when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// The same comparison, with its two sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
        }
    }
}

impl TextComparison {
    pub fn holds(self, left: &str, right: &str) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::In => right.contains(left),
            Self::NotIn => !right.contains(left),
        }
    }
}

impl Operator {
    /// `None` on a division by zero, or past 64 bits.
    pub fn apply(self, value: i64, operand: i64) -> Option<i64> {
        match self {
            Self::Set => Some(operand),
            Self::Add => value.checked_add(operand),
            Self::Subtract => value.checked_sub(operand),
            Self::Multiply => value.checked_mul(operand),
            Self::Power => value.checked_pow(u32::try_from(operand).ok()?),
            Self::DivideTruncating => value.checked_div(operand),
            Self::Divide => divide_rounding_half_to_even(value, operand),
        }
    }
}

/// The bot calls Python's `round`, which takes a half to the even neighbour: 5 / 2 is 2, and 7 / 2 is 4.
fn divide_rounding_half_to_even(dividend: i64, divisor: i64) -> Option<i64> {
    let toward_zero = dividend.checked_div(divisor)?;
    let twice_the_remainder = (dividend % divisor).unsigned_abs() * 2;
    let rounds_away_from_zero = match twice_the_remainder.cmp(&divisor.unsigned_abs()) {
        Ordering::Less => false,
        Ordering::Equal => toward_zero % 2 != 0,
        Ordering::Greater => true,
    };
    if rounds_away_from_zero {
        Some(toward_zero + dividend.signum() * divisor.signum())
    } else {
        Some(toward_zero)
    }
}
