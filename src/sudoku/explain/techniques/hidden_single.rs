//! A digit that has one place left in a house.

use super::Technique;
use crate::sudoku::explain::instance::{Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{Digit, DigitSet, House, HouseKind, Zone};

pub fn find(marks: &Marks) -> Vec<Instance> {
    places(marks).map(|place| instance(marks, place)).collect()
}

/// A solve asks for this at every step, and has no use for the others.
pub fn easiest(marks: &Marks) -> Option<Instance> {
    let place = places(marks).min_by_key(|&(house, ..)| size(marks, house))?;
    Some(instance(marks, place))
}

fn places(marks: &Marks) -> impl Iterator<Item = (House, Zone, Digit)> {
    House::all().flat_map(move |house| {
        Digit::all()
            .filter_map(move |digit| Some((house, marks.places(digit, house).only()?, digit)))
    })
}

/// People see a last cell first, then a digit's place in a box, then its place in a line.
fn size(marks: &Marks, house: House) -> usize {
    match house.kind {
        _ if marks.open_cells(house).is_one_cell() => 0,
        HouseKind::Box => 1,
        _ => 2,
    }
}

fn instance(marks: &Marks, (house, cell, digit): (House, Zone, Digit)) -> Instance {
    let size = size(marks, house);
    let name = if size == 0 { "full-house" } else { "hidden-single" };
    Instance::placing(Technique::HiddenSingle, name, cell, digit)
        .counting(house.cells(), DigitSet::of(digit))
        .sized(size)
        .showing(Part::Houses(vec![house]))
        .with("house", house)
}
