//! The body of a form, or of an upload to the API, from the network to a handler's [`Fields`].
//!
//! Its texts are kept in memory. Its media, and a ZIP, go to the disk as they arrive.

mod fields;
mod meter;
mod receive;

pub use fields::Fields;
pub use receive::UploadedFile;
pub(super) use receive::receive;
