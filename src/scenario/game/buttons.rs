//! The buttons of a YAML room. Unlike a `.txt` menu's entries, each belongs to its own line and follows the state.

use super::{Command, State};
use crate::scenario::model::{Action, Exit, Label, PlacedItem, Rule, Scenario};

/// What picking an entry of a menu does.
pub enum Pick<'s> {
    Command(Command),
    Event(&'s Rule),
    /// One that no typed command is sure to take.
    Exit(&'s Exit),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Hidden,
    Greyed,
    Enabled,
}

pub enum Button<'s> {
    Exit(&'s Exit),
    InspectPlace(&'s PlacedItem),
    Take(&'s PlacedItem),
    InspectItem(&'s PlacedItem),
    Event(&'s Rule),
    Action(&'s Action),
}

impl State {
    pub fn look_of(&self, rule: &Rule) -> Look {
        match &rule.availability {
            Some(when) if !self.meets(&when.visible_if) => Look::Hidden,
            Some(when) if when.greyed_if.as_ref().is_some_and(|greyed| self.meets(greyed)) => {
                Look::Greyed
            }
            _ => Look::Enabled,
        }
    }
}

/// A way back with no button of its own has that of the room that it leads to now.
pub fn label_of_choice<'s>(
    exit: &'s Exit,
    scenario: &'s Scenario,
    state: &State,
) -> Option<&'s Label> {
    let of_room =
        || scenario.rooms[scenario.room_numbered(state.target_number(exit)?)?].label.as_ref();
    exit.choice.as_ref()?.label.as_ref().or_else(of_room)
}

/// The buttons that have this look, with their labels, in the order of a `.txt` menu.
pub fn buttons<'s>(
    scenario: &'s Scenario,
    state: &State,
    look: Look,
) -> impl Iterator<Item = (&'s str, Button<'s>)> + use<'s> {
    let mut all: Vec<(Option<&Label>, Button)> = Vec::new();
    if let Some(room) = scenario.rooms.get(state.room) {
        for exit in &room.exits {
            if exit.choice.as_ref().is_some_and(|choice| state.look_of(&choice.passage) == look) {
                all.push((label_of_choice(exit, scenario, state), Button::Exit(exit)));
            }
        }
        for placed in state.items_left_in(room).filter(|_| look == Look::Enabled) {
            all.push((placed.location_label.as_ref(), Button::InspectPlace(placed)));
            all.push((placed.take_label.as_ref(), Button::Take(placed)));
            all.push((placed.description_label.as_ref(), Button::InspectItem(placed)));
        }
        for rule in room.events().filter(|rule| state.look_of(rule) == look) {
            all.push((rule.label.as_ref(), Button::Event(rule)));
        }
        for action in room.actions.iter().filter(|action| state.look_of(&action.rule) == look) {
            all.push((action.rule.label.as_ref(), Button::Action(action)));
        }
    }
    all.into_iter().filter_map(|(label, button)| Some((label?.content.as_str(), button)))
}

impl<'s> Button<'s> {
    pub fn pick(self, scenario: &Scenario, state: &State) -> Pick<'s> {
        Pick::Command(match self {
            Self::Event(rule) => return Pick::Event(rule),
            Self::Exit(exit) => match (&exit.alias, state.target_number(exit)) {
                _ if exit.choice.as_ref().is_some_and(|choice| choice.is_shadowed) => {
                    return Pick::Exit(exit);
                }
                (Some(alias), _) => Command::go(alias, 0),
                // A room whose id is a number would answer to another's position.
                (None, Some(number)) if !scenario.room_names.contains_key(&number.to_string()) => {
                    Command::go(number, 0)
                }
                (None, _) => return Pick::Exit(exit),
            },
            Self::InspectPlace(placed) => Command::Inspect(placed.location.clone()),
            Self::Take(placed) => Command::Take(scenario.items[placed.item].clone()),
            Self::InspectItem(placed) => Command::Inspect(scenario.items[placed.item].clone()),
            Self::Action(action) => Command::act(&action.verb, action.target.as_written()),
        })
    }
}
