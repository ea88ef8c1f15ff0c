//! Why a picture could not be made.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read the SVG: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("the picture has no size")]
    Empty,
}
