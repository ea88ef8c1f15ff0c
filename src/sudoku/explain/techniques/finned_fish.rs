//! A fish with spare candidates, its fins, in one box. What both the fish and the fins rule out is false.

use super::Technique;
use super::fish::{Base, Lines};
use crate::sudoku::explain::instance::{Fact, Instance, Part};
use crate::sudoku::explain::marks::Marks;
use crate::sudoku::{CellSet, House, HouseKind};

const KIND: (Technique, [&str; 3]) =
    (Technique::FinnedFish, ["finned-x-wing", "finned-swordfish", "finned-jellyfish"]);

pub fn find(marks: &Marks) -> Vec<Instance> {
    let mut found = Vec::new();
    // Fins lie in one box, which has three lines across, and one of those is in the cover.
    for base in Base::all(marks, 2) {
        let size = base.lines.numbers.len();
        for fin_box in HouseKind::Box.houses().map(House::cells) {
            let victims = (marks.candidates[base.digit] & fin_box) - base.places;
            if victims.is_empty() || !base.places.meets(fin_box) {
                continue;
            }
            // Outside the box there is no fin, so those places must all be covered.
            let needed = base.lines.across(base.places - fin_box);
            if needed.numbers.len() > size {
                continue;
            }
            for added in (base.lines.across(fin_box).numbers - needed.numbers).subsets() {
                let cover = Lines { numbers: needed.numbers | added, ..needed };
                if cover.numbers.len() == size && victims.meets(cover.cells()) {
                    found.extend(instance(&base, cover, fin_box));
                }
            }
        }
    }
    found
}

fn instance(base: &Base, cover: Lines, fin_box: CellSet) -> Option<Instance> {
    let (body, fins) = (base.places & cover.cells(), base.places - cover.cells());
    // A line that is all fins, or a cover with nothing to cover, would be a simpler pattern.
    let is_whole = base.lines.houses().chain(cover.houses()).all(|line| line.cells().meets(body));
    if fins.is_empty() || !is_whole {
        return None;
    }
    let fish = base.instance(KIND, cover, (cover.cells() & fin_box) - base.lines.cells());
    let size = fish.size + fins.len();
    Some(fish.sized(size).showing(Part::Fins(fins)).with("fins", Fact::OneOfCells(fins)))
}
