//! The layout of one step: the board, and its caption on the right.

mod annotations;
mod board;
mod caption;
mod digits;
mod geometry;

use super::scene::Scene;
use crate::sudoku::Frame;
pub use annotations::Annotations;
#[cfg(test)]
pub use annotations::ChainLink;
pub use geometry::{HEIGHT, WIDTH, hit_box};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Captioned,
    /// The grid alone, in a square.
    Bare,
}

/// The picture of a step, which points out what its action did.
pub fn scene(frame: &Frame, layout: Layout) -> Scene {
    annotated_scene(frame, &Annotations::of(frame), layout)
}

pub fn annotated_scene(frame: &Frame, annotations: &Annotations, layout: Layout) -> Scene {
    let mut scene = Scene::new(if layout == Layout::Bare { HEIGHT } else { WIDTH }, HEIGHT);
    board::draw(&mut scene, &frame.board, annotations);
    if layout == Layout::Captioned {
        caption::draw(&mut scene, frame);
    }
    scene
}
