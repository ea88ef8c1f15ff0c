//! The three ways of writing a chain: Eureka notation, HoDoKu's links, and HoDoKu's implications.

use super::cells::numbered_houses;
use super::pattern::{Link, Node, Pattern};
use super::tokens::Token;
use crate::sudoku::{CandidateSet, CellSet, Digit, DigitSet};

/// `None` if the pattern holds no link.
pub fn read(tokens: &[Token]) -> Option<Pattern> {
    [read_implications, read_hodoku, read_eureka]
        .into_iter()
        .map(|read| read(tokens))
        .find(|pattern| !pattern.links.is_empty())
}

/// `in r6c5 | r4c1=8 r4c1<>4 r4c5=4 | ...`: each branch is a row of claims, and a run of them in
/// brackets forks from the claim before it.
fn read_implications(tokens: &[Token]) -> Pattern {
    let mut pattern = Pattern::default();
    let has_forks = tokens.contains(&Token::Sign('('));
    let (mut last, mut fork) = (None, None);
    for &token in tokens {
        match token {
            Token::Claim { cells, digit, is_true } => {
                let to = Node { cells: cells.set, digit };
                match last {
                    Some(from) => {
                        pattern.link(Link { from, to, is_strong: is_true, is_plain: !has_forks })
                    }
                    None => pattern.ring(to.candidates(), is_true),
                }
                last = Some(to);
            }
            Token::Sign('(') => fork = last,
            Token::Sign(')') => last = fork,
            Token::Sign('|') => last = None,
            Token::Cells(cells) => pattern.cells |= cells.set,
            Token::Houses(kind, numbers) => {
                numbered_houses(kind, numbers).for_each(|house| pattern.shade(house))
            }
            _ => {}
        }
    }
    pattern
}

/// A digit beside a cell in HoDoKu's notation, with the strength of its link.
type Side = Option<(Digit, bool)>;

/// `2- r2c5 -5- r8c5 =3= r8c9 -3`: a cell entered and left by two digits holds a link too.
fn read_hodoku(tokens: &[Token]) -> Pattern {
    let mut pattern = Pattern::default();
    let tokens = without_braces(tokens);
    let mut previous: Option<Node> = None;
    let mut joins_two_cells = false;
    for (index, token) in tokens.iter().enumerate() {
        let Token::Cells(cells) = token else { continue };
        let node = |digit| Node { cells: cells.set, digit };
        let entry: Side = match tokens[..index] {
            [.., Token::Digits(digits), Token::Link { is_strong }] => {
                digits.only().map(|digit| (digit, is_strong))
            }
            _ => None,
        };
        let exit: Side = match tokens[index + 1..] {
            [Token::Link { is_strong }, Token::Digits(digits), ..] => {
                digits.only().map(|digit| (digit, is_strong))
            }
            _ => None,
        };
        if let (Some(from), Some((digit, is_strong))) = (previous, entry)
            && matches!(tokens[..index], [.., Token::Cells(_), Token::Link { .. }, _, _])
        {
            pattern.link(Link { from, to: node(digit), is_strong, is_plain: true });
            joins_two_cells = true;
        }
        if let (Some((entered, _)), Some((left, leaves_strongly))) = (entry, exit) {
            let (from, to) = (node(entered), node(left));
            pattern.link(Link { from, to, is_strong: !leaves_strongly, is_plain: true });
        }
        previous = exit.map(|(digit, _)| node(digit));
    }
    if joins_two_cells { pattern } else { Pattern::default() }
}

/// Drops the `{2468}` after an almost locked set, and the word that may come before one.
fn without_braces<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    let mut in_braces = false;
    for &token in tokens {
        match token {
            Token::Sign('{') => in_braces = true,
            Token::Sign('}') => in_braces = false,
            Token::Word(_) => {}
            _ if in_braces => {}
            _ => kept.push(token),
        }
    }
    kept
}

/// A node in Eureka notation. It has several digits if it is a set, as in `(46=1)r12c9`.
#[derive(Clone, Copy)]
struct Term {
    /// Whether the link that leads to it is strong. `None` at the start of a chain.
    is_strong: Option<bool>,
    digits: DigitSet,
    cells: CellSet,
}

/// `(5=4)r5c1 - 4r5c9 = r6c8`: a node that names no digit keeps the last one.
fn read_eureka(tokens: &[Token]) -> Pattern {
    let mut pattern = Pattern::default();
    // HoDoKu's `r1c46 - {14569}` lists the digits of a set, and is no link.
    if tokens.contains(&Token::Sign('{')) {
        return pattern;
    }
    let terms = terms(tokens);
    let node = |index: usize| {
        let Term { digits, cells, .. } = terms[index];
        // Of a set's digits, the one that a neighbouring cell shares carries the link.
        let neighbours = terms[index.saturating_sub(1)..].iter().take(3);
        let mut shared = neighbours.filter(|other| other.cells != cells);
        let digit = shared.find_map(|other| (other.digits & digits).first()).or(digits.first())?;
        Some(Node { cells, digit })
    };
    for (index, [before, term]) in terms.array_windows().enumerate() {
        if let (Some(is_strong), Some(from), Some(to)) =
            (term.is_strong, node(index), node(index + 1))
        {
            let is_plain = before.digits.len() == 1 && term.digits.len() == 1;
            pattern.link(Link { from, to, is_strong, is_plain });
        }
    }
    for term in terms {
        pattern.ring(CandidateSet::of(term.cells, term.digits), term.is_strong == Some(true));
    }
    for &token in tokens {
        if let Token::Houses(kind, numbers) = token {
            numbered_houses(kind, numbers).for_each(|house| pattern.shade(house));
        }
    }
    pattern
}

fn terms(tokens: &[Token]) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    // The terms from this one on have their digits, and wait for their cells.
    let mut first_waiting = 0;
    let mut link = None;
    for &token in tokens {
        match token {
            Token::Link { is_strong } => link = Some(is_strong),
            Token::Digits(digits) => match terms[first_waiting..].last_mut() {
                Some(waiting) if link.is_none() => waiting.digits |= digits,
                _ => terms.push(Term { is_strong: link.take(), digits, cells: CellSet::EMPTY }),
            },
            Token::Cells(cells) => {
                if first_waiting == terms.len() {
                    let digits = terms.last().map_or(DigitSet::EMPTY, |last| last.digits);
                    terms.push(Term { is_strong: link.take(), digits, cells: cells.set });
                }
                terms[first_waiting..].iter_mut().for_each(|term| term.cells = cells.set);
                first_waiting = terms.len();
            }
            _ => {}
        }
    }
    terms.truncate(first_waiting);
    terms
}
