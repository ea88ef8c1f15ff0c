//! Merging, line by line, two texts that were made from one base.

use std::ops::Range;

use similar::{MergeResolution, TextMergeConfig};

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
    pub fn of(base: &str, mine: &str, theirs: &str) -> Self {
        let [base, mine, theirs] = [base, mine, theirs].map(with_last_line_ended);
        let merge =
            TextMergeConfig::default().algorithm(ALGORITHM).merge_lines(&base, &mine, &theirs);
        let base_lines = |lines: Range<usize>| lines.filter_map(|at| merge.base_line(at)).collect();
        let my_lines = |lines: Range<usize>| lines.filter_map(|at| merge.ours_line(at)).collect();
        let their_lines =
            |lines: Range<usize>| lines.filter_map(|at| merge.theirs_line(at)).collect();
        let mut pieces = Vec::new();
        for region in merge.regions() {
            pieces.push(match region.resolution() {
                MergeResolution::Conflict => Piece::Clash(Clash {
                    line: region.ours_range().start + 1,
                    base: base_lines(region.base_range()),
                    mine: my_lines(region.ours_range()),
                    theirs: their_lines(region.theirs_range()),
                }),
                MergeResolution::Theirs => Piece::Settled(their_lines(region.theirs_range())),
                _ => Piece::Settled(my_lines(region.ours_range())),
            });
        }
        Self { pieces }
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

/// Otherwise, adding a line at the end would also count as a change to the one before it.
fn with_last_line_ended(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") }
}
