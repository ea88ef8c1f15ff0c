//! Writes the parts of a deduction as forums do, and as `deduction` reads them back.

use super::deduction::Pattern;
use super::{CandidateSet, CellSet, Conclusions, Coordinates, Digit, DigitSet, Link, Node, Zone};
use super::{House, HouseKind};

impl Coordinates {
    /// Before an arrow `B5` would be a box, so a pattern is never written in letters.
    pub fn in_patterns(self) -> Self {
        if self == Self::Letters { Self::RowColumn } else { self }
    }

    /// As in `r12c9,r5c7`.
    pub fn cells(self, cells: CellSet) -> String {
        if self == Self::Letters {
            return join(cells.iter().map(|cell| cell.to_string()), ",");
        }
        let [by_rows, by_columns] = [HouseKind::Row, HouseKind::Column].map(|kind| {
            join(rectangles(cells, kind).into_iter().map(|part| self.rectangle(part)), ",")
        });
        if by_columns.len() < by_rows.len() { by_columns } else { by_rows }
    }

    fn rectangle(self, cells: CellSet) -> String {
        let houses = |kind: HouseKind| -> Vec<House> {
            kind.houses().filter(|house| house.cells().meets(cells)).collect()
        };
        self.houses(&houses(HouseKind::Row)) + &self.houses(&houses(HouseKind::Column))
    }

    /// As in `r26 c48`, with the kinds in the order in which they first come.
    pub fn houses(self, houses: &[House]) -> String {
        let mut kinds: Vec<HouseKind> = Vec::new();
        for house in houses {
            if !kinds.contains(&house.kind) {
                kinds.push(house.kind);
            }
        }
        let of_kind = |kind: HouseKind| {
            let letter = match (kind, self) {
                (HouseKind::Row, Self::LigneColonne) => 'L',
                (HouseKind::Column, Self::LigneColonne) => 'C',
                (HouseKind::Row, _) => 'r',
                (HouseKind::Column, _) => 'c',
                (HouseKind::Box, _) => 'b',
            };
            let named = kind.houses().filter(|house| houses.contains(house));
            format!("{letter}{}", join(named.map(|house| (house.index + 1).to_string()), ""))
        };
        join(kinds.into_iter().map(of_kind), " ")
    }

    /// As in `r2c6=9, r12c9<>46`.
    pub fn conclusions(self, conclusions: &Conclusions) -> String {
        let placed = Digit::all().filter(|&digit| !conclusions.placed[digit].is_empty());
        let placed = placed.map(|d| format!("{}={d}", self.cells(conclusions.placed[d])));
        let removed = in_few_groups(conclusions.removed).into_iter();
        let removed = removed.map(|(cells, digits)| format!("{}<>{digits}", self.cells(cells)));
        join(placed.chain(removed), ", ")
    }

    /// Any pattern: its chains, its other candidates, then its houses.
    pub fn pattern(self, pattern: &Pattern) -> String {
        let coordinates = self.in_patterns();
        let ends = pattern.links.iter().flat_map(|link| [link.from, link.to]);
        let ends = ends.chain(pattern.chain_start);
        let mut unlinked = ends.fold(pattern.ringed, |rest, node| rest - node.candidates());
        for link in pattern.links.iter().filter(|link| link.is_within_a_set()) {
            unlinked = unlinked - CandidateSet::of(link.to.cells, DigitSet::ALL);
        }
        let mut parts = vec![coordinates.chains(&pattern.links, &pattern.ringed)];
        if pattern.ringed.is_empty() {
            parts.push(coordinates.cells(pattern.cells));
        }
        parts.extend(by_digits(unlinked).into_iter().map(|group| coordinates.candidates(group)));
        if let Some(Node { cells, digit }) = pattern.chain_start {
            parts.push(coordinates.candidates((cells, DigitSet::of(digit))) + " =");
        }
        parts.push(coordinates.houses(&pattern.houses));
        join(parts.into_iter().filter(|part| !part.is_empty()), " ")
    }

    /// As in `(46)r13c7`.
    pub fn candidates(self, (cells, digits): (CellSet, DigitSet)) -> String {
        format!("({digits}){}", self.cells(cells))
    }

    /// In Eureka notation: `(5=4)r5c1 - (4)r5c9`. A `|` stands where a link does not go on from the last.
    /// A link within several cells is a set's, and leads to all else that is `ringed` in them: `(5=37)r1c12`.
    pub fn chains(self, links: &[Link], ringed: &CandidateSet) -> String {
        let mut text = String::new();
        for chain in links.chunk_by(|one, next| one.to == next.from) {
            text += if text.is_empty() { "(" } else { " | (" };
            text.push(chain[0].from.digit.as_char());
            for link @ &Link { from, to, is_strong, .. } in chain {
                let sign = if is_strong { '=' } else { '-' };
                if link.is_within_a_set() {
                    let held = Digit::all().filter(|&digit| to.cells.is_within(ringed[digit]));
                    let others =
                        held.chain([to.digit]).collect::<DigitSet>() - DigitSet::of(from.digit);
                    text += &format!("{sign}{others}");
                } else if from.cells == to.cells {
                    text += &format!("{sign}{}", to.digit);
                } else {
                    text += &format!("){} {sign} ({}", self.cells(from.cells), to.digit);
                }
            }
            text += &format!("){}", self.cells(chain[chain.len() - 1].to.cells));
        }
        text
    }

    /// As HoDoKu writes a forcing chain, in rows of claims: `| r4c1=8 r4c1<>4 r4c5=4 | r4c1=8 r6c1<>8`.
    pub fn net(self, links: &[Link]) -> String {
        let claim = |node: Node, is_true: bool| {
            let relation = if is_true { "=" } else { "<>" };
            format!(" {}{relation}{}", self.cells(node.cells), node.digit)
        };
        let row = |links: Vec<Link>| {
            let first = links.first().map(|link| claim(link.from, !link.is_strong));
            let rest = links.iter().map(|link| claim(link.to, link.is_strong));
            format!("|{}", first.into_iter().chain(rest).collect::<String>())
        };
        join(branches(links.to_vec()).into_iter().map(row), " ")
    }
}

/// `name: pattern => conclusions`, of which any part may be empty.
pub fn deduction_line(name: &str, pattern: &str, conclusions: &str) -> String {
    let head = if name.is_empty() { pattern.to_owned() } else { format!("{name}: {pattern}") };
    let head = head.trim_end();
    // With no arrow before it, `F2=9` would be an original action.
    let is_in_letters = conclusions.split(['=', '<', ',']).next().is_some_and(|c| c.len() == 2);
    let is_a_word = conclusions.chars().all(char::is_alphabetic);
    let line = if conclusions.is_empty() {
        format!("> {head}")
    } else if pattern.is_empty() && !is_in_letters && !is_a_word {
        format!("{head} {conclusions}")
    } else {
        format!("{head} => {conclusions}")
    };
    line.trim().to_owned()
}

/// Strings the links into rows. A row stops at a candidate that still waits for another row.
fn branches(mut links: Vec<Link>) -> Vec<Vec<Link>> {
    let mut rows = Vec::new();
    while !links.is_empty() {
        let mut last = links.remove(0);
        let mut row = vec![last];
        while !links.iter().any(|link| link.to == last.to && link.is_strong == last.is_strong)
            && let Some(next) = links
                .iter()
                .position(|link| link.from == last.to && link.is_strong != last.is_strong)
        {
            last = links.remove(next);
            row.push(last);
        }
        rows.push(row);
    }
    rows
}

/// Gathers the rows, or the columns, whose cells are in the same places.
fn rectangles(cells: CellSet, kind: HouseKind) -> Vec<CellSet> {
    let place = |cell: Zone| if kind == HouseKind::Row { cell.column() } else { cell.row() };
    let parts = kind.houses().map(|house| house.cells() & cells).filter(|part| !part.is_empty());
    let groups = gather(parts.map(|part| (part.iter().map(place).collect::<Vec<u8>>(), part)));
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// Gathers candidates by their cells or by their digits, whichever makes fewer groups.
pub fn in_few_groups(candidates: CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let (one_way, other_way) = (by_cells(candidates), by_digits(candidates));
    if other_way.len() <= one_way.len() { other_way } else { one_way }
}

/// Gathers the digits that are in the same cells.
fn by_cells(candidates: CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let digits = Digit::all().filter(|&digit| !candidates[digit].is_empty());
    gather(digits.map(|digit| (candidates[digit], DigitSet::of(digit))))
}

/// Gathers the cells that have the same digits.
fn by_digits(candidates: CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let cells = candidates.cells().iter();
    let groups = gather(cells.map(|cell| (candidates.digits_in(cell), CellSet::of(cell))));
    groups.into_iter().map(|(digits, cells)| (cells, digits)).collect()
}

/// Unites the sets that have equal keys.
fn gather<Key: PartialEq, Set: std::ops::BitOrAssign>(
    items: impl Iterator<Item = (Key, Set)>,
) -> Vec<(Key, Set)> {
    let mut groups: Vec<(Key, Set)> = Vec::new();
    for (key, set) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, group)) => *group |= set,
            None => groups.push((key, set)),
        }
    }
    groups
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<String>>().join(separator)
}
