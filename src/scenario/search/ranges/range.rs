//! A set of numbers, kept as its two ends and the step between its members.

use crate::scenario::model::{Comparison, Operator};

/// As an end, either stands for "without limit". The bot's integers have none.
const LOWEST: i128 = i64::MIN as i128;
const HIGHEST: i128 = i64::MAX as i128;

/// The numbers from `low` to `high` that differ from `anchor` by a multiple of `step`.
/// Every operation may give more numbers than can really occur, but never fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    low: i64,
    high: i64,
    /// 0 for a single number.
    step: i64,
    anchor: i64,
}

impl Range {
    pub const ALL: Self = Self { low: i64::MIN, high: i64::MAX, step: 1, anchor: 0 };

    pub fn single(number: i64) -> Self {
        Self::between(number.into(), number.into(), 0, number.into()).unwrap_or(Self::ALL)
    }

    /// `None` if no number is left. Each set is kept in one way only, so that equal sets compare equal.
    fn between(low: i128, high: i128, step: i128, anchor: i128) -> Option<Self> {
        if low > high {
            return None;
        }
        // An end that is too far out to be kept becomes no end at all.
        let (mut low, mut high) = (low.clamp(LOWEST, HIGHEST - 1), high.clamp(LOWEST + 1, HIGHEST));
        let step = if (1..=HIGHEST).contains(&step) { step } else { 1 };
        let anchor = anchor.rem_euclid(step);
        if low != LOWEST {
            low += (anchor - low).rem_euclid(step);
        }
        if high != HIGHEST {
            high -= (high - anchor).rem_euclid(step);
        }
        if low > high {
            return None;
        }
        let (step, anchor) = if low == high { (0, low) } else { (step, anchor) };
        let narrow = |wide: i128| wide.clamp(LOWEST, HIGHEST) as i64;
        Some(Self {
            low: narrow(low),
            high: narrow(high),
            step: narrow(step),
            anchor: narrow(anchor),
        })
    }

    fn wide(self) -> [i128; 4] {
        [self.low, self.high, self.step, self.anchor].map(i128::from)
    }

    pub fn contains(self, number: i64) -> bool {
        let [low, high, step, anchor] = self.wide();
        let number = i128::from(number);
        (low..=high).contains(&number) && (step == 0 || (number - anchor) % step == 0)
    }

    fn only_member(self) -> Option<i64> {
        (self.step == 0).then_some(self.low)
    }

    pub fn union(self, other: Self) -> Self {
        let ([low, high, step, anchor], [other_low, other_high, other_step, other_anchor]) =
            (self.wide(), other.wide());
        let step = common_step([step, other_step, anchor - other_anchor]);
        Self::between(low.min(other_low), high.max(other_high), step, anchor).unwrap_or(Self::ALL)
    }

    /// Pushes each end that has moved since `earlier` out to the next landmark, or to no limit.
    /// This is what makes a counter that grows for ever settle. `landmarks` is sorted.
    pub fn widened(self, earlier: Self, landmarks: &[i64]) -> Self {
        let [mut low, mut high, step, anchor] = self.wide();
        if self.low < earlier.low {
            let below = &landmarks[..landmarks.partition_point(|&mark| mark <= self.low)];
            low = below.last().map_or(LOWEST, |&mark| mark.into());
        }
        if self.high > earlier.high {
            let above = &landmarks[landmarks.partition_point(|&mark| mark < self.high)..];
            high = above.first().map_or(HIGHEST, |&mark| mark.into());
        }
        Self::between(low, high, step, anchor).unwrap_or(Self::ALL)
    }

    /// What a die may show, given what its two bounds may be. `None` if it cannot be rolled.
    pub fn of_roll(low: Self, high: Self) -> Option<Self> {
        Self::between(low.low.into(), high.high.into(), 1, 0)
    }

    /// Those of its numbers for which the comparison holds with some number of `other`.
    pub fn such_that(self, comparison: Comparison, other: Self) -> Option<Self> {
        let ([mut low, mut high, step, anchor], [other_low, other_high, ..]) =
            (self.wide(), other.wide());
        match comparison {
            Comparison::Less if other_high < HIGHEST => high = high.min(other_high - 1),
            Comparison::Greater if other_low > LOWEST => low = low.max(other_low + 1),
            Comparison::Less | Comparison::Greater => {}
            Comparison::AtMost => high = high.min(other_high),
            Comparison::AtLeast => low = low.max(other_low),
            Comparison::Equal => {
                let shared_step = common_step([step, other.step.into()]);
                if shared_step != 0 && (anchor - i128::from(other.anchor)) % shared_step != 0 {
                    return None;
                }
                (low, high) = (low.max(other_low), high.min(other_high));
            }
            // Only a number at one end can be taken out.
            Comparison::NotEqual => match other.only_member() {
                Some(number) if number == self.low => low += 1,
                Some(number) if number == self.high => high -= 1,
                _ => {}
            },
        }
        Self::between(low, high, step, anchor)
    }

    /// The result of an operation. Where the operation may fail, the value may stay as it was.
    pub fn after(self, operator: Operator, operand: Self) -> Self {
        if let (Some(value), Some(operand)) = (self.only_member(), operand.only_member())
            && let Some(result) = operator.apply(value, operand)
        {
            return Self::single(result);
        }
        let result = match operator {
            Operator::Set => Some(operand),
            Operator::Add => self.plus(operand),
            Operator::Subtract => operand.times(Self::single(-1)).and_then(|less| self.plus(less)),
            Operator::Multiply => self.times(operand),
            // A quotient is never farther from zero than what is divided.
            Operator::Divide | Operator::DivideTruncating if operand.low >= 0 => {
                Self::between(self.low.min(0).into(), self.high.max(0).into(), 1, 0)
            }
            Operator::Power if self.low >= 0 => Self::between(0, HIGHEST, 1, 0),
            Operator::Divide | Operator::DivideTruncating | Operator::Power => None,
        };
        result.unwrap_or(Self::ALL)
    }

    fn plus(self, other: Self) -> Option<Self> {
        let ([low, high, step, anchor], [other_low, other_high, other_step, other_anchor]) =
            (self.wide(), other.wide());
        Self::between(
            if low.min(other_low) == LOWEST { LOWEST } else { low + other_low },
            if high.max(other_high) == HIGHEST { HIGHEST } else { high + other_high },
            common_step([step, other_step]),
            anchor + other_anchor,
        )
    }

    fn times(self, other: Self) -> Option<Self> {
        let ([low, high, step, anchor], [other_low, other_high, other_step, other_anchor]) =
            (self.wide(), other.wide());
        let corners = [low * other_low, low * other_high, high * other_low, high * other_high];
        let (least, most) = (corners.into_iter().min()?, corners.into_iter().max()?);
        // "No highest", once negated, is one short of "no lowest".
        let least = if least == -HIGHEST { LOWEST } else { least };
        let step = common_step([step * other_step, step * other_anchor, other_step * anchor]);
        Self::between(least, most, step, anchor * other_anchor)
    }
}

/// Their greatest common divisor, which is 0 if they are all 0.
fn common_step<const COUNT: usize>(numbers: [i128; COUNT]) -> i128 {
    let mut divisor = 0;
    for mut number in numbers.map(i128::abs) {
        while number != 0 {
            (divisor, number) = (number, divisor % number);
        }
    }
    divisor
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::seeded;

    /// A range, perhaps without an end, and one of its numbers.
    fn range_and_member() -> impl Strategy<Value = (Range, i64)> {
        (-9..9i64, -9..9i64, -9..9i64, any::<bool>()).prop_map(|(member, one, other, widens)| {
            let earlier = Range::single(member).union(Range::single(one));
            let range = earlier.union(Range::single(other));
            (if widens { range.widened(earlier, &[-4, 5]) } else { range }, member)
        })
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn a_range_never_loses_a_number(
            (left, one) in range_and_member(),
            (right, other) in range_and_member(),
            operator in select(vec![Operator::Set, Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Power, Operator::Divide, Operator::DivideTruncating]),
            comparison in select(vec![Comparison::Equal, Comparison::NotEqual, Comparison::Less, Comparison::AtMost, Comparison::Greater, Comparison::AtLeast]),
        ) {
            prop_assert!(left.after(operator, right).contains(operator.apply(one, other).unwrap_or(one)));
            if comparison.holds(one, other) {
                prop_assert!(left.such_that(comparison, right).is_some_and(|range| range.contains(one)));
            }
        }
    }
}
