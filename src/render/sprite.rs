//! Figures as resvg draws them, kept so that each is drawn once.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use foldhash::HashMap;
use resvg::tiny_skia::{self, FillRule, Mask, Transform};
use resvg::usvg::Node;

use super::Error;
use super::palette::FULL_COVERAGE;
use super::raster::parse;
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

impl Sprite {
    const BLANK: Self = Self { left: 0, top: 0, width: 1, coverage: Vec::new() };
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
    let tree = parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><path d="{}"/></svg>"#,
        figure.path_data()
    ))?;
    Ok(match tree.root().children() {
        [Node::Path(path)] => fill(path.data(), phase as f32 / SUBPIXELS as f32, scale.into()),
        _ => Sprite::BLANK,
    })
}

/// Fills an outline, moved to the right by `shift`, a part of a pixel.
fn fill(outline: &tiny_skia::Path, shift: f32, scale: f32) -> Sprite {
    let bounds = outline.bounds();
    let (left, top) = (((bounds.left() + shift) * scale).floor(), (bounds.top() * scale).floor());
    let width = ((bounds.right() + shift) * scale).ceil() - left;
    let height = (bounds.bottom() * scale).ceil() - top;
    let Some(mut mask) = Mask::new(width as u32, height as u32) else { return Sprite::BLANK };
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, shift * scale - left, -top);
    mask.fill_path(outline, FillRule::Winding, true, transform);
    let coverage = |alpha: &u8| ((u16::from(*alpha) * u16::from(FULL_COVERAGE) + 127) / 255) as u8;
    Sprite {
        left: left as i32,
        top: top as i32,
        width: width as usize,
        coverage: mask.data().iter().map(coverage).collect(),
    }
}
