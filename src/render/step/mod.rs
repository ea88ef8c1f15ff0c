//! The layout of one step: the board, and its caption on the right.

mod annotations;
mod board;
mod caption;
mod digits;
mod geometry;
mod hatching;
mod links;
mod routing;

use super::scene::Scene;
use crate::sudoku::Frame;
use annotations::Annotations;
pub use geometry::{HEIGHT, Pad, WIDTH, hit_box};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Captioned,
    /// The grid alone, in a square.
    Bare,
}

/// The picture of a step, which points out what it did.
pub fn scene(frame: &Frame, layout: Layout) -> Scene {
    let mut scene = Scene::new(if layout == Layout::Bare { HEIGHT } else { WIDTH }, HEIGHT);
    board::draw(&mut scene, &Annotations::of(frame), frame.coordinates, Pad::of(frame));
    if layout == Layout::Captioned {
        caption::draw(&mut scene, frame);
    }
    scene
}
