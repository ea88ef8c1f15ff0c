//! Finds an arrow's way between the digits. It tries a few dozen bows, and keeps the one that
//! crosses the least, so that a route is always one smooth curve.

use super::geometry::{CELL, GRID, HEIGHT, MARGIN};
use crate::render::path::Point;
use crate::render::scene::Rect;

/// Each is worth what it costs to run over it for a pixel.
#[derive(Clone, Copy)]
pub enum Obstacle {
    GridLine = 1,
    Arrow = 4,
    Digit = 12,
    Disc = 40,
}

/// How far from the straight line an arrow may run. These fall between the rows of a pad, or just
/// inside or outside the edge of a cell, whichever row the arrow starts from.
const LANES: [f64; 15] =
    [0.0, -8.0, 8.0, -13.0, 13.0, -16.0, 16.0, -23.0, 23.0, -29.0, 29.0, -32.0, 32.0, -39.0, 39.0];
/// An arrow no longer than this stays near one cell, and is a single arc.
const LONGEST_ARC: f64 = 56.0;
/// An arrow needs this much room between two discs to show its style and its head.
const SHORTEST_VISIBLE: f64 = 15.0;
const SAMPLE_SPACING: f64 = 3.0;
const SIDE: usize = HEIGHT as usize;

pub struct Router {
    /// What lies on each pixel.
    costs: Vec<u8>,
    disc_radius: f64,
}

impl Router {
    pub fn new(disc_radius: f64) -> Self {
        let mut router = Self { costs: vec![0; SIDE * SIDE], disc_radius };
        for line in 0..=9 {
            let at = MARGIN + line * CELL - 1;
            router.avoid(Rect::new(at, MARGIN, 3, GRID), Obstacle::GridLine);
            router.avoid(Rect::new(MARGIN, at, GRID, 3), Obstacle::GridLine);
        }
        router
    }

    /// `area` is inside the picture.
    pub fn avoid(&mut self, area: Rect, obstacle: Obstacle) {
        let rows = self.costs.chunks_exact_mut(SIDE).skip(area.y as usize);
        for row in rows.take(area.height as usize) {
            for cost in &mut row[area.x as usize..][..area.width as usize] {
                *cost = (*cost).max(obstacle as u8);
            }
        }
    }

    /// The points of a curve from the edge of one disc to the edge of another, given their middles.
    /// Later arrows avoid it.
    pub fn route(&mut self, from: Point, to: Point) -> Vec<Point> {
        let mut best = (f64::INFINITY, vec![from, to]);
        for (mut points, detour) in bows(from, to) {
            let last = points.len() - 1;
            points[0] = toward(from, points[1], self.disc_radius);
            points[last] = toward(to, points[last - 1], self.disc_radius);
            if let Some(cost) = self.cost(&points, detour, best.0) {
                best = (cost, points);
            }
        }
        let (_, points) = best;
        for ((x, y), _) in samples(&points) {
            self.avoid(Rect::around((x as i32, y as i32), 5, 5), Obstacle::Arrow);
        }
        points
    }

    /// `None` if the curve leaves the grid, is too short to see, or costs `limit` or more.
    fn cost(&self, points: &[Point], mut cost: f64, limit: f64) -> Option<f64> {
        let inside = f64::from(MARGIN + 2)..f64::from(MARGIN + GRID - 1);
        let mut length = 0.0;
        for ((x, y), step) in samples(points) {
            if cost >= limit || !inside.contains(&x) || !inside.contains(&y) {
                return None;
            }
            cost += f64::from(self.costs[y as usize * SIDE + x as usize]) * step;
            length += step;
        }
        (length >= SHORTEST_VISIBLE && cost < limit).then_some(cost)
    }
}

/// The curves to try, each with what its detour costs.
fn bows(from: Point, to: Point) -> Vec<(Vec<Point>, f64)> {
    let length = distance(from, to);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let at = |along: f64, aside: f64| {
        (from.0 + dx * along - dy * aside, from.1 + dy * along + dx * aside)
    };
    if length <= LONGEST_ARC {
        let arc = |aside: f64| (vec![from, at(length / 2.0, aside), to], aside.abs());
        return LANES.map(arc).to_vec();
    }
    let mut bows = Vec::new();
    // Along a row or a column a lane stays clear all the way. Across a box, an arrow may need to swerve.
    let is_slanted = dx != 0.0 && dy != 0.0;
    for first in LANES {
        for second in LANES.into_iter().filter(|&second| is_slanted || second == first) {
            for ramp in [20.0, 11.0] {
                let ramp = f64::min(ramp, length / 5.0);
                let points = vec![
                    from,
                    at(ramp, first),
                    at(2.0 * ramp, first),
                    at(length - 2.0 * ramp, second),
                    at(length - ramp, second),
                    to,
                ];
                bows.push((points, first.abs().max(second.abs()) + 2.0 * (first - second).abs()));
            }
        }
    }
    bows
}

/// Points along the curve that `Path::curve` draws, each with the length that it stands for.
fn samples(points: &[Point]) -> impl Iterator<Item = (Point, f64)> {
    let halfway = |index: usize| between(points[index], points[index + 1], 0.5);
    let last = points.len() - 1;
    (1..=last).flat_map(move |index| {
        let start = if index == 1 { points[0] } else { halfway(index - 1) };
        let (corner, end) =
            (points[index], if index == last { points[last] } else { halfway(index) });
        let length =
            (distance(start, corner) + distance(corner, end)).midpoint(distance(start, end));
        let count = (length / SAMPLE_SPACING) as u32 + 1;
        (0..count).map(move |sample| {
            let part = (f64::from(sample) + 0.5) / f64::from(count);
            let point = between(between(start, corner, part), between(corner, end, part), part);
            (point, length / f64::from(count))
        })
    })
}

fn distance(one: Point, other: Point) -> f64 {
    ((other.0 - one.0).powi(2) + (other.1 - one.1).powi(2)).sqrt()
}

fn between(one: Point, other: Point, part: f64) -> Point {
    (one.0 + (other.0 - one.0) * part, one.1 + (other.1 - one.1) * part)
}

fn toward(start: Point, target: Point, length: f64) -> Point {
    between(start, target, length / distance(start, target))
}
