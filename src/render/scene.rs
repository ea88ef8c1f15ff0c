//! A picture as a list of shapes, in the order in which they are painted.

use skrifa::GlyphId;

use super::font::Font;
use super::palette::Ink;
use super::path::{LineStyle, Path, Point};

/// A figure may start at any of this many places within a pixel, so that letters space evenly.
pub const SUBPIXELS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    pub fn middle(self) -> (f32, f32) {
        (self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }
}

/// A shape with curved or slanted edges. Few are distinct, so each is rasterised once and reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Glyph(Font, GlyphId),
    RoundedBox {
        width: i32,
        height: i32,
        radius: i32,
    },
    /// A rising stroke through the origin, as tall as a digit of this size.
    Slash(u8),
    /// An X through the origin, whose arms reach so far along each axis.
    Cross(u8),
    /// A square on its corner, which overflows a box of this size so that a digit fits in it.
    Diamond(i32),
}

impl Figure {
    pub fn path_data(self) -> String {
        match self {
            Self::Glyph(font, glyph) => font.outline(glyph),
            Self::RoundedBox { width, height, radius: r } => {
                let (w, h) = (width - 2 * r, height - 2 * r);
                let arc = format!("a{r} {r} 0 0 1");
                format!(
                    "M{r} 0h{w}{arc} {r} {r}v{h}{arc} -{r} {r}h-{w}{arc} -{r} -{r}v-{h}{arc} {r} -{r}z"
                )
            }
            Self::Diamond(size) => {
                let (middle, reach) = (size as f32 / 2.0, (size as f32 * 0.62).round());
                format!(
                    "M{middle} {middle}m0 -{reach}l{reach} {reach} -{reach} {reach} -{reach} -{reach}z"
                )
            }
            Self::Cross(reach) => {
                let t = 0.5 + f32::from(reach) / 8.0;
                let arm = f32::from(reach) - t;
                format!(
                    "M0 -{t}l{arm} -{arm} {t} {t} -{arm} {arm} {arm} {arm} -{t} {t} -{arm} -{arm} \
                     -{arm} {arm} -{t} -{t} {arm} -{arm} -{arm} -{arm} {t} -{t}z"
                )
            }
            Self::Slash(size) => {
                let (reach, thickness) = (f32::from(size) * 0.45, 0.2 + f32::from(size) / 56.0);
                let (far, near) = (reach + thickness, reach - thickness);
                format!(
                    "M-{far:.2} {near:.2}L{near:.2} -{far:.2}L{far:.2} -{near:.2}L-{near:.2} {far:.2}z"
                )
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Rect(Rect),
    /// `x` is in subpixels.
    Figure {
        figure: Figure,
        x: i32,
        y: i32,
    },
    Path(Path),
}

/// It is painted on [`Ink::Paper`].
pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<(Shape, Ink)>,
}

impl Scene {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, shapes: Vec::with_capacity(512) }
    }

    pub fn rect(&mut self, rect: Rect, ink: Ink) {
        self.shapes.push((Shape::Rect(rect), ink));
    }

    pub fn figure(&mut self, figure: Figure, x: f32, y: i32, ink: Ink) {
        self.shapes
            .push((Shape::Figure { figure, x: (x * SUBPIXELS as f32).round() as i32, y }, ink));
    }

    pub fn path(&mut self, path: Path, ink: Ink) {
        self.shapes.push((Shape::Path(path), ink));
    }

    /// A curve through `points`, with a head `head` pixels long at the last one.
    pub fn arrow(&mut self, points: &[Point], style: LineStyle, head: f64, ink: Ink) {
        if let [.., before_tip, tip] = *points {
            self.path(Path::curve(points, style), ink);
            self.path(Path::arrowhead(before_tip, tip, head), ink);
        }
    }

    pub fn rounded_box(&mut self, Rect { x, y, width, height }: Rect, radius: i32, ink: Ink) {
        self.figure(Figure::RoundedBox { width, height, radius }, x as f32, y, ink);
    }

    /// A rounded box with an outline `thickness` pixels wide.
    pub fn framed_box(&mut self, rect: Rect, radius: i32, thickness: i32, outline: Ink, fill: Ink) {
        self.rounded_box(rect, radius, outline);
        self.rounded_box(rect.inset(thickness), radius - thickness, fill);
    }

    /// Returns where the pen stops.
    pub fn text(&mut self, text: &str, font: Font, mut x: f32, baseline: i32, ink: Ink) -> f32 {
        for character in text.chars() {
            let (glyph, advance) = font.glyph(character);
            if !character.is_whitespace() {
                self.figure(Figure::Glyph(font, glyph), x, baseline, ink);
            }
            x += advance;
        }
        x
    }

    /// Returns where the pen stops.
    pub fn centred_text(&mut self, text: &str, font: Font, (x, y): (f32, f32), ink: Ink) -> f32 {
        self.text(text, font, x - font.width(text) / 2.0, font.baseline(y), ink)
    }
}
