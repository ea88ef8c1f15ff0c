//! The plain conditions and assignments of Harlowe and SugarCube, which differ only in some of their words.

use std::sync::LazyLock;

use regex::Regex;

use crate::limits::LONGEST_STORY_EXPRESSION;
use crate::scenario::model::{Comparison, Operator};
use crate::scenario::txt::safe;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Truth(bool),
    Text(String),
    Variable(String),
    /// From the first number to the second.
    Random(i64, i64),
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub variable: String,
    pub operator: Operator,
    pub value: Value,
}

#[derive(Debug)]
pub enum Test {
    Any(Vec<Test>),
    All(Vec<Test>),
    Not(Box<Test>),
    Compare(String, Comparison, Value),
}

pub const VARIABLE: &str = r"\$[\p{L}_]\w*";

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let signs = r"[=!]==?|[<>+*-]=|\+\+|--|&&|\|\|";
    Regex::new(&format!(r#"{VARIABLE}|"[^"]*"|'[^']*'|\w+|{signs}|\S"#))
        .expect("a pattern that the tests have tried")
});

pub fn is_a_variable(text: &str) -> bool {
    Tokens::of(text).is_some_and(|mut tokens| tokens.variable().is_some() && tokens.are_spent())
}

/// `None` for anything but comparisons of variables with plain values, joined by "and", "or" and "not".
pub fn test(text: &str) -> Option<Test> {
    let mut tokens = Tokens::of(text)?;
    tokens.any().filter(|_| tokens.are_spent())
}

/// `None` for anything but a plain value that is given to a variable, added to it or taken from it.
pub fn assignments(text: &str) -> Option<Vec<Assignment>> {
    let mut tokens = Tokens::of(text)?;
    let mut all = vec![tokens.assignment()?];
    while tokens.skip(&[",", ";"]) && !tokens.are_spent() {
        all.push(tokens.assignment()?);
    }
    tokens.are_spent().then_some(all)
}

struct Tokens<'a> {
    all: Vec<&'a str>,
    next: usize,
}

impl<'a> Tokens<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let all = || TOKEN.find_iter(text).map(|token| token.as_str()).collect();
        (text.len() <= LONGEST_STORY_EXPRESSION).then(|| Self { all: all(), next: 0 })
    }

    fn are_spent(&self) -> bool {
        self.next == self.all.len()
    }

    fn peek(&self) -> &'a str {
        self.all.get(self.next).copied().unwrap_or_default()
    }

    /// Takes the next token if it is one of these.
    fn skip(&mut self, wanted: &[&str]) -> bool {
        let is_there = wanted.contains(&self.peek());
        self.next += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, wanted: &str) -> Option<()> {
        self.skip(&[wanted]).then_some(())
    }

    /// Its name is the one that the scenario will have.
    fn variable(&mut self) -> Option<String> {
        let name = safe::name(self.peek().strip_prefix('$')?)?;
        self.next += 1;
        Some(name)
    }

    fn number(&mut self) -> Option<i64> {
        let sign = if self.skip(&["-"]) { -1 } else { 1 };
        let number: i64 = self.peek().parse().ok()?;
        self.next += 1;
        Some(sign * number)
    }

    fn value(&mut self) -> Option<Value> {
        let token = self.peek();
        if token.starts_with('$') {
            self.variable().map(Value::Variable)
        } else if self.skip(&["true", "false"]) {
            Some(Value::Truth(token == "true"))
        } else if token.len() >= 2 && token.starts_with(['"', '\'']) {
            self.next += 1;
            Some(Value::Text(token[1..token.len() - 1].to_owned()))
        } else if self.skip(&["random", "("]) {
            // SugarCube writes `random(1, 6)`, and Harlowe `(random: 1, 6)`.
            if token == "(" {
                self.expect("random")?;
            }
            self.expect(if token == "(" { ":" } else { "(" })?;
            let low = self.number()?;
            self.expect(",")?;
            let high = self.number()?;
            self.expect(")")?;
            Some(Value::Random(low.min(high), low.max(high)))
        } else {
            self.number().map(Value::Number)
        }
    }

    fn assignment(&mut self) -> Option<Assignment> {
        let (written, variable) = (self.peek(), self.variable()?);
        let mut sign = self.peek();
        if self.skip(&["to", "="]) {
            if !self.skip(&["it", written]) {
                return Some(Assignment {
                    variable,
                    operator: Operator::Set,
                    value: self.value()?,
                });
            }
            sign = self.peek();
        }
        let operator = match sign {
            "+" | "+=" | "++" => Operator::Add,
            "-" | "-=" | "--" => Operator::Subtract,
            "*" | "*=" => Operator::Multiply,
            _ => return None,
        };
        self.next += 1;
        let value = if matches!(sign, "++" | "--") { Value::Number(1) } else { self.value()? };
        Some(Assignment { variable, operator, value })
    }

    fn any(&mut self) -> Option<Test> {
        let mut tests = vec![self.all()?];
        while self.skip(&["or", "||"]) {
            tests.push(self.all()?);
        }
        Some(Test::Any(tests))
    }

    fn all(&mut self) -> Option<Test> {
        let mut tests = vec![self.one()?];
        while self.skip(&["and", "&&"]) {
            tests.push(self.one()?);
        }
        Some(Test::All(tests))
    }

    fn one(&mut self) -> Option<Test> {
        if self.skip(&["not", "!"]) {
            return Some(Test::Not(Box::new(self.one()?)));
        }
        if self.skip(&["("]) {
            return self.any().filter(|_| self.skip(&[")"]));
        }
        let variable = self.variable()?;
        match self.comparison() {
            Some(sign) => Some(Test::Compare(variable, sign, self.value()?)),
            None => Some(Test::Compare(variable, Comparison::NotEqual, Value::Truth(false))),
        }
    }

    fn comparison(&mut self) -> Option<Comparison> {
        let sign = match self.peek() {
            "is" | "eq" | "==" | "===" => Comparison::Equal,
            "isnot" | "neq" | "!=" | "!==" => Comparison::NotEqual,
            "<" | "lt" => Comparison::Less,
            "<=" | "lte" => Comparison::AtMost,
            ">" | "gt" => Comparison::Greater,
            ">=" | "gte" => Comparison::AtLeast,
            _ => return None,
        };
        self.next += 1;
        if sign == Comparison::Equal && self.skip(&["not"]) {
            return Some(Comparison::NotEqual);
        }
        Some(sign)
    }
}
