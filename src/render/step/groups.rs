//! The bars that tie the candidates of a chain's group together.

use super::annotations::Annotations;
use super::geometry::{CELL, Pad, middle};
use crate::render::palette::Ink;
use crate::render::scene::{Rect, Scene};
use crate::sudoku::{Node, Zone};

pub fn draw(scene: &mut Scene, annotations: &Annotations, pad: Pad) {
    let nodes = annotations.links.iter().flat_map(|(_, link)| [link.from, link.to]);
    let bars: Vec<Rect> = nodes.filter_map(|node| bar(node, pad)).collect();
    for &bar in &bars {
        scene.framed_box(bar, pad.pitch / 2, 1, Ink::Blue, Ink::Band);
    }
    // A bar breaks off on each side of a large digit that stands between its two ends.
    for bar in bars.into_iter().filter(|bar| bar.width.max(bar.height) > 2 * CELL) {
        let is_crossed = |cell: &Zone| {
            let (x, y) = middle(*cell);
            (x - bar.x - bar.width / 2).abs() < CELL / 2
                && (y - bar.y - bar.height / 2).abs() < CELL / 2
        };
        let Some(cell) = Zone::cells().find(is_crossed) else { continue };
        if annotations.board.large_digit(cell).is_some() {
            let (width, height) =
                if bar.width > bar.height { (31, CELL - 1) } else { (CELL - 1, 35) };
            scene.rect(Rect::around(middle(cell), width, height), annotations.background(cell));
        }
    }
}

/// What covers a group that lies in one line of one box.
pub fn bar(Node { cells, digit }: Node, pad: Pad) -> Option<Rect> {
    let (first, last) = (cells.first()?, cells.iter().last()?);
    let in_line = cells.iter().all(|cell| cell.row() == first.row())
        || cells.iter().all(|cell| cell.column() == first.column());
    let (start, end) = (pad.slot(first, digit), pad.slot(last, digit));
    (first != last && in_line && first.box_index() == last.box_index()).then(|| {
        Rect::new(start.x, start.y, end.x + end.width - start.x, end.y + end.height - start.y)
    })
}
