//! The arrows of a chain, and the bars that tie a group's candidates together.

use super::annotations::{Annotations, Emphasis};
use super::geometry::{Pad, middle};
use super::routing::{Obstacle, Router};
use crate::render::palette::Ink;
use crate::render::path::{LineStyle, Point};
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Link, Node, Zone};

const HEAD_LENGTH: f64 = 7.0;

pub fn draw_groups(scene: &mut Scene, links: &[Link], pad: Pad) {
    for node in links.iter().flat_map(|link| [link.from, link.to]) {
        if let Some(bar) = bar(node, pad) {
            scene.framed_box(bar, pad.pitch / 2, 1, Ink::Blue, Ink::Band);
        }
    }
}

/// What covers a group that lies in one line of one box.
fn bar(Node { cells, digit }: Node, pad: Pad) -> Option<Rect> {
    let (first, last) = (cells.first()?, cells.iter().last()?);
    let in_line = cells.iter().all(|cell| cell.row() == first.row())
        || cells.iter().all(|cell| cell.column() == first.column());
    let (start, end) = (pad.slot(first, digit), pad.slot(last, digit));
    (first != last && in_line && first.box_index() == last.box_index()).then(|| {
        Rect::new(start.x, start.y, end.x + end.width - start.x, end.y + end.height - start.y)
    })
}

pub fn draw_arrows(scene: &mut Scene, annotations: &Annotations, pad: Pad) {
    if annotations.links.is_empty() {
        return;
    }
    let mut router = Router::new(f64::from(pad.pitch + 1) / 2.0);
    mark_digits(&mut router, annotations, pad);
    let mut arrows: Vec<(Point, Point, bool)> = Vec::new();
    for link in &annotations.links {
        if let Some(bar) = bar(link.to, pad) {
            router.avoid(bar, Obstacle::Digit);
        }
        arrows.extend(nearest_ends(link, pad).map(|(from, to)| (from, to, link.is_strong)));
    }
    // A short arrow has few ways to go, so it chooses first.
    let length = |&(from, to, _): &(Point, Point, bool)| (to.0 - from.0).hypot(to.1 - from.1);
    arrows.sort_by(|one, other| length(one).total_cmp(&length(other)));
    for (from, to, is_strong) in arrows {
        let style = if is_strong { LineStyle::Solid } else { LineStyle::Dashed };
        scene.arrow(&router.route(from, to), style, HEAD_LENGTH, Ink::Blue);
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
