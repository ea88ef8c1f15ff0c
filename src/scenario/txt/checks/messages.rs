//! Messages that Discord would refuse, which costs the player the rest of the turn.

use crate::limits::{LONGEST_MESSAGE, MOST_INCLUDED_BYTES};
use crate::scenario::model::markup::{
    Piece, include_rooms, inclusions, pieces, replace_keywords, substitute,
};
use crate::scenario::model::{Scenario, Text};
use crate::source::{Code, Finding, Report};

pub fn check_messages(scenario: &Scenario, report: &mut Report) {
    let mut budget = MOST_INCLUDED_BYTES;
    let opening = [Some(scenario.title.span), scenario.rooms.first().map(|room| room.text.span)];
    for text in scenario.texts() {
        for (_, number) in inclusions(&text.content)
            .filter(|&(_, number)| scenario.room_numbered(number).is_none())
        {
            report.add(Code::IncludedRoomMissing.at(text.span).with("number", number));
        }
        match refusal(text, scenario, &mut budget, report) {
            Some(finding) if opening.contains(&Some(text.span)) => {
                report.add(finding.at(text.span));
                report.add_once(Code::FirstMessageLost.at(text.span));
            }
            Some(finding) => report.add(finding.at(text.span)),
            None => {}
        }
    }
}

fn refusal(
    text: &Text,
    scenario: &Scenario,
    budget: &mut usize,
    report: &mut Report,
) -> Option<Finding> {
    let whole =
        include_rooms(&text.content, scenario, budget).unwrap_or_else(|| text.content.clone());
    // Values are unknown here, so each counts for one character.
    let whole = substitute(&whole, &scenario.variables, usize::MAX, |_| Some("0".to_owned()))?;
    let fence = scenario.fence.as_ref().map(|language| "```\n```".len() + language.chars().count());
    pieces(&replace_keywords(&whole, "0")).find_map(|piece| {
        let (message, fence) = match piece {
            Piece::Prose(message) => (message, fence),
            Piece::Bare(message) => (message, None),
            Piece::StopSound => {
                report.add_once(Code::StopNeedsVoice.at(text.span));
                return None;
            }
            Piece::Sound(_) | Piece::Pause => return None,
        };
        let (length, limit) =
            (message.chars().count(), LONGEST_MESSAGE.saturating_sub(fence.unwrap_or(0)));
        if length > limit {
            Some(Code::MessageTooLong.with("count", length).with("limit", limit))
        } else {
            (fence.is_none() && message.trim().is_empty()).then(|| Code::BlankMessage.into())
        }
    })
}
