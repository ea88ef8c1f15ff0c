//! The layout of one step: the board, and its caption on the right.

mod annotations;
mod arrows;
mod board;
mod caption;
mod digits;
mod geometry;
mod groups;
mod hatching;
mod routing;

use super::scene::Scene;
use crate::sudoku::Frame;
use crate::sudoku::explain::Unrolled;
use annotations::Annotations;
use arrows::Arrows;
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
    let (mut annotations, pad) = (Annotations::of(frame), Pad::of(frame));
    let unrolled = frame.link.and_then(|link| Some((Unrolled::of(frame)?, link)));
    // The whole chain is routed, so that an arrow stays put as the later ones come.
    let mut arrows = Arrows::route(&annotations, pad, unrolled.is_some());
    if let Some((unrolled, link)) = &unrolled {
        annotations.unroll(unrolled, *link);
        arrows.stop_at(*link);
    }
    board::draw(&mut scene, &annotations, &arrows, frame.coordinates, pad);
    match (layout, &unrolled) {
        (Layout::Bare, _) => {}
        (Layout::Captioned, None) => caption::draw(&mut scene, frame),
        (Layout::Captioned, Some((unrolled, link))) => {
            caption::draw_links(&mut scene, frame, unrolled, *link)
        }
    }
    scene
}
