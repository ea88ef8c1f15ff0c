//! The map of a scenario's rooms. It holds the author's words and symbols, and none of ours.

mod layout;
mod room;
mod style;
mod table;

use super::palette::Ink;
use super::path::{LineStyle, Path};
use super::scene::Scene;
use super::svg::to_svg;
use crate::scenario::{Chart, LinkKind};
use layout::{Arrow, Plan};
use room::draw_room;
use style::{LABEL_FONT, LABEL_LINE_HEIGHT};

const HEAD_LENGTH: f64 = 10.0;

pub fn map_svg(chart: &Chart) -> String {
    let scene = match layout::lay_out(chart) {
        Some(plan) => scene(chart, &plan),
        None => table::scene(chart),
    };
    to_svg(&scene, 1)
}

fn scene(chart: &Chart, plan: &Plan) -> Scene {
    let mut scene = Scene::new(plan.width, plan.height);
    // Every line comes before any label, so that none crosses words.
    for arrow in &plan.arrows {
        draw_line(&mut scene, arrow);
    }
    for arrow in plan.arrows.iter().filter(|arrow| !arrow.label.is_empty()) {
        draw_label(&mut scene, arrow);
    }
    let reachable = chart.reachable();
    for (room, &rect) in plan.rooms.iter_enumerated() {
        draw_room(&mut scene, chart, room, rect, reachable[room]);
    }
    scene
}

fn draw_line(scene: &mut Scene, arrow: &Arrow) {
    let (ink, style) = match arrow.kind {
        LinkKind::Open => (Ink::Muted, LineStyle::Solid),
        LinkKind::Conditional => (Ink::Amber, LineStyle::Dashed),
        LinkKind::Jump => (Ink::Blue, LineStyle::Dotted),
    };
    scene.arrow(&arrow.points, style, HEAD_LENGTH, ink);
    if arrow.both_ways
        && let [first, second, ..] = arrow.points[..]
    {
        scene.path(Path::arrowhead(second, first, HEAD_LENGTH), ink);
    }
}

fn draw_label(scene: &mut Scene, arrow: &Arrow) {
    let background = if arrow.kind == LinkKind::Jump { Ink::Band } else { Ink::Highlight };
    scene.rounded_box(arrow.label_box, 4, background);
    let (x, _) = arrow.label_box.middle();
    for (index, line) in (0..).zip(&arrow.label) {
        let y = arrow.label_box.y + 2 + index * LABEL_LINE_HEIGHT + LABEL_LINE_HEIGHT / 2;
        scene.centred_text(line, LABEL_FONT, (x, y as f32), Ink::Black);
    }
}
