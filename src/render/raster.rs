//! resvg, the one rasteriser.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::Error;
use crate::limits::MOST_MAP_PIXELS;

pub fn parse(svg: &str) -> Result<Tree, Error> {
    // The default resolver reads local files.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Ok(Tree::from_str(svg, &Options::default(), &Resolvers { image_href })?)
}

pub fn rasterise(
    tree: &Tree,
    width: u32,
    height: u32,
    transform: Transform,
) -> Result<Pixmap, Error> {
    let mut pixmap = Pixmap::new(width, height).ok_or(Error::Empty)?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Draws an opaque SVG, scaled down if it would take too much memory.
pub fn svg_to_png(svg: &str) -> Result<Vec<u8>, Error> {
    let tree = parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (MOST_MAP_PIXELS / (width * height)).sqrt().min(1.0);
    let pixmap = rasterise(
        &tree,
        (width * scale) as u32,
        (height * scale) as u32,
        Transform::from_scale(scale, scale),
    )?;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
