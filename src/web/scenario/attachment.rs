//! Tells the messages of a game that are our own pictures and sounds. Those of other hosts stay
//! links, so that playing tells nothing to anyone else.

use crate::address::{medium_in, site_for_the_bot};
use crate::media::Hosted;
use crate::web::plumbing::Visitor;

pub enum Attachment {
    /// With its link.
    Picture(String),
    /// With its link.
    Sound(String),
    /// The position of one of a draft's media, which only the workshop's script can show.
    OfDraft(usize),
}

impl Visitor {
    pub(super) fn attachment(&self, message: &str) -> Option<Attachment> {
        if let Some(position) = Hosted::position_of_stand_in(message) {
            return Some(Attachment::OfDraft(position));
        }
        let name = message.trim().strip_prefix(&site_for_the_bot(&self.url("/media/")))?;
        let (_, media_type) = medium_in(name)?;
        let link = self.link(format!("/media/{name}"));
        Some(if media_type.is_picture() {
            Attachment::Picture(link)
        } else {
            Attachment::Sound(link)
        })
    }
}
