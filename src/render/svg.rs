//! A scene as SVG. Users' text is only ever outlines, so there is nothing to escape.

use std::fmt::Write;

use indexmap::IndexSet;

use super::palette::Ink;
use super::scene::{Figure, Rect, SUBPIXELS, Scene, Shape};

/// `scale` multiplies the size at which it is shown.
pub fn to_svg(scene: &Scene, scale: u8) -> String {
    // Each figure is defined once, and used by its position in this set.
    let mut figures: IndexSet<Figure> = IndexSet::new();
    let mut body = String::new();
    for same_ink in scene.shapes.chunk_by(|(_, one), (_, other)| one == other) {
        let color = same_ink[0].1.hex();
        write!(body, r#"<g fill="{color}">"#).ok();
        for (shape, _) in same_ink {
            match *shape {
                Shape::Rect(Rect { x, y, width, height }) => {
                    write!(body, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
                        .ok();
                }
                Shape::Figure { figure, x, y } => {
                    let (id, _) = figures.insert_full(figure);
                    let x = f64::from(x) / f64::from(SUBPIXELS);
                    write!(body, r##"<use href="#f{id}" x="{x}" y="{y}"/>"##).ok();
                }
                Shape::Path(ref path) => body.push_str(&path.element(&color)),
            }
        }
        body.push_str("</g>");
    }

    let Scene { width, height, .. } = *scene;
    let (shown_width, shown_height) = (width * i32::from(scale), height * i32::from(scale));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}"><defs>"#
    );
    for (id, figure) in figures.into_iter().enumerate() {
        write!(svg, r#"<path id="f{id}" d="{}"/>"#, figure.path_data()).ok();
    }
    let paper = Ink::Paper.hex();
    writeln!(svg, r#"</defs><rect width="{width}" height="{height}" fill="{paper}"/>{body}</svg>"#)
        .ok();
    svg
}
