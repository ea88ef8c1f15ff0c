//! The map of a scenario's rooms. It holds the author's words and symbols, and none of ours.

mod arrows;
mod layout;
mod room;
mod rows;
mod style;
mod table;
#[cfg(test)]
mod tests;

use super::palette::Ink;
use super::path::{LineStyle, Path};
use super::scene::{Rect, Scene};
use super::svg::to_svg;
use crate::scenario::model::ByRoom;
use crate::scenario::{Chart, LinkKind};
use arrows::Arrow;
use layout::Plan;
use room::draw_room;
use style::{LABEL_FONT, LABEL_LINE_HEIGHT};

const HEAD_LENGTH: f64 = 8.0;

pub struct Map {
    pub svg: String,
    pub width: i32,
    pub height: i32,
    /// The box of each room that is drawn.
    pub rooms: ByRoom<Rect>,
    /// Whether it had too many rooms or arrows to be laid out.
    pub is_table: bool,
}

pub fn map(chart: &Chart) -> Map {
    let captions = room::captions(chart);
    let plan = layout::lay_out(chart, &captions);
    let is_table = plan.is_none();
    let (scene, rooms) = match plan {
        Some(plan) => (scene(chart, &captions, &plan), plan.rooms),
        None => table::scene(chart, &captions),
    };
    Map { svg: to_svg(&scene, 1), width: scene.width, height: scene.height, rooms, is_table }
}

pub fn map_svg(chart: &Chart) -> String {
    map(chart).svg
}

fn scene(chart: &Chart, captions: &ByRoom<String>, plan: &Plan) -> Scene {
    let mut scene = Scene::new(plan.width, plan.height);
    // A label hides the stretch of its own line that passes through it.
    for arrow in &plan.arrows {
        draw_line(&mut scene, arrow);
    }
    for arrow in plan.arrows.iter().filter(|arrow| !arrow.label.is_empty()) {
        draw_label(&mut scene, arrow);
    }
    let reachable = chart.reachable();
    for (room, &rect) in plan.rooms.iter_enumerated() {
        draw_room(&mut scene, chart, room, &captions[room], rect, reachable[room]);
    }
    scene
}

fn draw_line(scene: &mut Scene, arrow: &Arrow) {
    let (ink, style) = match arrow.kind {
        LinkKind::Open => (Ink::Muted, LineStyle::Solid),
        LinkKind::Conditional => (Ink::Amber, LineStyle::Dashed),
        LinkKind::Jump => (Ink::Blue, LineStyle::Dotted),
    };
    scene.path(Path::curve(&arrow.points, style), ink);
    let [first, second, .., next_to_last, last] = arrow.points[..] else { return };
    if arrow.points_up {
        scene.path(Path::arrowhead(second, first, HEAD_LENGTH), ink);
    }
    if arrow.points_down {
        scene.path(Path::arrowhead(next_to_last, last, HEAD_LENGTH), ink);
    }
}

fn draw_label(scene: &mut Scene, arrow: &Arrow) {
    let background = match arrow.kind {
        LinkKind::Open => Ink::Given,
        LinkKind::Conditional => Ink::Highlight,
        LinkKind::Jump => Ink::Band,
    };
    scene.rounded_box(arrow.label_box, 4, background);
    let (x, _) = arrow.label_box.middle();
    for (index, line) in (0..).zip(&arrow.label) {
        let y = arrow.label_box.y + 2 + index * LABEL_LINE_HEIGHT + LABEL_LINE_HEIGHT / 2;
        scene.centred_text(line, LABEL_FONT, (x, y as f32), Ink::Black);
    }
}
