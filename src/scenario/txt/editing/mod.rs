//! Changes to the order of the rooms, after which every reference follows.
//!
//! All of them work on the author's own text, and leave the rest of it as it is. Each cuts and
//! pastes whole rooms while their headers keep distinct numbers, and then renumbers.

mod changes;
mod deletion;
mod located;
mod mentions;
mod numbering;
mod parts;
mod recipe;
mod renaming;

use std::collections::HashMap;

use super::line_shapes::STARS;
use crate::scenario::model::RoomId;
use crate::source::{Code, Report, Span};
use changes::with_numbers;
pub use changes::{Change, splice};
use deletion::without_ways_into;
pub use located::Located;
pub use numbering::whole_lines;
use numbering::{NumberedRoom, Numbering, Reference, ReferenceKind, stars_of};
pub use parts::{Part, Parts, Room, close_ranks};
pub use renaming::{Named, rename};

/// The number that a reference gets when its room is gone. No room has it, so it is an error to mend.
pub const NO_ROOM: usize = 0;

/// Rooms are named by their position, from 1.
#[derive(Clone, Copy, Debug)]
pub enum RoomEdit<'a> {
    /// Also puts the count right.
    Renumber,
    /// Adds one room. `lines` is all of it but the number that starts its header.
    Add {
        after: usize,
        lines: &'a str,
    },
    /// Adds the rooms of another scenario, and leads into them from the room that they follow.
    AddRecipe {
        after: usize,
        recipe: &'a str,
    },
    Move {
        room: usize,
        to: usize,
    },
    Delete {
        room: usize,
    },
}

pub struct Edited {
    pub text: String,
    /// The new position of each room, in the former order. `None` for the one that was deleted.
    pub positions: Vec<Option<usize>>,
    /// The position of the room that was added or moved, or of one beside the deleted one.
    pub focus: Option<usize>,
}

/// Gives each room its position as its number. `None`, with an error, if the numbers are ambiguous.
pub fn renumber(text: &str, report: &mut Report) -> Option<String> {
    let numbering = Numbering::of(text, report)?;
    warn_of_computed(text, &numbering, report);
    let positions = numbering.positions();
    tell_of_mentions(&numbering, &positions, report);
    for reference in &numbering.references {
        if reference.kind != ReferenceKind::Mention && is_captured(reference.number, &positions) {
            report.add(Code::ReferenceCaptured.at(reference.digits).with("text", reference.number));
        }
    }
    Some(splice(text, with_numbers(&numbering, |number| positions.get(&number).copied())))
}

/// `None` if the numbers are ambiguous, with an error, or if there is no such room.
pub fn edit_rooms(text: &str, edit: RoomEdit, report: &mut Report) -> Option<Edited> {
    let (mut text, mut numbering) = with_last_room_closed(text, report)?;
    if let RoomEdit::Delete { room } = edit {
        let number = numbering.rooms.get(room.checked_sub(1)?)?.number;
        if numbering.mentions().any(|mention| mention.number == number) {
            report.add(Code::NumberLeftInStory.with("number", number));
        }
        // The model knows rooms by their positions, so it is only of use while those are their numbers.
        if (1..).zip(&numbering.rooms).all(|(position, room)| room.number == position) {
            text = without_ways_into(&text, RoomId::from(room - 1));
            numbering = Numbering::of(&text, report)?;
        }
    }
    let room_at = |position: usize| numbering.rooms.get(position.checked_sub(1)?);
    let new_number = numbering.first_free_number();

    let (changes, focus) = match edit {
        RoomEdit::Renumber => (Vec::new(), None),
        RoomEdit::Add { after, lines } => {
            let mut changes =
                vec![(Span::empty_at(room_at(after)?.block.end), format!("{new_number} {lines}"))];
            changes.extend(claim_references(&numbering, after + 1, new_number));
            (changes, Some(after + 1))
        }
        RoomEdit::AddRecipe { after, recipe } => {
            let mut changes = recipe::insert(&text, &numbering, room_at(after)?, recipe)?;
            changes.extend(claim_references(&numbering, after + 1, new_number));
            (changes, Some(after + 1))
        }
        RoomEdit::Move { room, to } => {
            let (moved, displaced) = (room_at(room)?.block, room_at(to)?.block);
            let place = Span::empty_at(if to > room { displaced.end } else { displaced.start });
            (vec![(place, text[moved.range()].to_owned()), (moved, String::new())], Some(to))
        }
        RoomEdit::Delete { room } => {
            let left = numbering.rooms.len() - 1;
            (deletion(&text, &numbering, room_at(room)?, left)?, Some(room.min(left)))
        }
    };

    let rearranged = splice(&text, changes);
    let after = Numbering::of(&rearranged, &mut Report::default())?;
    let new_positions = after.positions();
    let positions: Vec<Option<usize>> =
        numbering.rooms.iter().map(|room| new_positions.get(&room.number).copied()).collect();
    if numbering.rooms.iter().zip(&positions).any(|(room, new)| *new != Some(room.number)) {
        warn_of_computed(&text, &numbering, report);
    }
    tell_of_mentions(&after, &new_positions, report);
    let text = settle(&rearranged, &after);
    let ambiguous = Numbering::of(&text, &mut Report::default())?.ambiguous_words;
    if let Some(word) = ambiguous.get(numbering.ambiguous_words.len()) {
        report.add(Code::WordIsNowARoom.with("text", &text[word.range()]));
    }
    Some(Edited { text, positions, focus })
}

/// The text with a line end and a line of stars after its last room, so that another can follow it.
pub fn with_last_room_closed(text: &str, report: &mut Report) -> Option<(String, Numbering)> {
    let mut text = text.to_owned();
    if !text.ends_with(['\n', '\r']) {
        text.push('\n');
    }
    let mut numbering = Numbering::of(&text, report)?;
    if stars_of(&text, numbering.rooms.last()?).is_none() {
        text.insert_str(numbering.rooms.last()?.block.end, &format!("{STARS}\n"));
        numbering = Numbering::of(&text, report)?;
    }
    Some((text, numbering))
}

/// Renumbers and recounts. A reference to no room stays an error, and is not taken over by a room.
fn settle(text: &str, numbering: &Numbering) -> String {
    let positions = numbering.positions();
    let mut changes = with_numbers(numbering, |number| {
        if is_captured(number, &positions) {
            Some(NO_ROOM)
        } else {
            positions.get(&number).copied()
        }
    });
    changes.extend(numbering.count.map(|digits| (digits, positions.len().to_string())));
    splice(text, changes)
}

/// An author may write an exit first, and then add the room that has its number.
fn claim_references(numbering: &Numbering, position: usize, new_number: usize) -> Vec<Change> {
    if numbering.positions().contains_key(&position) {
        return Vec::new();
    }
    with_numbers(numbering, |number| (number == position).then_some(new_number))
}

fn deletion(
    text: &str,
    numbering: &Numbering,
    room: &NumberedRoom,
    rooms_left: usize,
) -> Option<Vec<Change>> {
    if rooms_left == 0 {
        return None;
    }
    let mut changes = vec![(room.block, String::new())];
    for reference in numbering.references.iter().filter(|reference| reference.number == room.number)
    {
        changes.push(cut_way_in(text, reference));
    }
    Some(changes)
}

/// An open exit goes with its room. Any other way there holds words of the author's, so it stays.
fn cut_way_in(text: &str, reference: &Reference) -> Change {
    match reference.kind {
        ReferenceKind::OpenExit => (whole_lines(text, reference.digits), String::new()),
        ReferenceKind::Mention => (reference.digits, reference.number.to_string()),
        ReferenceKind::Other => (reference.digits, NO_ROOM.to_string()),
    }
}

/// Whether a number that no header has would be some room's once they are renumbered.
fn is_captured(number: usize, positions: &HashMap<usize, usize>) -> bool {
    !positions.contains_key(&number) && (1..=positions.len()).contains(&number)
}

fn warn_of_computed(text: &str, numbering: &Numbering, report: &mut Report) {
    for span in &numbering.computed {
        report.add(Code::ComputedDestination.at(*span).with("text", &text[span.range()]));
    }
}

/// A number in the story is only a guess at a room, so the author is told when one changes.
fn tell_of_mentions(numbering: &Numbering, positions: &HashMap<usize, usize>, report: &mut Report) {
    let has_moved = |mention: &&Reference| {
        positions.get(&mention.number).is_some_and(|&position| position != mention.number)
    };
    let count = numbering.mentions().filter(has_moved).count();
    if count > 0 {
        report.add(Code::StoryFollowed.with("count", count));
    }
}
