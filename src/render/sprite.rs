//! Figures as resvg draws them, kept so that each is drawn once.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use foldhash::HashMap;
use resvg::tiny_skia::Transform;

use super::Error;
use super::palette::FULL_COVERAGE;
use super::path::Path;
use super::raster::{parse, rasterise};
use super::scene::{Figure, SUBPIXELS};
use crate::limits::MOST_SPRITES;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpriteKey {
    pub figure: Figure,
    /// Where the figure starts within a pixel, in subpixels.
    pub phase: i32,
    pub scale: u8,
}

/// How much of each pixel a figure covers.
pub struct Sprite {
    /// The top left corner, from the figure's origin.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

pub fn sprite(key: SpriteKey) -> Result<Arc<Sprite>, Error> {
    static SPRITES: LazyLock<RwLock<HashMap<SpriteKey, Arc<Sprite>>>> =
        LazyLock::new(RwLock::default);
    if let Some(sprite) = SPRITES.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
        return Ok(sprite.clone());
    }
    let sprite = Arc::new(draw_figure(key)?);
    let mut sprites = SPRITES.write().unwrap_or_else(PoisonError::into_inner);
    if sprites.len() >= MOST_SPRITES {
        sprites.clear();
    }
    sprites.insert(key, sprite.clone());
    Ok(sprite)
}

fn draw_figure(SpriteKey { figure, phase, scale }: SpriteKey) -> Result<Sprite, Error> {
    let element = format!(r#"<path d="{}"/>"#, figure.path_data());
    draw(&element, phase as f32 / SUBPIXELS as f32, scale)
}

/// Its origin is that of the scene. It is not kept, since no other picture is likely to have it.
pub fn draw_path(path: &Path, scale: u8) -> Result<Sprite, Error> {
    draw(&path.element("black"), 0.0, scale)
}

/// Draws an SVG element, moved to the right by `shift`, a part of a pixel.
fn draw(element: &str, shift: f32, scale: u8) -> Result<Sprite, Error> {
    let scale = f32::from(scale);
    let tree = parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{element}</svg>"#
    ))?;
    let Some(bounds) = tree.root().stroke_bounding_box() else {
        return Ok(Sprite { left: 0, top: 0, width: 1, coverage: Vec::new() });
    };
    let (left, top) = (((bounds.left() + shift) * scale).floor(), (bounds.top() * scale).floor());
    let width = (((bounds.right() + shift) * scale).ceil() - left).max(1.0);
    let height = ((bounds.bottom() * scale).ceil() - top).max(1.0);
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, shift * scale - left, -top);
    let pixmap = rasterise(&tree, width as u32, height as u32, transform)?;
    let coverage = pixmap
        .pixels()
        .iter()
        .map(|pixel| ((u32::from(pixel.alpha()) * u32::from(FULL_COVERAGE) + 127) / 255) as u8);
    Ok(Sprite {
        left: left as i32,
        top: top as i32,
        width: width as usize,
        coverage: coverage.collect(),
    })
}
