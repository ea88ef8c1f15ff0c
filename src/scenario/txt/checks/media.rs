//! Pictures and sounds that Discord could not fetch.

use super::Subject;
use crate::media::{file_name, looks_like_a_medium};
use crate::scenario::model::markup::{Piece, pieces};
use crate::source::{Code, Finding, Report};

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
        Piece::Bare(path) if looks_like_a_medium(path) => {
            Some((Code::LocalFile.with("text", file_name(path)), path))
        }
        _ => None,
    }
}
