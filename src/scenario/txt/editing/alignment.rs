//! Gives each room one number in three versions of a scenario, so that they can be merged.
//!
//! Adding a room renumbers those after it. Merged line by line, an exit that one author adds to
//! room 3 would then lead to the other author's room 3, and no check would notice.

use std::collections::HashMap;
use std::hash::Hash;

use super::changes::{splice, with_numbers};
use super::numbering::Numbering;
use crate::source::Report;

/// The base and their text, in the room numbers of mine. A room that mine lacks gets a free number.
/// `None` if the numbers already agree, or if a text is not numbered in order.
pub fn align_rooms(base: &str, mine: &str, theirs: &str) -> Option<[String; 2]> {
    let (base, mine, theirs) = (Version::of(base)?, Version::of(mine)?, Version::of(theirs)?);
    let (base_in_mine, theirs_in_base) = (base.find_in(&mine), theirs.find_in(&base));
    let is_unchanged = |found: &[Option<usize>], other: &Version| {
        found.iter().copied().eq((0..other.rooms.len()).map(Some))
    };
    if is_unchanged(&base_in_mine, &mine) && is_unchanged(&theirs_in_base, &base) {
        return None;
    }

    let highest = base.highest_number().max(mine.highest_number()).max(theirs.highest_number());
    // The bot reads these three numbers as an event and the two endings.
    let mut free_numbers = (highest + 1..).filter(|number| !(997..=999).contains(number));
    let mut base_numbers = Vec::new();
    for found in base_in_mine {
        base_numbers.push(found.map(|position| position + 1).or_else(|| free_numbers.next())?);
    }
    // Both may have the same new room, if one of them started from the other's draft.
    let my_rooms = only_ones(mine.rooms.iter().map(|room| (room.name, room.text)).zip(1..));
    let mut their_numbers = Vec::new();
    for (room, found) in theirs.rooms.iter().zip(theirs_in_base) {
        let same_new_room = my_rooms.get(&(room.name, room.text)).copied();
        let number = match found {
            Some(position) => base_numbers[position],
            None => same_new_room
                .filter(|number| !base_numbers.contains(number) && !their_numbers.contains(number))
                .or_else(|| free_numbers.next())?,
        };
        their_numbers.push(number);
    }
    let count = mine.numbering.count.map(|digits| &mine.text[digits.range()])?;
    Some([base.renumbered(&base_numbers, count), theirs.renumbered(&their_numbers, count)])
}

struct Version<'a> {
    text: &'a str,
    numbering: Numbering,
    rooms: Vec<Room<'a>>,
}

/// What tells a room from the others, since its number cannot.
struct Room<'a> {
    name: &'a str,
    /// The line under its header.
    text: &'a str,
}

impl<'a> Version<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let numbering = Numbering::of(text, &mut Report::default())?;
        let mut rooms = Vec::new();
        for (position, room) in (1..).zip(&numbering.rooms) {
            if room.number != position {
                return None;
            }
            let mut lines = text[room.digits.end..].lines();
            let name = lines.next()?.split('§').next()?.trim();
            rooms.push(Room { name, text: lines.next()? });
        }
        Some(Self { text, numbering, rooms })
    }

    /// For each of its rooms, the position of the same room in `other`, from 0.
    fn find_in(&self, other: &Self) -> Vec<Option<usize>> {
        let mut found = vec![None; self.rooms.len()];
        self.pair_by(other, &mut found, |room| (room.name, room.text));
        self.pair_by(other, &mut found, |room| room.name);
        self.pair_by(other, &mut found, |room| room.text);
        // Any other room is the one that follows the same room there, unless that one is taken.
        for position in 0..found.len() {
            let next = if position == 0 { Some(0) } else { found[position - 1].map(|at| at + 1) };
            if found[position].is_none() && !found.contains(&next) {
                found[position] = next.filter(|&at| at < other.rooms.len());
            }
        }
        found
    }

    /// Among the rooms that have no partner yet, pairs those that are alone on each side with their `key`.
    fn pair_by<Key: Eq + Hash>(
        &self,
        other: &Self,
        found: &mut [Option<usize>],
        key: impl Fn(&Room<'a>) -> Key,
    ) {
        let here = self.rooms.iter().map(&key).zip(0..);
        let here = only_ones(here.filter(|&(_, position)| found[position].is_none()));
        let there = other.rooms.iter().map(&key).zip(0..);
        let there = only_ones(there.filter(|&(_, position)| !found.contains(&Some(position))));
        for (key, position) in here {
            found[position] = there.get(&key).copied();
        }
    }

    /// Among its rooms and its references, which may lead to no room.
    fn highest_number(&self) -> usize {
        let references = self.numbering.references.iter().map(|reference| reference.number);
        references.filter(|&number| number < usize::MAX / 2).fold(self.rooms.len(), usize::max)
    }

    /// With one count of rooms in all three texts, that line never clashes.
    fn renumbered(&self, numbers: &[usize], count: &str) -> String {
        let new_number = |old: usize| numbers.get(old.checked_sub(1)?).copied();
        let mut changes = with_numbers(&self.numbering, new_number);
        changes.extend(self.numbering.count.map(|digits| (digits, count.to_owned())));
        splice(self.text, changes)
    }
}

/// The entries whose key comes only once.
fn only_ones<Key: Eq + Hash>(entries: impl Iterator<Item = (Key, usize)>) -> HashMap<Key, usize> {
    let mut seen: HashMap<Key, Option<usize>> = HashMap::new();
    for (key, value) in entries {
        seen.entry(key).and_modify(|only| *only = None).or_insert(Some(value));
    }
    seen.into_iter().filter_map(|(key, only)| Some((key, only?))).collect()
}
