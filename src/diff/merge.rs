//! Merging, line by line, two texts that were made from one base.

use std::ops::Range;
use std::time::Instant;

use similar::{
    DiffTag, MergeResolution, TextMergeConfig, capture_diff_slices, capture_diff_slices_deadline,
};

use super::lines::ALGORITHM;

#[derive(Debug)]
pub struct Merge {
    pieces: Vec<Piece>,
}

#[derive(Debug)]
enum Piece {
    Settled(String),
    Clash(Clash),
}

/// Lines that both sides have changed, each in its own way.
#[derive(Debug)]
pub struct Clash {
    /// Where it starts in my text, from 1.
    pub line: usize,
    /// Empty if each side has only added lines here.
    pub base: String,
    pub mine: String,
    pub theirs: String,
}

/// What to keep of a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Choice {
    Mine,
    Theirs,
    /// Theirs, which was published first, and then mine.
    Both,
}

impl Merge {
    /// `None` if the two sides cannot be compared with the base by the deadline.
    pub fn of(base: &str, mine: &str, theirs: &str, deadline: Instant) -> Option<Self> {
        let [base, mine, theirs] = [base, mine, theirs].map(with_last_line_ended);
        if !is_compared_by(deadline, &base, &mine) || !is_compared_by(deadline, &base, &theirs) {
            return None;
        }
        let merge =
            TextMergeConfig::default().algorithm(ALGORITHM).merge_lines(&base, &mine, &theirs);
        let base_lines = |lines: Range<usize>| lines.filter_map(|at| merge.base_line(at)).collect();
        let my_lines = |lines: Range<usize>| lines.filter_map(|at| merge.ours_line(at)).collect();
        let their_lines =
            |lines: Range<usize>| lines.filter_map(|at| merge.theirs_line(at)).collect();
        let mut pieces = Vec::new();
        for region in merge.regions() {
            pieces.push(match region.resolution() {
                MergeResolution::Conflict => settle_neighbours(Clash {
                    line: region.ours_range().start + 1,
                    base: base_lines(region.base_range()),
                    mine: my_lines(region.ours_range()),
                    theirs: their_lines(region.theirs_range()),
                }),
                MergeResolution::Theirs => Piece::Settled(their_lines(region.theirs_range())),
                _ => Piece::Settled(my_lines(region.ours_range())),
            });
        }
        Some(Self { pieces })
    }

    pub fn clashes(&self) -> impl Iterator<Item = &Clash> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Clash(clash) => Some(clash),
            Piece::Settled(_) => None,
        })
    }

    /// `None` if a clash has no choice, since nobody's words are dropped unasked.
    pub fn text(&self, choose: impl Fn(&Clash) -> Option<Choice>) -> Option<String> {
        let mut text = String::new();
        for piece in &self.pieces {
            match piece {
                Piece::Settled(lines) => text += lines,
                Piece::Clash(clash) => match choose(clash)? {
                    Choice::Mine => text += &clash.mine,
                    Choice::Theirs => text += &clash.theirs,
                    Choice::Both => text.extend([clash.theirs.as_str(), &clash.mine]),
                },
            }
        }
        Some(text)
    }
}

/// `similar` cannot stop a merge once it has begun, so its slow part is tried first with a deadline.
fn is_compared_by(deadline: Instant, base: &str, side: &str) -> bool {
    let [base, side] = [base, side].map(|text| text.lines().collect::<Vec<&str>>());
    capture_diff_slices_deadline(ALGORITHM, &base, &side, Some(deadline));
    Instant::now() < deadline
}

/// `similar`, like git, takes changes to neighbouring lines for a clash. A room is so few lines that
/// one author's new wording would nearly always clash with the other's new exit.
fn settle_neighbours(clash: Clash) -> Piece {
    let settled = carry_rewording(&clash.base, &clash.mine, &clash.theirs)
        .or_else(|| carry_rewording(&clash.base, &clash.theirs, &clash.mine));
    settled.map_or(Piece::Clash(clash), Piece::Settled)
}

/// `other`, with the lines that `reworded` has changed in place. `None` if `other` has changed one
/// of them too, or if `reworded` has added or removed lines, since their place would be a guess.
fn carry_rewording(base: &str, reworded: &str, other: &str) -> Option<String> {
    let [base, reworded, mut other] =
        [base, reworded, other].map(|text| text.split_inclusive('\n').collect::<Vec<&str>>());
    if reworded.len() != base.len() {
        return None;
    }
    for operation in capture_diff_slices(ALGORITHM, &base, &other) {
        let (old, new) = (operation.old_range(), operation.new_range());
        if base[old.clone()] == reworded[old.clone()] {
            continue;
        }
        if operation.tag() != DiffTag::Equal {
            return None;
        }
        other[new].copy_from_slice(&reworded[old]);
    }
    Some(other.concat())
}

/// Otherwise, adding a line at the end would also count as a change to the one before it.
fn with_last_line_ended(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") }
}
