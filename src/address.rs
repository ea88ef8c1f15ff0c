//! Every public address, written and read in one place. Released addresses never change.

use std::collections::HashMap;
use std::fmt;

use crate::format::{Format, Kind};
use crate::media::{self, MediaType, NameKey};
use crate::render::{ImageFormat, Layout, Picture, Speed};
use crate::scenario::txt::Rewrite;
use crate::store::{Document, DocumentRevision, Key, Medium, MediumFile, Name, Revision, Shelf};
use crate::sudoku::exercises::Exercise;
use crate::sudoku::explain::Technique;

impl Shelf {
    pub fn path(&self) -> String {
        match &self.0 {
            Some(name) => format!("/shelves/{name}/"),
            None => "/scenarios/".to_owned(),
        }
    }

    /// The common shelf has no such page.
    pub fn members_path(&self) -> String {
        format!("/app/shelves/{}/members", self.as_str())
    }
}

/// The token is in the query, which is never logged.
pub fn invitation_path(token: &Key) -> String {
    format!("/app/join?token={}", token.reveal())
}

/// Where a guest lands once they have joined.
pub fn welcome_path(shelf: &Name) -> String {
    format!("/shelves/{shelf}/?done=joined")
}

impl Document {
    pub fn page_path(&self) -> String {
        match self.kind {
            Kind::Sudoku => format!("/sudoku/{}", self.id),
            Kind::Scenario => format!("{}{}", self.shelf.path(), self.name),
        }
    }

    /// Where its owner changes it.
    pub fn edit_path(&self) -> String {
        match self.kind {
            Kind::Sudoku => format!("/app/files/{}/edit", self.id),
            Kind::Scenario => format!("/app/files/{}/workshop", self.id),
        }
    }

    /// Where its latest text opens in the editor of its kind.
    pub fn editor_path(&self) -> String {
        match self.kind {
            Kind::Sudoku => format!("/app/editor?log={}&revision={}", self.id, self.latest),
            Kind::Scenario => self.edit_path(),
        }
    }

    /// The folder of a revision's steps, map and game, without its last slash.
    pub fn revision_path(&self, number: u32) -> String {
        format!("{}/{number}", self.page_path())
    }

    pub fn pinned_file_path(&self, number: u32, format: Format) -> String {
        format!("{}.{}", self.revision_path(number), format.extension())
    }

    /// The file of the latest revision. A scenario's address does not name the revision.
    pub fn file_path(&self, format: Format) -> String {
        match self.kind {
            Kind::Sudoku => self.pinned_file_path(self.latest, format),
            Kind::Scenario => format!("{}.{}", self.page_path(), format.extension()),
        }
    }
}

impl DocumentRevision {
    pub fn folder_path(&self) -> String {
        self.document.revision_path(self.revision.number)
    }

    pub fn pinned_file_path(&self) -> String {
        self.document.pinned_file_path(self.revision.number, self.revision.format)
    }

    pub fn step_page_path(&self, step: usize) -> String {
        format!("{}/{step}", self.folder_path())
    }

    pub fn step_file_path(&self, file: StepFile) -> String {
        format!("{}/{file}", self.folder_path())
    }

    /// Where a log's starting position is tried, with no word of its steps.
    pub fn puzzle_path(&self) -> String {
        format!("{}/try", self.folder_path())
    }

    pub fn play_path(&self) -> String {
        format!("{}/play", self.folder_path())
    }

    pub fn map_page_path(&self) -> String {
        format!("/app/map{}", self.folder_path())
    }

    pub fn map_path(&self, format: ImageFormat) -> String {
        format!("{}/map.{format}", self.folder_path())
    }
}

impl Exercise {
    pub fn path(&self) -> String {
        format!("/exercises/{}/{}", self.technique, self.number)
    }
}

impl Technique {
    pub fn help_path(&self) -> String {
        format!("/app/help/techniques/{self}")
    }
}

impl MediumFile {
    pub fn path(&self) -> String {
        format!("/media/{}.{}", self.token, self.media_type)
    }
}

/// The token and the type in what follows `/media/`.
pub fn medium_in(file_name: &str) -> Option<(&str, MediaType)> {
    let (token, extension) = file_name.split_once('.')?;
    let is_token = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_alphanumeric());
    Some((token, extension.parse().ok()?)).filter(|_| is_token)
}

/// A site's URL as a scenario must write it. The bot deletes every `/n`, but a host's letter case
/// does not matter, and we read `/%6E` as `/n`.
pub fn site_for_the_bot(site: &str) -> String {
    site.replace("://n", "://N").replace("/n", "/%6E")
}

impl Revision {
    /// Its served text, with the absolute address of each medium in place of its name. This is done
    /// at each reading, so that a service can move to another `site`.
    pub fn link_media(&self, served: String, site: &str) -> String {
        if self.media.is_empty() {
            return served;
        }
        let site = site_for_the_bot(site);
        let address =
            |medium: &Medium| (NameKey::of(&medium.name), site.clone() + &medium.file.path());
        let addresses: HashMap<NameKey, String> = self.media.iter().map(address).collect();
        Rewrite::new(&served, media::link(&served, |name| addresses.get(name).cloned())).text
    }
}

/// A number in its one spelling: `007` and `+7` are not addresses.
pub fn number<N: std::str::FromStr + ToString>(text: &str) -> Option<N> {
    text.parse().ok().filter(|number: &N| number.to_string() == text)
}

/// A file under `/sudoku/{id}/{rev}/`. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFile {
    Json(usize),
    Picture(usize, Picture),
    /// A step's chain, up to one of its links.
    Link {
        step: usize,
        link: usize,
        picture: Picture,
    },
    /// All of those in turn.
    LinksGif(usize),
    /// One picture of the digits that several steps place.
    Run {
        first: usize,
        last: usize,
        picture: Picture,
    },
    Gif {
        first: usize,
        last: usize,
        speed: Speed,
    },
    Zip {
        first: usize,
        last: usize,
    },
}

impl StepFile {
    /// Each file has one name, so reading one is finding the file that is written that way.
    pub fn parse(name: &str) -> Option<Self> {
        let mut parts = name.split(['-', '.']);
        let first = number(parts.next()?)?;
        let mut candidates = Vec::new();
        if let Some(last) = parts.next().and_then(number) {
            let speeds = [Speed::Slow, Speed::Normal, Speed::Fast];
            candidates.extend(speeds.map(|speed| Self::Gif { first, last, speed }));
            candidates.push(Self::Zip { first, last });
            candidates.extend(Picture::all().into_iter().map(|picture| Self::Run {
                first,
                last,
                picture,
            }));
        } else {
            candidates
                .extend(Picture::all().into_iter().map(|picture| Self::Picture(first, picture)));
            candidates.extend([Self::Json(first), Self::LinksGif(first)]);
            if let Some(link) = parts.next().and_then(number) {
                let of_link = |picture| Self::Link { step: first, link, picture };
                candidates.extend(Picture::all().into_iter().map(of_link));
            }
        }
        candidates.into_iter().find(|file| file.to_string() == name)
    }
}

impl fmt::Display for StepFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Json(step) => write!(f, "{step}.json"),
            Self::Picture(step, picture) => write!(f, "{step}{}", suffix(picture)),
            Self::Link { step, link, picture } => {
                write!(f, "{step}-link-{link}{}", suffix(picture))
            }
            Self::LinksGif(step) => write!(f, "{step}-links.gif"),
            Self::Run { first, last, picture } => write!(f, "{first}-{last}{}", suffix(picture)),
            Self::Gif { first, last, speed } => match speed {
                Speed::Slow => write!(f, "{first}-{last}-slow.gif"),
                Speed::Normal => write!(f, "{first}-{last}.gif"),
                Speed::Fast => write!(f, "{first}-{last}-fast.gif"),
            },
            Self::Zip { first, last } => write!(f, "{first}-{last}.zip"),
        }
    }
}

/// What follows the step's number, such as `-bare-2x.png`.
fn suffix(picture: Picture) -> String {
    let bare = if picture.layout == Layout::Bare { "-bare" } else { "" };
    let double = if picture.scale == 2 { "-2x" } else { "" };
    format!("{bare}{double}.{}", picture.format)
}

/// The name of a step's file in a ZIP or a folder, padded so that files sort in order.
pub fn sortable_name(step: usize, last_step: usize, picture: Picture) -> String {
    let width = last_step.to_string().len();
    format!("{step:0width$}{}", suffix(picture))
}
