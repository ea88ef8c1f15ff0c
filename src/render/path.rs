//! Lines and arrowheads, which a scene places anywhere and never repeats.

use std::fmt::Write;

use resvg::tiny_skia::{self, PathBuilder, Stroke, StrokeDash};

pub type Point = (f64, f64);

const LINE_WIDTH: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Solid,
    Dashed,
    Dotted,
}

impl LineStyle {
    /// The lengths of a dash and of a gap.
    fn dashes(self) -> Option<[f32; 2]> {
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

    /// The area that it covers, to be drawn at `scale`. `None` if it covers nothing.
    pub fn outline(&self, scale: f32) -> Option<tiny_skia::Path> {
        let mut builder = PathBuilder::new();
        builder.move_to(self.start.0 as f32, self.start.1 as f32);
        for segment in &self.segments {
            match *segment {
                Segment::Line((x, y)) => builder.line_to(x as f32, y as f32),
                Segment::Bend((cx, cy), (x, y)) => {
                    builder.quad_to(cx as f32, cy as f32, x as f32, y as f32)
                }
            }
        }
        let mut path = builder.finish()?;
        let Some(line) = self.line else { return Some(path) };
        if let Some(dashes) = line.dashes() {
            path = path.dash(&StrokeDash::new(dashes.to_vec(), 0.0)?, scale)?;
        }
        path.stroke(&Stroke { width: LINE_WIDTH, ..Stroke::default() }, scale)
    }
}
