//! The signs of comparisons and of operations, which are the same in both formats.

use super::{Comparison, Operator};

impl Comparison {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }

    pub fn of_sign(sign: &str) -> Option<Self> {
        use Comparison::{AtLeast, AtMost, Equal, Greater, Less, NotEqual};
        [Equal, NotEqual, Less, AtMost, Greater, AtLeast].into_iter().find(|one| one.sign() == sign)
    }
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Set => "=",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Power => "**",
            Self::Divide => "/",
            Self::DivideTruncating => "//",
        }
    }

    /// The operator that a text starts with, and the rest of that text.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        use Operator::{Add, Divide, DivideTruncating, Multiply, Power, Set, Subtract};
        // A sign of two characters is tried before the one that it starts with.
        let all = [Set, Add, Subtract, Power, Multiply, DivideTruncating, Divide];
        all.into_iter().find_map(|operator| Some((operator, text.strip_prefix(operator.sign())?)))
    }
}
