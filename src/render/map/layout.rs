//! Places a map's rooms, labels and arrows.
//!
//! Everything in a row has its own stretch of that row, and an arrow crosses a row straight down its
//! own. It slants only in the gaps between rows, where there is nothing. So no arrow passes behind a
//! room or another arrow's label, and each passes through its own label.

use std::collections::VecDeque;

use indexmap::IndexSet;
use typed_index_collections::ti_vec;

use super::arrows::{Arrow, arrows};
use super::rows::{Occupant, Row, rows};
use super::style::{ROOM_FONT, ROOM_HEIGHT};
use crate::limits::{MOST_ROOMS_LAID_OUT, MOST_ROWS_CROSSED};
use crate::render::path::Point;
use crate::render::scene::Rect;
use crate::scenario::Chart;
use crate::scenario::model::ByRoom;

const MARGIN: i32 = 16;
/// Between two things in a row.
const SPACING: i32 = 12;
/// Between two rows, at least and at most. It grows with how far the arrows slant there.
const GAPS: (i32, i32) = (22, 90);
/// How far an arrow goes on straight into a gap before it turns.
const STRAIGHT: f64 = 9.0;
/// Between the ends of two arrows on one side of a room.
const PORT_SPACING: i32 = 11;

pub struct Plan {
    pub width: i32,
    pub height: i32,
    pub rooms: ByRoom<Rect>,
    pub arrows: Vec<Arrow>,
}

/// `None` if the chart is too large.
pub fn lay_out(chart: &Chart, captions: &ByRoom<String>) -> Option<Plan> {
    if !(1..=MOST_ROOMS_LAID_OUT).contains(&chart.rooms.len()) {
        return None;
    }
    // With every arrow drawn away from the start there is no cycle, and the start stays on top.
    let order = discovery_order(chart);
    let arrows = arrows(chart, &order)?;
    if rows_crossed(&arrows, &order) > MOST_ROWS_CROSSED {
        return None;
    }
    let widths = room_widths(captions, &arrows);
    let rows = rows(&widths, &arrows)?;
    let rooms = widths.iter().map(|&width| Rect::new(0, 0, width, ROOM_HEIGHT)).collect();
    let mut plan = Plan { width: 0, height: 0, rooms, arrows };
    plan.place(&rows);
    plan.attach_arrows();
    Some(plan)
}

/// A room is wide enough for its name, and for the arrows on either side of it.
fn room_widths(captions: &ByRoom<String>, arrows: &[Arrow]) -> ByRoom<i32> {
    let mut ends: ByRoom<(i32, i32)> = ti_vec![(0, 0); captions.len()];
    for arrow in arrows {
        ends[arrow.lower].0 += 1;
        ends[arrow.upper].1 += 1;
    }
    let width = |(caption, (above, below)): (&String, (i32, i32))| {
        (ROOM_FONT.width(caption).ceil() as i32 + 22).max(PORT_SPACING * (above.max(below) + 1))
    };
    captions.iter().zip(ends).map(width).collect()
}

impl Plan {
    fn size_of(&self, occupant: Occupant) -> Rect {
        match occupant {
            Occupant::Room(room) => self.rooms[room],
            Occupant::Label(arrow) => self.arrows[arrow].label_box,
            Occupant::Line(_) => Rect::new(0, 0, 0, 0),
        }
    }

    /// The middle of each thing in a row. It keeps dagre's order, and mends its overlaps.
    fn spread(&self, row: &Row) -> Vec<i32> {
        let mut first_free = i32::MIN;
        let place = |&(occupant, suggested): &(Occupant, f64)| {
            let width = self.size_of(occupant).width;
            let left = (suggested as i32 - width / 2).max(first_free);
            first_free = left + width + SPACING;
            left + width / 2
        };
        row.iter().map(place).collect()
    }

    fn place(&mut self, rows: &[Row]) {
        let middles: Vec<Vec<i32>> = rows.iter().map(|row| self.spread(row)).collect();
        let left_edge =
            |(row, middles): (&Row, &Vec<i32>)| middles[0] - self.size_of(row[0].0).width / 2;
        let shift = MARGIN - rows.iter().zip(&middles).map(left_edge).min().unwrap_or(0);

        // Where each arrow is, as it goes down from row to row.
        let mut abscissas: Vec<i32> = vec![0; self.arrows.len()];
        for (row, middles) in rows.iter().zip(middles) {
            let placed: Vec<(Occupant, i32)> =
                row.iter().zip(middles).map(|((occupant, _), x)| (*occupant, x + shift)).collect();
            let slant = self.go_down_to(&placed, &mut abscissas);
            let top = if self.height == 0 {
                MARGIN
            } else {
                self.height + (GAPS.0 + slant / 10).min(GAPS.1)
            };
            let height =
                row.iter().map(|(occupant, _)| self.size_of(*occupant).height).max().unwrap_or(0);
            for (occupant, x) in placed {
                self.occupy(occupant, x, top, height);
            }
            self.height = top + height;
        }
        self.width += MARGIN;
        self.height += MARGIN;
    }

    /// Brings the arrows to a row, and says how far the one that slants most goes sideways.
    fn go_down_to(&self, row: &[(Occupant, i32)], abscissas: &mut [i32]) -> i32 {
        let mut slant = 0;
        for &(occupant, x) in row {
            match occupant {
                Occupant::Line(arrow) | Occupant::Label(arrow) => {
                    slant = slant.max((x - abscissas[arrow]).abs());
                    abscissas[arrow] = x;
                }
                Occupant::Room(room) => {
                    for (arrow, abscissa) in self.arrows.iter().zip(&mut *abscissas) {
                        if arrow.lower == room {
                            slant = slant.max((x - *abscissa).abs());
                        } else if arrow.upper == room {
                            *abscissa = x;
                        }
                    }
                }
            }
        }
        slant
    }

    fn occupy(&mut self, occupant: Occupant, x: i32, top: i32, row_height: i32) {
        let Rect { width, height, .. } = self.size_of(occupant);
        let rect = Rect::new(x - width / 2, top + (row_height - height) / 2, width, height);
        self.width = self.width.max(rect.x + width);
        let arrow = match occupant {
            Occupant::Room(room) => {
                self.rooms[room] = rect;
                return;
            }
            Occupant::Label(arrow) => {
                self.arrows[arrow].label_box = rect;
                arrow
            }
            Occupant::Line(arrow) => arrow,
        };
        let (x, top, bottom) = (f64::from(x), f64::from(top), f64::from(top + row_height));
        let heights = if row_height == 0 {
            vec![top]
        } else {
            vec![top - STRAIGHT, top, bottom, bottom + STRAIGHT]
        };
        self.arrows[arrow].points.extend(heights.into_iter().map(|y| (x, y)));
    }

    /// Spreads the ends of arrows along the top and the bottom of each room, in the order in which
    /// they come, so that they do not cross there.
    fn attach_arrows(&mut self) {
        for (room, rect) in self.rooms.iter_enumerated() {
            let (top, bottom) = (f64::from(rect.y), f64::from(rect.y + rect.height));
            let leaving = self.arrows.iter_mut().filter(|arrow| arrow.upper == room);
            for (points, x) in ports(leaving, rect, |points| points.first()) {
                points.splice(..0, [(x, bottom), (x, bottom + STRAIGHT)]);
            }
            let arriving = self.arrows.iter_mut().filter(|arrow| arrow.lower == room);
            for (points, x) in ports(arriving, rect, |points| points.last()) {
                points.extend([(x, top - STRAIGHT), (x, top)]);
            }
        }
    }
}

/// The points of each arrow, with the abscissa at which it meets the room.
fn ports<'a>(
    arrows: impl Iterator<Item = &'a mut Arrow>,
    room: &Rect,
    nearest: fn(&[Point]) -> Option<&Point>,
) -> impl Iterator<Item = (&'a mut Vec<Point>, f64)> {
    let mut lines: Vec<&mut Vec<Point>> = arrows.map(|arrow| &mut arrow.points).collect();
    lines.sort_by_key(|points| nearest(points).map(|&(x, _)| x as i32));
    let (left, step) = (f64::from(room.x), f64::from(room.width) / (lines.len() + 1) as f64);
    lines
        .into_iter()
        .zip(1..)
        .map(move |(points, place)| (points, (left + step * f64::from(place)).floor()))
}

/// For each room, when a breadth-first walk from the start meets it.
fn discovery_order(chart: &Chart) -> ByRoom<usize> {
    let successors = chart.successors();
    let mut met: IndexSet<_> = IndexSet::new();
    for start in successors.keys() {
        let mut queue = VecDeque::from([start]);
        while let Some(room) = queue.pop_front() {
            if met.insert(room) {
                queue.extend(&successors[room]);
            }
        }
    }
    successors.keys().filter_map(|room| met.get_index_of(&room)).collect()
}

/// dagre adds a node wherever an edge crosses a row, so this is what its time depends on.
fn rows_crossed(arrows: &[Arrow], order: &ByRoom<usize>) -> usize {
    let mut from_the_top: Vec<&Arrow> = arrows.iter().collect();
    from_the_top.sort_by_key(|arrow| order[arrow.upper]);
    let mut rows: ByRoom<usize> = ti_vec![0; order.len()];
    for arrow in from_the_top {
        rows[arrow.lower] = rows[arrow.lower].max(rows[arrow.upper] + 1);
    }
    arrows.iter().map(|arrow| rows[arrow.lower] - rows[arrow.upper]).sum()
}
