//! A scene as SVG. Users' text is only ever outlines, so there is nothing to escape.

use std::fmt::Write;

use indexmap::IndexSet;

use super::palette::Ink;
use super::scene::{Figure, Rect, SUBPIXELS, Scene, Shape};

pub struct Document {
    width: i32,
    height: i32,
    figures: IndexSet<Figure>,
    body: String,
}

impl Document {
    pub fn blank(width: i32, height: i32) -> Self {
        Self { width, height, figures: IndexSet::new(), body: String::new() }
    }

    pub fn of(scene: &Scene) -> Self {
        let mut document = Self::blank(scene.width, scene.height);
        document.paint(scene);
        document
    }

    pub fn paint(&mut self, scene: &Scene) {
        for run in scene.shapes.chunk_by(|(_, one), (_, other)| one == other) {
            write!(self.body, r#"<g fill="{}">"#, run[0].1.hex()).ok();
            for (shape, _) in run {
                match *shape {
                    Shape::Rect(Rect { x, y, width, height }) => {
                        write!(
                            self.body,
                            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"/>"#
                        )
                        .ok();
                    }
                    Shape::Figure { figure, x, y } => {
                        let (id, _) = self.figures.insert_full(figure);
                        write!(
                            self.body,
                            r##"<use href="#f{id}" x="{}" y="{y}"/>"##,
                            f64::from(x) / f64::from(SUBPIXELS)
                        )
                        .ok();
                    }
                }
            }
            self.body.push_str("</g>");
        }
    }

    pub fn fill(&mut self, path_data: &str, ink: Ink) {
        write!(self.body, r#"<path d="{path_data}" fill="{}"/>"#, ink.hex()).ok();
    }

    pub fn stroke(&mut self, path_data: &str, ink: Ink, dashes: &str) {
        let ink = ink.hex();
        write!(self.body, r#"<path d="{path_data}" fill="none" stroke="{ink}" stroke-width="1.5" stroke-dasharray="{dashes}"/>"#).ok();
    }

    pub fn finish(self, scale: u8) -> String {
        let Self { width, height, figures, body } = self;
        let [shown_width, shown_height] = [width, height].map(|length| length * i32::from(scale));
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}"><defs>"#
        );
        for (id, figure) in figures.into_iter().enumerate() {
            write!(svg, r#"<path id="f{id}" d="{}"/>"#, figure.path_data()).ok();
        }
        writeln!(
            svg,
            r#"</defs><rect width="{width}" height="{height}" fill="{}"/>{body}</svg>"#,
            Ink::Paper.hex()
        )
        .ok();
        svg
    }
}
