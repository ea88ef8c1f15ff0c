//! Pictures. A layout is decided once, as a scene, which the SVG, PNG and GIF back ends all draw.

mod animation;
mod canvas;
mod coverage;
mod deflate;
mod error;
mod font;
mod map;
mod palette;
mod path;
mod picture;
mod raster;
mod scene;
mod sprite;
mod step;
mod svg;
#[cfg(test)]
mod tests;

pub use animation::{Speed, gif, links_gif};
pub use error::Error;
pub use map::{Map, map, map_svg};
pub use picture::{ImageFormat, Picture, step_svg};
pub use raster::svg_to_png;
pub use step::{HEIGHT, Layout, Pad, WIDTH, hit_box};
