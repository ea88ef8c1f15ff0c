//! The arrows of a chain, with their numbers.

use super::annotations::{Annotations, Emphasis};
use super::geometry::{Pad, middle};
use super::groups::bar;
use super::routing::{Obstacle, Router};
use crate::limits::LONGEST_PLAIN_CHAIN;
use crate::render::coverage::distance;
use crate::render::font::{Face, Font};
use crate::render::palette::Ink;
use crate::render::path::{LineStyle, Point};
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Link, Node, Zone};

const HEAD_LENGTH: f64 = 7.0;

#[derive(Default)]
pub struct Arrows {
    arrows: Vec<Arrow>,
    /// The number of the link that is being explained.
    current: Option<usize>,
}

struct Arrow {
    number: usize,
    points: Vec<Point>,
    style: LineStyle,
    /// Where its number is written, if it is.
    label: Option<Rect>,
}

impl Arrows {
    /// A short chain is numbered only if it `is_unrolled`.
    pub fn route(annotations: &Annotations, pad: Pad, is_unrolled: bool) -> Self {
        if annotations.links.is_empty() {
            return Self::default();
        }
        let mut router = Router::new(f64::from(pad.pitch + 1) / 2.0);
        mark_digits(&mut router, annotations, pad);
        let mut ends: Vec<(Point, Point, usize, bool)> = Vec::new();
        for (number, link) in &annotations.links {
            if let Some(bar) = bar(link.to, pad) {
                router.avoid(bar, Obstacle::Digit);
            }
            ends.extend(
                nearest_ends(link, pad).map(|(from, to)| (from, to, *number, link.is_strong)),
            );
        }
        // A short arrow has few ways to go, so it chooses first.
        ends.sort_by(|one, other| distance(one.0, one.1).total_cmp(&distance(other.0, other.1)));
        let mut arrows = Vec::with_capacity(ends.len());
        for (from, to, number, is_strong) in ends {
            let style = if is_strong { LineStyle::Solid } else { LineStyle::Dashed };
            arrows.push(Arrow { number, points: router.route(from, to), style, label: None });
        }
        if is_unrolled || arrows.len() > LONGEST_PLAIN_CHAIN {
            // A number would hide an arrow within a cell, and pass for one of its candidates.
            let is_within_a_cell = |number: usize| {
                annotations
                    .links
                    .iter()
                    .any(|(n, link)| *n == number && link.from.cells == link.to.cells)
            };
            for arrow in arrows.iter_mut().filter(|arrow| !is_within_a_cell(arrow.number)) {
                let width = if arrow.number < 10 { 11 } else { 15 };
                arrow.label = Some(router.place_label(&arrow.points, width, 11));
            }
        }
        Self { arrows, current: None }
    }

    pub fn stop_at(&mut self, link: usize) {
        self.arrows.retain(|arrow| arrow.number <= link);
        // The current arrow is drawn last, over any that it crosses.
        self.arrows.sort_by_key(|arrow| arrow.number);
        self.current = Some(link);
    }

    pub fn draw(&self, scene: &mut Scene) {
        const NUMBER: Font = Font::new(Face::Bold, 9);
        let ink =
            |arrow: &Arrow| if self.current == Some(arrow.number) { Ink::Red } else { Ink::Blue };
        for arrow in &self.arrows {
            scene.arrow(&arrow.points, arrow.style, HEAD_LENGTH, ink(arrow));
        }
        // A number is white on a small box, which no candidate is.
        for arrow in &self.arrows {
            let Some(label) = arrow.label else { continue };
            scene.rect(
                label,
                if self.current == Some(arrow.number) { Ink::Red } else { Ink::Muted },
            );
            scene.centred_text(&arrow.number.to_string(), NUMBER, label.middle(), Ink::Paper);
        }
    }
}

fn mark_digits(router: &mut Router, annotations: &Annotations, pad: Pad) {
    for cell in Zone::cells() {
        let entries = annotations.entries(cell);
        if annotations.is_large(cell, &entries) {
            router.avoid(Rect::around(middle(cell), 23, 29), Obstacle::Digit);
            continue;
        }
        for entry in entries {
            let slot = pad.slot(cell, entry.candidate.digit);
            match entry.emphasis {
                Emphasis::None => router.avoid(slot.inset(2), Obstacle::Digit),
                _ => router.avoid(slot.inset(1), Obstacle::Disc),
            }
        }
    }
}

/// An arrow between two groups joins their closest candidates.
fn nearest_ends(link: &Link, pad: Pad) -> Option<(Point, Point)> {
    let places = |node: Node| node.cells.iter().map(move |cell| pad.place(cell, node.digit));
    let pairs = places(link.from).flat_map(|from| places(link.to).map(move |to| (from, to)));
    let (from, to) = pairs
        .filter(|(from, to)| from != to)
        .min_by_key(|(from, to)| (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2))?;
    let centre = |(x, y): (i32, i32)| (f64::from(x) + 0.5, f64::from(y) + 0.5);
    Some((centre(from), centre(to)))
}
