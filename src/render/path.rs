//! Lines and arrowheads, which a scene places anywhere and never repeats.

use std::fmt::Write;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Debug)]
pub struct Path {
    /// In SVG's syntax.
    data: String,
    /// Without one, the path is filled.
    line: Option<LineStyle>,
}

impl Path {
    /// A line from the first point to the last, which bends smoothly toward each one between.
    pub fn curve(points: &[Point], style: LineStyle) -> Self {
        let mut data = String::new();
        if let [first, .., last] = points {
            write!(data, "M{:.1} {:.1}", first.0, first.1).ok();
            for [_, corner, next] in points.array_windows() {
                let end = (corner.0.midpoint(next.0), corner.1.midpoint(next.1));
                write!(data, "Q{:.1} {:.1} {:.1} {:.1}", corner.0, corner.1, end.0, end.1).ok();
            }
            write!(data, "L{:.1} {:.1}", last.0, last.1).ok();
        }
        Self { data, line: Some(style) }
    }

    /// The head of an arrow that comes from `from` and ends at `tip`.
    pub fn arrowhead(from: Point, tip: Point) -> Self {
        const LENGTH: f64 = 10.0;
        /// In radians.
        const HALF_ANGLE: f64 = 0.42;
        let (x, y) = tip;
        let direction = (y - from.1).atan2(x - from.0);
        let corner = |angle: f64| (x - LENGTH * angle.cos(), y - LENGTH * angle.sin());
        let (left, right) = (corner(direction - HALF_ANGLE), corner(direction + HALF_ANGLE));
        let data =
            format!("M{x:.1} {y:.1}L{:.1} {:.1}L{:.1} {:.1}z", left.0, left.1, right.0, right.1);
        Self { data, line: None }
    }

    /// As an SVG element of this colour.
    pub fn element(&self, color: &str) -> String {
        let data = &self.data;
        let dashes = match self.line {
            None => return format!(r#"<path d="{data}" fill="{color}"/>"#),
            Some(LineStyle::Solid) => "none",
            Some(LineStyle::Dashed) => "7 3",
            Some(LineStyle::Dotted) => "2 3",
        };
        format!(
            r#"<path d="{data}" fill="none" stroke="{color}" stroke-width="1.5" stroke-dasharray="{dashes}"/>"#
        )
    }
}
