//! Pictures. A layout is decided once, as a scene, which the SVG, PNG and GIF back ends all draw.

mod animation;
mod canvas;
mod font;
mod map;
mod palette;
mod raster;
mod scene;
mod sprite;
mod step;
mod svg;
#[cfg(test)]
mod tests;

pub use animation::{Speed, gif};
pub use map::map_svg;
pub use raster::svg_to_png;
pub use step::{HEIGHT, Layout, WIDTH, hit_box};

use crate::sudoku::Frame;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read the SVG: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("cannot compress the PNG")]
    Compression,
    #[error("the picture has no size")]
    Empty,
}

pub fn step_svg(frame: &Frame, layout: Layout, scale: u8) -> String {
    svg::Document::of(&step::scene(frame, layout)).finish(scale)
}

pub fn step_png(frame: &Frame, layout: Layout, scale: u8) -> Result<Vec<u8>, Error> {
    canvas::Canvas::draw(&step::scene(frame, layout), scale)?.to_png()
}
