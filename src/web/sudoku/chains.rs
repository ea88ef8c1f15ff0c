//! How a post shows a chain that is too long to be read off one picture.

use serde::Deserialize;

use super::snippets::PostPicture;
use crate::address::StepFile;
use crate::render::{Picture, WIDTH};
use crate::store::DocumentRevision;
use crate::sudoku::Frame;
use crate::sudoku::explain::reasons;
use crate::web::plumbing::Visitor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ChainsAs {
    /// Its picture, then the numbered reasons.
    #[default]
    Reasons,
    /// The same, with a GIF for the picture.
    Gif,
    /// Its picture, then one for each link.
    Links,
    /// Its picture alone.
    Picture,
}

impl ChainsAs {
    pub const ALL: [Self; 4] = [Self::Reasons, Self::Gif, Self::Links, Self::Picture];

    /// What takes the place of the `whole` step's `picture` in a post.
    pub fn unroll(
        self,
        visitor: &Visitor,
        stored: &DocumentRevision,
        frame: &Frame,
        whole: PostPicture,
        picture: Picture,
    ) -> Vec<PostPicture> {
        let (step, reasons) = (frame.number, reasons(frame, visitor.language));
        let url = |file: StepFile| visitor.url(stored.step_file_path(file));
        let mut pictures = vec![whole];
        match self {
            Self::Picture => {}
            Self::Reasons => pictures[0].reasons = reasons,
            Self::Gif => {
                let whole = &mut pictures[0];
                (whole.url, whole.width, whole.reasons) =
                    (url(StepFile::LinksGif(step)), WIDTH, reasons);
            }
            Self::Links => {
                for (link, reason) in (1..).zip(reasons) {
                    let numbers = [("step", &*step.to_string()), ("link", &*link.to_string())];
                    let heading = visitor.language.say_with("link-of-step", numbers);
                    let url = url(StepFile::Link { step, link, picture });
                    pictures.push(pictures[0].of_link(url, heading, link, reason));
                }
            }
        }
        pictures
    }
}
