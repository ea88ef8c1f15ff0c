//! The parts of a room. Each is one line, or one group of the object line.

use super::model::{
    ArrivalForm, ConditionForm, Destination, EffectForm, EndingForm, ExitForm, ItemForm, RoomForm,
    RuleForm,
};
use crate::source::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Item(ItemForm),
    Arrival(ArrivalForm),
    /// A group that does nothing but make a number variable exist from the start.
    Declaration(String),
    OtherObject(String),
    Exit(ExitForm),
    Action(RuleForm),
    Event(RuleForm),
    Ending(EndingForm),
    OtherLine(String),
}

/// The field of a [`RoomForm`] that a part is shown in. A riddle, a fight and a shop have several parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Section {
    Items,
    Arrivals,
    OtherObjects,
    Exits,
    Actions,
    Events,
    Riddle,
    Fight,
    Shop,
    OtherLines,
    Ending,
}

impl Part {
    pub fn is_an_object(&self) -> bool {
        matches!(
            self,
            Self::Item(_) | Self::Arrival(_) | Self::Declaration(_) | Self::OtherObject(_)
        )
    }

    pub fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Where it is shown unless a puzzle claims it. A declaration is not shown.
    pub fn usual_section(&self) -> Option<Section> {
        Some(match self {
            Self::Item(_) => Section::Items,
            Self::Arrival(_) => Section::Arrivals,
            Self::Declaration(_) => return None,
            Self::OtherObject(_) => Section::OtherObjects,
            Self::Exit(_) => Section::Exits,
            Self::Action(_) => Section::Actions,
            Self::Event(_) => Section::Events,
            Self::Ending(_) => Section::Ending,
            Self::OtherLine(_) => Section::OtherLines,
        })
    }

    /// The number variables that its conditions and its effects name.
    pub fn number_variables(&self) -> Vec<&String> {
        let (conditions, effects): (&[ConditionForm], &[EffectForm]) = match self {
            Self::Exit(exit) => (&exit.conditions, &[]),
            Self::Action(rule) | Self::Event(rule) => (&rule.conditions, &rule.effects),
            Self::Arrival(arrival) => (&[], std::slice::from_ref(&arrival.effect)),
            _ => (&[], &[]),
        };
        let mut variables = Vec::new();
        for condition in conditions {
            match condition {
                ConditionForm::Compare { variable, .. }
                | ConditionForm::Between { variable, .. } => variables.push(variable),
                ConditionForm::CompareVariables { variable, other, .. } => {
                    variables.extend([variable, other])
                }
                _ => {}
            }
        }
        for effect in effects {
            match effect {
                EffectForm::Number { variable, .. } | EffectForm::Roll { variable, .. } => {
                    variables.push(variable)
                }
                EffectForm::Copy { variable, other, .. } => variables.extend([variable, other]),
                _ => {}
            }
        }
        variables
    }
}

impl RoomForm {
    /// Shows a part in its usual section.
    pub(super) fn push(&mut self, part: Part) {
        match part {
            Part::Item(item) => self.items.push(item),
            Part::Arrival(arrival) => self.arrivals.push(arrival),
            Part::Declaration(_) => {}
            Part::OtherObject(group) => self.other_objects.push(group),
            Part::Exit(exit) => self.exits.push(exit),
            Part::Action(rule) => self.actions.push(rule),
            Part::Event(rule) => self.events.push(rule),
            Part::Ending(ending) => self.ending = Some(ending),
            Part::OtherLine(line) => self.other_lines.push(line),
        }
    }

    /// The parts that one section stands for, in the room that has this position.
    pub(super) fn parts(&self, section: Section, room: usize, language: Language) -> Vec<Part> {
        fn each<T: Clone>(list: &[T], part: fn(T) -> Part) -> Vec<Part> {
            list.iter().cloned().map(part).collect()
        }
        match section {
            Section::Items => each(&self.items, Part::Item),
            Section::Arrivals => each(&self.arrivals, Part::Arrival),
            Section::OtherObjects => each(&self.other_objects, Part::OtherObject),
            Section::Exits => each(&self.exits, Part::Exit),
            Section::Actions => each(&self.actions, Part::Action),
            Section::Events => each(&self.events, Part::Event),
            Section::Riddle => self.riddle.iter().flat_map(|form| form.parts(language)).collect(),
            Section::Fight => self.fight.iter().flat_map(|form| form.parts(room)).collect(),
            Section::Shop => self.shop.iter().flat_map(|form| form.parts(language)).collect(),
            Section::OtherLines => each(&self.other_lines, Part::OtherLine),
            Section::Ending => each(self.ending.as_slice(), Part::Ending),
        }
    }

    /// Those of the exits come first.
    pub(super) fn destinations_mut(&mut self) -> impl Iterator<Item = &mut Destination> {
        let of_rules = self.actions.iter_mut().chain(&mut self.events).map(|rule| &mut rule.to);
        let of_riddle = self.riddle.iter_mut().map(|riddle| &mut riddle.to);
        let of_fight =
            self.fight.iter_mut().flat_map(|fight| [&mut fight.won_to, &mut fight.lost_to]);
        let optional = of_rules.chain(of_riddle).chain(of_fight).flatten();
        self.exits.iter_mut().map(|exit| &mut exit.to).chain(optional)
    }
}
