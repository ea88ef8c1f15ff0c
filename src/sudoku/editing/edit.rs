//! What a tap or a key asks of a draft, as the editor's script sends it.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::capped_list::CappedList;
use crate::sudoku::action::read_action;
use crate::sudoku::{CellSet, Digit, HouseKind, Reading, Zone};

/// The zones that are selected. A board has 17 by 17 of them, with its borders and corners.
pub type Selection = CappedList<Zone, { 17 * 17 }>;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Changes the starting position.
    Position(PositionEdit),
    /// Adds to the open deduction, or begins one.
    Deduce(Stroke),
    /// Writes an original action for each zone. `verb` is what follows the zone's name, as in `r4`.
    Act {
        zones: Selection,
        verb: String,
    },
    /// `appends` is for words that were typed before the step's comment was shown.
    Comment {
        text: String,
        appends: bool,
    },
    /// Closes the deduction, so that the next stroke begins another.
    Finish,
    /// Goes to a step, and opens it if it is a deduction. Only the drafts of earlier releases hold this.
    GoTo(usize),
    DeleteStep,
    /// Writes the easiest step after the cursor.
    NextMove,
    /// Writes the rest of the solve after the last step.
    Walkthrough,
    /// Writes a line that was offered, after the cursor.
    Insert(String),
    /// Writes a line that was offered, in place of the step at the cursor.
    Replace(String),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PositionEdit {
    Give(CellSet, Digit),
    /// Takes away whatever is in the cells, givens included.
    TakeAway(CellSet),
    Read(Reading),
    /// This edit and those below are a reader's, who is trying a board.
    Place(CellSet, Digit),
    Pencil(CellSet, Digit),
    PencilAll,
    /// Leaves the givens alone.
    Erase(CellSet),
    /// Writes a choice mark on each border or corner, or rubs it out if they all have it.
    Mark(Selection, Digit),
    EraseMarks(Selection),
}

/// One touch to a deduction. Made a second time, most strokes take the first back.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Stroke {
    Place(CellSet, Digit),
    Remove(CellSet, Digit),
    Ring(CellSet, Digit),
    /// Shades the houses of one kind that these cells are in.
    Shade(CellSet, HouseKind),
    /// Leads the chain on to a candidate, or to a group.
    Link(CellSet, Digit),
    /// Leads the chain on to the candidate that is nearest to a finger. The two offsets are from the
    /// middle of the cell, where 1 is the distance between two candidates.
    LinkNearest(Zone, f32, f32),
    /// Makes the last link weak if it is strong, and the other way round.
    SwitchLink,
    /// Takes these cells out of the deduction.
    Erase(CellSet),
    Name(String),
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match read_action(&format!("{name}d")) {
            Ok((action, "")) => Ok(action.zone),
            _ => Err(D::Error::custom("not a zone")),
        }
    }
}

/// From a list of zones, of which borders and corners are left out.
impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Selection::deserialize(deserializer)?.items.into_iter().collect())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_char(char::deserialize(deserializer)?).ok_or(D::Error::custom("not a digit"))
    }
}
