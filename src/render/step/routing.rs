//! Finds an arrow's way between the digits. It tries a few dozen bows, and keeps the one that
//! crosses the least, so that a route is always one smooth curve.

use std::sync::LazyLock;

use super::geometry::{CELL, GRID, HEIGHT, MARGIN};
use crate::render::coverage::{Point, between, distance};
use crate::render::scene::Rect;

/// Each is worth what it costs to run over it for a pixel.
#[derive(Clone, Copy)]
pub enum Obstacle {
    GridLine = 1,
    /// An arrow along one of these could hardly be seen.
    BoxLine = 4,
    /// Two arrows in one lane could not be told apart.
    Arrow = 10,
    Digit = 12,
    Disc = 40,
}

/// How far from the straight line an arrow may run. These fall between the rows of a pad, or just
/// inside or outside the edge of a cell, whichever row the arrow starts from.
const LANES: [f64; 15] =
    [0.0, -8.0, 8.0, -13.0, 13.0, -16.0, 16.0, -23.0, 23.0, -29.0, 29.0, -32.0, 32.0, -39.0, 39.0];
/// How soon an arrow reaches its lane: gently, or sharply.
const RAMPS: [f64; 2] = [20.0, 11.0];
/// An arrow no longer than this stays near one cell, and is a single arc.
const LONGEST_ARC: f64 = 56.0;
/// An arrow needs this much room between two discs to show its style and its head.
const SHORTEST_VISIBLE: f64 = 15.0;
const SAMPLE_SPACING: f64 = 4.0;
const SIDE: usize = HEIGHT as usize;

pub struct Router {
    /// What lies on each pixel.
    costs: Vec<u8>,
    disc_radius: f64,
}

impl Router {
    pub fn new(disc_radius: f64) -> Self {
        static GRID_LINES: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let mut router = Router { costs: vec![0; SIDE * SIDE], disc_radius: 0.0 };
            for line in 0..=9 {
                let (obstacle, width) =
                    if line % 3 == 0 { (Obstacle::BoxLine, 5) } else { (Obstacle::GridLine, 3) };
                let at = MARGIN + line * CELL - width / 2;
                router.avoid(Rect::new(at, MARGIN, width, GRID), obstacle);
                router.avoid(Rect::new(MARGIN, at, GRID, width), obstacle);
            }
            router.costs
        });
        Self { costs: GRID_LINES.clone(), disc_radius }
    }

    /// `area` is inside the picture.
    pub fn avoid(&mut self, area: Rect, obstacle: Obstacle) {
        for y in area.y..area.y + area.height {
            let start = y as usize * SIDE + area.x as usize;
            for cost in &mut self.costs[start..start + area.width as usize] {
                *cost = (*cost).max(obstacle as u8);
            }
        }
    }

    /// The points of a curve from the edge of one disc to the edge of another, given their middles.
    /// Later arrows avoid it.
    pub fn route(&mut self, from: Point, to: Point) -> Vec<Point> {
        let mut best =
            Best { cost: f64::INFINITY, points: vec![from, to], lanes: Lanes::default() };
        let mut consider = |lanes: Lanes| {
            if lanes.detour() >= best.cost {
                return best.lanes;
            }
            let mut points = lanes.points(from, to);
            let last = points.len() - 1;
            points[0] = toward(from, points[1], self.disc_radius);
            points[last] = toward(to, points[last - 1], self.disc_radius);
            if let Some(cost) = self.cost(&points, lanes.detour(), best.cost) {
                best = Best { cost, points, lanes };
            }
            best.lanes
        };
        let is_arc = distance(from, to) <= LONGEST_ARC;
        let mut chosen = Lanes::default();
        for lane in LANES {
            for &ramp in if is_arc { &RAMPS[..1] } else { &RAMPS } {
                chosen = consider(Lanes { first: lane, second: lane, ramp });
            }
        }
        // Along a row or a column a lane stays clear all the way. Across a box, an arrow may need to swerve.
        if !is_arc && from.0 != to.0 && from.1 != to.1 {
            LANES.into_iter().for_each(|first| chosen = consider(Lanes { first, ..chosen }));
            LANES.into_iter().for_each(|second| chosen = consider(Lanes { second, ..chosen }));
        }
        for_each_sample(&best.points, |(x, y), _| {
            self.avoid(Rect::around((x as i32, y as i32), 5, 5), Obstacle::Arrow);
            true
        });
        best.points
    }

    /// The place on a curve, or just beside it, where a label hides the least. Later labels avoid it.
    pub fn place_label(&mut self, points: &[Point], width: i32, height: i32) -> Rect {
        const ASIDE: [(i32, i32); 5] = [(0, 0), (0, -6), (0, 6), (-7, 0), (7, 0)];
        let mut samples = Vec::new();
        for_each_sample(points, |(x, y), _| {
            samples.push((x as i32, y as i32));
            true
        });
        // The middle of the curve is tried first, and its head is left clear.
        let middle = (samples.len() - 1) / 2;
        let mut tried: Vec<usize> = (0..=middle * 3 / 2).skip(middle / 3).collect();
        tried.sort_by_key(|index| index.abs_diff(middle));
        let mut best = (u32::MAX, Rect::around(samples[middle], width, height));
        for index in tried.into_iter().step_by(1 + samples.len() / 24) {
            for (dx, dy) in ASIDE {
                let inside = |at: i32| at.clamp(MARGIN, MARGIN + GRID);
                let (x, y) = samples[index];
                let label = Rect::around((inside(x + dx), inside(y + dy)), width, height);
                // A label on its arrow hides some of it, and is still the plainer for being there.
                let strays = if (dx, dy) == (0, 0) { 0 } else { 700 };
                let cost = self.hidden_by(label) + strays + 4 * index.abs_diff(middle) as u32;
                if cost < best.0 {
                    best = (cost, label);
                }
            }
        }
        self.avoid(best.1, Obstacle::Disc);
        best.1
    }

    /// `area` is inside the picture.
    fn hidden_by(&self, area: Rect) -> u32 {
        let row =
            |y: i32| &self.costs[y as usize * SIDE + area.x as usize..][..area.width as usize];
        (area.y..area.y + area.height).flat_map(row).map(|&cost| u32::from(cost)).sum()
    }

    /// `None` if the curve leaves the grid, is too short to see, or costs `limit` or more.
    fn cost(&self, points: &[Point], mut cost: f64, limit: f64) -> Option<f64> {
        let inside = f64::from(MARGIN + 2)..f64::from(MARGIN + GRID - 1);
        let mut length = 0.0;
        let is_whole = for_each_sample(points, |(x, y), step| {
            if cost >= limit || !inside.contains(&x) || !inside.contains(&y) {
                return false;
            }
            cost += f64::from(self.costs[(y as u32 * SIDE as u32 + x as u32) as usize]) * step;
            length += step;
            true
        });
        (is_whole && length >= SHORTEST_VISIBLE && cost < limit).then_some(cost)
    }
}

struct Best {
    cost: f64,
    points: Vec<Point>,
    lanes: Lanes,
}

/// How far aside a bow runs near its start and near its end, and how soon it gets there.
#[derive(Clone, Copy, Default)]
struct Lanes {
    first: f64,
    second: f64,
    ramp: f64,
}

impl Lanes {
    fn detour(self) -> f64 {
        self.first.abs().max(self.second.abs()) + 2.0 * (self.first - self.second).abs()
    }

    fn points(self, from: Point, to: Point) -> Vec<Point> {
        let length = distance(from, to);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let at = |along: f64, aside: f64| {
            (from.0 + dx * along - dy * aside, from.1 + dy * along + dx * aside)
        };
        if length <= LONGEST_ARC {
            return vec![from, at(length / 2.0, self.first), to];
        }
        let ramp = self.ramp.min(length / 5.0);
        vec![
            from,
            at(ramp, self.first),
            at(2.0 * ramp, self.first),
            at(length - 2.0 * ramp, self.second),
            at(length - ramp, self.second),
            to,
        ]
    }
}

/// Visits points along the curve that `Path::curve` draws, each with the length that it stands for.
/// Returns false as soon as `visit` does.
fn for_each_sample(points: &[Point], mut visit: impl FnMut(Point, f64) -> bool) -> bool {
    let (mut start, last) = (points[0], points.len() - 1);
    for (index, &corner) in points.iter().enumerate().skip(1) {
        let end = if index == last { corner } else { between(corner, points[index + 1], 0.5) };
        let length =
            (distance(start, corner) + distance(corner, end)).midpoint(distance(start, end));
        let count = (length / SAMPLE_SPACING) as u32 + 1;
        let share = 1.0 / f64::from(count);
        for sample in 0..count {
            let part = (f64::from(sample) + 0.5) * share;
            let point = between(between(start, corner, part), between(corner, end, part), part);
            if !visit(point, length * share) {
                return false;
            }
        }
        start = end;
    }
    true
}

fn toward(start: Point, target: Point, length: f64) -> Point {
    between(start, target, length / distance(start, target))
}
