//! Pictures and sounds that Discord could not fetch.

use super::Subject;
use crate::scenario::model::markup::{Piece, pieces};
use crate::source::{Code, Finding, Report};

const EXTENSIONS: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "webp", "bmp", "mp3", "wav", "ogg", "m4a", "flac", "mp4"];

pub fn check(Subject { scenario, source, .. }: &Subject, report: &mut Report) {
    for text in scenario.texts() {
        // Each piece is looked for after the one before, so that a long text is read once.
        let mut rest = text.span;
        for piece in pieces(&text.content) {
            let Some((finding, part)) = fault(piece) else { continue };
            let span = rest.narrowed_to(part, source);
            report.add(finding.at(span));
            if span == rest {
                break;
            }
            rest.start = span.end;
        }
    }
}

fn fault(piece: Piece<'_>) -> Option<(Finding, &str)> {
    match piece {
        Piece::Sound(address) if address.trim_end() != address => {
            Some((Finding::from(Code::SpaceInSound).replacing(address, address.trim()), address))
        }
        Piece::Bare(path) if is_local_file(path.trim()) => {
            Some((Code::LocalFile.with("text", path.trim()), path))
        }
        _ => None,
    }
}

fn is_local_file(path: &str) -> bool {
    let path = path.trim_matches('"').to_lowercase();
    let is_on_a_disk = path.get(1..3) == Some(":\\") || path.starts_with("file:");
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    is_on_a_disk || (EXTENSIONS.contains(&extension) && !path.contains("://"))
}
