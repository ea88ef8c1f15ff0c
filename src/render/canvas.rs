//! A scene as palette indices, composed from sprites, and its PNG.

use super::Error;
use super::deflate::compress_runs;
use super::palette::{Brush, COLORS, FULL_COVERAGE, Ink};
use super::path::Path;
use super::scene::{Rect, SUBPIXELS, Scene, Shape};
use super::sprite::{Sprite, SpriteKey, sprite};

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn draw(scene: &Scene, scale: u8) -> Result<Self, Error> {
        let factor = i32::from(scale);
        let (width, height) = ((scene.width * factor) as usize, (scene.height * factor) as usize);
        let mut canvas = Self { width, height, pixels: vec![Ink::Paper.index(); width * height] };
        for &(ref shape, ink) in &scene.shapes {
            match *shape {
                Shape::Rect(Rect { x, y, width, height }) => {
                    canvas.fill(
                        Rect::new(x * factor, y * factor, width * factor, height * factor),
                        ink,
                    );
                }
                Shape::Figure { figure, x, y } => {
                    let sprite =
                        sprite(SpriteKey { figure, phase: x.rem_euclid(SUBPIXELS), scale })?;
                    canvas.stamp(&sprite, x.div_euclid(SUBPIXELS) * factor, y * factor, ink);
                }
                Shape::Path(ref path) => canvas.trace(path, scale, ink),
            }
        }
        Ok(canvas)
    }

    /// The part of row `y` from `x` on that is `length` long and inside the canvas, and how much was cut on its left.
    fn row(&mut self, x: i32, y: i32, length: usize) -> Option<(&mut [u8], usize)> {
        let row_start = usize::try_from(y).ok()? * self.width;
        let row = self.pixels.get_mut(row_start..row_start + self.width)?;
        let (start, cut) = (x.max(0) as usize, (-x).max(0) as usize);
        let end = (start + length.checked_sub(cut)?).min(row.len());
        Some((row.get_mut(start..end)?, cut))
    }

    fn fill(&mut self, rect: Rect, ink: Ink) {
        let color = ink.index();
        for y in rect.y..rect.y + rect.height {
            match self.row(rect.x, y, rect.width as usize) {
                // The grid's vertical lines are too thin to be worth a call to memset.
                Some(([pixel], _)) => *pixel = color,
                Some((row, _)) => row.fill(color),
                None => {}
            }
        }
    }

    fn stamp(&mut self, sprite: &Sprite, x: i32, y: i32, ink: Ink) {
        let brush = Brush::of(ink);
        for (y, coverage) in (y + sprite.top..).zip(sprite.coverage.chunks_exact(sprite.width)) {
            let Some((row, cut)) = self.row(x + sprite.left, y, sprite.width) else { continue };
            for (pixel, &coverage) in row.iter_mut().zip(&coverage[cut..]) {
                *pixel = brush.over(*pixel, coverage);
            }
        }
    }

    fn trace(&mut self, path: &Path, scale: u8, ink: Ink) {
        let brush = Brush::of(ink);
        path.cover(f64::from(scale), |x, y, part| {
            if let Some(([pixel], _)) = self.row(x, y, 1) {
                *pixel = brush.over(*pixel, (part * f64::from(FULL_COVERAGE) + 0.5) as u8);
            }
        });
    }

    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(COLORS.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &compress_runs(&self.filtered_rows()))?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Each row as its difference from the one above, which is nearly all runs of zeros.
    fn filtered_rows(&self) -> Vec<u8> {
        const FILTER_UP: u8 = 2;
        let mut filtered = Vec::with_capacity(self.pixels.len() + self.height);
        let blank = vec![0; self.width];
        let rows = self.pixels.chunks_exact(self.width);
        for (row, above) in rows.clone().zip([&blank[..]].into_iter().chain(rows)) {
            filtered.push(FILTER_UP);
            filtered.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
        }
        filtered
    }
}
