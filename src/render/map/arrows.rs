//! Which arrows a map has, and the words on each.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use super::style::{LABEL_FONT, LABEL_LINE_HEIGHT, WIDEST_LABEL, drawable};
use crate::limits::MOST_ARROWS_LAID_OUT;
use crate::render::path::Point;
use crate::render::scene::Rect;
use crate::scenario::model::{ByRoom, RoomId};
use crate::scenario::{Chart, Link, LinkKind};

pub struct Arrow {
    /// The room that is drawn above the other.
    pub upper: RoomId,
    pub lower: RoomId,
    pub kind: LinkKind,
    pub points_down: bool,
    pub points_up: bool,
    pub label: Vec<String>,
    /// It has its size from the start, and gets its place from the layout.
    pub label_box: Rect,
    /// From the upper room to the lower one.
    pub points: Vec<Point>,
}

/// One arrow for each pair of rooms, way and kind of link. Two open exits that mirror each other make
/// one. Of two rooms, the earlier in `order` is above. `None` if there are too many.
pub fn arrows(chart: &Chart, order: &ByRoom<usize>) -> Option<Vec<Arrow>> {
    let mut words: BTreeMap<(RoomId, RoomId, LinkKind), IndexSet<String>> = BTreeMap::new();
    for link in chart.links.iter().filter(|link| link.from != link.to) {
        let of_way = words.entry((link.from, link.to, link.kind)).or_default();
        if of_way.len() < 4 {
            of_way.extend(Some(words_of(link)).filter(|text| !text.is_empty()));
        }
    }
    let mut arrows = Vec::new();
    for (&(from, to, kind), there) in &words {
        let back = words.get(&(to, from, kind)).filter(|_| kind == LinkKind::Open);
        let points_down = order[from] < order[to];
        let label = match back {
            Some(_) if !points_down => continue,
            Some(back) => [wrapped("↓ ", there, 1), wrapped("↑ ", back, 1)].concat(),
            None => wrapped("", there, 3),
        };
        if arrows.len() == MOST_ARROWS_LAID_OUT {
            return None;
        }
        let (upper, lower) = if points_down { (from, to) } else { (to, from) };
        arrows.push(Arrow {
            upper,
            lower,
            kind,
            points_down,
            points_up: back.is_some() || !points_down,
            label_box: box_for(&label),
            label,
            points: Vec::new(),
        });
    }
    Some(arrows)
}

fn words_of(Link { alias, label, .. }: &Link) -> String {
    let both = if alias.is_empty() || label.is_empty() {
        format!("{alias}{label}")
    } else {
        format!("{alias} [{label}]")
    };
    drawable(&both)
}

fn wrapped(prefix: &str, words: &IndexSet<String>, most_lines: usize) -> Vec<String> {
    if words.is_empty() {
        return Vec::new();
    }
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    LABEL_FONT.wrap(&format!("{prefix}{}", words.join(" | ")), WIDEST_LABEL, most_lines)
}

/// A box at the origin, of the size that these lines need.
fn box_for(label: &[String]) -> Rect {
    let widths = label.iter().map(|line| LABEL_FONT.width(line.trim_end()).ceil() as i32);
    match widths.max() {
        Some(width) => Rect::new(0, 0, width + 10, label.len() as i32 * LABEL_LINE_HEIGHT + 4),
        None => Rect::new(0, 0, 0, 0),
    }
}
