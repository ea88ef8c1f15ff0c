//! Lines and arrowheads, which a scene places anywhere and never repeats.

use std::fmt::Write;

pub use super::coverage::Point;
use super::coverage::{self, Stroke, between, distance};

const LINE_WIDTH: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Solid,
    Dashed,
    Dotted,
}

impl LineStyle {
    /// The lengths of a dash and of a gap.
    fn dashes(self) -> Option<[f64; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([5.0, 3.0]),
            Self::Dotted => Some([2.0, 3.0]),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Segment {
    Line(Point),
    /// A quadratic curve: the corner that it bends toward, and its end.
    Bend(Point, Point),
}

#[derive(Clone, Debug)]
pub struct Path {
    start: Point,
    segments: Vec<Segment>,
    /// Without one, the path is filled.
    line: Option<LineStyle>,
}

impl Path {
    /// A line from the first point to the last, which bends smoothly toward each one between.
    pub fn curve(points: &[Point], style: LineStyle) -> Self {
        let bend = |[_, corner, next]: &[Point; 3]| {
            Segment::Bend(*corner, (corner.0.midpoint(next.0), corner.1.midpoint(next.1)))
        };
        let last = points.last().copied().map(Segment::Line);
        Self {
            start: points.first().copied().unwrap_or_default(),
            segments: points.array_windows().map(bend).chain(last).collect(),
            line: Some(style),
        }
    }

    /// The head, `length` long, of an arrow that comes from `from` and ends at `tip`.
    pub fn arrowhead(from: Point, tip: Point, length: f64) -> Self {
        /// In radians.
        const HALF_ANGLE: f64 = 0.42;
        let (x, y) = tip;
        let direction = (y - from.1).atan2(x - from.0);
        let corner =
            |angle: f64| Segment::Line((x - length * angle.cos(), y - length * angle.sin()));
        let segments = vec![corner(direction - HALF_ANGLE), corner(direction + HALF_ANGLE)];
        Self { start: tip, segments, line: None }
    }

    /// As an SVG element of this colour.
    pub fn element(&self, color: &str) -> String {
        let mut data = format!("M{:.1} {:.1}", self.start.0, self.start.1);
        for segment in &self.segments {
            match *segment {
                Segment::Line((x, y)) => write!(data, "L{x:.1} {y:.1}").ok(),
                Segment::Bend((cx, cy), (x, y)) => {
                    write!(data, "Q{cx:.1} {cy:.1} {x:.1} {y:.1}").ok()
                }
            };
        }
        let Some(line) = self.line else { return format!(r#"<path d="{data}z" fill="{color}"/>"#) };
        let dashes = line.dashes().map_or("none".to_owned(), |[dash, gap]| format!("{dash} {gap}"));
        format!(
            r#"<path d="{data}" fill="none" stroke="{color}" stroke-width="{LINE_WIDTH}" stroke-dasharray="{dashes}"/>"#
        )
    }

    /// Calls `paint` with each pixel that it touches at `scale`, and the part of it that is covered.
    pub fn cover(&self, scale: f64, paint: impl FnMut(i32, i32, f64)) {
        let points: Vec<Point> =
            self.corners().into_iter().map(|(x, y)| (x * scale, y * scale)).collect();
        match self.line {
            Some(line) => {
                let dashes = line.dashes().map(|lengths| lengths.map(|length| length * scale));
                Stroke { width: LINE_WIDTH * scale, dashes }.cover(&points, paint);
            }
            None => coverage::cover_polygon(&points, paint),
        }
    }

    /// A line is cut into pieces that can be taken as straight, and whose boxes hold few other pixels.
    fn corners(&self) -> Vec<Point> {
        const PIECE: f64 = 4.0;
        let mut corners = vec![self.start];
        for &segment in &self.segments {
            let start = corners[corners.len() - 1];
            let (bend, end) = match segment {
                Segment::Line(end) => (between(start, end, 0.5), end),
                Segment::Bend(bend, end) => (bend, end),
            };
            let length = distance(start, bend) + distance(bend, end);
            let is_level = [start.0, bend.0] == [end.0; 2] || [start.1, bend.1] == [end.1; 2];
            let pieces =
                if self.line.is_none() || is_level { 1.0 } else { (length / PIECE).ceil() };
            let parts = (1..=pieces as u32).map(|piece| f64::from(piece) / pieces);
            corners
                .extend(parts.map(|t| between(between(start, bend, t), between(bend, end, t), t)));
        }
        corners
    }
}
